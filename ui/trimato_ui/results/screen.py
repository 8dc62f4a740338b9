"""The page of results: wins by name, head to head, and the puzzles."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations

from trimato.daily import bank
from trimato.game import GAMES
from trimato_ui.base.markup import Child, Node, el
from trimato_ui.base.text import _
from trimato_ui.games import ui_for
from trimato_ui.library import results
from trimato_ui.library.library import Library
from trimato_ui.library.results import Entrant, Finished
from trimato_ui.puzzles.progress import Progress
from trimato_ui.puzzles.saves import Solved
from trimato_ui.session.screen import Screen
from trimato_ui.widgets.bar import bar
from trimato_ui.widgets.seats import BOTS

# Of those who have met most often.
MOST_PAIRS = 15


class ResultsScreen(Screen):
    def __init__(self, library: Library) -> None:
        self._library = library
        self.storage_changed()

    def storage_changed(self) -> None:
        finished = results.finished(self._library, self._library.list_keys())
        by_game = {game: [each for each in finished if each.game == game] for game in GAMES}
        solved = {game: Progress(self._library, game).solved for game in bank.games()}
        self._sections = [
            *(_wins(game, played) for game, played in by_game.items() if played),
            _puzzles(solved),
        ]

    def draw(self) -> Node:
        nothing = _("Finish a game or solve a puzzle, and it is counted here.")
        main = el(
            "main", self._sections if any(self._sections) else el("p", nothing), tabindex=-1, focus=True
        )
        return el("div.sheet.results", bar(_("Results"), ""), main)


def _wins(game: str, played: Sequence[Finished]) -> Node:
    names = {
        who: _(BOTS.get(who.bot, name)) if who.bot else name
        for each in played
        for who, name in each.players.items()
    }
    games = Counter(who for each in played for who in each.players)
    ranking = sorted(games, key=lambda who: (-results.wins(played, who), games[who], who))
    rows = [(_name(names[who]), results.wins(played, who), games[who]) for who in ranking]
    met = Counter(
        pair for each in played for pair in combinations(sorted(each.players, key=ranking.index), 2)
    )
    pairs = [_head_to_head(played, pair, names) for pair, _times in met.most_common(MOST_PAIRS)]
    return el(
        "section",
        el("h2", ui_for(game).title),
        _table([_("Player"), _("Won"), _("Played")], rows),
        bool(pairs) and [el("h3", _("Head to head")), el("ul.card.duels", pairs)],
    )


def _head_to_head(
    played: Sequence[Finished], pair: tuple[Entrant, Entrant], names: dict[Entrant, str]
) -> Node:
    """How often each has won when both played."""
    together = [each for each in played if each.players.keys() >= set(pair)]
    score = " : ".join(str(results.wins(together, who)) for who in pair)
    return el("li", _name(names[pair[0]]), " ", el("b", score), " ", _name(names[pair[1]]))


def _puzzles(solved: dict[str, Solved]) -> Child:
    days = [[result for result in each.days.values() if result.solved] for each in solved.values()]
    rows: list[Sequence[str | int]] = [
        (_("Days solved"), *map(len, days)),
        (
            _("At the first try, with no hint"),
            *(sum(not (day.misses or day.hints) for day in each) for each in days),
        ),
        (_("Total tries"), *(sum(result.misses + 1 for result in each) for each in days)),
        (_("Best streak"), *(each.best_run for each in solved.values())),
        (_("Solved in practice"), *(len(each.practised) for each in solved.values())),
    ]
    heads = [_("Puzzles"), *(ui_for(game).title for game in solved)]
    return any(any(row[1:]) for row in rows) and el("section", el("h2", _("Puzzles")), _table(heads, rows))


def _name(name: str) -> Node:
    return el("bdi", name, translate="no")


def _table(heads: Sequence[str], rows: Iterable[Sequence[Node | str | int]]) -> Node:
    def row(first: Node | str | int, *figures: Node | str | int) -> Node:
        label = first if isinstance(first, Node) else str(first)
        return el("tr", el("th", label, scope="row"), [el("td", str(figure)) for figure in figures])

    head = el("thead", el("tr", [el("th", each, scope="col") for each in heads]))
    return el("div.card", el("table", head, el("tbody", [row(*each) for each in rows])))
