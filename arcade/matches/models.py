"""What is kept of finished matches. Only a holder of `running_totals.locked` changes these rows."""

from collections.abc import Sequence
from enum import IntFlag
from typing import Literal, TypeAlias

from django.db import models

from accounts.models import Player
from games.awards import Stat
from games.contract import AnyGame, Result, Standing
from games.defaults.words import title
from games.registry import GAMES, game_or_placeholder

Outcome: TypeAlias = Literal["win", "draw", "loss", "none"]
Kind: TypeAlias = Literal["person", "agent", "model", "house"]
Unrated: TypeAlias = Literal[
    "bots", "guest", "deleted", "owner", "clock", "ended", "unplayed", "repeat", "retry", "warm-up"
]

ALL_GAMES = ""
"""The `game` of the career that adds up all the others."""


class SeatedKinds(IntFlag):
    """Who sat at a table, apart from house bots."""

    PERSON = 1
    AGENT = 2
    MODEL = 4


class Match(models.Model):
    """It holds no name, no talk and no room code, and it outlives its room."""

    id = models.CharField(primary_key=True, max_length=16)
    game = models.CharField(max_length=32)
    rules_version = models.CharField(max_length=48)
    started = models.FloatField()
    finished = models.FloatField()
    private = models.BooleanField()
    company = models.SmallIntegerField()
    outcome = models.CharField(max_length=4, help_text="win, draw or none")
    reason = models.CharField(max_length=32)
    decided_by = models.CharField(max_length=32, blank=True, default="", help_text="The tie-break, if any.")
    unrated = models.CharField(max_length=8, blank=True, help_text="Why it is not rated.")
    steps = models.IntegerField()
    seed_commitment = models.CharField(max_length=64)
    config = models.JSONField()
    chart = models.JSONField()
    record = models.BinaryField(help_text="Compressed, and without the seats' names.")
    origin_id = models.CharField(max_length=16, blank=True, db_default="", help_text="The match it retries.")
    origin_seq = models.IntegerField(null=True, help_text="The step of that match from which it went on.")

    class Meta:
        # See `search` for how these keep every list quick.
        indexes = [
            models.Index(
                fields=["finished", "id", "game", "outcome", "company"],
                condition=models.Q(private=False),
                name="match_by_time",
            ),
            models.Index(
                fields=["game", "outcome", "company", "finished", "id"],
                condition=models.Q(private=False),
                name="match_by_sort",
            ),
        ]

    def __str__(self) -> str:
        return self.id

    @property
    def rules(self) -> AnyGame:
        return game_or_placeholder(self.game)

    @property
    def game_is_installed(self) -> bool:
        return self.game in GAMES

    def stats_of(self, seat: "Placing") -> Sequence[Stat]:
        """The statistics to show and to add up. Without the game, only their stored keys are known."""
        if self.game_is_installed:
            return self.rules.awards.stats
        return [Stat(key=key, label=title(key)) for key in seat.sheet["stats"]]

    @property
    def result(self) -> Result:
        ranks = sorted((seat.rank, seat.seat) for seat in self.placings.all() if seat.rank)
        return Result(reason=self.reason, standings=tuple(Standing(seat=s, rank=rank) for rank, s in ranks))


class Placing(models.Model):
    """How one seat did in one match."""

    pk = models.CompositePrimaryKey("match_id", "seat")
    match = models.ForeignKey(Match, on_delete=models.CASCADE, related_name="placings", db_index=False)
    seat = models.SmallIntegerField()
    player = models.ForeignKey(
        Player, null=True, on_delete=models.SET_NULL, related_name="placings", db_index=False
    )
    kind = models.CharField(max_length=8)
    name = models.TextField(blank=True, help_text="What the seat was called at the table.")
    label = models.TextField(blank=True)
    rank = models.SmallIntegerField(null=True)
    outcome = models.CharField(max_length=4)
    coached = models.BooleanField()
    in_reclaim = models.BooleanField(
        default=False, help_text="It took part in a reclaim, and gained no rating."
    )
    left = models.BooleanField(default=False, help_text="Its player left during the game, and took a loss.")
    sheet = models.JSONField(help_text="A `digest.Sheet`.")
    earned = models.JSONField(
        default=list, help_text="The ids of the achievements that this match completed."
    )
    rating_before = models.SmallIntegerField(null=True)
    rating_after = models.SmallIntegerField(null=True)
    accuracy = models.FloatField(null=True, help_text="From 0 to 100, once the match has been reviewed.")
    repeat = models.BooleanField(help_text="The same bot or model did as well in another seat.")
    # Copied from the match, so that one index finds a player's matches.
    game = models.CharField(max_length=32)
    finished = models.FloatField()
    private = models.BooleanField()
    company = models.SmallIntegerField()

    class Meta:
        indexes = [
            models.Index(
                fields=["player", "finished", "match", "game", "outcome", "company", "private"],
                condition=models.Q(repeat=False),
                name="placing_by_time",
            ),
            models.Index(
                fields=["player", "repeat", "game", "outcome", "company", "private", "finished", "match"],
                name="placing_by_sort",
            ),
            models.Index(
                fields=["player", "game", "finished"],
                condition=models.Q(rating_after__isnull=False),
                name="placing_rated",
            ),
            models.Index(
                fields=["player", "game", "finished"],
                condition=models.Q(accuracy__isnull=False),
                name="placing_reviewed",
            ),
        ]

    def __str__(self) -> str:
        return f"Seat {self.seat + 1} of {self.match_id}"

    @property
    def is_model(self) -> bool:
        return self.player is not None and self.player.kind == Player.Kind.MODEL

    @property
    def assisted(self) -> bool:
        """A model does not choose to be stood in for, so the bot may make up to a quarter of its moves."""
        stand_in_moves: int = self.sheet["standInMoves"]
        if stand_in_moves and self.is_model:
            return bool(4 * stand_in_moves > stand_in_moves + self.sheet["moves"])
        return self.coached or self.left or stand_in_moves > 0

    def opposes(self, other: "Placing") -> bool:
        team = self.sheet["team"]
        return other.seat != self.seat and (team is None or team != other.sheet["team"])


