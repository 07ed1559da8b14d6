import json

import pytest

from games.checks.playing import played, record_of
from games.conquest.game import GAME
from games.conquest.state import ConquestOptions
from games.dice import Dice
from games.record import RECORD, replay
from games.selfplay import house_bot, seed_from
from tests.games.conquest.fairness import check

MAP = GAME.resources["map"]()


def record(seats):
    turns = played(GAME, (seats, {}), house_bot(GAME, "medium"), seed=seats)
    return record_of(GAME, (seats, {}), turns, seed=seats)


@pytest.mark.parametrize("seats", GAME.seats)
def test_an_outside_checker_rederives_the_turn_order_the_deal_and_every_roll(seats):
    finished = record(seats)
    dice = Dice(finished.seed)
    list(replay(finished, dice))
    assert check(json.loads(RECORD.encode(finished)), MAP) == dice.cursor > 100


@pytest.mark.parametrize("seats", GAME.seats)
def test_setup_makes_twenty_eight_draws_and_one_for_each_seat(seats):
    dice = Dice(seed_from(seats))
    GAME.setup(ConquestOptions(), seats, dice)
    assert dice.cursor == 28 + seats


def change_a_die(forged):
    roll = next(entry["events"][0] for entry in forged["log"] if entry["action"]["type"] == "attack")
    roll["defenderDice"][0] = roll["defenderDice"][0] % 6 + 1


@pytest.mark.parametrize(
    ("forge", "complaint"),
    [
        (lambda forged: forged.update(seed=seed_from("other")), "commitment"),
        (lambda forged: forged["setup"]["state"]["turnOrder"].reverse(), "turn order"),
        (lambda forged: forged["setup"]["state"]["territories"]["wolfden"].update(owner=9), "deal"),
        (change_a_die, "dice at seq"),
    ],
)
def test_the_checker_catches_a_forgery(forge, complaint):
    forged = json.loads(RECORD.encode(record(2)))
    forge(forged)
    with pytest.raises(AssertionError, match=complaint):
        check(forged, MAP)
