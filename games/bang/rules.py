"""The deal, and each action checked and carried out."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import cast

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
from games.bang.card_codes import Card, find, kind_of, without
from games.bang.cards import DECK, KINDS
from games.bang.characters import CHARACTERS
from games.bang.draft import Draft
from games.bang.events import Answered, Event, Played, Seated, Took
from games.bang.state import Attack, BangOptions, Mode, Pending, Player, Role, State
from games.bang.view import ACTIONS, targets_or_refusal
from games.contract import Prompt, RuleError, Step
from games.dice import Dice
from games.phrases import Phrase, one_of, phrase, zero_based

_PROMPTS = {kind: Prompt(kind=kind) for kind in ACTIONS}


def setup(options: BangOptions, seats: int, dice: Dice) -> Step[State, Event]:
    mode = roles.mode_for(options.mode, seats)
    dealt = tuple(dice.shuffled(roles.line_up(mode, seats)))
    characters = dice.shuffled(CHARACTERS)[:seats]
    deck = tuple(dice.shuffled(DECK))
    told: list[int] = []
    if mode == "double-agent":
        deputies = [seat for seat, role in enumerate(dealt) if role == "deputy"]
        told = sorted([dice.choice(deputies), dealt.index("double-agent")])
    marshal = dealt.index("marshal")
    players = tuple(new_player(mode, seats, *pair) for pair in zip(dealt, characters, strict=True))
    state = State(
        mode=mode,
        players=players,
        roles=dealt,
        told=tuple(told),
        hands=((),) * seats,
        deck=deck,
        turn=marshal,
    )
    draft = Draft(state, dice)
    for seat, player in enumerate(players):
        draft.emit(Seated(seat=seat, character=player.character, role=dealt[seat]))
    for seat, player in enumerate(players):
        extra = roles.marshal_bonus(mode, seats)[1] if seat == marshal else 0
        draft.draw(seat, player.hearts + extra, "deal")
    effect_stack.begin_turn(draft, marshal)
    effect_stack.run(draft)
    return draft.step()


def new_player(mode: Mode, seats: int, role: Role, character: str) -> Player:
    marshal = role == "marshal"
    hearts = CHARACTERS[character].hearts_in(mode) + (roles.marshal_bonus(mode, seats)[0] if marshal else 0)
    return Player(
        role=role if marshal else None,
        character=character,
        hearts=hearts,
        max_hearts=hearts,
        attacked=(0,) * seats,
        helped=(0,) * seats,
    )


def prompts(state: State) -> Mapping[int, Prompt]:
    now = state.pending[-1]
    return {now.seat: _PROMPTS[now.kind]}


def on_timeout(state: State, seat: int, dice: Dice) -> Step[State, Event]:
    draft = Draft(state, dice)
    effect_stack.resolve_unasked(draft)
    effect_stack.run(draft)
    return draft.step()


def apply(state: State, seat: int, action: Action, dice: Dice) -> Step[State, Event]:
    now = state.pending[-1]
    if action.type not in (*ACTIONS[now.kind], "heal"):
        raise RuleError(
            "WRONG_PHASE", phrase("This decision takes {actions}", actions=one_of(ACTIONS[now.kind]))
        )
    draft = Draft(state, dice)
    match action:
        case Play():
            _play(draft, _checked_move(state, seat, action))
        case EndTurn() | TakeHit() | CheckDynamite():
            effect_stack.resolve_unasked(draft)
        case Answer():
            _answer(draft, draft.pending.pop(), action)
        case Discard():
            _discard(draft, seat, action)
        case Draw():
            _draw(draft, seat, action)
        case PutBack():
            _put_back(draft, action)
        case Heal():
            _heal(draft, seat, action)
        case PickUpgrade():
            _upgrade(draft, draft.pending.pop(), action)
    effect_stack.run(draft)
    return draft.step()


def _held(hand: tuple[Card, ...], named: Sequence[str]) -> tuple[Card, ...]:
    """The cards in the hand that were named. Full codes are matched first, so that a bare kind such as
    `shot` never takes a card that the same action names in full.
    """
    cards = []
    for name in sorted(named, key=lambda name: ":" not in name):
        card = find(hand, name)
        if card is None:
            raise RuleError(
                "CARD_NOT_IN_HAND", phrase("Name cards as they appear in state.hand, each one once")
            )
        cards.append(card)
        hand = without(hand, card)
    return tuple(cards)


def _checked_move(state: State, seat: int, action: Play) -> effects.Move:
    (card,) = _held(state.hands[seat], [action.card])
    targets = targets_or_refusal(state, seat, card)
    if isinstance(targets, str):
        raise RuleError(targets, effects.REFUSALS[targets])
    picks = {target.seat: target.picks for target in targets} or {seat: ()}
    target = seat if action.target is None and not targets else action.target
    if target is None or target not in picks:
        seats = tuple(map(zero_based, picks))
        raise RuleError(
            "INVALID_TARGET",
            phrase("This card's target can be seat {seats}", seats=seats)
            if targets
            else phrase("This card takes no target"),
        )
    choices = picks[target]
    if not choices and action.pick is None:
        return effects.Move(seat, card, target, None)
    pick = find(choices, effects.HAND if action.pick is None else action.pick)
    if pick is None:
        raise RuleError("INVALID_PICK", phrase("Set pick to {choices}", choices=one_of(choices or ["null"])))
    return effects.Move(seat, card, target, pick)


def _play(draft: Draft, move: effects.Move) -> None:
    name = abilities.played_as(draft.players[move.seat], move.card)
    kind = KINDS[name]
    draft.remove_from_hand(move.seat, move.card)
    if kind.colour == "brown":
        draft.discards += (move.card,)
    draft.emit(Played(seat=move.seat, card=move.card, as_=name, target=move.target if kind.targets else None))
    kind.effect(draft, move)


def _either(kind: str, *others: str) -> Phrase | str:
    return phrase("{first} or a {second}", first=kind, second=_either(*others)) if others else kind


def _answer(draft: Draft, attack: Pending, action: Answer) -> None:
    (card,) = _held(draft.hands[attack.seat], [action.card])
    kinds = abilities.answering_kinds(draft, attack)
    if kind_of(card) not in kinds:
        raise RuleError(
            "INVALID_ANSWER", phrase("Answer with a {kinds}, or take the hit", kinds=_either(*kinds))
        )
    draft.remove_from_hand(attack.seat, card)
    draft.discards += (card,)
    stopped = attack.needed == 1 or kind_of(card) == "flask"
    draft.emit(Answered(seat=attack.seat, card=card, attack=cast(Attack, attack.kind), stopped=stopped))
    if attack.kind == "duel":
        draft.queue(replace(attack, seat=cast(int, attack.source), source=attack.seat))
    elif not stopped:
        effect_stack.dodge_once(draft, attack)


def _discard(draft: Draft, seat: int, action: Discard) -> None:
    count = effect_stack.cards_over_limit(draft, seat)
    if len(action.cards) != count:
        raise RuleError(
            "WRONG_COUNT",
            phrase("Discard exactly {count}, to hold as many cards as you have hearts", count=count),
        )
    cards = _held(draft.hands[seat], action.cards)
    draft.remove_from_hand(seat, *cards)
    draft.discard(seat, cards, "limit")


def _draw(draft: Draft, seat: int, action: Draw) -> None:
    if (action.from_, action.target) == ("deck", None):
        effect_stack.resolve_unasked(draft)
        return
    if (action.from_, action.target) not in effect_stack.first_card_choices(draft, seat):
        raise RuleError("INVALID_DRAW", phrase("Send one of the actions in legal.draws"))
    draft.pending.pop()
    if action.target is None:
        card, draft.discards = draft.discards[-1], draft.discards[:-1]
        draft.give(seat, card)
        draft.emit(Took(seat=seat, from_="discard", owner=None, card=card))
    else:
        draft.steal(seat, action.target)
    draft.draw(seat, 1, "turn")


def _put_back(draft: Draft, action: PutBack) -> None:
    card = find(draft.deck[:3], action.card)
    if card is None:
        raise RuleError("INVALID_PICK", phrase("Put back one of the three cards in legal.look"))
    draft.deck = (*without(draft.deck[:3], card), card, *draft.deck[3:])
    effect_stack.resolve_unasked(draft)


def _heal(draft: Draft, seat: int, action: Heal) -> None:
    if not abilities.can_heal_with_cards(draft, draft.players[seat]):
        raise RuleError(
            "CANNOT_HEAL", phrase("Only a wounded Bonesetter with two cards can heal, before High Noon")
        )
    if len(action.cards) != 2:
        raise RuleError("WRONG_COUNT", phrase("Healing takes exactly 2 cards"))
    cards = _held(draft.hands[seat], action.cards)
    draft.remove_from_hand(seat, *cards)
    draft.discard(seat, cards, "heal")
    draft.heal(seat)


def _upgrade(draft: Draft, now: Pending, action: PickUpgrade) -> None:
    offered = abilities.upgrades_for(draft.players[now.seat])
    if action.upgrade not in offered:
        raise RuleError("INVALID_UPGRADE", phrase("Pick {upgrades}", upgrades=one_of(offered)))
    effect_stack.upgrade(draft, now.seat, action.upgrade)
