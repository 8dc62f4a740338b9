"""Every kind of bad record raises RecordError, which names the cause and the place."""

import json
from copy import deepcopy
from random import Random

import pytest

import trimato
from support.matches import play_randomly
from support.records import tomatomat_record, triominos_record

MISSING = object()
TRIOMINOS = triominos_record("344 001|244", "002", "444@0,0")
TOMATOMAT = json.loads(play_randomly(trimato.new("tomatomat", seed=1), Random(1)).dumps()) | {"moves": []}
SET_UP = tomatomat_record("R1|B2")
WHOLE_DEAL = json.loads(trimato.new("triominos", seed=1).dumps())["deals"][0]
FIRST_ROUND = TOMATOMAT["deals"][0]


def complaint(source):
    with pytest.raises(trimato.RecordError) as raised:
        trimato.load(source)
    return str(raised.value)


def changed(document, path, value):
    document = parent = deepcopy(document)
    *steps, last = (int(step) if step.isdigit() else step for step in path.split("/"))
    for step in steps:
        parent = parent[step]
    if value is MISSING:
        del parent[last]
    else:
        parent[last] = value
    return json.dumps(document)


def faults(*rows):
    """Rows of a path in the record, the value put there, and what the message must say."""
    return pytest.mark.parametrize(("path", "value", "said"), rows, ids=[row[2] for row in rows])


UNREADABLE = [
    (None, "text or bytes, not NoneType"),
    (TRIOMINOS, "text or bytes, not dict"),
    (b"", "empty"),
    ("\ufeff \r\n", "empty"),
    ("[]", "not a Trimato record"),
    ('{"a": 1,\r\n "b" 2}', "not valid JSON at line 2, column 6"),
    ("{“format”: 1}", 'line 1, column 2, near "“format”'),
    ("{}\n{}", "not valid JSON at line 2, column 1"),
    ('{"a": 1,\n "b": [', "stops too soon, at line 2"),
    ('{"a": 1,\n "b', "stops too soon, at line 2"),
    ('{\n"name": "Zoë"}'.encode("cp1252"), "Line 2 is not readable as UTF-8"),
    ("{}".encode("utf-16")[:-1], "not readable as UTF-16"),
    (b"\x89PNG\r\n", "Line 1 is not readable"),
    ('{"game": 1, "game": 2}', '"game" is given twice'),
    ('{"game": 1, "Game": 2}', '"game" is given twice'),
    ("\n" + "[" * 500_000, "Line 2 is nested more than 40 levels"),
    ('["\\\\",' + '{"a":' * 100_000, "Line 1 is nested more than 40 levels"),
    ("[" + "9" * 900_000 + "]", "is out of range"),
    ("[1e999]", '"1e999" is out of range'),
    ("[NaN]", '"NaN" is out of range'),
    (" " * 1_000_001, "limit of 1 MB"),
    (b" " * 1_000_001, "limit of 1 MB"),
    ("é" * 500_001, "limit of 1 MB"),
]


@pytest.mark.parametrize(("source", "said"), UNREADABLE, ids=[said for _, said in UNREADABLE])
def test_unreadable_text(source, said):
    assert said in complaint(source)


def test_a_record_that_would_outgrow_the_limit_when_saved():
    swelling = json.dumps(TRIOMINOS)[:-1] + ', "notes": [' + "1e15," * 60_000 + "0]}"
    assert len(swelling) < 400_000
    assert "limit of 1 MB" in complaint(swelling)


@faults(
    ("format", MISSING, '"format" is missing'),
    ("format", "pgn", 'format must be "trimato", not "pgn"'),
    ("version", 3, "version 3 and needs a newer Trimato"),
    ("version", "1", 'version must be one of 1, 2, not "1"'),
    ("version", True, "version must be one of 1, 2, not true"),
    ("game", "os.path", 'game must be one of "triominos", "tomatomat", not "os.path"'),
    ("rules", "classic", "rules must be an object"),
    ("rules/preset", "house", 'preset must be one of "classic", "standard", "boxed", "junior", not "house"'),
    ("rules/peek", True, 'no option "peek"'),
    ("players", MISSING, '"players" is missing'),
    ("players", 2, "players must be a list, not 2"),
    ("players", [{}] * 7, "for 2 to 6 players, not 7"),
    ("players/1", "Bo", "players[1] must be an object"),
    ("players/1/name", None, "players[1].name must be text"),
    ("players/1/name", "x" * 41, "limit of 40 characters"),
    ("players/1/bot", 1, "players[1].bot must be text"),
    ("deals", {}, "deals must be a list"),
    ("deals/0", [], "deals[0] must be an object"),
    ("moves", "draw", "moves must be a list"),
    ("moves", ["?"] * 20_001, "limit of 20,000 moves"),
    ("moves", ["434@1,0", 7], "At move 2, 7: 7 is not a move"),
    ("moves", ["434@1,0", "pass"], 'At move 2, "pass": A tile in hand fits'),
    ("moves", ["434@1,0", "244@-1,0", "pass"], 'At move 3, "pass": The game is over'),
    ("moves", ["434@1," + "9" * 5_000], 'At move 1, "434@1,999'),
    ("moves", ["\x1b[2J\x9b\u202e"], r'"\u001b[2J\x9b\u202e" is not a move'),
)
def test_any_game(path, value, said):
    assert said in complaint(changed(TRIOMINOS, path, value))


