"""The running totals that a batch of matches changes: read once, changed in memory, written once."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import TypeVar
from uuid import UUID

from django.db import connection, models, transaction
from typing_extensions import TypedDict

from accounts.models import Player
from arcade.matches.models import ALL_GAMES, Career, Pairing

M = TypeVar("M", bound=models.Model)

_LOCK = 0x6D61746368
# By hand, as the ORM can replace a row that exists but cannot add to it.
_ADD_TO_RIVALRY = """
    INSERT INTO matches_rivalry AS old (player_id, rival_id, played, wins, losses) VALUES (%s, %s, %s, %s, %s)
    ON CONFLICT (player_id, rival_id) DO UPDATE SET played = old.played + excluded.played,
    wins = old.wins + excluded.wins, losses = old.losses + excluded.losses
"""


class Tally(TypedDict):
    stats: dict[str, int]
    facets: dict[str, dict[str, list[int]]]
    """For each facet and value: matches played, and won."""
    games: dict[str, bool]
    """The games finished without help, and whether one was won so."""
    progress: dict[str, int]
    earned: dict[str, float]
    """When each achievement was completed."""


@contextmanager
def locked() -> Iterator[None]:
    """A transaction in which nobody else changes results.

    One lock serves for all, as most matches share a house bot's rating. SQLite has one writer anyway.
    """
    with transaction.atomic():
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_xact_lock(%s)", [_LOCK])
        yield


def new_career(player: Player, game: str) -> Career:
    tally: Tally = {"stats": {}, "facets": {}, "games": {}, "progress": {}, "earned": {}}
    return Career(player_id=player.pk, game=game, kind=player.kind, tally=tally)


def upsert(model: type[M], rows: Iterable[M]) -> None:
    key = [field.name for field in model._meta.pk_fields]
    rest = [field.name for field in model._meta.concrete_fields if field.name not in key]
    model._default_manager.bulk_create(
        rows, 500, update_conflicts=True, unique_fields=key, update_fields=rest
    )


class RunningTotals:
    """The totals of some players in some games. Make and save it inside `locked`."""

    def __init__(self, players: Collection[Player], games: Collection[str]) -> None:
        careers = Career.objects.filter(player__in=[player.pk for player in players])
        self._stored = {
            (row.player_id, row.game): row for row in careers.filter(game__in=[ALL_GAMES, *games])
        }
        self._careers: dict[tuple[UUID, str], Career] = {}
        self._leads: dict[tuple[UUID, UUID], list[int]] = defaultdict(list)
        self._pairings: dict[str, Pairing] = {}

    def career(self, player: Player, game: str) -> Career:
        key = (player.pk, game)
        if key not in self._careers:
            self._careers[key] = self._stored.get(key) or new_career(player, game)
        return self._careers[key]

    def meet(self, player: Player, rival: Player, lead: int) -> None:
        """The player finished `lead` places above the rival."""
        self._leads[player.pk, rival.pk].append(lead)
        self._leads[rival.pk, player.pk].append(-lead)

    def pairings(self, keys: Sequence[str]) -> list[Pairing]:
        if unread := [key for key in keys if key not in self._pairings]:
            self._pairings |= {key: Pairing(key=key) for key in unread} | Pairing.objects.in_bulk(unread)
        return [self._pairings[key] for key in keys]

    def save(self) -> None:
        upsert(Career, self._careers.values())
        upsert(Pairing, self._pairings.values())
        stored = partial(Player._meta.pk.get_db_prep_value, connection=connection)
        scores = [
            (*map(stored, pair), len(leads), sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads))
            for pair, leads in self._leads.items()
        ]
        with connection.cursor() as cursor:
            cursor.executemany(_ADD_TO_RIVALRY, scores)
