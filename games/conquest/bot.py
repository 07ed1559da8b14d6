"""Conquest's house bot."""

from random import Random

from games.conquest import rules, views
from games.conquest.atlas import IDS
from games.conquest.captains import Cadet, Captain
from games.conquest.shapes import Action, Attack, ConquestOptions, EndTurn, Occupy, Reinforce
from games.dice import SEED_BYTES, Dice
from games.options import Level


def choose(board: views.Board, level: Level, random: Random) -> Action:
    legal = board.legal
    assert legal is not None
    player = _rank(level)(board.state, legal, random)
    if legal.reinforce:
        territory, armies = player.reinforce(legal.reinforce.armies_left)
        return Reinforce(territory=IDS[territory], armies=armies)
    if legal.occupy:
        return Occupy(armies=player.occupy(legal.occupy))
    if legal.attacks and (front := player.attack()):
        return Attack(from_=front.from_, to=front.to, dice=front.max_dice)
    return player.fortify() or EndTurn()


def warm_up() -> None:
    opening = rules.setup(ConquestOptions(), 2, Dice("00" * SEED_BYTES)).state
    choose(views.view(opening, opening.turn.seat), "high", Random(0))


def _rank(level: Level) -> type[Captain]:
    if level != "high":
        return Cadet if level == "low" else Captain
    from games.conquest.general import General  # It loads numba, which only this level needs.

    return General
