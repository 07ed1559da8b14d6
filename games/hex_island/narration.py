"""Hex Island's play-by-play."""

from games.contract import NarrationLine
from games.hex_island import events
from games.hex_island.display_names import CARD_NAMES, RESOURCE_NAMES, cards
from games.hex_island.events import Event
from games.phrases import Phrase, phrase, who

ENDINGS = {
    "points": phrase("Ten points reached."),
    "turns": phrase("After 400 turns, the most points win."),
}


def narrate(event: Event) -> list[NarrationLine]:
    match event:
        case events.Started(first=first):
            return [NarrationLine(1, phrase("The island is laid out. {who} settles first.", who=who(first)))]
        case events.SettlementBuilt(seat=seat):
            return [NarrationLine(1, phrase("{who} builds a settlement.", who=who(seat)))]
        case events.CityBuilt(seat=seat):
            return [NarrationLine(1, phrase("{who} builds a city.", who=who(seat)))]
        case events.Awarded():
            return [NarrationLine(1, _award(event))]
        case events.Monopolised(seat=seat, resource=resource, taken=taken):
            taken_cards = cards({resource: sum(taken)})
            return [
                NarrationLine(
                    1, phrase("{who} takes {cards} from the others.", who=who(seat), cards=taken_cards)
                )
            ]
        case events.Answered():
            return [NarrationLine(3, _answer(event))]
        case events.TurnEnded(seat=seat):
            return [NarrationLine(3, phrase("{who} ends the turn.", who=who(seat)))]
        case _:
            return [NarrationLine(2, _move(event))]


def _move(event: Event) -> Phrase:
    match event:
        case events.RoadBuilt(seat=seat):
            return phrase("{who} builds a road.", who=who(seat))
        case events.Rolled(seat=seat, dice=dice):
            return phrase("{who} rolls {total}.", who=who(seat), total=sum(dice))
        case events.Collected(seat=seat, cards=got):
            return phrase("{who} collects {cards}.", who=who(seat), cards=cards(got))
        case events.Shortage(resource=resource):
            return phrase("The bank has run short of {resource}.", resource=RESOURCE_NAMES[resource])
        case events.Blocked():
            return phrase("The robber's hex yields nothing.")
        case events.Discarded(seat=seat, cards=lost):
            return phrase("{who} discards {cards}.", who=who(seat), cards=cards(lost))
        case events.RobberMoved(seat=seat, terrain=terrain, number=int(number)):
            place = RESOURCE_NAMES[terrain]
            return phrase(
                "{who} moves the robber to {place} {number}.", who=who(seat), place=place, number=number
            )
        case events.RobberMoved(seat=seat):
            return phrase("{who} moves the robber to the desert.", who=who(seat))
        case events.Stole(seat=seat, victim=victim, resource=resource):
            loot = cards({resource: 1}) if resource else phrase("a card")
            return phrase("{who} steals {loot} from {victim}.", who=who(seat), loot=loot, victim=who(victim))
        case events.CardBought(seat=seat, card=str(card)):
            return phrase("{who} buys a development card: {card}.", who=who(seat), card=CARD_NAMES[card])
        case events.CardBought(seat=seat):
            return phrase("{who} buys a development card.", who=who(seat))
        case events.CardPlayed(seat=seat, card=card):
            return phrase("{who} plays {card}.", who=who(seat), card=CARD_NAMES[card])
        case events.Offered(seat=seat, give=give, get=get):
            return phrase("{who} offers {give} for {get}.", who=who(seat), give=cards(give), get=cards(get))
        case events.Traded():
            return _trade(event)
        case events.OfferClosed(seat=seat, reason="cancelled"):
            return phrase("{who} withdraws the offer.", who=who(seat))
        case _:
            return phrase("Nobody takes the offer.")


def _trade(event: events.Traded) -> Phrase:
    seat, give, get = who(event.seat), cards(event.give), cards(event.get)
    if event.partner is None:
        return phrase("{who} gives the bank {give} for {get}.", who=seat, give=give, get=get)
    return phrase(
        "{who} gives {partner} {give} for {get}.", who=seat, partner=who(event.partner), give=give, get=get
    )


def _answer(event: events.Answered) -> Phrase:
    seat = who(event.seat)
    if event.answer == "counter":
        return phrase(
            "{who} counters with {give} for {get}.", who=seat, give=cards(event.give), get=cards(event.get)
        )
    return (
        phrase("{who} accepts.", who=seat)
        if event.answer == "accept"
        else phrase("{who} declines.", who=seat)
    )


def _award(event: events.Awarded) -> Phrase:
    if event.seat is None:
        return phrase("The longest road is cut, and nobody holds it.")
    if event.award == "longestRoad":
        return phrase("{who} takes the longest road.", who=who(event.seat))
    return phrase("{who} takes the largest army.", who=who(event.seat))
