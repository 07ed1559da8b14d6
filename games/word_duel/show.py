"""Word Duel as text, as a picture and as play-by-play."""

from collections.abc import Iterator
from string import ascii_lowercase

from games import svg
from games.contract import NarrationLine
from games.phrases import Phrase, phrase, who
from games.word_duel.rules import ROUNDS, AnswerShown, Board, Burned, Event, Guessed, RoundOver, own_guesses
from games.word_duel.words import LENGTH, SOLVED, Guess, Mark

ENDINGS = {
    "solved": phrase("First to find the word."),
    "bothSolved": phrase("Both found the word in the same round."),
    "unsolved": phrase("Nobody found the word."),
}

_SIGNS = {"correct": "G", "present": "Y", "absent": "-"}
_FILLS = {"correct": "#2e7d52", "present": "#e6ad2e", "absent": "#77716a"}
_INK, _PAPER = "#2a2620", "#f5eedd"
_TILE, _PITCH = 62, 70


def text(board: Board) -> str:
    state = board.state
    lines = [
        f"Round {state.round} of {ROUNDS}. Both seats hunt the same five-letter word.",
        "Marks: G right letter in the right place, Y in the word but elsewhere, - no (further) copy.",
    ]
    for seat, guesses in enumerate(state.guesses):
        waiting = ", has guessed in this round" if state.guessed[seat] and not state.answer else ""
        lines.append(f"#{seat}{' (you)' if seat == board.you else ''}{waiting}:")
        lines += [f"  {number}. {_row(guess)}" for number, guess in enumerate(guesses, 1)] or [
            "  nothing yet"
        ]
    if state.answer:
        lines.append(f"The word was {state.answer.upper()}.")
    elif own_guesses(board):
        lines += _clues(own_guesses(board))
    return "\n".join(lines)


def _row(guess: Guess) -> str:
    if not guess.marks:
        return "burned by the clock"
    return (
        f"{' '.join((guess.word or '?' * LENGTH).upper())}   {' '.join(map(_SIGNS.__getitem__, guess.marks))}"
    )


def _clues(guesses: tuple[Guess, ...]) -> list[str]:
    marked = [
        (place, letter, mark)
        for guess in guesses
        for place, (letter, mark) in enumerate(zip(guess.word or "", guess.marks, strict=True))
    ]
    placed = {place: letter for place, letter, mark in marked if mark == "correct"}
    tried = {letter for _, letter, _ in marked}
    found = {letter for _, letter, mark in marked if mark != "absent"}
    groups = {"In the word": found, "Not in the word": tried - found, "Untried": set(ascii_lowercase) - tried}
    return [
        f"Known places: {' '.join(placed.get(place, '_') for place in range(LENGTH)).upper()}",
        *(f"{title}: {' '.join(sorted(letters)).upper() or 'none'}" for title, letters in groups.items()),
    ]


def how_to_act(board: Board) -> str:
    return (
        'Send {"type":"guess","word":"WORD"} with a five-letter English word. '
        "The answer is a common word, never a plural or a past tense."
    )


def picture(board: Board) -> str:
    left = board.you or 0
    grids = [
        svg.tag("g", *_grid(board, seat), transform=f"translate({x} 132)")
        for seat, x in ((left, 36), (1 - left, 422))
    ]
    title = (board.state.answer or "word duel").upper()
    start = 400 - len(title) * 29 + 3
    heading = (
        svg.tag("rect", x=start + 58 * place, y=32, width=52, height=52, rx=8, fill=_INK)
        + svg.label(letter, start + 58 * place + 26, 58, 32, _PAPER)
        for place, letter in enumerate(title)
        if letter != " "
    )
    return svg.document(
        800, 580, text(board), svg.tag("rect", width=800, height=580, fill=_PAPER), *heading, *grids
    )


def _grid(board: Board, seat: int) -> Iterator[str]:
    yield svg.tag("rect", y=-20, width=4 * _PITCH + _TILE, height=8, rx=4, fill=svg.SEAT_COLOURS[seat])
    guesses = board.state.guesses[seat]
    for row in range(ROUNDS):
        guess = guesses[row] if row < len(guesses) else Guess(word=None, marks=())
        for place in range(LENGTH):
            mark = guess.marks[place] if guess.marks else None
            tile = _tile(guess.word[place] if guess.word else None, mark)
            yield svg.tag("g", *tile, transform=f"translate({place * _PITCH} {row * _PITCH})")


def _tile(letter: str | None, mark: Mark | None) -> Iterator[str]:
    if mark is None:
        yield svg.tag(
            "rect", width=_TILE, height=_TILE, rx=9, fill="#fffaf0", stroke="#d9ceb4", stroke_width=2
        )
        return
    yield svg.tag("rect", width=_TILE, height=_TILE, rx=9, fill=_FILLS[mark])
    ink = _INK if mark == "present" else "#fff"
    if letter:
        yield svg.label(letter.upper(), 31, 31, 36, ink)
    # Without its letter a tile shows a sign, and with it a small one, so that colour is never alone.
    centre, radius = (52, 4) if letter else (31, 10)
    if mark == "correct":
        yield svg.tag("circle", cx=centre, cy=centre, r=radius * 1.1, fill=ink)
    elif mark == "present":
        yield svg.tag(
            "circle", cx=centre, cy=centre, r=radius, fill="none", stroke=ink, stroke_width=radius / 2.4
        )


def narrate(event: Event) -> list[NarrationLine]:
    match event:
        case Guessed(seat=seat, word=None):
            return [NarrationLine(3, phrase("{who} makes a guess.", who=who(seat)))]
        case Guessed(seat=seat, word=str(word)):
            return [NarrationLine(2, phrase("{who} guesses {word}.", who=who(seat), word=word.upper()))]
        case Burned(seat=seat):
            return [NarrationLine(2, phrase("{who} loses this round's guess.", who=who(seat)))]
        case RoundOver():
            return [
                NarrationLine(2, _score(event.round, seat, row))
                for seat, row in enumerate(event.marks)
                if row
            ]
    assert isinstance(event, AnswerShown)
    return [NarrationLine(1, phrase("The word was {word}.", word=event.word.upper()))]


def _score(number: int, seat: int, marks: tuple[Mark, ...]) -> Phrase:
    if marks == SOLVED:
        return phrase("Round {round}: {who} finds the word!", round=number, who=who(seat))
    return phrase(
        "Round {round}: {who} has {correct} in place and {present} elsewhere.",
        round=number,
        who=who(seat),
        correct=marks.count("correct"),
        present=marks.count("present"),
    )
