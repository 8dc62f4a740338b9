"""Seeds for the fuzzers, and changes that keep enough of their structure to get past the first checks."""

import base64
import json
import zlib
from copy import deepcopy
from functools import cache
from random import Random

import trimato
from fuzz import phones
from support.lessons import hexagon, thief
from support.matches import OPTIONS, play_randomly
from support.records import tomatomat_record, triominos_record
from trimato import lesson, link
from trimato.game import GAMES, game_named
from trimato.tomatomat.cards import CARDS, MACHINES
from trimato.triominos.lessons import BONUSES
from trimato.triominos.tiles import TILES

KEYS = [
    *("lesson", "bot", "Name", "preset", "", "0", "1", "2"),
    *lesson.Lesson._fields,
    *lesson.Goal._fields,
    *(key for game in GAMES for key in (*OPTIONS[game], *game_named(game).deal_keys)),
]
ODD_VALUES = [
    *(None, True, False, 0, 1, 2, 3, 4, -1, 12, 1_000, 10_001, 2**63, 10**400, 0.5, 1e308, float("nan")),
    *("", " ", "one", "standard", "tomatomat", "%(x)s", "\ud800", "\x1b[2J", "<b>", "é" * 41, "٤٤٤"),
    *("draw", "pass", "444@1000,-1000", "444@999999,0", "444@" + "9" * 5_000 + ",0", "R1@0"),
    *(*lesson.MODES, *BONUSES, "open", "moves", "points", "slot", "win", "1,0", "-9999,9999", "4"),
    *([], {}, [[]], [[], [], [], []], [0, 0, 0], {"name": "Cy"}, {"1": 12}),
    json.loads("[" * 36 + "]" * 36),
    json.loads("[" * 60 + "]" * 60),
]


@cache
def sample_records():
    """Both games: before the opening, in mid-round, past a round's end, and set up as lessons."""
    played = [
        play_randomly(trimato.new(game, players, seed=moves, **rules), Random(moves), moves).dumps()
        for game, players, moves, rules in [
            ("triominos", 2, 0, {}),
            ("triominos", 3, 12, {"preset": "boxed"}),
            ("triominos", 6, 30, {"preset": "junior", "target": 30}),
            ("tomatomat", 4, 5, {"cards_per_turn": 1, "peek": True, "police": "one"}),
            ("tomatomat", 2, 26, {"rounds": 3, "cards": {"1": 6, "T": 6}, "machines": ["R1", "BY2"] * 6}),
        ]
    ]
    laid = [[["R2"], [], ["BT"], []], [[], ["G1"], [], []]]
    late = {"laid": laid, "stacks": [["Y3"], [], [], []], "round": 3, "scores": [4, 2], "to_move": 0}
    set_up = [
        triominos_record("344 001|012", "002 034", "444@0,0 555@6,0", "434@1,0", preset="standard"),
        triominos_record("222 225|125|000", "025") | {"lesson": {"start": 0}},
        tomatomat_record("R1 RT|B2", "R1@1", late),
    ]
    words = {"title": "T", "text": "Go", "alt": "A", "hint": "H", "success": "S", "comments": {1: "C"}}
    lessons = [
        hexagon(eyes="open", highlights={0: ("1,0", "123"), 1: ("011",)}, **words),
        thief(eyes=1, highlights={0: ("1", "R2"), 2: ("RT",)}, **words),
        lesson.attach(trimato.load(played[-1]), lesson.Lesson(start=24, goal=lesson.Goal("points", 2))),
    ]
    return [*played, *(match.dumps() for match in lessons), *map(json.dumps, set_up)]


def bomb(megabytes):
    """A link to so many megabytes of spaces, made without ever holding them."""
    packer = zlib.compressobj(9)
    first, again = (packer.compress(b" " * 2**20) + packer.flush(zlib.Z_FULL_FLUSH) for _ in range(2))
    return "1." + base64.urlsafe_b64encode(first + again * (megabytes - 1)).decode().rstrip("=")


@cache
def seeds(reader):
    if reader in phones.READERS:
        return phones.seeds(reader)
    records = sample_records()
    if reader == "record":
        nested = [b"[" * 5_000, b'{"a":' * 1_000]
        return [*(text.encode() for text in records), records[-1].encode("utf-16"), *nested]
    if reader == "link":
        links = [*map(link.pack, records), "https://example.org/#r=" + link.pack(records[0])]
        return [text.encode() for text in (*links, link.pack("[" * 900_000), bomb(4))]
    return [bytes([index]) + _moves_from(text).encode() for index, text in enumerate(records)]


def mutated(reader, data, random):
    """The input with one part changed, or None when it has no structure left to keep."""
    try:
        if reader == "notation":
            lines = data[1:].split(b"\n")
            lines[random.randrange(len(lines))] = _some_move(random).encode()
            return data[:1] + b"\n".join(lines)
        if reader == "code":
            return link.pack(_mutated_json(link.unpack(data.decode()), random)).encode()
        if reader in phones.READERS:
            return data[:1] + _mutated_json(data[1:], random).encode()
        if reader == "link":
            return link.pack(_mutated_record(link.unpack(data.decode()), random)).encode()
        return _mutated_record(data, random).encode()
    except (ValueError, RecursionError):
        return None


def _moves_from(text):
    match = trimato.load(text)
    start = len(match.moves)
    return "\n".join(play_randomly(match, Random(start), 6).moves[start:])


def _some_move(random):
    placement = "{}@{},{}".format(
        "".join(random.sample(random.choice(TILES), 3)), random.randint(-3, 3), random.randint(-2, 2)
    )
    return random.choice(
        [placement, placement, f"{random.choice(CARDS)}@{random.randint(0, 5)}", "draw", "pass"]
    )


def _mutated_record(data, random):
    if random.random() < 0.1:
        return play_randomly(trimato.load(data), random, random.randrange(12)).dumps()
    return _mutated_json(data, random)


def _mutated_json(data, random):
    document = [json.loads(data)]
    parent, key = _some_place(document, random)
    value = parent[key]
    change = random.choice(["replace", "replace", "remove", "add"])
    if change == "remove" and parent is not document:
        del parent[key]
    elif change == "add" and isinstance(value, dict):
        value[random.choice(KEYS)] = _some_value(random)
    elif change == "add" and isinstance(value, list):
        value.append(random.choice([*value, _some_value(random)]))
    else:
        parent[key] = _some_value(random)
    return json.dumps(document[0])


def _some_place(document, random):
    """Walk down at random, so that a rule is as likely to change as the long list of moves."""
    parent, key = document, 0
    while isinstance(parent[key], list | dict) and parent[key] and random.random() < 0.85:
        parent = parent[key]
        key = random.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
    return parent, key


def _some_value(random):
    kinds = [ODD_VALUES, ODD_VALUES, TILES, CARDS, MACHINES, [_some_move(random)]]
    return deepcopy(random.choice(random.choice(kinds)))
