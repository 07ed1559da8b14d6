"""What a game tells the site about a finished match: statistics, badges and achievements."""

from collections.abc import Callable, Mapping
from dataclasses import field

from games.codec import frozen_dataclass
from games.phrases import Phrase


@frozen_dataclass
class Stat:
    """A number that is counted for each seat in a match, and shown in its summary."""

    key: str
    label: Phrase


@frozen_dataclass
class Facet:
    """Something a seat was dealt, such as a role. Profiles show the win rate for each value."""

    key: str
    label: Phrase
    values: Mapping[str, Phrase]


@frozen_dataclass
class SeatReport:
    """How one seat did in one match."""

    stats: Mapping[str, int]
    """A value for every declared `Stat`. Further keys are not shown, and may feed achievements."""
    facets: Mapping[str, str] = field(default_factory=dict)
    team: str | None = None
    """Seats with the same team win and lose together."""
    luck: float | None = None
    """Standard deviations by which the dice favoured this seat. None where there are no dice."""


@frozen_dataclass
class Report:
    """The statistics of one finished match."""

    seats: tuple[SeatReport, ...]
    chart: tuple[tuple[int, ...], ...]
    """The course of the match: one row for each moment, one number for each seat."""


@frozen_dataclass
class Badge:
    """Goes to the seats with the most of a statistic in one match, if that is above zero."""

    key: str
    name: Phrase
    description: Phrase
    icon: str
    stat: str


@frozen_dataclass
class Achievement:
    """Earned once a player's `progress`, added up over their matches, reaches `goal`."""

    key: str
    name: Phrase
    description: Phrase
    icon: str
    progress: Callable[[SeatReport, bool], int]
    """From the seat's report, and whether it won."""
    goal: int = 1


@frozen_dataclass
class Awards:
    """The statistics, badges and achievements that a game declares.

    Each icon is the id of a symbol in the game's own `icons.svg`. With the prefix `site:`, it is one of the
    site's, such as `site:cabinet`.
    """

    stats: tuple[Stat, ...]
    chart_label: Phrase
    """What the numbers in `Report.chart` measure."""
    badges: tuple[Badge, ...]
    achievements: tuple[Achievement, ...]
    facets: tuple[Facet, ...] = ()
