"""Writes `--report`: one page with no scripts, which loads nothing from elsewhere."""

import json
import math
import re
from pathlib import Path
from typing import NamedTuple

from django.template import Context, Engine

from arcade.agents.match.display import failure_lines
from arcade.agents.match.run import Run
from arcade.agents.tournament.display import format_score, player_row, verdicts
from arcade.agents.tournament.report import Ranking, RatedPlayer, build_report
from games.registry import GAMES

_MOST_TICKS = 5
_DOT_PIXELS = 20
_OVERLAP_PERCENT = 5
"""Two dots of the cost plot that are this near on both axes would hide each other."""


class _Axis(NamedTuple):
    low: float
    high: float
    ticks: list[tuple[float, str]]

    def percent(self, value: float) -> str:
        return f"{100 * (value - self.low) / (self.high - self.low):.2f}"

    def labels(self) -> list[tuple[str, str]]:
        return [(self.percent(value), label) for value, label in self.ticks]


def _round_step(span: float) -> float:
    """The least round distance between ticks that keeps them few."""
    power = 10.0 ** math.floor(math.log10(span / _MOST_TICKS))
    return next(power * size for size in (1, 2, 5, 10) if power * size * _MOST_TICKS >= span)


def _dollar_axis(costs: list[float]) -> _Axis:
    """An axis from nothing to the first tick that reaches the highest cost."""
    step = _round_step(max(costs))
    ticks = [step * count for count in range(math.ceil(max(costs) / step) + 1)]
    decimals = max(2, -math.floor(math.log10(step)))
    return _Axis(-0.08 * ticks[-1], 1.08 * ticks[-1], [(tick, f"${tick:.{decimals}f}") for tick in ticks])


def _rating_axis(players: list[RatedPlayer]) -> _Axis:
    """An axis a little longer than the values need, with ticks at round numbers."""
    ends = [end for player in players for end in player["ratingInterval"]]
    span = max(max(ends) - min(ends), 50)
    low, high = min(ends) - 0.08 * span, min(ends) + 1.08 * span
    step = _round_step(high - low)
    ticks = (step * count for count in range(math.ceil(low / step), math.floor(high / step) + 1))
    return _Axis(low, high, [(tick, f"{tick:.0f}") for tick in ticks])


def _marks(player: RatedPlayer, axis: _Axis) -> dict[str, str]:
    low, high = player["ratingInterval"]
    return {"low": axis.percent(low), "at": axis.percent(player["rating"]), "high": axis.percent(high)}


def _section(title: str, about: str, ranking: Ranking) -> dict[str, object]:
    axis = _rating_axis(ranking["players"])
    rows = [
        {
            "name": player["name"],
            "name_parts": re.split(
                r"(?<=[:/])", player["name"]
            ),  # A narrow page breaks a name between these.
            "figures": player_row(player),
            "marks": _marks(player, axis),
            "scores": [(format_score(score), f"{score or 0:.0%}") for score in scores],
        }
        for player, scores in zip(ranking["players"], ranking["crossTable"], strict=True)
    ]
    sentences = {"verdicts": verdicts(ranking), "caveats": ranking["caveats"]}
    return {"title": title, "about": about, "rows": rows, "ticks": axis.labels(), **sentences}


def _overlap(one: dict[str, str], other: dict[str, str]) -> bool:
    return all(abs(float(one[axis]) - float(other[axis])) < _OVERLAP_PERCENT for axis in ("x", "at"))


def _cost_plot(players: list[RatedPlayer]) -> dict[str, object]:
    """Where nobody costs money, the cost is thinking time, on a logarithmic scale."""
    if any(player["costUsd"] for player in players):
        costs = [player["costUsd"] / max(1, player["games"]) for player in players]
        across, name = _dollar_axis(costs), "Cost of a game, in US dollars"
    else:
        costs = [math.log10(max(player["secondsPerMove"], 1e-6)) for player in players]
        low, high = math.floor(min(costs)), math.floor(max(costs)) + 1
        powers = range(low, high + 1, math.ceil((high - low) / _MOST_TICKS))
        ticks = [(float(n), f"{10**n} s" if n >= 0 else f"{10 ** (n + 3):g} ms") for n in powers]
        across, name = _Axis(low - 0.3, high + 0.3, ticks), "Time for a move (no player cost money)"
    ratings = _rating_axis(players)
    up = _Axis(ratings.high, ratings.low, ratings.ticks)  # In SVG, y grows downwards.
    points = [
        {"name": player["name"], "x": across.percent(cost), **_marks(player, up)}
        for player, cost in zip(players, costs, strict=True)
    ]
    for index, point in enumerate(points):
        # A dot that would hide earlier ones steps aside, towards the middle of the plot.
        hidden = sum(_overlap(point, earlier) for earlier in points[:index])
        point["aside"] = str(hidden * (_DOT_PIXELS if float(point["x"]) < 50 else -_DOT_PIXELS))
    return {"name": name, "points": points, "across": across.labels(), "up": up.labels()}


def write(run: Run, path: Path) -> None:
    """The run must have a game."""
    report = build_report(run)
    sections = [
        _section(GAMES[game["game"]].name.text, f"{game['games']:,} games from {game['deals']:,} deals", game)
        for game in report["byGame"]
    ]
    if len(sections) > 1:
        sections.insert(0, _section("Overall", "Each game counts equally", report))
    page = {
        "report": report,
        "sections": sections,
        "cost": _cost_plot(report["players"]),
        "failures": [line for player in report["players"] for line in failure_lines(player["name"], player)],
        "games": [{**game, "options": json.dumps(game["options"])} for game in report["rerun"]["games"]],
    }
    template = Engine(dirs=[str(Path(__file__).parent)]).get_template("report.html")
    html = template.render(Context(page, use_l10n=False, use_tz=False))
    path.write_text(html, "utf-8", errors="replace")