class Career(models.Model):
    """A player's running totals in one game, so that no page has to add up matches."""

    pk = models.CompositePrimaryKey("player_id", "game")
    player = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="careers", db_index=False)
    game = models.CharField(max_length=32, blank=True)
    kind = models.CharField(max_length=8, help_text="The player's, copied for the leaderboard's index.")
    wins = models.IntegerField(default=0)
    draws = models.IntegerField(default=0)
    losses = models.IntegerField(default=0)
    streak = models.IntegerField(default=0, help_text="Wins in a row; below zero, losses.")
    best_streak = models.IntegerField(default=0)
    rated = models.IntegerField(default=0)
    rated_wins = models.IntegerField(default=0)
    qualifying = models.IntegerField(default=0, help_text="Rated matches that count towards a place.")
    mu = models.FloatField(null=True)
    sigma = models.FloatField(null=True)
    floor = models.FloatField(null=True, help_text="The low end of the rating's range, once it has a place.")
    tally = models.JSONField(help_text="A `running_totals.Tally`.")

    class Meta:
        indexes = [
            models.Index(
                fields=["game", "floor", "player"], condition=models.Q(floor__isnull=False), name="ranking"
            ),
            models.Index(
                fields=["game", "kind", "floor", "player"],
                condition=models.Q(floor__isnull=False),
                name="ranking_by_kind",
            ),
            models.Index(
                fields=["game", "qualifying", "mu", "player", "kind"],
                condition=models.Q(floor__isnull=True, mu__isnull=False),
                name="provisional",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.player_id} in {self.game or 'all games'}"

    @property
    def played(self) -> int:
        return self.wins + self.draws + self.losses


class Rivalry(models.Model):
    """How often a player finished above and below another, in matches that are not private."""

    pk = models.CompositePrimaryKey("player_id", "rival_id")
    player = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="rivalries", db_index=False)
    rival = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="+")
    played = models.IntegerField(default=0)
    wins = models.IntegerField(default=0)
    losses = models.IntegerField(default=0)

    class Meta:
        indexes = [models.Index(fields=["player", "played", "rival"], name="closest_rivals")]

    def __str__(self) -> str:
        return f"{self.player_id} against {self.rival_id}"

    @property
    def draws(self) -> int:
        return self.played - self.wins - self.losses


class Pairing(models.Model):
    """When two accounts last met in rated matches of one game."""

    key = models.CharField(primary_key=True, max_length=120)
    times = models.JSONField(default=list)

    def __str__(self) -> str:
        return self.key


class Adoption(models.Model):
    """When a guest became an account's. A seat that it had reserved counts as the account's from then on."""

    guest = models.OneToOneField(Player, primary_key=True, on_delete=models.CASCADE, related_name="adoption")
    at = models.FloatField()

    def __str__(self) -> str:
        return f"Adoption of {self.guest_id}"


class FrozenReplayPart(models.Model):
    """One part of a replay from `replay_frames`, stored while the rules could still replay the match."""

    pk = models.CompositePrimaryKey("match_id", "part")
    match = models.ForeignKey(Match, on_delete=models.CASCADE, related_name="frozen", db_index=False)
    part = models.CharField(max_length=16)
    content = models.BinaryField()

    class Meta:
        db_table = "matches_frozenreel"  # The released name, which processes use during a rolling upgrade.

    def __str__(self) -> str:
        return f"{self.part} of {self.match_id}"


class StoredReview(models.Model):
    """A match's review, from the first request for it. The queue's workers change it without the lock."""

    class Status(models.TextChoices):
        WAITING = "waiting"
        DONE = "done"
        FAILED = "failed"
        UNREPLAYABLE = "unreplayable"

    match = models.OneToOneField(Match, primary_key=True, on_delete=models.CASCADE, related_name="+")
    status = models.CharField(max_length=12, choices=Status, default=Status.WAITING)
    address = models.CharField(max_length=64, blank=True, help_text="Who asked. Kept only while it waits.")
    asked_at = models.FloatField()
    due_at = models.FloatField(default=0, help_text="When it may next be worked on, or asked for again.")
    pieces_done = models.SmallIntegerField(default=0)
    piece_count = models.SmallIntegerField(default=1, help_text="Known once the first piece is done.")
    failures = models.SmallIntegerField(default=0, help_text="Of the next piece.")
    content = models.BinaryField(default=b"", help_text="Gzipped: the pieces so far, and then the review.")
    overview = models.JSONField(null=True, help_text="A `review_jobs.Overview`.")

    class Meta:
        indexes = [
            models.Index(fields=["asked_at"], condition=models.Q(status="waiting"), name="reviews_waiting")
        ]

    def __str__(self) -> str:
        return f"Review of {self.match_id}"

    @property
    def progress(self) -> float:
        """From 0 to 1. Putting the pieces together counts as one more piece."""
        return round(self.pieces_done / (self.piece_count + 1), 2)
