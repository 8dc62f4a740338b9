// Pyodide switches stacks (JSPI) wherever the browser can. We never need that, and it can crash Chromium's tab:
// https://github.com/pyodide/pyodide/issues/6106

export function hideStackSwitching() {
  Reflect.deleteProperty(WebAssembly, "Suspending");
  Reflect.deleteProperty(WebAssembly, "promising");
}
