"""Tri-Ominos: refusals, events, take-back, each option, and set-up positions."""

import pickle
from random import Random

import pytest

import trimato
from support.matches import play_randomly
from support.records import events, load, triominos, triominos_record
from trimato.game import Part
from trimato.triominos.board import Clash
from trimato.triominos.events import Drew, HandsShown, Placed, Received, RoundBegan
from trimato.triominos.refusals import Refusal

# Boards on which the cell 0,0 completes one, two and three rings, with the tile that fits there.
RINGS = {
    1: ("333", "535@-1,-1 533@-1,0 513@0,-1 113@1,-1 313@1,0"),
    2: ("135", "110@-1,-1 015@-1,0 111@0,-1 534@0,1 121@1,-1 123@1,0 334@1,1 233@2,0 333@2,1"),
    3: (
        "512",
        "224@-2,0 423@-2,1 352@-1,-1 252@-1,0 223@-1,1 335@0,-1 212@0,1 355@1,-1 551@1,0 112@1,1 "
        "511@2,0 111@2,1",
    ),
}
STUCK = {"hands": "001|344", "pile": "002 003 011 012", "board": "444@0,0"}
FITTING = {"hands": "344 001|244", "pile": "002 003 011 012", "board": "444@0,0"}


def parts(match):
    """What the last move scored."""
    last = [event for event in match.view(None).events if event.move == len(match.moves)]
    return [(part.kind, part.points) for event in last for part in event.parts]


def refusal(match, move):
    with pytest.raises(trimato.IllegalMove) as refused:
        match.play(move)
    return refused.value


@pytest.mark.parametrize(
    ("position", "move", "reason"),
    [
        ({"hands": "444 012|344"}, "012@0,0", Refusal.MUST_OPEN),
        ({"hands": "444 012|344"}, "444@2,0", Refusal.MUST_OPEN),
        ({"hands": "444 012|344", "pile": "001", "draw_by_choice": True}, "draw", Refusal.MUST_OPEN),
        (FITTING, "424@1,0", Refusal.NOT_IN_HAND),
        (FITTING, "344@0,0", Refusal.TAKEN),
        (FITTING, "344@2,0", Refusal.NO_SHARED_SIDE),
        (FITTING, "344@999999,0", Refusal.NO_SHARED_SIDE),
        (FITTING, "344@1,0", Refusal.CORNER_DIFFERS),
        ({"hands": "123|001", "board": "124@0,0"}, "132@1,0", Refusal.FLIPPED),
        ({"hands": "123|001", "board": "124@0,0"}, "123@1,0", Refusal.ONLY_MIRROR_FITS),
        (FITTING, "draw", Refusal.MUST_PLACE),
        (FITTING, "pass", Refusal.MUST_PLACE),
        (FITTING | {"draw_by_choice": True}, "pass", Refusal.MUST_DRAW),
        (FITTING | {"draw_by_choice": True, "pile": ""}, "pass", Refusal.MUST_PLACE),
        (STUCK, "pass", Refusal.MUST_DRAW),
        (STUCK | {"pile": ""}, "draw", Refusal.PILE_EMPTY),
        (STUCK | {"moves": "draw draw draw"}, "draw", Refusal.DRAWN_ENOUGH),
        (STUCK | {"pile": "002 003 044", "moves": "draw draw draw"}, "pass", Refusal.MUST_PLACE),
    ],
)
def test_a_refusal_has_a_typed_reason_that_survives_pickling(position, move, reason):
    error = refusal(triominos(**position), move)
    copied = pickle.loads(pickle.dumps(error))
    assert (error.reason, copied.reason, str(copied)) == (reason, reason, str(error))


def test_a_mismatch_says_which_corner_differs():
    error = refusal(triominos(**FITTING), "344@1,0")
    assert error.clashes == (Clash(point=(0, 0), shown=3, needed=4),)
    assert str(error) == "A corner differs: the tile shows 3 where it meets 4."


def test_only_its_holder_is_told_of_a_hand_or_a_drawn_tile():
    match = triominos(**STUCK, moves="draw")
    told = [[event.tiles for event in events(match.view(seat), Received)] for seat in (0, 1, None)]
    assert told == [[("001",), ("002",)], [("344",)], []]
    assert events(match.view(None), Drew) == [Drew(1, seat=0, parts=(Part(0, "draw", -5),))]


