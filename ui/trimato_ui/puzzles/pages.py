"""Which screen each address under #puzzles/ leads to."""

import re
from datetime import date

from trimato.daily import bank
from trimato.errors import N_, Fault
from trimato_ui.base import days
from trimato_ui.puzzles import parts
from trimato_ui.puzzles.daily import DayScreen
from trimato_ui.puzzles.overview import Overview
from trimato_ui.puzzles.practice import PracticeScreen
from trimato_ui.puzzles.progress import Progress
from trimato_ui.session.routes import Puzzles
from trimato_ui.session.screen import Screen
from trimato_ui.session.session import Session

NOWHERE = N_("There is nothing at this address. It may be cut off.")


def open_puzzles(session: Session, route: Puzzles) -> Screen:
    """Raises Fault."""
    game, page = route.game or bank.games()[0], route.page if route.game else parts.OVERVIEW
    today, progress = bank.of_day(game, days.today()), Progress(session.host.library, game)
    if not page:
        return DayScreen(session, progress, today, as_today=True)
    if page == parts.OVERVIEW:
        return Overview(session.host, progress, game, today.day)
    if re.fullmatch("[0-9]{4}-[0-9]{2}", page):
        return Overview(session.host, progress, game, _date(f"{page}-01"))
    if (found := re.fullmatch("(.+)/([0-9]{1,9})", page)) and found[1] in bank.themes_of(game):
        return PracticeScreen(session, progress, game, found[1], int(found[2]))
    day = _date(page)
    # A friend's link may come from where it is tomorrow already.
    if day > today.day + days.DAY:
        raise Fault(N_("This puzzle's day has not come yet."))
    if day < min(bank.FIRST_DAY, today.day.replace(day=1)):
        raise Fault(N_("The daily puzzles began on %(day)s."), day=days.day_name(bank.FIRST_DAY))
    return DayScreen(session, progress, bank.of_day(game, day), as_today=False)


def _date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise Fault(NOWHERE) from None
