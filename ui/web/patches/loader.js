// What PyScript and the worker take for Pyodide's own loader. The site builder fills in the addresses.
import { loadPyodide as load } from "../../{{ interpreter }}pyodide.mjs";
import { useCompiledPyScript } from "./compiled-pyscript.js";
import { mountWheels } from "./mounted-wheels.js";
import { hideStackSwitching } from "./no-stack-switching.js";
import { wasmFailure } from "./wasm-failure.js";

export { version } from "../../{{ interpreter }}pyodide.mjs";

/** @param {string} address */
const here = (address) => new URL(`../../${address}`, import.meta.url).href;

/** @param {import("pyodide").PyodideConfig} config */
export async function loadPyodide({ packages = [], ...options } = {}) {
  hideStackSwitching();
  const places = { indexURL: here("{{ interpreter }}"), stdLibURL: here("{{ library }}") };
  const pyodide = await Promise.race([wasmFailure(), load({ ...options, ...places })]);
  await mountWheels(pyodide, packages);
  useCompiledPyScript(pyodide);
  return pyodide;
}
