"""What a first game of Tri-Ominos explains, each when it first matters."""

from collections.abc import Mapping

from trimato.triominos.view import TriominosView
from trimato_ui.base.text import N_, _, signed

BONUSES = {
    "hexagon": N_("One of your tiles can close a ring of six. That earns a bonus of %(points)s!"),
    "two_sides": N_("One of your tiles can touch two tiles at once. That earns a bonus of %(points)s!"),
    "bridge": N_("One of your tiles can bridge a gap with its tip. That earns a bonus of %(points)s!"),
}


def for_turn(view: TriominosView, *, helped: bool) -> Mapping[str, str]:
    """A player who has switched help off is not told what fits."""
    if not view.board:
        return {"opening": _("Tap the dashed place to lay the tile. The gold number is what it scores.")}
    tips = {}
    if helped and not view.fits and view.draw_cost is not None:
        tips["draw"] = (
            _("Drawing costs points. If the new tile fits, you lay it straight away.")
            if view.draw_cost
            else _("Drawing is free. If the new tile fits, you lay it straight away.")
        )
    if helped and view.fits:
        tips["matching"] = _("Corners that touch must show the same number. A tile with a tick fits.")
        if bonuses := [part for fit in view.fits for part in fit.parts if part.kind in BONUSES]:
            best = max(bonuses, key=lambda part: part.points)
            tips["bonus"] = _(BONUSES[best.kind]) % {"points": signed(best.points)}
    return tips
