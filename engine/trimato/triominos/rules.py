"""The options of Tri-Ominos and its presets. Saved games name a preset, so none may ever change."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from trimato import checks
from trimato.options import RuleBook

HAND_SIZES = {2: 9, 3: 7, 4: 7, 5: 6, 6: 6}
MAX_DRAW_LIMIT = 10
# So that a match under harsh house rules ends although nobody reaches its target.
MAX_ROUNDS = 50
MAX_POINTS = 1_000
MAX_TARGET = 10_000


class Rules(NamedTuple):
    preset: str = "classic"
    zero_opens: bool = True
    triple_bonus: int = 10
    zero_bonus: int = 40
    tile_points: str = "sum"
    hexagons: tuple[int, ...] = (50, 50, 50)
    two_sides: int = 50
    bridge: int = 0
    draw_costs: tuple[int, ...] = (5, 5, 15)
    draw_by_choice: bool = False
    pass_after_draws: int = 0
    pass_on_empty: int = 0
    going_out: int = 25
    collect_hands: bool = True
    blocked: str = "differences"
    target: int | None = None
    # None: for as long as the pile lasts.
    max_draws: int | None = 3
    rounds: int | None = None
    opening: str = "highest"

    @property
    def last_round(self) -> int:
        """The round that ends the game, unless the target is reached sooner."""
        return self.rounds or (MAX_ROUNDS if self.target else 1)

    def ends_game(self, round_ended: int, scores: Sequence[int]) -> bool:
        return round_ended >= self.last_round or (self.target is not None and max(scores) >= self.target)

    def drawn_enough(self, draws: int) -> bool:
        """Here and below, `draws` counts those made so far in the turn."""
        return self.max_draws is not None and draws >= self.max_draws

    def draw_cost(self, draws: int) -> int:
        return self.draw_costs[min(draws, len(self.draw_costs) - 1)]

    def pass_cost(self, draws: int) -> int:
        return self.pass_after_draws if self.drawn_enough(draws) else self.pass_on_empty


CLASSIC = Rules()
STANDARD = Rules(
    preset="standard",
    zero_opens=False,
    hexagons=(50, 100, 150),
    two_sides=40,
    bridge=40,
    draw_costs=(5, 5, 5),
    pass_after_draws=10,
    pass_on_empty=10,
    target=400,
)
BOXED = STANDARD._replace(
    preset="boxed", hexagons=(50, 60, 70), draw_by_choice=True, pass_on_empty=0, blocked="totals"
)
JUNIOR = Rules(
    preset="junior",
    zero_opens=False,
    triple_bonus=0,
    zero_bonus=0,
    tile_points="one",
    hexagons=(1, 2, 3),
    two_sides=0,
    bridge=1,
    draw_costs=(0, 0, 0),
    going_out=5,
    collect_hands=False,
    blocked="none",
)


def _points(value: object, where: str) -> int:
    return checks.whole(value, where, 0, MAX_POINTS)


def _three_points(value: object, where: str) -> tuple[int, ...]:
    return tuple(_points(item, where) for item in checks.items(value, where, 3))


def _limit(value: object, where: str, most: int) -> int | None:
    return None if value is None else checks.whole(value, where, 1, most)


RULE_BOOK = RuleBook(
    presets={rules.preset: rules for rules in (CLASSIC, STANDARD, BOXED, JUNIOR)},
    options={
        "zero_opens": checks.flag,
        "triple_bonus": _points,
        "zero_bonus": _points,
        "tile_points": partial(checks.one_of, choices=("sum", "one")),
        "hexagons": _three_points,
        "two_sides": _points,
        "bridge": _points,
        "draw_costs": _three_points,
        "draw_by_choice": checks.flag,
        "pass_after_draws": _points,
        "pass_on_empty": _points,
        "going_out": _points,
        "collect_hands": checks.flag,
        "blocked": partial(checks.one_of, choices=("differences", "totals", "none", "own")),
        "target": partial(_limit, most=MAX_TARGET),
        "max_draws": partial(_limit, most=MAX_DRAW_LIMIT),
        "rounds": partial(_limit, most=MAX_ROUNDS),
        "opening": partial(checks.one_of, choices=("highest", "free")),
    },
)
