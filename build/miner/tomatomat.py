"""What makes a round's last turn of Tomatomat a puzzle. The reader has seat 0."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import product
from math import log2
from random import Random

import trimato
from miner.weeks import Find
from trimato.daily.tomatomat import THEMES
from trimato.game import replaced
from trimato.tomatomat.cards import CARDS, DRAW_SIZE, POLICE, SLOTS, THIEF, Card, coin_value, stars
from trimato.tomatomat.showdown import Settlement, settle
from trimato.tomatomat.state import State

# A slot for each card of the hand.
Placing = tuple[int, ...]
PLACINGS: list[Placing] = list(product(range(SLOTS), repeat=DRAW_SIZE))
# By slot, the cards that a placing lays there: a bit for each card of the hand.
SHARES = {
    placing: [sum(1 << card for card, at in enumerate(placing) if at == slot) for slot in range(SLOTS)]
    for placing in PLACINGS
}
MOST_ANSWERS = len(PLACINGS) * 3 // 100
# More cards of one seat at one slot cover each other on a phone.
MOST_IN_A_HEAP = 4
KINDS = list(THEMES)


class LastTurn:
    """A slot's result depends only on the cards that go there, so 64 settlements cover all 256 placings."""

    def __init__(self, state: State) -> None:
        self.hand, self.stacks = state.hands[state.seat], state.stacks
        self.rows = state.laid[state.seat], state.laid[1 - state.seat]
        self.scores = state.scores[state.seat], state.scores[1 - state.seat]

    @property
    def is_clear(self) -> bool:
        """Whether the table is easy to read, and no two placings are the same."""
        heaps = (heap for row in self.rows for heap in row)
        return len(set(self.hand)) == DRAW_SIZE and max(map(len, heaps)) <= MOST_IN_A_HEAP

    @cached_property
    def settled(self) -> list[list[Settlement]]:
        """By slot, and by the share of the hand that goes there."""
        shares = [[card for bit, card in enumerate(self.hand) if share >> bit & 1] for share in range(16)]
        return [
            [settle(stack[-1], [[*own, *share], other]) for share in shares]
            for stack, own, other in zip(self.stacks, *self.rows, strict=True)
        ]

    def winners(self, placing: Placing) -> list[int | None]:
        return [self.settled[slot][share].winner for slot, share in enumerate(SHARES[placing])]

    def won(self, placing: Placing, seat: int) -> int:
        pairs = zip(self.stacks, self.winners(placing), strict=True)
        return sum(stars(*stack) for stack, winner in pairs if winner == seat)

    def wins_game(self, placing: Placing) -> bool:
        return self.scores[0] + self.won(placing, 0) > self.scores[1] + self.won(placing, 1)

    def lead(self, slot: int, share: int) -> int:
        own, other = self.settled[slot][share].totals
        return own - other

    def changed(self, placing: Placing) -> list[int]:
        """The slots whose winner the placing changes."""
        return [
            slot
            for slot, winner in enumerate(self.winners(placing))
            if winner != self.settled[slot][0].winner
        ]

    def needed(self, placing: Placing) -> list[Card]:
        """The cards without which their slot would end otherwise."""
        winners, shares = self.winners(placing), SHARES[placing]
        return [
            self.hand[card]
            for card, slot in enumerate(placing)
            if self.settled[slot][shares[slot] ^ 1 << card].winner != winners[slot]
        ]

    def is_plain(self, placing: Placing) -> bool:
        """Whether single cards tip three slots and the fourth is spare, leaving nothing to combine."""
        needed = self.needed(placing)
        slots = {slot for card, slot in zip(self.hand, placing, strict=True) if card in needed}
        return len(slots) == len(needed) < DRAW_SIZE

    def surprises(self, placing: Placing) -> int:
        """How many cards go elsewhere than to the open slot where they alone would gain the most."""
        open_slots = [slot for slot in range(SLOTS) if self.lead(slot, 0) <= 0]

        def gain(card: int, slot: int) -> int:
            return self.lead(slot, 1 << card) - self.lead(slot, 0)

        return sum(
            gain(card, slot) < max(gain(card, other) for other in open_slots)
            for card, slot in enumerate(placing)
            if self.hand[card] in self.needed(placing)
        )

    def ways_to_win_slots(self) -> int:
        """The sets of cards that win a slot with none to spare. Each is a plan to be weighed."""
        return sum(
            self.lead(slot, share) > 0
            and all(self.lead(slot, share ^ bit) <= 0 for bit in (1, 2, 4, 8) if share & bit)
            for slot in range(SLOTS)
            for share in range(1, 16)
        )

    def themes(self, placing: Placing) -> set[str]:
        needed, winners = self.needed(placing), self.winners(placing)
        doubled = (
            card in needed and coin_value(card) and card[0] in self.stacks[slot][-1]
            for card, slot in zip(self.hand, placing, strict=True)
        )
        shows = {
            "tie": any(winners[slot] is None for slot in self.changed(placing)),
            "police": any(card[1] == POLICE for card in needed),
            "thief": any(card[1] == THIEF for card in needed),
            "doubling": any(doubled),
        }
        return {theme for theme, shown in shows.items() if shown}

    def line(self, theme: str, goal: str, answer: Placing) -> str:
        machines = ("+".join(stack) for stack in self.stacks)
        heaps = (_digits(heap) for row in self.rows for heap in row)
        slots = "".join(str(slot + 1) for slot in answer)
        return f"{theme} " + "/".join([goal, *machines, *heaps, _digits(self.hand), slots])


