"""Reports, sanctions, players' blocks, the audit trail and the operator's rules."""

from django.db import models

from accounts.models import Player, User
from arcade.tables.models import Line, Room


class Report(models.Model):
    """A report to the moderators about one chat line or, if `line` is empty, about a seat's name."""

    room = models.CharField(max_length=6)
    line = models.IntegerField(null=True)
    player = models.ForeignKey(Player, null=True, on_delete=models.SET_NULL, related_name="reports")
    # Staff-only copies, which outlast the line's removal until the report is closed.
    name = models.TextField(blank=True)
    text = models.TextField(blank=True)
    reason = models.TextField(blank=True)
    times = models.PositiveIntegerField("times reported", default=1)
    address = models.CharField(max_length=64, blank=True, help_text="The first reporter's.")
    created_at = models.DateTimeField("reported", auto_now_add=True)
    open = models.BooleanField(default=True, db_index=True)
    outcome = models.TextField(blank=True, help_text="What was done about it. It quotes no name or line.")
    closed_by = models.ForeignKey(User, null=True, on_delete=models.SET_NULL, related_name="+")

    class Meta:
        permissions = [("moderate", "Can moderate")]

    def __str__(self) -> str:
        return f"Report {self.pk}"


class ReportReceipt(models.Model):
    """One player who made a report, and who is told when it is closed."""

    report = models.ForeignKey(Report, on_delete=models.CASCADE, related_name="receipts", db_index=False)
    player = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="+")
    told = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["report", "player"], name="one_receipt_a_reporter")]

    def __str__(self) -> str:
        return f"Receipt {self.pk}"


class Sanction(models.Model):
    class Kind(models.TextChoices):
        MUTE = "mute", "Mute: no talk"
        BAN = "ban", "Ban: no talk and no new games"
        BLOCK = "block", "Block: the same for an address, and no sign-ups"

    kind = models.CharField(max_length=5, choices=Kind)
    player = models.ForeignKey(Player, null=True, on_delete=models.CASCADE, related_name="sanctions")
    address = models.CharField(max_length=64, blank=True, db_index=True)
    created_at = models.DateTimeField("since", auto_now_add=True)
    until = models.DateTimeField(null=True, help_text="Empty means for good.")
    reason = models.TextField(blank=True)
    reason_is_shown = models.BooleanField(default=False, help_text="Otherwise it is a note for the staff.")
    came_with = models.ForeignKey(
        "self",
        null=True,
        on_delete=models.CASCADE,
        related_name="followers",
        help_text="The sanction that this address block, or this copy for a browser, is lifted with.",
    )

    def __str__(self) -> str:
        return f"Sanction {self.pk}"

    @property
    def shown_reason(self) -> str:
        return self.reason if self.reason_is_shown else ""


class BarredName(models.Model):
    """A keyed hash of a deleted player's name, which nobody can take while the sanction lasts."""

    sanction = models.ForeignKey(Sanction, on_delete=models.CASCADE, related_name="barred_names")
    digest = models.CharField(max_length=64, db_index=True)

    def __str__(self) -> str:
        return f"Barred name {self.pk}"


class NameLock(models.Model):
    """A moderator has renamed this player, who keeps the new name for a time."""

    player = models.OneToOneField(
        Player, primary_key=True, on_delete=models.CASCADE, related_name="name_lock"
    )
    until = models.DateTimeField()

    def __str__(self) -> str:
        return f"Name lock of {self.player_id}"


class PlayerBlock(models.Model):
    """One player has blocked another. See `blocks`."""

    blocker = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="+", db_index=False)
    blocked = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="+")
    name = models.TextField(help_text="The name that the blocker saw. It gives away no guest's account.")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["blocker", "blocked"], name="block_is_stored_once")]

    def __str__(self) -> str:
        return f"Block {self.pk}"


class AuditEntry(models.Model):
    at = models.DateTimeField(auto_now_add=True)
    actor = models.ForeignKey(User, null=True, on_delete=models.SET_NULL, related_name="+")
    action = models.CharField(max_length=100)
    player = models.ForeignKey(Player, null=True, on_delete=models.SET_NULL, related_name="audit")
    room = models.CharField(max_length=6, blank=True, db_index=True)
    reason = models.TextField(blank=True)

    class Meta:
        verbose_name_plural = "audit trail"

    def __str__(self) -> str:
        return self.action


class SiteRules(models.Model):
    """The operator's word list and rules of talk. There is one row at most."""

    sign_ups_open = models.BooleanField("sign-ups are open", default=True)
    talk_needs_account = models.BooleanField("only accounts and their agents can talk", default=False)
    words = models.TextField("word list", blank=True)

    class Meta:
        verbose_name = verbose_name_plural = "site rules"

    def __str__(self) -> str:
        return "Site rules"

    @classmethod
    def current(cls) -> "SiteRules":
        return cls.objects.filter(pk=1).first() or cls(pk=1)


class Talk(Line):
    class Meta:
        proxy = True
        verbose_name, verbose_name_plural = "line", "talk"


class Member(Player):
    class Meta:
        proxy = True
        verbose_name = "player"


class OpenTable(Room):
    class Meta:
        proxy = True
        verbose_name = "table"
