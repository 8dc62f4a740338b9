"""The search board against the checked rules, what the clues reveal, and the expert's endgame."""

from random import Random

import pytest
from hypothesis import given

import trimato
from support.matches import matches, new_matches, play_randomly, randoms, seeded
from support.records import load, record, triominos
from trimato.bots import coach
from trimato.bots.strategy import shares_of_win
from trimato.bots.triominos import weights
from trimato.bots.triominos.board import SearchBoard, spot
from trimato.bots.triominos.clues import Guesser, read_clues
from trimato.bots.triominos.network import Network
from trimato.bots.triominos.reasons import Reason
from trimato.bots.triominos.round import Round, points_for
from trimato.bots.triominos.tilesets import BIT, members, set_of
from trimato.game import RoundEnded
from trimato.triominos.board import Board
from trimato.triominos.tiles import TILES


def round_of(match):
    view = match.open_view()
    hands, pile = view.secrets
    return Round(
        view.rules,
        SearchBoard(view.board),
        [set_of(hand) for hand in hands],
        [BIT[tile] for tile in reversed(pile)],
        list(view.scores),
        view.to_move,
        view.draws,
    )


def lay_of(placement):
    return spot(*placement.cell), BIT[placement.tile]


def assert_same_round(match, random):
    fast, number = round_of(match), match.view(None).round
    while not fast.ended:
        view = match.view(match.to_move)
        assert (fast.seat, fast.scores, view.round) == (view.seat, match.scores, number)
        assert fast.hands[fast.seat] == set_of(view.hand)
        move = random.choice(view.legal_moves)
        match.play(move)
        if not view.board:
            assert {lay: fast.preview(*lay)[0] for lay in fast.lays()} == {
                lay_of(fit.placement): fit.points for fit in view.fits
            }
            fast.open(BIT[move[:3]])
            continue
        points = {lay_of(fit.placement): fit.points for fit in view.fits}
        assert {lay: points_for(fast.board, fast.rules, *lay) for lay in fast.lays()} == points
        if points:
            assert points[fast.greedy_lay(random)] == max(points.values())
        if move == "draw":
            fast.draw()
        elif move == "pass":
            fast.pass_turn()
        else:
            fast.place(*next(lay_of(fit.placement) for fit in view.fits if str(fit.placement) == move))
    ends = [event for event in match.view(None).events if isinstance(event, RoundEnded)]
    assert (ends[-1].round, list(ends[-1].scores)) == (number, fast.scores)


@seeded(60)
@given(new_matches("triominos"), randoms)
def test_the_search_board_follows_the_checked_rules(match, random):
    play_randomly(match, random, random.choice([0, 0, 9]))
    if not match.over:
        assert_same_round(match, random)


