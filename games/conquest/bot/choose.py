"""Conquest's house bot."""

from random import Random

from games.conquest import rules, view
from games.conquest.actions import Action, Attack, EndTurn, Occupy, Reinforce
from games.conquest.bot.greedy import BeginnerBot, GreedyBot
from games.conquest.state import ConquestOptions
from games.conquest.world_map import IDS
from games.dice import SEED_BYTES, Dice
from games.options import Level


def choose(board: view.BoardView, level: Level, random: Random) -> Action:
    legal = board.legal
    assert legal is not None
    player = _bot_for(level)(board.state, legal, random)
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
    choose(view.view(opening, opening.turn.seat), "high", Random(0))


def _bot_for(level: Level) -> type[GreedyBot]:
    if level != "high":
        return BeginnerBot if level == "low" else GreedyBot
    from games.conquest.bot.planning import PlanningBot

    return PlanningBot
