"""The PettingZoo environments. tests/browser/test_install.py has them without and with the extra."""

import copy
import pickle

import numpy as np
import pytest
from hypothesis import given
from pettingzoo.test import api_test, render_test, seed_test

import trimato
from support import records
from support.matches import matches, new_matches, randoms, seeded, viewers
from trimato.envs import tomatomat, triominos
from trimato.game import game_named

MODULES = {"triominos": triominos, "tomatomat": tomatomat}
# PettingZoo's tests only warn of much that they dislike.
pytestmark = pytest.mark.filterwarnings("error::UserWarning")


def check_with_pettingzoo(game, cycles, **arguments):
    api_test(MODULES[game].env(seed=1, **arguments), num_cycles=cycles)
    seed_test(lambda: MODULES[game].env(**arguments), num_cycles=cycles)


@pytest.mark.parametrize("game, players", [(game, n) for game in MODULES for n in game_named(game).seats])
def test_pettingzoo_accepts_any_number_of_players(game, players):
    check_with_pettingzoo(game, 60, players=players)


@seeded(12)
@given(new_matches())
def test_pettingzoo_accepts_any_rules(match):
    rules = game_named(match.game).rule_book.write(match.rules)
    check_with_pettingzoo(match.game, 20, players=len(match.players), **rules)


@seeded(40)
@given(matches(), randoms)
def test_each_legal_move_has_one_action_and_any_view_fits_the_space(match, random):
    module, seat = MODULES[match.game], random.choice(viewers(match)[1:])
    space = module.env(len(match.players)).observation_space("player_0")
    for view in (match.view(seat), match.view(match.to_move or 0)):
        moves, observation = module.moves(view), module.observe(view)
        assert sorted(moves.values()) == sorted(view.legal_moves)
        assert list(np.flatnonzero(observation["action_mask"])) == sorted(moves)
        assert space.contains(observation)


def test_an_action_means_the_same_wherever_and_however_the_tile_lies():
    # Tile 8 is 013. Its side 1 runs from the 1 to the 3, and 113 puts a 1 at the far corner.
    for board in ("013@0,0", "301@0,0", "130@0,0", "013@7,2", "301@7,2", "130@7,2"):
        view = records.triominos("113|555", board=board).view(0)
        assert list(triominos.moves(view)) == [6 * (3 * 8 + 1) + 1]


@pytest.mark.parametrize("game", MODULES)
def test_an_agent_observes_its_own_view_and_no_secret(game):
    env = MODULES[game].env(players=3)
    env.reset(seed=4)
    for _ in range(9):
        env.step(np.flatnonzero(env.last()[0]["action_mask"])[0])
    before = [env.observe(agent)["observation"] for agent in env.agents]
    env.unwrapped.match = trimato.guess(env.match.view(0), seed=1)
    after = [env.observe(agent)["observation"] for agent in env.agents]
    assert np.array_equal(before[0], after[0])
    assert not np.array_equal(before[2], after[2])


@pytest.mark.parametrize("game", MODULES)
def test_an_episode_is_the_match_of_its_seed_and_rewards_the_winner(game):
    env, match = MODULES[game].env(players=3), trimato.new(game, 3, seed=2)
    env.reset(seed=np.int64(2))
    rewards = {}
    for agent in env.agent_iter():
        observation, rewards[agent], over, _, _ = env.last()
        action = None if over else np.flatnonzero(observation["action_mask"])[-1]
        if not over:
            assert agent == f"player_{match.to_move}"
            match.play(MODULES[game].moves(match.view(match.to_move))[action])
        env.step(action)
    assert env.match.dumps() == match.dumps() and len(match.winners) == 1
    assert rewards == {f"player_{seat}": 1 if seat in match.winners else -0.5 for seat in range(3)}


def test_one_seed_settles_a_run_of_different_episodes():
    def deals(env):
        return [env.reset() or env.match.dumps() for _ in range(3)]

    one, two = (deals(tomatomat.env(seed=7)) for _ in range(2))
    assert one == two and len(set(one)) == 3


@pytest.mark.parametrize("game", MODULES)
def test_an_environment_can_be_rendered_copied_and_sent_to_a_process(game, capsys):
    render_test(MODULES[game].env)
    assert "scores" in capsys.readouterr().out
    env = MODULES[game].env()
    env.reset()
    for twin in (copy.deepcopy(env), pickle.loads(pickle.dumps(env))):
        twin.step(np.flatnonzero(twin.last()[0]["action_mask"])[0])
        assert (len(twin.match.moves), len(env.match.moves)) == (1, 0)


def test_mistakes_are_refused_by_name():
    env = triominos.env()
    env.reset()
    for action in (0, -1, 10**6, None):
        with pytest.raises(ValueError, match=r"not legal for player_\d. Its action_mask allows \[\d+\]"):
            env.step(action)
    assert not env.match.moves
    for cause, arguments in {
        "players must": {"players": 7},
        "no option": {"rund": 1},
        "render_mode": {"render_mode": "3d"},
    }.items():
        with pytest.raises(ValueError, match=cause):
            triominos.env(**arguments)
