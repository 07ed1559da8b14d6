"""What one viewer may know, and the moves that follow from it."""

from typing import TypeAlias

from games.codec import frozen_dataclass
from games.contract import View
from games.war.actions import Action, Flip, PlayCard
from games.war.cards import Cards
from games.war.events import Battle, War
from games.war.rules import total
from games.war.state import Mode, State


@frozen_dataclass
class Player:
    total: int
    """All of the seat's cards, counting those that it has on the table."""
    hand_count: int
    pile_count: int
    won_count: int
    hand: Cards | None
    played: bool
    card: str | None


@frozen_dataclass
class VisibleState:
    mode: Mode
    round: int
    max_rounds: int
    players: tuple[Player, ...]
    wars: tuple[War, ...]
    """The ties of this round so far."""
    pot: int
    """The cards that those ties have put at stake."""
    last: Battle | None


@frozen_dataclass
class Legal:
    actions: tuple[str, ...]
    cards: Cards = ()


BoardView: TypeAlias = View[VisibleState, Legal]

_FLIPPING = Legal(actions=("flip",))


def view(state: State, seat: int | None) -> BoardView:
    players = []
    for owner, side in enumerate(state.sides):
        shown = owner == seat or state.result is not None
        players.append(
            Player(
                total=total(state, owner),
                hand_count=len(side.hand),
                pile_count=len(side.pile),
                won_count=len(side.won),
                hand=side.hand if shown else None,
                played=side.card is not None,
                card=side.card if shown or state.mode == "classic" else None,
            )
        )
    wars = tuple([War(cards=tie.cards, down=tuple(map(len, tie.down))) for tie in state.ties])
    visible = VisibleState(
        mode=state.mode,
        round=state.round,
        max_rounds=state.max_rounds,
        players=tuple(players),
        wars=wars,
        pot=sum([len(war.cards) + sum(war.down) for war in wars]),
        last=state.last,
    )
    if seat is None or players[seat].played:
        return View(seat, visible, None)
    classic = state.mode == "classic"
    return View(
        seat, visible, _FLIPPING if classic else Legal(actions=("play",), cards=state.sides[seat].hand)
    )


def moves(board: BoardView) -> list[Action]:
    if board.state.mode == "classic":
        return [Flip()]
    return [PlayCard(card=card) for card in board.legal.cards] if board.legal else []


def forced(board: BoardView) -> Action | None:
    """The only move, in classic mode or with one card in hand. Everyone can see both of those facts."""
    legal = moves(board)
    return legal[0] if board.legal and len(legal) == 1 else None
