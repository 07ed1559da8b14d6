"""War as text, for an agent or a screen reader."""

from games.board_audience import AGENT, Reader
from games.phrases import phrase, who
from games.war.cards import display_name
from games.war.events import Battle
from games.war.view import BoardView


def text(board: BoardView, reader: Reader = AGENT) -> str:
    state = board.state
    rounds = {"round": state.round, "rounds": state.max_rounds}
    lines = [
        reader.say("Tactical War, round {round} of {rounds}. Aces are high, but a 2 beats an ace.", **rounds)
        if state.mode == "tactical"
        else reader.say("Classic War, round {round} of {rounds}. Aces are high.", **rounds)
    ]
    lines += [_player(board, seat, reader) for seat in range(len(state.players))]
    if state.last:
        lines += _last_round(state.last, reader)
    for war in state.wars:
        first, second = _by_seat(war.cards, reader)
        lines.append(
            reader.say(
                "WAR: {first} tied {second}; they laid {one} and {other} face down.",
                first=first,
                second=second,
                one=war.down[0],
                other=war.down[1],
            )
        )
    if state.pot:
        lines.append(reader.say("{count} cards are at stake, besides the next two.", count=state.pot))
    return "\n".join(lines)


def _cards(reader: Reader, *cards: str) -> str:
    return " ".join(map(display_name, cards) if reader.is_person else cards)


def _by_seat(cards: tuple[str, ...], reader: Reader) -> list[str]:
    return [f"{reader.seat(seat)} {_cards(reader, card)}" for seat, card in enumerate(cards)]


def _last_round(last: Battle, reader: Reader) -> list[str]:
    decided = ", ".join(_by_seat(last.cards, reader)) if last.cards else phrase("no card left for the war")
    lines = [
        reader.say(
            "Round {round}: {cards}; {who} took {count} cards.",
            round=last.round,
            cards=decided,
            who=who(last.winner),
            count=last.taken,
        )
    ]
    if spoils := [card for tie in last.ties for cards in (tie.cards, *tie.down) for card in cards]:
        lines.append(reader.say("Taken in that war: {cards}", cards=_cards(reader, *spoils)))
    return lines


def _player(board: BoardView, seat: int, reader: Reader) -> str:
    player, name = board.state.players[seat], reader.seat_or_you(seat, board.you)
    shares = [
        phrase("{count} in the pile", count=player.pile_count),
        phrase("{count} won", count=player.won_count),
    ]
    if player.hand_count:
        shares.append(phrase("{count} in hand", count=player.hand_count))
    sentences = [
        reader.say("{who}: {count} cards ({shares}).", who=name, count=player.total, shares=tuple(shares))
    ]
    if player.hand:
        sentences.append(reader.say("Hand: {cards}.", cards=_cards(reader, *player.hand)))
    if player.played:
        card = _cards(reader, player.card) if player.card else phrase("face down")
        sentences.append(reader.say("Has played {card}.", card=card))
    return " ".join(sentences)
