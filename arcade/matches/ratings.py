"""Which matches are rated, and what each does to its players' ratings."""

from collections.abc import Sequence
from itertools import combinations

from accounts.models import Player
from arcade.matches import rating_math
from arcade.matches.models import Adoption, Career, Match, Pairing, Placing, Unrated
from arcade.matches.rating_math import Skill
from arcade.matches.running_totals import RunningTotals
from arcade.tables import wall_time
from arcade.tables.table import Table

MEETINGS_A_DAY = 3
MATCHES_FOR_A_PLACE = 5
NEWCOMER_MATCHES = 3
"""An account is a newcomer to a game until it has played this many rated matches of it."""
_SERVER_KINDS = ("house", "model")
_DAY = 24 * 3600
_EARLY_ENDS = ("resign", "forfeit", "host", "abandoned", "agreed")
_TIMEOUTS_OF_A_NO_SHOW = 2
"""The third timeout in a row forfeits a two-player game, so a seat that never came has at most two."""


def skill_of(career: Career) -> Skill:
    return Skill() if career.mu is None or career.sigma is None else Skill(career.mu, career.sigma)


def _has_short_clocks(table: Table) -> bool:
    if table.options.turn_days:
        return False
    usual, length = table.game.types.options(), table.game.match_seconds
    return table.options.turn_seconds < usual.turn_seconds or (length(table.options) or 0) < (
        length(usual) or 0
    )


def player_at_start(player: Player | None, started: float) -> Player | None:
    """Signing in after the start makes no match rated, or only winners would do it."""
    adoption: Adoption | None = getattr(player, "adoption", None)
    return player.successor if player and adoption and adoption.at <= started else player


def _accounts(table: Table, seated: Sequence[Player | None]) -> list[str | None]:
    """The account of each seat that is not a bot's or a model's. A guest has none."""
    callers = (player for player, seat in zip(seated, table.seats, strict=True) if not seat.hosted)
    return [str(player.owner_id or player.pk) if player and player.handle else None for player in callers]


def _unrated_from_the_start(table: Table, accounts: Sequence[str | None]) -> Unrated | None:
    if table.match.retry_of:
        return "retry"
    if table.is_warm_up:
        return "warm-up"
    if table.bots_only and not table.tournament_id:
        return "bots"
    if None in accounts:
        return "guest"
    if len(set(accounts)) < len(accounts):
        return "owner"
    return "clock" if _has_short_clocks(table) else None


def _pairing_keys(table: Table, accounts: Sequence[str | None]) -> list[str]:
    pairs = combinations(sorted(filter(None, accounts)), 2)
    return [f"{table.game_id} {one} {other}" for one, other in pairs]


def _recent(pairing: Pairing, now: float) -> list[float]:
    return [time for time in pairing.times if time > now - _DAY]


def is_at_stake(table: Table) -> bool:
    """Whether ending this running match would take a rated result from someone."""
    ids = [seat.player for seat in table.seats if seat.player]
    found = {str(p.pk): p for p in Player.objects.filter(pk__in=ids).select_related("successor", "adoption")}
    seated = [player_at_start(found.get(seat.player or ""), table.match.started or 0) for seat in table.seats]
    accounts = _accounts(table, seated)
    unplayed_against_bots = len(accounts) == 1 and table.seq < 2
    if unplayed_against_bots or _unrated_from_the_start(table, accounts):
        return False
    pairings = Pairing.objects.filter(pk__in=_pairing_keys(table, accounts))
    return all(len(_recent(pairing, wall_time.now())) < MEETINGS_A_DAY for pairing in pairings)


def _is_unplayed(match: Match, placings: Sequence[Placing]) -> bool:
    """Whether the match was given up before two seats had played.

    A stand-in's moves and a run of default moves count as play, or a loser could escape by never moving.
    """
    played = sum(
        sheet["moves"] + sheet["standInMoves"] > 0 or sheet["timeouts"] > _TIMEOUTS_OF_A_NO_SHOW
        for sheet in (placing.sheet for placing in placings)
    )
    return match.reason in _EARLY_ENDS and played < 2


