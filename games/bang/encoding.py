"""BangArena as numbers. Seats are counted clockwise from the viewer, and cards are named by their kind.

A play takes up to three actions: the card, its target, and what it takes from the target. A discard takes
one action for each card.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import get_args

from games.bang.actions import (
    Action,
    Answer,
    CheckDynamite,
    Discard,
    Draw,
    EndTurn,
    Heal,
    PickUpgrade,
    PutBack,
    TakeHit,
)
from games.bang.card_codes import Card, is_heart, is_red, kind_of, sets_off_dynamite, without
from games.bang.cards import DECK, KINDS
from games.bang.characters import CHARACTERS
from games.bang.effects import HAND
from games.bang.state import LAST_ROUND, Mode, Player, Role, Upgrade
from games.bang.view import ACTIONS, BoardView, Legal, ways_to_play
from games.encoding import Array, Chosen, Encoding, FlatArray, Sections, next_choices, squashed

_KIND_NAMES = tuple(KINDS)
_KIND = {card: _KIND_NAMES.index(kind_of(card)) for card in DECK}
_CHARACTERS = {character: number for number, character in enumerate(CHARACTERS)}
_MODES, _ROLES, _UPGRADES, _DECISIONS = get_args(Mode), get_args(Role), get_args(Upgrade), tuple(ACTIONS)
_LOOKED_AT, _HEALING_CARDS = 3, 2
_SUIT_FACTS = (is_heart, is_red, sets_off_dynamite)
_PASSES: dict[str, tuple[str, Action]] = {
    "endTurn": ("end_turn", EndTurn()),
    "takeHit": ("take_hit", TakeHit()),
    "checkDynamite": ("check_dynamite", CheckDynamite()),
}


class BangEncoding(Encoding[BoardView, Action]):
    def __init__(self, seats: int) -> None:
        self._seats = seats
        self.actions = Sections(
            play=len(KINDS),
            target=seats,
            pick=len(KINDS),
            pick_hand=1,
            answer=len(KINDS),
            discard=len(KINDS),
            heal=1,
            draw_deck=1,
            draw_discard=1,
            draw_hand=seats,
            put_back=_LOOKED_AT,
            upgrade=len(_UPGRADES),
            end_turn=1,
            take_hit=1,
            check_dynamite=1,
        )
        self.features = Sections(
            hand=len(KINDS),
            role=seats * len(_ROLES),
            character=seats * len(CHARACTERS),
            alive=seats,
            counts=seats * 4,
            in_play=seats * len(KINDS),
            upgrades=seats * len(_UPGRADES),
            attacked=seats * seats,
            helped=seats * seats,
            distance=seats,
            on_turn=seats,
            decision=len(_DECISIONS),
            attacker=seats,
            table=8,
            mode=len(_MODES),
            discard_top=len(KINDS),
            look_kinds=_LOOKED_AT * len(KINDS),
            look_suits=_LOOKED_AT * len(_SUIT_FACTS),
            chosen_card=len(KINDS),
            chosen_target=seats,
            chosen_discards=len(KINDS),
            healing=1,
        )

    def _side(self, view: BoardView, seat: int) -> int:
        assert view.you is not None
        return (seat - view.you) % self._seats

    def observe(self, view: BoardView, chosen: Chosen) -> Array:
        you, state, decision = view.you, view.state, view.state.decision
        assert you is not None
        out = FlatArray(self.features)
        _count_kinds(out, "hand", [_KIND[card] for card in state.hand])
        for seat, player in enumerate(state.players):
            self._write_player(out, self._side(view, seat), player, you)
        if state.distances:
            distances = state.distances[you:] + state.distances[:you]
            out.fill("distance", [squashed(distance or 0) for distance in distances])
        out.mark("on_turn", self._side(view, state.turn))
        if decision:
            out.mark("decision", _DECISIONS.index(decision.kind))
            if decision.source is not None:
                out.mark("attacker", self._side(view, decision.source))
        table = (
            state.round / (LAST_ROUND + 1),
            state.high_noon,
            state.deck_count / len(DECK),
            state.discard_count / len(DECK),
            squashed(state.shots_fired),
            squashed(state.range or 0),
            squashed(decision.needed if decision else 0),
            squashed(view.legal.discard if view.legal else 0),
        )
        out.fill("table", table)
        out.mark("mode", _MODES.index(state.mode))
        if state.discard_top:
            out.mark("discard_top", _KIND[state.discard_top])
        for place, card in enumerate(view.legal.look if view.legal else ()):
            out.mark("look_kinds", place * len(KINDS) + _KIND[card])
            out.fill("look_suits", [holds(card) for holds in _SUIT_FACTS], at=place * len(_SUIT_FACTS))
        if chosen:
            out.mark("chosen_card", *self.actions.offsets("play", chosen))
            out.mark("chosen_target", *self.actions.offsets("target", chosen))
            out.mark("healing", *self.actions.offsets("heal", chosen))
            _count_kinds(out, "chosen_discards", self.actions.offsets("discard", chosen))
        return out.array

    def _write_player(self, out: FlatArray, side: int, player: Player, you: int) -> None:
        if player.role:
            out.mark("role", side * len(_ROLES) + _ROLES.index(player.role))
        out.mark("character", side * len(CHARACTERS) + _CHARACTERS[player.character])
        if player.alive:
            out.mark("alive", side)
        counts = (max(0, player.hearts), player.max_hearts, player.hand_count, player.stars)
        out.fill("counts", map(squashed, counts), at=side * len(counts))
        for card in player.laid_out:
            out.mark("in_play", side * len(KINDS) + _KIND[card])
        for upgrade in player.upgrades:
            out.mark("upgrades", side * len(_UPGRADES) + _UPGRADES.index(upgrade))
        for section, times in (("attacked", player.attacked), ("helped", player.helped)):
            if any(times):
                out.fill(section, map(squashed, times[you:] + times[:you]), at=side * self._seats)

    def choices(self, view: BoardView, chosen: Chosen) -> Mapping[int, Action | None]:
        legal, heal = view.legal, self.actions["heal"].start
        assert legal
        if chosen[:1] == (heal,):
            return self._card_choices(view, chosen, Heal, _HEALING_CARDS)
        if legal.discard:
            choices = self._card_choices(view, chosen, Discard, legal.discard)
        else:
            choices = next_choices(self._numbered_moves(view, legal), chosen)
        if "heal" in legal.actions and not chosen:
            choices[heal] = None
        return choices

    def _card_choices(
        self, view: BoardView, chosen: Chosen, move: type[Discard | Heal], count: int
    ) -> dict[int, Action | None]:
        """The next card to give up, in a move that takes `count` of them."""
        hand = view.state.hand
        given: list[Card] = []
        for kind in self.actions.offsets("discard", chosen):
            given.append(next(card for card in hand if _KIND[card] == kind))
            hand = without(hand, given[-1])
        is_last = len(given) == count - 1
        return {
            self.actions["discard"][_KIND[card]]: move(cards=(*given, card)) if is_last else None
            for card in reversed(hand)
        }

    def _numbered_moves(self, view: BoardView, legal: Legal) -> dict[Chosen, Action]:
        """Every move but a discard or a healing, by its numbers. Of two like cards, the older is used."""
        numbers = self.actions
        moves: dict[Chosen, Action] = {}
        for playable in legal.plays:
            for play in ways_to_play(playable):
                path = [numbers["play"][_KIND[play.card]]]
                if play.target is not None:
                    path.append(numbers["target"][self._side(view, play.target)])
                if play.pick:
                    path.append(
                        numbers["pick_hand"][0] if play.pick == HAND else numbers["pick"][_KIND[play.pick]]
                    )
                moves.setdefault(tuple(path), play)
        for card in legal.answers:
            moves.setdefault((numbers["answer"][_KIND[card]],), Answer(card=card))
        for draw in legal.draws:
            moves[(self._draw_number(view, draw),)] = draw
        for place, card in enumerate(legal.look):
            moves[(numbers["put_back"][place],)] = PutBack(card=card)
        for upgrade in legal.upgrades:
            moves[(numbers["upgrade"][_UPGRADES.index(upgrade)],)] = PickUpgrade(upgrade=upgrade)
        for section, move in [_PASSES[kind] for kind in legal.actions if kind in _PASSES]:
            moves[(numbers[section][0],)] = move
        return moves

    def _draw_number(self, view: BoardView, draw: Draw) -> int:
        return self.actions[f"draw_{draw.from_}"][0 if draw.target is None else self._side(view, draw.target)]


def _count_kinds(out: FlatArray, section: str, kinds: Iterable[int]) -> None:
    for kind, count in Counter(kinds).items():
        out.fill(section, [squashed(count)], at=kind)
