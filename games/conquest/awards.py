"""Conquest's statistics, badges and achievements."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt

from games.awards import Achievement, Awards, Badge, Report, SeatReport, Stat
from games.conquest import odds, world_map
from games.conquest.events import Attacked, Captured, Eliminated, RegionBroken, RegionTaken, TurnEnded
from games.conquest.rules import Outcome
from games.phrases import phrase

AWARDS = Awards(
    stats=(
        Stat(key="territories", label=phrase("Territories at the end")),
        Stat(key="captures", label=phrase("Territories captured")),
        Stat(key="streak", label=phrase("Most captures in a turn")),
        Stat(key="regions", label=phrase("Regions completed")),
        Stat(key="defeated", label=phrase("Armies defeated")),
        Stat(key="lost", label=phrase("Armies lost")),
        Stat(key="repelled", label=phrase("Attackers repelled")),
        Stat(key="eliminations", label=phrase("Rivals eliminated")),
    ),
    chart_label=phrase("Territories"),
    badges=(
        Badge(
            key="warlord",
            name=phrase("Warlord"),
            description=phrase("Defeated the most armies"),
            icon="crossed-swords",
            stat="defeated",
        ),
        Badge(
            key="storm",
            name=phrase("Storm front"),
            description=phrase("Captured the most territories in one turn"),
            icon="lightning-storm",
            stat="streak",
        ),
        Badge(
            key="bulwark",
            name=phrase("Bulwark"),
            description=phrase("Repelled the most attackers"),
            icon="stone-tower",
            stat="repelled",
        ),
    ),
    achievements=(
        Achievement(
            key="crown",
            name=phrase("Crown of the isles"),
            description=phrase("Hold all 30 territories at a table of four or more."),
            icon="crown",
            progress=lambda seat, won: (
                seat.stats["territories"] == len(world_map.IDS) and seat.stats["seats"] >= 4
            ),
        ),
        Achievement(
            key="tide",
            name=phrase("Spring tide"),
            description=phrase("Capture 10 territories in one turn."),
            icon="big-wave",
            progress=lambda seat, won: seat.stats["streak"] >= 10,
        ),
        Achievement(
            key="castaway",
            name=phrase("Castaway's return"),
            description=phrase("Win after being down to three territories or fewer."),
            icon="island",
            progress=lambda seat, won: won and seat.stats["fewest"] <= 3,
        ),
        Achievement(
            key="last-stand",
            name=phrase("Last stand"),
            description=phrase("Repel four attackers in a row with a lone army."),
            icon="stone-tower",
            progress=lambda seat, won: seat.stats["stand"] >= 4,
        ),
        Achievement(
            key="sixes",
            name=phrase("Broadside"),
            description=phrase("Attack with three sixes."),
            icon="cannon",
            progress=lambda seat, won: seat.stats["broadsides"] > 0,
        ),
        Achievement(
            key="raider",
            name=phrase("Sea raider"),
            description=phrase("Break a rival's hold on a region 25 times."),
            icon="galleon",
            progress=lambda seat, won: seat.stats["raids"],
            goal=25,
        ),
    ),
)

_KEYS = (*(stat.key for stat in AWARDS.stats), "seats", "fewest", "stand", "broadsides", "raids")


class _Tally:
    """Counts up a match, one event at a time."""

    def __init__(self, seats: int) -> None:
        self.stats = [dict.fromkeys(_KEYS, 0) for _ in range(seats)]
        self.surplus, self.variance = [0.0] * seats, [0.0] * seats
        self.streak = 0
        self.stands: Counter[str] = Counter()

    def count(self, event: object) -> None:
        match event:
            case Attacked():
                self._battle(event)
                self._luck(event)
            case Captured(seat=seat):
                self.streak += 1
                self.stats[seat]["captures"] += 1
                self._record(seat, "streak", self.streak)
            case TurnEnded():
                self.streak = 0
            case RegionTaken(seat=seat):
                self.stats[seat]["regions"] += 1
            case RegionBroken(by=seat):
                self.stats[seat]["raids"] += 1
            case Eliminated(by=seat):
                self.stats[seat]["eliminations"] += 1

    def _record(self, seat: int, key: str, value: int) -> None:
        self.stats[seat][key] = max(self.stats[seat][key], value)

    def _battle(self, roll: Attacked) -> None:
        attacker, defender = self.stats[roll.seat], self.stats[roll.defender]
        attacker["defeated"] += roll.defender_losses
        attacker["lost"] += roll.attacker_losses
        attacker["broadsides"] += roll.attacker_dice == (6, 6, 6)
        defender["defeated"] += roll.attacker_losses
        defender["repelled"] += roll.attacker_losses
        defender["lost"] += roll.defender_losses
        held_alone = len(roll.defender_dice) == 1 and roll.attacker_losses
        self.stands[roll.to] = self.stands[roll.to] + 1 if held_alone else 0
        self._record(roll.defender, "stand", self.stands[roll.to])

    def _luck(self, roll: Attacked) -> None:
        chances = odds.roll_chances(len(roll.attacker_dice), len(roll.defender_dice)).items()
        mean = sum(chance * slain for (_, slain), chance in chances)
        variance = sum(chance * (slain - mean) ** 2 for (_, slain), chance in chances)
        for seat, sign in ((roll.seat, 1), (roll.defender, -1)):
            self.surplus[seat] += sign * (roll.defender_losses - mean)
            self.variance[seat] += variance


def report(steps: Sequence[Outcome]) -> Report:
    seats = range(len(steps[0].state.turn_order))
    tally = _Tally(len(seats))
    for step in steps:
        for event in step.events:
            tally.count(event)
    between_turns = (step for step in steps[1:-1] if any(isinstance(one, TurnEnded) for one in step.events))
    chart = tuple(
        tuple(map(step.state.owners.count, seats)) for step in (steps[0], *between_turns, steps[-1])
    )
    reports = (
        SeatReport(
            stats=tally.stats[seat]
            | {
                "territories": chart[-1][seat],
                "fewest": min(row[seat] for row in chart),
                "seats": len(seats),
            },
            luck=tally.surplus[seat] / sqrt(tally.variance[seat] or 1),
        )
        for seat in seats
    )
    return Report(seats=tuple(reports), chart=chart)
