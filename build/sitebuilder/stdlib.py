"""Pyodide's standard library, compiled and trimmed to what the app can import."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path

from sitebuilder import archives, imports, toolchain
from sitebuilder.cache import cached
from sitebuilder.imports import Imports, module_name, read_imports

# fmt: off
CODECS = (
    "aliases", "ascii", "cp1252", "cp437", "latin_1", "raw_unicode_escape", "unicode_escape",
    "utf_8", "utf_8_sig", "utf_16", "utf_16_be", "utf_16_le", "utf_32", "utf_32_be", "utf_32_le",
)

# Imported by name, from C or from JavaScript, where no import statement shows it.
UNSEEN = (
    "_pyodide._core_docs", "_pyodide._future_helper", "_pyodide.docstring", "_pyodide.jsbind",
    "_pylong", "_sysconfigdata__emscripten_wasm32-emscripten", "copyreg",
    "importlib.metadata", "pyodide._package_loader", "pyodide.code", "pyodide.ffi.wrappers",
    "pyodide.webloop", "site", "traceback", "warnings", "webbrowser",
    *(f"encodings.{codec}" for codec in CODECS),
)

# Never loaded from the library: built into the interpreter, replaced by C, or for other systems.
UNUSED = frozenset({
    "_py_abc", "_pydatetime", "asyncio.windows_events", "asyncio.windows_utils", "importlib._bootstrap",
    "importlib._bootstrap_external", "zipimport",
})

# Tried at every start by modules that do without them. The browser does TLS, our zips are deflated,
# and micropip wants ctypes only to find glibc.
OPTIONAL = frozenset({"bz2", "compression.zstd", "ctypes", "lzma", "ssl"})

# Large, and reached only from the standard library's command lines, debuggers, threads, mail and network
# clients. They are shipped only if the app imports them, or a module cannot load without them.
SIDE_ROADS = frozenset({
    "_ast_unparse", "_pyrepl", "_strptime", "argparse", "calendar", "concurrent.futures.interpreter",
    "concurrent.futures.process", "concurrent.futures.thread", "pyodide._nodesock_transport",
    "decimal", "difflib", "doctest", "email.generator", "email.policy", "ftplib", "getopt", "getpass", "gzip",
    "http", "mimetypes", "multiprocessing", "optparse", "pdb", "pickletools", "plistlib", "pprint", "pydoc",
    "rlcompleter", "statistics", "tracemalloc", "unittest", "urllib.request", "xml",
})
# fmt: on


def needed_modules(graph: Mapping[str, Imports], roots: Iterable[str]) -> set[str]:
    needed: set[str] = set()
    waiting = list(roots)
    while waiting:
        name = waiting.pop()
        if name in needed or name in UNUSED | OPTIONAL or name not in graph:
            continue
        needed.add(name)
        waiting.append(name.rpartition(".")[0])
        waiting += graph[name]["eager"]
        waiting += (lazy for lazy in graph[name]["lazy"] if not is_side_road(lazy))
    return needed


def is_side_road(name: str) -> bool:
    return any(f"{name}.".startswith(f"{road}.") for road in SIDE_ROADS)


def imported_by(sources: archives.Files) -> set[str]:
    names: set[str] = set()
    for path, source in sources.items():
        if path.endswith(".py"):
            found = read_imports(path, source)
            names.update(found["eager"], found["lazy"])
    return names


def import_graph(stock: Path) -> dict[str, Imports]:
    reader = Path(imports.__file__)

    def analyse(folder: Path) -> None:
        (folder / "graph.json").write_text(
            toolchain.run(toolchain.compiler() / "python", "-I", reader, stock)
        )

    folder = cached("imports", [stock.read_bytes(), reader.read_bytes()], analyse)
    graph: dict[str, Imports] = json.loads((folder / "graph.json").read_text())
    return graph


def trimmed_library(stock: Path, imported: Iterable[str], additions: archives.Files) -> Path:
    """`additions` are further sources to compile into it."""
    needed = needed_modules(import_graph(stock), [*imported, *UNSEEN])
    kept = {path: source for path, source in archives.unpack(stock).items() if module_name(path) in needed}
    return archives.py_compile(stock.name, {**kept, **additions})
