"""The Hard bot lists its plans, tries each in many short simulated games, and keeps halving the list."""

from collections.abc import Sequence
from itertools import cycle, islice
from random import Random

import numpy as np

from games.conquest import odds
from games.conquest.actions import Fortify
from games.conquest.bot.greedy import GreedyBot
from games.conquest.bot.rollouts import Plan, score
from games.conquest.rules import TURN_LIMIT
from games.conquest.state import Occupation
from games.conquest.view import AttackOption, Legal, VisibleState
from games.conquest.world_map import IDS, INDEX

ROUNDS_AHEAD = 2
TRIALS_A_PLAN = 24
"""The simulated games for each plan in the first round. Each later round has half the plans and twice the
games.
"""
MOST_SOURCES = 4


class PlanningBot(GreedyBot):
    """The Hard bot."""

    def __init__(self, visible: VisibleState, legal: Legal, random: Random) -> None:
        super().__init__(visible, legal, random)
        alive = [seat for seat in visible.turn_order if seat in self.owners]
        turns_left = TURN_LIMIT - visible.turn.number + 1
        first, turns = alive.index(legal.seat), min(turns_left, ROUNDS_AHEAD * len(alive))
        self.seats = np.array(list(islice(cycle(alive), first, first + turns)))
        self.sees_the_end = turns == turns_left
        self.is_last_turn = turns_left <= len(alive)

    def best(self, plans: Sequence[Plan]) -> Plan:
        owners, armies = np.array(self.owners), np.array(self.armies)
        seeds = np.random.PCG64(self.random.getrandbits(64))
        totals, trials = dict.fromkeys(plans, 0.0), TRIALS_A_PLAN * max(1, 8 // len(plans))
        while len(totals) > 1:
            batch = seeds.random_raw(trials)
            for plan in totals:
                totals[plan] += score(owners, armies, plan, self.seats, self.sees_the_end, batch)
            totals = dict(sorted(totals.items(), key=lambda item: -item[1])[: (len(totals) + 1) // 2])
            trials *= 2
        return next(iter(totals))

    def reinforce(self, armies: int) -> tuple[int, int]:
        sizes = (armies, armies // 2) if armies > 3 else (armies,)
        plan = self.best(
            [
                Plan(target=territory, armies=size, unplaced=armies - size, attacks_on=True)
                for size in sizes
                for territory in self.frontier
            ]
        )
        return plan.target, plan.armies

    def attack(self) -> AttackOption | None:
        fronts = {
            Plan(source=INDEX[front.from_], target=INDEX[front.to], attacks_on=attacks_on): front
            for attacks_on in (True, False)
            for front in self.legal.attacks
            if self.is_last_turn or self.chance(front) >= odds.SLIM
        }
        return fronts.get(self.best([*fronts, Plan()]))

    def occupy(self, taken: Occupation) -> int:
        source, target, spare = INDEX[taken.from_], INDEX[taken.to], taken.max - taken.min
        if source not in self.frontier or target not in self.frontier:
            return super().occupy(taken)
        plans = [
            Plan(source, target, extra, attacks_on=attacks_on) if extra else Plan(attacks_on=attacks_on)
            for attacks_on in (True, False)
            for extra in (spare, spare - 1, spare // 2, 0)
        ]
        return taken.min + self.best(plans).armies

    def fortify(self) -> Fortify | None:
        routes = sorted(
            self.legal.fortify, key=lambda route: (INDEX[route.from_] in self.frontier, -route.max_armies)
        )
        plans = [
            Plan(INDEX[route.from_], target, route.max_armies, fortifies=False)
            for route in routes[:MOST_SOURCES]
            for target in self.frontier
            if IDS[target] in route.to
        ]
        plan = self.best([Plan(fortifies=False), *plans])
        return (
            Fortify(from_=IDS[plan.source], to=IDS[plan.target], armies=plan.armies) if plan.armies else None
        )
