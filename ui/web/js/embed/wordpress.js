// WordPress shows an oEmbed frame once that has reported its height, and follows links on its behalf. Each
// message bears the secret that WordPress has added to the frame's address.

export const wordPressSecret = () => /#\?secret=(\w+)/.exec(location.hash)?.[1];

/**
 * @param {HTMLElement} content
 * @param {string} secret
 */
export function reportToWordPress(content, secret) {
  /** @type {(message: string, value: string | number) => void} */
  const tell = (message, value) => parent.postMessage({ message, value, secret }, "*");
  const tellHeight = () => tell("height", Math.ceil(content.getBoundingClientRect().height));
  // The post's script may start after this one. It then says so.
  addEventListener("message", (event) => event.data?.message === "ready" && tellHeight());
  // While WordPress hides the frame it is not drawn, and then no size is observed.
  new MutationObserver(tellHeight).observe(content, { attributeFilter: ["data-step"] });
  new ResizeObserver(tellHeight).observe(content);
  content.addEventListener("click", (event) => {
    const link = event.composedPath().find((each) => each instanceof HTMLAnchorElement);
    if (!link) return;
    event.preventDefault();
    tell("link", link.href);
  });
}
