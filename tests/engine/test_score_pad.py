"""The score pad counts as a match does, forgives slips, and refuses what it cannot read."""

import copy
import json
import pickle
import subprocess
import sys
from itertools import combinations

import pytest
from hypothesis import given

import trimato
from support.matches import new_matches, play_randomly, randoms, seeded
from support.pads import FIXTURES, entries_of, pad_of
from trimato import RecordError, ScorePad
from trimato.triominos.pad import file
from trimato.triominos.pad.entries import Draw, EndRound, Pass, Place
from trimato.triominos.pad.referee import AROUND, rule_on
from trimato.triominos.rules import STANDARD


def short_pad(**rules):
    pad = ScorePad(["Ada", "Bo"], "standard", **rules)
    pad.place(0, "333")
    pad.place(1, "433", "bridge")
    pad.draw(0)
    pad.pass_turn(0)
    pad.end_round([0, 23], out=0)
    return pad


def reasons(pad):
    return [(warning.entry, warning.reason.name) for warning in pad.warnings]


@seeded(60)
@given(new_matches("triominos"), randoms)
def test_a_whole_game_entered_in_the_pad_gets_the_scores_of_the_match(match, random):
    pad = pad_of(play_randomly(match, random))
    assert (pad.scores, pad.over, pad.winners, pad.warnings) == (match.scores, True, match.winners, [])
    assert [line.parts for line in pad.lines] == [event.parts for _, event in entries_of(match)]
    assert [each.gains for each in pad.rounds] == [
        event.round_gains for entry, event in entries_of(match) if isinstance(entry, EndRound)
    ]
    assert ScorePad.loads(pad.dumps()).lines == pad.lines


@seeded(25)
@given(new_matches("triominos"), randoms)
def test_the_pad_knows_whose_turn_it_is_and_how_many_tiles_each_holds(match, random):
    view = play_randomly(match, random, random.randrange(1, 40)).view(None)
    pad = pad_of(match)
    assert pad.to_move == (view.to_move if view.board else None)
    assert pad.round == view.round
    assert match.over or pad.standing.held == view.hand_sizes


@seeded(25)
@given(randoms)
def test_any_corrections_give_what_entering_afresh_gives_and_can_be_undone(random):
    pad = pad_of(play_randomly(trimato.new("triominos", 3, "standard", seed=1, target=150), random))
    stock, history = pad.entries, [pad.lines]
    for _ in range(8):
        at, entry = random.randrange(len(pad.entries)), random.choice(stock)
        change, *arguments = random.choice(
            [(pad.insert, at, entry), (pad.replace, at, entry), (pad.remove, at)]
        )
        change(*arguments)
        assert pad.lines == ScorePad.loads(pad.dumps()).lines
        history.append(pad.lines)
    for lines in history[-2::-1]:
        pad.undo()
        assert pad.lines == lines
    for lines in history[1:]:
        pad.redo()
        assert pad.lines == lines


def test_each_entry_has_its_arithmetic():
    pad = short_pad()
    assert [[(part.kind, part.points) for part in line.parts] for line in pad.lines] == [
        [("tile", 9), ("triple", 10)],
        [("tile", 10), ("bridge", 40)],
        [("draw", -5)],
        [("pass", -10)],
        [("going_out", 25), ("hand", 23)],
    ]
    assert (pad.scores, pad.over, pad.winners, pad.warnings) == ([52, 50], False, [], [])


def test_a_hand_is_its_sum_or_its_tiles():
    pad = ScorePad(3)
    pad.end_round([["555"], 23, ["5-5-4", "445"]])
    assert (pad.scores, pad.winners) == ([20, 0, 0], [0])


def test_rounds_after_a_sooner_end_are_kept_but_not_counted():
    pad = short_pad(target=100)
    pad.place(1, "555")
    pad.end_round([4, 0], out=1)
    assert (pad.scores, pad.winners) == ([52, 104], [1])
    pad.replace(4, EndRound((0, 80), 0))
    assert (pad.scores, pad.winners, pad.round, len(pad.entries)) == ([109, 50], [0], 1, 7)
    assert [(each.gains, each.counted) for each in pad.rounds] == [((109, 50), True), ((0, 54), False)]
    assert reasons(pad) == [(5, "AFTER_THE_END")]
    pad.undo()
    assert (pad.scores, pad.warnings) == ([52, 104], [])


