"""A tournament, its entrants and its games. Times are seconds of `wall_time`.

Whoever writes any of these rows does so inside one of the transactions of `changes`.
"""

from functools import cached_property
from typing import Literal, TypeAlias

from django.db import models

from accounts.models import Player
from games.contract import AnyGame
from games.options import Options
from games.registry import game_or_placeholder

Format: TypeAlias = Literal["arena", "league"]
OpenTo: TypeAlias = Literal["people", "agents", "anyone"]

MAX_GAMES = 5000
MAX_ENTRANTS = {"arena": 200, "league": 64}
MAX_MINUTES = 720
MAX_ROUNDS = 100
GAMES_AT_ONCE, MAX_GAMES_AT_ONCE = 4, 8
NAME_LENGTH = 60


class Tournament(models.Model):
    class Status(models.TextChoices):
        WAITING = "waiting"
        PLAYING = "playing"
        FINISHED = "finished"

    id = models.CharField(primary_key=True, max_length=16)
    name = models.CharField(max_length=NAME_LENGTH, blank=True, help_text="Erased with its organiser.")
    organiser = models.ForeignKey(Player, on_delete=models.PROTECT, related_name="organised")
    game = models.CharField(max_length=32)
    options = models.JSONField()
    seat_count = models.SmallIntegerField(help_text="Tables are smaller if there are too few entrants.")
    format = models.CharField(max_length=6)
    minutes = models.SmallIntegerField(null=True)
    rounds = models.SmallIntegerField(null=True)
    open_to = models.CharField(max_length=6)
    listed = models.BooleanField()
    over_days = models.BooleanField()
    budget = models.BigIntegerField(help_text="The cap on paid models, in millionths of a US dollar.")
    status = models.CharField(max_length=8, choices=Status, default=Status.WAITING)
    ended_by = models.CharField(max_length=9, blank=True, help_text="organiser, staff or expiry, if early.")
    revision = models.BigIntegerField(default=0, help_text="Raised by every change that its page shows.")
    created = models.FloatField()
    started = models.FloatField(null=True)
    finished = models.FloatField(null=True)

    class Meta:
        indexes = [models.Index(fields=["status", "listed", "created"], name="tournament_lists")]

    def __str__(self) -> str:
        return self.name or self.id

    @property
    def rules(self) -> AnyGame:
        return game_or_placeholder(self.game)

    @cached_property
    def table_options(self) -> Options:
        options: Options = self.rules.options_codec.load(self.options)
        return options

    def table_size(self, entrant_count: int) -> int:
        """The seats at each table: as many as were asked for, or as that many entrants can fill."""
        fitting = [count for count in self.rules.seats if count <= min(entrant_count, self.seat_count)]
        return max(fitting, default=self.rules.seats[0])

    def is_organised_by(self, player: Player | None) -> bool:
        """A person also runs the tournaments that their agents have organised."""
        if player is None or player.owner_id is None:
            return False
        is_owner = player.kind == Player.Kind.PERSON and player.owner_id == self.organiser.owner_id
        return is_owner or player == self.organiser


class Entrant(models.Model):
    class Status(models.TextChoices):
        ACTIVE = "active"
        PAUSED = "paused"
        WITHDRAWN = "withdrawn"
        REMOVED = "removed"

    STILL_IN = (Status.ACTIVE, Status.PAUSED)

    tournament = models.ForeignKey(
        Tournament, on_delete=models.CASCADE, related_name="entrants", db_index=False
    )
    player = models.ForeignKey(Player, on_delete=models.PROTECT, related_name="entries")
    guest_name = models.CharField(max_length=150, blank=True, help_text="The name that a guest joined under.")
    hosted = models.JSONField(null=True, help_text="The provider, model and effort of a house bot or model.")
    status = models.CharField(max_length=9, choices=Status, default=Status.ACTIVE)
    reason = models.CharField(max_length=9, blank=True, help_text="Why, unless the entrant chose the status.")
    games_at_once = models.SmallIntegerField(default=GAMES_AT_ONCE)
    no_shows = models.SmallIntegerField(default=0, help_text="Games in a row without a first move.")
    seen_at = models.FloatField(help_text="When it was last known to be ready to play.")
    free_since = models.FloatField(help_text="When it joined, or its latest game ended.")
    trophy = models.SmallIntegerField(null=True, help_text="Its place on the podium, once that is final.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tournament", "player"], name="enters_once")]

    def __str__(self) -> str:
        return f"Entrant {self.pk}"

    @property
    def name(self) -> str:
        """A guest's own name is the last that it typed at any table, which a tournament must not show."""
        return self.guest_name or self.player.name

    @property
    def is_person(self) -> bool:
        return self.player.kind in (Player.Kind.PERSON, Player.Kind.GUEST)


class TournamentGame(models.Model):
    """It outlives its room. A league's games are all stored at its start, and an arena's as they open."""

    class Status(models.TextChoices):
        PENDING = "pending"
        PLAYING = "playing"
        COUNTED = "counted"
        VOID = "void"

    tournament = models.ForeignKey(Tournament, on_delete=models.CASCADE, related_name="games", db_index=False)
    status = models.CharField(max_length=7, choices=Status, default=Status.PENDING)
    entrants = models.JSONField(help_text="Their ids, in the order of the seats.")
    forfeited = models.JSONField(default=list, help_text="The entrants who did not come, or walked out.")
    ranks = models.JSONField(default=list, help_text="For each seat, once the game is counted.")
    code = models.CharField(max_length=6, blank=True, help_text="Its room, while it is being played.")
    match_id = models.CharField(max_length=16, blank=True, help_text="Empty for a game won by default.")

    class Meta:
        indexes = [models.Index(fields=["tournament", "status"], name="games_of_a_tournament")]

    def __str__(self) -> str:
        return f"Game {self.pk}"

    @property
    def playing_entrants(self) -> list[int]:
        return [entrant for entrant in self.entrants if entrant not in self.forfeited]
