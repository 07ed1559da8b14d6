"""Word Duel's statistics, badges and achievements."""

from collections.abc import Sequence

from games.awards import Achievement, Awards, Badge, Report, SeatReport, Stat
from games.contract import Step
from games.phrases import phrase
from games.word_duel.rules import ROUNDS, Event, State
from games.word_duel.words import ANSWERS, SOLVED, Guess, answer_index

AWARDS = Awards(
    stats=(
        Stat(key="guesses", label=phrase("Guesses")),
        Stat(key="placed", label=phrase("Letters placed")),
        Stat(key="tried", label=phrase("Letters tried")),
        Stat(key="opening", label=phrase("Words ruled out by the first guess")),
    ),
    chart_label=phrase("Words still possible"),
    badges=(
        Badge(
            key="opener",
            name=phrase("Strong opening"),
            description=phrase("Ruled out the most words with the first guess"),
            icon="quill-ink",
            stat="opening",
        ),
        Badge(
            key="explorer",
            name=phrase("A to Z"),
            description=phrase("Tried the most letters"),
            icon="magnifying-glass",
            stat="tried",
        ),
    ),
    achievements=(
        Achievement(
            key="mind-reader",
            name=phrase("Mind reader"),
            description=phrase("Find the word in one or two guesses."),
            icon="crystal-ball",
            progress=lambda seat, won: 0 < seat.stats["solvedIn"] <= 2,
        ),
        Achievement(
            key="last-word",
            name=phrase("The last word"),
            description=phrase("Win with your sixth guess."),
            icon="hourglass",
            progress=lambda seat, won: won and seat.stats["solvedIn"] == ROUNDS,
        ),
        Achievement(
            key="anagram",
            name=phrase("Anagram"),
            description=phrase("Guess all five letters, but in the wrong order."),
            icon="cycle",
            progress=lambda seat, won: seat.stats["anagrams"] > 0,
        ),
        Achievement(
            key="from-nothing",
            name=phrase("Out of thin air"),
            description=phrase("Find the word and win after a first guess with no letter right."),
            icon="magic-hat",
            progress=lambda seat, won: won and seat.stats["solvedIn"] > 0 and seat.stats["blankStart"],
        ),
        Achievement(
            key="lexicographer",
            name=phrase("Lexicographer"),
            description=phrase("Find 25 words."),
            icon="open-book",
            progress=lambda seat, won: seat.stats["solvedIn"] > 0,
            goal=25,
        ),
    ),
)


def _possible(guesses: Sequence[Guess]) -> int:
    return sum(1 for _ in answer_index().fitting(guesses))


def _seat(guesses: Sequence[Guess]) -> SeatReport:
    rows = [guess.marks for guess in guesses]
    return SeatReport(
        stats={
            "guesses": sum(map(bool, rows)),
            "placed": len({place for row in rows for place, mark in enumerate(row) if mark == "correct"}),
            "tried": len({letter for guess in guesses for letter in guess.word or ""}),
            "opening": len(ANSWERS) - _possible(guesses[:1]),
            "solvedIn": len(rows) if SOLVED in rows else 0,
            "anagrams": sum("present" in row and "absent" not in row for row in rows),
            "blankStart": int(bool(rows) and set(rows[0]) == {"absent"}),
        }
    )


def report(steps: Sequence[Step[State, Event]]) -> Report:
    last = steps[-1].state
    # The chart starts after the first guess: the whole list would flatten every later round.
    rounds = range(1, max(1, last.rounds_played) + 1)
    chart = tuple(tuple(_possible(made[:played]) for made in last.guesses) for played in rounds)
    return Report(seats=tuple(map(_seat, last.guesses)), chart=chart)
