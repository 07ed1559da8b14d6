"""The achievements that belong to no one game."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from arcade.matches import bot_players
from arcade.matches.models import Career, Match, Placing
from games.codec import frozen_dataclass
from games.phrases import Phrase, phrase
from games.registry import BUILT_IN

_HARD_BOT = bot_players.id_of(bot_players.HOUSE_NAMES["high"])


class SeatResult(NamedTuple):
    """One seat's match. `overall` already includes it."""

    match: Match
    own: Placing
    table: Sequence[Placing]
    won: bool
    beaten: Sequence[Placing]
    """The losers, if this seat won."""
    overall: Career
    streak_before: int


@frozen_dataclass
class SiteAchievement:
    key: str
    name: Phrase
    description: Phrase
    progress: Callable[[SeatResult], int]
    goal: int = 1
    adds_up: bool = True
    """Otherwise the best single figure counts."""

    @property
    def icon(self) -> str:
        return self.key


def _upset(result: SeatResult) -> bool:
    own = result.own.rating_before
    return own is not None and any((rival.rating_before or 0) >= own + 200 for rival in result.beaten)


def _mixed(result: SeatResult) -> bool:
    return len({placing.kind for placing in result.table}) >= 3


SITE_ACHIEVEMENTS = (
    SiteAchievement(
        key="debut",
        name=phrase("Pull up a chair"),
        description=phrase("Finish a match."),
        progress=lambda _: 1,
    ),
    SiteAchievement(
        key="first-win",
        name=phrase("Off the mark"),
        description=phrase("Win a match."),
        progress=lambda d: d.won,
    ),
    SiteAchievement(
        key="regular",
        name=phrase("Regular"),
        description=phrase("Finish 25 matches."),
        progress=lambda _: 1,
        goal=25,
    ),
    SiteAchievement(
        key="furniture",
        name=phrase("Part of the furniture"),
        description=phrase("Finish 250 matches."),
        progress=lambda _: 1,
        goal=250,
    ),
    SiteAchievement(
        key="cabinet",
        name=phrase("Trophy cabinet"),
        description=phrase("Win 50 matches."),
        progress=lambda result: result.won,
        goal=50,
    ),
    SiteAchievement(
        key="roll",
        name=phrase("On a roll"),
        description=phrase("Win three matches in a row."),
        progress=lambda result: result.overall.streak,
        goal=3,
        adds_up=False,
    ),
    SiteAchievement(
        key="unstoppable",
        name=phrase("Unstoppable"),
        description=phrase("Win ten matches in a row."),
        progress=lambda result: result.overall.streak,
        goal=10,
        adds_up=False,
    ),
    SiteAchievement(
        key="phoenix",
        name=phrase("From the ashes"),
        description=phrase("Win after losing three in a row."),
        progress=lambda result: result.won and result.streak_before <= -3,
    ),
    SiteAchievement(
        key="tour",
        name=phrase("Grand tour"),
        description=phrase("Finish a match of every game."),
        # Installed games do not count, as the goal would move whenever one came or went.
        progress=lambda result: len(BUILT_IN.keys() & result.overall.tally["games"]),
        goal=len(BUILT_IN),
        adds_up=False,
    ),
    SiteAchievement(
        key="all-rounder",
        name=phrase("All-rounder"),
        description=phrase("Win at five different games."),
        progress=lambda result: sum(result.overall.tally["games"].values()),
        goal=5,
        adds_up=False,
    ),
    SiteAchievement(
        key="house",
        name=phrase("Beat the house"),
        description=phrase("Win against a Hard bot."),
        progress=lambda result: any(rival.player_id == _HARD_BOT for rival in result.beaten),
    ),
    SiteAchievement(
        key="turing",
        name=phrase("The imitation game"),
        description=phrase("As a person, beat an agent or a model. As one of those, beat a person."),
        progress=lambda result: any(
            rival.kind != "house" and (rival.kind == "person") != (result.own.kind == "person")
            for rival in result.beaten
        ),
    ),
    SiteAchievement(
        key="mixed",
        name=phrase("Mixed company"),
        description=phrase("Finish a match with three kinds of player at the table."),
        progress=_mixed,
    ),
    SiteAchievement(
        key="crowd",
        name=phrase("Crowd control"),
        description=phrase("Win at a table of six or more."),
        progress=lambda result: result.won and len(result.table) >= 6,
    ),
    SiteAchievement(
        key="odds",
        name=phrase("Against the odds"),
        description=phrase("Win although your luck was terrible."),
        progress=lambda result: result.won and (result.own.sheet["luck"] or 0) <= -1.5,
    ),
    SiteAchievement(
        key="upset",
        name=phrase("Giant killer"),
        description=phrase("Win a rated match against someone 200 points above you."),
        progress=_upset,
    ),
    SiteAchievement(
        key="marathon",
        name=phrase("The long haul"),
        description=phrase("Win a match that lasts half an hour."),
        progress=lambda result: result.won and result.match.finished - result.match.started >= 1800,
    ),
    SiteAchievement(
        key="collector",
        name=phrase("Magpie"),
        description=phrase("Collect 100 badges."),
        progress=lambda result: len(result.own.sheet["badges"]),
        goal=100,
    ),
)