def admit(
    totals: RunningTotals,
    table: Table,
    match: Match,
    seated: Sequence[Player | None],
    placings: Sequence[Placing],
) -> Unrated | None:
    """Why the match is not rated; or nothing, and then it counts towards its accounts' daily three."""
    accounts = _accounts(table, seated)
    if reason := _unrated_from_the_start(table, accounts):
        if reason != "retry" and None in seated and all(player.handle for player in seated if player):
            return "deleted"
        return reason
    if match.reason in ("host", "closed") and not table.match.ended_by:
        return "ended"
    if match.reason == "aborted" or _is_unplayed(match, placings):
        return "unplayed"
    pairings = totals.pairings(_pairing_keys(table, accounts))
    for pairing in pairings:
        pairing.times = _recent(pairing, match.finished)
    if any(len(pairing.times) >= MEETINGS_A_DAY for pairing in pairings):
        return "repeat"
    for pairing in pairings:
        pairing.times.append(match.finished)
    return None


def _after_abandoning(table: Table, before: Sequence[Skill]) -> dict[int, Skill]:
    """Whoever walked away from the match loses. The bots are not touched."""
    return {
        number: rating_math.after_quitting(before[number], [*before[:number], *before[number + 1 :]])
        for number, seat in enumerate(table.seats)
        if not seat.hosted
    }


def _after_play(table: Table, placings: Sequence[Placing], before: Sequence[Skill]) -> dict[int, Skill]:
    teams = [placing.sheet["team"] or placing.seat for placing in placings]
    ranks = [placing.rank or 0 for placing in placings]
    if (
        table.match.ended_by
    ):  # The host has resigned to the rest of the table, who are not compared with each other.
        teams = ranks = [2 if placing.seat in table.match.ended_by else 1 for placing in placings]
    # Whoever left ranks below everyone who stayed, and is on nobody's team.
    teams = ["left" if placing.left else team for placing, team in zip(placings, teams, strict=True)]
    ranks = [len(ranks) + 1 if placing.left else rank for placing, rank in zip(placings, ranks, strict=True)]
    after = dict(enumerate(rating_math.after_match(before, teams, ranks)))
    for seat, placing in enumerate(placings):
        if placing.assisted and placing.is_model:
            del after[seat]  # The result is the house bot's, whether it is a win or a loss.
        elif placing.assisted or table.seats[seat].rating_flags.no_gain:
            after[seat] = rating_math.without_gain(before[seat], after[seat])
    return after


def _qualifies(own: Career, careers: Sequence[Career]) -> bool:
    """A match against newcomers alone earns no place, because new accounts cost nothing to make."""
    return own.kind in _SERVER_KINDS or any(
        rival is not own and (rival.kind in _SERVER_KINDS or rival.rated >= NEWCOMER_MATCHES)
        for rival in careers
    )


def rate(totals: RunningTotals, table: Table, match: Match, placings: Sequence[Placing]) -> None:
    careers = [totals.career(placing.player, match.game) for placing in placings if placing.player]
    before = [skill_of(career) for career in careers]
    qualifies = [_qualifies(career, careers) for career in careers]
    if match.reason == "abandoned":
        after = _after_abandoning(table, before)
        for seat in after:
            placings[seat].outcome = "loss"
    else:
        after = _after_play(table, placings, before)
    for seat in after:
        career = careers[seat]
        # A bot or model in several seats has one rating, which takes their mean.
        new = rating_math.mean([own for other, own in after.items() if careers[other] is career])
        placings[seat].rating_before, placings[seat].rating_after = before[seat].rating, new.rating
        career.mu, career.sigma = new.mu, new.sigma
        if not placings[seat].repeat:
            career.rated += 1
            career.rated_wins += placings[seat].outcome == "win"
            career.qualifying += qualifies[seat]
        career.floor = new.floor if career.qualifying >= MATCHES_FOR_A_PLACE else None
