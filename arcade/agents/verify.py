"""`arcade verify`: checks a match record against its seed and the rules, with no server."""

import sys
from argparse import ArgumentParser
from collections import deque
from pathlib import Path

import httpx
from pydantic import ValidationError

from games.dice import Dice, commitment
from games.record import RECORD, BadRecord, Record, replay
from games.registry import GAMES


def load_record(source: str) -> Record:
    """Read a file, a URL or, for `-`, standard input. Raises `BadRecord` with the reason why it cannot."""
    try:
        if source.lower().startswith(("http://", "https://")):
            raw = httpx.get(source, follow_redirects=True, timeout=30).raise_for_status().content
        else:
            raw = sys.stdin.buffer.read() if source == "-" else Path(source).read_bytes()
        return RECORD.parse(raw.decode("utf-8-sig"))
    except httpx.HTTPStatusError as error:
        raise BadRecord(f"The server answered {error.response.status_code}; is the game over?") from None
    except (OSError, httpx.HTTPError, httpx.InvalidURL) as error:
        raise BadRecord(f"It cannot be read: {error}") from None
    except UnicodeDecodeError:
        raise BadRecord("It is not UTF-8 text: save it again as UTF-8.") from None
    except ValidationError as error:
        problem = error.errors()[0]
        where = ".".join(map(str, problem["loc"]))
        raise BadRecord(f"It is not a match record: {where}{': ' * bool(where)}{problem['msg']}") from None


def _check(record: Record, dice: Dice) -> None:
    try:
        deque(replay(record, dice), maxlen=0)
    except BadRecord as error:
        game = GAMES.get(record.game)
        if game and record.rules_version != game.rules_version:
            raise BadRecord(f"{error} Check it with the release that it was played on.") from None
        raise


def main(arguments: list[str]) -> int:
    parser = ArgumentParser("arcade verify", description="Check a record's commitment, draws and moves.")
    parser.add_argument("record", help="a file, a URL, or - for standard input")
    source = parser.parse_args(arguments).record.strip()
    try:
        record = load_record(source)
        dice = Dice(record.seed)
        _check(record, dice)
    except BadRecord as error:
        print(f"Not verified. {error}", file=sys.stderr)
        return 1
    print(f"Verified: {record.rules_version}, {len(record.log)} steps and {dice.cursor} draws.")
    if origin := record.origin:
        print(f"It starts after step {origin.seq} of match {origin.match_id!r}.")
        print(f"That match's commitment must be: {commitment(origin.history[-1].seed)}")
    print(f"Compare this with the commitment shown at the start: {record.seed_commitment}")
    return 0