@faults(
    ("rules/bridge", 1_001, "bridge must be a whole number from 0 to 1000, not 1001"),
    ("rules/bridge", True, "bridge must be a whole number from 0 to 1000, not true"),
    ("rules/bridge", 10**300, "bridge must be a whole number from 0 to 1000, not …"),
    ("rules/target", 0, "target must be a whole number from 1 to 10000, not 0"),
    ("rules/zero_opens", 1, "zero_opens must be true or false, not 1"),
    ("rules/hexagons", [1, 2], "hexagons must have 3 entries, not 2"),
    ("rules/draw_costs", [1, 2, 0.5], "draw_costs must be a whole number"),
    ("rules/blocked", "sum", "blocked must be one of"),
    ("deals/0/hands", [["344"]], "In deal 1: hands must have 2 entries, not 1"),
    ("deals/0/hands/1", [], "In deal 1: Every player needs at least one tile"),
    ("deals/0/hands/1", ["421"], 'In deal 1: "421" in hands[1] is not a tile'),
    ("deals/0/hands/1", [244], "In deal 1: hands[1] must be text"),
    ("deals/0/pile", MISSING, 'In deal 1: The key "pile" is missing'),
    ("deals/0/pile", ["344"], "In deal 1: The tile 344 is used more than once"),
    ("deals/0/pile", ["444"], "In deal 1: The tile 444 is used more than once"),
    ("deals/0/to_move", 2, "In deal 1: to_move must be a whole number from 0 to 1"),
    ("deals/0/board", ["draw"], '"draw" on the board is not a placement'),
    ("deals/0/board", ["142@0,0"], "142@0,0 is the mirror image"),
    ("deals/0/board", ["444@0,0", "555@0,0"], "555@0,0 lies on another tile"),
    ("deals/0/board", ["444@0,0", "555@2,0"], "555@2,0 does not match"),
    ("deals/0/board", ["444@0,-1001"], "444@0,-1001 lies more than 1000 cells"),
    ("deals/0/board", ["444@0,0"] * 57, "more tiles than the game"),
    ("deals", [WHOLE_DEAL, WHOLE_DEAL | {"pile": []}], "In deal 2: After the first round"),
    ("deals", [WHOLE_DEAL] * 51, "In deal 51: A game has at most 50 rounds"),
)
def test_triominos(path, value, said):
    assert said in complaint(changed(TRIOMINOS, path, value))


@faults(
    ("rules/rounds", 5, "rounds must be one of 3, 4, not 5"),
    ("rules/cards_per_turn", True, "cards_per_turn must be one of 1, 4, not true"),
    ("rules/cards", {"1": 11}, "must add up to 12, not 11"),
    ("rules/cards", {"3": 12}, 'cards must be one of "1", "2", "T", "P", not "3"'),
    ("rules/cards", {"1": 13, "2": -1}, "cards.1 must be a whole number"),
    ("rules/cards", {"1": 12}, "is used more often than the game has it"),
    ("rules/machines", ["R1"] * 15, "4 rounds need at least 16 machines, not 15"),
    ("deals/0/machines", ["R1"], "In deal 1: machines must have 4 entries"),
    ("deals/0/machines/0", "YB1", '"YB1" in machines is not a machine'),
    ("deals/1/machines/0", FIRST_ROUND["machines"][0], "In deal 2: The machine"),
    ("deals/0/decks/3", MISSING, "In deal 1: decks must have 4 entries, not 3"),
    ("deals/0/decks/2/0", MISSING, "In deal 1: The deck at place 2 has 11 cards"),
    ("deals/0/decks/2/0", "R3", '"R3" in decks[2] is not a card'),
    ("deals/1/decks", FIRST_ROUND["decks"], "In deal 2: The deck at place 0 has lost"),
    ("deals/1/to_move", 0, "In deal 2: Only the first deal may be a set-up position"),
)
def test_tomatomat(path, value, said):
    assert said in complaint(changed(TOMATOMAT, path, value))


@faults(
    ("deals/0/decks/0", [], "The player to move has no card left"),
    ("deals/0/decks/0", ["RT"] * 3, "The card RT is used more often"),
    ("deals/0/laid", [[["R1", "G1", "Y1"]] * 4, [[]] * 4], "The deck at place 0 has 13 cards"),
    ("deals/0/laid", [[[]] * 4], "laid must have 2 entries"),
    ("deals/0/laid", [[[]] * 4, [[]]], "laid[1] must have 4 entries"),
    ("deals/0/stacks", [["R1"], [], [], []], "The machine R1 is used more often"),
    ("deals/0/round", 5, "round must be a whole number from 1 to 4"),
    ("deals/0/scores", [0, -1], "scores must be a whole number"),
)
def test_tomatomat_set_up(path, value, said):
    assert said in complaint(changed(SET_UP, path, value))


def test_stacks_must_leave_machines_for_the_rounds_to_come():
    document = tomatomat_record("R1|B2", machines=["R1", "B2", "G3", "RY1"] * 4)
    assert "Too few machines" in complaint(changed(document, "deals/0/stacks", [["R1"], [], [], []]))