@pytest.mark.parametrize(
    ("entries", "reason", "scores"),
    [
        ([Place(0, "123"), Place(1, "321")], "TILE_TWICE", [6, 6]),
        ([Place(0, "123"), EndRound(((), ("123",)), 0)], "TILE_TWICE", [37, 0]),
        ([Place(0, "123"), *[Draw(1)] * 4], "DRAW_TOO_MANY", [6, -40]),
        ([Place(0, "123"), Place(0, "124")], "OUT_OF_TURN", [13, 0]),
        ([Place(0, "123", "hexagon")], "BONUS_ON_OPENING", [6, 0]),
        ([EndRound((3, 4), 0)], "HAND_LEFT", [29, 0]),
    ],
)
def test_a_slip_is_counted_with_a_warning(entries, reason, scores):
    pad = ScorePad()
    for index, entry in enumerate(entries):
        pad.insert(index, entry)
    assert (reasons(pad), pad.scores) == ([(len(entries) - 1, reason)], scores)
    assert "%" not in str(pad.warnings[0])


@pytest.mark.parametrize(
    ("method", "arguments", "named"),
    [
        ("place", (2, "123"), "seat must be a whole number from 0 to 1, not 2"),
        ("place", (True, "123"), "seat"),
        ("place", (0, "126"), '"126" is not a tile'),
        ("place", (0, "12"), '"12" is not a tile'),
        ("place", (0, 123), "tile must be text"),
        ("place", (0, "123", "triangle"), 'not "triangle"'),
        ("draw", (-1,), "seat"),
        ("pass_turn", ("Ada",), "seat"),
        ("end_round", ([1],), "hands must have 2 entries"),
        ("end_round", ([0, -1],), r"hands\[1\]"),
        ("end_round", ([0, ["129"]],), '"129" is not a tile'),
        ("end_round", ([0, ["123"] * 57],), "more tiles than the game"),
        ("end_round", ([0, 1], 2), "out"),
        ("replace", (5, Draw(0)), "index"),
        ("replace", (0, Pass(7)), "seat"),
        ("insert", (6, Draw(0)), "index"),
        ("insert", (0, "draw"), "entry must be an object"),
        ("insert", (0, {"kind": "place", "seat": 0, "tile": "123", "bonsu": "bridge"}), '"bonsu"'),
        ("remove", (-6,), "index"),
        ("redo", (), "nothing to redo"),
    ],
)
def test_what_cannot_be_read_is_named_and_changes_nothing(method, arguments, named):
    pad = short_pad()
    with pytest.raises(ValueError, match=named):
        getattr(pad, method)(*arguments)
    assert vars(pad) == vars(short_pad())


def test_after_loading_undo_takes_entries_off_the_end():
    pad = ScorePad.loads(short_pad().dumps())
    for left in range(4, -1, -1):
        pad.undo()
        assert pad.entries == short_pad().entries[:left]
    for refused in (pad.undo, lambda: pad.remove(0)):
        with pytest.raises(RecordError):
            refused()


def test_a_copy_is_a_separate_pad():
    pad = short_pad()
    for twin in (copy.copy(pad), pickle.loads(pickle.dumps(pad))):
        twin.undo()
        assert (len(twin.entries), len(pad.entries)) == (4, 5)


@pytest.mark.parametrize(
    ("changes", "named"),
    [
        ({"format": "trimato"}, '"trimato-pad"'),
        ({"version": 3}, "needs a newer Trimato"),
        ({"players": [{"name": "Ada"}]}, "2 to 6 players"),
        ({"rules": {"bridge": -1}}, "bridge"),
        ({"entries": [{"kind": "draw", "seat": 0}, {"kind": "jump"}]}, "In entry 2: kind"),
        ({"entries": [0] * (file.MAX_ENTRIES + 1)}, "at most 10,000"),
    ],
)
def test_a_faulty_file_is_refused_with_its_cause(changes, named):
    with pytest.raises(RecordError, match=named):
        ScorePad.loads(json.dumps(json.loads(short_pad().dumps()) | changes))


@pytest.mark.parametrize(("name", "outcome"), json.loads((FIXTURES / "outcomes.json").read_text()).items())
def test_a_pad_of_version_1_opens_whole(name, outcome):
    written = (FIXTURES / f"{name}.json").read_bytes()
    pad = ScorePad.loads(written)
    assert {field: getattr(pad, field) for field in outcome} == outcome
    assert json.loads(pad.dumps()) == json.loads(written)


