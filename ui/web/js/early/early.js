// Stands in for the screens that nobody should wait for, until Python is up.
import { isReady, whenReady } from "../lib/boot.js";
import { root } from "../lib/environment.js";
import { find } from "../lib/find.js";
import { forgetDraft } from "./draft.js";
import { earlyPuzzle } from "./puzzle.js";
import { earlySetUp } from "./set-up.js";
import { earlyTable } from "./table.js";
import { earlyTurn } from "./turn.js";

/**
 * @typedef {object} EarlyScreen
 * @property {Element} element
 * @property {() => void} [enter]
 * @property {() => void} [leave]
 * @property {() => void} [passFocus] Called once Python has drawn the same screen.
 */

/** @type {EarlyScreen | null} */
let shown = null;

function clear() {
  shown?.element.remove();
  shown = null;
  delete root.dataset.early;
}

function follow() {
  shown?.leave?.();
  clear();
  const route = location.hash.slice(1);
  shown = earlySetUp(route) ?? earlyTable(route) ?? earlyTurn(route) ?? earlyPuzzle(route);
  if (shown) find("#app", HTMLElement).append(shown.element);
  shown?.enter?.();
}

export function showEarlyScreens() {
  if (isReady()) return;
  follow();
  addEventListener("hashchange", follow);
  // This runs straight after Python's first drawing, so no key and no paint comes between the two.
  whenReady(() => {
    removeEventListener("hashchange", follow);
    shown?.passFocus?.();
    clear();
    forgetDraft();
  });
}
