"""The checks that keep challenges and invitations from being a way to pester someone."""

from typing import cast

from django.db.models import QuerySet

from accounts.models import Player
from arcade.matchmaking.models import Challenge, Challengers, ChallengeSetting
from arcade.people import blocks, related_players
from arcade.tables import wall_time
from arcade.tables.refusal import bad_request, forbidden, rate_limited
from games.phrases import phrase

_HOUR = 3600
# Each limit counts the challenges of the last hour that were not accepted.
_FROM_ONE_ACCOUNT = 60
_TO_ONE_PERSON = 5
_FROM_ALL_GUESTS_TO_ONE_PERSON = 10
"""Anyone can become a new guest by clearing a cookie, so guests also share one limit."""


def challengers_of(player: Player) -> Challengers:
    setting = ChallengeSetting.objects.filter(player=player).first()
    return cast(Challengers, setting.challengers) if setting else "anyone"


def require_welcome(sender: Player, recipient: Player) -> None:
    """A block gets the same refusal as a setting, so that nobody learns that they were blocked."""
    if recipient == sender:
        raise bad_request(phrase("You cannot challenge yourself"))
    if recipient.kind not in (Player.Kind.PERSON, Player.Kind.AGENT):
        raise bad_request(phrase("To play a bot or a model, open a room and give it a seat"))
    challengers = challengers_of(recipient)
    is_welcome = (
        challengers == "anyone"
        or (challengers == "accounts" and sender.kind != Player.Kind.GUEST)
        or (challengers == "following" and recipient.follows.filter(followed=sender).exists())
    )
    if not is_welcome or blocks.are_kept_apart(sender.pk, recipient.pk):
        raise forbidden(phrase("That player is not taking challenges from you"))


def require_under_limits(sender: Player, recipient: Player) -> None:
    """An account shares its limits with its agents."""
    recent = Challenge.objects.filter(created__gt=wall_time.now() - _HOUR)
    unaccepted = recent.exclude(status=Challenge.Status.ACCEPTED)
    sent = unaccepted.filter(sender__in=related_players.all_of_account(sender))
    _require_fewer(sent, _FROM_ONE_ACCOUNT)
    if recipient.kind == Player.Kind.PERSON:
        _require_fewer(sent.filter(recipient=recipient), _TO_ONE_PERSON)
        if sender.kind == Player.Kind.GUEST:
            from_guests = unaccepted.filter(recipient=recipient, sender__kind=Player.Kind.GUEST)
            _require_fewer(from_guests, _FROM_ALL_GUESTS_TO_ONE_PERSON)


def _require_fewer(challenges: QuerySet[Challenge], limit: int) -> None:
    times = list(challenges.order_by("-created").values_list("created", flat=True)[:limit])
    if len(times) == limit:
        reason = phrase("Too many challenges have not been accepted.")
        raise rate_limited(reason, times[-1] + _HOUR - wall_time.now())
