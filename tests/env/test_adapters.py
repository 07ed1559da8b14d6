"""The PettingZoo and Gymnasium environments, and a policy as a player."""

import copy
import pickle
import subprocess
import sys
from dataclasses import replace

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from pettingzoo.test import api_test, seed_test

import arcade.env
from arcade.env import IllegalAction
from games.registry import GAMES

ALL_GAMES = [*GAMES, pytest.param(replace(GAMES["reversi"], encoding=None), id="no-encoding")]


def random_policy(seed):
    random = np.random.default_rng(seed)
    return lambda observation, mask: random.choice(np.flatnonzero(mask))


def play_to_the_end(env, seed):
    """Each agent's last reward, and whether its game was terminated and whether it was truncated."""
    policy, endings = random_policy(seed), {}
    env.reset(seed=seed)
    for agent in env.agent_iter():
        seen, reward, terminated, truncated, _ = env.last()
        if terminated or truncated:
            assert not seen["action_mask"].any()
            endings[agent] = reward, terminated, truncated
        env.step(None if terminated or truncated else policy(seen["observation"], seen["action_mask"]))
    return endings


# PettingZoo advises against a dict as an observation, and an empty mask, in any environment but its own.
@pytest.mark.filterwarnings(
    "ignore:Observation space for each agent probably", "ignore:Action mask numpy array is all zeros"
)
@pytest.mark.parametrize("game", ALL_GAMES)
def test_pettingzoo_accepts_every_game(game):
    env = arcade.env.pettingzoo(game)
    for number, agent in enumerate(env.possible_agents):
        env.action_space(agent).seed(number)
    api_test(env, num_cycles=100)
    seed_test(lambda: arcade.env.pettingzoo(game), num_cycles=40)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("game", ALL_GAMES)
def test_gymnasium_accepts_every_game_without_a_warning(game):
    env = arcade.env.gymnasium(game, render_mode="ansi")
    env.action_space.seed(0)
    check_env(env)


@pytest.mark.parametrize("game", ["connect-four", "bang", "word-duel"])
def test_the_rewards_go_to_the_winners_when_the_game_ends(game):
    env = arcade.env.pettingzoo(game)
    endings = play_to_the_end(env, seed=1)
    assert endings == {
        f"player_{seat}": (reward, True, False) for seat, reward in enumerate(env.environment.rewards)
    }
    with pytest.raises(IllegalAction, match="reset"):
        env.step(0)


def test_a_game_that_reaches_max_steps_is_truncated():
    endings = play_to_the_end(arcade.env.pettingzoo("reversi", max_steps=5), seed=1)
    assert endings == {"player_0": (0, False, True), "player_1": (0, False, True)}
    env = arcade.env.gymnasium("connect-four", max_steps=2, first=0)
    env.reset(seed=1)
    assert env.step(3)[1:4] == (0, False, True)


def test_seats_with_opponents_are_not_agents():
    env = arcade.env.pettingzoo("bang", opponents=["random", None, "house:low", None])
    assert play_to_the_end(env, seed=2).keys() == {"player_1", "player_3"}


@pytest.mark.parametrize("action", [0, 7, -1, None, 1.5, "3"])
def test_pettingzoo_refuses_a_bad_action_and_changes_nothing(action):
    env = arcade.env.pettingzoo("connect-four")
    env.reset(seed=1)
    for _ in range(6):
        env.step(np.int32(0))
    before = env.last()
    with pytest.raises(IllegalAction):
        env.step(action)
    assert data_equivalence(env.last(), before)


def test_a_half_made_move_is_hidden_from_the_other_agent_and_forgotten_by_reset():
    env = arcade.env.pettingzoo("battleship")
    env.reset(seed=1)
    mine, theirs = env.observe("player_0"), env.observe("player_1")
    env.step(env.encoding.actions["across"][0])
    assert env.agent_selection == "player_0"
    assert env.observe("player_0")["observation"][0, :5, env.encoding.features["my_ships"][0]].all()
    assert data_equivalence(env.observe("player_1"), theirs)
    assert not theirs["action_mask"].any()
    env.reset(seed=1)
    assert data_equivalence(env.observe("player_0"), mine)


def test_a_deep_copy_goes_its_own_way():
    env = arcade.env.pettingzoo("word-duel")
    env.reset(seed=1)
    env.step(0)
    before, twin = env.last(), copy.deepcopy(env)
    assert data_equivalence(twin.last(), before)
    play_to_the_end(twin, seed=2)
    assert data_equivalence(env.last(), before)


