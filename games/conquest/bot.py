"""Conquest's house bot.

Easy acts on impulse, Medium takes the best fight in front of it, and Hard plans whole marches.
"""

from random import Random

from games.conquest import atlas
from games.conquest.atlas import AROUND, IDS, INDEX, REGION_OF, members
from games.conquest.odds import battle
from games.conquest.shapes import Action, Attack, EndTurn, Fortify, Occupation, Occupy, Reinforce
from games.conquest.strategy import Survey
from games.conquest.views import Board, Front, Legal
from games.options import Level


def choose(board: Board, level: Level, random: Random) -> Action:
    assert board.legal is not None
    player = _PLAYERS[level](Survey(board.state, board.legal.seat), board.legal, random)
    if board.legal.reinforce:
        territory, armies = player.reinforce(board.legal.reinforce.armies_left)
        return Reinforce(territory=IDS[territory], armies=armies)
    if board.legal.occupy:
        return Occupy(armies=player.occupy(board.legal.occupy))
    if board.legal.attacks and (front := player.attack()):
        return Attack(from_=front.from_, to=front.to, dice=front.max_dice)
    return player.fortify() or EndTurn()


class _Medium:
    """Masses where it holds most of a region, fights when the odds are good, and brings idle armies up."""

    def __init__(self, survey: Survey, legal: Legal, random: Random) -> None:
        self.survey, self.legal, self.random = survey, legal, random
        self.held, self.armies = survey.held, survey.armies
        self.frontier = atlas.frontier(survey.held)

    def chance(self, front: Front) -> float:
        return battle(self.armies[INDEX[front.from_]], self.armies[INDEX[front.to]]).chance

    def appeal(self, target: int) -> float:
        foothold = (self.held & REGION_OF[target].mask).bit_count()
        return foothold - 0.3 * self.armies[target] + self.random.random()

    def promise(self, territory: int) -> float:
        return max(map(self.appeal, members(AROUND[territory] & ~self.held)))

    def reinforce(self, armies: int) -> tuple[int, int]:
        return max(self.frontier, key=self.promise), armies

    def attack(self) -> Front | None:
        good = [front for front in self.legal.attacks if self.chance(front) > 0.6]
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


class _Easy(_Medium):
    """Spreads its armies thin, ignores regions, takes even fights, stops early and forgets to fortify."""

    def appeal(self, target: int) -> float:
        return self.random.random()

    def reinforce(self, armies: int) -> tuple[int, int]:
        return self.random.choice(self.frontier), armies if armies <= 3 else (armies + 1) // 2

    def attack(self) -> Front | None:
        tempting = [front for front in self.legal.attacks if self.chance(front) > 0.35]
        return max(tempting, key=self.chance) if tempting and self.random.random() < 0.85 else None

    def fortify(self) -> Fortify | None:
        return super().fortify() if self.random.random() < 0.4 else None


class _Hard(_Medium):
    def worth(self, territory: int, armies: int) -> float:
        return self.survey.march(territory, armies, self.held).value

    def reinforce(self, armies: int) -> tuple[int, int]:
        """The placement that gains most for each army."""
        now = {territory: self.worth(territory, self.armies[territory]) for territory in self.frontier}

        def gain(placement: tuple[int, int]) -> float:
            territory, added = placement
            return (self.worth(territory, self.armies[territory] + added) - now[territory]) / (added + 1)

        sizes = dict.fromkeys((armies, (armies + 1) // 2))
        return max(((territory, added) for added in sizes for territory in self.frontier), key=gain)

    def attack(self) -> Front | None:
        best, choice = 0.0, None
        for source in self.frontier:
            armies = self.armies[source]
            march = self.survey.march(source, armies, self.held)
            gain = march.value + self.survey.risk(source, armies, self.held)
            if march.path and gain > best:
                best, choice = gain, (IDS[source], IDS[march.path[0]])
        return next((front for front in self.legal.attacks if (front.from_, front.to) == choice), None)

    def occupy(self, taken: Occupation) -> int:
        source, target = INDEX[taken.from_], INDEX[taken.to]
        if source not in self.frontier:
            return taken.max
        if target not in self.frontier:
            return taken.min

        def value(moved: int) -> float:
            onward = self.survey.march(target, moved, self.held)
            staying = self.survey.march(source, taken.max + 1 - moved, self.held | atlas.mask_of(onward.path))
            return onward.value + staying.value

        splits = (taken.max - (taken.max - taken.min) * quarter // 4 for quarter in range(5))
        return max(dict.fromkeys(splits), key=value)

    def fortify(self) -> Fortify | None:
        best, choice = 0.0, None
        for route in self.legal.fortify:
            source = INDEX[route.from_]
            for moved in dict.fromkeys((route.max_armies, (route.max_armies + 1) // 2)):
                cost = self.guard(source, 0) - self.guard(source, -moved)
                for target in self.frontier:
                    if IDS[target] in route.to:
                        gain = self.guard(target, moved) - self.guard(target, 0) - cost
                        if gain > best + 1e-6:
                            best, choice = gain, Fortify(from_=route.from_, to=IDS[target], armies=moved)
        return choice

    def guard(self, territory: int, added: int) -> float:
        """The use of a garrison between turns: safety now, and a little for being ready to attack."""
        armies = self.armies[territory] + added
        ready = 0.3 * armies if AROUND[territory] & ~self.held else 0
        return ready - self.survey.risk(territory, armies, self.held)


_PLAYERS: dict[Level, type[_Medium]] = {"low": _Easy, "medium": _Medium, "high": _Hard}
