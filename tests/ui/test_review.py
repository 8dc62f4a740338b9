"""The coach's review, with a worker that the test answers for."""

import pickle
from itertools import count
from random import Random

import pytest

import trimato
from support import lessons, records
from support.by_link import ID, by_link, play_own_turns, seated
from support.host import FakeHost, name_of, plain
from support.matches import play_randomly
from trimato.bots import coach
from trimato.bots.strategy import strategy_for
from trimato.triominos.board import Board
from trimato.triominos.notation import read_placement
from trimato_ui.base.seating import seat_players
from trimato_ui.games import ui_for
from trimato_ui.review import analysis


def blunder():
    """The first seat could win the only prize that counts with its thief, and lays it elsewhere."""
    laid = [[[], [], ["B1"], []], [[], [], ["R2"], []]]
    set_up = {"laid": laid, "to_move": 0, "round": 4, "scores": [0, 2]}
    return records.tomatomat("RT|", "RT@1", set_up)


def last_tile(choose):
    match = lessons.last_tile()
    match.play(str(choose(match.view(0).fits, key=lambda fit: fit.points).placement))
    return match


def review_of(match, device="phone"):
    host = FakeHost()
    host.device = device
    return host.start(match, rounds_shown=match.view(None).round).click("Review")


def sound(view):
    return 0


def scripted(host, loss=sound, verdicts=-1):
    """Answers tasks, at most to so many verdicts. Some other move is better by `loss`."""
    while host.tasks and verdicts:
        pickled, answered, _failed = host.tasks.pop(0)
        task = pickle.loads(pickled)
        if task.func is coach.judge:
            (view, played), verdicts = task.args, verdicts - 1
            better = next((move,) for move in view.legal_moves if (move,) != played)
            reason = strategy_for(view.game).study(view, Random(1), bool).explain(better, played)
            answered(coach.Verdict(played, better, 0.3, 0.3 + loss(view), 0.02, reason=reason))
        else:
            answered((0.5, 0.5))
    return host


def heading(host):
    return host.having("moment")[0].children[0].text


@pytest.fixture
def game():
    return play_randomly(trimato.new("triominos", ["Ada", "Bo"], seed=3), Random(3))


def test_a_game_in_play_is_not_reviewed():
    host = FakeHost().start(trimato.new("tomatomat")).click("Menu")
    assert not host.buttons("Review")
    host.go(host.route.replace("game/", "review/"))
    assert "until the game is over" in host.text
    assert not host.tasks


def test_a_stopped_review_claims_nothing_about_the_rest_and_can_be_taken_up(game):
    host, decisions = scripted(review_of(game), verdicts=3), len(coach.decisions(game))
    host.click("Stop")
    assert not host.tasks and f"3 of {decisions} decisions" in host.text
    assert "not finished" in host.text and host.text.count("Looked at so far") == 2
    assert not any(claim in host.text for claim in ("no clear mistake", "Luck", "deciding moment"))
    assert f"4 of {decisions} decisions" in scripted(host.click("Go on"), verdicts=1).text
    host.click("Result")
    assert not host.tasks


def test_a_finding_is_on_the_table_as_soon_as_it_is_made(game):
    host = scripted(review_of(game), lambda view: 0.1, verdicts=1)
    assert host.tasks and "a mistake" in heading(host) and host.buttons("Better") and host.buttons("Retry 1")


def test_a_moment_that_the_reader_has_turned_to_stays(game):
    host = scripted(review_of(game), lambda view: 0.03 + len(view.board) / 100, verdicts=1).click("Played")
    first = heading(host)
    assert heading(scripted(host, lambda view: 0.6)) == first
    assert "The deciding moment" in heading(host.click("The deciding moment"))


def test_the_time_left_follows_the_pace_of_the_device(game, monkeypatch):
    monkeypatch.setattr(analysis, "monotonic", count(step=2).__next__)
    host = review_of(game)
    assert " left" not in scripted(host, verdicts=1).text
    work = scripted(host, verdicts=7).screen._analysis
    assert " left" in host.text and work.seconds_left == pytest.approx(2 * len(work._steps), rel=0.3)


def test_a_failed_worker_is_told_of_and_tried_again(game):
    host = scripted(review_of(game), verdicts=1).answer(failing=True)
    assert "could not think" in host.text
    assert scripted(host.click("Try again")).text.count("no clear mistake") == 2


def test_bad_luck_is_told_from_bad_play(game):
    assert game.winners == [1]
    text = scripted(review_of(game)).text
    assert "Luck was with Bo." in text and "Luck was against Ada, who" in text
    assert "The deciding moment" in text and "Bo's chance rose" in text
    text = scripted(review_of(game), lambda view: 0.15 * (view.seat == 0)).text
    assert "For Ada, decisions mattered more than luck." in text and "Luck was against" not in text


def test_the_worker_gets_only_what_a_seat_or_an_onlooker_knew(game):
    host, seats = review_of(game), set()
    for _ in range(12):
        pickled, answered, _failed = host.tasks.pop()
        task = pickle.loads(pickled)
        view = task.args[0]
        assert not task.keywords, "the effort is the strategy's, whatever the device"
        assert view == game.after(view.events[-1].move).view(view.seat)
        seats.add(view.seat)
        answered(task(iterations=1))
    assert seats == {None, 0, 1}