@seeded(15)
@given(randoms)
def test_it_follows_them_on_scattered_set_up_boards_too(random):
    played = play_randomly(trimato.new("triominos", seed=random.getrandbits(32)), random, 30).view(None).board
    kept = random.sample(played, 1 + len(played) // 2)
    far = [each._replace(cell=(each.cell[0] - 900, each.cell[1] + 900)) for each in kept]
    tiles = random.sample([tile for tile in TILES if tile not in {each.tile for each in kept}], 30)
    deal = {"hands": [tiles[:9], tiles[9:18]], "pile": tiles[18:], "board": list(map(str, far))}
    match = load(record("triominos", deal, preset="standard", target=None))
    assert trimato.bot("expert", 1, iterations=4).choose(match.view(0)) in match.legal_moves()
    assert_same_round(match, random)


def test_a_playout_draws_and_passes_as_the_rules_demand():
    class First(Random):
        def random(self):
            return 0.0

    for seed in range(10):
        match = trimato.new("triominos", 2 + seed % 5, seed=seed)
        match.play(match.legal_moves()[0])
        fast = round_of(match)
        while not fast.ended:
            before = set(fast.board.taken), fast.board.absent
            fast.play_greedy_turn(First())
            while match.legal_moves() == ["draw"]:
                match.play("draw")
            laid = (*(fast.board.taken - before[0]), before[1] ^ fast.board.absent)
            fits = match.view(match.to_move).fits
            match.play(next((str(fit.placement) for fit in fits if lay_of(fit.placement) == laid), "pass"))
            assert match.scores == fast.scores
        assert match.over


def fits_candidates(hand, candidates):
    """The sets are nested, so it is enough that the first n always have n tiles of the hand among them."""
    return len(candidates) == len(hand) and all(
        (each & set_of(hand)).bit_count() > index for index, each in enumerate(candidates)
    )


@seeded(60)
@given(matches("triominos"))
def test_the_clues_never_rule_out_the_true_hand(match):
    hands = match.open_view().secrets.hands
    for hand, clues in zip(hands, read_clues(match.view(None)), strict=True):
        assert fits_candidates(hand, clues.possible)


def test_only_a_player_who_passes_points_up_is_seen_to_hold_back():
    caught = 0
    for seed in range(10):
        match, bots = trimato.new("triominos", seed=seed), [trimato.bot("greedy", 1), trimato.bot("easy", 1)]
        while not match.over:
            match.play(bots[match.to_move].choose(match.view(match.to_move)))
        greedy, easy = read_clues(match.view(None))
        assert not greedy.holds_back
        assert fits_candidates(match.open_view().secrets.hands[0], greedy.likely)
        caught += easy.holds_back
    assert caught >= 8


def test_guessed_hands_fit_the_opening_and_the_draws():
    match = triominos(
        "444 344 012 | 001 002 003", pile="005 011 013 014 015", moves="444@0,0 draw draw draw pass"
    )
    view = match.view(0)
    fitting = set_of({each.tile for each in Board(view.board).fits(TILES)})
    guesser = Guesser(view, Random(1))
    worlds = [guesser.guess([False, False]) for _ in range(200)]
    for world in worlds:
        hand = world.hands[1]
        assert (hand.bit_count(), len(world.pile), world.hands[0]) == (6, 2, set_of(view.hand))
        assert not hand & (fitting | world.hands[0] | sum(world.pile))
    # 555 and 000 would have opened, so they can only be among the three tiles drawn since.
    held = [tile for world in worlds for tile in members(world.hands[1])]
    assert (
        0 < held.count(BIT["555"]) + held.count(BIT["000"]) < held.count(BIT["123"]) + held.count(BIT["235"])
    )


def test_a_free_opening_tells_nothing_of_the_hands_and_every_bot_chooses_one():
    match = trimato.new("triominos", 3, seed=4, opening="free")
    view = match.view(0)
    assert len(view.legal_moves) == 7
    for name in ("easy", "greedy", "club", "expert"):
        assert trimato.bot(name, 1, iterations=4).choose(view) in view.legal_moves
    assert coach.hint(view, 1, iterations=4).moves[0] in view.legal_moves
    assert sum(coach.chances(match.view(None), 1, iterations=4)) == pytest.approx(1)
    match.play(view.legal_moves[0])
    assert {tiles for clues in read_clues(match.view(None)) for tiles in clues.possible} == {set_of(TILES)}


def test_a_lead_is_a_win_only_in_the_last_round():
    def chance(**rules):
        match = triominos("455 | 012", board="555@0,0", **rules)
        return coach.chances(match.view(0), 1, iterations=4)[0]

    assert 0.5 < chance(rounds=9) < chance(rounds=2) < chance(rounds=1, target=400) == 1


def true_share(match):
    """Seat 0's, by minimax over the checked rules."""
    if match.over:
        return shares_of_win(match.scores)[0]
    shares = (true_share(then(match, move)) for move in match.legal_moves())
    return (min if match.to_move else max)(shares)


def then(match, move):
    after = match.after(len(match.moves))
    after.play(move)
    return after


def endgames():
    """Small ones in which every tile is accounted for: the board takes all but six."""
    for seed in range(200):
        random = Random(seed)
        match = trimato.new("triominos", seed=seed)
        board = Board([match.view(match.to_move).fits[0].placement])
        left = set(TILES) - {board.placements[0].tile}
        while len(left) > 6 and (fits := list(board.fits(left))):
            board = board.with_tile(random.choice(fits))
            left.remove(board.placements[-1].tile)
        if len(left) == 6:
            tiles = random.sample(sorted(left), 6)
            deal = {"hands": [tiles[:3], tiles[3:]], "pile": [], "board": list(map(str, board.placements))}
            yield load(record("triominos", deal))


def test_the_expert_solves_endgames():
    decisive = 0
    for match in endgames():
        shares = {move: true_share(then(match, move)) for move in match.legal_moves()}
        if len(set(shares.values())) > 1:
            view = match.view(0)
            assert shares[trimato.bot("expert", 1, iterations=1).choose(view)] == max(shares.values())
            assert coach.hint(view, 1, iterations=1).reason is Reason.ENDGAME
            verdict = coach.judge(view, (min(shares, key=shares.get),), 1, iterations=8)
            assert verdict.is_mistake and verdict.loss == max(shares.values()) - min(shares.values())
            decisive += 1
        if decisive == 8:
            break
    assert decisive == 8


@pytest.mark.parametrize("text", [weights.TWO_PLAYERS, weights.MORE_PLAYERS], ids=["two", "more"])
def test_the_packed_network_equals_plain_arithmetic(text):
    for_features, for_setting, outputs = (
        [[int(word) / 1000 for word in line.split()] for line in block.splitlines()]
        for block in text.strip().split("\n\n")
    )
    random, network = Random(1), Network(text)
    for size in (1, 500):
        features = [random.randint(-8, 8) * size / 4 for _ in for_features]
        setting = [random.randint(-8, 8) / 4 for _ in for_setting[1:]]
        units = zip(*for_features, *for_setting, strict=True)
        hidden = [max(0, dot(unit, [*features, *setting, 1])) for unit in units]
        expected = [dot(row, [*hidden, 1]) for row in outputs]
        assert network.outputs(network.primed(setting), features) == pytest.approx(expected)


def dot(left, right):
    return sum(a * b for a, b in zip(left, right, strict=True))
