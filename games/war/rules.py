"""War's rules. Both seats turn up a card at once: from the pile (classic) or from a hand (tactical)."""

from collections.abc import Mapping, Sequence

from games.contract import Prompt, Result, RuleError, Step, ranked
from games.dice import Dice
from games.phrases import phrase
from games.war.actions import Action, Flip, PlayCard
from games.war.cards import DECK, VALUES, Cards, higher, in_order
from games.war.events import Battle, CardFlipped, CardPlayed, Event, Reshuffled, Tie, War
from games.war.state import Side, State, WarOptions

HAND = 5
FACE_DOWN = 3

_PROMPTS = {"classic": Prompt(kind="flip"), "tactical": Prompt(kind="play")}


def setup(options: WarOptions, seats: int, dice: Dice) -> Step[State, Event]:
    deck = tuple(dice.shuffled(DECK))
    hand = HAND if options.mode == "tactical" else 0
    sides = (Side(hand=in_order(half[:hand]), pile=half[hand:]) for half in (deck[:26], deck[26:]))
    return Step(State(mode=options.mode, max_rounds=options.max_rounds, sides=tuple(sides)), ())


def prompts(state: State) -> Mapping[int, Prompt]:
    return {seat: _PROMPTS[state.mode] for seat, side in enumerate(state.sides) if side.card is None}


def apply(state: State, seat: int, action: Action, dice: Dice) -> Step[State, Event]:
    draft = _Draft(state, dice)
    if isinstance(action, Flip):
        if state.mode != "classic":
            raise RuleError("WRONG_MODE", phrase("This is tactical War: play a card from your hand"))
        draft.flip(seat)
    elif state.mode != "tactical":
        raise RuleError("WRONG_MODE", phrase("This is classic War: you have no hand, so flip"))
    elif action.card not in VALUES:
        raise RuleError("INVALID_CARD", phrase("A card is 2-10, J, Q, K or A and then S, H, D or C, like QH"))
    elif action.card not in state.sides[seat].hand:
        raise RuleError("NOT_IN_HAND", phrase("That card is not in your hand"))
    else:
        draft.play(seat, action.card)
    draft.compare()
    return draft.step()


def on_timeout(state: State, seat: int, dice: Dice) -> Step[State, Event]:
    """A flip, or the lowest card in hand."""
    hand = state.sides[seat].hand
    return apply(state, seat, PlayCard(card=hand[0]) if hand else Flip(), dice)


def staked(ties: Sequence[Tie], seat: int) -> Cards:
    return tuple([card for tie in ties for card in (tie.cards[seat], *tie.down[seat])])


class _Draft:
    """One step in the making."""

    def __init__(self, state: State, dice: Dice) -> None:
        self.before, self.dice = state, dice
        self.sides, self.ties = list(state.sides), state.ties
        self.round, self.last = state.round, state.last
        self.result: Result | None = None
        self.events: list[Event] = []

    def step(self) -> Step[State, Event]:
        after = State(
            mode=self.before.mode,
            max_rounds=self.before.max_rounds,
            round=self.round,
            sides=tuple(self.sides),
            ties=self.ties,
            last=self.last,
            result=self.result,
        )
        return Step(after, self.events)

    def flip(self, seat: int) -> None:
        (card,) = self._draw(seat, 1)
        self.sides[seat] = Side(pile=self.sides[seat].pile, won=self.sides[seat].won, card=card)
        self.events.append(CardFlipped(seat=seat, card=card))

    def play(self, seat: int, card: str) -> None:
        side = self.sides[seat]
        hand = tuple([other for other in side.hand if other != card])
        self.sides[seat] = Side(hand=hand, pile=side.pile, won=side.won, card=card)
        self.events.append(CardPlayed(seat=seat, card=card))

    def compare(self) -> None:
        first, second = (side.card for side in self.sides)
        if first is None or second is None:
            return
        self.sides = [Side(hand=side.hand, pile=side.pile, won=side.won) for side in self.sides]
        tactical = self.before.mode == "tactical"
        winner = higher((first, second), two_beats_ace=tactical)
        if winner is None:
            self._go_to_war((first, second))
        else:
            self._award(winner, (first, second))
        if tactical and not self.result:
            for seat in (0, 1):
                self._refill(seat)

    def _go_to_war(self, cards: Cards) -> None:
        armed = [side.held > 0 for side in self.sides]
        down = tuple(self._lay_down(seat) if all(armed) else () for seat in (0, 1))
        self.ties += (Tie(cards=cards, down=down),)
        self.events.append(War(cards=cards, down=tuple(map(len, down))))
        if not any(armed):
            self.result = ranked("deadlock", armed)
        elif not all(armed):
            self._award(armed.index(True), None)

    def _lay_down(self, seat: int) -> Cards:
        """Three cards, or all but the last. If the piles run dry, the lowest in hand make up the number."""
        count = min(FACE_DOWN, self.sides[seat].held - 1)
        drawn = self._draw(seat, count)
        side, short = self.sides[seat], count - len(drawn)
        self.sides[seat] = Side(hand=side.hand[short:], pile=side.pile, won=side.won)
        return drawn + side.hand[:short]

    def _award(self, winner: int, cards: Cards | None) -> None:
        pot = staked(self.ties, 0) + staked(self.ties, 1) + (cards or ())
        side = self.sides[winner]
        self.sides[winner] = Side(hand=side.hand, pile=side.pile, won=side.won + pot)
        self.last = Battle(round=self.round, ties=self.ties, cards=cards, winner=winner, taken=len(pot))
        self.events.append(self.last)
        self.ties = ()
        counts = [side.held for side in self.sides]
        if not all(counts):
            self.result = ranked("allCards", counts)
        elif self.round == self.before.max_rounds:
            self.result = ranked("rounds" if counts[0] != counts[1] else "level", counts)
        else:
            self.round += 1

    def _refill(self, seat: int) -> None:
        drawn = self._draw(seat, HAND - len(self.sides[seat].hand))
        side = self.sides[seat]
        self.sides[seat] = Side(hand=in_order(side.hand + drawn), pile=side.pile, won=side.won)

    def _draw(self, seat: int, count: int) -> Cards:
        """Up to `count` cards. Won cards are shuffled in only when the pile cannot give that many."""
        side = self.sides[seat]
        pile, won = side.pile, side.won
        if len(pile) < count and won:
            self.events.append(Reshuffled(seat=seat, count=len(won)))
            pile, won = (*pile, *self.dice.shuffled(won)), ()
        self.sides[seat] = Side(hand=side.hand, pile=pile[count:], won=won)
        return pile[:count]


def total(state: State, seat: int) -> int:
    side = state.sides[seat]
    return side.held + (side.card is not None) + (len(staked(state.ties, seat)) if state.ties else 0)
