"""How tables are stored. Only `store` and `writer` change these rows."""

from django.db import models

from accounts.models import Player


class Room(models.Model):
    code = models.CharField(primary_key=True, max_length=6)
    game = models.CharField(max_length=32)
    status = models.CharField(max_length=8)
    revision = models.BigIntegerField(help_text="Raised by every change: the lock between processes.")
    snapshot = models.TextField()
    config = models.TextField()
    state = models.TextField(blank=True)
    wake_at = models.FloatField(null=True, help_text="When the room next needs the server.")
    created_at = models.DateTimeField()
    address = models.CharField(max_length=64, blank=True)
    listed = models.BooleanField()
    bots_only = models.BooleanField(default=False)
    over_days = models.BooleanField(db_default=False)
    opened_by = models.ForeignKey(
        Player,
        null=True,
        blank=True,
        on_delete=models.SET_NULL,
        related_name="+",
        help_text="Set for a game over days, which counts against this player's account and not an address.",
    )
    match_id = models.CharField(max_length=16, unique=True, null=True, blank=True)

    class Meta:
        indexes = [
            models.Index(fields=["wake_at"], condition=models.Q(wake_at__isnull=False), name="room_wake"),
            models.Index(fields=["address"], condition=~models.Q(status="finished"), name="room_open"),
        ]

    def __str__(self) -> str:
        return self.code


class Seat(models.Model):
    """Finds a player's rooms. A seat that has moved to another browser has a row for that player too."""

    room = models.ForeignKey(Room, on_delete=models.CASCADE, related_name="seats")
    number = models.SmallIntegerField()
    player = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="seats")

    def __str__(self) -> str:
        return f"Seat {self.number + 1} of {self.room_id}"


class Entry(models.Model):
    """One step of a game. It holds no names and no talk."""

    pk = models.CompositePrimaryKey("room_id", "seq")
    # Every entry is written with an update of its room, which proves that the room exists.
    room = models.ForeignKey(
        Room, on_delete=models.CASCADE, related_name="entries", db_index=False, db_constraint=False
    )
    seq = models.IntegerField()
    seat = models.SmallIntegerField(null=True)
    action_id = models.TextField()
    action = models.TextField()
    events = models.TextField()
    at = models.FloatField()
    by = models.CharField(max_length=8)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["room", "seat", "action_id"], name="action_applies_once")
        ]

    def __str__(self) -> str:
        return f"Step {self.seq} of {self.room_id}"


class Line(models.Model):
    room = models.ForeignKey(Room, on_delete=models.CASCADE, related_name="lines", db_index=False)
    number = models.IntegerField()
    revision = models.BigIntegerField(help_text="The room's revision when the line last changed.")
    at = models.DateTimeField(db_index=True)
    at_seq = models.IntegerField(null=True)
    kind = models.CharField(max_length=8)
    seat = models.SmallIntegerField()
    name = models.TextField(blank=True)
    author_kind = models.CharField(max_length=8)
    model = models.TextField(blank=True)
    player = models.ForeignKey(Player, null=True, on_delete=models.SET_NULL, related_name="lines")
    text = models.TextField(blank=True)
    phrase = models.TextField(blank=True)
    removed = models.BooleanField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["room", "number"], name="line_numbers_are_unique")]

    def __str__(self) -> str:
        return f"Line {self.number} of {self.room_id}"


class Heartbeat(models.Model):
    """When a process of that role was last running. See `uptime`."""

    role = models.CharField(primary_key=True, max_length=8)
    at = models.FloatField()

    def __str__(self) -> str:
        return self.role


class Outage(models.Model):
    """A time when the site was down. While it lasts, its end keeps moving."""

    start = models.FloatField(primary_key=True)
    end = models.FloatField(db_index=True)

    def __str__(self) -> str:
        return f"Outage of {self.end - self.start:.0f} seconds"
