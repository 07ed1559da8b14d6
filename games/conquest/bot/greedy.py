"""The Easy and Medium bots, which judge each move by the next fight alone."""

from random import Random

from games.conquest import odds, world_map
from games.conquest.actions import Fortify
from games.conquest.state import Occupation
from games.conquest.view import AttackOption, Legal, VisibleState
from games.conquest.world_map import AROUND, IDS, INDEX, REGION_OF, members


class GreedyBot:
    """The Medium bot. It reinforces where it holds most of a region, attacks at good odds, and moves idle
    armies to the front.
    """

    def __init__(self, visible: VisibleState, legal: Legal, random: Random) -> None:
        self.legal, self.random = legal, random
        self.owners = [holding.owner for holding in visible.territories.values()]
        self.armies = [holding.armies for holding in visible.territories.values()]
        self.held = world_map.held_by(self.owners, legal.seat)
        self.frontier = world_map.frontier(self.held)

    def chance(self, front: AttackOption) -> float:
        return odds.capture_chance(self.armies[INDEX[front.from_]], self.armies[INDEX[front.to]])

    def appeal(self, target: int) -> float:
        foothold = (self.held & REGION_OF[target].mask).bit_count()
        return foothold - 0.3 * self.armies[target] + self.random.random()

    def best_appeal(self, territory: int) -> float:
        return max(map(self.appeal, members(AROUND[territory] & ~self.held)))

    def reinforce(self, armies: int) -> tuple[int, int]:
        return max(self.frontier, key=self.best_appeal), armies

    def attack(self) -> AttackOption | None:
        good = [front for front in self.legal.attacks if self.chance(front) >= odds.GOOD]
        return max(good, key=lambda front: self.appeal(INDEX[front.to]), default=None)

    def occupy(self, taken: Occupation) -> int:
        if INDEX[taken.to] not in self.frontier:
            return taken.min
        return (taken.min + taken.max + 1) // 2 if INDEX[taken.from_] in self.frontier else taken.max

    def fortify(self) -> Fortify | None:
        idle = [route for route in self.legal.fortify if INDEX[route.from_] not in self.frontier]
        if not idle:
            return None
        route = max(idle, key=lambda route: route.max_armies)
        target = max((INDEX[to] for to in route.to if INDEX[to] in self.frontier), key=self.best_appeal)
        return Fortify(from_=route.from_, to=IDS[target], armies=route.max_armies)


class BeginnerBot(GreedyBot):
    """The Easy bot. It spreads its armies, ignores regions, takes even fights, stops early and often
    forgets to fortify.
    """

    def appeal(self, target: int) -> float:
        return self.random.random()

    def reinforce(self, armies: int) -> tuple[int, int]:
        return self.random.choice(self.frontier), armies if armies <= 3 else (armies + 1) // 2

    def attack(self) -> AttackOption | None:
        tempting = [front for front in self.legal.attacks if self.chance(front) >= odds.SLIM]
        return max(tempting, key=self.chance) if tempting and self.random.random() < 0.85 else None

    def fortify(self) -> Fortify | None:
        return super().fortify() if self.random.random() < 0.4 else None
