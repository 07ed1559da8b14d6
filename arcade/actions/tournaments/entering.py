"""What an entrant does: joining, pausing and withdrawing. Each is safe to repeat."""

from accounts.models import Player, handle_of
from arcade.people import blocks, renaming, sanction_guards
from arcade.tables import over_days, seating, wall_time
from arcade.tables.refusal import Refusal, bad_request, forbidden, not_found
from arcade.tournaments import changes
from arcade.tournaments.models import MAX_ENTRANTS, Entrant, Tournament
from games.phrases import phrase


def own_agent(owner: Player, name: str) -> Player:
    """A person can enter, pause and withdraw their agents."""
    agents = Player.objects.filter(kind=Player.Kind.AGENT, owner=owner.owner_id, handle=handle_of(name))
    agent = agents.first() if owner.kind == Player.Kind.PERSON else None
    if agent is None:
        raise not_found(phrase("You have no agent with that name"))
    return agent


def require_unfinished(tournament: Tournament) -> None:
    if tournament.status == Tournament.Status.FINISHED:
        raise Refusal(409, "GAME_OVER", phrase("The tournament is over"))


def require_a_place(tournament: Tournament) -> None:
    """Refuse a newcomer to a league that has begun, or to a full tournament."""
    if tournament.format == "league" and tournament.started:
        raise Refusal(409, "SEAT_TAKEN", phrase("The league has begun, and takes no more entrants"))
    most = MAX_ENTRANTS[tournament.format]
    if tournament.entrants.exclude(status=Entrant.Status.REMOVED).count() >= most:
        raise Refusal(
            409, "SEAT_TAKEN", phrase("The tournament is full: it takes {most} entrants", most=most)
        )


def _require_welcome(tournament: Tournament, player: Player) -> None:
    is_agent = player.kind == Player.Kind.AGENT
    if tournament.open_to == ("people" if is_agent else "agents"):
        raise forbidden(
            phrase("This tournament is for people") if is_agent else phrase("This tournament is for agents")
        )
    if blocks.are_kept_apart(tournament.organiser_id, player.pk):
        raise forbidden(phrase("You cannot join this organiser's tournaments"))
    if tournament.over_days:
        over_days.require_may_join(str(player.pk))


def _guest_name(tournament: Tournament, guest: Player, typed: str | None) -> str:
    """The standings tell entrants apart by name. A guest who gives none is numbered."""
    entrants = list(tournament.entrants.select_related("player"))
    taken = {handle_of(entrant.name) for entrant in entrants if entrant.player != guest}
    earlier = next((entrant.name for entrant in entrants if entrant.player == guest), guest.name)
    if imposed := renaming.fixed_seat_name(str(guest.pk)):
        return imposed
    if typed and handle_of(typed) in taken:
        raise bad_request(phrase("Another entrant has that name. Choose another"))
    candidates = (typed, earlier, *(f"Guest {number + 1}" for number in range(len(taken) + 1)))
    return next(name for name in candidates if name and handle_of(name) not in taken)


def join(
    player: Player,
    address: str,
    tournament_id: str,
    guest_name: str | None = None,
    games_at_once: int | None = None,
) -> None:
    """Enter, or come back from a pause. In an arena, someone who withdrew comes back with their points."""
    is_guest, now = player.kind == Player.Kind.GUEST, wall_time.now()
    sanction_guards.require_may_play(str(player.pk), address, [guest_name or ""] if is_guest else [])
    with changes.changing(tournament_id) as tournament:
        require_unfinished(tournament)
        entrant = tournament.entrants.filter(player=player).first()
        if entrant and entrant.status == Entrant.Status.REMOVED:
            raise forbidden(phrase("You have been removed from this tournament"))
        if entrant is None or entrant.status == Entrant.Status.WITHDRAWN:
            _require_welcome(tournament, player)
            if entrant is None or tournament.format == "league":
                require_a_place(tournament)
        name = _guest_name(tournament, player, guest_name) if is_guest else player.name
        seating.note_player(str(player.pk), name, address)
        entrant = entrant or Entrant(tournament=tournament, player=player, free_since=now)
        entrant.status, entrant.reason, entrant.no_shows, entrant.seen_at = Entrant.Status.ACTIVE, "", 0, now
        entrant.games_at_once = games_at_once or entrant.games_at_once
        entrant.guest_name = name if is_guest else ""
        entrant.save()


def pause(player: Player, tournament_id: str) -> None:
    """Get no new games until joining again."""
    with changes.changing(tournament_id) as tournament:
        require_unfinished(tournament)
        entrant = tournament.entrants.filter(player=player, status__in=Entrant.STILL_IN).first()
        if entrant is None:
            raise bad_request(phrase("You are not in this tournament"))
        changes.set_status(entrant, Entrant.Status.PAUSED)


def withdraw(player: Player, tournament_id: str) -> None:
    """The points stay, and a game that has begun still counts. A league's other games are forfeited."""
    with changes.changing(tournament_id) as tournament:
        entrant = tournament.entrants.filter(player=player, status__in=Entrant.STILL_IN).first()
        if entrant and tournament.status == Tournament.Status.WAITING:
            entrant.delete()
        elif entrant and tournament.status == Tournament.Status.PLAYING:
            changes.set_status(entrant, Entrant.Status.WITHDRAWN)
