"""The achievements that belong to no one game."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from arcade.matches import bot_players
from arcade.matches.models import Career, Match, Placing
from games.codec import frozen_dataclass
from games.phrases import Phrase, phrase
from games.registry import GAMES

_HARD_BOT = bot_players.id_of(bot_players.HOUSE_NAMES["high"])


class Deed(NamedTuple):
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
class Feat:
    key: str
    name: Phrase
    description: Phrase
    progress: Callable[[Deed], int]
    goal: int = 1
    adds_up: bool = True
    """Otherwise the best single figure counts."""

    @property
    def icon(self) -> str:
        return self.key


def _upset(deed: Deed) -> bool:
    own = deed.own.rating_before
    return own is not None and any((rival.rating_before or 0) >= own + 200 for rival in deed.beaten)


def _mixed(deed: Deed) -> bool:
    return len({placing.kind for placing in deed.table}) >= 3


FEATS = (
    Feat(
        key="debut",
        name=phrase("Pull up a chair"),
        description=phrase("Finish a match."),
        progress=lambda _: 1,
    ),
    Feat(
        key="first-win",
        name=phrase("Off the mark"),
        description=phrase("Win a match."),
        progress=lambda d: d.won,
    ),
    Feat(
        key="regular",
        name=phrase("Regular"),
        description=phrase("Finish 25 matches."),
        progress=lambda _: 1,
        goal=25,
    ),
    Feat(
        key="furniture",
        name=phrase("Part of the furniture"),
        description=phrase("Finish 250 matches."),
        progress=lambda _: 1,
        goal=250,
    ),
    Feat(
        key="cabinet",
        name=phrase("Trophy cabinet"),
        description=phrase("Win 50 matches."),
        progress=lambda deed: deed.won,
        goal=50,
    ),
    Feat(
        key="roll",
        name=phrase("On a roll"),
        description=phrase("Win three matches in a row."),
        progress=lambda deed: deed.overall.streak,
        goal=3,
        adds_up=False,
    ),
    Feat(
        key="unstoppable",
        name=phrase("Unstoppable"),
        description=phrase("Win ten matches in a row."),
        progress=lambda deed: deed.overall.streak,
        goal=10,
        adds_up=False,
    ),
    Feat(
        key="phoenix",
        name=phrase("From the ashes"),
        description=phrase("Win after losing three in a row."),
        progress=lambda deed: deed.won and deed.streak_before <= -3,
    ),
    Feat(
        key="tour",
        name=phrase("Grand tour"),
        description=phrase("Finish a match of every game."),
        progress=lambda deed: len(deed.overall.tally["games"]),
        goal=len(GAMES),
        adds_up=False,
    ),
    Feat(
        key="all-rounder",
        name=phrase("All-rounder"),
        description=phrase("Win at five different games."),
        progress=lambda deed: sum(deed.overall.tally["games"].values()),
        goal=5,
        adds_up=False,
    ),
    Feat(
        key="house",
        name=phrase("Beat the house"),
        description=phrase("Win against a Hard bot."),
        progress=lambda deed: any(rival.player_id == _HARD_BOT for rival in deed.beaten),
    ),
    Feat(
        key="turing",
        name=phrase("The imitation game"),
        description=phrase("As a person, beat an agent or a model. As one of those, beat a person."),
        progress=lambda deed: any(
            rival.kind != "house" and (rival.kind == "person") != (deed.own.kind == "person")
            for rival in deed.beaten
        ),
    ),
    Feat(
        key="mixed",
        name=phrase("Mixed company"),
        description=phrase("Finish a match with three kinds of player at the table."),
        progress=_mixed,
    ),
    Feat(
        key="crowd",
        name=phrase("Crowd control"),
        description=phrase("Win at a table of six or more."),
        progress=lambda deed: deed.won and len(deed.table) >= 6,
    ),
    Feat(
        key="odds",
        name=phrase("Against the odds"),
        description=phrase("Win although your luck was terrible."),
        progress=lambda deed: deed.won and (deed.own.sheet["luck"] or 0) <= -1.5,
    ),
    Feat(
        key="upset",
        name=phrase("Giant killer"),
        description=phrase("Win a rated match against someone 200 points above you."),
        progress=_upset,
    ),
    Feat(
        key="marathon",
        name=phrase("The long haul"),
        description=phrase("Win a match that lasts half an hour."),
        progress=lambda deed: deed.won and deed.match.finished - deed.match.started >= 1800,
    ),
    Feat(
        key="collector",
        name=phrase("Magpie"),
        description=phrase("Collect 100 badges."),
        progress=lambda deed: len(deed.own.sheet["badges"]),
        goal=100,
    ),
)
