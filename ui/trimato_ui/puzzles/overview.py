"""One game's puzzles at a glance: today's, a month of earlier days, and the themes."""

from collections.abc import Callable
from datetime import date
from functools import partial

from trimato.daily import bank
from trimato_ui.base import days
from trimato_ui.base.icons import icon
from trimato_ui.base.markup import Child, Node, button, el, link
from trimato_ui.base.text import _
from trimato_ui.games import ui_for
from trimato_ui.puzzles import parts
from trimato_ui.puzzles.progress import Progress
from trimato_ui.puzzles.sharing import Sharing
from trimato_ui.session.host import Cancel, Host
from trimato_ui.session.routes import Puzzles
from trimato_ui.session.screen import Screen
from trimato_ui.widgets.bar import bar
from trimato_ui.widgets.buttons import link_to


class Overview(Screen):
    def __init__(self, host: Host, progress: Progress, game: str, month: date) -> None:
        self._host, self._progress, self._game = host, progress, game
        self._month = _nearest(month)
        self._practice = {theme: bank.for_practice(game, theme) for theme in bank.themes_of(game)}
        self._dialog: Callable[[], Node] | None = None
        self._sharing = Sharing(host, partial(setattr, self, "_dialog"))
        self._stop_clock: Cancel = lambda: None

    def enter(self) -> None:
        """The page is drawn again after every timer, so this one brings the new day."""
        self._stop_clock = self._host.later(days.seconds_to_midnight() + 1, self.enter)

    def leave(self) -> None:
        self._stop_clock()

    def storage_changed(self) -> None:
        self._progress.read()

    def draw(self) -> Node:
        today = days.today()
        return el(
            "div.sheet.puzzles",
            bar(_("Puzzles"), ui_for(self._game).title),
            el("main", self._today(today), self._calendar(today), self._themes()),
            self._dialog and self._dialog(),
        )

    def _today(self, today: date) -> Node:
        daily, result = bank.of_day(self._game, today), self._progress.of(today)
        share = button(_("Share"), partial(self._sharing.offer, daily, self._progress), "primary")
        solve = link_to(_("Solve it"), Puzzles(self._game), "primary")
        others = [game for game in bank.games() if game != self._game]
        trouble = parts.storage_trouble(self._progress)
        return el(
            "section.today",
            el("h2", _todays(self._game), tabindex=-1, focus=True),
            el("p.muted", parts.how_solved(result) if result.solved else parts.difficulty(daily)),
            el("p.streak", parts.streak(self._progress, today) or _("Solve it today to start a streak.")),
            trouble and el("p.error", trouble),
            el(
                "div.menu",
                share if result.solved else solve,
                [link_to(_todays(game), Puzzles(game)) for game in others],
            ),
        )

    def _calendar(self, today: date) -> Node:
        month = self._month
        following = (month + 31 * days.DAY).replace(day=1)
        mondays = range(days.week_of(month)[0].toordinal(), following.toordinal(), 7)
        weeks = [days.week_of(date.fromordinal(monday)) for monday in mondays]
        table = el(
            "table",
            el("thead", el("tr", [el("th", days.weekday_name(day), scope="col") for day in weeks[0]])),
            el("tbody", [el("tr", [el("td", self._day(day, today)) for day in week]) for week in weeks]),
            aria_labelledby="month",
        )
        return el(
            "section.calendar",
            el(
                "header",
                el(
                    "h2",
                    f"{days.month_name(month).capitalize()} {month.year}",
                    id="month",
                    aria_live="polite",
                ),
                self._turner(_("Earlier month"), "left", month - days.DAY),
                self._turner(_("Later month"), "right", following),
            ),
            table,
            el("p.muted", _("By our estimate, Monday's puzzle is the easiest and Sunday's the hardest.")),
        )

    def _day(self, day: date, today: date) -> Child:
        if day.month != self._month.month:
            return None
        if day > today:
            return el("span.day.muted", str(day.day))
        result = self._progress.of(day)
        return el(
            f"a.day.{parts.look_of(result)}",
            str(day.day),
            result.solved and parts.TICK,
            href=f"#{Puzzles(self._game, day.isoformat())}",
            aria_label=parts.told(day, result),
            aria_current="date" if day == today else None,
        )

    def _turner(self, label: str, arrow: str, to: date) -> Node:
        """At the calendar's end it is not `disabled`, which would drop the keyboard's focus."""
        stays = _nearest(to) == self._month
        return button(icon(arrow), partial(self._turn, to), "round", aria_label=label, aria_disabled=stays)

    def _turn(self, to: date) -> None:
        self._month = _nearest(to)
        self._host.rename(Puzzles(self._game, self._month.isoformat()[:7]))

    def _themes(self) -> Node:
        def way_in(theme: str, name: str) -> Node:
            solved = [daily.day in self._progress.solved.practised for daily in self._practice[theme]]
            count = el("small", _("%(done)s of %(count)s") % {"done": sum(solved), "count": len(solved)})
            onward = Puzzles(self._game, f"{theme}/{1 if all(solved) else solved.index(False) + 1}")
            return link([el("span", _(name)), " ", count], f"#{onward}")

        ways = [way_in(theme, about.name) for theme, about in bank.themes_of(self._game).items()]
        return el("section.themes", el("h2", _("Practise a theme")), el("div.menu", ways))


def _todays(game: str) -> str:
    return _("Today's %(game)s") % {"game": ui_for(game).title}


def _nearest(day: date) -> date:
    """The first day of the nearest month that has puzzles to open."""
    return min(max(day, bank.FIRST_DAY), days.today()).replace(day=1)
