"""`arcade review`: reviews a match record, with no server."""

import json
import sys
from argparse import ArgumentParser
from collections import deque

from rich.console import Console
from rich.progress import track
from rich.table import Table
from rich.text import Text

from arcade.agents.verify import load_record
from games.phrases import with_names
from games.record import BadRecord, Record, replay
from games.review.match_review import finish, pieces, review_steps
from games.review.results import REVIEW, Review, Translated


def _review_with_progress(record: Record) -> Review:
    # A bad record is refused at once, before any of it is judged.
    deque(replay(record), maxlen=0)
    console = Console(stderr=True)
    shown = track(
        pieces(record), "Reviewing", console=console, transient=True, disable=not console.is_terminal
    )
    return finish(record, [step for piece in shown for step in review_steps(record, piece)])


def _print_review(record: Record, review: Review) -> None:
    # A record's names come from anyone, so they may not send control characters to the terminal.
    names = [
        f"#{number} {''.join(filter(str.isprintable, seat.name))}" for number, seat in enumerate(record.seats)
    ]

    def english(sentence: Translated) -> str:
        return with_names(sentence["en"], names.__getitem__)

    table = Table("Seat", box=None)
    for heading in ("Accuracy", "Decisions", "Inaccuracies", "Mistakes", "Blunders", "Luck"):
        table.add_column(heading, justify="right")
    for seat in review.seats:
        accuracy = "-" if seat.accuracy is None else f"{seat.accuracy:.1f}"
        counts = (seat.decisions, seat.inaccuracies, seat.mistakes, seat.blunders)
        table.add_row(Text(names[seat.seat]), accuracy, *map(str, counts), f"{seat.luck:+.0%}")
    Console().print(table)
    if review.moments:
        print("\nDeciding moments")
    for moment in review.moments:
        print(f"  Step {moment.seq}: {english(moment.text)}")
    if any(step.advice for step in review.steps):
        print("\nErrors")
    for step in review.steps:
        if step.advice and step.seat is not None:
            effect = english(step.advice.effect) if step.advice.effect else f"It gave away {step.loss:.0%}."
            print(f"  Step {step.seq}, {names[step.seat]}: {step.verdict}. {effect}")
            print(f"    Better: {english(step.advice.move)}. {english(step.advice.reason)}")


def main(arguments: list[str]) -> int:
    parser = ArgumentParser("arcade review", description="Judge each decision in a match record.")
    parser.add_argument("record", help="a file, a URL, or - for standard input")
    parser.add_argument("--json", action="store_true", help="print the whole review as JSON")
    options = parser.parse_args(arguments)
    try:
        record = load_record(options.record.strip())
        review = _review_with_progress(record)
    except BadRecord as error:
        print(f"Not reviewed. {error}", file=sys.stderr)
        return 1
    if options.json:
        print(json.dumps(REVIEW.dump(review)))
    else:
        _print_review(record, review)
    return 0
