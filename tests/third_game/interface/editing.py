"""Laying out a position of Climb: a card that is tapped takes the place of a hand's oldest."""

from functools import partial

from third_game.interface.turn import row
from third_game.rules import CARDS, Deal, read_deal
from trimato.game import replaced
from trimato_ui.games.editing import Group, Holding, Option, PositionEditor, Starter, Thing, Tray
from trimato_ui.scenes.drawing import badge
from trimato_ui.scenes.shapes import Intent

STARTER = Starter({"hands": [["2", "5", "9"], ["3", "6", "8"]]}, "Starts with two close hands.")
GOALS = {"card": "Lay a card"}


class ClimbPosition(PositionEditor):
    prompt = "Tap a hand to change it."
    to_move = None

    def give_turn(self, seat):
        """The first seat always starts."""

    def scene(self, width, height):
        return row((), None, width, height)

    def hand(self, seat):
        cards = [_thing(card) for card in self.deal.hands[seat]]
        return Holding(Intent("hand", seat), f"Cards of {self.seating[seat].name}", cards)

    def tray(self, place):
        options = [Option(_thing(card), partial(self._give, place.what, card)) for card in _free(self.deal)]
        return Tray("Free cards", [Group("", options)])

    def _give(self, seat, card):
        hands = self.deal.hands
        self.change(Deal(replaced(hands, seat, (*hands[seat][1:], card))))


position_editor = ClimbPosition


def sketch(rules, seats, written):
    return read_deal(rules, seats, (), written)


def reseated(deal, rules, seats):
    free = iter(_free(deal))
    hands = ([] if seat is None else deal.hands[seat][: rules.cards] for seat in seats)
    return Deal(tuple((*hand, *(next(free) for _ in range(rules.cards - len(hand)))) for hand in hands))


def position(view):
    return view.secrets


def things(view):
    return [_thing(card) for hand in view.secrets.hands for card in hand]


def marking(view, seating, width, height):
    return row(view.laid, "mark", width, height)


def reworded(refusal):
    return refusal


def _thing(card):
    return Thing(card, badge(card), f"Card {card}")


def _free(deal):
    return [card for card in CARDS if not any(card in hand for hand in deal.hands)]


HAS_MISFITS = False


def unplayed(notes):
    return ""
