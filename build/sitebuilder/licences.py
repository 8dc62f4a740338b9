"""One text with the licence of everything that the site ships."""

import json
from collections.abc import Iterator
from pathlib import Path

from sitebuilder import toolchain
from sitebuilder.project import BUILD, ROOT, files_under

# Their dependencies are bundled into them, and are listed too.
BUNDLED = ("@pyscript/core", "qr", "workbox-precaching", "workbox-routing", "@fontsource-variable/nunito")
# Compiled into Pyodide, whose package brings no texts for them. Check these when Pyodide is upgraded.
NOTICES = BUILD / "notices"


def licences() -> str:
    packages = toolchain.node_modules()
    micropip = next(toolchain.compiler_path("purelib").glob("micropip-*.dist-info"))
    pyodide = json.loads((packages / "pyodide" / "package.json").read_text("utf-8"))["version"]
    mozilla = next(micropip.rglob("LICENSE")).read_text("utf-8")
    notices = [
        ("Trimato", (ROOT / "LICENSE").read_text("utf-8")),
        (f"Pyodide {pyodide} (MPL-2.0). Source: https://github.com/pyodide/pyodide", mozilla),
        (f"{micropip.stem} (MPL-2.0). Source: https://github.com/pyodide/micropip", mozilla),
        (
            "Python, inside Pyodide. Its standard library is compiled and trimmed, and otherwise unchanged.",
            (toolchain.compiler_path("stdlib") / "LICENSE.txt").read_text("utf-8"),
        ),
        *((f"{path.stem}, inside Pyodide", path.read_text("utf-8")) for path in files_under(NOTICES)),
        *(npm_notice(packages / name) for name in sorted(set(with_dependencies(packages, BUNDLED)))),
    ]
    owners: dict[str, list[str]] = {}
    for title, text in notices:
        owners.setdefault(text.strip(), []).append(title)
    rule = "=" * 79
    return "\n".join("\n".join([rule, *titles, rule, "", text, ""]) for text, titles in owners.items())


def with_dependencies(packages: Path, names: tuple[str, ...]) -> Iterator[str]:
    for name in names:
        yield name
        manifest = json.loads((packages / name / "package.json").read_text("utf-8"))
        yield from with_dependencies(packages, tuple(manifest.get("dependencies", ())))


def npm_notice(package: Path) -> tuple[str, str]:
    manifest = json.loads((package / "package.json").read_text("utf-8"))
    title = f"{manifest['name']} {manifest['version']} ({manifest['license']})"
    for path in package.glob("LICENSE*"):
        return title, path.read_text("utf-8")
    return title, f"By {manifest['author']}, under the {manifest['license']} licence. No text is included."
