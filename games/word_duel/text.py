"""Word Duel as text, for an agent or a screen reader."""

from string import ascii_lowercase

from games.word_duel.rules import ROUNDS, BoardView, own_guesses
from games.word_duel.words import LENGTH, Guess

_SIGNS = {"correct": "G", "present": "Y", "absent": "-"}


def text(board: BoardView) -> str:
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


def how_to_act(board: BoardView) -> str:
    return (
        'Send {"type":"guess","word":"WORD"} with a five-letter English word. '
        "The answer is a common word, never a plural or a past tense."
    )
