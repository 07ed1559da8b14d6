"""Which matches are rated, and what each does to its players' ratings."""

from collections.abc import Sequence
from itertools import combinations

from accounts.models import Player
from arcade.matches import skill
from arcade.matches.ledger import Ledger
from arcade.matches.models import Career, Match, Placing, Unrated
from arcade.matches.skill import Skill
from arcade.tables.table import Table

MEETINGS_A_DAY = 3
_DAY = 24 * 3600


def skill_of(career: Career) -> Skill:
    return Skill() if career.mu is None or career.sigma is None else Skill(career.mu, career.sigma)


def _has_short_clocks(table: Table) -> bool:
    usual, length = table.game.types.options(), table.game.match_seconds
    return table.options.turn_seconds < usual.turn_seconds or (length(table.options) or 0) < (
        length(usual) or 0
    )


def admit(ledger: Ledger, table: Table, match: Match, seated: Sequence[Player | None]) -> Unrated | None:
    """Why the match is not rated; or nothing, and then it counts towards its accounts' daily three."""
    if table.bots_only:
        return "bots"
    callers = [player for player, seat in zip(seated, table.seats, strict=True) if not seat.hosted]
    accounts = sorted(str(player.owner_id or player.pk) for player in callers if player and player.handle)
    if len(accounts) < len(callers):
        return "guest"
    if len(set(accounts)) < len(accounts):
        return "owner"
    if _has_short_clocks(table):
        return "clock"
    if match.reason in ("host", "closed") and not table.ended_by:
        return "ended"
    pairings = ledger.pairings([f"{match.game} {one} {other}" for one, other in combinations(accounts, 2)])
    for pairing in pairings:
        pairing.times = [time for time in pairing.times if time > match.finished - _DAY]
    if any(len(pairing.times) >= MEETINGS_A_DAY for pairing in pairings):
        return "repeat"
    for pairing in pairings:
        pairing.times.append(match.finished)
    return None


def _after_early_end(table: Table, match: Match, before: Sequence[Skill]) -> dict[int, Skill]:
    """Whoever ended the match or walked away from it loses. Nobody else is touched."""
    absent = [number for number, seat in enumerate(table.seats) if not seat.hosted]
    return {
        seat: skill.after_quitting(before[seat], [*before[:seat], *before[seat + 1 :]])
        for seat in (absent if match.reason == "abandoned" else table.ended_by)
    }


def _after_play(table: Table, placings: Sequence[Placing], before: Sequence[Skill]) -> dict[int, Skill]:
    teams = [placing.sheet["team"] or placing.seat for placing in placings]
    after = dict(enumerate(skill.after_match(before, teams, [placing.rank or 0 for placing in placings])))
    for seat, placing in enumerate(placings):
        if placing.assisted or table.seats[seat].no_gain:
            after[seat] = skill.without_gain(before[seat], after[seat])
    return after


def rate(ledger: Ledger, table: Table, match: Match, placings: Sequence[Placing]) -> None:
    careers = [ledger.career(placing.player, match.game) for placing in placings if placing.player]
    before = [skill_of(career) for career in careers]
    if match.outcome == "none":
        after = _after_early_end(table, match, before)
        for seat in after:
            placings[seat].outcome = "loss"
    else:
        after = _after_play(table, placings, before)
    for seat in after:
        career = careers[seat]
        # A bot or model in several seats has one rating, which takes their mean.
        new = skill.mean([own for other, own in after.items() if careers[other] is career])
        placings[seat].rating_before, placings[seat].rating_after = before[seat].rating, new.rating
        career.mu, career.sigma, career.floor = new.mu, new.sigma, new.floor
        career.rated += not placings[seat].repeat