def test_the_view_says_what_each_move_would_bring_to_the_seat_on_turn_alone():
    match = triominos(**FITTING, preset="boxed")
    view = match.view(0)
    assert [(str(fit.placement), fit.points) for fit in view.fits] == [
        ("344@-1,0", 11),
        ("434@1,0", 11),
        ("443@0,1", 11),
    ]
    assert (view.draw_cost, view.pass_cost) == (5, None)
    assert (match.view(1).fits, match.view(1).draw_cost, match.view(1).legal_moves) == ((), None, ())
    assert triominos(**STUCK, moves="draw draw draw", preset="boxed").view(0).pass_cost == 10


def test_the_closing_event_keeps_the_table_although_the_next_round_is_dealt():
    match = triominos("344|012|155", "002", "444@0,0", "434@1,0", target=400)
    (shown,) = events(match.view(None), HandsShown)
    assert (shown.move, shown.round, shown.went_out, shown.round_winners) == (1, 1, 0, (0,))
    assert list(map(str, shown.board)) == ["444@0,0", "434@1,0"]
    assert (shown.hands, shown.hand_worths) == (((), ("012",), ("155",)), (0, 3, 11))
    assert (shown.scores_before, shown.gains, shown.scores) == ((11, 0, 0), (39, 0, 0), (50, 0, 0))
    assert match.view(None).events[-1] == RoundBegan(
        1, round=2, hand_sizes=(7, 7, 7), pile_size=35, board=(), draws=0
    )


@pytest.mark.parametrize(
    ("position", "allowed"),
    [
        (FITTING | {"moves": "434@1,0"}, True),
        (STUCK | {"moves": "draw draw draw pass"}, True),
        (STUCK | {"moves": "draw"}, False),
        ({"hands": "344|012", "board": "444@0,0", "moves": "434@1,0"}, False),
        ({"hands": "344|012", "board": "444@0,0", "moves": "434@1,0", "target": 400}, False),
    ],
    ids=["placement", "pass", "draw", "end of the game", "end of a round"],
)
def test_only_a_move_that_revealed_nothing_is_taken_back(position, allowed):
    match = triominos(**position)
    moves = match.moves
    assert match.can_take_back == allowed
    if allowed:
        match.take_back()
    else:
        with pytest.raises(trimato.IllegalMove):
            match.take_back()
    assert match.moves == (moves[:-1] if allowed else moves)


@pytest.mark.parametrize(
    ("hands", "rules", "opening", "scored"),
    [
        ("000 001|555 455", {}, "000@0,0", [("tile", 0), ("zero", 40)]),
        ("000 001|555 455", {"zero_bonus": 7}, "000@0,0", [("tile", 0), ("zero", 7)]),
        (
            "000 001|555 455",
            {"zero_opens": False, "triple_bonus": 7},
            "555@0,0",
            [("tile", 15), ("triple", 7)],
        ),
        ("000 001|455 044", {"zero_opens": False}, "000@0,0", [("tile", 0), ("zero", 40)]),
        ("111 112|455 044", {"tile_points": "one"}, "111@0,0", [("tile", 1), ("triple", 10)]),
        ("235 001|145 014", {}, "145@0,0", [("tile", 10)]),
    ],
)
def test_opening(hands, rules, opening, scored):
    match = triominos(hands, "033 055 115", **rules)
    assert match.legal_moves() == [opening]
    match.play(opening)
    assert parts(match) == scored


@pytest.mark.parametrize("rings", RINGS)
def test_hexagons_pay_by_their_number_and_no_other_bonus(rings):
    numbers, board = RINGS[rings]
    hands = "".join(sorted(numbers)) + " 000|001"
    match = triominos(hands, board=board, moves=f"{numbers}@0,0", hexagons=[7, 8, 9], bridge=40)
    (placed,) = events(match.view(None), Placed)
    assert placed.parts[1:] == (Part(0, "hexagon", 6 + rings),)
    assert len(placed.hexagons) == rings


@pytest.mark.parametrize(("board", "bonus"), [("334@2,0", ("two_sides", 7)), ("123@3,-1", ("bridge", 8))])
def test_two_sides_and_bridge(board, bonus):
    match = triominos("344 000|044", board=f"444@0,0 {board}", moves="434@1,0", two_sides=7, bridge=8)
    assert parts(match) == [("tile", 11), bonus]


def test_each_draw_and_the_pass_after_them_have_their_own_cost():
    match = triominos(**STUCK, draw_costs=[1, 20, 300], pass_after_draws=1_000, pass_on_empty=7)
    scores = []
    for move in ("draw", "draw", "draw", "pass"):
        match.play(move)
        scores.append(match.scores[0])
    assert scores == [-1, -21, -321, -1_321]
    assert match.view(1).draws == 0


