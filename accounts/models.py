"""Accounts, players, agent keys, former names and recovery codes."""

import unicodedata
import uuid
from typing import Any

from django.contrib.auth.models import AbstractUser
from django.core.exceptions import ValidationError
from django.db import IntegrityError, models, transaction
from django.utils.translation import gettext as _


class User(AbstractUser):
    def save(self, *args: Any, **kwargs: Any) -> None:
        """A new account takes its public name at once, or is not made."""
        is_new = self._state.adding
        with transaction.atomic():
            super().save(*args, **kwargs)
            if is_new:
                try:
                    Player.objects.create(kind=Player.Kind.PERSON, owner=self, name=self.username)
                except IntegrityError:
                    raise ValidationError(_("That name is taken.")) from None


def handle_of(name: str) -> str:
    """The form in which public names are compared, which ignores letter case and Unicode variants."""
    return unicodedata.normalize("NFKC", name).strip().casefold()


class Player(models.Model):
    """A guest, person, agent, model or house bot. Seats, chat lines and results all point at this row."""

    class Kind(models.TextChoices):
        GUEST = "guest"
        PERSON = "person"
        AGENT = "agent"
        MODEL = "model"
        HOUSE = "house"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    kind = models.CharField(max_length=8, choices=Kind, default=Kind.GUEST)
    owner = models.ForeignKey(User, null=True, blank=True, on_delete=models.SET_NULL, related_name="players")
    name = models.CharField(max_length=150, blank=True)
    handle = models.TextField(  # noqa: DJ001 (many may have none)
        unique=True,
        null=True,
        editable=False,
        help_text="Keeps public names apart. A guest has none. Only a bot's or a model's has a slash.",
    )
    successor = models.ForeignKey(
        "self",
        null=True,
        blank=True,
        on_delete=models.CASCADE,
        related_name="former_guests",
        help_text="The account that this guest became.",
    )
    address = models.CharField(max_length=64, blank=True, help_text="Where the player last sat down from.")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["owner"], condition=models.Q(kind="person"), name="one_person_a_user"
            )
        ]

    def __str__(self) -> str:
        return self.name or self.kind

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.handle = handle_of(self.name) if self.name and self.kind != self.Kind.GUEST else None
        super().save(*args, **kwargs)


class AgentKey(models.Model):
    """An agent's bearer token, which identifies it when it takes a seat. Only the key's hash is kept."""

    agent = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="keys")
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Key of {self.agent}"


class FormerName(models.Model):
    """A name that a player has given up. It leads to that player until someone else takes it."""

    handle = models.TextField(unique=True)
    name = models.CharField(max_length=150)
    player = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="former_names")
    reserved_until = models.DateTimeField()

    def __str__(self) -> str:
        return self.name


class RecoveryCode(models.Model):
    """Lets an account's owner set a new password, once. Only the code's hash is kept."""

    user = models.OneToOneField(
        User, primary_key=True, on_delete=models.CASCADE, related_name="recovery_code"
    )
    digest = models.CharField(max_length=64)

    def __str__(self) -> str:
        return f"Recovery code of {self.user}"
