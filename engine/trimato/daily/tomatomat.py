"""A line of the Tomatomat bank: theme, goal, machines, the reader's cards, the other's, hand, and answer.

    thief 6/R3/Y2+B1/G1/BY2/04/15a/8/cd/127/45/9bc/0def/48ce/1334

The goal is the stars to win, or as in `6:8` the scores from which to win the game. The machines and each
seat's cards take a field for each slot. A card is a hexadecimal digit, its place in `CARDS`, and the answer
has a slot for each card of the hand.
"""

from trimato.daily.entry import Entry, Theme
from trimato.errors import N_
from trimato.lesson import Goal
from trimato.tomatomat.cards import CARDS, SLOTS, Card
from trimato.tomatomat.rules import Rules

BANK = "tomatomat.txt"
THEMES = {
    "doubling": Theme(
        N_("Doubling"), N_("A coin counts double at a machine of its colour. Spend no more than you must.")
    ),
    "thief": Theme(
        N_("Thief"), N_("A thief takes every coin of its colour. Where does that hurt the other side most?")
    ),
    "police": Theme(
        N_("Police"), N_("Police save the coins of their colour from a thief. Which are worth saving?")
    ),
    "tie": Theme(N_("Tie"), N_("A tie gives nobody the machine. That can be as good as winning it.")),
}
WIN_STARS = N_("Lay your last cards to win %(goal)s stars or more.")
WIN_GAME = N_("Lay your last cards to end the game with more stars than %(name)s.")


def read(line: str) -> Entry:
    goal, *table, hand, answer = line.partition(" ")[2].split("/")
    machines, own, other = table[:SLOTS], table[SLOTS:-SLOTS], table[-SLOTS:]
    stacks = [stack.split("+") for stack in machines]
    to_win = ":" in goal
    return Entry(
        preset="classic",
        deal={
            # As the last round, so that no new deal follows.
            "round": Rules().rounds,
            "to_move": 0,
            "scores": [int(score) for score in goal.split(":")] if to_win else [0, 0],
            "machines": [stack[-1] for stack in stacks],
            "stacks": [stack[:-1] for stack in stacks],
            "laid": [[_cards(cards) for cards in row] for row in (own, other)],
            "decks": [_cards(hand), [], [], []],
        },
        moves=[f"{card}@{slot}" for card, slot in zip(_cards(hand), answer, strict=True)],
        goal=Goal("win") if to_win else Goal("points", int(goal)),
        task=WIN_GAME if to_win else WIN_STARS,
    )


def _cards(digits: str) -> list[Card]:
    return [CARDS[int(digit, 16)] for digit in digits]
