"""Word Duel's rules: one secret word, six rounds, both seats guessing at once."""

from collections.abc import Mapping
from itertools import islice
from typing import Literal, TypeAlias

from games.codec import LowercaseStr, frozen_dataclass
from games.contract import Prompt, Result, RuleError, Step, View, ranked
from games.dice import Dice
from games.options import TwoPlayerOptions
from games.phrases import phrase
from games.word_duel.words import ALLOWED, ANSWERS, LENGTH, SOLVED, Guess, Mark, guess_index, mark

ROUNDS = 6
SAMPLE = 12

_GUESS = Prompt(kind="guess")


@frozen_dataclass
class State:
    answer: str
    guesses: tuple[tuple[Guess, ...], tuple[Guess, ...]] = ((), ())
    result: Result | None = None

    @property
    def rounds_played(self) -> int:
        return min(len(self.guesses[0]), len(self.guesses[1]))


@frozen_dataclass
class MakeGuess:
    type: Literal["guess"] = "guess"
    word: LowercaseStr


@frozen_dataclass
class Guessed:
    """Until the game is over, only the seat that guessed gets the word and its marks here."""

    type: Literal["guessed"] = "guessed"
    seat: int
    round: int
    word: str | None
    marks: tuple[Mark, ...] | None


@frozen_dataclass
class Burned:
    type: Literal["burned"] = "burned"
    seat: int
    round: int


@frozen_dataclass
class RoundOver:
    type: Literal["roundOver"] = "roundOver"
    round: int
    marks: tuple[tuple[Mark, ...], ...]


@frozen_dataclass
class AnswerShown:
    type: Literal["answer"] = "answer"
    word: str


Event: TypeAlias = Guessed | Burned | RoundOver | AnswerShown


@frozen_dataclass
class VisibleState:
    round: int
    max_rounds: int = ROUNDS
    guesses: tuple[tuple[Guess, ...], ...]
    """For each seat. Another seat's guess is listed once its round is over."""
    guessed: tuple[bool, ...]
    """Who has guessed in this round."""
    answer: str | None


@frozen_dataclass
class Legal:
    actions: tuple[str, ...] = ("guess",)
    length: int = LENGTH


BoardView: TypeAlias = View[VisibleState, Legal]


def setup(options: TwoPlayerOptions, seats: int, dice: Dice) -> Step[State, Event]:
    return Step(State(answer=dice.choice(ANSWERS)), ())


def prompts(state: State) -> Mapping[int, Prompt]:
    played = state.rounds_played
    return {seat: _GUESS for seat, guesses in enumerate(state.guesses) if len(guesses) == played}


def apply(state: State, seat: int, action: MakeGuess, dice: Dice) -> Step[State, Event]:
    word = action.word
    if len(word) != LENGTH or not (word.isascii() and word.isalpha()):
        raise RuleError("INVALID_WORD", phrase("A guess is five English letters, a to z"))
    if word not in ALLOWED:
        raise RuleError(
            "UNKNOWN_WORD", phrase("That word is not in the list. Try another: you have lost nothing")
        )
    guess = Guess(word=word, marks=mark(word, state.answer))
    event = Guessed(seat=seat, round=state.rounds_played + 1, word=word, marks=guess.marks)
    return _enter(state, seat, guess, event)


def on_timeout(state: State, seat: int, dice: Dice) -> Step[State, Event]:
    return _enter(state, seat, Guess(word=None, marks=()), Burned(seat=seat, round=state.rounds_played + 1))


def _enter(state: State, seat: int, guess: Guess, event: Event) -> Step[State, Event]:
    first, second = state.guesses
    guesses = ((*first, guess), second) if seat == 0 else (first, (*second, guess))
    played = len(guesses[0])
    if played != len(guesses[1]):
        return Step(State(answer=state.answer, guesses=guesses), (event,))
    marks = tuple(made[-1].marks for made in guesses)
    events = [event, RoundOver(round=played, marks=marks)]
    solved = [row == SOLVED for row in marks]
    result = None
    if any(solved) or played == ROUNDS:
        result = ranked(("unsolved", "solved", "bothSolved")[sum(solved)], solved)
        events.append(AnswerShown(word=state.answer))
    return Step(State(answer=state.answer, guesses=guesses, result=result), events)


def view(state: State, seat: int | None) -> BoardView:
    played, over = state.rounds_played, state.result is not None
    # Marks wait for the end of the round, or the slower player would guess knowing more.
    guesses = [
        made if over or owner == seat else tuple([Guess(word=None, marks=g.marks) for g in made[:played]])
        for owner, made in enumerate(state.guesses)
    ]
    visible = VisibleState(
        round=max(1, *map(len, state.guesses)) if over else played + 1,
        guesses=tuple(guesses),
        guessed=tuple([len(made) > played for made in state.guesses]),
        answer=state.answer if over else None,
    )
    return View(seat, visible, Legal() if seat is not None and not visible.guessed[seat] else None)


def visible_event(event: Event, viewer: int | None, over: bool) -> Event:
    if isinstance(event, Guessed) and not over and viewer != event.seat:
        return Guessed(seat=event.seat, round=event.round, word=None, marks=None)
    return event


def own_guesses(board: BoardView) -> tuple[Guess, ...]:
    return () if board.you is None else board.state.guesses[board.you]


def moves(board: BoardView) -> list[MakeGuess]:
    """Words that fit the seat's own marks, likeliest first. A lone word gets a second, as it is a sample."""
    index = guess_index()
    words = list(islice(index.fitting(own_guesses(board)), SAMPLE))
    if len(words) == 1:
        words.append(next(word for word in index.words if word not in words))
    return [MakeGuess(word=word) for word in words]
