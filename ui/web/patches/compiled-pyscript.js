// Before each program, PyScript runs one of its own that writes its Python sources into the current folder.
// Our standard library holds them as bytecode, so those lines are cut before Python has to parse them.

const WRITING = /^_path = _Path\("\.\/pyscript"\)$.*?^(?=import pyscript )/ms;

/** @param {import("pyodide").PyodideAPI} pyodide */
export function useCompiledPyScript(pyodide) {
  const { runPythonAsync } = pyodide;
  pyodide.runPythonAsync = (code, options) => runPythonAsync(code.replace(WRITING, ""), options);
}
