"""Chooses who plays whom among the seeks for one game and pace. It reads no database and no clock."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

NEIGHBOURS = 25
"""A seek is compared with this many above and below its rating, so a long queue costs no more for each."""
_FIRST_RATING_GAP, _RATING_GAP_A_SECOND = 150, 50

KeptApart: TypeAlias = Callable[[Collection[str]], Mapping[str, set[str]]]


class Preference(NamedTuple):
    is_agent: bool
    against: str

    def accepts(self, other: "Preference") -> bool:
        return self.against in ("anyone", "agents" if other.is_agent else "people")

    def suits(self, other: "Preference") -> bool:
        return self.accepts(other) and other.accepts(self)


PREFERENCES = [
    Preference(agent, against) for agent in (False, True) for against in ("people", "agents", "anyone")
]


class Seeker(NamedTuple):
    """Seekers sort by rating, and then by age."""

    rating: int
    created: float
    seek_id: str
    player: str
    owner: int | None
    preference: Preference
    fill_with_bots: bool

    def may_meet(self, other: "Seeker") -> bool:
        same_owner = self.owner is not None and self.owner == other.owner
        return self.player != other.player and not same_owner and self.preference.suits(other.preference)


class Queue:
    """On a quiet site no better opponent is about to arrive, so there any gap in rating will do."""

    def __init__(
        self, seekers: Collection[Seeker], seats: range, now: float, is_quiet: bool, kept_apart: KeptApart
    ) -> None:
        self.seats, self.now, self.is_quiet, self.kept_apart = seats, now, is_quiet, kept_apart
        self.oldest_first = sorted(seekers, key=lambda seeker: seeker.created)
        self.by_preference: defaultdict[Preference, list[Seeker]] = defaultdict(list)
        for seeker in sorted(seekers):
            self.by_preference[seeker.preference].append(seeker)

    def groups(self) -> Iterator[list[Seeker]]:
        """The tables to open, for the longest waiting first. Bots fill one that is too small."""
        grouped: set[Seeker] = set()
        for seeker in self.oldest_first:
            if seeker not in grouped and (group := self.group_for(seeker)):
                grouped.update(group)
                for member in group:
                    waiting = self.by_preference[member.preference]
                    del waiting[bisect_left(waiting, member)]
                yield group

    def group_for(self, seeker: Seeker) -> list[Seeker] | None:
        """The seeker and those to seat with it, if there are enough."""
        candidates = self._candidates(seeker)
        willing = [other for other in candidates if other.fill_with_bots and seeker.fill_with_bots]
        for others, least in ((candidates, self.seats[0]), (willing, 2)):
            if len(others) + 1 >= least and len(group := self._gather(seeker, others)) >= least:
                return group
        return None

    def _candidates(self, seeker: Seeker) -> list[Seeker]:
        """Those within reach in rating, the longest waiting first."""
        near = []
        for preference, waiting in self.by_preference.items():
            if preference.suits(seeker.preference):
                place = bisect_left(waiting, seeker)
                near += waiting[max(0, place - NEIGHBOURS) : place + NEIGHBOURS]
        suitable = (other for other in near if seeker.may_meet(other) and self._is_in_reach(seeker, other))
        return sorted(suitable, key=lambda other: other.created)

    def _is_in_reach(self, one: Seeker, other: Seeker) -> bool:
        waited = self.now - min(one.created, other.created)
        widest = _FIRST_RATING_GAP + _RATING_GAP_A_SECOND * waited
        return self.is_quiet or abs(one.rating - other.rating) <= widest

    def _gather(self, seeker: Seeker, others: Sequence[Seeker]) -> list[Seeker]:
        apart = self.kept_apart([seeker.player, *(other.player for other in others)])
        group = [seeker]
        for other in others:
            if len(group) == self.seats[-1]:
                break
            if all(other.may_meet(member) and member.player not in apart[other.player] for member in group):
                group.append(other)
        return group
