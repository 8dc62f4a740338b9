"""The play screen's markup: bar, seats, felt, log, and the panel that says who does what next."""

from collections.abc import Sequence
from typing import NamedTuple

from trimato_ui.base.icons import emblem, icon
from trimato_ui.base.markup import Child, Node, button, deliberate, el
from trimato_ui.base.seating import Seat, keeping_names
from trimato_ui.base.text import _, signed
from trimato_ui.games.table import Reveal
from trimato_ui.play import menu
from trimato_ui.play.flow import Play
from trimato_ui.play.tools import read_aloud, tools
from trimato_ui.scenes.shapes import Picture
from trimato_ui.session.table import Phase
from trimato_ui.widgets.bar import bar
from trimato_ui.widgets.buttons import command, tool
from trimato_ui.widgets.log import Entry, log_list
from trimato_ui.widgets.seats import seat_card
from trimato_ui.widgets.stage import stage

LOG_LINES = 14


class Panel(NamedTuple):
    headline: str
    # The rack, some lines of text, or the cover's button.
    middle: Child
    actions: Child
    # For a screen reader, whenever it changes.
    spoken: Sequence[str]
    remark: Node | None = None
    seat: Seat | None = None


def draw(play: Play) -> Node:
    table, reveal = play.table, play.reveal
    panels = {Phase.COVERED: _cover, Phase.TURN: _turn, Phase.BOT: _waiting, Phase.AWAY: _waiting}
    panel = _reveal(play, reveal) if reveal else panels[table.phase](play)
    spoken = " ".join(filter(None, panel.spoken))
    return el(
        f"div.play.{play.view.game}.{table.phase.name.lower()}",
        bar(
            play.title,
            reveal.title if reveal else play.ui.words.stage_of_game(play.view),
            button(_("Rules"), lambda: play.open(menu.rules), "quiet.rules-button"),
            button(_("Menu"), lambda: play.open(menu.main), "quiet"),
            home=not play.host.guest,
        ),
        el(
            "main",
            _seats(play),
            _felt(play),
            el(
                "div.prompt",
                el(
                    "h2",
                    panel.seat and emblem(panel.seat),
                    el("span", keeping_names(panel.headline, play.seating)),
                ),
                panel.remark,
            ),
            el("div.middle", panel.middle),
            el("div.actions", panel.actions),
            el("div.side", log_list(play.log, play.seating, LOG_LINES)),
            el("p.visually-hidden", keeping_names(spoken, play.seating), role="status"),
        ),
        data_seats=len(play.seating),
    )


def _seats(play: Play) -> Node:
    table, ui = play.table, play.ui
    hands = table.open_views if not play.reveal else []
    cards = [
        seat_card(
            seat,
            table.scores[seat.number],
            ui.score_sign,
            ui.words.holding(table.round_end or play.view, seat.number),
            ui.open_hand(hands[seat.number]) if hands and ui.open_hand else None,
            current=not play.reveal and seat.number == play.view.to_move,
        )
        for seat in play.seating
    ]
    return el("ol.seats", cards, aria_label=_("Players"))


def _felt(play: Play) -> Node:
    reveal, retractor = play.reveal, play.table.retractor
    picture = Picture(reveal.title, reveal.scene) if reveal else play.turn.felt()
    take_back = None
    if retractor is not None:
        text = _("%(name)s: take back") % {"name": play.seating[retractor].name}
        label = icon("undo"), el("span", keeping_names(text, play.seating))
        take_back = deliberate(button(label, play.take_back, "take-back"), len(play.view.events))
    supply = not reveal and play.ui.words.supply(play.view)
    return el("div.felt", take_back, _stage(play, picture), supply and el("p.supply", supply))


def _stage(play: Play, picture: Picture, look: str = "") -> Node:
    return stage(
        picture._replace(speaks_secrets=play.speaks_secrets, reset_key=play.reset_key, seating=play.seating),
        look,
    )


