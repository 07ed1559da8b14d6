"""Each player holds three of nine cards. The higher card takes the trick, and two tricks win."""

from typing import Literal

from games import kit

DECK = range(1, 10)


@kit.frozen_dataclass
class Deal:
    hands: tuple[tuple[int, ...], ...]
    played: tuple[int, ...] = ()
    tricks: tuple[int, ...] = (0, 0)
    turn: int
    result: kit.Result | None = None


@kit.frozen_dataclass
class Seen:
    hand: tuple[int, ...]
    hand_sizes: tuple[int, ...]
    played: tuple[int, ...]
    tricks: tuple[int, ...]
    turn: int


@kit.frozen_dataclass
class Play:
    type: Literal["play"] = "play"
    card: int


def setup(options, seat_count, dice):
    deck = dice.shuffled(DECK)
    return Deal(hands=(tuple(sorted(deck[:3])), tuple(sorted(deck[3:6]))), turn=dice.below(2))


def view(deal, seat):
    hand, sizes = () if seat is None else deal.hands[seat], tuple(map(len, deal.hands))
    return Seen(hand=hand, hand_sizes=sizes, played=deal.played, tricks=deal.tricks, turn=deal.turn)


def imagine(view, dice):
    seen = view.state
    unseen = dice.shuffled(card for card in DECK if card not in seen.hand + seen.played)
    rivals = tuple(sorted(unseen[: seen.hand_sizes[1 - view.you]]))
    hands = (seen.hand, rivals) if view.you == 0 else (rivals, seen.hand)
    return Deal(hands=hands, played=seen.played, tricks=seen.tricks, turn=seen.turn)


def moves(view):
    return [Play(card=card) for card in view.state.hand]


def apply(deal, seat, action, dice):
    hands = tuple(tuple(card for card in hand if card != action.card) for hand in deal.hands)
    played = (*deal.played, action.card)
    if len(played) % 2:
        return Deal(hands=hands, played=played, tricks=deal.tricks, turn=1 - seat)
    winner = seat if played[-1] > played[-2] else 1 - seat
    tricks = tuple(count + (owner == winner) for owner, count in enumerate(deal.tricks))
    result = kit.ranked("tricks", tricks) if 2 in tricks else None
    return Deal(hands=hands, played=played, tricks=tricks, turn=winner, result=result)


def text(view, reader):
    seen = view.state
    lines = [f"{reader.seat(seat)}: {count}" for seat, count in enumerate(seen.tricks)]
    lines.append(reader.say("Played: {cards}", cards=seen.played))
    lines.append(reader.say("Your hand: {cards}", cards=seen.hand))
    return "\n".join(lines)


GAME = kit.define_game(
    id="high-card",
    name=kit.phrase("High card"),
    secrets=True,
    state=Deal,
    visible_state=Seen,
    action=Play,
    public_actions=["play"],
    setup=setup,
    view=view,
    imagine=imagine,
    moves=moves,
    apply=apply,
    text=text,
)
