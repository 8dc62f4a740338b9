"""How to play, under the options in force."""

from collections.abc import Collection

from trimato.game import game_named
from trimato.options import Rules
from trimato_ui.base.markup import Child, Node, el, link
from trimato_ui.base.text import _
from trimato_ui.games import ui_for
from trimato_ui.games.guide import Line, Topic
from trimato_ui.session.host import Host
from trimato_ui.showing.house_rules import edition_line


def how_to_play(host: Host, game: str, rules: Rules) -> Child:
    changed = set(game_named(game).rule_book.write(rules))
    topics = ui_for(game).guide().topics(rules).values()
    return [
        el("p", el("strong", edition_line(game, rules))),
        [el("section.topic", el("h3", topic.title), explained(topic, changed)) for topic in topics],
        _way_to_lessons(host, game),
    ]


def explained(topic: Topic, house_rules: Collection[str] = ()) -> Node:
    lines = [line for line in topic.lines if not line.void or line.option in house_rules]
    sentences = [[_marked(line, house_rules), " "] for line in lines if not line.figure]
    prices = [
        el("div", el("dt", _marked(line, house_rules)), el("dd", line.figure))
        for line in lines
        if line.figure
    ]
    return el("div.explained", el("p", sentences), bool(prices) and el("dl.in-force", prices))


def _marked(line: Line, house_rules: Collection[str]) -> Child:
    if line.option not in house_rules:
        return line.text
    return el("mark", line.text, " ", el("span.tag", _("house rule")))


def _way_to_lessons(host: Host, game: str) -> Node:
    """The link opens a new tab, because a game that cannot be saved lives only in this one."""
    page = f"{host.address}rules-{game}.html"
    address = f"{page}?lang={host.language}#playing"
    return el(
        "div.to-lessons",
        link(_("Pictures and lessons"), address, target="_blank", rel="noopener"),
        el("p.muted", _("Opens in a new tab. Your game waits here.")),
        # A sandboxed frame may not open tabs, so its reader needs the address itself.
        host.guest and el("p.muted.address", page),
    )
