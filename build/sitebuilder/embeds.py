"""Embeds on our own pages, and the few words of the script that defines them."""

from gettext import NullTranslations

from markupsafe import Markup

from trimato import Match
from trimato.errors import N_
from trimato_ui.base.markup import to_text
from trimato_ui.showing import snippets

WORDS = {
    "replay": N_("Watch the replay"),
    "try": N_("Try it yourself"),
    "play": N_("Play here"),
    "open": N_("Open in Trimato"),
    "frame": N_("Trimato game table"),
    "noGame": N_("This embed holds no game. Its code may be cut off."),
    "unknownMode": N_("This embed's mode must be diagram, replay, try or play."),
    "noFile": N_("This game's file could not be loaded."),
    "noSite": N_("Trimato could not be reached. Check your connection, then try again."),
}


def words(translations: NullTranslations) -> dict[str, str]:
    return {key: translations.gettext(sentence) for key, sentence in WORDS.items()}


def embed(match: Match, mode: str, *, caption: bool = True) -> Markup:
    return Markup(to_text(snippets.element(match, mode, "./", caption=caption)))
