"""A table as an immutable value: all that a decision about it may depend on."""

from dataclasses import replace
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias

from pydantic import Field

from arcade.tables.values.chat import Chat
from arcade.tables.values.clocks import Clocks, Decision
from arcade.tables.values.credentials import Reclaim, SeatCredentials
from arcade.tables.values.first_game import FirstGame
from arcade.tables.values.host import Host
from arcade.tables.values.match import MatchInfo
from arcade.tables.values.mutes_and_kicks import MutesAndKicks
from arcade.tables.values.player_signals import Signals
from arcade.tables.values.seat import Seat
from games import play
from games.codec import frozen_dataclass
from games.contract import AnyGame, AnyView, Result
from games.options import Options, Speed
from games.registry import game_or_placeholder

Status: TypeAlias = Literal["waiting", "playing", "finished"]


class StoredGame(NamedTuple):
    """A game's options and state as they are in the database."""

    format: int
    config: str
    state: str


@frozen_dataclass
class Table:
    """A room and the game in it. A move replaces only `state`, `seq`, `cursor`, `clocks` and `revision`."""

    code: str
    game_id: str
    revision: int = 0
    status: Status = "waiting"
    created: float
    address: str
    host: Host = Host()
    seats: tuple[Seat, ...]
    # The game's own types are stored beside the rest, each by the game's codec.
    options: Annotated[Options, Field(exclude=True)] = Options()
    state: Annotated[Any, Field(exclude=True)] = None
    unreadable: Annotated[StoredGame | None, Field(exclude=True)] = None
    """Set in place of those two when they cannot be read. Such a table can only have its names erased."""
    seq: int = 0
    """The number of the latest step. The set-up is step 0."""
    cursor: int = 0
    """How many draws the match has made from its seed."""

    match: MatchInfo = MatchInfo()
    clocks: Clocks = Clocks()
    chat: Chat = Chat()
    signals: Signals = Signals()
    conduct: MutesAndKicks = MutesAndKicks()
    reclaims: tuple[Reclaim, ...] = ()
    draw_offer: int | None = None
    """The seat whose offer of a draw is open."""
    first_seat: int | None = None
    """In a rematch, the seat whose turn it is to move first."""
    first_game: FirstGame | None = None
    is_warm_up: bool = False
    """Its player is waiting for another game and may be called away at any moment, so it is not rated."""
    rematch: str | None = None
    from_seeks: bool = False
    """Its players were paired from the queue, and did not choose each other."""
    tournament_id: str | None = None
    """The tournament that this game belongs to. A rematch belongs to none."""

    @property
    def game(self) -> AnyGame:
        return game_or_placeholder(self.game_id)

    @property
    def rules(self) -> str:
        """The rules that the match started under, such as `reversi@1`."""
        return f"{self.game_id}@{self.match.rules_version}"

    @property
    def result(self) -> Result | None:
        return self.state.result if self.state else None

    @property
    def decided_by(self) -> str | None:
        """The tie-break that ranked the finished game, where it has any."""
        return self.game.decided_by(self.state) if self.result else None

    @property
    def untimed(self) -> bool:
        return self.first_game is not None and self.first_game.untimed

    @property
    def has_host(self) -> bool:
        """A table that the server has paired has no host, and neither has its rematch."""
        return not self.host.is_server

    @property
    def host_players(self) -> set[str]:
        """The players who are known to hold the host's own credentials."""
        seated = (seat.player for seat in self.seats if seat.rating_flags.claimed_by_host)
        return {player for player in (self.host.opened_by, self.host.browser, *seated) if player}

    @property
    def closed_by_staff(self) -> bool:
        return self.result is not None and self.result.reason == "closed"

    @property
    def bots_only(self) -> bool:
        return all(seat.kind == "hosted" for seat in self.seats)

    @property
    def speed(self) -> Speed:
        if self.options.speed:
            return self.options.speed
        watched = self.host.browser or any(s.kind == "human" and s.status != "open" for s in self.seats)
        return "normal" if watched else "instant"

    def decision_of(self, seat: int | None) -> Decision | None:
        for decision in self.clocks.decisions:
            if decision.seat == seat:
                return decision
        return None

    def needs_move_from(self, seat: int | None) -> bool:
        """Whether the seat has a decision, other than a forced move that is being played for it."""
        decision = self.decision_of(seat)
        return decision is not None and not decision.is_forced

    def view_of(self, seat: int | None) -> AnyView:
        """The game as the seat's player sees it. A forced move that is played for them is not offered."""
        view = play.view(self.game, self.state, seat)
        return view if view.legal is None or self.needs_move_from(seat) else view._replace(legal=None)

    def with_seat(self, number: int, seat: Seat) -> "Table":
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def with_credentials(self, number: int, credentials: SeatCredentials) -> "Table":
        return self.with_seat(number, replace(self.seats[number], credentials=credentials))

    def with_decision(self, decision: Decision) -> "Table":
        decisions = tuple(decision if d.seat == decision.seat else d for d in self.clocks.decisions)
        return replace(self, clocks=replace(self.clocks, decisions=decisions))
