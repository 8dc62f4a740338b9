"""The panel that says who does what next, in each phase of the table."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from trimato_ui.base.icons import emblem, icon
from trimato_ui.base.markup import Child, Node, button, deliberate, el
from trimato_ui.base.seating import Seat, keeping_names
from trimato_ui.base.text import _, signed
from trimato_ui.games.table import Reveal
from trimato_ui.play.tools import read_aloud, tools
from trimato_ui.scenes.names import IN_HEADLINE, short_name
from trimato_ui.scenes.shapes import Picture
from trimato_ui.session.table_view import Phase, Role
from trimato_ui.widgets.buttons import command, tool
from trimato_ui.widgets.log import Entry
from trimato_ui.widgets.speech import Answer, toolbar
from trimato_ui.widgets.stage import stage

if TYPE_CHECKING:
    from trimato_ui.play.screen import PlayScreen

# In letters' heights.
NAME_ON_BUTTON = 8
# The seat across the table, when the device lies flat.
FAR = 1


class Panel(NamedTuple):
    headline: str
    # The rack, some lines of text, or the cover's button.
    middle: Child
    actions: Child
    # For a screen reader, which says those that are new.
    spoken: Sequence[str | Answer]
    remark: Node | None = None
    seat: Seat | None = None
    tip: Node | None = None


def panel_for(play: PlayScreen) -> Panel:
    panels = {Phase.COVERED: _cover, Phase.TURN: _turn, Phase.BOT: _waiting, Phase.AWAY: _waiting}
    return _reveal(play, play.reveal) if play.reveal else panels[play.table.phase](play)


def prompt(play: PlayScreen, panel: Panel) -> Node:
    headline = el("span", keeping_names(panel.headline, play.seating))
    return el("div.prompt", el("h2", panel.seat and emblem(panel.seat), headline), panel.remark, panel.tip)


def status(play: PlayScreen, panel: Panel) -> Node:
    return play.announcer.draw(panel.spoken, play.seating)


def actions(play: PlayScreen, panel: Panel) -> Node:
    node = el("div.actions", panel.actions)
    return toolbar(node) if play.table.phase is Phase.TURN and panel.actions else node


def take_back(play: PlayScreen) -> Node | None:
    if play.table.retractor is None:
        return None
    name = short_name(play.seating[play.table.retractor], play.seating, NAME_ON_BUTTON)
    label = icon("undo"), el("span", keeping_names(_("%(name)s: take back") % {"name": name}, play.seating))
    return deliberate(
        button(label, play.holder.take_back, "take-back"), len(play.view.events), secret=play.lies_flat
    )


def staged(play: PlayScreen, picture: Picture, look: str = "") -> Node:
    return stage(
        picture._replace(speaks_secrets=play.speaks_secrets, reset_key=play.reset_key, seating=play.seating),
        look,
    )


def _cover(play: PlayScreen) -> Panel:
    seat = play.seating[play.view.to_move or 0]
    values = {"name": short_name(seat, play.seating, IN_HEADLINE)}
    headline, offer = (words % values for words in _cover_words(play))
    news, alert = _news(play, seat.number), play.ui.words.alert(play.view, play.seating)
    lines = [_line(play, entry) for entry in news]
    if play.turn.explanation:
        lines.append(play.turn.explanation)
    label = emblem(seat), el("span", keeping_names(offer, play.seating))
    uncover = button(label, play.holder.uncover, "primary.uncover", focus=True, style={"--seat": seat.colour})
    # It waits again when a dialog over it closes.
    meaning = seat.number, bool(play.dialog)
    # The button lies where the rack will be, away from those that end a turn and those that make a move.
    return Panel(
        headline,
        [
            deliberate(uncover, meaning, secret=True),
            _news_list(lines or [_("Everyone else looks away.")], alert),
        ],
        None,
        [*map(_told, news), alert, play.turn.explanation, headline],
        seat=seat,
    )


def _cover_words(play: PlayScreen) -> tuple[str, str]:
    """The cover's headline and its button. Either may hold the player's `name`."""
    if play.table.shared:
        return _("Pass the device to %(name)s"), _(play.ui.uncover)
    if any(not seat.bot and seat.number not in play.table.here for seat in play.seating):
        return _("Your turn, %(name)s"), _("Take my turn")
    return _("Your hand is hidden"), _(play.ui.uncover)


def _turn(play: PlayScreen) -> Panel:
    turn, seat = play.turn, play.seating[play.view.to_move or 0]
    news, alert = _news(play, seat.number), play.ui.words.alert(play.view, play.seating)
    remark = turn.remark
    muted = remark.secret and not play.speaks_secrets
    if remark.shown:
        line = el("p.remark.answer" + ".hint" * remark.secret, remark.shown, aria_hidden=muted or None)
    elif turn.explanation:
        line = el("p.remark", turn.explanation)
    elif alert:
        line = el("p.remark", el("strong.alert", alert))
    else:
        line = el("p.remark", [_line(play, entry) for entry in news[-1:]])
    rack = turn.rack()
    if rack and play.lies_flat:
        rack = rack._replace(turned=seat.number == FAR)
    aloud, moment = read_aloud(play), len(play.view.events)
    commands = [command(each, moment, focus=moment if each.action else None) for each in turn.commands()]
    # Without news from the others, the last line is the player's own: a draw, say.
    spoken = [*map(_told, news or play.log[-1:]), alert, turn.explanation]
    return Panel(
        turn.prompt,
        [
            button(aloud.label, aloud.action, "on-focus", aria_keyshortcuts="A"),
            rack and staged(play, rack, "rack"),
        ],
        [el("div.tools", map(tool, tools(play))), commands],
        [*spoken, _answer(play), turn.prompt, play.tips.text * play.speaks_secrets],
        line,
        seat,
        _tip(play),
    )


def _answer(play: PlayScreen) -> Answer:
    """What the player's last press is answered with. A secret is spoken only on request."""
    remark = play.turn.remark
    told = (remark.told or remark.shown) if play.speaks_secrets else "" if remark.secret else remark.shown
    return Answer(told, told and play.turn.remarks)


