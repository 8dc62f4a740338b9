// How long to wait for something that may never come.

const SECONDS = 30;

/**
 * Calls `giveUp` after half a minute, unless the function that it returns is called first. It counts ticks:
 * one long timer would fire the moment a suspended page wakes, before anything else has had its chance.
 * @param {() => void} giveUp
 */
export function startTimeout(giveUp) {
  let left = SECONDS;
  const cancel = () => clearInterval(ticking);
  const ticking = setInterval(() => {
    if (--left > 0) return;
    cancel();
    giveUp();
  }, 1000);
  return cancel;
}
