"""What matchmaking stores. Times are seconds of `wall_time`. Writers hold `lock.locked()`."""

from typing import Literal, TypeAlias

from django.db import models

from accounts.models import Player
from arcade.tables.models import Room

Against: TypeAlias = Literal["people", "agents", "anyone"]
Pace: TypeAlias = Literal["live", "days"]
Challengers: TypeAlias = Literal["anyone", "accounts", "following", "nobody"]


class InboxEvent(models.Model):
    """One thing that a player is told. It holds no name, so renaming and deletion need not rewrite it."""

    player = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="inbox", db_index=False)
    type = models.CharField(max_length=32)
    data = models.JSONField()
    sender = models.ForeignKey(Player, null=True, on_delete=models.CASCADE, related_name="+")
    topic = models.CharField(
        max_length=64, blank=True, help_text="What the event keeps open, such as a challenge or a game."
    )
    closed = models.BooleanField(default=False, help_text="What it announced is over.")
    at = models.FloatField(db_index=True)

    class Meta:
        indexes = [
            models.Index(fields=["player", "id"], name="inbox_in_order"),
            models.Index(fields=["topic"], condition=models.Q(closed=False), name="inbox_open_topics"),
        ]

    def __str__(self) -> str:
        return f"{self.type} {self.pk}"


class AnnouncedRoom(models.Model):
    """How far a room's players have been told about its game."""

    room = models.OneToOneField(Room, primary_key=True, on_delete=models.CASCADE, related_name="announced")
    revision = models.BigIntegerField()
    is_over = models.BooleanField()

    class Meta:
        indexes = [models.Index(fields=["room"], condition=models.Q(is_over=False), name="announced_running")]

    def __str__(self) -> str:
        return self.room_id


class Seek(models.Model):
    """A player's wish for a game. It is kept once paired, so that an aborted game can put it back."""

    id = models.CharField(primary_key=True, max_length=16)
    player = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="seeks")
    game = models.CharField(max_length=32)
    pace = models.CharField(max_length=8)
    against = models.CharField(max_length=8)
    fill_with_bots = models.BooleanField(default=False)
    is_agent = models.BooleanField()
    rating = models.IntegerField()
    created = models.FloatField(help_text="The oldest seek is served first.")
    not_before = models.FloatField(default=0, help_text="A player who did not show up waits until then.")
    seen_at = models.FloatField(help_text="When its player was last known to be online.")
    room = models.ForeignKey(Room, null=True, on_delete=models.CASCADE, related_name="seeks")
    paired_at = models.FloatField(null=True, db_index=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["player", "game", "pace"], condition=models.Q(room=None), name="one_waiting_seek"
            )
        ]
        indexes = [
            models.Index(
                fields=["game", "pace", "is_agent", "against", "rating"],
                condition=models.Q(room=None),
                name="seek_by_rating",
            )
        ]

    def __str__(self) -> str:
        return self.id


class NoShow(models.Model):
    """A player did not make a first move in a game that they had asked for."""

    player = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="no_shows")
    at = models.FloatField()

    def __str__(self) -> str:
        return f"No-show {self.pk}"


class Challenge(models.Model):
    """An offer of a game to one player. An invitation is a challenge to a room that exists already."""

    class Status(models.TextChoices):
        OPEN = "open"
        ACCEPTED = "accepted"
        DECLINED = "declined"
        CANCELLED = "cancelled"
        EXPIRED = "expired"

    id = models.CharField(primary_key=True, max_length=16)
    sender = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="challenges_sent")
    recipient = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="challenges_received")
    is_invitation = models.BooleanField(default=False)
    game = models.CharField(max_length=32)
    options = models.JSONField()
    seat_count = models.SmallIntegerField(help_text="Bots take the seats after the first two.")
    status = models.CharField(max_length=9, choices=Status, default=Status.OPEN, db_index=True)
    room = models.ForeignKey(Room, null=True, on_delete=models.SET_NULL, related_name="challenges")
    created = models.FloatField()
    seen_at = models.FloatField(help_text="When its sender was last known to be online.")

    def __str__(self) -> str:
        return self.id

    @property
    def pace(self) -> Pace:
        return "days" if self.options.get("turnDays") else "live"


class ChallengeSetting(models.Model):
    """Who may challenge or invite a player. Without a row, anyone may."""

    player = models.OneToOneField(Player, primary_key=True, on_delete=models.CASCADE, related_name="+")
    challengers = models.CharField(max_length=9)

    def __str__(self) -> str:
        return self.challengers


class Follow(models.Model):
    follower = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="follows", db_index=False)
    followed = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="followers")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["follower", "followed"], name="follows_once")]

    def __str__(self) -> str:
        return f"Follow {self.pk}"
