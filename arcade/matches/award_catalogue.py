"""Every badge and achievement of the site and its games, by id."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from arcade.matches.achievements import SITE_ACHIEVEMENTS, SiteAchievement
from arcade.matches.badges import SITE, SITE_BADGES
from arcade.matches.models import Career
from games.awards import Achievement, Badge
from games.contract import AnyGame
from games.phrases import Phrase
from games.registry import GAMES


class Honour(NamedTuple):
    id: str
    game: AnyGame | None
    name: Phrase
    description: Phrase
    icon: str
    goal: int


class AchievementProgress(NamedTuple):
    """How far a player has got with an achievement."""

    honour: Honour
    progress: int
    earned: float | None


def _listed(
    game: AnyGame | None, honours: Iterable[Badge | Achievement | SiteAchievement]
) -> Iterator[Honour]:
    for honour in honours:
        goal = 1 if isinstance(honour, Badge) else honour.goal
        key = f"{game.id if game else SITE}:{honour.key}"
        yield Honour(key, game, honour.name, honour.description, honour.icon, goal)


BADGES = {
    honour.id: honour
    for game in (None, *GAMES.values())
    for honour in _listed(game, game.awards.badges if game else SITE_BADGES)
}
ACHIEVEMENTS = {
    honour.id: honour
    for game in (None, *GAMES.values())
    for honour in _listed(game, game.awards.achievements if game else SITE_ACHIEVEMENTS)
}


def known(catalogue: dict[str, Honour], ids: Iterable[str]) -> list[Honour]:
    """Without those that a later version has withdrawn."""
    return [catalogue[key] for key in ids if key in catalogue]


def pursuits(careers: Iterable[Career]) -> list[AchievementProgress]:
    progress: dict[str, int] = {}
    earned: dict[str, float] = {}
    for career in careers:
        progress |= career.tally["progress"]
        earned |= career.tally["earned"]
    return [
        AchievementProgress(honour, honour.goal if key in earned else progress.get(key, 0), earned.get(key))
        for key, honour in ACHIEVEMENTS.items()
    ]
