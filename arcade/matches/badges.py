"""Who gets which badge for one match: the game's own, and those that any game can give."""

from collections.abc import Sequence

from games.awards import Badge, SeatReport
from games.contract import AnyGame, Result
from games.phrases import Phrase, phrase

SITE = "site"
"""Stands in for a game's id in the id of a badge or achievement that belongs to none."""

_NOTABLE_LUCK = 1.0


def _badge(key: str, name: Phrase, description: Phrase) -> Badge:
    return Badge(key=key, name=name, description=description, icon=key, stat="")


SITE_BADGES = (
    _badge("lucky", phrase("Fortune's favourite"), phrase("Had the best of the luck.")),
    _badge("unlucky", phrase("Under a cloud"), phrase("Had the worst of the luck.")),
    _badge("walkover", phrase("Walkover"), phrase("Won before the match got going.")),
    _badge("present", phrase("Present and correct"), phrase("Turned up, at least.")),
)


def _leaders(values: Sequence[float], above: float) -> list[int]:
    best = max(values)
    return [seat for seat, value in enumerate(values) if value == best > above]


def awarded(game: AnyGame, seats: Sequence[SeatReport], result: Result) -> list[tuple[int, str]]:
    """Pairs of a seat and a badge's id. There is always one."""
    found = [
        (seat, f"{game.id}:{badge.key}")
        for badge in game.awards.badges
        for seat in _leaders([report.stats.get(badge.stat, 0) for report in seats], 0)
    ]
    for key, sign in (("lucky", 1), ("unlucky", -1)):
        luck = [sign * (report.luck or 0) for report in seats]
        found += [(seat, f"{SITE}:{key}") for seat in _leaders(luck, _NOTABLE_LUCK)]
    return (
        found
        or [(seat, f"{SITE}:walkover") for seat in result.winners]
        or [(seat, f"{SITE}:present") for seat in range(len(seats))]
    )
