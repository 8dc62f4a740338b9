// iOS 18 crashes on wasm-gc, so Pyodide skips its two wasm-gc helpers on an iPhone or iPad. An iPad calls itself
// a Mac, and Pyodide tells them apart by `navigator.maxTouchPoints`, which a worker does not have.

/**
 * Call this in a worker, with the page's number, before Pyodide is imported.
 * @param {number} value
 */
export function adoptTouchPoints(value) {
  Object.defineProperty(navigator, "maxTouchPoints", { value });
}
