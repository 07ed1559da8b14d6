"""A position staged from the real deck, and played with actions as an agent would send them."""

import json
from dataclasses import replace

import pytest

from games import play
from games.bang import effect_stack
from games.bang.card_codes import find, kind_of
from games.bang.cards import DECK, KINDS
from games.bang.draft import Draft
from games.bang.game import GAME
from games.bang.roles import line_up
from games.bang.rules import new_player
from games.bang.state import Pending, State
from games.contract import RuleError
from games.dice import Dice
from games.selfplay import seed_from
from tests.games.bang.laws import check

PLAIN = "plain"


def seat(character=PLAIN, hand="", front="", **facts):
    """`facts` are fields of `Player`. Cards are kinds or faces, with spaces between them."""
    return character, hand, front, facts


DEAD = seat(hearts=0, alive=False)
_ = seat()


class Coins(Dice):
    """Real dice, except that Cover's flips can be called in advance."""

    def __init__(self, flips):
        super().__init__(seed_from("scene"))
        self.flips = list(flips)

    def below(self, bound):
        return self.flips.pop(0) if bound == 2 and self.flips else super().below(bound)


class Scene:
    """Roles follow the line-up unless given: at five seats Marshal, Deputy, Raider, Raider, Loner.

    The seat whose turn it is has drawn and may play, or with `starting` has its whole turn ahead.
    `rest` puts every card that was not named under the deck, or into a seat's hand.
    """

    def __init__(
        self,
        *staged,
        seats=5,
        mode="classic",
        roles=None,
        turn=0,
        round=1,
        deck="",
        discards="",
        flips=(),
        starting=False,
        rest=None,
    ):
        staged = [*staged, *[_] * (seats - len(staged))]
        roles = tuple(roles.split()) if roles else line_up(mode, len(staged))
        self.pool = list(DECK)
        top, pile = self._take(deck), self._take(discards)
        hands = [self._take(hand) for _character, hand, _front, _facts in staged]
        fronts = [self._take(front) for _character, _hand, front, _facts in staged]
        if rest is None:
            top += tuple(self.pool)
        else:
            hands[rest] += tuple(self.pool)
        players = []
        for (character, _hand, _front, facts), role, hand, front in zip(
            staged, roles, hands, fronts, strict=True
        ):
            weapons = [card for card in front if KINDS[kind_of(card)].colour == "weapon"]
            player = replace(
                new_player(mode, len(staged), role, character),
                hand_count=len(hand),
                weapon=weapons[0] if weapons else None,
                in_play=tuple(card for card in front if card not in weapons),
                **facts,
            )
            players.append(player if player.alive else replace(player, role=role))
        told = (roles.index("deputy"), roles.index("double-agent")) if mode == "double-agent" else ()
        state = State(
            mode=mode,
            players=tuple(players),
            roles=roles,
            told=tuple(sorted(told)),
            hands=tuple(hands),
            deck=top,
            discards=pile,
            turn=turn,
            round=round,
            high_noon=round >= 8 and mode != "old-classic",
        )
        self.dice = Coins(flips)
        table = Draft(state, self.dice)
        if starting:
            effect_stack.begin_turn(table, turn)
            effect_stack.run(table)
        else:
            table.queue(*(Pending(kind=kind, seat=turn) for kind in ("play", "discard", "next")))
        self._arrive(table.step())

    def _take(self, names):
        cards = []
        for name in names.split():
            cards.append(find(self.pool, name))
            self.pool.remove(cards[-1])
        return tuple(cards)

    def _arrive(self, step):
        check(step.state)
        self.state, self.events = step
        return self

    def send(self, type, **fields):
        action = GAME.action_codec.parse(json.dumps({"type": type, **fields}))
        return self._arrive(play.step(GAME, self.state, self.asked[1], action, self.dice))

    def play(self, card, target=None, pick=None):
        return self.send("play", card=card, target=target, pick=pick)

    def answer(self, card):
        return self.send("answer", card=card)

    def time_out(self):
        return self._arrive(play.step(GAME, self.state, self.asked[1], play.Timeout(), self.dice))

    def refusal(self, type, **fields):
        with pytest.raises(RuleError) as refused:
            self.send(type, **fields)
        return refused.value.code

    def view(self, viewer):
        return play.view(GAME, self.state, viewer)

    @property
    def asked(self):
        ((who, prompt),) = play.prompts(GAME, self.state).items()
        return prompt.kind, who

    @property
    def legal(self):
        return self.view(self.asked[1]).legal

    def targets(self, kind):
        playable = [playable for playable in self.legal.plays if kind_of(playable.card) == kind]
        return [target.seat for target in playable[0].targets] if playable else []

    def player(self, who):
        return self.view(None).state.players[who]

    def hand(self, who):
        return [kind_of(card) for card in self.view(who).state.hand]

    def front(self, who):
        return [kind_of(card) for card in self.player(who).laid_out]

    def distances(self, who):
        return list(self.view(who).state.distances)

    @property
    def hearts(self):
        return [player.hearts for player in self.view(None).state.players]

    @property
    def counts(self):
        return [player.hand_count for player in self.view(None).state.players]

    @property
    def outcome(self):
        return self.state.result.reason, list(self.state.result.winners)

    def told(self, type):
        """The last step's events of one type."""
        return [event for event in self.events if event.type == type]
