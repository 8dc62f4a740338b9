"""What the template of a rules page is given."""

from gettext import NullTranslations
from types import ModuleType

from markupsafe import Markup

from trimato import Match, lesson, link
from trimato.game import game_named
from trimato_ui.base.markup import Node, to_text
from trimato_ui.base.text import _
from trimato_ui.games import ui_for
from trimato_ui.scenes.shapes import FELT
from trimato_ui.scenes.svg import scene_svg
from trimato_ui.showing.house_rules import as_shown
from trimato_ui.showing.rules import explained
from trimato_ui.showing.snippets import story
from trimato_ui.showing.stills import still

CARD = (420, 330)


def context(game: str, content: ModuleType, _translations: NullTranslations) -> dict[str, object]:
    """`content` has the game's `lessons` and `pictures`."""
    presets, ui = game_named(game).rule_book.presets, ui_for(game)
    topics = ui_for(game).guide().topics(presets["classic"])
    return {
        "game": game,
        "game_title": ui.title,
        "titles": {name: topic.title for name, topic in topics.items()},
        "explained": {name: _html(explained(topic)) for name, topic in topics.items()},
        "lessons": {
            name: card(match) | {"story": story(match, "try")} for name, match in content.lessons().items()
        },
        "pictures": {name: _html(picture) for name, picture in content.pictures().items()},
        "presets": list(presets),
        "options": {
            _(field.label): [as_shown(field, getattr(rules, field.option)) for rules in presets.values()]
            for field in ui.choices.fields
        },
    }


def card(match: Match) -> dict[str, object]:
    # The task stands beside the picture, so the picture is described by the position itself.
    words = lesson.read(match)
    scene, position = still(lesson.attach(match, words._replace(text="")), *CARD)
    picture = _html(scene_svg(scene, *CARD, position, FELT))
    told: dict[str, object] = {"mode": words.mode, "title": words.title, "text": words.text}
    return told | {"record": link.pack(match.dumps()), "picture": picture}


def _html(node: Node) -> Markup:
    return Markup(to_text(node))
