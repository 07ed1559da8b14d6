"""Word Duel as text, for an agent or a screen reader."""

from string import ascii_lowercase

from games.board_audience import AGENT, Reader
from games.word_duel.rules import ROUNDS, BoardView, own_guesses
from games.word_duel.words import LENGTH, Guess

_SIGNS = {"correct": "G", "present": "Y", "absent": "-"}


def text(board: BoardView, reader: Reader = AGENT) -> str:
    state = board.state
    lines = [
        reader.say(
            "Round {round} of {rounds}. Both seats hunt the same five-letter word.",
            round=state.round,
            rounds=ROUNDS,
        ),
        reader.say(
            "Marks: G right letter in the right place, Y in the word but elsewhere, - no (further) copy."
        ),
    ]
    for seat, guesses in enumerate(state.guesses):
        name = reader.seat_or_you(seat, board.you)
        waits = state.guessed[seat] and not state.answer
        lines.append(reader.say("{who}, has guessed in this round:", who=name) if waits else f"{name}:")
        rows = [f"{number}. {_row(guess, reader)}" for number, guess in enumerate(guesses, 1)]
        lines += (f"  {row}" for row in rows or [reader.say("nothing yet")])
    if state.answer:
        lines.append(reader.say("The word was {word}.", word=state.answer.upper()))
    elif own_guesses(board):
        lines += _clues(own_guesses(board), reader)
    return "\n".join(lines)


def _row(guess: Guess, reader: Reader) -> str:
    if not guess.marks:
        return reader.say("burned by the clock")
    return (
        f"{' '.join((guess.word or '?' * LENGTH).upper())}   {' '.join(map(_SIGNS.__getitem__, guess.marks))}"
    )


def _clues(guesses: tuple[Guess, ...], reader: Reader) -> list[str]:
    marked = [
        (place, letter, mark)
        for guess in guesses
        for place, (letter, mark) in enumerate(zip(guess.word or "", guess.marks, strict=True))
    ]
    placed = {place: letter for place, letter, mark in marked if mark == "correct"}
    tried = {letter for _, letter, _ in marked}
    found = {letter for _, letter, mark in marked if mark != "absent"}
    known = " ".join(placed.get(place, "_") for place in range(LENGTH)).upper()
    groups = {
        reader.say("In the word"): found,
        reader.say("Not in the word"): tried - found,
        reader.say("Untried"): set(ascii_lowercase) - tried,
    }
    return [
        reader.say("Known places: {letters}", letters=known),
        *(
            f"{title}: {reader.or_none(' '.join(sorted(letters)).upper())}"
            for title, letters in groups.items()
        ),
    ]


def how_to_act(board: BoardView) -> str:
    return (
        'Send {"type":"guess","word":"WORD"} with a five-letter English word. '
        "The answer is a common word, never a plural or a past tense."
    )
