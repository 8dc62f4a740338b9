"""The rings that a lesson's highlights put on a scene."""

from collections.abc import Sequence

from trimato_ui.base.text import _, listing
from trimato_ui.scenes.shapes import Art, Entrance, Piece, Scene

# No tile, card or seat has this colour, and gold already means "fits".
HIGHLIGHT = "#25c2ff"


def ringed(piece: Piece, ring: Art) -> Piece:
    return piece._replace(
        id=f"highlight:{piece.id}", art=ring, alpha=1, entrance=Entrance(scale=1.25, delay=0.25)
    )


def with_highlights(scene: Scene, pieces: Sequence[Piece], names: Sequence[str]) -> Scene:
    """`pieces` are the scene's own with the rings among them, and `names` say what was ringed."""
    if not names:
        return scene
    told = _("Highlighted: %(things)s.") % {"things": listing([*dict.fromkeys(names)])}
    return scene._replace(pieces=tuple(pieces), description=(*scene.description, told))
