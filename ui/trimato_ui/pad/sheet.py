"""The score sheet: every round, and on request its entries. It prints as it stands, and is shared as text."""

from functools import partial

from trimato.triominos import GAME
from trimato.triominos.pad.file import USUAL_BOX
from trimato.triominos.pad.score_pad import PadRound
from trimato_ui.base import days
from trimato_ui.base.icons import icon
from trimato_ui.base.markup import Child, Node, button, deliberate, el
from trimato_ui.base.seating import keeping_names, winners_line
from trimato_ui.base.text import _, ngettext, number, signed
from trimato_ui.games import ui_for
from trimato_ui.pad import keys, words
from trimato_ui.pad.entry_page import correct
from trimato_ui.pad.lines import Rows
from trimato_ui.pad.scorer import Scorer
from trimato_ui.widgets.sending import Sender


class Sheet:
    editing = False

    def __init__(self, scorer: Scorer) -> None:
        self._scorer = scorer
        # The rounds whose entries are on show.
        self._opened: dict[int, Rows] = {}
        self._sender = Sender(scorer.host)

    def draw(self) -> Node:
        scorer, rounds, text = self._scorer, self._scorer.pad.rounds, self.as_text()
        return el(
            "main.pad-sheet.closable",
            el(
                "div.pad-head",
                el("h2", _("Score sheet"), tabindex=-1, focus=True),
                deliberate(button(icon("close"), scorer.back, "round", aria_label=_("Close"))),
            ),
            el("p.pad-caption", keeping_names(self._caption(), scorer.seating)),
            el("p.muted", self._about()),
            el("div.pad-table", self._table(rounds), tabindex=0, role="group", aria_label=_("Score sheet")),
            self._sender.draw(text, _("Send the scores"), ""),
            self._sender.is_blocked(text)
            and el("textarea", value=text, readonly=True, rows=6, aria_label=_("Score sheet")),
            el("div.menu", button(_("Print"), scorer.host.print_page), button(_("Export"), scorer.export)),
            [self._entries(each) for each in rounds],
            on_close=scorer.back,
        )

    def press(self, key: str) -> bool:
        if key == "Escape":
            self._scorer.back()
        return key == "Escape"

    def as_text(self) -> str:
        """Lines that read well in a message, where columns would not line up."""
        pad, seating = self._scorer.pad, self._scorer.seating
        so_far, rounds = _apart_from_paper(pad.rounds)
        rows = {_("So far"): list(map(number, so_far))} if so_far else {}
        rows |= {_title(each): list(map(signed, each.gains)) for each in rounds}
        rows[_("Total")] = list(map(number, pad.scores))
        told = [
            f"{title}: " + ", ".join(f"{seat.name} {figures[seat.number]}" for seat in seating)
            for title, figures in rows.items()
        ]
        return "\n".join([f"Tri-Ominos · {self._caption()}", *told])

    def _about(self) -> str:
        """What a sheet on paper has to say for itself."""
        pad, day = self._scorer.pad, days.at(self._scorer.save.updated)
        edition = _(ui_for(GAME.name).choices.presets[pad.rules.preset])
        box = pad.tiles != USUAL_BOX and ngettext("%(count)s tile", "%(count)s tiles", pad.tiles) % {
            "count": pad.tiles
        }
        return " · ".join(
            filter(
                None, ["Tri-Ominos", edition, box or "", days.day_name(day.date(), year=True) if day else ""]
            )
        )

    def _caption(self) -> str:
        pad = self._scorer.pad
        return winners_line(self._scorer.seating, pad.winners) if pad.over else words.stage(pad)

    def _table(self, rounds: list[PadRound]) -> Node:
        so_far, rounds = _apart_from_paper(rounds)
        paper = el("tr", el("th", _("So far"), scope="row"), [el("td", number(score)) for score in so_far])
        names = [
            el("th", el("span.pad-name", keys.named(seat)), scope="col") for seat in self._scorer.seating
        ]
        rows = [
            el(
                "tr" if each.counted else "tr.uncounted",
                el("th", str(each.number), not each.counted and el("small", _("not counted")), scope="row"),
                [el("td", signed(gain)) for gain in each.gains],
            )
            for each in rounds
        ]
        totals = [el("td", number(score)) for score in self._scorer.pad.scores]
        return el(
            "table.crowded" if len(names) > 4 else "table",
            el("thead", el("tr", el("th", _("Round"), scope="col"), names)),
            el("tbody", bool(so_far) and paper, rows),
            el("tfoot", el("tr", el("th", _("Total"), scope="row"), totals)),
        )

    def _entries(self, each: PadRound) -> Child:
        rows = self._opened.get(each.number)
        count, doubts = len(each.lines), sum(len(line.warnings) for line in each.lines)
        label = (
            el("strong", _title(each)),
            " ",
            el("small", ngettext("%(count)s entry", "%(count)s entries", count) % {"count": count}),
            " ",
            bool(doubts)
            and el(
                "small.doubt", ngettext("%(count)s warning", "%(count)s warnings", doubts) % {"count": doubts}
            ),
            icon("minus" if rows else "plus"),
        )
        return el(
            "section.pad-round.open" if rows else "section.pad-round",
            el("h3", button(label, partial(self._toggle, each.number), aria_expanded=bool(rows))),
            rows is not None and el("ol.pad-lines", rows.draw(each.lines)),
            key=each.number,
        )

    def _toggle(self, round_number: int) -> None:
        if not self._opened.pop(round_number, None):
            self._opened[round_number] = Rows(self._scorer, partial(correct, self._scorer))


def _apart_from_paper(rounds: list[PadRound]) -> tuple[tuple[int, ...], list[PadRound]]:
    """The scores that were taken over, if any, and the rounds without them."""
    taken = [line for each in rounds[:1] for line in each.lines if line.from_paper]
    if not taken:
        return (), rounds
    scores = taken[-1].after.scores
    gains = tuple(gain - score for gain, score in zip(rounds[0].gains, scores, strict=True))
    return scores, [rounds[0]._replace(gains=gains), *rounds[1:]]


def _title(each: PadRound) -> str:
    text = _("Round %(round)s") if each.counted else _("Round %(round)s (not counted)")
    return text % {"round": each.number}