def test_importing_trimato_does_not_import_the_pad():
    check = "import sys, trimato; trimato.new('triominos'); print([m for m in sys.modules if '.pad' in m])"
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "[]"


@pytest.mark.parametrize(
    ("occupied", "bonus", "points", "because"),
    [
        ([(0, -1)], None, 0, 0),
        ([(0, 1), (1, 1)], None, 0, 1),
        ([(0, 1), (0, -1), (2, 1)], "bridge", 40, 2),
        ([(-1, 0), (1, 0), (0, -1)], "two_sides", 40, 2),
        ([(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (2, 1)], "hexagon", 50, 5),
        (set(AROUND) - {(0, -1)}, "hexagon2", 100, 9),
        (AROUND, "hexagon3", 150, 12),
    ],
)
def test_the_referee_names_the_bonus_and_the_tiles_that_make_it(occupied, bonus, points, because):
    ruling = rule_on(STANDARD, occupied)
    assert (ruling.bonus, ruling.points, len(ruling.because)) == (bonus, points, because)


def test_the_tiles_that_a_ruling_points_to_are_enough_for_it():
    for size in range(len(AROUND) + 1):
        for occupied in combinations(AROUND, size):
            ruling = rule_on(STANDARD, occupied)
            assert ruling.because <= set(occupied)
            assert rule_on(STANDARD, ruling.because) == ruling


def test_plain_points_change_a_score_and_nothing_else():
    pad = ScorePad(["Ada", "Bo"], "standard")
    pad.adjust(1, 120)
    pad.place(0, "333")
    pad.draw(1)
    pad.adjust(0, -9)
    pad.draw(1)
    assert (pad.scores, pad.to_move, pad.standing.draws, pad.warnings) == ([10, 110], 1, 2, [])


def test_the_large_box_has_a_second_tile_only_for_three_different_numbers():
    pad = ScorePad(2, tiles=76)
    for number, tile in enumerate(["123", "132", "112", "112", "123"]):
        pad.place(number % 2, tile)
    pad.end_round([["045", "054"], 570])
    assert [warning.entry for warning in pad.warnings] == [3, 4]
    with pytest.raises(RecordError, match="In entry 6"):
        pad.set_rules(tiles=56)
    assert pad.tiles == 76


def test_a_name_and_an_edition_can_be_changed_and_changed_back():
    pad = ScorePad(2, "junior")
    pad.place(0, "333")
    pad.set_player(0, name="Ada")
    pad.set_rules("standard")
    assert (pad.players[0].name, pad.scores) == ("Ada", [19, 0])
    pad.undo()
    assert (pad.players[0].name, pad.scores) == ("Ada", [1, 0])


def test_a_pad_is_version_2_only_if_version_1_cannot_say_it():
    pad = ScorePad.loads(written := (FIXTURES.parent / "pad-v2" / "paper.json").read_text("utf-8"))
    assert (pad.scores, pad.tiles, pad.dumps()) == ([139, -9], 76, written)
    assert json.loads(ScorePad().dumps())["version"] == 1


JUNK = [None, True, 1.5, -1, 10**9, "x", b"123", [], [[]], {}, {1: 2}, object()]


@pytest.mark.parametrize("junk", JUNK, ids=range(len(JUNK)))
def test_an_entry_that_cannot_be_read_is_refused_in_words_and_changes_nothing(junk):
    pad = ScorePad()
    pad.place(0, "333")
    deeds = [
        lambda: pad.place(junk, "123"),
        lambda: pad.place(1, junk),
        lambda: pad.place(1, "123", junk or "none"),
        lambda: pad.adjust(junk, 5),
        lambda: pad.adjust(0, "5" if junk == -1 else junk),
        lambda: pad.end_round(junk),
        lambda: pad.end_round([0, [junk]]),
        lambda: pad.end_round([0, 0], junk or 7),
        lambda: pad.insert(0, junk),
        lambda: pad.insert(0, {"kind": junk}),
        lambda: pad.set_player(junk, "Bo"),
        lambda: pad.set_rules(junk),
        lambda: ScorePad(tiles=junk),
    ]
    before = pad.dumps()
    for deed in deeds:
        with pytest.raises(RecordError):
            deed()
    assert pad.dumps() == before
