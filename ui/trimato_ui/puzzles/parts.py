"""Words and small pictures that several screens of the puzzles show."""

from datetime import date

from trimato.daily.bank import HARDEST, Daily
from trimato_ui.base import days
from trimato_ui.base.markup import Node, el
from trimato_ui.base.text import _, ngettext
from trimato_ui.puzzles.progress import Progress
from trimato_ui.puzzles.saves import Result

# The page with the calendar and the themes.
OVERVIEW = "all"


def _icon(path: str) -> Node:
    return el("svg.icon", el("path", d=path), viewBox="0 0 24 24", aria_hidden=True)


CALENDAR = _icon("M4 6H20V20H4ZM4 11H20M8.5 3.5V7M15.5 3.5V7")
TICK = _icon("M5 13L9.5 17.5L19 7")


def difficulty(daily: Daily) -> str:
    return _("Difficulty %(level)s of %(most)s, by our estimate.") % {
        "level": daily.difficulty,
        "most": HARDEST,
    }


def streak(progress: Progress, today: date) -> str:
    count = progress.streak(today)
    return (
        ngettext("%(count)s day in a row", "%(count)s days in a row", count) % {"count": count}
        if count
        else ""
    )


def how_solved(result: Result) -> str:
    tries = _("Solved at try %(number)s") if result.misses else _("Solved at the first try")
    hints = ngettext("with %(count)s hint", "with %(count)s hints", result.hints)
    text = f"{tries}, {hints if result.hints else _('without a hint')}."
    return text % {"number": result.misses + 1, "count": result.hints}


def storage_trouble(progress: Progress) -> str:
    if progress.unsaved:
        return _("This browser could not save your result. It lasts until you close the page.")
    return _("Some earlier results are damaged and cannot be shown.") if progress.damaged else ""


def look_of(result: Result) -> str:
    """A day's class."""
    return "on-time" if result.on_time else "late" if result.solved else ""


def told(day: date, result: Result) -> str:
    """A day's spoken name."""
    text = (
        _("%(day)s: solved") if result.on_time else _("%(day)s: solved later") if result.solved else "%(day)s"
    )
    return text % {"day": days.day_name(day)}


def week(progress: Progress, around: date) -> Node:
    def item(day: date) -> Node:
        result = progress.of(day)
        disc = el(f"span.day.{look_of(result)}", TICK if result.solved else str(day.day))
        seen = el("span", days.weekday_name(day), disc, aria_hidden=True)
        return el("li", seen, el("span.visually-hidden", told(day, result)))

    return el("ol.week", map(item, days.week_of(around)), aria_label=_("The week"))
