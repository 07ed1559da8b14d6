"""What accounts and moderation do to a player's results. Each is safe to repeat."""

from collections import Counter
from collections.abc import Iterator

from django.db.models import Exists, OuterRef, Q

from accounts.models import Player
from arcade.matches import careers, match_json, running_totals, summaries
from arcade.matches.models import ALL_GAMES, Adoption, Career, Placing, Rivalry
from arcade.tables import wall_time
from games.registry import GAMES

_CHUNK = 200


def adopt(guest: Player, heir: Player) -> None:
    """Give a guest's matches, statistics and achievements to an account. They stay unrated.

    A match that the guest is still playing goes to the account when it ends.
    """
    with running_totals.locked():
        unclaimed = Player.objects.filter(pk=guest.pk, kind=Player.Kind.GUEST, successor=None)
        if not unclaimed.update(successor=heir):
            return
        Adoption.objects.create(guest=guest, at=wall_time.now())
        # Nobody gets two seats of one match.
        shared = Placing.objects.filter(match=OuterRef("match"), player=heir)
        seats = Placing.objects.filter(~Exists(shared), player=guest)
        ids = set(seats.filter(repeat=False).values_list("match_id", flat=True))
        seats.update(player=heir)
        uninstalled = list(guest.careers.exclude(game__in=[ALL_GAMES, *GAMES]))
        Career.objects.filter(player=guest).delete()
        if ids:
            _count_in_order(heir, ids)
        for career in uninstalled:
            _carry_achievements(career, heir)


def _carry_achievements(guests: Career, heir: Player) -> None:
    """Only a game can count its own achievements, so without the game they are taken over as they stand."""
    if own := heir.careers.filter(game=guests.game).first():
        own.tally["earned"] = guests.tally["earned"] | own.tally["earned"]
        progress = Counter(guests.tally["progress"]) + Counter(own.tally["progress"])
        own.tally["progress"] = {key: n for key, n in progress.items() if key not in own.tally["earned"]}
        own.save(update_fields=["tally"])


def _count_in_order(heir: Player, adopted: set[str]) -> None:
    """Counts the adopted matches among the account's own, in the order in which all were played."""
    counted_seats = Placing.objects.filter(player=heir, repeat=False, match__origin_id="")
    history = counted_seats.order_by("finished", "match")
    games = list(history.order_by().values_list("game", flat=True).distinct())
    totals = running_totals.RunningTotals([heir], games)
    for game in (ALL_GAMES, *games):
        career = totals.career(heir, game)
        career.streak = career.best_streak = 0
    seats = list(history)
    for first in range(0, len(seats), _CHUNK):
        chunk = seats[first : first + _CHUNK]
        matches = summaries.with_seats().in_bulk(adopted & {seat.match_id for seat in chunk})
        for seat in chunk:
            if match := matches.get(seat.match_id):
                careers.count(totals, match, list(match.placings.all()), only=heir)
            else:
                careers.count_streak(totals.career(heir, seat.game), seat)
                careers.count_streak(totals.career(heir, ALL_GAMES), seat)
        counted = [seat for match in matches.values() for seat in match.placings.all()]
        running_totals.upsert(Placing, [seat for seat in counted if seat.player == heir])
    totals.save()


def _seats_of(player: Player) -> Q:
    """Its own, and any that it left behind as a guest."""
    guests = Player.objects.filter(successor=player).values_list("pk", flat=True)
    return Q(player__in=[player.pk, *guests])


def rename(player: Player, name: str) -> None:
    """Replace what the player was called at every table, and drop its labels."""
    with running_totals.locked():
        Placing.objects.filter(_seats_of(player)).update(name=name, label="")


def erase(player: Player) -> None:
    """Remove the player's names and totals, and leave other people's matches whole.

    Delete the player, or empty its name, in the same transaction: a match in play then ends nameless too.
    """
    with running_totals.locked():
        Placing.objects.filter(_seats_of(player)).update(player=None, name="", label="")
        Career.objects.filter(player=player).delete()
        Rivalry.objects.filter(Q(player=player) | Q(rival=player)).delete()


class Exported(match_json.SummarySeat):
    match: str
    game: str
    finishedAt: str
    rank: int | None
    private: bool


def export(player: Player) -> Iterator[Exported]:
    """The player's own seat in each of its matches, oldest first."""
    seats = Placing.objects.filter(player=player).select_related("player").order_by("finished")
    for seat in seats.iterator(_CHUNK):
        yield {
            "match": seat.match_id,
            "game": seat.game,
            "finishedAt": wall_time.iso(seat.finished),
            "rank": seat.rank,
            "private": seat.private,
            **match_json.summary_seat(seat),
        }
