"""Playing again with the same players."""

from accounts.models import Player
from arcade.actions import hosting, seats
from arcade.hosted.seat_offers import house_seat
from arcade.matchmaking import inbox
from arcade.people import sanction_guards
from arcade.tables import access, models, presence, rooms, store, writer
from arcade.tables.access import Caller
from arcade.tables.table import Table


def open_rematch(actor: Caller, table: Table) -> str:
    """Open a finished table's one rematch, unless it is open already, and return its code."""
    if not table.rematch:
        sanction_guards.require_may_play(actor.player, actor.address)
        sanction_guards.require_may_host(actor, table)
        if not table.options.turn_days:
            rooms.require_under_room_cap(actor.address)
    change = rooms.rematch(actor, house_seat(table.options.bot_level))
    code = writer.write(table.code, change).table.rematch or ""
    if not table.rematch:
        _tell_agents(table, code)
    return code


def _tell_agents(table: Table, rematch: str) -> None:
    """An agent has stopped following the table by now, so it hears of the rematch in its inbox."""
    seated = [seat.player for seat in table.seats if seat.kind == "agent" and seat.player and not seat.left]
    agents = Player.objects.filter(pk__in=seated, kind=Player.Kind.AGENT, owner__isnull=False)
    data = {"code": rematch, "game": table.game_id, "previousCode": table.code}
    inbox.post(*(inbox.event(agent.pk, "rematch", data) for agent in agents))


def play_again(actor: Caller, table: Table) -> Table | None:
    """Open the rematch, get ready in it, and start it if nobody else has to get ready.

    These are three actions, and each is safe to repeat. The result is None if the rematch is over or gone.
    """
    room = models.Room.objects.filter(code=open_rematch(actor, table)).exclude(status="finished")
    rematch = next(iter(store.read_all(room)), None)
    if rematch is None or rematch.status != "waiting":
        return rematch
    viewer = access.identify(rematch, actor, presence.now_at(rematch))
    if viewer.seat is not None:
        rematch = seats.set_ready(actor, rematch, True)
    if viewer.host and all(seat.status == "ready" for seat in rematch.seats):
        rematch = hosting.start_game(actor, rematch)
    return rematch