def finds(random: Random, wanted: Callable[[str], object]) -> Iterator[Find]:
    while True:
        for turn in _last_turns(random.getrandbits(32)):
            if turn.is_clear and (find := next((each for each in _puzzles(turn) if wanted(each.kind)), None)):
                yield find


def _last_turns(seed: int) -> Iterator[LastTurn]:
    """Those of one game between two club bots."""
    match, bot = trimato.new("tomatomat", seed=seed), trimato.bot("club", seed)
    while (seat := match.to_move) is not None:
        state = match.moments[-1].state
        assert isinstance(state, State)
        if not any(state.decks[:2]):
            yield LastTurn(state)
        for move in bot.plan(match.view(seat)):
            match.play(move)


def _puzzles(turn: LastTurn) -> Iterator[Find]:
    """A tie wins no stars, so it is worth something only where the goal is the game."""
    winning = [placing for placing in PLACINGS if turn.wins_game(placing)]
    yield from _judge(turn, "{}:{}".format(*turn.scores), winning, ["tie"])
    won = {placing: turn.won(placing, 0) for placing in PLACINGS}
    most = max(won.values())
    best = [placing for placing in PLACINGS if won[placing] == most]
    yield from _judge(turn, str(most), best, ["police", "thief", "doubling"])


def _judge(turn: LastTurn, goal: str, answers: Sequence[Placing], themes: Sequence[str]) -> Iterator[Find]:
    """Every answer turns two slots or more, needs three cards, and has one where it does not seem best."""
    if not 1 <= len(answers) <= MOST_ANSWERS or min(len(turn.changed(each)) for each in answers) < 2:
        return
    surprises = min(map(turn.surprises, answers))
    needed = min(len(turn.needed(each)) for each in answers)
    if not surprises or needed < 3 or _has_idle_card(answers) or any(map(turn.is_plain, answers)):
        return
    shown = set.intersection(*map(turn.themes, answers))
    tricks = sum(not coin_value(card) for row in turn.rows for heap in row for card in heap)
    choices = log2(turn.ways_to_win_slots() + 1) - log2(len(answers)) / 2
    effort = choices + surprises + needed + len(shown) / 2 + tricks / 4
    for theme in themes:
        # Doubling is in most answers, so it is the theme only where nothing else is.
        if theme in shown and (theme != "doubling" or not shown & {"thief", "police"}):
            yield Find(theme, turn.line(theme, goal, answers[0]), effort)


def _has_idle_card(answers: Sequence[Placing]) -> bool:
    """Whether some answer leaves a card that may go just anywhere."""
    return any(
        all(replaced(answer, card, slot) in answers for slot in range(SLOTS))
        for answer in answers
        for card in range(DRAW_SIZE)
    )


def _digits(cards: Iterable[Card]) -> str:
    return "".join(f"{CARDS.index(card):x}" for card in cards)
