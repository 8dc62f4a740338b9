"""Laying out a position of Tomatomat: machines, laid cards, and the cards to come."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain

from trimato.errors import Fault
from trimato.game import replaced
from trimato.tomatomat.cards import CARDS, MACHINES, PLACES, SLOTS, Card, Machine, colours_of, in_order, stars
from trimato.tomatomat.deal import Deal, SetUp
from trimato.tomatomat.deal import sketch as sketch
from trimato.tomatomat.events import Stack
from trimato.tomatomat.rules import Rules
from trimato.tomatomat.state import EMPTY_ROW
from trimato.tomatomat.view import TomatomatView
from trimato_ui.base.markup import Child
from trimato_ui.base.seating import Seating
from trimato_ui.base.text import N_, _
from trimato_ui.games.editing import Group, Holding, Option, PositionEditor, Starter, Thing, Tray
from trimato_ui.games.tomatomat import art, slots
from trimato_ui.games.tomatomat.words import (
    NUMERALS,
    card_name,
    card_names,
    colour_names,
    slot_name,
    star_count,
)
from trimato_ui.scenes.drawing import label, panel
from trimato_ui.scenes.shapes import GOLD, Box, Hit, Intent, Scene
from trimato_ui.session.table_view import Notes
from trimato_ui.widgets.fields import select

# The last turn of a game: a thief can steal the red coins at the first machine.
STARTING_DEAL: dict[str, object] = {
    "round": 4,
    "scores": [5, 6],
    "to_move": 0,
    "machines": ["R3", "B2", "G1", "Y1"],
    "laid": [[["G1"], ["B2"], [], []], [["R2", "R1"], [], ["G2"], []]],
    "decks": [["RT", "Y1"], [], [], []],
}
STARTER = Starter(STARTING_DEAL, N_("Starts with a thief and the coins it could steal."), "open")
GOALS = {"slot": N_("Win a machine")}
HAS_MISFITS = False
# More stars than any game with the usual machines gives.
STARS = range(50)


class TomatomatPosition(PositionEditor[Rules, Deal]):
    def look(self, deal: Deal, rules: Rules, seating: Seating) -> None:
        super().look(reseated(deal, rules, range(len(seating))), rules, seating)
        assert self.deal.set_up
        self._set_up = self.deal.set_up

    @property
    def prompt(self) -> str:
        return _("Tap a machine to change it, or a place below it to lay cards.")

    @property
    def to_move(self) -> int:
        return self._set_up.to_move

    def give_turn(self, seat: int) -> None:
        self._set(self._set_up._replace(to_move=seat))

    def scene(self, width: float, height: float) -> Scene:
        stacks = [self._stack(slot) for slot in range(SLOTS)]
        scene = _table(stacks, self._set_up, self.seating, width, height)
        hits = _machine_hits(scene, stacks, partial(Intent, "machine"))
        pieces = []
        for seat, row in enumerate(self._set_up.laid):
            for slot, cards in enumerate(row):
                box = _around(scene, f"face:{seat}:{slot}:", f"empty:{seat}:{slot}")
                values = {"name": self.seating[seat].name, "slot": NUMERALS[slot], "cards": card_names(cards)}
                hits.append(
                    Hit(Intent("laid", (seat, slot)), box, _("%(name)s at %(slot)s: %(cards)s.") % values)
                )
                if not cards:
                    pieces.append(label(f"plus:{seat}:{slot}", "+", box.centre, 22, "#ffffff80"))
        pieces += [
            panel(f"chosen:{hit.intent}", hit.box, "", GOLD) for hit in hits if hit.intent == self.place
        ]
        return scene._replace(pieces=(*scene.pieces, *pieces), hits=tuple(hits))

    def hand(self, seat: int) -> Holding:
        title = _("Cards that %(name)s has still to lay") % {"name": self.seating[seat].name}
        return Holding(Intent("deck", seat), title, [_card(card) for card in self.deal.decks[seat]])

    def seat_fields(self, seat: int) -> Child:
        scores = self._set_up.scores
        return select(
            {count: f"{count}\xa0★" for count in sorted({*STARS, scores[seat]})},
            scores[seat],
            lambda count: self._set(self._set_up._replace(scores=replaced(scores, seat, count))),
            aria_label=_("Stars of %(name)s") % {"name": self.seating[seat].name},
        )

    def table_fields(self) -> Child:
        text, last = _("round %(round)s of %(rounds)s"), self.rules.rounds
        rounds = {number: text % {"round": number, "rounds": last} for number in range(1, last + 1)}
        return select(
            rounds,
            self._set_up.round,
            lambda number: self._set(self._set_up._replace(round=number)),
            aria_label=_("Round"),
        )

    def plainly(self, fault: Fault) -> Fault:
        values = dict(fault.values)
        if isinstance(place := values.get("place"), int) and "count" in values:
            sentence = N_("%(name)s has %(count)s cards, laid or still to lay, and a deck has 12.")
            return Fault(sentence, name=self.seating[place].name, count=values["count"])
        for kind, thing in (("card", _card), ("machine", _machine)):
            if kind in values:
                values[kind] = f"({thing(str(values[kind])).label})"
        return Fault(fault.sentence, **values)

    def tray(self, place: Intent) -> Tray:
        if place.verb == "machine":
            return self._machine_tray(place.what)
        if place.verb == "deck":
            groups = self._card_groups(self.deal.decks[place.what], partial(self._set_deck, place.what))
            return Tray(self.hand(place.what).title, groups)
        seat, slot = place.what
        title = _("Cards of %(name)s at %(slot)s") % {"name": self.seating[seat].name, "slot": NUMERALS[slot]}
        return Tray(
            title, self._card_groups(self._set_up.laid[seat][slot], partial(self._set_laid, seat, slot))
        )

    def _card_groups(self, held: tuple[Card, ...], put: Callable[[tuple[Card, ...]], None]) -> list[Group]:
        left = Counter(self.rules.cards.pack()) - Counter(chain(*map(self.deal.cards_at, range(PLACES))))
        removable = [
            Option(_card(card), partial(put, (*held[:index], *held[index + 1 :])))
            for index, card in enumerate(held)
        ]
        offered = [Option(_card(card), partial(put, (*held, card)), spent=not left[card]) for card in CARDS]
        return [
            Group(_("Tap a card to take it away"), removable, empty=_("no cards")),
            Group(_("Tap a card to add it"), offered),
        ]

    def _machine_tray(self, slot: int) -> Tray:
        *beneath, top = self._stack(slot)
        left = Counter(self.rules.machines) - Counter(self.deal.all_machines())
        free = [machine for machine in MACHINES if left[machine]]
        on_top = [
            Option(_machine(machine), partial(self._put_on_top, slot, machine), chosen=machine == top)
            for machine in MACHINES
            if machine in free or machine == top
        ]
        left_by_ties = [
            Option(_machine(machine), partial(self._toggle_beneath, slot, machine), chosen=machine in beneath)
            for machine in MACHINES
            if machine in free or machine in beneath
        ]
        groups = [Group("", on_top), Group(_("Machines under it, left by ties"), left_by_ties, folded=True)]
        return Tray(_("The machine at %(slot)s") % {"slot": NUMERALS[slot]}, groups)

    def _stack(self, slot: int) -> Stack:
        return (*self._set_up.stacks[slot], self.deal.machines[slot])

    def _set(self, set_up: SetUp) -> None:
        self.change(self.deal._replace(set_up=set_up))

    def _set_deck(self, seat: int, cards: tuple[Card, ...]) -> None:
        self.change(self.deal._replace(decks=replaced(self.deal.decks, seat, cards)))

    def _set_laid(self, seat: int, slot: int, cards: tuple[Card, ...]) -> None:
        laid = self._set_up.laid
        self._set(
            self._set_up._replace(laid=replaced(laid, seat, replaced(laid[seat], slot, in_order(*cards))))
        )

    def _put_on_top(self, slot: int, machine: Machine) -> None:
        self.change(self.deal._replace(machines=replaced(self.deal.machines, slot, machine)))
        self.open(None)

    def _toggle_beneath(self, slot: int, machine: Machine) -> None:
        stacks = self._set_up.stacks
        others = tuple(other for other in stacks[slot] if other != machine)
        stack = others if machine in stacks[slot] else (*others, machine)
        self._set(self._set_up._replace(stacks=replaced(stacks, slot, stack)))


def _card(card: Card) -> Thing:
    return Thing(card, art.card(card), card_name(card))


def _machine(machine: Machine) -> Thing:
    name = f"{colour_names(colours_of(machine))}, {star_count(stars(machine))}"
    return Thing(machine, art.machine(machine), name)


def _table(stacks: Sequence[Stack], set_up: SetUp, seating: Seating, width: float, height: float) -> Scene:
    counts = [[len(cards) for cards in row] for row in set_up.laid]
    table = slots.Slots(stacks, counts, set_up.scores, set_up.to_move, dict(enumerate(set_up.laid)))
    return slots.scene(table, seating, width, height)


def _around(scene: Scene, *prefixes: str) -> Box:
    """The pieces whose ids start like this."""
    return Box.around(
        (piece.x + x * piece.scale, piece.y + y * piece.scale)
        for piece in scene.pieces
        if piece.id.startswith(prefixes)
        for x, y in (piece.art.box[:2], (piece.art.box.right, piece.art.box.bottom))
    )


def _machine_hits(scene: Scene, stacks: Sequence[Stack], intent: Callable[[int], Intent]) -> list[Hit]:
    return [
        Hit(intent(slot), _around(scene, f"machine:{slot}:"), slot_name(slot, stack))
        for slot, stack in enumerate(stacks)
    ]


def reseated(deal: Deal, rules: Rules, seats: Sequence[int | None]) -> Deal:
    """The result is a set-up position. Resting decks are given up, so that their cards can be used."""
    old = deal.set_up or SetUp((EMPTY_ROW,) * PLACES, ((),) * SLOTS, 0, 1, (0,) * PLACES)
    decks = [() if seat is None else deal.decks[seat] for seat in seats]
    set_up = SetUp(
        laid=tuple(EMPTY_ROW if seat is None else old.laid[seat] for seat in seats),
        stacks=old.stacks,
        to_move=seats.index(old.to_move) if old.to_move in seats else 0,
        round=min(old.round, rules.rounds),
        scores=tuple(0 if seat is None else old.scores[seat] for seat in seats),
    )
    return Deal(deal.machines, (*decks, *[()] * (PLACES - len(seats))), set_up)


def position(view: TomatomatView) -> Deal:
    assert view.secrets
    hands = (*view.secrets.hands, *[()] * PLACES)
    beneath = tuple(stack[:-1] for stack in view.stacks)
    return Deal(
        tuple(stack[-1] for stack in view.stacks),
        tuple((*hand, *deck) for hand, deck in zip(hands, view.secrets.decks, strict=False)),
        SetUp(view.secrets.laid, beneath, view.to_move or 0, view.round, view.scores),
    )


def things(view: TomatomatView) -> list[Thing]:
    assert view.secrets
    cards = {*chain(*view.secrets.hands), *chain(*chain(*view.secrets.laid))}
    return [_card(card) for card in in_order(*cards)]


def marking(view: TomatomatView, seating: Seating, width: float, height: float) -> Scene:
    set_up = position(view).set_up
    assert set_up
    scene = _table(view.stacks, set_up, seating, width, height)
    hits = _machine_hits(scene, view.stacks, lambda slot: Intent("mark", str(slot + 1)))
    return scene._replace(hits=tuple(hits))


def unplayed(notes: Notes) -> str:
    return (
        _("The cards that you laid are not turned face down yet, so they are not recorded.")
        if notes.get("arranged")
        else ""
    )


def reworded(refusal: Fault) -> Fault:
    named = {"card": card_name(str(refusal.values["card"]))} if "card" in refusal.values else {}
    return Fault(refusal.sentence, **refusal.values | named)


position_editor = TomatomatPosition
