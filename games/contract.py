"""All that the site knows about a game.

The functions that show something or choose a move receive a `View` and never the state, so no
board, bot, coach or prompt can leak a secret or cheat.
"""

import gettext
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Annotated, Any, Generic, Literal, NamedTuple, Protocol, TypeAlias, TypeVar

from pydantic import Discriminator

from games.awards import Awards, Report
from games.board_audience import Reader
from games.codec import Codec, Json, frozen_dataclass
from games.dice import Dice
from games.encoding import Encoding
from games.game_types import GameTypes
from games.hints import Hint
from games.move_marks import Mark
from games.options import Choice, Level, Options
from games.phrases import Phrase, catalogue, in_english
from games.review.judge import Judge
from games.table_rules import TableRules


@frozen_dataclass
class Standing:
    """One seat's place in a result."""

    seat: int
    rank: int


@frozen_dataclass
class Result:
    """How a game ended. The `reason` is a key of `Game.endings`, or one that the table gives, such as
    `resign`.
    """

    reason: str
    standings: tuple[Standing, ...]
    """Rank 1 is best, and ties and teams share a rank. Empty when the game ended with no winner."""

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats ranked first, unless everyone is: that is a draw."""
        first = tuple(standing.seat for standing in self.standings if standing.rank == 1)
        return first if len(first) < len(self.standings) else ()


def ranked(reason: str, scores: Sequence[Any]) -> Result:
    """Rank the seats by comparable scores, highest first. Equal scores share a rank."""
    standings = (
        Standing(seat=seat, rank=1 + sum(other > score for other in scores))
        for seat, score in enumerate(scores)
    )
    return Result(reason=reason, standings=tuple(sorted(standings, key=lambda standing: standing.rank)))


class HasResult(Protocol):
    """What the table needs of a game's state: a result, which is None while the game is on."""

    @property
    def result(self) -> Result | None: ...


O = TypeVar("O", bound=Options)  # noqa: E741
S = TypeVar("S", bound=HasResult)
A = TypeVar("A")
E = TypeVar("E")
P = TypeVar("P")
L = TypeVar("L")


class Step(NamedTuple, Generic[S, E]):
    """The state after the set-up or after one action, and the events that led to it."""

    state: S
    events: Sequence[E]


class View(NamedTuple, Generic[P, L]):
    """What one viewer may know. `you` is None for a spectator, `legal` unless the seat is being asked."""

    you: int | None
    state: P
    legal: L | None


class TextBoard(Protocol[P, L]):
    """Writes a view out as text, by default for an agent."""

    def __call__(self, view: View[P, L], /, reader: Reader = ...) -> str: ...


class Picture(Protocol[P, L]):
    """Draws a view as an SVG document, by default for an agent and with no marks."""

    def __call__(self, view: View[P, L], /, reader: Reader = ..., marks: Sequence[Mark] = ...) -> str: ...


@frozen_dataclass
class Prompt:
    """A question to one seat. It stays the same decision until the seat acts or the prompt changes."""

    kind: str
    """What the seat is asked to do, in the game's own words, such as `discard`."""
    clock: str | None = None
    """Prompts that name the same clock share one time allowance, which pauses while the seat is not
    asked on it. Without a name, each decision gets a fresh allowance."""
    seconds: int | None = None
    """The allowance, where it is shorter than the room's `turnSeconds`."""


class RuleError(Exception):
    """An action that the rules refuse. The phrase says what to do instead, and shows no secret."""

    def __init__(self, code: str, phrase: Phrase) -> None:
        super().__init__(code, phrase)
        self.code = code
        self.phrase = phrase

    @property
    def message(self) -> str:
        """The phrase as the API sends it: in English, and with no closing full stop."""
        return in_english(self.phrase).removesuffix(".")


@frozen_dataclass
class Resign:
    """The action that gives up a two-seat game. `games.play` applies it; rules never see it."""

    type: Literal["resign"] = "resign"


@frozen_dataclass
class GameOver:
    """The last event of every game. `games.play` adds it; rules never do."""

    type: Literal["gameOver"] = "gameOver"
    result: Result


