// Stands in for the screens that nobody should wait for, until Python is up.
import { isReady, whenReady } from "../lib/boot.js";
import { root } from "../lib/environment.js";
import { forgetDraft } from "./draft.js";
import { earlySetUp } from "./set-up.js";
import { earlyTable } from "./table.js";

// What is on show: its `element`, and what to do on `enter`, on `leave`, and when Python has drawn its own (`giveWay`).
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
  shown = earlySetUp(route) ?? earlyTable(route);
  if (shown) document.getElementById("app").append(shown.element);
  shown?.enter?.();
}

export function standIn() {
  if (isReady()) return;
  follow();
  addEventListener("hashchange", follow);
  // This runs straight after Python's first drawing, so no key and no paint comes between the two.
  whenReady(() => {
    removeEventListener("hashchange", follow);
    shown?.giveWay?.();
    clear();
    forgetDraft();
  });
}
