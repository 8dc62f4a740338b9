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

MODULES = {"qr.js", "worker.js"}  # The others are classic scripts, which can run before the first paint.
PUBLIC = {"embed.js"}  # Other sites link to these, so their address never changes.
SERVICE_WORKER = "sw.js"
INLINE = "first.js"
LAYERS = ("tokens", "elements", "widgets", "screens")  # Folders of ui/web/css/. A later one wins.


def esbuild(*bundles: dict[str, Any]) -> dict[str, str]:
    job = json.dumps(
        {"packages": str(toolchain.node_modules()), "browsers": OLDEST_BROWSERS, "bundles": bundles}
    )
    files: dict[str, str] = json.loads(
        toolchain.run(toolchain.node_tool("node"), BUILD / "bundle.mjs", job, cwd=WEB)
    )
    return files


def bundle_styles() -> dict[str, str]:
    """`site.css`, and for shadow roots `story.css` and `embed.css`, which goes beside it."""
    css = WEB / "css"
    bundles = {
        "site": [(path, layer) for layer in LAYERS for path in sorted(css.glob(f"{layer}/*.css"))],
        "story": [(css / "tokens/scales.css", "tokens"), (css / "shadow/story.css", "widgets")],
        "embed": [(css / "shadow/embed.css", "widgets")],
    }
    jobs = []
    for name, sheets in bundles.items():
        contents = f'@layer {",".join(LAYERS)}; @import "./conditions.css";' + "".join(
            f'@import "./{path.relative_to(css).as_posix()}" layer({layer});' for path, layer in sheets
        )
        jobs.append(
            {"stdin": {"contents": contents, "loader": "css", "resolveDir": "css"}, "entryNames": name}
        )
    return esbuild(*jobs)


def add_bundles(output: Output, words: Mapping[str, Mapping[str, str]]) -> dict[str, str]:
    """Returns addresses by name: each script, each font, and `site.css`. `words` are embed.js's."""
    scripts = sorted(path.name for path in WEB.glob("js/*.js") if path.name not in (SERVICE_WORKER, INLINE))
    styles = bundle_styles()
    files = esbuild(
        {
            "entryPoints": [f"js/{name}" for name in scripts if name not in MODULES],
            "format": "iife",
            "charset": "ascii",
            "define": {
                "WORDS": json.dumps(words),
                "EMBED_STYLE": json.dumps(styles["embed.css"]),
                "STORY_STYLE": json.dumps(styles["story.css"]),
            },
        },
        {"entryPoints": [f"js/{name}" for name in scripts if name in MODULES], "format": "esm"},
    )
    files["site.css"] = styles["site.css"]
    addresses = {}
    for font in re.findall(r"[\w-]+\.woff2", files["site.css"]):
        addresses[font] = output.add_file(
            toolchain.node_modules() / "@fontsource-variable/nunito/files" / font
        )
        files["site.css"] = files["site.css"].replace(font, f"../../{addresses[font]}")
    for name, text in files.items():
        addresses[name] = output.add(name, text) if name in PUBLIC else output.add_asset(name, text.encode())
    return addresses
