"""The stack of pending effects: which ones ask their seat, and what each does unasked or out of time."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple, cast

from games.bang import abilities
from games.bang.card_codes import Card, find, is_heart, sets_off_dynamite
from games.bang.characters import CHARACTERS
from games.bang.draft import Draft
from games.bang.events import Check, Checked, DynamitePassed, HighNoon, Looked, TurnBegan, TurnEnded, Upgraded
from games.bang.state import HIGH_NOON_ROUND, LAST_ROUND, Attack, Pending, Stage, State, Upgrade, others
from games.bang.wounds import wound
from games.contract import Result

DYNAMITE_DAMAGE = 3
_TURN: tuple[Stage, ...] = ("dynamite", "jail", "draw", "play", "discard", "next")
_TURNS = [tuple(Pending(kind=kind, seat=seat) for kind in _TURN) for seat in range(8)]


def begin_turn(draft: Draft, seat: int) -> None:
    if draft.roles[seat] == "marshal":
        if draft.round == LAST_ROUND:
            draft.result = Result(reason="rounds", standings=())
            return
        draft.round += 1
        if draft.round == HIGH_NOON_ROUND and draft.mode != "old-classic":
            draft.high_noon = True
            draft.emit(HighNoon())
    draft.turn, draft.shots = seat, 0
    draft.emit(TurnBegan(seat=seat, round=draft.round))
    draft.queue(*_TURNS[seat])


def _next_turn(draft: Draft, now: Pending) -> None:
    begin_turn(draft, others(draft, now.seat)[0])


def _check(draft: Draft, seat: int, check: Check) -> bool:
    """Whether a check goes the player's way."""
    tries = CHARACTERS[draft.players[seat].character].check_tries
    cards: tuple[Card, ...] = ()
    if check == "cover" and draft.mode != "old-classic":
        lucky = sum(draft.dice.below(2) for _ in range(tries)) > 0
    else:
        cards = draft.turn_up(tries)
        draft.discards += cards
        exploded = bool(cards) and all(map(sets_off_dynamite, cards))
        lucky = not exploded if check == "dynamite" else any(map(is_heart, cards))
    draft.emit(Checked(seat=seat, check=check, cards=cards, lucky=lucky))
    return lucky


def _may_heal_before_dynamite(draft: Draft, now: Pending) -> bool:
    player = draft.players[now.seat]
    return abilities.has(player, "dynamite") and abilities.can_heal_with_cards(draft, player)


def _check_dynamite(draft: Draft, now: Pending) -> None:
    if dynamite := find(draft.players[now.seat].in_play, "dynamite"):
        draft.take_from_play(now.seat, dynamite)
        if _check(draft, now.seat, "dynamite"):
            neighbour = others(draft, now.seat)[0]
            draft.lay(neighbour, dynamite)
            draft.emit(DynamitePassed(seat=now.seat, to=neighbour))
        else:
            draft.discards += (dynamite,)
            wound(draft, now.seat, None, "dynamite", DYNAMITE_DAMAGE)


def _check_jail(draft: Draft, now: Pending) -> None:
    if jail := find(draft.players[now.seat].in_play, "jail"):
        draft.take_from_play(now.seat, jail)
        if not _check(draft, now.seat, "jail"):
            lost = ("draw", "play", "discard") if draft.mode == "old-classic" else ("play",)
            draft.pending = [later for later in draft.pending if later.kind not in lost]
        draft.discards += (jail,)


def first_card_choices(draft: Draft | State, seat: int) -> list[tuple[str, int | None]]:
    """Where, besides the deck, a seat's first card may come from."""
    source = CHARACTERS[draft.players[seat].character].first_card_from
    if source == "hand":
        return [(source, other) for other in others(draft, seat) if draft.players[other].hand_count]
    return [(source, None)] if source and draft.discards else []


def _draw(draft: Draft, now: Pending) -> None:
    if abilities.looks_at_three(draft.players[now.seat]) and len(cards := draft.top(3)) == 3:
        draft.emit(Looked(seat=now.seat, cards=cards))
        draft.queue(Pending(kind="look", seat=now.seat))
    else:
        draw_two(draft, now)