@pytest.mark.parametrize("game", GAMES)
def test_a_policy_plays_the_same_game_in_gymnasium_and_as_a_player(game):
    env, policy = arcade.env.gymnasium(game, max_steps=150), random_policy(3)
    observation, info = env.reset(seed=3)
    arrays, over = [], False
    while not over:
        assert np.array_equal(env.action_masks(), info["action_mask"])
        arrays.append(observation)
        observation, reward, terminated, truncated, info = env.step(policy(observation, info["action_mask"]))
        over = terminated or truncated

    def same_policy(observation, mask):
        assert np.array_equal(observation, arrays.pop(0))
        return policy(observation, mask)

    plain, policy = arcade.env.make(game, opponents="house:low", max_steps=150), random_policy(3)
    plain.reset(seed=3)
    while plain.seat is not None:
        plain.step(arcade.env.player(same_policy)(plain.observe()))
    assert (plain.state, plain.rewards[0], arrays) == (env.environment.state, reward, [])


def test_a_players_policy_that_ignores_the_mask_is_named():
    with pytest.raises(IllegalAction, match="Action 0 is not legal now"):
        arcade.env.player(lambda observation, mask: 0)(arcade.env.make("reversi").observe())


def test_a_masked_out_action_loses_a_gymnasium_game():
    env = arcade.env.gymnasium("reversi")
    env.reset(seed=1)
    with pytest.raises(IllegalAction, match="from 0 to 63"):
        env.step(64)
    _, reward, terminated, truncated, info = env.step(0)
    assert (reward, terminated, truncated, info["illegal_action"]) == (-1, True, False, True)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(np.flatnonzero(env.action_masks())[0])


def test_gymnasium_takes_any_one_seat_and_skips_a_game_that_never_asks_it():
    env = arcade.env.gymnasium("connect-four", opponents=["random", None], max_steps=1)
    assert env.seat == 1
    assert all(env.reset(seed=seed)[1]["action_mask"].all() for seed in range(8))
    with pytest.raises(RuntimeError, match="before seat 0 was asked"):
        arcade.env.gymnasium("connect-four", max_steps=1, first=1).reset()
    with pytest.raises(ValueError, match="one seat"):
        arcade.env.gymnasium("connect-four", opponents=None)


def test_a_vector_of_environments_plays_on_after_a_game_ends():
    envs = gymnasium.vector.SyncVectorEnv([lambda: arcade.env.gymnasium("connect-four")] * 2)
    _, info = envs.reset(seed=1)
    ended = 0
    for _ in range(50):
        _, _, terminated, _, info = envs.step(info["action_mask"].argmax(axis=1))
        assert not info["illegal_action"].any()
        ended += terminated.sum()
    assert ended >= 4


@pytest.mark.parametrize("adapter", [arcade.env.pettingzoo, arcade.env.gymnasium])
def test_the_board_is_rendered_as_text(adapter, capsys):
    env = adapter("connect-four", render_mode="ansi", first=0)
    env.reset(seed=1)
    assert env.render() == env.environment.game.text(env.environment.view())
    env = adapter("connect-four", render_mode="human", first=0)
    env.reset(seed=1)
    env.step(3)
    assert capsys.readouterr().out.endswith(env.environment.game.text(env.environment.view()) + "\n")
    with pytest.raises(ValueError, match="render_mode"):
        adapter("connect-four", render_mode="rgb_array")


def test_the_libraries_are_optional_and_a_missing_one_names_its_extra():
    script = """
import sys
sys.modules.update(pettingzoo=None, gymnasium=None)
import arcade.env
for adapter in (arcade.env.pettingzoo, arcade.env.gymnasium):
    try:
        adapter("war")
    except ImportError as error:
        print(error)
"""
    printed = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    ).stdout
    assert '".[pettingzoo]"' in printed
    assert '".[gymnasium]"' in printed


def first_legal(observation, mask):
    return mask.argmax()


@pytest.mark.parametrize("game", GAMES)
def test_both_adapters_can_be_pickled_with_a_policy_as_the_opponent(game):
    env = arcade.env.gymnasium(game, opponents=arcade.env.player(first_legal))
    _, info = env.reset(seed=np.int64(1))
    twin, action = pickle.loads(pickle.dumps(env)), info["action_mask"].argmax()
    assert data_equivalence(twin.step(action), env.step(action))
    env = arcade.env.pettingzoo(game)
    assert data_equivalence(pickle.loads(pickle.dumps(env)).last(), env.last())
