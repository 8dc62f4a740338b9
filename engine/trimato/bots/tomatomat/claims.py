"""Why one way to lay the cards beats another: what one card does for the chance of one machine."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from trimato.bots.explanation import Explanation, in_100
from trimato.bots.strategy import Plan
from trimato.bots.tomatomat.reasons import DENIES, WINS, Reason
from trimato.bots.tomatomat.showdowns import AS_HEAP, WORLDS, Heap
from trimato.bots.tomatomat.simple import ALL_SLOTS, card_by_card, factor, greedy
from trimato.bots.tomatomat.trial import Trial
from trimato.tomatomat.cards import POLICE, SLOTS, THIEF, Card, coin_value, stars
from trimato.tomatomat.notation import Move, read_move
from trimato.tomatomat.view import TomatomatView

SLOT_NAMES = ("I", "II", "III", "IV")
# From this chance on a slot is probably won, and up to that one probably lost.
LIKELY, UNLIKELY = 0.75, 0.3
# A claim that teaches a rule is preferred to one that explains up to twice as much.
RULE_BONUS = 2
# In 100.
LITTLE = 5


class Future(NamedTuple):
    """How a plan's round ends in some trials: for each, the seat's own heaps."""

    seat: int
    endings: Sequence[tuple[Trial, Sequence[Heap]]]

    def share(self, slot: int, more: Heap = 0, *, of_others: bool = False) -> float:
        """The chance that the seat wins a slot, or that one of the others does."""
        won = sum(
            worlds.bit_count()
            for trial, heaps in self.endings
            for seat, worlds in enumerate(trial.prospects[slot].winners(heaps[slot] + more))
            if (seat != self.seat) == of_others
        )
        return won / WORLDS / len(self.endings)


class Layout:
    """The seat's cards after a plan. Only the `known` may be spoken of."""

    def __init__(self, view: TomatomatView, plan: Plan, future: Future, recalled: bool) -> None:
        self.view, self.future = view, future
        self.moves = [read_move(move) for move in plan]
        self.added = [[card for card, at in self.moves if at == slot] for slot in ALL_SLOTS]
        self.cards = [[*laid, *added] for laid, added in zip(view.laid, self.added, strict=True)]
        self.spent = [sum(map(coin_value, cards)) for cards in self.added]
        self.known = self.cards if recalled else self.added

    def robs_itself(self, card: Card, slot: int) -> bool:
        """In the colour of `card`."""
        here = self.cards[slot]
        return card[0] + THIEF in here and card[0] + POLICE not in here and bool(_coins(here, card))

    def stops_itself(self, card: Card, slot: int) -> bool:
        return {card[0] + THIEF, card[0] + POLICE} <= set(self.cards[slot])

    def total(self, slot: int) -> int:
        kept = (card for card in self.cards[slot] if not self.robs_itself(card, slot))
        return sum(coin_value(card) * factor(card, self.view.stacks[slot]) for card in kept)

    def colours(self, slot: int) -> set[str]:
        return {card[0] for card in self.cards[slot] if coin_value(card) and not self.robs_itself(card, slot)}

    def spends_most_on(self, slot: int) -> bool:
        return self.spent[slot] == max(self.spent)

    def each_at_best(self, kinds: str, merit: Callable[[Card, int], int]) -> bool:
        """Whether all of the plan's cards of these kinds lie where they have the most merit."""
        cards = (move for move in self.moves if move.card[1] in kinds)
        return all(merit(card, slot) == max(merit(card, at) for at in ALL_SLOTS) for card, slot in cards)


def explain(view: TomatomatView, plan: Plan, rival: Plan, future_of: Callable[[Plan], Future]) -> Explanation:
    """Without a rival this is a hint, which speaks only of cards in hand, since laid ones stay face down."""
    recalled = bool(rival)
    better = Layout(view, plan, future_of(plan), recalled)
    # Where the hint is the obvious move itself, it is set against the same cards one slot further on.
    shifted = tuple(str(Move(card, (slot + 1) % SLOTS)) for card, slot in better.moves)
    for other in [rival] if rival else [card_by_card(greedy)(view, Random(0)), shifted]:
        worse = Layout(view, other, future_of(other), recalled)
        for of_others in (False, True):
            if claims := list(_weighed(better, worse, recalled, of_others)):
                return max(claims, key=lambda each: each[0])[1]._replace(rival=other)
    waste = next(_for_waste(better, worse), None) if rival else None
    return waste._replace(rival=rival) if waste else Explanation(Reason.CLOSE)


def _for_waste(better: Layout, worse: Layout) -> Iterator[Explanation]:
    """Where no machine gains, since the card is kept for later or its gain is spread thin."""
    for card, slot in worse.moves:
        wins, rival_wins = (in_100(each.future.share(slot)) for each in (better, worse))
        if card not in better.cards[slot] and abs(rival_wins - wins) <= LITTLE:
            values = {"piece": card, "slot": SLOT_NAMES[slot], "wins": wins, "rival_wins": rival_wins}
            yield Explanation(Reason.WASTED, values)


def _weighed(
    better: Layout, worse: Layout, recalled: bool, of_others: bool
) -> Iterator[tuple[float, Explanation]]:
    """Each claim that comes with better odds at its machine, and the stars that its card accounts for."""
    sign = -1 if of_others else 1
    for slot in ALL_SLOTS:
        wins, rival_wins = (each.future.share(slot, of_others=of_others) for each in (better, worse))
        if sign * (in_100(wins) - in_100(rival_wins)) <= 0:
            continue
        for card, change, claim in _claims(better, worse, slot, recalled):
            undone = better.future.share(slot, -change * AS_HEAP[card], of_others=of_others)
            effect = min(sign * (wins - rival_wins), sign * (wins - undone))
            values = {"piece": card, "slot": SLOT_NAMES[slot], **claim.values}
            if recalled:
                values |= {"wins": in_100(wins), "rival_wins": in_100(rival_wins)}
                claim = claim._replace(odds=DENIES if of_others else WINS)
            if effect > 0:
                weight = effect * stars(*better.view.stacks[slot]) * (RULE_BONUS if claim.rule() else 1)
                yield weight, claim._replace(values=values)


