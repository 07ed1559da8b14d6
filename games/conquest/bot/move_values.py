"""What the Hard bot's simulated games make of a player's moves. Importing this loads numba."""

from collections.abc import Sequence
from random import Random

import numpy as np

from games.conquest.actions import Action, Attack, EndAttack, Fortify, Occupy, Reinforce
from games.conquest.bot.planning import PlanningBot
from games.conquest.bot.rollouts import Plan, score
from games.conquest.view import BoardView, Legal
from games.conquest.world_map import INDEX


def _plans(action: Action, legal: Legal) -> list[Plan]:
    """The action as the simulation's plans. Where the player may attack on or stop, there is one for each."""
    match action:
        case Reinforce() if legal.reinforce:
            unplaced = legal.reinforce.armies_left - action.armies
            plan = Plan(target=INDEX[action.territory], armies=action.armies, unplaced=unplaced)
        case Attack():
            plan = Plan(INDEX[action.from_], INDEX[action.to])
        case Occupy() if legal.occupy:
            extra = action.armies - legal.occupy.min
            plan = Plan(INDEX[legal.occupy.from_], INDEX[legal.occupy.to], extra) if extra else Plan()
        case Fortify():
            return [Plan(INDEX[action.from_], INDEX[action.to], action.armies, fortifies=False)]
        case _:
            return [Plan(fortifies=isinstance(action, EndAttack))]
    return [plan._replace(attacks_on=True), plan]


def move_values(
    board: BoardView, actions: Sequence[Action], trials: int, random: Random
) -> dict[Action, float]:
    """The mover's mean prospects after each action, from 0 to 1. All actions meet the same dice."""
    legal = board.legal
    assert legal is not None
    bot = PlanningBot(board.state, legal, random)
    owners, armies = np.array(bot.owners), np.array(bot.armies)
    seeds = np.random.PCG64(random.getrandbits(64)).random_raw(trials)

    def mean(plan: Plan) -> float:
        return min(1.0, score(owners, armies, plan, bot.seats, bot.sees_the_end, seeds) / trials)

    return {action: max(map(mean, _plans(action, legal))) for action in dict.fromkeys(actions)}
