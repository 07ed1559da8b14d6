"""A working copy of the state for the length of one step, with the ways in which cards move."""

from typing import Any

from games.bang.card_codes import Card, without
from games.bang.events import Discarded, DiscardReason, DrawReason, Drew, Event, Healed, Reshuffled, Took
from games.bang.state import Pending, State
from games.contract import Step
from games.dice import Dice


class Draft:
    """The next state, while one step is being worked out. `step` freezes it."""

    def __init__(self, state: State, dice: Dice) -> None:
        self.dice = dice
        self.mode, self.roles, self.told = state.mode, state.roles, state.told
        self.players, self.hands, self.pending = list(state.players), list(state.hands), list(state.pending)
        self.deck, self.discards = state.deck, state.discards
        self.turn, self.round, self.shots = state.turn, state.round, state.shots
        self.high_noon, self.result = state.high_noon, state.result
        self.events: list[Event] = []

    def step(self) -> Step[State, Event]:
        state = State(
            mode=self.mode,
            players=tuple(self.players),
            roles=self.roles,
            told=self.told,
            hands=tuple(self.hands),
            deck=self.deck,
            discards=self.discards,
            turn=self.turn,
            round=self.round,
            high_noon=self.high_noon,
            shots=self.shots,
            pending=() if self.result else tuple(self.pending),
            result=self.result,
        )
        return Step(state, self.events)

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def change(self, seat: int, **facts: Any) -> None:
        self.players[seat] = self.players[seat].replaced(**facts)

    def queue(self, *effects: Pending) -> None:
        """These happen next, in this order, and then whatever was already pending."""
        self.pending += reversed(effects)

    def set_hand(self, seat: int, hand: tuple[Card, ...]) -> None:
        self.hands[seat] = hand
        self.change(seat, hand_count=len(hand))

    def give(self, seat: int, *cards: Card) -> None:
        self.set_hand(seat, self.hands[seat] + cards)

    def remove_from_hand(self, seat: int, *cards: Card) -> None:
        hand = self.hands[seat]
        for card in cards:
            hand = without(hand, card)
        self.set_hand(seat, hand)

    def top(self, count: int) -> tuple[Card, ...]:
        """The top cards, left where they are. A short deck gets the shuffled discards beneath it."""
        if len(self.deck) < count and self.discards:
            self.deck, self.discards = self.deck + tuple(self.dice.shuffled(self.discards)), ()
            self.emit(Reshuffled())
        return self.deck[:count]

    def turn_up(self, count: int) -> tuple[Card, ...]:
        cards = self.top(count)
        self.deck = self.deck[count:]
        return cards

    def draw(self, seat: int, count: int, reason: DrawReason) -> tuple[Card, ...]:
        cards = self.turn_up(count)
        if cards or reason == "turn":
            self.give(seat, *cards)
            self.emit(Drew(seat=seat, count=len(cards), cards=cards, reason=reason))
        return cards

    def discard(self, seat: int, cards: tuple[Card, ...], reason: DiscardReason) -> None:
        """The cards have already left wherever they were."""
        if cards:
            self.discards += cards
            self.emit(Discarded(seat=seat, cards=cards, reason=reason))

    def take_from_play(self, seat: int, card: Card) -> None:
        """Take up a card that lies in front of a seat."""
        player = self.players[seat]
        if card == player.weapon:
            self.change(seat, weapon=None)
        else:
            self.change(seat, in_play=without(player.in_play, card))

    def lay(self, seat: int, card: Card) -> None:
        self.change(seat, in_play=(*self.players[seat].in_play, card))

    def take_random(self, seat: int) -> Card:
        """A random card out of a hand."""
        card = self.dice.choice(self.hands[seat])
        self.remove_from_hand(seat, card)
        return card

    def steal(self, seat: int, owner: int) -> None:
        card = self.take_random(owner)
        self.give(seat, card)
        self.emit(Took(seat=seat, from_="hand", owner=owner, card=card))

    def strip(self, seat: int) -> tuple[Card, ...]:
        """Take away a seat's hand, weapon and cards in play."""
        cards = self.hands[seat] + self.players[seat].laid_out
        self.hands[seat] = ()
        self.change(seat, hand_count=0, weapon=None, in_play=())
        return cards

    def heal(self, seat: int) -> None:
        hearts = self.players[seat].hearts + 1
        self.change(seat, hearts=hearts)
        self.emit(Healed(seat=seat, hearts=hearts))

    def record_deed(self, seat: int, target: int, *, kindly: bool = False) -> None:
        """Keep the public tally of who attacked and who helped whom."""
        if seat != target:
            tally = "helped" if kindly else "attacked"
            counts = list(getattr(self.players[seat], tally))
            counts[target] += 1
            self.change(seat, **{tally: tuple(counts)})
