"""What makes the site an installable app: icons, the web manifest and the service worker."""

import json

from sitebuilder import bundles, png
from sitebuilder.cache import digest, integrity
from sitebuilder.output import Output
from sitebuilder.project import WEB

ICON = WEB / "icons" / "icon.svg"
ICON_SIZES = (180, 192, 512)
PAPER = "#faf4e8"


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


def add_service_worker(output: Output) -> None:
    """Precaches the files added so far. Checksums make an install fail rather than mix two versions."""
    entries = [
        {
            # Visitors arrive at the folder, so that is the copy which the browser already has.
            "url": "./" if address == "index.html" else address,
            "revision": None if address in output.hashed else digest([data]),
            "integrity": integrity(data),
        }
        for address, data in sorted(output.files.items())
        if address not in output.online_only
    ]
    constants = {"PRECACHE": json.dumps(entries), "process.env.NODE_ENV": '"production"'}
    name = bundles.SERVICE_WORKER
    output.add(
        name, bundles.esbuild({"entryPoints": [f"js/{name}"], "format": "iife", "define": constants})[name]
    )
