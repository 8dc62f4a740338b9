"""Everything that the browser needs to run our Python: PyScript, Pyodide, micropip and our wheels."""

import hashlib
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TypedDict

from jinja2 import StrictUndefined, Template

from sitebuilder import archives, bundles, stdlib, toolchain
from sitebuilder.annotations import unannotated
from sitebuilder.cache import digest
from sitebuilder.messages import SOURCE_LANGUAGE
from sitebuilder.output import Output
from sitebuilder.project import ENGINE, INTERFACE, PATCHES, ROOT, VERSION, WEB, files_under

# PyScript loads its plugins' chunks even when they are switched off.
PYSCRIPT_CHUNKS = re.compile(
    r"(core|(core|toml|deprecations-manager|donkey|error|py-editor|py-game|py-terminal)-[\w-]{8})\.js"
)
# Parts of the engine that no page uses.
FOR_PROGRAMMERS = ("trimato/cli/", "trimato/describe.py", "trimato/envs/", "trimato/guessing/")
# Parts of its copy of `packaging` that nothing imports. They would bring half of `email` along.
UNUSED_BY_MICROPIP = ("packaging/metadata.py", "packaging/licenses/")


class Program(TypedDict):
    address: str
    size: int


class Start(TypedDict):
    config: str
    downloads: dict[str, int]  # what PyScript and Pyodide will fetch, with sizes for the progress bar


@dataclass(frozen=True)
class Runtime:
    """Addresses relative to the site."""

    pyscript: str
    pyodide: str
    engine: str
    programs: dict[str, Program]  # ui/web/python/, by file name
    pyodide_modules: list[str]
    first_start: Start
    cached_start: Start


def add_runtime(output: Output, catalogues: Mapping[str, bytes]) -> dict[str, Runtime]:
    """By language. They differ only in the wheel that holds the language's catalogue."""
    packages = toolchain.node_modules()
    engine = unannotated(without(package_files(ENGINE), *FOR_PROGRAMMERS))
    interface = unannotated(without(package_files(INTERFACE), "trimato_ui/commands/"))
    programs = {path.name: path.read_bytes() for path in sorted(WEB.glob("python/*.py"))}
    micropip = without(package_files(toolchain.compiler_path("purelib") / "micropip"), *UNUSED_BY_MICROPIP)
    library = add_library(output, engine | interface | programs | without(micropip, "not_in_pyodide"))

    pyodide = add_pyodide(output, packages / "pyodide", library, micropip)
    pyscript = add_pyscript(output, packages / "@pyscript" / "core" / "dist")
    wheels = {
        "engine": output.add_file(archives.compiled_wheel("trimato", VERSION, engine)),
        "interface": output.add_file(archives.compiled_wheel("trimato_ui", VERSION, interface)),
    }
    entries = {
        name: Program(address=output.add_asset(name, source), size=len(source))
        for name, source in programs.items()
    }

    words_of = {language: [add_words(output, language, mo)] for language, mo in catalogues.items()}

    def add_start(language: str, packages_cache: str, *left_out: str) -> Start:
        words = words_of.get(language, [])
        values = {"pyodide": pyodide[0], "packages_cache": packages_cache, "words": words, **wheels}
        text = render(ROOT / "pyscript.toml", **values)
        # PyScript resolves wheels against this file but the interpreter against the page, so both lie on top.
        config = output.add(f"pyscript-{digest([text])}.{language}.toml", text, hashed=True)
        files = {file: output.files[file] for file in [config, *pyodide, *wheels.values(), *words]}
        downloads = {file: len(data) for file, data in without(files, ".mjs", *left_out).items()}
        return Start(config=config, downloads=downloads)

    def speaking(language: str) -> Runtime:
        return Runtime(
            pyscript=pyscript,
            pyodide=pyodide[0],
            engine=wheels["engine"],
            programs=entries,
            pyodide_modules=[file for file in pyodide if file.endswith(".mjs")],
            first_start=add_start(language, "never"),
            cached_start=add_start(language, "passthrough", "/micropip-"),
        )

    return {language: speaking(language) for language in [SOURCE_LANGUAGE, *catalogues]}


