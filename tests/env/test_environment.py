"""`arcade.env.make`, used as a researcher would use it."""

import copy
import json
import pickle
import subprocess
import sys
from contextlib import suppress
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from random import Random

import numpy as np
import pytest

from arcade.agents import verify
from arcade.env import IllegalAction, make
from arcade.env.playthrough import LONGEST_TURN
from games.agent_view import MOST_STEPS_TOLD
from games.contract import Prompt, Step
from games.registry import GAMES

every_game = pytest.mark.parametrize("game", GAMES)
games_with_secrets = pytest.mark.parametrize("game", [id for id in GAMES if GAMES[id].table_rules.secrets])


def started(game, seed=1, **settings):
    env = make(game, **settings)
    env.reset(seed=seed)
    return env


def play(env, steps=10**6, seed=1):
    """Play random moves, and return the observations."""
    chance, seen = Random(seed), []
    while env.seat is not None and len(seen) < steps:
        seen.append(env.observe())
        env.step(chance.choice(seen[-1]["moves"]))
    return seen


def drop(column):
    return {"type": "drop", "column": column}


def wreck(value):
    """Empty every list and dict, however deep."""
    if isinstance(value, list | dict):
        for part in list(value.values() if isinstance(value, dict) else value):
            wreck(part)
        value.clear()


def test_it_imports_no_django_and_no_compiler():
    code = (
        "import sys, arcade.env; env = arcade.env.make('connect-four'); env.step(env.observe()['moves'][0]);"
        "sys.exit(str({'django', 'celery', 'httpx', 'numba', 'gymnasium'} & set(sys.modules) or '') or None)"
    )
    subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[2], check=True)


@every_game
def test_a_game_against_house_bots_ends_with_rewards_and_a_record_that_verifies(game, tmp_path, capsys):
    env = started(game, opponents="house:low")
    assert env.rewards == [0] * env.seat_count
    seen = play(env)
    assert {view["you"] for view in seen} == {0}
    last = env.observe()
    assert json.loads(json.dumps(last)) == last
    assert (last["you"], last["moves"], last["room"]["status"]) == (0, [], "finished")
    assert last["events"][-1] == {"type": "gameOver", "result": last["state"]["result"]}
    assert tuple(seat for seat, reward in enumerate(env.rewards) if reward == 1) == env.result.winners
    (tmp_path / "record.json").write_text(json.dumps(env.record()))
    assert verify.main([str(tmp_path / "record.json")]) == 0, capsys.readouterr().err


@every_game
def test_a_seed_repeats_a_game_whatever_is_done_to_its_observations(game):
    expected = play(started(game, opponents="random"), steps=25)
    env, chance = started(game, opponents="random"), Random(1)
    for view in expected:
        wreck(env.observe())
        wreck(env.moves())
        assert (env.observe(), env.text(), env.moves()) == (view, view["text"], view["moves"])
        action = chance.choice(env.observe()["moves"])
        env.step(action)
        wreck(action)


@every_game
def test_every_action_that_the_text_spells_out_is_legal(game):
    env, chance = started(game), Random(1)
    while env.seat is not None and env.seq < 150:
        for line in env.text().partition("Actions you can take\n")[2].splitlines():
            with suppress(json.JSONDecodeError):  # The line is a sentence, or a form with blanks to fill in.
                action, _ = json.JSONDecoder().raw_decode(line)
                if isinstance(action, dict):
                    env.clone().step(action)
        env.step(chance.choice(env.moves()))


def test_one_seed_repeats_a_run_of_different_games():
    def deals(env):
        return [env.reset() or json.dumps(env.observe()) for _ in range(3)]

    assert deals(started("war")) == deals(started("war"))
    assert len({*deals(started("war")), *deals(started("war", seed=2)), *deals(make("war"))}) == 9


@every_game
def test_a_clone_plays_on_alone_with_the_same_dice_and_opponents(game):
    env = started(game, opponents="house:low")
    play(env, steps=2)
    before, twins = env.observe(), [env.clone(), copy.deepcopy(env)]
    futures = [play(twin, steps=12) for twin in twins]
    assert env.observe() == before
    assert futures == [play(env, steps=12)] * 2


@every_game
def test_a_pickled_environment_plays_on_the_same(game):
    env = started(game, opponents="random")
    play(env, steps=3)
    twin = pickle.loads(pickle.dumps(env))
    assert twin.game is env.game
    assert play(twin, steps=8) == play(env, steps=8)


def test_a_long_game_can_be_sent_to_another_process():
    env = started("bang", mode="old-classic", max_steps=1200)
    while env.seat is not None:
        env.step(next((move for move in env.moves() if move["type"] == "endTurn"), env.moves()[0]))
    code = "import json, pickle, sys; print(json.dumps(pickle.load(sys.stdin.buffer).record()))"
    sent = subprocess.check_output([sys.executable, "-c", code], input=pickle.dumps(env))
    assert env.seq > 1000
    assert json.loads(sent) == env.record()


