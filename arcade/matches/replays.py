"""A stored match's record, and its reels."""

import zlib
from functools import lru_cache

import orjson

from arcade.matches import paperwork, replay_frames
from arcade.matches.models import FrozenReel, Match, Placing
from arcade.tables.refusal import Refusal
from arcade.thinking import Urgency
from games.phrases import phrase

_SEAT_KINDS = {"person": "human", "agent": "agent", "model": "hosted", "house": "hosted"}


def seat_kind(placing: Placing) -> str:
    """What a table calls that kind of player."""
    return _SEAT_KINDS[placing.kind]


def _packed(match_id: str) -> bytes:
    return bytes(Match.objects.values_list("record", flat=True).get(pk=match_id))


def record(match: Match) -> bytes:
    """The names are put in now, so that renaming or erasing a player never has to rewrite a record."""
    seats = [
        {"seat": seat.seat, "kind": seat_kind(seat), "name": seat.name, "label": seat.label or None}
        for seat in match.placings.all()
    ]
    return orjson.dumps(orjson.loads(zlib.decompress(_packed(match.pk))) | {"seats": seats})


@lru_cache(32)
def _replayed(match_id: str, part: str) -> bytes | None:
    return paperwork.done(Urgency.BOTS_ALONE, replay_frames.make, _packed(match_id), [part]).get(part)


def _reel(match: Match, part: str) -> bytes | None:
    frozen = FrozenReel.objects.filter(match=match, part=part).first()
    return bytes(frozen.content) if frozen else _replayed(match.pk, part)


def is_replayable(match: Match) -> bool:
    return match.rules_version == match.rules.rules_version or _reel(match, replay_frames.PICTURE) is not None


def reel(match: Match, part: str) -> bytes:
    """Gzipped."""
    if content := _reel(match, part):
        return content
    raise Refusal(
        410, "NOT_FOUND", phrase("The rules have changed since this match, so it cannot be replayed")
    )


def freeze(match: Match) -> bool:
    """Keep all its reels, ahead of a change to the rules. Returns whether they could be made."""
    made = replay_frames.make(_packed(match.pk), replay_frames.parts(match.placings.count()))
    rows = [FrozenReel(match=match, part=part, content=content) for part, content in made.items()]
    FrozenReel.objects.bulk_create(rows, ignore_conflicts=True)
    return bool(made)
