"""Cards and machines as drawn, around their middle. Every colour has a symbol too."""

from functools import cache

from trimato.tomatomat.cards import POLICE, THIEF, Card, Machine, colours_of, stars
from trimato_ui.scenes.drawing import circle, polygon, rounded, star
from trimato_ui.scenes.shapes import CHALK, GOLD, INK, IVORY, SHADOW, TOMATO, Art, Box, Path, Shape, Text

COLOURS = {"R": "#d03a22", "B": "#2569c4", "G": "#21803f", "Y": "#f2b722"}
# Darker, for lines and for a symbol on white.
SHADES = {"R": "#9c2512", "B": "#174a90", "G": "#145a2a", "Y": "#a87400"}
SKIN = "#f3d2b0"

CARD = Box.centred((0, 0), 64, 88)
MACHINE = Box.centred((0, 0), 80, 122)
CARD_ASPECT = CARD.height / CARD.width


def _ink_on(colour: str) -> str:
    return INK if colour == "Y" else IVORY


def symbol(colour: str, x: float, y: float, size: float) -> str:
    if colour == "R":
        return circle(x, y, size)
    if colour == "B":
        far = size * 1.25
        return polygon((x, y - far), (x + far, y), (x, y + far), (x - far, y))
    if colour == "G":
        return polygon(
            (x, y - size * 1.15), (x + size * 1.2, y + size * 0.9), (x - size * 1.2, y + size * 0.9)
        )
    return rounded(Box.centred((x, y), size * 1.8, size * 1.8), size / 5)


def _sheet(box: Box, radius: float, fill: str, edge: str, width: float) -> list[Shape]:
    return [
        Path(rounded(box._replace(y=box.y + 2), radius), SHADOW),
        Path(rounded(box, radius), fill, edge, width),
    ]


def _coin(colour: str, value: str) -> list[Shape]:
    radius = 23 if value == "2" else 19.5
    return [
        Path(circle(2, 13, radius), SHADES[colour]),
        Path(circle(2, 10.5, radius), COLOURS[colour]),
        Path(circle(2, 10.5, radius - 3.8), "", _ink_on(colour) + "70", 1.2),
        Text(value, 2, 10.5, radius * 1.3, _ink_on(colour), 900),
    ]


def _thief(colour: str) -> list[Shape]:
    return [
        Path("M-19 42Q-19 25 2 25Q23 25 23 42Z", INK),
        Path("M-13 31H17M-17 37H21", "", IVORY, 2.4),
        Path(circle(2, 9, 19), SKIN),
        Path("M-17 1A19 21 0 0 1 21 1Z" + circle(2, -21, 4.5), COLOURS[colour]),
        Path(rounded(Box(-18.5, -4, 41, 6.5), 3), SHADES[colour]),
        Path("M-18 5H22Q22 17 10 17Q5 17 2 14Q-1 17-6 17Q-18 17-18 5Z", INK),
        Path(circle(-6.5, 10.5, 3.4) + circle(10.5, 10.5, 3.4), IVORY),
        Path(circle(-5.3, 10.7, 1.7) + circle(11.7, 10.7, 1.7), INK),
        Path("M-2 22Q4 24.5 9 20.5", "", INK, 1.5),
    ]


def _police(colour: str) -> list[Shape]:
    shield = "M2-17Q12-10 23-11Q26 22 2 36Q-22 22-19-11Q-8-10 2-17Z"
    return [Path(shield, COLOURS[colour], SHADES[colour], 2.4), Path(star(2, 7, 13.5), _ink_on(colour))]


def _index(colour: str, kind: str) -> list[Shape]:
    """The small marks in a card's corner, so that a card can be told when another covers the rest."""
    marks: list[Shape] = [Path(symbol(colour, -21.5, -33, 5.4), COLOURS[colour], SHADES[colour], 0.8)]
    if kind == THIEF:
        mask = Path(rounded(Box(-28.5, -23, 14, 7), 3.5), INK)
        return [*marks, mask, Path(circle(-24.7, -19.5, 1.5) + circle(-18.3, -19.5, 1.5), IVORY)]
    if kind == POLICE:
        return [*marks, Path(star(-22.5, -19, 6.4), INK)]
    return [*marks, Text(kind, -22, -18.5, 15, INK, 900)]


@cache
def card(name: Card) -> Art:
    colour, kind = name[0], name[1]
    figure = (
        {THIEF: _thief, POLICE: _police}[kind](colour) if kind in (THIEF, POLICE) else _coin(colour, kind)
    )
    shapes = *_sheet(CARD, 7, IVORY, COLOURS[colour], 2.4), *figure, *_index(colour, kind)
    return Art(shapes, CARD.grown(4))


