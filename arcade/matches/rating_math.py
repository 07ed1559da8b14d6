"""The arithmetic of ratings."""

from collections.abc import Hashable, Sequence
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from openskill.models import PlackettLuce

_MODEL = PlackettLuce()
_MIDDLE = 1500
_POINTS = 30
"""For each unit of `mu`. A gap then predicts about what the same gap in Elo does."""


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        return round(_MIDDLE + _POINTS * (self.mu - _MODEL.mu))

    @property
    def margin(self) -> int:
        """The true rating is within this of `rating` about 95 times in 100."""
        return round(2 * _POINTS * self.sigma)

    @property
    def floor(self) -> float:
        return self.mu - 2 * self.sigma


def mean(skills: Sequence[Skill]) -> Skill:
    return Skill(fmean(skill.mu for skill in skills), sqrt(fmean(skill.sigma**2 for skill in skills)))


def _first_after(sides: Sequence[tuple[Skill, int]]) -> Skill:
    teams = [[_MODEL.rating(*skill)] for skill, _ in sides]
    after = _MODEL.rate(teams, ranks=[float(rank) for _, rank in sides])[0][0]
    return Skill(after.mu, after.sigma)


def after_match(skills: Sequence[Skill], teams: Sequence[Hashable], ranks: Sequence[int]) -> list[Skill]:
    """Each seat's new skill.

    openskill adds up a team's strength, and would take three against one for a certainty. So each team
    enters as one player of its mean skill, and a seat moves as its team would with that seat's uncertainty.
    """
    sides = {
        team: (mean([skill for skill, its in zip(skills, teams, strict=True) if its == team]), rank)
        for team, rank in zip(teams, ranks, strict=True)
    }
    updated = []
    for skill, team in zip(skills, teams, strict=True):
        own, rank = sides[team]
        rivals = [side for other, side in sides.items() if other != team]
        after = _first_after([(Skill(own.mu, skill.sigma), rank), *rivals]) if rivals else own
        updated.append(Skill(skill.mu + after.mu - own.mu, after.sigma) if rivals else skill)
    return updated


def after_quitting(skill: Skill, others: Sequence[Skill]) -> Skill:
    """One loss to a player as strong as the rest of the table."""
    return without_gain(skill, _first_after([(skill, 2), (mean(others), 1)]))


def without_gain(before: Skill, after: Skill) -> Skill:
    """The range stays as wide, because narrowing it would be a gain on the leaderboard."""
    return Skill(min(before.mu, after.mu), before.sigma)
