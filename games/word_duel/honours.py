"""Word Duel's statistics, badges and achievements."""

from collections.abc import Sequence

from games.contract import Step
from games.honours import Achievement, Badge, Honours, Report, SeatReport, Stat
from games.phrases import say
from games.word_duel.rules import ROUNDS, Event, State
from games.word_duel.words import ANSWERS, SOLVED, Guess, answer_index

HONOURS = Honours(
    stats=(
        Stat(key="guesses", label=say("Guesses")),
        Stat(key="placed", label=say("Letters placed")),
        Stat(key="tried", label=say("Letters tried")),
        Stat(key="opening", label=say("Words ruled out by the first guess")),
    ),
    chart_label=say("Words still possible"),
    badges=(
        Badge(
            key="opener",
            name=say("Strong opening"),
            description=say("Ruled out the most words with the first guess"),
            icon="quill-ink",
            stat="opening",
        ),
        Badge(
            key="explorer",
            name=say("A to Z"),
            description=say("Tried the most letters"),
            icon="magnifying-glass",
            stat="tried",
        ),
    ),
    achievements=(
        Achievement(
            key="mind-reader",
            name=say("Mind reader"),
            description=say("Find the word in one or two guesses."),
            icon="crystal-ball",
            progress=lambda seat, won: 0 < seat.stats["solvedIn"] <= 2,
        ),
        Achievement(
            key="last-word",
            name=say("The last word"),
            description=say("Win with your sixth guess."),
            icon="hourglass",
            progress=lambda seat, won: won and seat.stats["solvedIn"] == ROUNDS,
        ),
        Achievement(
            key="anagram",
            name=say("Anagram"),
            description=say("Guess all five letters, but in the wrong order."),
            icon="cycle",
            progress=lambda seat, won: seat.stats["anagrams"] > 0,
        ),
        Achievement(
            key="from-nothing",
            name=say("Out of thin air"),
            description=say("Find the word and win after a first guess with no letter right."),
            icon="magic-hat",
            progress=lambda seat, won: won and seat.stats["solvedIn"] > 0 and seat.stats["blankStart"],
        ),
        Achievement(
            key="lexicographer",
            name=say("Lexicographer"),
            description=say("Find 25 words."),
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
