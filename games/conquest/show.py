"""Conquest as text and as play-by-play."""

from collections import Counter

from games.conquest import atlas
from games.conquest import shapes as events
from games.conquest.atlas import IDS, NEIGHBOURS, REGIONS, members, name_of
from games.conquest.rules import TURN_LIMIT
from games.conquest.views import Board, Seen, holdings
from games.contract import NarrationLine
from games.phrases import Phrase, phrase, plural_phrase, who

ENDINGS = {
    "lastStanding": phrase("No rival holds any territory."),
    "turnLimit": phrase("All 100 turns have been played."),
}

_REGIONS = {region.id: region for region in REGIONS}
_KEY_EVENTS = (events.Dealt, events.Captured, events.RegionTaken, events.RegionBroken, events.Eliminated)


def summary(seen: Seen) -> list[str]:
    """The turn, and a line for each seat."""
    turn, held = seen.turn, holdings(seen)
    fallen = {one.seat: one for one in seen.eliminated}
    lines = [f"Turn {turn.number} of {TURN_LIMIT}: #{turn.seat}, {turn.phase} phase.", "Seats in turn order:"]
    for seat in seen.turn_order:
        if seat in fallen:
            lines.append(f"  #{seat}: eliminated by #{fallen[seat].by} on turn {fallen[seat].turn}")
        else:
            armies = sum(one.armies for one in seen.territories.values() if one.owner == seat)
            lines.append(
                f"  #{seat}: territories {held[seat].bit_count()}, armies {armies}, "
                f"income {atlas.income(held[seat])}"
            )
    return lines


def text(board: Board) -> str:
    land = [board.state.territories[territory] for territory in IDS]
    lines = [*summary(board.state), "", "Each line: territory, owner, armies -> neighbors (* is its enemy)."]
    for region in REGIONS:
        owners = Counter(land[territory].owner for territory in members(region.mask))
        shares = ", ".join(f"#{seat} holds {count}" for seat, count in owners.most_common())
        lines.append(f"{region.name.text} (bonus {region.bonus} for all 5): {shares}")
        for territory in members(region.mask):
            here = land[territory]
            around = (IDS[other] + "*" * (land[other].owner != here.owner) for other in NEIGHBOURS[territory])
            lines.append(f"  {IDS[territory]:<9} #{here.owner} {here.armies:>3} -> {', '.join(around)}")
    return "\n".join(lines)


def how_to_act(board: Board) -> str:
    legal, land = board.legal, board.state.territories
    lines: list[str] = []
    if legal is None:
        return ""
    if legal.reinforce:
        lines += [
            f'{{"type":"reinforce","territory":T,"armies":1..{legal.reinforce.armies_left}}} '
            "until all are placed. T is one of:",
            f"  {', '.join(legal.reinforce.territories)}",
        ]
    if taken := legal.occupy:
        lines.append(
            f'{{"type":"occupy","armies":{taken.min}..{taken.max}}} is the total to move from {taken.from_} '
            f"into {taken.to}, counting the {taken.min} already there."
        )
    if legal.attacks:
        lines.append('{"type":"attack","from":A,"to":B,"dice":N} rolls once. A -> B, with their armies:')
        lines += [
            f"  {one.from_} ({land[one.from_].armies}) -> {one.to} ({land[one.to].armies}, "
            f"#{land[one.to].owner}), dice 1..{one.max_dice}"
            for one in legal.attacks
        ]
    if "endAttack" in legal.actions:
        lines.append('{"type":"endAttack"} moves on to fortify.')
    if legal.fortify:
        lines.append('{"type":"fortify","from":A,"to":B,"armies":N} ends your turn. A -> each possible B:')
        lines += [
            f"  {one.from_} (armies 1..{one.max_armies}) -> {', '.join(one.to)}" for one in legal.fortify
        ]
    if "endTurn" in legal.actions:
        lines.append('{"type":"endTurn"}')
    return "\n".join(lines)


def armies(count: int) -> Phrase:
    return plural_phrase("{count} army", "{count} armies", count)


def narrate(event: events.Event) -> list[NarrationLine]:
    return [
        NarrationLine(
            1 if isinstance(event, _KEY_EVENTS) else 3 if isinstance(event, events.Attacked) else 2,
            _sentence(event),
        )
    ]


def _sentence(event: events.Event) -> Phrase:
    if isinstance(event, events.Dealt):
        return phrase("The isles are dealt. Turn order: {seats}.", seats=tuple(map(who, event.turn_order)))
    seat = who(event.seat)
    match event:
        case events.TurnStarted():
            count = armies(event.reinforcements)
            return phrase("Turn {turn}: {who} receives {armies}.", turn=event.turn, who=seat, armies=count)
        case events.Reinforced():
            to = name_of(event.territory)
            return phrase("{who} places {armies} on {to}.", who=seat, armies=armies(event.armies), to=to)
        case events.Attacked():
            return phrase(
                "{who} attacks {to} from {source}: {ours} against {theirs}. {outcome}",
                who=seat,
                to=name_of(event.to),
                source=name_of(event.from_),
                ours="-".join(map(str, event.attacker_dice)),
                theirs="-".join(map(str, event.defender_dice)),
                outcome=_casualties(event),
            )
        case events.Captured():
            loser = who(event.defender)
            return phrase("{who} captures {to} from {loser}.", who=seat, to=name_of(event.to), loser=loser)
        case events.RegionTaken():
            region = _REGIONS[event.region]
            return phrase(
                "{who} holds all of {region}: +{bonus} a turn.",
                who=seat,
                region=region.name,
                bonus=region.bonus,
            )
        case events.RegionBroken():
            return phrase("{who} loses the bonus for {region}.", who=seat, region=_REGIONS[event.region].name)
        case events.Eliminated():
            return phrase("{by} eliminates {who}.", by=who(event.by), who=seat)
        case events.Occupied():
            to = name_of(event.to)
            return phrase("{who} moves {armies} into {to}.", who=seat, armies=armies(event.armies), to=to)
        case events.Fortified():
            return phrase(
                "{who} moves {armies} from {source} to {to}.",
                who=seat,
                armies=armies(event.armies),
                source=name_of(event.from_),
                to=name_of(event.to),
            )
        case events.AttackEnded():
            return phrase("{who} stops attacking.", who=seat)
        case events.TurnEnded():
            return phrase("{who} ends the turn.", who=seat)


def _casualties(event: events.Attacked) -> Phrase:
    if event.attacker_losses and event.defender_losses:
        return phrase("Each side loses an army.")
    if event.attacker_losses:
        return phrase("The attacker loses {armies}.", armies=armies(event.attacker_losses))
    return phrase("The defender loses {armies}.", armies=armies(event.defender_losses))
