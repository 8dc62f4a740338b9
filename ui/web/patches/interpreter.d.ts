// Pyodide's own loader, at the address that the site builder gives it.
declare module "*pyodide.mjs" {
  export { loadPyodide, version } from "pyodide";
}
