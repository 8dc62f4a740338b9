// PyScript writes its Python sources into the current folder, and would compile them at every start.
// Our standard library holds them as bytecode, which is found first if that folder is searched last.

export function preferCompiledPyScript(pyodide) {
  pyodide.runPython('import sys; sys.path.remove(""); sys.path.append("")');
}
