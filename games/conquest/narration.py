"""The play-by-play of Conquest, and the sentences that end a game."""

from games.conquest import events
from games.conquest.world_map import REGIONS, name_of
from games.contract import NarrationLine
from games.phrases import Phrase, phrase, plural_phrase, who

ENDINGS = {
    "lastStanding": phrase("No rival holds any territory."),
    "turnLimit": phrase("All 100 turns have been played."),
    "territories": phrase("The most territories decided it."),
    "armies": phrase("Territories were level, so the most armies decided it."),
    "level": phrase("Territories and armies were both level."),
}

_REGIONS = {region.id: region for region in REGIONS}
_KEY_EVENTS = (events.Dealt, events.Captured, events.RegionTaken, events.RegionBroken, events.Eliminated)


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
