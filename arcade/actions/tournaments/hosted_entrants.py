"""House bots and models as entrants, and the tournament's cap on what its paid models spend.

A paid seat gets its whole credit when its game opens, and can never spend more. A game opens only if the cap
has room for that credit, so the cap holds however many games run at once.
"""

from collections.abc import Sequence
from dataclasses import asdict

from accounts.models import Player
from arcade.actions.tournaments import entering
from arcade.hosted import seat_offers, spend_caps
from arcade.hosted.llm import money, settings
from arcade.hosted.llm.money import Micros
from arcade.hosted.models import Call, ModelSeat
from arcade.matches import bot_players
from arcade.tables import wall_time
from arcade.tables.refusal import Refusal, bad_request, forbidden
from arcade.tables.table import Table
from arcade.tables.values.seat import Seat
from arcade.tournaments.models import Entrant, Tournament, TournamentGame
from games.phrases import phrase


def enter(tournament: Tournament, seat: Seat) -> None:
    assert seat.hosted
    entering.require_unfinished(tournament)
    bot_player, now = bot_players.player_of(seat.hosted), wall_time.now()
    if not tournament.entrants.filter(player=bot_player.pk, status__in=Entrant.STILL_IN).exists():
        entering.require_a_place(tournament)
    Player.objects.get_or_create({"kind": bot_player.kind, "name": bot_player.name}, pk=bot_player.pk)
    entry = {"hosted": asdict(seat.hosted), "status": Entrant.Status.ACTIVE, "reason": ""}
    tournament.entrants.update_or_create(
        defaults=entry, create_defaults={**entry, "seen_at": now, "free_since": now}, player_id=bot_player.pk
    )
    if seat_offers.is_paid(seat):
        if spend_caps.permit_of(tournament.organiser.owner_id) is None:
            raise forbidden(phrase("A paid model needs an organiser whom the staff allow to seat one"))
        least = _credit_of_one_game(tournament, list(tournament.entrants.filter(status__in=Entrant.STILL_IN)))
        if tournament.budget < least:
            raise bad_request(
                phrase(
                    "With this model, the tournament's budget must be at least {least}",
                    least=money.format_usd(least),
                )
            )


def seat_of(entrant: Entrant) -> Seat | None:
    """None for a person or an agent, and for a model that the server no longer offers."""
    try:
        return seat_offers.seat_for(**entrant.hosted, bot_level="standard") if entrant.hosted else None
    except Refusal:
        return None


def _is_paid(entrant: Entrant) -> bool:
    seat = seat_of(entrant)
    return seat is not None and seat_offers.is_paid(seat)


def _credit_of_one_game(tournament: Tournament, entrants: Sequence[Entrant]) -> Micros:
    return settings.limits().seat * min(tournament.seat_count, sum(map(_is_paid, entrants)))


def spent(tournament: Tournament) -> Micros:
    return spend_caps.total(Call.objects.filter(seat__match_id__in=tournament.games.values("match_id")))


def _unpromised(tournament: Tournament) -> Micros:
    """The cap, less what finished games spent and the whole credit of the running ones."""
    running = tournament.games.filter(status=TournamentGame.Status.PLAYING).values("match_id")
    over = Call.objects.filter(seat__match_id__in=tournament.games.values("match_id"))
    credits = ModelSeat.objects.filter(match_id__in=running, account__isnull=False)
    promised = sum(credits.values_list("credit", flat=True))
    return tournament.budget - spend_caps.total(over.exclude(seat__match_id__in=running)) - promised


def can_pay_for(tournament: Tournament, entrants: Sequence[Entrant]) -> bool:
    """Whether a game of these entrants can open now. It waits for credit, and for the account's daily cap."""
    needed = _credit_of_one_game(tournament, entrants)
    if not needed:
        return True
    permit = spend_caps.permit_of(tournament.organiser.owner_id)
    if permit is None:
        return False
    needed_today = max(1, min(needed, spend_caps.daily_cap(permit)))
    return (
        spend_caps.left_today(permit, wall_time.now()) >= needed_today and _unpromised(tournament) >= needed
    )


def give_credit(tournament: Tournament, table: Table) -> None:
    """Charge the table's paid seats to the organiser. Call it in the transaction that opens the table."""
    for number, seat in enumerate(table.seats):
        if seat_offers.is_paid(seat):
            ModelSeat.objects.create(
                match_id=table.match.id or "",
                number=number,
                game=table.game_id,
                model=seat_offers.reference(seat),
                account_id=tournament.organiser.owner_id,
                credit=settings.limits().seat,
            )


def unable_to_go_on(tournament: Tournament, entrants: Sequence[Entrant]) -> list[tuple[Entrant, str]]:
    """The models that must be withdrawn, each with the reason."""
    gone = [(entrant, "offline") for entrant in entrants if entrant.hosted and not seat_of(entrant)]
    paid = list(filter(_is_paid, entrants))
    if paid and (
        spend_caps.permit_of(tournament.organiser.owner_id) is None
        or tournament.budget - spent(tournament) < _credit_of_one_game(tournament, paid)
    ):
        return [*gone, *((entrant, "budget") for entrant in paid)]
    return gone
