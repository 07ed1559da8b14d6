"""War as text and as play-by-play."""

from games.contract import NarrationLine
from games.phrases import phrase, plural_phrase, who
from games.war.cards import VALUES, face
from games.war.shapes import Battle, Board, CardFlipped, CardPlayed, Event, Player, Reshuffled, War

ENDINGS = {
    "allCards": phrase("All 52 cards are in one pile."),
    "rounds": phrase("Most cards after the last round."),
    "level": phrase("Each has 26 cards after the last round."),
    "deadlock": phrase("Both ran out of cards in the same war."),
}


def text(board: Board) -> str:
    state = board.state
    upset = ", but a 2 beats an ace" if state.mode == "tactical" else ""
    lines = [f"{state.mode.title()} War, round {state.round} of {state.max_rounds}. Aces are high{upset}."]
    lines += [_player(seat, player, seat == board.you) for seat, player in enumerate(state.players)]
    if last := state.last:
        decided = f"#0 {last.cards[0]}, #1 {last.cards[1]}" if last.cards else "no card left for the war"
        lines.append(f"Round {last.round}: {decided}; #{last.winner} took {last.taken} cards.")
        if last.ties:
            spoils = (card for tie in last.ties for cards in (tie.cards, *tie.down) for card in cards)
            lines.append(f"Taken in that war: {' '.join(spoils)}")
    lines += [
        f"WAR: #0 {war.cards[0]} tied #1 {war.cards[1]}; they laid {war.down[0]} and {war.down[1]} face down."
        for war in state.wars
    ]
    if state.pot:
        lines.append(f"{state.pot} cards are at stake, besides the next two.")
    return "\n".join(lines)


def _player(seat: int, player: Player, you: bool) -> str:
    line = f"#{seat}{' (you)' if you else ''}: {player.total} cards ({player.pile_count} in the pile, "
    line += f"{player.won_count} won" + (f", {player.hand_count} in hand)." if player.hand_count else ").")
    if player.hand:
        line += f" Hand: {' '.join(player.hand)}."
    return f"{line} Has played {player.card or 'face down'}." if player.played else line


def narrate(event: Event) -> list[NarrationLine]:
    match event:
        case CardPlayed(seat=seat, card=card):
            if card is None:
                return [NarrationLine(3, phrase("{who} picks a card.", who=who(seat)))]
            return [NarrationLine(3, phrase("{who} picks {card}.", who=who(seat), card=face(card)))]
        case CardFlipped(seat=seat, card=card):
            return [NarrationLine(3, phrase("{who} turns up {card}.", who=who(seat), card=face(card)))]
        case War(cards=cards):
            return [
                NarrationLine(
                    1, phrase("{first} ties {second}. War!", first=face(cards[0]), second=face(cards[1]))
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
            high=face(high),
            low=face(low),
        )
        return NarrationLine(1, line)
    if VALUES[high] < VALUES[low]:
        return NarrationLine(
            1, phrase("{who} topples {low} with {high}!", who=winner, high=face(high), low=face(low))
        )
    return NarrationLine(
        2, phrase("{who} takes {low} with {high}.", who=winner, high=face(high), low=face(low))
    )
