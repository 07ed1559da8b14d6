"""When each card may be played, whom it reaches and what it does. The card has already left the hand."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from games.bang import traits
from games.bang.events import Took
from games.bang.faces import Card, kind_of
from games.bang.state import Pending, State, living, others
from games.bang.table import Table
from games.phrases import phrase

HAND = "hand"
BURDENS = ("jail", "dynamite")

REFUSALS = {
    "ANSWER_ONLY": phrase("A Ricochet only answers an attack."),
    "SHOT_LIMIT": phrase("You have already fired your Shot for this turn."),
    "NO_TARGET": phrase("Nobody within this card's reach is a valid target."),
    "HIGH_NOON": phrase("Cover and healing do not work at High Noon."),
    "NOT_HURT": phrase("There is no lost heart for this card to heal."),
    "TWO_LEFT": phrase("In Old Classic a Flask does not heal when two players are left."),
    "ALREADY_IN_PLAY": phrase("You already have that card in play."),
    "NO_CARDS_LEFT": phrase("There are no cards left to draw."),
}


class Move(NamedTuple):
    """A card being played. One that needs no target is aimed at its own player."""

    seat: int
    card: Card
    target: int
    pick: str | None


# Why a card cannot be played: a key of REFUSALS, or None.


def only_as_answer(state: State, seat: int, card: Card) -> str | None:
    return "ANSWER_ONLY"


def shot_spent(state: State, seat: int, card: Card) -> str | None:
    return "SHOT_LIMIT" if state.shots and not traits.shoots_freely(state, state.players[seat]) else None


def flask_idle(state: State, seat: int, card: Card) -> str | None:
    if state.high_noon:
        return "HIGH_NOON"
    if state.mode == "old-classic" and len(living(state)) == 2:
        return "TWO_LEFT"
    return None if traits.is_hurt(state.players[seat]) else "NOT_HURT"


def saloon_idle(state: State, seat: int, card: Card) -> str | None:
    if state.high_noon:
        return "HIGH_NOON"
    return None if any(map(traits.is_hurt, state.players)) else "NOT_HURT"


def nothing_to_draw(state: State, seat: int, card: Card) -> str | None:
    return None if state.deck or state.discards else "NO_CARDS_LEFT"


def duplicate(state: State, seat: int, card: Card) -> str | None:
    return "ALREADY_IN_PLAY" if kind_of(card) in map(kind_of, state.players[seat].laid_out) else None


def cover_idle(state: State, seat: int, card: Card) -> str | None:
    return "HIGH_NOON" if state.high_noon else duplicate(state, seat, card)


# Whom a card reaches.


def in_range(state: State, seat: int) -> list[int]:
    return traits.within(state, seat, traits.shot_range(state.players[seat]))


def anyone_else(state: State, seat: int) -> list[int]:
    return [other for other in living(state) if other != seat]


def jailable(state: State, seat: int) -> list[int]:
    rivals = ((other, state.players[other]) for other in anyone_else(state, seat))
    return [other for other, player in rivals if player.role != "marshal" and not traits.has(player, "jail")]


def picks(state: State, seat: int, target: int) -> tuple[str, ...]:
    """What a Snatch or a Toss can take from a seat."""
    player = state.players[target]
    return (HAND, *player.laid_out) if player.hand_count and target != seat else player.laid_out


def neighbours_with_cards(state: State, seat: int) -> list[int]:
    return [other for other in traits.within(state, seat, 1) if picks(state, seat, other)]


def anyone_with_cards(state: State, seat: int) -> list[int]:
    return [other for other in living(state) if picks(state, seat, other)]


# What a card does.


def _bullet(table: Table, kind: Literal["shot", "buckshot"], seat: int, target: int, needed: int) -> None:
    attack = Pending(kind=kind, seat=target, source=seat, needed=needed)
    table.queue(Pending(kind="cover", seat=target), attack)


def shoot(table: Table, move: Move) -> None:
    table.shots += 1
    table.remember(move.seat, move.target)
    _bullet(table, "shot", move.seat, move.target, traits.ricochets_needed(table, move.seat, move.target))


def buckshot(table: Table, move: Move) -> None:
    for target in reversed(others(table, move.seat)):
        _bullet(table, "buckshot", move.seat, target, 1)


def raid(table: Table, move: Move) -> None:
    table.queue(*(Pending(kind="raid", seat=target, source=move.seat) for target in others(table, move.seat)))


def duel(table: Table, move: Move) -> None:
    table.remember(move.seat, move.target)
    table.queue(Pending(kind="duel", seat=move.target, source=move.seat))


def drink(table: Table, move: Move) -> None:
    table.heal(move.seat)


def saloon(table: Table, move: Move) -> None:
    for seat in (move.seat, *others(table, move.seat)):
        if traits.is_hurt(table.players[seat]):
            table.heal(seat)
            table.remember(move.seat, seat, kindly=True)


def draws(count: int) -> Callable[[Table, Move], None]:
    def draw(table: Table, move: Move) -> None:
        table.draw(move.seat, count, "card")

    return draw


def bazaar(table: Table, move: Move) -> None:
    for seat in (move.seat, *others(table, move.seat)):
        table.draw(seat, 1, "card")


def _picked_up(table: Table, move: Move) -> Card | None:
    """The chosen card in play, taken off the table. None when the choice is the hand."""
    card = None if move.pick == HAND else move.pick
    table.remember(move.seat, move.target, kindly=card is not None and kind_of(card) in BURDENS)
    if card:
        table.lift(move.target, card)
    return card


def snatch(table: Table, move: Move) -> None:
    if card := _picked_up(table, move):
        table.give(move.seat, card)
        table.tell(Took(seat=move.seat, from_="play", owner=move.target, card=card))
    else:
        table.steal(move.seat, move.target)


def toss(table: Table, move: Move) -> None:
    table.discard(move.target, (_picked_up(table, move) or table.pull(move.target),), "toss")


def lay(table: Table, move: Move) -> None:
    table.remember(move.seat, move.target)
    table.lay(move.target, move.card)


def arm(table: Table, move: Move) -> None:
    if old := table.players[move.seat].weapon:
        table.discard(move.seat, (old,), "replaced")
    table.change(move.seat, weapon=move.card)
