// What this copy of the site is, and storage that may not be there.
import { closest } from "./find.js";

export const root = document.documentElement;
export const base = new URL(root.dataset.site ?? ".", location.href).href;
/** @param {string} relative */
export const address = (relative) => new URL(relative, base).href;

// All of one owner's Pages sites share an origin, so keys carry the path.
export const prefix = `trimato:${new URL(base).pathname}:`;

/**
 * Runs `use(localStorage)`, or gives `otherwise`: in a sandbox even reading the property throws.
 * @template T
 * @template [U=null]
 * @param {(storage: Storage) => T} use
 * @param {U} [otherwise]
 * @returns {T | U}
 */
export function withStorage(use, otherwise = /** @type {U} */ (null)) {
  try {
    return use(localStorage);
  } catch {
    return otherwise;
  }
}

/** @param {() => void} run */
export function whenParsed(run) {
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", run);
  else run();
}

/**
 * Calls `run(element)` for taps on whatever has this `data-action`.
 * @param {string} name
 * @param {(element: HTMLElement) => void} run
 */
export function onAction(name, run) {
  document.addEventListener("click", (event) => {
    const element = closest(event.target, `[data-action="${name}"]`);
    if (element) run(element);
  });
}
