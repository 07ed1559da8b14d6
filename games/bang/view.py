"""What one viewer may know, and the moves that follow from it."""

from collections.abc import Iterator
from dataclasses import field
from itertools import combinations, islice
from typing import TypeAlias

from games.bang import abilities, effect_stack, effects, roles
from games.bang.actions import (
    Action,
    Answer,
    CheckDynamite,
    Discard,
    Draw,
    EndTurn,
    Heal,
    PickUpgrade,
    Play,
    PutBack,
    TakeHit,
)
from games.bang.card_codes import Card, kind_of
from games.bang.cards import KINDS
from games.bang.state import ATTACKS, Mode, Pending, Player, Role, Stage, State, Upgrade
from games.codec import frozen_dataclass
from games.contract import View

SAMPLE = 20
"""The most ways to discard, or to heal, that `moves` lists."""

ACTIONS: dict[Stage, tuple[str, ...]] = {
    "dynamite": ("checkDynamite",),
    "draw": ("draw",),
    "look": ("putBack",),
    "play": ("play", "endTurn"),
    "discard": ("discard",),
    "upgrade": ("upgrade",),
    "shot": ("answer", "takeHit"),
    "buckshot": ("answer", "takeHit"),
    "raid": ("answer", "takeHit"),
    "duel": ("answer", "takeHit"),
}


@frozen_dataclass
class VisibleState:
    mode: Mode
    line_up: tuple[Role, ...]
    """The roles at the table, in no relation to the seats."""
    round: int
    high_noon: bool
    turn: int
    shots_fired: int
    decision: Pending | None
    players: tuple[Player, ...]
    deck_count: int
    discard_count: int
    discard_top: Card | None
    hand: tuple[Card, ...]
    distances: tuple[int | None, ...] | None
    """From the viewer, while they are in the game."""
    range: int | None


@frozen_dataclass
class Target:
    seat: int
    picks: tuple[str, ...] = ()


@frozen_dataclass
class Playable:
    card: Card
    targets: tuple[Target, ...] = ()
    """Empty for a card that needs no target."""


@frozen_dataclass
class Legal:
    actions: tuple[str, ...]
    plays: tuple[Playable, ...] = ()
    unplayable: dict[Card, str] = field(default_factory=dict)
    """The error code that each other card in the hand would get."""
    answers: tuple[Card, ...] = ()
    discard: int = 0
    draws: tuple[Draw, ...] = ()
    look: tuple[Card, ...] = ()
    upgrades: tuple[Upgrade, ...] = ()


BoardView: TypeAlias = View[VisibleState, Legal]

_PLAIN_TARGETS = [Target(seat=seat) for seat in range(8)]


def view(state: State, seat: int | None) -> BoardView:
    players = list(state.players)
    if state.result:
        players = [player.replaced(role=role) for player, role in zip(players, state.roles, strict=True)]
    elif seat is not None:
        for other, role in roles.known_to(state, seat).items():
            if players[other].role is None:
                players[other] = players[other].replaced(role=role)
    decision = None if state.result else state.pending[-1]
    me = seat if seat is not None and players[seat].alive else None
    visible = VisibleState(
        mode=state.mode,
        line_up=roles.line_up(state.mode, len(players)),
        round=state.round,
        high_noon=state.high_noon,
        turn=state.turn,
        shots_fired=state.shots,
        decision=decision,
        players=tuple(players),
        deck_count=len(state.deck),
        discard_count=len(state.discards),
        discard_top=state.discards[-1] if state.discards else None,
        hand=() if me is None else state.hands[me],
        distances=None if me is None else abilities.distances(state, me),
        range=None if me is None else abilities.shot_range(players[me]),
    )
    return View(seat, visible, _legal(state, decision) if decision and decision.seat == seat else None)


def targets_or_refusal(state: State, seat: int, card: Card) -> tuple[Target, ...] | str:
    """Where a card in the hand can be aimed now, or the code of the reason why it cannot be played."""
    kind = KINDS[abilities.played_as(state.players[seat], card)]
    if kind.refusal and (code := kind.refusal(state, seat, card)):
        return code
    if kind.targets is None:
        return ()
    targets = [
        Target(seat=other, picks=effects.picks(state, seat, other))
        if kind.picks_a_card
        else _PLAIN_TARGETS[other]
        for other in kind.targets(state, seat)
    ]
    return tuple(targets) or "NO_TARGET"


def _legal(state: State, now: Pending) -> Legal:
    seat, player = now.seat, state.players[now.seat]
    actions = ACTIONS[now.kind] + (("heal",) if abilities.can_heal_with_cards(state, player) else ())
    if now.kind == "play":
        return _legal_plays(state, seat, actions)
    if now.kind in ATTACKS:
        kinds = abilities.answering_kinds(state, now)
        answers = tuple([card for card in state.hands[seat] if kind_of(card) in kinds])
        return Legal(actions=actions if answers else actions[1:], answers=answers)
    if now.kind == "draw":
        choices = [("deck", None), *effect_stack.first_card_choices(state, seat)]
        return Legal(actions=actions, draws=tuple(Draw(from_=place, target=who) for place, who in choices))
    return Legal(
        actions=actions,
        discard=effect_stack.cards_over_limit(state, seat) if now.kind == "discard" else 0,
        look=state.deck[:3] if now.kind == "look" else (),
        upgrades=abilities.upgrades_for(player) if now.kind == "upgrade" else (),
    )


def _legal_plays(state: State, seat: int, actions: tuple[str, ...]) -> Legal:
    plays, unplayable = [], {}
    by_kind: dict[str, tuple[Target, ...] | str] = {}
    for card in dict.fromkeys(state.hands[seat]):
        kind = kind_of(card)
        if kind not in by_kind:
            by_kind[kind] = targets_or_refusal(state, seat, card)
        if isinstance(found := by_kind[kind], str):
            unplayable[card] = found
        else:
            plays.append(Playable(card=card, targets=found))
    return Legal(actions=actions if plays else actions[1:], plays=tuple(plays), unplayable=unplayable)


_PASSES: dict[str, Action] = {"endTurn": EndTurn(), "takeHit": TakeHit(), "checkDynamite": CheckDynamite()}


def ways_to_play(playable: Playable) -> Iterator[Play]:
    if not playable.targets:
        yield Play(card=playable.card)
    for target in playable.targets:
        for pick in target.picks or (None,):
            yield Play(card=playable.card, target=target.seat, pick=pick)


def _card_selections(hand: tuple[Card, ...], count: int) -> Iterator[tuple[Card, ...]]:
    return islice(combinations(reversed(hand), count), SAMPLE)


def moves(board: BoardView) -> list[Action]:
    legal, hand = board.legal, board.state.hand
    if legal is None:
        return []
    found: list[Action] = [play for playable in legal.plays for play in ways_to_play(playable)]
    found += [Answer(card=card) for card in legal.answers]
    found += legal.draws
    found += [PutBack(card=card) for card in dict.fromkeys(legal.look)]
    found += [PickUpgrade(upgrade=upgrade) for upgrade in legal.upgrades]
    if legal.discard:
        found += [Discard(cards=cards) for cards in _card_selections(hand, legal.discard)]
    if "heal" in legal.actions:
        found += [Heal(cards=cards) for cards in _card_selections(hand, 2)]
    return found + [_PASSES[action] for action in legal.actions if action in _PASSES]


def forced(board: BoardView) -> Action | None:
    """Ending the turn, if the hand is empty. That is the only time when everyone can tell that a seat has
    no choice.
    """
    return EndTurn() if board.legal and "endTurn" in board.legal.actions and not board.state.hand else None