def test_late_in_a_long_game_tasks_and_pages_are_no_larger():
    match = play_randomly(trimato.new("triominos", seed=3, rounds=8), Random(3))
    host, tasks, nodes = review_of(match), [], []
    while host.tasks:
        tasks.append(len(host.tasks[0][0]))
        nodes.append(len(scripted(host, lambda view: 0.1, verdicts=8).nodes))
    half = len(tasks) // 2
    assert max(tasks[half:]) < 1.3 * max(tasks[:half]) and max(nodes[half:]) < 1.3 * max(nodes[:half])


def test_each_player_gets_three_mistakes_the_costliest_first(game):
    host = scripted(review_of(game), lambda view: 0.03 + len(view.board) / 100)
    costs = [int(node.text.split("−")[1][:-1]) for node in host.buttons("chance −")]
    assert len(costs) == 6 and costs[:3] == sorted(costs[:3], reverse=True)
    first = host.scenes()
    assert host.click("chance −").scenes() != first


def test_the_deciding_mistake_is_shown_beside_the_better_move_with_what_differs():
    host = review_of(last_tile(min)).answer(iterations=64)
    played, better = (name_of(node) for node in host.having("choice"))
    assert "The deciding moment" in heading(host) and "a mistake" in heading(host)
    assert better == "Better 1-2-3 for +56 right of 0-1-3 hexagon +50"
    assert played.startswith("Played 1-2-3 for +6 ") and "right of 0-1-3" not in played
    assert "It completes a hexagon, for a bonus of 50." in host.text and "For next time" in host.text
    shown = host.scenes()
    assert host.click("Played").scenes() != shown


def test_two_moves_of_one_tile_for_the_same_points_are_told_apart():
    coaching = ui_for("triominos").coaching()
    view = records.triominos("355 001|002", "", "555@0,0").view(0)
    told = {tuple(coaching.contrasted(view, [move], [])) for move in view.legal_moves}
    assert len(told) == len(view.legal_moves) == 3


def test_a_gap_that_the_reason_speaks_of_is_shown_with_its_tile():
    match = records.triominos("233 123|000", "", lessons.OPEN_RING.removesuffix(" 233@2,0"))
    coaching, seating = ui_for("triominos").coaching(), seat_players(match.players)
    later = [str(next(Board([*match.view(0).board, read_placement("233@2,0")]).fits(["123"])))]
    scene = coaching.laid_out(match.view(0), ["233@2,0"], [], seating, later)(0, 0)
    assert [piece.id for piece in scene.pieces if piece.id.startswith("later")] == ["later:(1, 0)"]
    assert plain(scene.description[-1]).startswith("Then 1-2-3 could go ")


def test_with_room_both_moves_lie_side_by_side(game):
    host = scripted(review_of(game, "tablet"), lambda view: 0.2, verdicts=1)
    assert "Played" in host.text and "Better" in host.text and not host.buttons("Better")


def test_a_good_find_is_praised():
    host = review_of(last_tile(max)).answer(iterations=64)
    assert "a good find" in heading(host) and "Well spotted" in host.text and host.buttons("Tempting")
    assert not host.buttons("Retry")


def test_a_mistake_comes_back_as_a_puzzle():
    host = review_of(blunder()).answer(iterations=16).click("chance −")
    assert [name_of(node) for node in host.having("choice")] == [
        "Played I: red thief",
        "Better III: red thief",
    ]
    saves, review = dict(host.storage.items), host.route
    host.click("Retry 1 mistake")
    assert "Puzzle 1 of 1" in host.text and "red coin 2" not in str(host.everything())
    assert "the move from the game" in host.tap("slot", 0).click("Turn face down").text
    host.click("Try again").tap("slot", 1).click("Turn face down").answer(iterations=16)
    assert "There is a better move." in host.text
    assert "III: red thief" not in host.click("Try again").click("Hint").text
    assert "III: red thief" in host.click("Hint").answer().text
    assert "Solved!" in host.click("Turn face down").text
    assert "put right" in host.click("Back to the review").text
    assert (host.route, host.storage.items, host.tasks) == (review, saves, [])


def test_going_back_from_the_puzzles_takes_the_review_up_again(game):
    host = scripted(review_of(game), lambda view: 0.1, verdicts=1)
    review = host.route
    assert not host.click("Retry").tasks and host.route != review
    assert "The coach is thinking" in host.reloaded().text
    host.go(review)
    assert "1 of " in host.text and len(host.tasks) == 1


def test_coming_back_from_the_replay_does_not_start_afresh():
    host = review_of(last_tile(min)).answer(iterations=64)
    review = host.route
    host.click("Replay").go(review)
    assert host.buttons("Better") and not host.tasks


def test_a_game_by_link_is_reviewed_as_an_ordinary_one():
    host = seated(play_randomly(by_link("triominos"), Random(1)), "Ada")
    play_own_turns(host, Random(1))
    scripted(host.click("Review"), lambda view: 0.1, verdicts=1).click("Retry")
    assert "Puzzle 1 of 1" in host.text and ID not in host.screen._retry.timeline.match.dumps()
    host.click("Review").click("Replay").click("Step forward").click("Menu").click("Play on from here")
    assert host.table.here == [0, 1] and host.table.match.record.post_id is None
