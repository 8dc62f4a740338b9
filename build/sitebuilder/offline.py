"""What makes the site an installable app: icons, the web manifest and the service worker."""

import json
import re

from sitebuilder import bundles, png
from sitebuilder.cache import digest, integrity
from sitebuilder.messages import SOURCE_LANGUAGE
from sitebuilder.output import Output
from sitebuilder.project import WEB

ICON = WEB / "icons" / "icon.svg"
ICON_SIZES = (180, 192, 512)
PAPER = "#faf4e8"
OF_A_LANGUAGE = re.compile(r"\.(\w+)\.(?:html|toml)$|/trimato_words_(\w+)-")


def add_manifest(output: Output) -> dict[str, str]:
    """Returns the addresses of the manifest and the icons, by name."""
    svg = ICON.read_text("utf-8")
    sized = {
        f"icon-{size}": svg.replace("<svg ", f'<svg width="{size}" height="{size}" ') for size in ICON_SIZES
    }
    addresses = {ICON.name: output.add_file(ICON)} | {
        f"{name}.png": output.add_asset(f"{name}.png", data) for name, data in png.drawn(sized).items()
    }
    icons = [
        {"src": addresses[f"icon-{size}.png"], "sizes": f"{size}x{size}", "type": "image/png", "purpose": use}
        for size in (192, 512)
        for use in ("any", "maskable")
    ]
    manifest = {
        "name": "Trimato",
        "description": "Tri-Ominos · Tomatomat",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": PAPER,
        "theme_color": PAPER,
        "categories": ["games"],
        "icons": icons,
    }
    return addresses | {"manifest": output.add("manifest.webmanifest", json.dumps(manifest))}


def language_of(address: str) -> str | None:
    """The translation that alone needs this file. Every device keeps English, whose pages links lead to."""
    found = OF_A_LANGUAGE.search(address)
    language = found[1] or found[2] if found else None
    return None if language == SOURCE_LANGUAGE else language


def add_service_worker(output: Output) -> None:
    """Lists the files added so far. Checksums make an install fail rather than mix two versions."""
    # Pages come last, so that a download which breaks off leaves no page without what it needs.
    files = sorted(output.files.items(), key=lambda file: (file[0].endswith(".html"), file[0]))
    entries = [
        {
            # Visitors arrive at the folder, so that is the copy which the browser already has.
            "url": "./" if address == "index.html" else address,
            "revision": None if address in output.hashed else digest([data]),
            "integrity": integrity(data),
            "language": language_of(address),
        }
        for address, data in files
        if address not in output.online_only
    ]
    constants = {"PRECACHE": json.dumps(entries), "process.env.NODE_ENV": '"production"'}
    name = bundles.SERVICE_WORKER
    output.add(
        name, bundles.esbuild({"entryPoints": [f"js/{name}"], "format": "iife", "define": constants})[name]
    )
