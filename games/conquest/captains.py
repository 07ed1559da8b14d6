"""The easy and the medium bot, who look no further than the fight in front of them."""

from random import Random

from games.conquest import atlas, odds
from games.conquest.atlas import AROUND, IDS, INDEX, REGION_OF, members
from games.conquest.shapes import Fortify, Occupation
from games.conquest.views import Front, Legal, Seen


class Captain:
    """Masses where it holds most of a region, fights when the odds are good, and brings idle armies up."""

    def __init__(self, seen: Seen, legal: Legal, random: Random) -> None:
        self.legal, self.random = legal, random
        self.owners = [holding.owner for holding in seen.territories.values()]
        self.armies = [holding.armies for holding in seen.territories.values()]
        self.held = atlas.held_by(self.owners, legal.seat)
        self.frontier = atlas.frontier(self.held)

    def chance(self, front: Front) -> float:
        return odds.capture(self.armies[INDEX[front.from_]], self.armies[INDEX[front.to]])

    def appeal(self, target: int) -> float:
        foothold = (self.held & REGION_OF[target].mask).bit_count()
        return foothold - 0.3 * self.armies[target] + self.random.random()

    def promise(self, territory: int) -> float:
        return max(map(self.appeal, members(AROUND[territory] & ~self.held)))

    def reinforce(self, armies: int) -> tuple[int, int]:
        return max(self.frontier, key=self.promise), armies

    def attack(self) -> Front | None:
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
        target = max((INDEX[to] for to in route.to if INDEX[to] in self.frontier), key=self.promise)
        return Fortify(from_=route.from_, to=IDS[target], armies=route.max_armies)


class Cadet(Captain):
    """Spreads its armies thin, ignores regions, takes even fights, stops early and forgets to fortify."""

    def appeal(self, target: int) -> float:
        return self.random.random()

    def reinforce(self, armies: int) -> tuple[int, int]:
        return self.random.choice(self.frontier), armies if armies <= 3 else (armies + 1) // 2

    def attack(self) -> Front | None:
        tempting = [front for front in self.legal.attacks if self.chance(front) >= odds.SLIM]
        return max(tempting, key=self.chance) if tempting and self.random.random() < 0.85 else None

    def fortify(self) -> Fortify | None:
        return super().fortify() if self.random.random() < 0.4 else None
