"""How the hard bot weighs a position: what land is worth, what threatens it, and the best march.

Every value is counted in armies.
"""

from typing import NamedTuple

from games.conquest import atlas
from games.conquest.atlas import AROUND, IDS, NEIGHBOURS, REGION_OF, REGIONS, members
from games.conquest.odds import battle
from games.conquest.rules import TURN_LIMIT
from games.conquest.views import Seen, holdings

LAND = 1.6
BONUS = 2.4
"""For each point of a region's bonus."""
FOOTHOLD = 0.5
"""The share of a region's value that comes with holding most of it."""
SPITE = 0.6
"""A rival's loss as a share of our own gain. It grows with the rival's share of the enemy's strength."""
KNOCKOUT = 4.0
CAUTION = 0.6
"""How likely a rival is to use a chance against us."""
MUSTER = 0.6
"""The share of a rival's next reinforcements that we expect on any one border."""
DEPTH = 5


class March(NamedTuple):
    """A chain of captures by one stack. An empty path stays put."""

    value: float
    path: tuple[int, ...]


class Survey:
    """One position, from one seat's side."""

    def __init__(self, seen: Seen, seat: int) -> None:
        land = [seen.territories[territory] for territory in IDS]
        self.owners, self.armies = [one.owner for one in land], [one.armies for one in land]
        self.holdings = holdings(seen)
        self.held = self.holdings[seat]
        incomes = [atlas.income(held) if held else 0 for held in self.holdings]
        strength = [3.0 * income for income in incomes]
        for one in land:
            strength[one.owner] += one.armies
        rivals = sum(strength) - strength[seat]
        self.spite = [SPITE * (0.5 + share / rivals) for share in strength]
        self.menace = [one.armies + round(MUSTER * incomes[one.owner]) for one in land]

        # Near the turn limit, bonuses and armies have no time to pay, and only land counts.
        turns_left = TURN_LIMIT - seen.turn.number
        rounds_left = turns_left // sum(map(bool, self.holdings))
        self.is_last_turn = rounds_left == 0
        self.land = LAND + 8 / (1 + rounds_left) ** 2
        self.bonus = BONUS * min(1, rounds_left / 2)
        self.caution = CAUTION if turns_left else 0

    def stake(self, territory: int, held: int) -> float:
        """What holding this territory adds to holding the others."""
        region = REGION_OF[territory]
        others = (held & region.mask & ~(1 << territory)).bit_count()
        share = 1 if others == 4 else FOOTHOLD * others * others / 16
        return self.land + self.bonus * region.bonus * share

    def prize(self, target: int, held: int) -> float:
        """What capturing the target gains us and costs its owner."""
        owner, region = self.owners[target], REGION_OF[target]
        theirs = self.holdings[owner] & ~held
        harm = self.land + (self.bonus * region.bonus if theirs & region.mask == region.mask else 0)
        return self.stake(target, held) + self.spite[owner] * harm + KNOCKOUT * (theirs == 1 << target)

    def risk(self, territory: int, armies: int, held: int) -> float:
        """What we expect to lose by ending the turn with this garrison."""
        enemies = AROUND[territory] & ~held
        if not enemies:
            return 0
        menace = max([self.menace[enemy] for enemy in members(enemies)])
        return self.caution * battle(menace, armies).chance * (self.stake(territory, held) + self.land)

    def march(self, source: int, armies: int, held: int, depth: int = DEPTH) -> March:
        """The best use of a stack this turn, net of the risks that it leaves behind."""
        best = March(-self.risk(source, armies, held), ())
        if armies < 2 or not depth:
            return best
        for target in NEIGHBOURS[source]:
            if held >> target & 1:
                continue
            defenders = self.armies[target]
            fight = battle(armies, defenders)
            if fight.chance < (0.05 if self.is_last_turn else 0.3):
                continue
            wider = held | 1 << target
            onward = self.march(target, max(1, round(fight.victors) - 1), wider, depth - 1)
            won = self.prize(target, held) + onward.value - self.risk(source, 1, wider)
            won += self._relief(source, target, held)
            trade = self.spite[self.owners[target]] * (defenders - fight.defenders) - (
                armies - fight.attackers
            )
            value = fight.chance * won - (1 - fight.chance) * self.risk(source, 1, held) + trade
            if value > best.value:
                best = March(value, (target, *onward.path))
        return best

    def _relief(self, source: int, target: int, held: int) -> float:
        """How much safer our other territories are once the target is ours."""
        wider = held | 1 << target
        return sum(
            [
                self.risk(other, self.armies[other], held) - self.risk(other, self.armies[other], wider)
                for other in members(AROUND[target] & self.held & ~(1 << source))
            ]
        )

    def completes(self, path: tuple[int, ...]) -> atlas.Region | None:
        after = self.held | atlas.mask_of(path)
        return next((one for one in atlas.whole_regions(after) if one.mask & ~self.held), None)

    def breaks(self, path: tuple[int, ...]) -> atlas.Region | None:
        crossed = (region for region in REGIONS if region.mask & atlas.mask_of(path))
        return next(
            (one for one in crossed if any(held & one.mask == one.mask for held in self.holdings)), None
        )