def _claims(
    better: Layout, worse: Layout, slot: int, recalled: bool
) -> Iterator[tuple[Card, int, Explanation]]:
    """For each card that comes to a slot (1) or stays away from it (-1), the most telling claims first."""
    gone = Counter(worse.moves) - Counter(better.moves)
    for card in (card for card, at in gone if at == slot and card not in better.cards[slot]):
        yield from ((card, -1, claim) for claim in _for_staying_away(better, worse, card, slot))
    for card in (card for card, at in Counter(better.moves) - Counter(worse.moves) if at == slot):
        if coin_value(card) and better.robs_itself(card, slot):
            continue
        if card[1] == THIEF and (better.stops_itself(card, slot) or card in worse.cards[slot]):
            continue
        for other in (at for same, at in gone if same == card):
            for claim in _for_moving(better, worse, card, slot, other):
                yield card, 1, claim._replace(values={"other": SLOT_NAMES[other], **claim.values})
        yield from ((card, 1, claim) for claim in _for_coming(better, worse, card, slot, recalled))


def _for_staying_away(better: Layout, worse: Layout, card: Card, slot: int) -> Iterator[Explanation]:
    both = [each for each in better.known[slot] if each in worse.known[slot]]
    if card[1] == THIEF and worse.robs_itself(card, slot) and (coins := _coins(both, card)):
        yield Explanation(Reason.SPARES, {"piece2": max(coins)}, obeys=_never(better.robs_itself, better))
    if card[1] == POLICE and card[0] + THIEF in both:
        yield Explanation(
            Reason.FREES, {"piece2": card[0] + THIEF}, obeys=_never(better.stops_itself, better)
        )


def _for_moving(better: Layout, worse: Layout, card: Card, slot: int, other: int) -> Iterator[Explanation]:
    """What a card does at `slot` that it would not do at `other`."""
    view, thief, police = better.view, card[0] + THIEF, card[0] + POLICE
    crowd = [sum(row[at] for seat, row in enumerate(view.counts) if seat != view.seat) for at in ALL_SLOTS]
    worth = [stars(*stack) for stack in view.stacks]

    def times(card: Card, at: int) -> int:
        return factor(card, view.stacks[at])

    if card == police:
        return
    if card == thief:
        if police in worse.known[other]:
            yield Explanation(Reason.ESCAPES, {"piece2": police}, obeys=_never(better.stops_itself, better))
        if times(card, slot) > times(card, other):
            yield Explanation(Reason.HUNTS, obeys=better.each_at_best(THIEF, times))
        if crowd[slot] > crowd[other]:
            yield Explanation(Reason.ROBS, obeys=better.each_at_best(THIEF, lambda _, at: crowd[at]))
        return
    if worse.robs_itself(card, other):
        if thief in worse.known[other]:
            yield Explanation(Reason.RESCUES, {"piece2": thief}, obeys=_never(better.robs_itself, better))
        return
    if better.total(slot) <= worse.total(slot):
        return
    if times(card, slot) > times(card, other):
        yield Explanation(Reason.DOUBLES, obeys=better.each_at_best("12", times))
    if worth[slot] > worth[other]:
        richest = better.spends_most_on(slot) and not worse.spends_most_on(slot) and worth[slot] == max(worth)
        yield Explanation(Reason.RICHER, {"count": worth[slot], "fewer": worth[other]}, obeys=richest)
    if better.total(other) < worse.total(other):
        if better.future.share(other) >= LIKELY > worse.future.share(slot):
            yield Explanation(Reason.ENOUGH)
        if worse.future.share(other) <= UNLIKELY < better.future.share(slot):
            yield Explanation(Reason.HOPELESS, obeys=not better.spent[other])
    if crowd[slot] < crowd[other]:
        yield Explanation(Reason.OUTBIDS, obeys=crowd[slot] == min(crowd))


def _for_coming(
    better: Layout, worse: Layout, card: Card, slot: int, recalled: bool
) -> Iterator[Explanation]:
    """What a card does at a slot, wherever else it would be."""
    if card[1] == THIEF:
        yield Explanation(Reason.STEALS)
    elif card[1] == POLICE:
        if card not in worse.cards[slot] and (coins := _coins(better.known[slot], card)):
            guarding = better.each_at_best(POLICE, lambda each, at: bool(_coins(better.cards[at], each)))
            yield Explanation(Reason.GUARDS, {"piece2": max(coins)}, obeys=guarding)
    else:
        count, fewer = better.total(slot), worse.total(slot)
        if count > fewer:
            values = {"count": count, "fewer": fewer}
            yield Explanation(Reason.ADDS, values) if recalled else Explanation(Reason.TIPS)
        elif (
            recalled
            and len(one := worse.colours(slot)) == 1
            and better.colours(slot) == {*one, card[0]} != one
        ):
            yield Explanation(Reason.MIXES)


def _never(happens: Callable[[Card, int], bool], layout: Layout) -> bool:
    return not any(happens(card, slot) for card, slot in layout.moves)


def _coins(cards: Sequence[Card], of_colour: Card) -> list[Card]:
    return [card for card in cards if coin_value(card) and card[0] == of_colour[0]]
