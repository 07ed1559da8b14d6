"""BangArena's statistics, badges and achievements."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt

from games.awards import Achievement, Awards, Badge, Facet, Report, SeatReport, Stat
from games.bang import events
from games.bang.card_codes import is_heart, sets_off_dynamite
from games.bang.cards import DECK
from games.bang.characters import CHARACTERS
from games.bang.roles import ROLES, team_of
from games.bang.state import State
from games.contract import Step
from games.phrases import phrase

_HEART = sum(map(is_heart, DECK)) / len(DECK)
_CHANCES = {"cover": 0.5, "jail": _HEART, "dynamite": 1 - sum(map(sets_off_dynamite, DECK)) / len(DECK)}

AWARDS = Awards(
    stats=(
        Stat(key="shots", label=phrase("Shots fired")),
        Stat(key="damage", label=phrase("Damage dealt")),
        Stat(key="wounds", label=phrase("Damage taken")),
        Stat(key="dodges", label=phrase("Hits stopped")),
        Stat(key="healed", label=phrase("Hearts regained")),
        Stat(key="stolen", label=phrase("Cards stolen")),
        Stat(key="eliminations", label=phrase("Eliminations")),
        Stat(key="stars", label=phrase("Stars")),
    ),
    chart_label=phrase("Hearts"),
    facets=(
        Facet(key="role", label=phrase("Role"), values={role: card.name for role, card in ROLES.items()}),
        Facet(
            key="character", label=phrase("Character"), values={key: c.name for key, c in CHARACTERS.items()}
        ),
    ),
    badges=(
        Badge(
            key="deadeye",
            name=phrase("Deadeye"),
            description=phrase("Dealt the most damage"),
            icon="bullseye",
            stat="damage",
        ),
        Badge(
            key="undertaker",
            name=phrase("Undertaker"),
            description=phrase("Eliminated the most players"),
            icon="hasty-grave",
            stat="eliminations",
        ),
        Badge(
            key="slippery",
            name=phrase("Slippery"),
            description=phrase("Stopped the most hits"),
            icon="ricochet",
            stat="dodges",
        ),
        Badge(
            key="light-fingers",
            name=phrase("Light fingers"),
            description=phrase("Stole the most cards"),
            icon="snatch",
            stat="stolen",
        ),
        Badge(
            key="lead-magnet",
            name=phrase("Lead magnet"),
            description=phrase("Took the most damage"),
            icon="bullet-impacts",
            stat="wounds",
        ),
    ),
    achievements=(
        Achievement(
            key="last-one-standing",
            name=phrase("Last one standing"),
            description=phrase("Win as a Loner."),
            icon="wolf-howl",
            progress=lambda seat, won: won and seat.facets["role"] == "loner",
        ),
        Achievement(
            key="star-fall",
            name=phrase("Falling star"),
            description=phrase("As a Raider, eliminate the Marshal yourself and win."),
            icon="bandit",
            progress=lambda seat, won: won and seat.facets["role"] == "raider" and seat.stats["marshals"] > 0,
        ),
        Achievement(
            key="law-and-order",
            name=phrase("Law and order"),
            description=phrase("Win five matches as the Marshal."),
            icon="law-star",
            progress=lambda seat, won: won and seat.facets["role"] == "marshal",
            goal=5,
        ),
        Achievement(
            key="by-a-whisker",
            name=phrase("By a whisker"),
            description=phrase("Win with exactly one heart left."),
            icon="heart-plus",
            progress=lambda seat, won: won and seat.stats["hearts"] == 1,
        ),
        Achievement(
            key="hat-trick",
            name=phrase("Three graves"),
            description=phrase("Eliminate three players in one match."),
            icon="hasty-grave",
            progress=lambda seat, won: seat.stats["eliminations"] >= 3,
        ),
        Achievement(
            key="singed",
            name=phrase("Only singed"),
            description=phrase("Have Dynamite explode in your hands, and still be alive to win."),
            icon="dynamite",
            progress=lambda seat, won: won and seat.stats["blasts"] > 0 and seat.stats["hearts"] > 0,
        ),
        Achievement(
            key="duellist",
            name=phrase("Quick on the draw"),
            description=phrase("Win ten Duels."),
            icon="crossed-pistols",
            progress=lambda seat, won: seat.stats["duels"],
            goal=10,
        ),
    ),
)

_COUNTED = (*(stat.key for stat in AWARDS.stats), "marshals", "blasts", "duels")


def _count(event: events.Event, tallies: Sequence[Counter[str]]) -> None:
    match event:
        case events.Played(as_="shot"):
            tallies[event.seat]["shots"] += 1
        case events.Hit():
            tallies[event.seat].update(wounds=event.damage, blasts=int(event.cause == "dynamite"))
            if event.source is not None:
                tallies[event.source].update(damage=event.damage, duels=int(event.cause == "duel"))
        case events.Answered(attack="shot" | "buckshot" | "raid", stopped=True):
            tallies[event.seat]["dodges"] += 1
        case events.Checked(check="cover", lucky=True):
            tallies[event.seat]["dodges"] += 1
        case events.Healed():
            tallies[event.seat]["healed"] += 1
        case events.Took(owner=int()):
            tallies[event.seat]["stolen"] += 1
        case events.Eliminated(by=int(by)):
            tallies[by].update(eliminations=1, marshals=int(event.role == "marshal"))
        case events.Starred():
            tallies[event.seat]["stars"] += 1


def _luck(state: State, seat: int, checks: Sequence[events.Checked]) -> float | None:
    """How far a seat's checks beat their odds with a full deck."""
    tries = CHARACTERS[state.players[seat].character].check_tries
    surplus = variance = 0.0
    for check in checks:
        if check.seat == seat:
            once = _HEART if check.check == "cover" and check.cards else _CHANCES[check.check]
            chance = 1 - (1 - once) ** tries
            surplus += check.lucky - chance
            variance += chance * (1 - chance)
    return surplus / sqrt(variance) if variance else None


def report(steps: Sequence[Step[State, events.Event]]) -> Report:
    last = steps[-1].state
    happened = [event for step in steps for event in step.events]
    tallies: list[Counter[str]] = [Counter() for _ in last.players]
    for event in happened:
        _count(event, tallies)
    checks = [event for event in happened if isinstance(event, events.Checked)]
    seats = tuple(
        SeatReport(
            stats={key: tallies[seat][key] for key in _COUNTED} | {"hearts": player.hearts},
            facets={"role": last.roles[seat], "character": player.character},
            team=team_of(last.mode, last.roles, seat),
            luck=_luck(last, seat, checks),
        )
        for seat, player in enumerate(last.players)
    )
    turns = [step.state for step in steps if any(isinstance(e, events.TurnBegan) for e in step.events)]
    return Report(
        seats=seats, chart=tuple(tuple(p.hearts for p in state.players) for state in (*turns, last))
    )
