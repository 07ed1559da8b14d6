"""The play-by-play of War, and the sentences that end a game."""

from games.contract import NarrationLine
from games.phrases import phrase, plural_phrase, who
from games.war.cards import VALUES, display_name
from games.war.events import Battle, CardFlipped, CardPlayed, Event, Reshuffled, War

ENDINGS = {
    "allCards": phrase("All 52 cards are in one pile."),
    "rounds": phrase("Most cards after the last round."),
    "level": phrase("Each has 26 cards after the last round."),
    "deadlock": phrase("Both ran out of cards in the same war."),
}


def narrate(event: Event) -> list[NarrationLine]:
    match event:
        case CardPlayed(seat=seat, card=card):
            if card is None:
                return [NarrationLine(3, phrase("{who} picks a card.", who=who(seat)))]
            return [NarrationLine(3, phrase("{who} picks {card}.", who=who(seat), card=display_name(card)))]
        case CardFlipped(seat=seat, card=card):
            return [
                NarrationLine(3, phrase("{who} turns up {card}.", who=who(seat), card=display_name(card)))
            ]
        case War(cards=cards):
            return [
                NarrationLine(
                    1,
                    phrase(
                        "{first} ties {second}. War!",
                        first=display_name(cards[0]),
                        second=display_name(cards[1]),
                    ),
                )
            ]
        case Reshuffled(seat=seat, count=count):
            line = plural_phrase(
                "{who} shuffles {count} won card into a new pile.",
                "{who} shuffles {count} won cards into a new pile.",
                count,
                who=who(seat),
            )
            return [NarrationLine(3, line)]
    return [_battle(event)]


def _battle(battle: Battle) -> NarrationLine:
    winner = who(battle.winner)
    if battle.cards is None:
        return NarrationLine(1, phrase("{who} has no card left for the war.", who=who(1 - battle.winner)))
    high, low = battle.cards[battle.winner], battle.cards[1 - battle.winner]
    if battle.ties:
        line = plural_phrase(
            "{who} wins the war with {high} over {low}, and takes {count} card.",
            "{who} wins the war with {high} over {low}, and takes {count} cards.",
            battle.taken,
            who=winner,
            high=display_name(high),
            low=display_name(low),
        )
        return NarrationLine(1, line)
    if VALUES[high] < VALUES[low]:
        return NarrationLine(
            1,
            phrase(
                "{who} topples {low} with {high}!", who=winner, high=display_name(high), low=display_name(low)
            ),
        )
    return NarrationLine(
        2,
        phrase("{who} takes {low} with {high}.", who=winner, high=display_name(high), low=display_name(low)),
    )