def draw_two(draft: Draft, now: Pending) -> None:
    drawn = draft.draw(now.seat, 2, "turn")
    if on_draw := CHARACTERS[draft.players[now.seat].character].on_draw:
        on_draw(draft, now.seat, drawn)


def cards_over_limit(draft: Draft | State, seat: int) -> int:
    player = draft.players[seat]
    return max(0, player.hand_count - player.hearts)


def _discard_newest(draft: Draft, now: Pending) -> None:
    if count := cards_over_limit(draft, now.seat):
        hand = draft.hands[now.seat]
        draft.set_hand(now.seat, hand[:-count])
        draft.discard(now.seat, hand[-count:], "limit")


def _flip_for_cover(draft: Draft, now: Pending) -> None:
    if abilities.is_covered(draft, draft.players[now.seat]) and _check(draft, now.seat, "cover"):
        dodge_once(draft, draft.pending.pop())


def dodge_once(draft: Draft, attack: Pending) -> None:
    if attack.needed > 1:
        draft.queue(replace(attack, needed=attack.needed - 1))


def _take_hit(draft: Draft, now: Pending) -> None:
    wound(draft, now.seat, now.source, cast(Attack, now.kind))


def upgrade(draft: Draft, seat: int, chosen: Upgrade) -> None:
    player, gain = draft.players[seat], int(chosen == "toughness")
    draft.change(
        seat,
        upgrades=(*player.upgrades, chosen),
        hearts=player.hearts + gain,
        max_hearts=player.max_hearts + gain,
    )
    draft.emit(Upgraded(seat=seat, upgrade=chosen))


class StageHandler(NamedTuple):
    asks: Callable[[Draft, Pending], bool]
    """Reads public facts only, so that being asked, or not, tells the table nothing."""
    unanswered: Callable[[Draft, Pending], None]
    """Called with the effect already off the stack."""


def _always(draft: Draft, now: Pending) -> bool:
    return True


def _never(draft: Draft, now: Pending) -> bool:
    return False


_ATTACK = StageHandler(lambda draft, now: draft.players[now.seat].hand_count > 0, _take_hit)

HANDLING: dict[Stage, StageHandler] = {
    "dynamite": StageHandler(_may_heal_before_dynamite, _check_dynamite),
    "jail": StageHandler(_never, _check_jail),
    "draw": StageHandler(lambda draft, now: bool(first_card_choices(draft, now.seat)), _draw),
    "look": StageHandler(_always, draw_two),
    "play": StageHandler(_always, lambda draft, now: draft.emit(TurnEnded(seat=now.seat))),
    "discard": StageHandler(lambda draft, now: cards_over_limit(draft, now.seat) > 0, _discard_newest),
    "next": StageHandler(_never, _next_turn),
    "cover": StageHandler(_never, _flip_for_cover),
    "shot": _ATTACK,
    "buckshot": _ATTACK,
    "raid": _ATTACK,
    "duel": _ATTACK,
    "upgrade": StageHandler(_always, lambda draft, now: upgrade(draft, now.seat, "toughness")),
}


def resolve_unasked(draft: Draft) -> None:
    now = draft.pending.pop()
    HANDLING[now.kind].unanswered(draft, now)


def run(draft: Draft) -> None:
    """Work down the stack until a seat has to be asked, or the match is over."""
    told = 0
    while not draft.result:
        if len(draft.events) > told:
            _refill_empty_hands(draft)
            told = len(draft.events)
        now = draft.pending[-1]
        if not draft.players[now.seat].alive and now.kind != "next":
            draft.pending.pop()
        elif HANDLING[now.kind].asks(draft, now):
            return
        else:
            resolve_unasked(draft)


def _refill_empty_hands(draft: Draft) -> None:
    for seat, player in enumerate(draft.players):
        if not player.hand_count and player.alive and (refill := CHARACTERS[player.character].on_empty_hand):
            refill(draft, seat)
