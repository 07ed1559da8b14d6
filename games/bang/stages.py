"""The stack of pending effects: which ones ask their seat, and what each does unasked or out of time."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple, cast

from games.bang import traits
from games.bang.characters import CHARACTERS
from games.bang.events import Check, Checked, DynamitePassed, HighNoon, Looked, TurnBegan, TurnEnded, Upgraded
from games.bang.faces import Card, find, is_heart, sets_off_dynamite
from games.bang.state import HIGH_NOON_ROUND, LAST_ROUND, Attack, Pending, Stage, State, Upgrade, others
from games.bang.table import Table
from games.bang.wounds import wound
from games.contract import Result

DYNAMITE_DAMAGE = 3
_TURN: tuple[Stage, ...] = ("dynamite", "jail", "draw", "play", "discard", "next")
_TURNS = [tuple(Pending(kind=kind, seat=seat) for kind in _TURN) for seat in range(8)]


def begin_turn(table: Table, seat: int) -> None:
    if table.roles[seat] == "marshal":
        if table.round == LAST_ROUND:
            table.result = Result(reason="rounds", standings=())
            return
        table.round += 1
        if table.round == HIGH_NOON_ROUND and table.mode != "old-classic":
            table.high_noon = True
            table.tell(HighNoon())
    table.turn, table.shots = seat, 0
    table.tell(TurnBegan(seat=seat, round=table.round))
    table.queue(*_TURNS[seat])


def _next_turn(table: Table, now: Pending) -> None:
    begin_turn(table, others(table, now.seat)[0])


def _check(table: Table, seat: int, check: Check) -> bool:
    """Whether a check goes the player's way."""
    tries = CHARACTERS[table.players[seat].character].check_tries
    cards: tuple[Card, ...] = ()
    if check == "cover" and table.mode != "old-classic":
        lucky = sum(table.dice.below(2) for _ in range(tries)) > 0
    else:
        cards = table.turn_up(tries)
        table.discards += cards
        exploded = bool(cards) and all(map(sets_off_dynamite, cards))
        lucky = not exploded if check == "dynamite" else any(map(is_heart, cards))
    table.tell(Checked(seat=seat, check=check, cards=cards, lucky=lucky))
    return lucky


def _may_heal_before_dynamite(table: Table, now: Pending) -> bool:
    player = table.players[now.seat]
    return traits.has(player, "dynamite") and traits.can_heal_with_cards(table, player)


def _check_dynamite(table: Table, now: Pending) -> None:
    if dynamite := find(table.players[now.seat].in_play, "dynamite"):
        table.lift(now.seat, dynamite)
        if _check(table, now.seat, "dynamite"):
            neighbour = others(table, now.seat)[0]
            table.lay(neighbour, dynamite)
            table.tell(DynamitePassed(seat=now.seat, to=neighbour))
        else:
            table.discards += (dynamite,)
            wound(table, now.seat, None, "dynamite", DYNAMITE_DAMAGE)


def _check_jail(table: Table, now: Pending) -> None:
    if jail := find(table.players[now.seat].in_play, "jail"):
        table.lift(now.seat, jail)
        if not _check(table, now.seat, "jail"):
            lost = ("draw", "play", "discard") if table.mode == "old-classic" else ("play",)
            table.pending = [later for later in table.pending if later.kind not in lost]
        table.discards += (jail,)


def first_card_choices(table: Table | State, seat: int) -> list[tuple[str, int | None]]:
    """Where, besides the deck, a seat's first card may come from."""
    source = CHARACTERS[table.players[seat].character].first_card_from
    if source == "hand":
        return [(source, other) for other in others(table, seat) if table.players[other].hand_count]
    return [(source, None)] if source and table.discards else []


def _draw(table: Table, now: Pending) -> None:
    if traits.looks_at_three(table.players[now.seat]) and len(cards := table.top(3)) == 3:
        table.tell(Looked(seat=now.seat, cards=cards))
        table.queue(Pending(kind="look", seat=now.seat))
    else:
        draw_two(table, now)


def draw_two(table: Table, now: Pending) -> None:
    drawn = table.draw(now.seat, 2, "turn")
    if on_draw := CHARACTERS[table.players[now.seat].character].on_draw:
        on_draw(table, now.seat, drawn)


def excess(table: Table | State, seat: int) -> int:
    player = table.players[seat]
    return max(0, player.hand_count - player.hearts)


def _discard_newest(table: Table, now: Pending) -> None:
    if count := excess(table, now.seat):
        hand = table.hands[now.seat]
        table.set_hand(now.seat, hand[:-count])
        table.discard(now.seat, hand[-count:], "limit")


def _flip_for_cover(table: Table, now: Pending) -> None:
    if traits.is_covered(table, table.players[now.seat]) and _check(table, now.seat, "cover"):
        dodge_once(table, table.pending.pop())


def dodge_once(table: Table, attack: Pending) -> None:
    if attack.needed > 1:
        table.queue(replace(attack, needed=attack.needed - 1))


def _take_hit(table: Table, now: Pending) -> None:
    wound(table, now.seat, now.source, cast(Attack, now.kind))


def upgrade(table: Table, seat: int, chosen: Upgrade) -> None:
    player, gain = table.players[seat], int(chosen == "toughness")
    table.change(
        seat,
        upgrades=(*player.upgrades, chosen),
        hearts=player.hearts + gain,
        max_hearts=player.max_hearts + gain,
    )
    table.tell(Upgraded(seat=seat, upgrade=chosen))


class Handling(NamedTuple):
    asks: Callable[[Table, Pending], bool]
    """Reads public facts only, so that being asked, or not, tells the table nothing."""
    unanswered: Callable[[Table, Pending], None]
    """Called with the effect already off the stack."""


def _always(table: Table, now: Pending) -> bool:
    return True


def _never(table: Table, now: Pending) -> bool:
    return False


_ATTACK = Handling(lambda table, now: table.players[now.seat].hand_count > 0, _take_hit)

HANDLING: dict[Stage, Handling] = {
    "dynamite": Handling(_may_heal_before_dynamite, _check_dynamite),
    "jail": Handling(_never, _check_jail),
    "draw": Handling(lambda table, now: bool(first_card_choices(table, now.seat)), _draw),
    "look": Handling(_always, draw_two),
    "play": Handling(_always, lambda table, now: table.tell(TurnEnded(seat=now.seat))),
    "discard": Handling(lambda table, now: excess(table, now.seat) > 0, _discard_newest),
    "next": Handling(_never, _next_turn),
    "cover": Handling(_never, _flip_for_cover),
    "shot": _ATTACK,
    "buckshot": _ATTACK,
    "raid": _ATTACK,
    "duel": _ATTACK,
    "upgrade": Handling(_always, lambda table, now: upgrade(table, now.seat, "toughness")),
}


def let_happen(table: Table) -> None:
    now = table.pending.pop()
    HANDLING[now.kind].unanswered(table, now)


def run(table: Table) -> None:
    """Work down the stack until a seat has to be asked, or the match is over."""
    told = 0
    while not table.result:
        if len(table.events) > told:
            _refill_empty_hands(table)
            told = len(table.events)
        now = table.pending[-1]
        if not table.players[now.seat].alive and now.kind != "next":
            table.pending.pop()
        elif HANDLING[now.kind].asks(table, now):
            return
        else:
            let_happen(table)


def _refill_empty_hands(table: Table) -> None:
    for seat, player in enumerate(table.players):
        if not player.hand_count and player.alive and (refill := CHARACTERS[player.character].on_empty_hand):
            refill(table, seat)
