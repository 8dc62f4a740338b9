// The buttons and the slider that move through a replay.
import { html, icon } from "./elements.js";

const ICONS = {
  back: "M14.5 5.5L8 12L14.5 18.5",
  forward: "M9.5 5.5L16 12L9.5 18.5",
  run: "M8.5 5.5L18.5 12L8.5 18.5Z",
  pause: "M9 6V18M15 6V18",
};

/**
 * `go(step, running)` shows a frame. Returns the elements, and what keeps them up to date.
 * @param {import("./reader.js").Story} story
 * @param {(step: number, running: boolean) => void} go
 */
export function replayControls({ labels, frames }, go) {
  const last = frames.length - 1;
  let [step, running] = [0, false];
  /** @param {number} wanted */
  const goTo = (wanted) => go(Math.max(0, Math.min(wanted, last)), false);

  /** @type {(button: HTMLButtonElement, key: keyof typeof ICONS) => HTMLButtonElement} */
  function name(button, key) {
    if (button.title === labels[key]) return button;
    button.title = labels[key];
    button.setAttribute("aria-label", labels[key]);
    button.replaceChildren(icon(ICONS[key]));
    return button;
  }

  /** @type {(key: keyof typeof ICONS, onclick: () => void, look?: string) => HTMLButtonElement} */
  const round = (key, onclick, look = "") =>
    name(Object.assign(html("button", { type: "button", class: `round ${look}` }), { onclick }), key);
  const run = round("run", () => (running ? goTo(step) : go((step + 1) % frames.length, true)));
  const back = round("back", () => goTo(step - 1));
  const forward = round("forward", () => goTo(step + 1), "primary");
  const slider = html("input", { type: "range", min: 0, max: last, "aria-label": labels.slider });
  slider.oninput = () => goTo(slider.valueAsNumber);
  const count = html("span", { class: "count", "aria-hidden": true });

  return {
    elements: [run, slider, count, back, forward],
    /** @param {KeyboardEvent} event */
    onKey(event) {
      const wanted = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: last }[event.key];
      if (wanted === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      goTo(wanted);
    },
    /**
     * @param {number} shown
     * @param {boolean} byItself
     */
    update(shown, byItself) {
      [step, running] = [shown, byItself && shown < last];
      name(run, running ? "pause" : "run");
      back.setAttribute("aria-disabled", String(step === 0));
      forward.setAttribute("aria-disabled", String(step === last));
      slider.valueAsNumber = step;
      slider.setAttribute(
        "aria-valuetext",
        labels.position.replace("%(step)s", String(step)).replace("%(steps)s", String(last)),
      );
      count.textContent = `${step}/${last}`;
    },
  };
}