def add_words(output: Output, language: str, catalogue: bytes) -> str:
    files = {
        "trimato_words/__init__.py": b"",
        f"trimato_words/locales/{language}/LC_MESSAGES/trimato.mo": catalogue,
    }
    return output.add_file(archives.compiled_wheel(f"trimato_words_{language}", VERSION, files))


def add_library(output: Output, sources: archives.Files) -> str:
    """The part of the standard library that these sources can import."""
    packages = toolchain.node_modules()
    additions = pyscript_package(packages / "@pyscript" / "core")
    imported = stdlib.imported_by({**sources, **additions})
    return output.add_file(
        stdlib.trimmed_library(packages / "pyodide" / "python_stdlib.zip", imported, additions)
    )


def without(files: archives.Files, *parts_of_paths: str) -> dict[str, bytes]:
    return {path: data for path, data in files.items() if not any(part in path for part in parts_of_paths)}


def package_files(package: Path) -> dict[str, bytes]:
    return {path.relative_to(package.parent).as_posix(): path.read_bytes() for path in files_under(package)}


def render(template: Path, **values: object) -> bytes:
    text: str = Template(template.read_text("utf-8"), undefined=StrictUndefined).render(values)
    return text.encode()


def without_source_map(path: Path) -> bytes:
    return re.sub(rb"\n//# sourceMappingURL=\S+\s*$", b"\n", path.read_bytes())


def pyscript_package(core: Path) -> dict[str, bytes]:
    """PyScript's Python sources, which it would otherwise compile at every start."""
    module = (core / "src" / "stdlib" / "pyscript.js").read_text("utf-8")
    sources = json.loads(module.partition("export default")[2].strip().removesuffix(";"))["pyscript"]
    return {f"pyscript/{name}": source.encode() for name, source in sources.items()}


def add_pyscript(output: Output, stock: Path) -> str:
    """PyScript becomes one module. It would fetch its chunks in four rounds, even from the cache."""
    unused = [f"./{path.name}" for path in stock.glob("*.js") if not PYSCRIPT_CHUNKS.fullmatch(path.name)]
    job = {"absWorkingDir": str(stock), "entryPoints": ["core.js"], "format": "esm"}
    (module,) = bundles.esbuild(job | {"external": unused, "legalComments": "eof"}).values()
    return output.add_asset("core.js", module.encode())


def add_pyodide(output: Output, stock: Path, library: str, micropip: archives.Files) -> list[str]:
    """Returns the addresses of Pyodide's files, our loader first.

    The interpreter and the library lie apart, so that one more import does not cost players the
    interpreter's megabytes again.
    """
    lock = json.loads((stock / "pyodide-lock.json").read_text("utf-8"))
    wheel = archives.compiled_wheel("micropip", lock["packages"]["micropip"]["version"], micropip)
    files = {name: without_source_map(stock / name) for name in ("pyodide.mjs", "pyodide.asm.mjs")} | {
        "pyodide.asm.wasm": (stock / "pyodide.asm.wasm").read_bytes(),
        "pyodide-lock.json": lock_with_micropip_alone(stock, wheel),
        wheel.name: wheel.read_bytes(),
    }
    folder = output.add_folder(files)
    return [add_loader(output, folder, library), *(folder + name for name in files), library]


def add_loader(output: Output, interpreter: str, library: str) -> str:
    source = render(PATCHES / "loader.js", interpreter=interpreter, library=library).decode()
    entry = {"contents": source, "resolveDir": str(PATCHES)}
    (loader,) = bundles.esbuild({"stdin": entry, "format": "esm", "external": ["*/pyodide.mjs"]}).values()
    return output.add_asset("pyodide.mjs", loader.encode())


def lock_with_micropip_alone(stock: Path, wheel: Path) -> bytes:
    lock = json.loads((stock / "pyodide-lock.json").read_text("utf-8"))
    ours = {"file_name": wheel.name, "sha256": hashlib.sha256(wheel.read_bytes()).hexdigest()}
    return json.dumps(lock | {"packages": {"micropip": lock["packages"]["micropip"] | ours}}).encode()