def test_numpys_numbers_are_taken_wherever_pythons_are():
    def game(number):
        env = make("war", number(2), {number(1): "random"}, max_steps=number(99), max_rounds=number(3))
        env.reset(seed=number(4))
        return json.dumps(play(env.clone(redeal=True, seed=number(5))))

    assert game(np.int64) == game(int)
    env = started("connect-four", opponents=lambda view: drop(np.argmax([0, 1])), first=0)
    env.step(drop(np.array(3)))
    assert [event["column"] for event in env.observe()["events"]] == [3, 1]


@pytest.mark.parametrize("seed", [1.0, True, Random(1), np.random.default_rng(1)])
def test_a_seed_that_might_not_repeat_is_refused(seed):
    with pytest.raises(ValueError, match="A seed is a whole number"):
        make("war").reset(seed=seed)
    with pytest.raises(ValueError, match="A seed is a whole number"):
        make("war").clone(redeal=True, seed=seed)


def test_copies_of_one_position_do_not_repeat_each_others_redeals():
    env = started("bang")
    first, second = (env.clone().clone(redeal=True).state for _ in range(2))
    assert first != second


@games_with_secrets
def test_what_a_seat_cannot_see_changes_neither_its_observation_nor_its_redealt_clone(game):
    disguise = import_module(f"tests.games.{GAMES[game].folder.name}.laws").disguise
    env, disguises = started(game), 0
    for turn in range(12):
        if env.seat is None:
            break
        other = env.clone()
        other.state = disguise(env.state, env.seat, Random(turn))
        disguises += other.state != env.state
        assert other.observe() == env.observe() == env.clone(redeal=True).observe()
        assert other.clone(redeal=True, seed=turn).state == env.clone(redeal=True, seed=turn).state
        play(env, steps=1 if game == "word-duel" else 7, seed=turn)
    assert disguises


def test_a_rivals_secret_moves_are_not_in_the_events_or_the_text():
    env = started("word-duel")
    env.step({"type": "guess", "word": "fjord"})
    assert "fjord" in json.dumps(env.observe(0)).lower()
    assert env.observe(1)["events"]
    assert "fjord" not in json.dumps(env.observe(1)).lower()


def test_each_redealt_clone_is_dealt_differently_and_keeps_none_of_the_true_secrets():
    env = started("word-duel")
    env.step({"type": "guess", "word": "fjord"})
    twins = [env.clone(redeal=True) for _ in range(5)]
    assert len({twin.state.answer for twin in twins}) > 1
    assert twins[0].observe(0)["events"] == []
    play(twins[0])
    with pytest.raises(ValueError, match="redealt"):
        twins[0].record()
    with pytest.raises(ValueError, match="not over"):
        env.record()


def test_events_start_with_the_seats_own_last_move():
    env = started("connect-four", first=0)
    for column in (0, 1, 2, 3):
        env.step(drop(column))
    assert [event["column"] for event in env.observe()["events"]] == [2, 3]
    assert "#0 drops a disc in column 2.\n#1 drops a disc in column 3.\n" in env.text()
    assert env.observe(1)["legal"] is None
    assert env.text(1).endswith("None now.")


def test_seats_that_decide_at_once_may_move_in_any_order():
    env = started("battleship")
    assert (env.seat, env.waiting_on) == (0, [0, 1])
    env.step({"type": "placeRandom"}, seat=1)
    assert (env.seat, env.waiting_on) == (0, [0])


@pytest.mark.parametrize(
    ("action", "seat", "code"),
    [
        (drop(7), None, "INVALID_COLUMN"),
        (drop(True), None, "BAD_REQUEST"),
        (drop(1.0), None, "BAD_REQUEST"),
        (drop(np.True_), None, "BAD_REQUEST"),
        (drop(np.float32(1)), None, "BAD_REQUEST"),
        (drop("1"), None, "BAD_REQUEST"),
        (drop(object()), None, "BAD_REQUEST"),
        ({"type": "timeout"}, None, "BAD_REQUEST"),
        ("column 3", None, "BAD_REQUEST"),
        (3, None, "BAD_REQUEST"),
        (None, None, "BAD_REQUEST"),
        (drop(1), 1, "NOT_YOUR_TURN"),
    ],
)
@pytest.mark.parametrize("opponents", [None, "random"])
def test_an_illegal_action_is_refused_and_changes_nothing(action, seat, code, opponents):
    env = started("connect-four", opponents=opponents, first=0)
    before = env.observe()
    with pytest.raises(IllegalAction, match=code):
        env.step(action, seat)
    assert env.observe() == before


