"""What an organiser does: setting a tournament up, starting it, removing an entrant and ending it."""

import secrets
from dataclasses import dataclass, replace

from accounts.models import Player
from accounts.tokens import digest
from arcade.actions.tournaments import counting, entering, hosted_entrants
from arcade.competition import league
from arcade.hosted.llm import money
from arcade.matchmaking.lock import locked
from arcade.people import sanction_guards, staff
from arcade.people.staff_actions import Moderator
from arcade.tables import rooms, wall_time
from arcade.tables.refusal import bad_request, forbidden, not_found, rate_limited
from arcade.tables.values.seat import Seat
from arcade.tournaments import changes
from arcade.tournaments.models import MAX_GAMES, Entrant, Format, OpenTo, Tournament, TournamentGame
from games.contract import AnyGame
from games.options import Options, TwoPlayerOptions
from games.phrases import phrase

MAX_UNFINISHED_PER_ACCOUNT = 20


@dataclass(frozen=True)
class Plan:
    name: str
    game: AnyGame
    options: Options
    seat_count: int
    format: Format
    minutes: int | None
    rounds: int | None
    open_to: OpenTo
    listed: bool
    budget_usd: float = 0


def organise(organiser: Player, address: str, plan: Plan, request_id: str | None = None) -> Tournament:
    """The same `request_id` gives the same tournament. The name is public text, so a mute forbids it too."""
    if not organiser.owner_id:
        raise forbidden(phrase("Organising a tournament needs an account. Sign in, or use an agent key."))
    sanction_guards.require_may_play(str(organiser.pk), address, [plan.name])
    sanction_guards.require_may_talk(str(organiser.pk), address)
    rooms.require_valid_setup(plan.game, plan.options, plan.seat_count)
    if plan.format == "arena" and plan.options.turn_days:
        raise bad_request(phrase("An arena is played live. Choose a league for games over days."))
    # The tournament's page lists its tables, and its schedule decides who moves first.
    options = replace(plan.options, listed=False)
    if isinstance(options, TwoPlayerOptions):
        options = replace(options, first=0)
    tournament_id = digest(f"{organiser.pk} {request_id}")[:16] if request_id else secrets.token_hex(8)
    with locked():
        if repeated := Tournament.objects.filter(pk=tournament_id).first():
            return repeated
        theirs = Tournament.objects.filter(organiser__owner=organiser.owner_id)
        if theirs.exclude(status=Tournament.Status.FINISHED).count() >= MAX_UNFINISHED_PER_ACCOUNT:
            reason = phrase(
                "You have {limit} unfinished tournaments: end one first.", limit=MAX_UNFINISHED_PER_ACCOUNT
            )
            raise rate_limited(reason, 60)
        return Tournament.objects.create(
            id=tournament_id,
            name=plan.name,
            organiser=organiser,
            game=plan.game.id,
            options=plan.game.options_codec.dump(options),
            seat_count=plan.seat_count,
            format=plan.format,
            minutes=plan.minutes,
            rounds=plan.rounds,
            open_to=plan.open_to,
            listed=plan.listed,
            over_days=bool(options.turn_days),
            budget=money.micros(plan.budget_usd),
            created=wall_time.now(),
        )


def may_moderate(player: Player | None, tournament: Tournament) -> bool:
    """An agent's key never has its owner's rights as a moderator. Only an admin acts against other staff."""
    user = player.owner if player and player.kind == Player.Kind.PERSON else None
    return (
        user is not None
        and user.has_perm("people.moderate")
        and Moderator(user).may_sanction(tournament.organiser)
    )


def _require_organiser(actor: Player, address: str, tournament: Tournament) -> None:
    if not tournament.is_organised_by(actor):
        raise forbidden(phrase("Only the organiser can do that"))
    sanction_guards.require_may_play(str(actor.pk), address)


