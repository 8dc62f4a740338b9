// Pyodide's loader, pointed at this site's copies. The site builder fills in the addresses.
import { loadPyodide as load } from "../../{{ interpreter }}pyodide.mjs";
export { version } from "../../{{ interpreter }}pyodide.mjs";

const here = (address) => new URL(`../../${address}`, import.meta.url).href;

// Pyodide switches stacks wherever it finds these. We never need that, and it can crash Chromium's tab:
// https://github.com/pyodide/pyodide/issues/6106
delete WebAssembly.Suspending;
delete WebAssembly.promising;

// It starts as this module is imported, while PyScript is still reading its configuration.
const starting = load({ indexURL: here("{{ interpreter }}"), stdLibURL: here("{{ library }}") });

/** Python imports straight from a wheel, which is quicker than unpacking all of it. */
async function mount(pyodide, address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: status ${response.status}`);
  const path = `/lib/${address.split("/").pop()}`;
  pyodide.FS.writeFile(path, new Uint8Array(await response.arrayBuffer()), { canOwn: true });
  return path;
}

export async function loadPyodide({ packages = [], stdout, stderr } = {}) {
  const pyodide = await starting;
  if (stdout) pyodide.setStdout({ batched: stdout });
  if (stderr) pyodide.setStderr({ batched: stderr });
  const wheels = await Promise.all(packages.map((address) => mount(pyodide, address)));
  // PyScript writes its sources into the current folder. Searching that last finds our compiled copy first.
  pyodide.runPython(`import sys; sys.path[:] = sys.path[1:] + ${JSON.stringify(wheels)} + sys.path[:1]`);
  return pyodide;
}