def test_an_action_may_be_json_text_or_typed_and_none_is_taken_after_the_end():
    env = started("connect-four", first=0)
    env.step(' {"type": "drop", "column": 3}\n')
    env.step(env.game.moves(env.view())[0])
    edited = env.observe()["moves"][0]
    edited["column"] = 5
    env.step(edited)
    env.step({"type": "resign"})
    assert [entry["action"].get("column") for entry in env.record()["log"]] == [3, 0, 5, None]
    assert (env.seat, env.rewards) == (None, [1, -1])
    with pytest.raises(IllegalAction, match="GAME_OVER"):
        env.step(drop(0))


@pytest.mark.parametrize(
    ("game", "settings", "message"),
    [
        ("chess", {}, "The games are: bang, "),
        (None, {}, "no game called None"),
        ("bang", {"seats": 3}, "takes 4 to 8 seats"),
        ("war", {"seats": "2"}, "takes 2 seats"),
        ("war", {"rounds": 3}, "no option 'rounds'. It has: .*max_rounds"),
        ("war", {"max_rounds": 0}, "maxRounds: Input should be greater"),
        ("war", {"mode": object()}, "mode: Input should be '"),
        ("war", {"max_rounds": 2, "maxRounds": 3}, "two names"),
        ("war", {"opponents": "grandmaster"}, "not an opponent"),
        ("war", {"opponents": {2: "random"}}, "no seat 2"),
        ("catan", {"seats": 4, "opponents": ["random", "random"]}, "makes 3 seats"),
        ("war", {"max_steps": 0}, "max_steps"),
    ],
)
def test_a_bad_setting_is_refused_with_its_reason(game, settings, message):
    with pytest.raises(ValueError, match=message):
        make(game, **settings)


@pytest.mark.parametrize(
    ("opponents", "own_seats", "seat_count"),
    [
        (None, (0, 1, 2, 3), 4),
        (" Easy ", (0,), 4),
        ("House: low", (0,), 4),
        (["random", "house:low"], (0,), 3),
        (["random", None, None], (1, 2), 3),
        ({0: "random", 3: "random"}, (1, 2), 4),
    ],
)
def test_opponents_are_one_player_a_list_or_a_dict(opponents, own_seats, seat_count):
    env = make("Hex Island", opponents=opponents)
    assert (env.own_seats, env.seat_count) == (own_seats, seat_count)
    assert env.seat in own_seats


def test_a_function_can_be_an_opponent_and_its_failure_undoes_the_step():
    answers = [drop(6), drop(9)]
    env = started("connect-four", opponents=lambda view: answers.pop(0), first=0)
    env.step(drop(0))
    before = env.observe()
    assert [event["column"] for event in before["events"]] == [0, 6]
    with pytest.raises(RuntimeError, match=r"seat 1 made an illegal move\. INVALID_COLUMN"):
        env.step(drop(1))
    with pytest.raises(IndexError):
        env.step(drop(1))
    assert env.observe() == before


def test_an_opponent_that_fails_at_the_start_leaves_the_last_game_in_place():
    answers = [drop(6)]
    env = make("connect-four", opponents=lambda view: answers.pop(), first=1)
    before = env.observe()
    with pytest.raises(IndexError):
        env.reset()
    assert env.observe() == before


def test_forced_moves_are_asked_for_unless_they_are_to_be_played():
    assert started("war", mode="classic").moves() == [{"type": "flip"}]
    assert started("war", mode="classic", play_forced=True).seat is None
    env = started("checkers", play_forced=True)
    assert all(len(view["moves"]) > 1 for view in play(env))
    assert "auto" in {entry["by"] for entry in env.record()["log"]}


def test_a_game_that_would_go_on_for_ever_ends_on_time(tmp_path):
    env = started("bang", mode="old-classic", max_steps=300)
    while env.seat is not None:
        env.step(next((move for move in env.moves() if move["type"] == "endTurn"), env.moves()[0]))
    assert (env.seq, env.result.reason, env.rewards) == (301, "time", [0] * 5)
    (tmp_path / "record.json").write_text(json.dumps(env.record()))
    assert verify.main([str(tmp_path / "record.json")]) == 0


def test_a_turn_that_goes_in_circles_times_out_and_an_idle_seats_events_are_bounded():
    four = GAMES["connect-four"]
    circling = replace(
        four,
        prompts=lambda state: {state.turn: Prompt(kind="drop", clock=f"turn of {state.turn}")},
        apply=lambda state, seat, action, dice: Step(state, four.apply(state, seat, action, dice).events),
    )
    env = started(circling, opponents={0: lambda view: drop(0)}, first=0)
    assert (env.seat, env.seq) == (1, LONGEST_TURN + 1)
    assert len(env.observe()["events"]) == MOST_STEPS_TOLD
