"""Scripts and styles, bundled by esbuild and lowered to the oldest browsers.

Each file directly in ui/web/js/ is an entry; what they share lies in folders below.
"""

import json
import re
from collections.abc import Mapping
from typing import Any

from sitebuilder import toolchain
from sitebuilder.output import Output
from sitebuilder.project import BUILD, OLDEST_BROWSERS, WEB

MODULES = {"worker.js"}  # The others are classic scripts, which can run before the first paint.
PUBLIC = {"embed.js"}  # Other sites link to these, so their address never changes.
SERVICE_WORKER = "sw.js"
INLINE = "first.js"


def esbuild(*bundles: dict[str, Any]) -> dict[str, str]:
    job = json.dumps(
        {"packages": str(toolchain.node_modules()), "browsers": OLDEST_BROWSERS, "bundles": bundles}
    )
    files: dict[str, str] = json.loads(
        toolchain.run(toolchain.node_tool("node"), BUILD / "bundle.mjs", job, cwd=WEB)
    )
    return files


def add_bundles(output: Output, words: Mapping[str, Mapping[str, str]]) -> dict[str, str]:
    """Returns addresses by name: each script, each font, and `site.css`. `words` are embed.js's."""
    scripts = sorted(path.name for path in WEB.glob("js/*.js") if path.name not in (SERVICE_WORKER, INLINE))
    # By stem, so that table-sizes.css follows the table.css that it overrides.
    sheets = sorted((path.stem for path in WEB.glob("css/*.css")), key=lambda stem: (stem != "base", stem))
    sheets += sorted(f"games/{path.stem}" for path in WEB.glob("css/games/*.css"))
    every_sheet = "".join(f'@import "./css/{stem}.css";' for stem in sheets)
    files = esbuild(
        {
            "entryPoints": [f"js/{name}" for name in scripts if name not in MODULES],
            "format": "iife",
            "charset": "ascii",
            "define": {"WORDS": json.dumps(words)},
        },
        {"entryPoints": [f"js/{name}" for name in scripts if name in MODULES], "format": "esm"},
        {"stdin": {"contents": every_sheet, "loader": "css", "resolveDir": "."}, "entryNames": "site"},
    )
    addresses = {}
    for font in re.findall(r"[\w-]+\.woff2", files["site.css"]):
        addresses[font] = output.add_file(
            toolchain.node_modules() / "@fontsource-variable/nunito/files" / font
        )
        files["site.css"] = files["site.css"].replace(font, f"../../{addresses[font]}")
    for name, text in files.items():
        addresses[name] = output.add(name, text) if name in PUBLIC else output.add_asset(name, text.encode())
    return addresses
