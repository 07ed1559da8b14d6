"""Adding a match to its players' records, streaks, rivalries and achievements."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations

from accounts.models import Player
from arcade.matches.achievements import SITE_ACHIEVEMENTS, SeatResult
from arcade.matches.badges import SITE
from arcade.matches.models import ALL_GAMES, Career, Match, Placing
from arcade.matches.running_totals import RunningTotals, Tally
from games.awards import SeatReport

_LAST_PLACE = 100
"""The place of a player who left, which is below every seat of any game."""


def count(totals: RunningTotals, match: Match, table: Sequence[Placing], only: Player | None = None) -> None:
    """For everyone at the table, or for one player who has just been credited with a seat."""
    if match.origin_id:  # A retry can start one move from a win, so it counts for nothing.
        return
    for placing in table:
        if placing.player and placing.outcome != "none" and only in (None, placing.player):
            _count_seat(totals, match, table, placing, placing.player)
    if match.private or not any(placing.outcome in ("win", "draw") or placing.left for placing in table):
        return
    named = [(p, p.player) for p in table if p.player and p.player.handle and not p.repeat]
    for (one, first), (other, second) in combinations(named, 2):
        # Where the host ended the match there are no ranks, and only the host has lost to anyone.
        ranked = one.rank is not None
        if only in (None, first, second) and (one.opposes(other) if ranked else one.outcome != other.outcome):
            totals.meet(first, second, _place(other) - _place(one))


def _place(placing: Placing) -> int:
    if placing.left:
        return _LAST_PLACE
    return placing.rank or (1 if placing.outcome == "win" else 2)


def _count_seat(
    totals: RunningTotals, match: Match, table: Sequence[Placing], own: Placing, player: Player
) -> None:
    career, overall = totals.career(player, match.game), totals.career(player, ALL_GAMES)
    streak_before, won = overall.streak, own.outcome == "win"
    _count_outcome(career, own)
    _count_outcome(overall, own)
    tally: Tally = career.tally
    for stat in match.stats_of(own):
        tally["stats"][stat.key] = tally["stats"].get(stat.key, 0) + own.sheet["stats"].get(stat.key, 0)
    for facet, value in own.sheet["facets"].items():
        played, wins = tally["facets"].setdefault(facet, {}).get(value, (0, 0))
        tally["facets"][facet][value] = [played + 1, wins + won]

    own.earned = []
    # Only a two-player game can be resigned, so a larger one that was cut short earns no achievements.
    finished = match.outcome != "none" or (match.reason == "host" and len(table) == 2)
    if own.assisted or own.repeat or player.kind == Player.Kind.HOUSE or not finished:
        return
    overall.tally["games"][match.game] = won or overall.tally["games"].get(match.game, False)
    beaten = [placing for placing in table if won and placing.outcome == "loss"]
    result = SeatResult(match, own, table, won, beaten, overall, streak_before)
    for achievement in SITE_ACHIEVEMENTS:
        _advance(
            overall,
            own,
            f"{SITE}:{achievement.key}",
            achievement.progress(result),
            achievement.goal,
            achievement.adds_up,
        )
    if own.sheet["stats"]:
        # A guest's old match may be counted again under newer rules, which read statistics that it lacks.
        report = SeatReport(
            stats=defaultdict(int, own.sheet["stats"]),
            facets=defaultdict(str, own.sheet["facets"]),
            team=own.sheet["team"],
            luck=own.sheet["luck"],
        )
        for aim in match.rules.awards.achievements:
            _advance(career, own, f"{match.game}:{aim.key}", aim.progress(report, won), aim.goal)


def _count_outcome(career: Career, own: Placing) -> None:
    """Every seat counts for the record, so that a win rate stays fair; only the best one for the streak."""
    career.wins += own.outcome == "win"
    career.losses += own.outcome == "loss"
    career.draws += own.outcome == "draw"
    count_streak(career, own)


def count_streak(career: Career, own: Placing) -> None:
    """A streak depends on the order of matches, so `own` must be the latest that the career has seen."""
    if own.repeat or own.outcome == "none":
        return
    if own.outcome == "win":
        career.streak = max(career.streak, 0) + (not own.assisted)
        career.best_streak = max(career.best_streak, career.streak)
    elif own.outcome == "loss":
        career.streak = min(career.streak, 0) - 1
    else:
        career.streak = 0


def _advance(career: Career, own: Placing, key: str, amount: int, goal: int, adds_up: bool = True) -> None:
    tally: Tally = career.tally
    if amount <= 0 or key in tally["earned"]:
        return
    before = tally["progress"].pop(key, 0)
    reached = before + amount if adds_up else max(before, amount)
    if reached >= goal:
        tally["earned"][key] = own.finished
        own.earned.append(key)
    else:
        tally["progress"][key] = reached
