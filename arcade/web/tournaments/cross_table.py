"""A tournament's cross-table, in which each mark opens a game's replay."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from arcade.competition import scoring
from arcade.tournaments import standings
from arcade.tournaments.models import TournamentGame
from arcade.web.results.display_names import Figure

MOST_ENTRANTS = 32
_MOST_MARKS = 2400
"""Where entrants have met more often than the page has room for, each cell shows their latest games."""
_MARKS = {Fraction(1): ("won", "1"), Fraction(1, 2): ("drawn", "½"), Fraction(0): ("lost", "0")}


class Row(NamedTuple):
    who: Figure
    cells: list[SafeString | None]
    """None stands where the entrant would meet itself."""


class CrossTable(NamedTuple):
    rows: list[Row]
    is_cut: bool


def of(entrants: Sequence[tuple[int, Figure]], games: Sequence[TournamentGame]) -> CrossTable | None:
    """The marks are built here, because a template takes seconds over the 1,740 of a large league."""
    if not games or len(entrants) < 2:
        return None
    shown, cells = entrants[:MOST_ENTRANTS], scoring.cross_table(standings.results_of(games))
    replays = [game.match_id and reverse("replay", args=[game.match_id]) for game in games]
    most = max(2, min(24, _MOST_MARKS // len(shown) ** 2))

    def mark(index: int, score: Fraction) -> SafeString:
        style, text = _MARKS[score]
        if not replays[index]:
            return format_html('<span class="by-default">{}</span>', "+" if score else "−")
        return format_html('<a class="{}" href="{}">{}</a>', style, replays[index], text)

    def cell(entrant: int, rival: int) -> SafeString:
        met = cells.get((entrant, rival), scoring.Cell()).games[-most:]
        return format_html_join("", "{}", ([mark(*game)] for game in met))

    rows = [
        Row(who, [None if one == rival else cell(one, rival) for rival, _ in shown]) for one, who in shown
    ]
    return CrossTable(
        rows, len(shown) < len(entrants) or any(len(met.games) > most for met in cells.values())
    )
