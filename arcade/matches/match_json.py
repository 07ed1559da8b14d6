"""Results as JSON."""

from typing import Any, cast

from typing_extensions import TypedDict

from arcade.matches import award_catalogue, ratings, replays
from arcade.matches.match_stats import Sheet
from arcade.matches.models import Career, Kind, Match, Outcome, Placing, Unrated
from arcade.matches.profiles import Profile
from arcade.tables.wall_time import iso
from games.phrases import in_english


class StandingJson(TypedDict):
    seat: int
    rank: int


class ResultJson(TypedDict):
    reason: str
    standings: list[StandingJson]


class RatingChange(TypedDict):
    before: int
    after: int


class PlacingJson(TypedDict):
    seat: int
    kind: str
    name: str
    label: str | None
    player: str | None
    """The public name of the account, agent, model or bot. Null for a guest."""
    outcome: Outcome
    rating: RatingChange | None


class OriginJson(TypedDict):
    matchId: str
    seq: int


class MatchHead(TypedDict):
    id: str
    game: str
    startedAt: str
    finishedAt: str
    steps: int
    result: ResultJson
    rated: bool
    unratedBecause: Unrated | None
    origin: OriginJson | None
    """In a retry, the match and the step that it went on from."""


class MatchJson(MatchHead):
    seats: list[PlacingJson]


class SummarySeat(PlacingJson, Sheet):
    coached: bool
    left: bool
    accuracy: float | None
    """From 0 to 100, once the match has been reviewed."""
    achievements: list[str]


class SummaryJson(MatchHead):
    seats: list[SummarySeat]
    rulesVersion: str
    config: dict[str, Any]
    seedCommitment: str
    chart: list[list[int]]


class RatingJson(TypedDict):
    rating: int
    margin: int
    mu: float
    sigma: float
    matches: int


class Totals(TypedDict):
    played: int
    wins: int
    draws: int
    losses: int
    streak: int
    """Wins in a row; below zero, losses."""
    bestStreak: int


class FacetJson(TypedDict):
    played: int
    wins: int


class CareerJson(Totals):
    game: str
    rating: RatingJson | None
    stats: dict[str, int]
    facets: dict[str, dict[str, FacetJson]]


class RivalJson(TypedDict):
    name: str
    played: int
    wins: int
    draws: int
    losses: int


class AchievementJson(TypedDict):
    id: str
    name: str
    description: str
    progress: int
    goal: int
    earnedAt: str | None


class ProfileJson(Totals):
    name: str
    kind: str
    owner: str | None
    agents: list[str]
    games: list[CareerJson]
    rivals: list[RivalJson]
    achievements: list[AchievementJson]


class PlaceJson(RatingJson, Totals):
    ratedWins: int
    rank: int
    name: str
    kind: Kind


class ProvisionalJson(RatingJson, Totals):
    name: str
    kind: Kind
    matchesNeeded: int


def public_name(seat: Placing) -> str | None:
    return seat.player.name if seat.player and seat.player.handle else None


def _placing(seat: Placing) -> PlacingJson:
    before, after = seat.rating_before, seat.rating_after
    return {
        "seat": seat.seat,
        "kind": replays.seat_kind(seat),
        "name": seat.name,
        "label": seat.label or None,
        "player": public_name(seat),
        "outcome": cast(Outcome, seat.outcome),
        "rating": None if before is None or after is None else {"before": before, "after": after},
    }


def _head(match: Match) -> MatchHead:
    standings = match.result.standings
    return {
        "id": match.pk,
        "game": match.game,
        "startedAt": iso(match.started),
        "finishedAt": iso(match.finished),
        "steps": match.steps,
        "result": {
            "reason": match.reason,
            "standings": [{"seat": s.seat, "rank": s.rank} for s in standings],
        },
        "rated": not match.unrated,
        "unratedBecause": cast(Unrated, match.unrated) or None,
        "origin": None if match.origin_seq is None else {"matchId": match.origin_id, "seq": match.origin_seq},
    }


def listed(match: Match) -> MatchJson:
    return {**_head(match), "seats": [_placing(seat) for seat in match.placings.all()]}


def summary_seat(seat: Placing) -> SummarySeat:
    sheet: Sheet = seat.sheet
    return {
        **_placing(seat),
        **sheet,
        "coached": seat.coached,
        "left": seat.left,
        "accuracy": seat.accuracy,
        "achievements": seat.earned,
    }


def summary(match: Match) -> SummaryJson:
    return {
        **_head(match),
        "seats": [summary_seat(seat) for seat in match.placings.all()],
        "rulesVersion": match.rules_version,
        "config": match.config,
        "seedCommitment": match.seed_commitment,
        "chart": match.chart,
    }


def _totals(career: Career) -> Totals:
    return {
        "played": career.played,
        "wins": career.wins,
        "draws": career.draws,
        "losses": career.losses,
        "streak": career.streak,
        "bestStreak": career.best_streak,
    }


def _rating(career: Career) -> RatingJson:
    skill = ratings.skill_of(career)
    return {
        "rating": skill.rating,
        "margin": skill.margin,
        "mu": skill.mu,
        "sigma": skill.sigma,
        "matches": career.rated,
    }


def _career(career: Career) -> CareerJson:
    return {
        "game": career.game,
        **_totals(career),
        "rating": _rating(career) if career.rated else None,
        "stats": career.tally["stats"],
        "facets": {
            facet: {value: {"played": played, "wins": wins} for value, (played, wins) in values.items()}
            for facet, values in career.tally["facets"].items()
        },
    }


def profile(found: Profile) -> ProfileJson:
    return {
        "name": found.player.name,
        "kind": found.player.kind,
        "owner": found.owner.name if found.owner else None,
        "agents": [agent.name for agent in found.agents],
        **_totals(found.overall),
        "games": [_career(career) for career in found.careers.values()],
        "rivals": [
            {"name": r.rival.name, "played": r.played, "wins": r.wins, "draws": r.draws, "losses": r.losses}
            for r in found.rivalries
        ],
        "achievements": [
            {
                "id": honour.id,
                "name": in_english(honour.name),
                "description": in_english(honour.description),
                "progress": progress,
                "goal": honour.goal,
                "earnedAt": iso(earned) if earned else None,
            }
            for honour, progress, earned in award_catalogue.pursuits([found.overall, *found.careers.values()])
        ],
    }


def provisional(career: Career) -> ProvisionalJson:
    return {
        "name": career.player.name,
        "kind": cast(Kind, career.kind),
        "matchesNeeded": ratings.MATCHES_FOR_A_PLACE - career.qualifying,
        **_rating(career),
        **_totals(career),
    }


def place(rank: int, career: Career) -> PlaceJson:
    kind = cast(Kind, career.kind)
    return {
        "rank": rank,
        "name": career.player.name,
        "kind": kind,
        "ratedWins": career.rated_wins,
        **_rating(career),
        **_totals(career),
    }