def _tip(play: PlayScreen) -> Node | None:
    """A tip may tell what the player holds, so it is not spoken to the whole table."""
    if not play.tips.text:
        return None
    text = el("p", play.tips.text, aria_hidden=not play.speaks_secrets or None)
    return el(
        "div.tip", text, button(icon("close"), play.tips.put_away, "round.quiet", aria_label=_("Got it"))
    )


def _waiting(play: PlayScreen) -> Panel:
    seat = play.seating[play.view.to_move or 0]
    headline = (_("%(name)s is thinking…") if seat.bot else _("Waiting for %(name)s")) % {"name": seat.name}
    latest = play.log[-1:]
    remark = el("p.remark", [_line(play, entry) for entry in latest])
    rack = play.turn.rack()
    middle = staged(play, rack, "rack") if rack else None
    if play.table.role is Role.MIDDLE and not seat.bot:
        headline = _("Your turn, %(name)s") % {"name": seat.name}
    if play.table.role is Role.MIDDLE or not (rack or seat.bot):
        # This wait may last for days, so there is time to read more than the last line.
        middle = _news_list([_line(play, entry) for entry in _news(play, seat.number)], "")
        remark = el("p.remark")
    news = (play.view.seat is not None and _news(play, play.view.seat)) or latest
    spoken: list[str | Answer] = [*map(_told, news)]
    actions = el("div.thinking", [el("i")] * 3)
    if play.turn.planning:
        # They take the place of the button that ended the turn, so a double tap would land on them.
        actions = el("div.tools", [deliberate(tool(each)) for each in tools(play)])
        spoken.insert(0, _answer(play))
    if play.table.role is not Role.WHOLE:
        spoken.append(headline)
    return Panel(headline, middle, actions, spoken, remark, seat)


def _reveal(play: PlayScreen, reveal: Reveal) -> Panel:
    onward = reveal.onward or (_("See the result") if play.view.to_move is None else _("Next round"))
    end, step = play.table.round_end, None
    if end and play.host.calm and not play.ui.round_end.steps(end)[play.table.step].waits:
        # Without motion nothing leads on by itself.
        onward, step = _("Go on"), play.table.step
    going_on = deliberate(
        button(onward, play.holder.go_on, "primary.onward", key="onward", focus=True), (onward, step)
    )
    lines = [keeping_names(line, play.seating) for line in reveal.lines]
    return Panel(reveal.headline, _happened(lines), going_on, reveal.spoken)


def _happened(lines: Sequence[Child]) -> Node:
    told = [el("p.line", line) for line in lines]
    return el("div.happened", told, tabindex=0, role="group", aria_label=_("What happened"))


def _news_list(lines: Sequence[Child], alert: str) -> Node:
    """The style sheet fills it from the newest line, and leaves out the oldest where room runs out."""
    told = [el("p.line", line, style={"order": -index}) for index, line in enumerate(lines)]
    warning = alert and el("p", el("strong.alert", alert), style={"order": -len(lines)})
    return el("div.happened.news", told, warning, role="group", aria_label=_("What happened"))


def _news(play: PlayScreen, seat: int) -> list[Entry]:
    """What happened since this seat's last turn."""
    news: list[Entry] = []
    for entry in reversed(play.log):
        if entry.seat == seat and not entry.aside:
            break
        news.insert(0, entry)
        if entry.seat is None and not entry.aside:
            break
    return news


def _line(play: PlayScreen, entry: Entry) -> Child:
    points = entry.points and el("strong", f"\xa0{signed(entry.points)}{play.ui.score_sign}")
    return keeping_names(entry.text, play.seating), points or None


def _told(entry: Entry) -> str:
    return f"{entry.text}\xa0({signed(entry.points)})" if entry.points else entry.text
