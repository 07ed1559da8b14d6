"""Asking the server for an opponent, and taking that back."""

import secrets

from accounts.models import Player
from accounts.tokens import digest
from arcade.actions import pairing
from arcade.matches import ratings
from arcade.matches.models import Career
from arcade.matches.rating_math import Skill
from arcade.matchmaking import no_shows, online, seek_queue
from arcade.matchmaking.lock import locked
from arcade.matchmaking.models import Against, Pace, Seek
from arcade.people import sanction_guards
from arcade.tables import seating, wall_time
from arcade.tables.refusal import Refusal, not_found
from games.contract import AnyGame
from games.phrases import phrase


def start_seeking(
    player: Player,
    address: str,
    game: AnyGame,
    *,
    against: Against | None = None,
    pace: Pace = "live",
    fill_with_bots: bool = False,
    guest_name: str | None = None,
    request_id: str | None = None,
) -> Seek:
    """Wait for a game, and start it at once if an opponent is waiting.

    A player has one seek for each game and pace. Asking again changes it, and keeps its place in the queue.
    """
    player_id, is_agent, now = str(player.pk), player.kind == Player.Kind.AGENT, wall_time.now()
    sanction_guards.require_may_play(player_id, address, [guest_name or ""])
    pairing.require_room_for_a_game(player, pace)
    pairing.options_for(game, pace)
    online.touch(player_id)
    seek_id = digest(f"{player_id} {request_id}")[:16] if request_id else secrets.token_hex(8)
    wishes = {
        "against": against or ("anyone" if is_agent else "people"),
        "fill_with_bots": fill_with_bots,
        "rating": _rating(player, game),
        "not_before": no_shows.may_be_paired_at(player),
        "seen_at": now,
    }
    with locked():
        if repeated := Seek.objects.filter(pk=seek_id).first():
            return repeated
        seating.note_player(player_id, guest_name or player.name, address)
        seek, _ = Seek.objects.update_or_create(
            player=player,
            game=game.id,
            pace=pace,
            room=None,
            defaults=wishes,
            create_defaults={**wishes, "id": seek_id, "is_agent": is_agent, "created": now},
        )
        seek.room_id = pairing.pair_newcomer(seek)
    return seek


def _rating(player: Player, game: AnyGame) -> int:
    career = Career.objects.filter(player=player, game=game.id).first()
    return (ratings.skill_of(career) if career else Skill()).rating


def seek_of(player: Player, seek_id: str) -> Seek:
    """The player's own seek. It can be read for a day after it was paired."""
    seek = player.seeks.filter(pk=seek_id).first() if seek_id.isalnum() else None
    if seek is None:
        raise not_found(phrase("You have no seek with that id"))
    return seek


def withdraw(player: Player, seek_id: str) -> None:
    """Either the seek is withdrawn and never paired, or this is refused and names the game that has begun."""
    with locked():
        seek = seek_of(player, seek_id)
        if seek.room_id:
            reason = phrase(
                "An opponent has been found already: the game is in room {code}", code=seek.room_id
            )
            raise Refusal(409, "ALREADY_PAIRED", reason)
        seek_queue.end(player.seeks.filter(pk=seek_id), "withdrawn")
