"""A stored match's record, and the parts of its replay: frames, draws and the final picture."""

import asyncio
import zlib
from concurrent.futures import Future
from functools import partial

import orjson

from arcade.background import cpu_jobs, threads
from arcade.background.cpu_jobs import Work
from arcade.background.job_cache import JobCache, TooManyJobs
from arcade.matches import replay_frames
from arcade.matches.models import FrozenReplayPart, Match, Placing
from arcade.tables.refusal import Refusal, unavailable
from games.phrases import phrase

_SEAT_KINDS = {"person": "human", "agent": "agent", "model": "hosted", "house": "hosted"}
_STEPS_A_REQUEST = 20

_replays: JobCache[dict[str, bytes]] = JobCache(size=32, most_unfinished=64)


def seat_kind(placing: Placing) -> str:
    """What a table calls that kind of player."""
    return _SEAT_KINDS[placing.kind]


def packed_record(match_id: str) -> bytes:
    return bytes(Match.objects.values_list("record", flat=True).get(pk=match_id))


def record(match: Match) -> bytes:
    """The names are put in now, so that renaming or erasing a player never has to rewrite a record."""
    seats = [
        {"seat": seat.seat, "kind": seat_kind(seat), "name": seat.name, "label": seat.label or None}
        for seat in match.placings.all()
    ]
    return orjson.dumps(orjson.loads(zlib.decompress(packed_record(match.pk))) | {"seats": seats})


def _frozen_or_replayed(match: Match, part: str) -> bytes | Future[dict[str, bytes]]:
    """The stored part, or else the job that replays the match in a child process."""
    if frozen := FrozenReplayPart.objects.filter(match=match, part=part).first():
        return bytes(frozen.content)
    start = partial(
        cpu_jobs.submit, Work.REPLAY_FOR_A_PAGE, replay_frames.make, packed_record(match.pk), [part]
    )
    try:
        return _replays.get_or_start((match.pk, part), start)
    except TooManyJobs:
        raise unavailable(phrase("The server is very busy.")) from None


async def _part_if_replayable(match: Match, part: str) -> bytes | None:
    if not match.game_is_installed:
        return None
    found = await threads.run_for_page(_frozen_or_replayed, match, part)
    if isinstance(found, bytes):
        return found
    # The shield keeps the job going for the others who want it, should this caller hang up.
    return (await asyncio.shield(asyncio.wrap_future(found))).get(part)


def has_todays_rules(match: Match) -> bool:
    return match.game_is_installed and match.rules_version == match.rules.rules_version


async def is_replayable(match: Match) -> bool:
    return has_todays_rules(match) or await _part_if_replayable(match, replay_frames.PICTURE) is not None


async def part_of(match: Match, part: str) -> bytes:
    """One part of the match's replay, gzipped."""
    if content := await _part_if_replayable(match, part):
        return content
    raise cannot_be_replayed(match)


def cannot_be_replayed(match: Match) -> Refusal:
    if not match.game_is_installed:
        return Refusal(410, "NOT_FOUND", phrase("This game is no longer installed on this site"))
    return Refusal(
        410, "NOT_FOUND", phrase("The rules have changed since this match, so it cannot be replayed")
    )


def cost_in_requests(match: Match) -> int:
    """What an address is charged for having the match replayed."""
    return match.steps // _STEPS_A_REQUEST


def freeze(match: Match) -> bool:
    """Store every part of its replay, ahead of a change to the rules. Returns whether they could be made."""
    made = replay_frames.make(packed_record(match.pk), replay_frames.parts(match.placings.count()))
    rows = [FrozenReplayPart(match=match, part=part, content=content) for part, content in made.items()]
    FrozenReplayPart.objects.bulk_create(rows, ignore_conflicts=True)
    return bool(made)
