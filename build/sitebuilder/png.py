"""Vector pictures as PNG, for those who take nothing else: Home Screens and messengers."""

from collections.abc import Mapping
from pathlib import Path

from sitebuilder import toolchain
from sitebuilder.cache import cached
from sitebuilder.project import BUILD

RENDERER = BUILD / "png.mjs"


def drawn(pictures: Mapping[str, str]) -> dict[str, bytes]:
    """By name, each at the width and height that its SVG states."""
    packages = toolchain.node_modules()

    def draw(folder: Path) -> None:
        for name, svg in pictures.items():
            (folder / f"{name}.svg").write_text(svg, "utf-8")
        toolchain.run(toolchain.node_tool("node"), RENDERER, packages, cwd=folder)

    folder = cached("png", [RENDERER.read_bytes(), str(packages), *pictures, *pictures.values()], draw)
    return {name: (folder / f"{name}.png").read_bytes() for name in pictures}
