"""Small puzzles to start a test from."""

from support import records
from trimato.lesson import Goal, Lesson, attach
from trimato.link import pack

# Five tiles around a point. 123@1,0 closes the ring.
OPEN_RING = "130@0,0 035@0,1 345@1,1 334@2,1 233@2,0"
CLOSE_THE_RING = Goal("bonus", "hexagon")
WIN_SLOT_I = Goal("slot", 1)


def hexagon(goal=CLOSE_THE_RING, moves="123@1,0", rules=None, **words):
    match = records.triominos("022 123 455|011 244 155", "001 002", OPEN_RING, moves, **rules or {})
    return attach(match, Lesson(mode="try", goal=goal, **words))


def last_tile():
    """It wins the game if it closes the ring, and loses it at its other place."""
    board = f"{OPEN_RING} 110@-1,0 211@-1,-1"
    record = records.triominos_record("123|000 455", "", board, "545@1,2", going_out=0)
    record["deals"][0]["to_move"] = 1
    return records.load(record)


def plain_move():
    """One that `hexagon` allows, for 14 points."""
    return next(move for move in hexagon(moves="").legal_moves() if move[:3].count("5") == 2)


def answered():
    """The reader lays 3-4-4, and the other seat lays 2-3-4 against it."""
    return records.triominos("344 244 001|234 144 345", "", "444@0,0", "434@1,0 234@1,-1")


def thief(goal=WIN_SLOT_I, moves="RT@1 G1@3", **words):
    """The last turn of a round. Only the thief at slot I beats the other seat's red coins there."""
    laid = [[["B1"], [], [], []], [["R2", "R1"], [], ["G2"], []]]
    match = records.tomatomat("RT G1|", moves, {"laid": laid, "to_move": 0})
    return attach(match, Lesson(mode="try", goal=goal, **words))


def route_to(match):
    return f"r={pack(match.dumps())}"
