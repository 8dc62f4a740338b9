"""A round's deal: shuffled afresh, or read from a record. The first may be a set-up position."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from trimato import checks
from trimato.errors import N_, RecordError
from trimato.shuffle import Shuffler
from trimato.tomatomat.cards import DECK_SIZE, PLACES, SLOTS, Card, Machine, read_cards, read_machines
from trimato.tomatomat.rules import Rules

SET_UP_KEYS = ("laid", "stacks", "to_move", "round", "scores")
KEYS = ("machines", "decks", *SET_UP_KEYS)
MAX_STARS = 1_000

# One seat's cards at each slot.
Row = tuple[tuple[Card, ...], ...]


class SetUp(NamedTuple):
    laid: tuple[Row, ...]
    # What ties left under each slot's new machine, lowest first.
    stacks: tuple[tuple[Machine, ...], ...]
    to_move: int
    round: int
    scores: tuple[int, ...]


class Deal(NamedTuple):
    machines: tuple[Machine, ...]
    # By place. In a set-up position, only the cards still to be drawn.
    decks: tuple[tuple[Card, ...], ...]
    set_up: SetUp | None = None

    def cards_at(self, place: int) -> list[Card]:
        rows = self.set_up.laid if self.set_up else ()
        return [*self.decks[place], *(chain(*rows[place]) if place < len(rows) else ())]

    def all_machines(self) -> list[Machine]:
        return [*self.machines, *chain(*self.set_up.stacks if self.set_up else ())]


def shuffle(rules: Rules, seats: int, earlier: Sequence[Deal], random: Shuffler) -> Deal:
    decks = _travelled(earlier)
    # Before the first round, and after a set-up position, decks are filled from the cards in none.
    spare = list((Counter(rules.cards.pack()) - Counter(chain(*decks))).elements())
    random.shuffle(spare)
    for deck in decks:
        deck += [spare.pop() for _ in range(DECK_SIZE - len(deck))]
        random.shuffle(deck)
    unused = Counter(rules.machines) - Counter(_machines_in(earlier))
    return Deal(tuple(random.sample(list(unused.elements()), SLOTS)), tuple(map(tuple, decks)))


def write(deal: Deal) -> dict[str, object]:
    written: dict[str, object] = {
        "machines": list(deal.machines),
        "decks": [list(deck) for deck in deal.decks],
    }
    if set_up := deal.set_up:
        written |= {
            "laid": [[list(cards) for cards in row] for row in set_up.laid],
            "stacks": [list(stack) for stack in set_up.stacks],
            "to_move": set_up.to_move,
            "round": set_up.round,
            "scores": list(set_up.scores),
        }
    return written


def read(rules: Rules, seats: int, earlier: Sequence[Deal], written: dict[str, object]) -> Deal:
    if earlier and _is_set_up(written):
        raise RecordError(N_("Only the first deal may be a set-up position."))
    deal = sketch(rules, seats, written)
    if deal.set_up and not deal.decks[deal.set_up.to_move]:
        raise RecordError(N_("The player to move has no card left to lay."))
    _check_cards(rules, earlier, deal)
    _check_machines(rules, [*earlier, deal])
    return deal


def sketch(rules: Rules, seats: int, written: dict[str, object]) -> Deal:
    """A deal that can be drawn, though perhaps not played."""
    decks = checks.items(checks.required(written, "decks"), "decks", PLACES)
    return Deal(
        read_machines(checks.items(checks.required(written, "machines"), "machines", SLOTS), "machines"),
        tuple(read_cards(deck, f"decks[{place}]") for place, deck in enumerate(decks)),
        _read_set_up(rules, seats, written) if _is_set_up(written) else None,
    )


def _is_set_up(written: dict[str, object]) -> bool:
    return any(key in written for key in SET_UP_KEYS)


def _read_set_up(rules: Rules, seats: int, written: dict[str, object]) -> SetUp:
    empty: list[list[str]] = [[]] * SLOTS
    rows = checks.items(written.get("laid", [empty] * seats), "laid", seats)
    stacks = checks.items(written.get("stacks", empty), "stacks", SLOTS)
    scores = checks.items(written.get("scores", [0] * seats), "scores", seats)
    first_round = checks.whole(written.get("round", 1), "round", 1, rules.rounds)
    return SetUp(
        laid=tuple(
            tuple(read_cards(cards, f"laid[{seat}]") for cards in checks.items(row, f"laid[{seat}]", SLOTS))
            for seat, row in enumerate(rows)
        ),
        stacks=tuple(read_machines(stack, "stacks") for stack in stacks),
        to_move=checks.whole(written.get("to_move", (first_round - 1) % seats), "to_move", 0, seats - 1),
        round=first_round,
        scores=tuple(checks.whole(score, "scores", 0, MAX_STARS) for score in scores),
    )


def _check_cards(rules: Rules, earlier: Sequence[Deal], deal: Deal) -> None:
    decks = [deal.cards_at(place) for place in range(PLACES)]
    for place, deck in enumerate(decks):
        if len(deck) > DECK_SIZE or (len(deck) < DECK_SIZE and not deal.set_up):
            raise RecordError(
                N_("The deck at place %(place)s has %(count)s cards, and a deck has 12."),
                place=place,
                count=len(deck),
            )
    if card := _one_too_many(chain(*decks), rules.cards.pack()):
        raise RecordError(N_("The card %(card)s is used more often than the game has it."), card=card)
    for place, (deck, kept) in enumerate(zip(decks, _travelled(earlier), strict=True)):
        if card := _one_too_many(kept, deck):
            raise RecordError(
                N_("The deck at place %(place)s has lost its %(card)s. Decks travel, but keep their cards."),
                place=place,
                card=card,
            )


def _check_machines(rules: Rules, deals: Sequence[Deal]) -> None:
    first_round = deals[0].set_up.round if deals[0].set_up else 1
    rounds_to_come = rules.rounds - (first_round + len(deals) - 1)
    # A whole record may be shortened to three rounds, so its fourth deal is no fault.
    if len(deals) > PLACES:
        raise RecordError(N_("A game has at most %(limit)s rounds."), limit=PLACES)
    used = _machines_in(deals)
    if machine := _one_too_many(used, rules.machines):
        raise RecordError(
            N_("The machine %(machine)s is used more often than the game has it."), machine=machine
        )
    if len(rules.machines) - len(used) < SLOTS * rounds_to_come:
        raise RecordError(N_("Too few machines are left for the rounds to come."))


def _travelled(earlier: Sequence[Deal]) -> list[list[Card]]:
    """The cards known to be at each place once the decks have moved on."""
    return [earlier[-1].cards_at((place - 1) % PLACES) if earlier else [] for place in range(PLACES)]


def _machines_in(deals: Sequence[Deal]) -> list[Machine]:
    return [machine for deal in deals for machine in deal.all_machines()]


def _one_too_many(used: Iterable[str], available: Iterable[str]) -> str | None:
    return next(iter(Counter(used) - Counter(available)), None)