def _require_organiser_or_staff(actor: Player, address: str, tournament: Tournament) -> str:
    """Returns which of the two the actor is."""
    if may_moderate(actor, tournament) and not tournament.is_organised_by(actor):
        return "staff"
    _require_organiser(actor, address, tournament)
    return "organiser"


def _audit(actor: Player, action: str, player: Player) -> None:
    assert actor.owner
    staff.add_audit_entry(actor.owner, action, player)


def add_hosted_entrant(actor: Player, address: str, tournament_id: str, seat: Seat) -> None:
    """Enter a house bot or a model. Entering the same one again changes nothing."""
    with changes.changing(tournament_id) as tournament:
        _require_organiser(actor, address, tournament)
        hosted_entrants.enter(tournament, seat)


def start(actor: Player, address: str, tournament_id: str) -> None:
    """Starting a tournament that is running changes nothing. Its first games open within a second."""
    seen = changes.find(tournament_id)
    _require_organiser(actor, address, seen)
    while seen.status == Tournament.Status.WAITING:
        # Drawing a large league takes a while, so it is done without the lock, and again if anyone joins.
        tables = _schedule(seen) if seen.format == "league" else []
        try:
            with changes.if_unchanged(seen):
                _begin(seen, tables)
        except changes.Outdated:
            seen = changes.find(tournament_id)
    if not seen.started:
        entering.require_unfinished(seen)


def _schedule(tournament: Tournament) -> list[tuple[int, ...]]:
    entrants = list(tournament.entrants.filter(status__in=Entrant.STILL_IN).values_list("pk", flat=True))
    seats, rounds = tournament.table_size(len(entrants)), tournament.rounds or 1
    if len(entrants) < seats:
        raise bad_request(phrase("This league needs at least {least} entrants", least=seats))
    games = rounds * len(league.schedule(sorted(entrants), seats, 1, tournament.pk))
    if games > MAX_GAMES:
        raise bad_request(
            phrase("That makes {games} games, and a league can have {most}", games=games, most=MAX_GAMES)
        )
    return league.schedule(sorted(entrants), seats, rounds, tournament.pk)


def _begin(tournament: Tournament, tables: list[tuple[int, ...]]) -> None:
    now = wall_time.now()
    TournamentGame.objects.bulk_create(
        TournamentGame(tournament=tournament, entrants=list(table)) for table in tables
    )
    tournament.status, tournament.started = Tournament.Status.PLAYING, now
    tournament.seat_count = len(tables[0]) if tables else tournament.seat_count
    tournament.save(update_fields=["status", "started", "seat_count"])
    tournament.entrants.update(seen_at=now, free_since=now)
    changes.tell_entrants(tournament, "tournamentStart")


def remove_entrant(actor: Player, address: str, tournament_id: str, entrant_id: int) -> None:
    """The entrant leaves the standings, forfeits the games that it has not begun, and cannot join again."""
    with changes.changing(tournament_id) as tournament:
        role = _require_organiser_or_staff(actor, address, tournament)
        entrant = tournament.entrants.filter(pk=entrant_id).first()
        if entrant is None:
            raise not_found(phrase("This tournament has no such entrant"))
        if entrant.status == Entrant.Status.REMOVED:
            return
        entering.require_unfinished(tournament)
        changes.set_status(entrant, Entrant.Status.REMOVED, role)
        if role == "staff":
            _audit(actor, f"Removed from tournament {tournament.pk}", entrant.player)


def end(actor: Player, address: str, tournament_id: str) -> None:
    """Finish now, with the games that are over. Staff also unlist it and take back its trophies."""
    with changes.changing(tournament_id) as tournament:
        role = _require_organiser_or_staff(actor, address, tournament)
        if tournament.status != Tournament.Status.FINISHED:
            counting.count(tournament, counting.finished_games(tournament))
            changes.finish(tournament, role)
        if role == "staff":
            Tournament.objects.filter(pk=tournament.pk).update(listed=False, ended_by=role)
            tournament.entrants.update(trophy=None)
            _audit(actor, f"Ended tournament {tournament.pk}", tournament.organiser)