def _cover(play: Play) -> Panel:
    seat = play.seating[play.view.to_move or 0]
    values = {"name": seat.name}
    headline = _("Pass the device to %(name)s") % values if play.table.shared else _("The table is covered")
    news, alert = _news(play, seat.number), play.ui.words.alert(play.view, play.seating)
    lines = [_line(play, entry) for entry in news] or [_("Everyone else looks away.")]
    label = emblem(seat), el("span", keeping_names(_(play.ui.uncover) % values, play.seating))
    uncover = button(label, play.uncover, "primary.uncover", focus=True, style={"--seat": seat.colour})
    # It waits again when a dialog over it closes.
    meaning = seat.number, bool(play.dialog)
    # The button lies where the rack will be, away from those that end a turn and those that make a move.
    return Panel(
        headline,
        [deliberate(uncover, meaning, secret=True), _tale(lines, alert)],
        None,
        [*map(_told, news), alert, headline],
        seat=seat,
    )


def _turn(play: Play) -> Panel:
    turn, seat = play.turn, play.seating[play.view.to_move or 0]
    news, alert = _news(play, seat.number), play.ui.words.alert(play.view, play.seating)
    remark = turn.remark
    muted = remark.secret and not play.speaks_secrets
    told = remark.told if play.speaks_secrets and remark.told else "" if muted else remark.shown
    if remark.shown:
        line = el("p.remark.answer" + ".hint" * remark.secret, remark.shown, aria_hidden=muted or None)
    elif alert:
        line = el("p.remark", el("strong.alert", alert))
    else:
        line = el("p.remark", [_line(play, entry) for entry in news[-1:]])
    rack = turn.rack()
    aloud, moment = read_aloud(play), len(play.view.events)
    commands = [command(each, moment, focus=moment if each.action else None) for each in turn.commands()]
    # On a shared table the cover has just told the news.
    spoken = [told] if told else [] if play.table.shared else [*map(_told, news), alert]
    return Panel(
        turn.prompt,
        [button(aloud.label, aloud.action, "on-focus"), rack and _stage(play, rack, "rack")],
        [el("div.tools", map(tool, tools(play))), commands],
        [*spoken, turn.prompt],
        line,
        seat,
    )


def _waiting(play: Play) -> Panel:
    seat = play.seating[play.view.to_move or 0]
    headline = (_("%(name)s is thinking…") if seat.bot else _("Waiting for %(name)s")) % {"name": seat.name}
    latest = play.log[-1:]
    remark = el("p.remark", [_line(play, entry) for entry in latest])
    rack = play.turn.rack()
    middle = _stage(play, rack, "rack") if rack else None
    return Panel(headline, middle, el("div.thinking", [el("i")] * 3), [*map(_told, latest)], remark, seat)


def _reveal(play: Play, reveal: Reveal) -> Panel:
    onward = reveal.onward or (_("See the result") if play.table.match.over else _("Next round"))
    going_on = deliberate(button(onward, play.go_on, "primary.onward", key="onward", focus=True), onward)
    lines = [keeping_names(line, play.seating) for line in reveal.lines]
    return Panel(reveal.headline, _tale(lines), going_on, [reveal.headline, *reveal.lines])


def _tale(lines: Sequence[Child], alert: str = "") -> Node:
    told = alert and el("p", el("strong.alert", alert)), [el("p.line", line) for line in lines]
    return el("div.tale", told, tabindex=0, role="group", aria_label=_("What happened"))


def _news(play: Play, seat: int) -> list[Entry]:
    """What happened since this seat's last turn."""
    news: list[Entry] = []
    for entry in reversed(play.log):
        if entry.seat == seat:
            break
        news.insert(0, entry)
        if entry.seat is None:
            break
    return news


def _line(play: Play, entry: Entry) -> Child:
    points = entry.points and el("strong", f"\xa0{signed(entry.points)}{play.ui.score_sign}")
    return keeping_names(entry.text, play.seating), points or None


def _told(entry: Entry) -> str:
    return f"{entry.text}\xa0({signed(entry.points)})" if entry.points else entry.text
