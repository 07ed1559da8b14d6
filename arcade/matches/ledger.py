"""The running totals that a batch of matches changes: read once, changed in memory, written once."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar
from uuid import UUID

from django.db import connection, models, transaction
from typing_extensions import TypedDict

from accounts.models import Player
from arcade.matches.models import ALL_GAMES, Career, Pairing, Rivalry

M = TypeVar("M", bound=models.Model)

_LOCK = 0x6D61746368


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


class Ledger:
    """To be used inside `locked`."""

    def __init__(self, players: Collection[Player], games: Collection[str]) -> None:
        ids = [player.pk for player in players]
        named = [player.pk for player in players if player.handle]
        careers = Career.objects.filter(player__in=ids, game__in=[ALL_GAMES, *games])
        self._careers = {(career.player_id, career.game): career for career in careers}
        rivalries = Rivalry.objects.filter(player__in=named, rival__in=named)
        self._rivalries = {(rivalry.player_id, rivalry.rival_id): rivalry for rivalry in rivalries}
        self._changed_careers: dict[tuple[UUID, str], Career] = {}
        self._changed_rivalries: dict[tuple[UUID, UUID], Rivalry] = {}
        self._pairings: dict[str, Pairing] = {}

    def career(self, player: Player, game: str) -> Career:
        key = (player.pk, game)
        if key not in self._changed_careers:
            self._changed_careers[key] = self._careers.get(key) or new_career(player, game)
        return self._changed_careers[key]

    def rivalry(self, player: UUID, rival: UUID) -> Rivalry:
        key = (player, rival)
        if key not in self._changed_rivalries:
            self._changed_rivalries[key] = self._rivalries.get(key) or Rivalry(
                player_id=player, rival_id=rival
            )
        return self._changed_rivalries[key]

    def pairings(self, keys: Sequence[str]) -> list[Pairing]:
        if unread := [key for key in keys if key not in self._pairings]:
            self._pairings |= {key: Pairing(key=key) for key in unread} | Pairing.objects.in_bulk(unread)
        return [self._pairings[key] for key in keys]

    def save(self) -> None:
        upsert(Career, self._changed_careers.values())
        upsert(Rivalry, self._changed_rivalries.values())
        upsert(Pairing, self._pairings.values())
