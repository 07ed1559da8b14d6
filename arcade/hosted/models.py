"""Who may spend on models, and what they have spent. Amounts are in millionths of a US dollar."""

from django.conf import settings
from django.core.validators import MinValueValidator
from django.db import models


class Permit(models.Model):
    """Lets an account seat and top up paid models."""

    account = models.OneToOneField(settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="+")
    daily_usd = models.DecimalField(
        "daily cap in USD",
        max_digits=9,
        decimal_places=2,
        null=True,
        blank=True,
        validators=[MinValueValidator(0)],
        help_text="Left empty, the server's cap for every account applies.",
    )

    class Meta:
        verbose_name = "paid-model permit"

    def __str__(self) -> str:
        return str(self.account)


class Sponsor(models.Model):
    """The account behind a host token. A rematch has the same token, and so the same sponsor."""

    host = models.CharField(primary_key=True, max_length=64)
    created = models.FloatField(default=0)
    account = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return str(self.account)


class TotalSpend(models.Model):
    """One row: all that was ever spent or is reserved. Every change to spending locks it first."""

    spent = models.BigIntegerField(default=0)

    class Meta:
        db_table = "hosted_purse"  # The released name, which processes use during a rolling upgrade.

    def __str__(self) -> str:
        return "Total spend"


class ModelSeat(models.Model):
    """A model's seat in one match. It outlives the room."""

    match_id = models.CharField(max_length=16)
    number = models.SmallIntegerField("seat")
    game = models.CharField(max_length=32)
    model = models.CharField(max_length=240)
    account = models.ForeignKey(
        settings.AUTH_USER_MODEL, null=True, blank=True, on_delete=models.SET_NULL, related_name="+"
    )
    credit = models.BigIntegerField()
    fill = models.CharField(max_length=16, blank=True, help_text="Why the house bot is standing in.")
    retry_at = models.FloatField(null=True, help_text="When it next tries to come back, if by itself.")
    back_at = models.FloatField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match_id", "number"], name="one_budget_a_seat")]

    def __str__(self) -> str:
        return f"{self.model} in seat {self.number + 1}"


class TopUp(models.Model):
    """A top-up that has been applied, remembered so that a retry of it adds nothing."""

    seat = models.ForeignKey(ModelSeat, on_delete=models.CASCADE, related_name="top_ups", db_index=False)
    action_id = models.CharField(max_length=128)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["seat", "action_id"], name="a_top_up_is_added_once")]

    def __str__(self) -> str:
        return self.action_id


class Call(models.Model):
    """It is written before the provider is called, with the most that it can cost, and settled afterwards."""

    seat = models.ForeignKey(ModelSeat, on_delete=models.CASCADE, related_name="calls", db_index=False)
    decision = models.IntegerField()
    attempt = models.SmallIntegerField()
    at = models.DateTimeField("time", db_index=True)
    cost = models.BigIntegerField()
    outcome = models.CharField(max_length=16, default="reserved")
    input_tokens = models.BigIntegerField(default=0)
    output_tokens = models.BigIntegerField(default=0)
    seconds = models.FloatField(default=0)
    seq = models.IntegerField(null=True, help_text="The step that its answer made.")
    reason = models.TextField(blank=True)
    spoke_in = models.CharField(max_length=64, blank=True, help_text="The turn in which it talked.")

    class Meta:
        verbose_name = "model call"
        constraints = [
            models.UniqueConstraint(fields=["seat", "decision", "attempt"], name="a_call_is_paid_once")
        ]

    def __str__(self) -> str:
        return f"Call {self.pk}"
