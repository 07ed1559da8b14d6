"""Setting up and playing positions of the two-seat board games."""

import pytest

from games import play
from games.contract import RuleError, Step
from games.dice import Dice
from games.options import TwoPlayerOptions
from games.phrases import translate
from games.selfplay import seed_from


def dice():
    return Dice(seed_from("duel"))


def opening(game, first=0):
    return game.setup(TwoPlayerOptions(first=first), 2, dice()).state


def move(game, state, action):
    return play.step(game, state, state.turn, action, dice())


def steps(game, state, actions):
    """Every step from `state`, which comes first."""
    played = [Step(state, ())]
    for action in actions:
        played.append(move(game, played[-1].state, action))
    return played


def refusal(game, state, action):
    with pytest.raises(RuleError) as refused:
        move(game, state, action)
    return refused.value.code


def turn_view(game, state):
    return game.view(state, state.turn)


def english(game, phrase):
    return translate(phrase, game.translations("en"))


def earned(game, played, seat):
    """The achievements that this match counts towards."""
    report, won = game.report(played).seats[seat], seat in played[-1].state.result.winners
    return {honour.key for honour in game.awards.achievements if honour.progress(report, won)}