class NarrationLine(NamedTuple):
    """A line of play-by-play. Tier 1 is a key event, 2 a move, 3 a detail."""

    tier: Literal[1, 2, 3]
    phrase: Phrase


@dataclass(frozen=True, kw_only=True, eq=False)
class Game(Generic[O, S, A, E, P, L]):
    """One game: its rules, how it is shown, and its bot.

    The type parameters are its options (O), state (S), action (A), event (E), visible state (P) and legal
    moves (L).
    """

    id: str
    """The game's name in URLs, in the API and in stored matches. It never changes."""
    name: Phrase
    tagline: Phrase
    """One sentence that introduces the game in a list."""
    version: int
    """Raised by any change that would make an old record replay differently."""
    state_upgrades: Sequence[Callable[[Json], Json]] = ()
    """After a change to the state's type, add a function that turns the old state's JSON into the new one's.
    A stored state is passed through those that were added since it was written."""
    folder: Path
    """Where its `rules.md`, `locale/` and `static/` are."""
    seats: range
    """The numbers of players that it can be played by."""
    default_plan: tuple[Literal["human", "agent", "hosted"], ...] = ("human", "hosted")
    """Who takes each seat of a room that was opened without a list of seats."""
    types: GameTypes
    table_rules: TableRules
    choices: tuple[Choice, ...] = ()
    """The options that the room form offers for this game."""
    aliases: tuple[str, ...] = ()
    """Other names that its rules pages answer to."""
    resources: Mapping[str, Callable[[], Json]] = field(default_factory=dict)
    """Fixed JSON that it serves, by path under `/api/`."""

    # The rules. They are called only while the game is on, and only for a seat that is being asked.
    setup: Callable[[O, int, Dice], Step[S, E]]
    """Makes the opening position from the options and the number of seats."""
    prompts: Callable[[S], Mapping[int, Prompt]]
    """The seats that are being asked to act now, each with its question."""
    apply: Callable[[S, int, A, Dice], Step[S, E]]
    """Plays a seat's action, or raises `RuleError`."""
    on_timeout: Callable[[S, int, Dice], Step[S, E]]
    """Plays for a seat that is out of time, or on auto."""
    match_seconds: Callable[[O], int | None] = lambda options: None
    """The time limit of a whole match, or None if it has none."""
    time_up_result: Callable[[S], Result] = lambda state: Result(reason="time", standings=())
    """The result when the match clock runs out."""
    decided_by: Callable[[S], str | None] = lambda state: None
    """In a game with tie-breaks: the key in `endings` of the one that ranked a finished game."""
    is_out: Callable[[S, int], bool] = lambda state, seat: False
    """Whether that seat has been eliminated."""

    # What a viewer may know.
    view: Callable[[S, int | None], View[P, L]]
    """What that seat may know. The seat is None for a spectator."""
    visible_event: Callable[[E, int | None, bool], E | None] = lambda event, viewer, over: event
    """The event as that viewer saw it, or None. The flag says that the game is over."""
    revealing_events: tuple[str, ...] = ()
    """The types of the events that show on purpose what no view remembers, and so are not leaks."""

    # Made from a view, or from a visible event, alone.
    moves: Callable[[View[P, L]], Sequence[A]]
    """Actions that can be sent as they are: all of them, or a sample of two or more where they are many."""
    random_move: Callable[[View[P, L], Random], A] | None = None
    """Any legal action, for the `random` player. It is needed only where `moves` is a sample of good ones."""
    describe: Callable[[View[P, L], A], Phrase]
    """A legal action in the players' words, as an instruction: "Drop a disc in column 4". The view is the
    mover's, from before the action. Its `legal` may be None, as in a replay."""
    marks: Callable[[View[P, L], A], Sequence[Mark]]
    """Where that action is on the board, from the same view. The last mark is the main one.
    Like the words, the marks may hold the mover's secrets."""
    text: TextBoard[P, L]
    """The board as text. An agent reads it in English, with seats as `#0`, `#1`."""
    map_text: Callable[[View[P, L]], str] | None = None
    """The part of the board that never changes in a match. `text` leaves it out for a reader who knows it."""
    how_to_act: Callable[[View[P, L]], str] | None = None
    """Replaces the text board's list of `moves`, where that list is only a sample."""
    how_to_act_briefly: Callable[[View[P, L]], str] | None = None
    """The same in fewer words, for a board that leaves out the fixed map."""
    picture: Picture[P, L]
    """The board as an SVG document."""
    narrate: Callable[[E], Sequence[NarrationLine]]
    """The play-by-play for one event, as `visible_event` gave it."""
    endings: Mapping[str, Phrase]
    """A sentence for each `Result.reason` that the rules give."""
    bot: Callable[[View[P, L], Level, Random], A]
    """Chooses the house bot's move. The same `Random` gives the same move."""
    explain: Callable[[View[P, L], A], Phrase]
    """Why the hard bot's move is good, in a sentence that a beginner can use."""
    hints: Sequence[Hint[View[P, L]]] = ()
    """Shown during a person's first match. When several are due, the earliest comes first."""
    forced: Callable[[View[P, L]], A | None] = lambda view: None
    """In a game with secrets: the only move, when the whole table can tell that it is."""
    has_unlisted_moves: Callable[[View[P, L]], bool] = lambda view: False
    """Whether other actions are legal too, in a position where `moves` lists a single one."""
    next_attack: Callable[[View[P, L], Sequence[E]], A | None] | None = None
    """In a game with fights of several rolls: the action that goes on with the fight in those events, which
    are the last step's. It gives None once the fight is over."""
    warm_up: Callable[[], None] = lambda: None
    """Loads or compiles what the bot needs, ahead of its first move."""
    encoding: Callable[[O, int], Encoding[View[P, L], A]] | None = None
    """Makes the observation array and the action numbers for those options and that number of seats.
    Without one, learning programs get `games.default_encoding`."""

    # After the match.
    awards: Awards
    """The statistics, badges and achievements that the game declares."""
    report: Callable[[Sequence[Step[S, E]]], Report]
    """Works out the statistics from every step of a finished match, set-up first."""
    judge: Judge[S, View[P, L], A] | None = None
    """Rates positions and decisions for the review. Without one, the bot's rollouts do."""
    redeal: Callable[[S, int, Dice], S] = lambda state, seat, dice: state
    """In a game with secrets: the state with all that the seat cannot see dealt anew. The result must not
    depend on how those things lay before. Records replay it, so a change to it raises `version`."""

    @property
    def rules_version(self) -> str:
        """What a match record names as its rules, such as `war@1`."""
        return f"{self.id}@{self.version}"

    @property
    def state_format(self) -> int:
        return len(self.state_upgrades) + 1

    def translations(self, language: str) -> gettext.NullTranslations:
        """The game's own catalogue in that language, backed by the one that all games share."""
        return catalogue(language, self.folder, Path(__file__).parent)

    def reader(self, language: str, name_of: Callable[[int], str] = lambda seat: str(seat + 1)) -> Reader:
        """A person who reads that language. Without `name_of`, they see each seat as its number from 1."""
        return Reader(self.translations(language), name_of, is_person=True)

    @cached_property
    def options_codec(self) -> Codec[O]:
        return Codec(self.types.options)

    @cached_property
    def state_codec(self) -> Codec[S]:
        return Codec(self.types.state)

    @cached_property
    def action_codec(self) -> Codec[A | Resign]:
        shape = self.types.action | Resign if self.table_rules.resign else self.types.action
        return Codec(Annotated[shape, Discriminator("type")])

    @cached_property
    def events_codec(self) -> Codec[list[E | GameOver]]:
        return Codec(list[Annotated[self.types.event | GameOver, Discriminator("type")]])  # type: ignore[name-defined]

    @cached_property
    def visible_state_codec(self) -> Codec[P]:
        return Codec(self.types.visible_state)

    @cached_property
    def legal_codec(self) -> Codec[L | None]:
        return Codec(self.types.legal | None)


AnyGame: TypeAlias = Game[Any, Any, Any, Any, Any, Any]
AnyView: TypeAlias = View[Any, Any]
AnyStep: TypeAlias = Step[Any, Any]
