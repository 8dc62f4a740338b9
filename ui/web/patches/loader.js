// What PyScript and the worker take for Pyodide's own loader. The site builder fills in the addresses.
import { loadPyodide as load } from "../../{{ interpreter }}pyodide.mjs";
import { preferCompiledPyScript } from "./compiled-pyscript.js";
import { mountWheels } from "./mounted-wheels.js";
import { hideStackSwitching } from "./no-stack-switching.js";
import { wasmFailure } from "./wasm-failure.js";

export { version } from "../../{{ interpreter }}pyodide.mjs";

const here = (address) => new URL(`../../${address}`, import.meta.url).href;

hideStackSwitching();

// PyScript would start the interpreter only after loading its plugins and reading its configuration.
// This starts it as the module is imported, so of PyScript's options only those named below have an effect.
export const starting = Promise.race([
  wasmFailure(),
  load({ indexURL: here("{{ interpreter }}"), stdLibURL: here("{{ library }}") }),
]);

export async function loadPyodide({ packages = [], stdout, stderr } = {}) {
  const pyodide = await starting;
  if (stdout) pyodide.setStdout({ batched: stdout });
  if (stderr) pyodide.setStderr({ batched: stderr });
  await mountWheels(pyodide, packages);
  preferCompiledPyScript(pyodide);
  return pyodide;
}
