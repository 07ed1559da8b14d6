"""What a host does for a model that the house bot has had to replace: add credit, or let it try again."""

from django.db import transaction

from arcade.hosted import bot_takeover, models, seat_offers, spend_caps, sponsors
from arcade.hosted.llm import money, settings
from arcade.tables import access, gameplay, presence
from arcade.tables.access import Caller
from arcade.tables.refusal import bad_request, forbidden
from arcade.tables.seating import seat_at
from arcade.tables.table import Table
from games.phrases import phrase


def _chosen_seats(table: Table, number: int | None) -> list[int]:
    """That model's seat or, without a number, every model's."""
    if number is not None and not seat_offers.is_model(seat_at(table, number)):
        raise bad_request(phrase("That seat is not a model's"))
    numbers = [n for n, seat in enumerate(table.seats) if seat_offers.is_model(seat) and number in (None, n)]
    if not numbers:
        raise bad_request(phrase("No model is seated at this table"))
    return numbers


def top_up(actor: Caller, table: Table, number: int | None, usd: float | None, action_id: str | None) -> None:
    """Add credit to a paid seat: by default, one seat budget. The same `action_id` never adds twice."""
    applied = models.TopUp.objects.filter(seat__match_id=table.match.id or "", action_id=action_id or "")
    if number is not None:
        applied = applied.filter(seat__number=number)
    if sponsors.is_opener(table, actor) and applied.exists():
        return  # The retry succeeds even if the game has ended or a cap has been reached since.
    access.require_host(table, actor, presence.now_at(table))
    gameplay.require_playing(table)
    paid = [n for n in _chosen_seats(table, number) if seat_offers.is_paid(table.seats[n])]
    if not sponsors.is_opener(table, actor):
        raise forbidden(phrase("Only whoever opened the room can add credit"))
    if len(paid) != 1:
        raise bad_request(
            phrase("Say which seat to top up") if paid else phrase("Only a paid model takes credit")
        )
    permit = sponsors.require_may_pay(table, actor, [table.seats[paid[0]]])
    credit = settings.limits().seat if usd is None else money.micros(usd)
    bot_takeover.resume(spend_caps.seat_of(table, paid[0]), credit, permit, action_id or "")


def resume_models(actor: Caller, table: Table, number: int | None) -> None:
    """Ask that model, or without a number every model, to try again on its next decision."""
    access.require_host(table, actor, presence.now_at(table))
    gameplay.require_playing(table)
    seats = [spend_caps.seat_of(table, n) for n in _chosen_seats(table, number)]
    with transaction.atomic():
        for seat in seats:
            bot_takeover.resume(seat)