def _weave() -> str:
    return "".join(f"M-19 {y}q4.75-7 9.5 0t9.5 0t9.5 0t9.5 0" for y in range(-27, 28, 9))


# In no card's colour, and with no card's symbol.
BACK = Art((*_sheet(CARD, 7, "#6b5564", IVORY, 3.2), Path(_weave(), "", "#b9a5b2", 2)), CARD.grown(4))
BARS = Art(
    (Path("M-21-44V44M-7-44V44M7-44V44M21-44V44" + rounded(CARD, 7), "", "#39424a", 4.5),), CARD.grown(4)
)
# Over a card that no longer counts.
VEIL = Art((Path(rounded(CARD.grown(1.5), 8), "#2b554ea8"),), CARD.grown(4))
STRUCK = Art((*VEIL.shapes, Path("M-24 34L24-34", "", CHALK, 4)), CARD.grown(4))
PICKED = Art((Path(rounded(CARD.grown(3.5), 10), "", GOLD, 5),), CARD.grown(7))
EMPTY = Art((Path(rounded(CARD, 7), "", "#ffffff30", 3, 7),), CARD.grown(4))
# A machine under the top one.
BENEATH = Art(tuple(_sheet(MACHINE, 10, "#cfc2a6", "", 0)), MACHINE.grown(4))


def _tomato(colour: str, x: float, y: float) -> list[Shape]:
    body = f"M{x} {y - 10}c16-5 18 21 0 21c-18 0-16-26 0-21Z"
    leaves = f"M{x} {y - 6.5}l-7-3l5-1.5l2-4l2 4l5 1.5Z"
    return [
        Path(body, COLOURS[colour]),
        Path(leaves, "#17452a"),
        Path(symbol(colour, x, y + 1.5, 4), _ink_on(colour)),
    ]


@cache
def machine(name: Machine) -> Art:
    colours, count = colours_of(name), stars(name)
    shapes = _sheet(MACHINE, 10, "#f4ead3", "", 0)
    shapes.append(Path("M-40-34V-51A10 10 0 0 1-30-61H30A10 10 0 0 1 40-51V-34Z", "#3a2f29"))
    shapes += [Path(star((index - (count - 1) / 2) * 22, -46.5, 10.5), GOLD) for index in range(count)]
    shapes.append(Path(rounded(Box(-33, -28, 66, 62), 6), "#dcefee", INK, 1.6))
    shapes.append(Path("M-32 2H32", "", "#26211c40", 1.2))
    for index, (x, y) in enumerate([(-15, -11), (15, -11), (15, 20), (-15, 20)]):
        shapes += _tomato(colours[index % len(colours)], x, y)
    shapes += [
        Path(rounded(Box(-32, 41, 40, 13), 4), INK),
        Path(circle(24, 47.5, 7.5), TOMATO),
        Path("M24 43.5V51.5", "", IVORY, 2.2),
    ]
    return Art(tuple(shapes), MACHINE.grown(4))


@cache
def tomato(colour: str) -> Art:
    return Art((Path(circle(0, 0, 17), IVORY), *_tomato(colour, 0, 0)), Box(-18, -18, 36, 36))


@cache
def pip(colour: str, rim: str = IVORY) -> Art:
    """One point, in a row that is counted up."""
    shapes = (
        Path(circle(0, 0, 9), COLOURS[colour], rim, 2.4),
        Path(symbol(colour, 0, 0, 3.4), _ink_on(colour)),
    )
    return Art(shapes, Box(-11, -11, 22, 22))


@cache
def sack(colour: str, coins: int) -> Art:
    body = "M-9-24Q-32-2-28 20Q-26 34 0 34Q26 34 28 20Q32-2 9-24L16-36H-16Z"
    shapes = (
        Path(body, "#c9a36a", "#7a5a2b", 2.4),
        Path("M-11-24H11", "", "#7a5a2b", 5),
        Path(circle(0, 10, 18), COLOURS[colour], IVORY, 2),
        Text(str(coins), 0, 10, 23, _ink_on(colour), 900),
    )
    return Art(shapes, Box(-34, -40, 68, 78))


LOST_PIP = Art((Path("M-5-5L5 5M5-5L-5 5", "", "#ff9a85", 3.4),), Box(-11, -11, 22, 22))
ARROW = Art((Path("M-9 0H9M2-7L9 0L2 7", "", CHALK, 3),), Box(-12, -12, 24, 24))
