"""A table as an immutable value: all that a decision about it may depend on."""

from dataclasses import field, replace
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias

from pydantic import Field

from games.codec import frozen_dataclass
from games.contract import AnyGame, Prompt, Result
from games.options import Options, Speed
from games.registry import GAMES

Kind: TypeAlias = Literal["human", "agent", "hosted"]
Status: TypeAlias = Literal["waiting", "playing", "finished"]
SeatStatus: TypeAlias = Literal["open", "claimed", "ready"]
Control: TypeAlias = Literal["self", "auto", "away", "bot"]
"""Who moves: the seat itself, the defaults (by its own choice, or by a rival's), or a stand-in bot."""


@frozen_dataclass
class Hosted:
    provider: str
    model: str
    effort: str


@frozen_dataclass
class Access:
    """What lets a caller in: a token's hash, or the player of a browser's cookie."""

    token: str | None = None
    browser: str | None = None


@frozen_dataclass
class Handover:
    """A single-use key that moves a seat to another device."""

    key: str
    expires: float


@frozen_dataclass
class Seat:
    kind: Kind
    either: bool = False
    """While open, it takes a person or an agent."""
    status: SeatStatus = "open"
    name: str | None = None
    label: str | None = None
    hosted: Hosted | None = None
    player: str | None = None
    """Who is credited with the result. It stays when the seat moves to another token or device."""
    since: float = 0
    access: Access = Access()
    former: Access | None = None
    """Who held the seat before it was reclaimed, and may take it back."""
    reclaim_id: str | None = None
    """The request by which its holder reclaimed it. Each holder has a recovery link of their own."""
    handover: Handover | None = None
    claim: str | None = None
    """The hash of the claim's `claimId`."""
    untouched: bool = False
    """The claim can be retried: its token has never been used."""
    claimed_by_host: bool = False
    """It was claimed with the host token or the creator's cookie."""
    control: Control = "self"
    timeouts: int = 0
    """In a row."""
    muted: bool = False
    muted_by_sanction: bool = False
    """A sanction alone has muted it, so lifting that lets it talk."""
    coached: bool = False
    no_gain: bool = False
    """It took part in a reclaim, and so gains no rating."""
    said: tuple[tuple[float, str], ...] = ()
    """When it last talked, and a keyed hash of each line."""

    @property
    def on_defaults(self) -> bool:
        return self.control in ("auto", "away")

    @property
    def run_by_server(self) -> bool:
        return self.kind == "hosted" or self.control == "bot"


@frozen_dataclass
class Decision:
    """A prompt that is open, with its clock."""

    seat: int
    id: int
    """The `seq` at which it opened, or at which its seat last acted."""
    prompt: Prompt
    opened: float
    deadline: float
    full_deadline: float | None = None
    """The deadline to restore when its offline player comes back."""
    was_online: bool = True
    work_at: float | None = None
    """When the server next moves for the seat, or hands the decision to a bot or model."""
    attempts: int = 0


@frozen_dataclass
class PausedClock:
    seat: int
    clock: str
    remaining: float


@frozen_dataclass
class Policy:
    talk: Literal["all", "people", "off"] = "all"
    models_read_talk: bool = True
    links: bool = False
    coach_live: bool = True


@frozen_dataclass
class Reclaim:
    """A request for a seat whose token was lost."""

    id: str
    seat: int
    access: Access
    host_key: str | None
    expires: float
    status: Literal["pending", "denied"] = "pending"
    allowed_by: tuple[int, ...] = ()
    host_allowed: bool = False


@frozen_dataclass
class Mark:
    by: int
    seat: int
    role: str


@frozen_dataclass
class Reaction:
    id: int
    seat: int
    reaction: str


@frozen_dataclass
class Signals:
    claims: dict[int, str] = field(default_factory=dict)
    marks: tuple[Mark, ...] = ()
    reactions: tuple[Reaction, ...] = ()
    sent: dict[int, tuple[int, float]] = field(default_factory=dict)
    """For each seat, how many it has sent and when it sent the last."""


class StoredGame(NamedTuple):
    """A game's options and state as they are in the database."""

    format: int
    config: str
    state: str


@frozen_dataclass
class Table:
    code: str
    game_id: str
    revision: int = 0
    status: Status = "waiting"
    created: float
    address: str
    host: Access
    opened_by: str | None = None
    """The player whose cookie or agent key opened the room."""
    host_key: str | None = None
    """A second host token, held by whoever reclaimed the creator's seat."""
    seats: tuple[Seat, ...]
    # The game's own types are stored beside the rest, each by the game's codec.
    options: Annotated[Options, Field(exclude=True)] = Options()
    state: Annotated[Any, Field(exclude=True)] = None
    unreadable: Annotated[StoredGame | None, Field(exclude=True)] = None
    """Set in place of those two when they cannot be read. Such a table can only have its names erased."""

    match_id: str | None = None
    rules_version: int = 0
    """The game's `version` when the match started."""
    seed: str | None = None
    cursor: int = 0
    seq: int = 0
    started: float | None = None
    finished: float | None = None
    match_deadline: float | None = None
    decisions: tuple[Decision, ...] = ()
    paused: tuple[PausedClock, ...] = ()
    downtime_until: float | None = None
    """The end of the last outage that the table's clocks have been given back."""
    start_by: float | None = None
    """When the room is cleared if it has not started, once an outage has put that off."""
    ended_by: tuple[int, ...] = ()
    """The seats of the host who ended the game early."""

    policy: Policy = Policy()
    last_line: int = 0
    signals: Signals = Signals()
    reclaims: tuple[Reclaim, ...] = ()
    rematch: str | None = None

    @property
    def game(self) -> AnyGame:
        return GAMES[self.game_id]

    @property
    def rules(self) -> str:
        """The rules that the match started under, such as `reversi@1`."""
        return f"{self.game_id}@{self.rules_version}"

    @property
    def result(self) -> Result | None:
        return self.state.result if self.state else None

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
        for decision in self.decisions:
            if decision.seat == seat:
                return decision
        return None

    def with_seat(self, number: int, seat: Seat) -> "Table":
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def with_decision(self, decision: Decision) -> "Table":
        return replace(
            self, decisions=tuple(decision if d.seat == decision.seat else d for d in self.decisions)
        )
