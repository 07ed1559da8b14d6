"""Challenging a player or inviting one to a room, and answering."""

import secrets

from django.db.models import Q, QuerySet

from accounts.models import Player
from arcade.actions import challenge_limits, pairing
from arcade.matches import profiles
from arcade.matchmaking import challenge_events, online, seek_queue
from arcade.matchmaking.lock import locked
from arcade.matchmaking.models import Challenge, Challengers, ChallengeSetting, Seek
from arcade.people import blocks, sanction_guards
from arcade.tables import access, presence, rooms, seating, store, wall_time
from arcade.tables.access import Caller
from arcade.tables.refusal import Refusal, bad_request, forbidden, not_found
from arcade.tables.table import Table
from games.contract import AnyGame
from games.options import Options
from games.phrases import phrase
from games.registry import GAMES

_Status = Challenge.Status


def challenge(
    sender: Player, address: str, to: str, game: AnyGame, options: Options, seat_count: int
) -> Challenge:
    """Offer a game. The same offer, sent again while it is open, is the same challenge."""
    rooms.require_valid_setup(game, options, seat_count)
    offer = Challenge(game=game.id, options=game.options_codec.dump(options), seat_count=seat_count)
    pairing.require_room_for_a_game(sender, offer.pace)
    return _send(offer, sender, address, to)


def invite(actor: Caller, sender: Player, table: Table, to: str) -> Challenge:
    """Ask a player to take an open seat. It reserves nothing: the player claims a seat as anyone would."""
    is_seated = any(seat.player == str(sender.pk) for seat in table.seats)
    is_opener = table.host.opened_by == str(sender.pk)
    if (
        not (is_seated or is_opener)
        and access.viewer_of(table, actor, presence.now_at(table)) == access.SPECTATOR
    ):
        raise forbidden(phrase("Only the host or a seat can invite someone"))
    if not has_open_seat(table):
        raise bad_request(phrase("This room has no open seat"))
    offer = Challenge(
        is_invitation=True,
        room_id=table.code,
        game=table.game_id,
        options=table.game.options_codec.dump(table.options),
        seat_count=len(table.seats),
    )
    return _send(offer, sender, actor.address, to)


def has_open_seat(table: Table) -> bool:
    return table.status == "waiting" and any(seat.status == "open" for seat in table.seats)


def _send(offer: Challenge, sender: Player, address: str, to: str) -> Challenge:
    sanction_guards.require_may_play(str(sender.pk), address)
    recipient = profiles.named(to)
    challenge_limits.require_welcome(sender, recipient)
    online.touch(str(sender.pk))
    with locked():
        alike = sender.challenges_sent.filter(
            recipient=recipient, status=_Status.OPEN, game=offer.game, room=offer.room_id
        )
        for earlier in alike:
            if (earlier.options, earlier.seat_count) == (offer.options, offer.seat_count):
                return earlier
        challenge_limits.require_under_limits(sender, recipient)
        seating.note_player(str(sender.pk), sender.name, address)
        offer.id, offer.sender, offer.recipient = secrets.token_hex(8), sender, recipient
        offer.created = offer.seen_at = wall_time.now()
        offer.save(force_insert=True)
        challenge_events.announce(offer)
    return offer


def involving(player: Player) -> QuerySet[Challenge]:
    found = Challenge.objects.filter(Q(sender=player) | Q(recipient=player))
    return found.select_related("sender", "recipient").order_by("created")


def challenge_of(player: Player, challenge_id: str) -> Challenge:
    found = involving(player).filter(pk=challenge_id).first() if challenge_id.isalnum() else None
    if found is None:
        raise not_found(phrase("You have no challenge with that id"))
    return found


def accept(player: Player, address: str, challenge_id: str) -> Challenge:
    """Start the game, unless it is an invitation. Accepting again gives the same room."""
    sanction_guards.require_may_play(str(player.pk), address)
    with locked():
        offer = _to_answer(player, challenge_id, _Status.ACCEPTED)
        if offer.status == _Status.OPEN:
            if not can_be_played(offer):
                raise _no_longer_open()
            if not offer.is_invitation:
                pairing.require_room_for_a_game(player, offer.pace)
                _start_game(offer)
            _end(offer, _Status.ACCEPTED)
    return offer


def can_be_played(offer: Challenge) -> bool:
    """False after a block or a ban, and once the room of an invitation has filled up or gone."""
    if offer.is_invitation and not (offer.room_id and has_open_seat(store.load(offer.room_id))):
        return False
    return (
        offer.game in GAMES
        and pairing.may_be_seated(str(offer.sender_id), offer.pace)
        and not blocks.are_kept_apart(offer.sender_id, offer.recipient_id)
    )


def _start_game(offer: Challenge) -> None:
    game, players = GAMES[offer.game], [str(offer.sender_id), str(offer.recipient_id)]
    table = pairing.start_game(game, game.options_codec.load(offer.options), players, offer.seat_count)
    offer.room_id = table.code
    offer.save(update_fields=["room"])
    if offer.pace == "live":  # A person plays one live game at a time.
        seek_queue.end(Seek.objects.filter(player__pk__in=players, pace="live", is_agent=False), "playing")
        others = Challenge.objects.filter(sender__pk__in=players, is_invitation=False, status=_Status.OPEN)
        live = [
            o.pk for o in others.exclude(sender__kind=Player.Kind.AGENT) if o.pace == "live" and o != offer
        ]
        challenge_events.end(Challenge.objects.filter(pk__in=live), _Status.CANCELLED)


def decline(player: Player, challenge_id: str) -> Challenge:
    with locked():
        return _end(_to_answer(player, challenge_id, _Status.DECLINED), _Status.DECLINED)


def cancel(player: Player, challenge_id: str) -> Challenge:
    with locked():
        return _end(_to_answer(player, challenge_id, _Status.CANCELLED), _Status.CANCELLED)


def _to_answer(player: Player, challenge_id: str, answer: Challenge.Status) -> Challenge:
    """The challenge, if the player may give it that answer or has given it already."""
    offer = challenge_of(player, challenge_id)
    if answer == _Status.CANCELLED and player != offer.sender:
        raise forbidden(phrase("Only whoever sent a challenge can cancel it"))
    if answer != _Status.CANCELLED and player != offer.recipient:
        raise forbidden(phrase("Only whoever was challenged can answer"))
    if offer.status not in (_Status.OPEN, answer):
        raise _no_longer_open()
    return offer


def _no_longer_open() -> Refusal:
    return Refusal(409, "CHALLENGE_CLOSED", phrase("That challenge is no longer open"))


def _end(offer: Challenge, status: Challenge.Status) -> Challenge:
    challenge_events.end(Challenge.objects.filter(pk=offer.pk), status)
    offer.status = status
    return offer


def set_challengers(player: Player, challengers: Challengers) -> None:
    """Choose who may challenge or invite the player from now on."""
    ChallengeSetting.objects.update_or_create(player=player, defaults={"challengers": challengers})