@pytest.mark.parametrize(("pile", "cost"), [("", 7), ("002 003", 7), ("002 003 011", 9)])
def test_a_pass_on_an_empty_pile_costs_by_the_draws_before_it(pile, cost):
    moves = "draw " * len(pile.split()) + "pass"
    match = triominos(**STUCK | {"pile": pile}, moves=moves, pass_on_empty=7, pass_after_draws=9)
    assert parts(match) == [("pass", -cost)]


def test_drawing_by_choice_allows_any_tile_afterwards_and_a_pass_after_three():
    match = triominos(**FITTING, moves="draw draw draw", draw_by_choice=True)
    assert match.legal_moves() == ["344@-1,0", "434@1,0", "443@0,1", "pass"]


@pytest.mark.parametrize(
    ("rules", "scored"),
    [
        ({"going_out": 7}, [("tile", 11), ("going_out", 7), ("hand", 3), ("hand", 11)]),
        ({"collect_hands": False}, [("tile", 11), ("going_out", 25)]),
        ({"tile_points": "one"}, [("tile", 1), ("going_out", 25), ("hand", 3), ("hand", 11)]),
    ],
)
def test_going_out(rules, scored):
    assert parts(triominos("344|012|155", board="444@0,0", moves="434@1,0", **rules)) == scored


@pytest.mark.parametrize(
    ("blocked", "scores", "winners"),
    [("differences", [8, 0, 8], [0, 2]), ("totals", [11, 0, 11], [0, 2]), ("none", [0, 0, 0], [0, 1, 2])],
)
def test_a_blocked_round_pays_each_lowest_hand(blocked, scores, winners):
    match = triominos("012|155|003", board="444@0,0", moves="pass", blocked=blocked)
    assert (match.scores, match.winners) == (scores, winners)


@pytest.mark.parametrize(("target", "over"), [(None, True), (39, True), (40, False)])
def test_the_target_is_met_by_an_equal_score(target, over):
    match = triominos("344|012", board="444@0,0", moves="434@1,0", target=target)
    assert (match.scores, match.over) == ([39, 0], over)


def test_an_unreachable_target_ends_after_fifty_rounds():
    match = play_randomly(trimato.new("triominos", 6, "junior", seed=1, target=10_000), Random(1))
    assert (match.over, match.view(None).round) == (True, 50)
    assert trimato.load(match.dumps()).scores == match.scores


@pytest.mark.parametrize(
    ("move", "reason"),
    [("draw", Refusal.OPEN_FIRST), ("555@0,0", Refusal.NOT_IN_HAND), ("120@1,0", Refusal.MUST_OPEN)],
)
def test_a_free_opening_is_a_tile_from_the_hand_in_the_middle(move, reason):
    with pytest.raises(trimato.IllegalMove) as refused:
        triominos("012 111 | 555 011", opening="free").play(move)
    assert refused.value.reason is reason


def test_a_free_opening_moves_on_each_round_until_the_last():
    match, openers = trimato.new("triominos", 3, seed=1, opening="free", rounds=4), []
    while not match.over:
        if not match.view(None).board:
            openers.append(match.to_move)
        match.play(match.legal_moves()[0])
    assert openers == [0, 1, 2, 0]


@pytest.mark.parametrize(
    ("preset", "values"),
    [
        ("classic", "True 10 40 sum (50,50,50) 50 0 (5,5,15) False 0 0 25 True differences None"),
        ("standard", "False 10 40 sum (50,100,150) 40 40 (5,5,5) False 10 10 25 True differences 400"),
        ("boxed", "False 10 40 sum (50,60,70) 40 40 (5,5,5) True 10 0 25 True totals 400"),
        ("junior", "False 0 0 one (1,2,3) 0 1 (0,0,0) False 0 0 5 False none None"),
    ],
)
def test_a_released_preset_never_changes(preset, values):
    rules = trimato.new("triominos", preset=preset).rules
    assert [str(value).replace(" ", "") for value in rules] == [
        preset,
        *values.split(),
        "3",
        "None",
        "highest",
    ]


@pytest.mark.parametrize(("players", "size"), [(2, 9), (3, 7), (4, 7), (5, 6), (6, 6)])
def test_hand_sizes(players, size):
    view = trimato.new("triominos", players).view(None)
    assert (view.hand_sizes, view.pile_size) == ((size,) * players, 56 - size * players)


def test_a_set_up_board_may_be_in_pieces_and_names_who_moves():
    document = triominos_record("001|344 255", board="444@0,0 555@-8,4")
    document["deals"][0]["to_move"] = 1
    match = trimato.load(load(document).dumps())
    assert (match.to_move, match.scores) == (1, [0, 0])
    assert {"434@1,0", "525@-7,4"} <= set(match.legal_moves())
