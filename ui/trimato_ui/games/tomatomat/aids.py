"""What each deck has shown in the showdowns so far."""

from collections.abc import Iterator

from trimato.tomatomat.view import TomatomatView
from trimato_ui.base.markup import Node, el
from trimato_ui.base.seating import Seating
from trimato_ui.base.text import _
from trimato_ui.games.tomatomat import art
from trimato_ui.games.tomatomat.words import DECKS, card_name
from trimato_ui.scenes.svg import art_svg


def decks(view: TomatomatView, seating: Seating) -> Iterator[Node]:
    shown = view.shown_decks
    for deck, letter in enumerate(DECKS):
        holder = seating[view.decks.index(deck)].name if deck in view.decks else _("resting")
        yield el("h3", _("Deck %(deck)s: %(holder)s") % {"deck": letter, "holder": holder})
        if deck in shown:
            yield el("div.pieces", [art_svg(art.card(card), card_name(card)) for card in shown[deck]])
        else:
            yield el("p.muted", _("Not shown yet."))
