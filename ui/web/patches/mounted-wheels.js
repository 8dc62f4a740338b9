// With `packages_cache = "passthrough"`, PyScript hands our wheels to the loader instead of to micropip.
// Python then imports straight from them, which is quicker than unpacking them.

/**
 * @param {import("pyodide").PyodideAPI} pyodide
 * @param {string} address
 */
async function mount(pyodide, address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: status ${response.status}`);
  const path = `/lib/${address.split("/").pop()}`;
  pyodide.FS.writeFile(path, new Uint8Array(await response.arrayBuffer()), { canOwn: true });
  return path;
}

/**
 * @param {import("pyodide").PyodideAPI} pyodide
 * @param {string[]} addresses
 */
export async function mountWheels(pyodide, addresses) {
  const paths = await Promise.all(addresses.map((address) => mount(pyodide, address)));
  pyodide.runPython(`import sys; sys.path += ${JSON.stringify(paths)}`);
}
