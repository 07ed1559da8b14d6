"""One match: its summary, its replay, and playing it again."""

from statistics import NormalDist
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from django.views.decorators.http import require_POST, require_safe

from arcade.actions import rematches
from arcade.api import callers
from arcade.matches import award_catalogue, replays, reviews
from arcade.matches.bot_players import HOUSE_NAMES
from arcade.matches.models import Match, Placing
from arcade.tables import access, models, presence, store, wall_time
from arcade.web.results import charts, display_names, review
from arcade.web.results.match_pages import match_page
from arcade.web.translations import in_words
from arcade.web.visitor import viewer_of
from games import narration
from games.phrases import with_names

_LUCK_SCALE = 3
_UNRATED = {
    "bots": gettext_noop("Unrated, as only bots played."),
    "guest": gettext_noop("Unrated, as a guest played."),
    "deleted": gettext_noop("Unrated, as a player deleted their account during the match."),
    "owner": gettext_noop("Unrated, as one account had two seats."),
    "clock": gettext_noop("Unrated, as the clocks were shorter than usual."),
    "ended": gettext_noop("Unrated, as someone with no seat ended it."),
    "unplayed": gettext_noop("Unrated, as it ended before two players had moved."),
    "repeat": gettext_noop("Unrated, as these accounts had played three rated matches that day."),
    "warm-up": gettext_noop("Unrated, as it was played while waiting for another game."),
    "retry": gettext_noop("Unrated, as it went on from a position of another match."),
}
_LEVELS = {name: level for level, name in HOUSE_NAMES.items()}


class Luck(NamedTuple):
    bar: charts.Span
    better_than: int
    """Per cent of matches."""


class Row(NamedTuple):
    seat: Placing
    who: display_names.Figure
    dealt: list[str]
    place: int | None
    change: str
    stood_in: str
    luck: Luck | None
    badges: list[display_names.Emblem]
    earned: list[display_names.Emblem]


def _duration(seconds: float) -> str:
    minutes, seconds = divmod(round(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}" if minutes >= 60 else f"{minutes}:{seconds:02}"


def _luck(deviations: float | None) -> Luck | None:
    if deviations is None:
        return None
    share = min(max(round(100 * NormalDist().cdf(deviations)), 1), 99)
    return Luck(charts.span(0, deviations, -_LUCK_SCALE, _LUCK_SCALE), share)


def _row(match: Match, seat: Placing, who: display_names.Figure) -> Row:
    dealt = (facet.values.get(seat.sheet["facets"].get(facet.key)) for facet in match.rules.awards.facets)
    return Row(
        seat=seat,
        who=who,
        dealt=[in_words(match.rules, value) for value in dealt if value],
        place=display_names.place(match, seat),
        change=display_names.rating_change(seat),
        stood_in=_duration(seat.sheet["standInSeconds"]),
        luck=_luck(seat.sheet["luck"]),
        badges=[
            display_names.emblem(badge)
            for badge in award_catalogue.known(award_catalogue.BADGES, seat.sheet["badges"])
        ],
        earned=[
            display_names.emblem(honour)
            for honour in award_catalogue.known(award_catalogue.ACHIEVEMENTS, seat.earned)
        ],
    )


def _verdict(match: Match, figures: list[display_names.Figure]) -> str:
    names = [
        _("The bot in the seat of {name}").format(name=who.name) if seat.left else who.name
        for seat, who in zip(match.placings.all(), figures, strict=True)
    ]
    winners = [names[seat] for seat in match.result.winners]
    if len(winners) == 1:
        return _("{name} wins").format(name=winners[0])
    if winners:
        return _("{names} win").format(names=", ".join(winners))
    losers = [
        who.name for seat, who in zip(match.placings.all(), figures, strict=True) if seat.outcome == "loss"
    ]
    if match.reason == "host" and losers:
        return _("Ended by {name}").format(name=", ".join(losers))
    return _("A draw") if match.outcome == "draw" else _("No winner")


def _ending(match: Match, figures: list[display_names.Figure]) -> str:
    try:
        why = in_words(match.rules, narration.ending(match.rules, match.result, match.decided_by))
    except KeyError:  # Today's rules no longer have that tie-break.
        return ""
    return with_names(why, lambda seat: figures[seat].name)


def _statistics(match: Match) -> list[tuple[str, list[tuple[int, bool]]]]:
    """Each statistic's label and, for each seat, its figure and whether that stands out as the highest."""
    table = []
    for stat in match.stats_of(match.placings.all()[0]):
        values = [seat.sheet["stats"].get(stat.key) for seat in match.placings.all()]
        if None not in values:
            marked = [(value, value == max(values) > min(values)) for value in values]
            table.append((in_words(match.rules, stat.label), marked))
    return table


def _settings(match: Match) -> list[str]:
    return [
        f"{in_words(match.rules, choice.label)}: {in_words(match.rules, words)}"
        for choice in match.rules.choices
        for value, words in choice.values
        if match.config.get(choice.option) == value
    ]


def _own_seat(request: HttpRequest, match: Match) -> int | None:
    viewer = viewer_of(request)
    return next((seat.seat for seat in match.placings.all() if viewer and seat.player == viewer), None)


@require_safe
@match_page
def summary(request: HttpRequest, match: Match, replayable: bool) -> HttpResponse:
    figures, own = display_names.at_table(match), _own_seat(request, match)
    rows = [_row(match, seat, who) for seat, who in zip(match.placings.all(), figures, strict=True)]
    context = {
        "match": match,
        "game": match.rules,
        "origin": callers.site_url(request),
        "verdict": _verdict(match, figures),
        "ending": _ending(match, figures),
        "finished": wall_time.moment(match.finished),
        "duration": _duration(match.finished - match.started),
        "settings": _settings(match),
        "unrated": match.unrated and _(_UNRATED[match.unrated]),
        "own": own,
        "rows": rows,
        "standings": sorted(rows, key=lambda row: row.seat.rank or 0),
        "achievers": sorted((row for row in rows if row.earned), key=lambda row: row.seat.seat != own),
        "statistics": _statistics(match),
        "chart": charts.lines(match.chart),
        "chart_ends": list(zip(figures, match.chart[-1], strict=True)) if match.chart else [],
        "lucky": any(row.luck for row in rows),
        "replayable": replayable,
        "review": review.section(match, figures),
    }
    return render(request, "results/summary.html", context)


def _replay_seat(seat: Placing, who: display_names.Figure) -> dict[str, object]:
    hosted = None
    if seat.player and seat.kind in ("house", "model"):
        provider, _, model = seat.player.name.partition("/")
        hosted = {"provider": provider, "model": model, "effort": _LEVELS.get(seat.player.name, "")}
    kind = replays.seat_kind(seat)
    return {"seat": seat.seat, "kind": kind, "name": who.name, "label": seat.label or None, "hosted": hosted}


@require_safe
@match_page
def replay(request: HttpRequest, match: Match, replayable: bool) -> HttpResponse:
    if not replayable:
        return render(request, "results/no_replay.html", {"match": match}, status=410)
    placings = list(zip(match.placings.all(), display_names.at_table(match), strict=True))
    page = {
        "id": match.pk,
        "game": match.game,
        "rulesVersion": match.rules_version,
        "config": {**match.config, "seats": len(placings)},
        "seedCommitment": match.seed_commitment,
        "seats": [_replay_seat(seat, who) for seat, who in placings],
        "own": _own_seat(request, match),
        "sides": review.sides(match),
        "hasReview": reviews.is_waiting_or_done(reviews.stored(match)),
        "csrfToken": get_token(request),
    }
    return render(request, "results/replay.html", {"match": match, "game": match.rules, "page": page})


@require_POST
@match_page
def again(request: HttpRequest, match: Match, replayable: bool) -> HttpResponse:
    """A rematch for those who were at the table. Anyone else sets up a new one, and never learns its code."""
    if not match.game_is_installed:
        raise replays.cannot_be_replayed(match)
    caller = callers.browser(request)
    for table in store.read_all(models.Room.objects.filter(match_id=match.pk)):
        was_there = access.identify(table, caller, presence.now_at(table)) != access.SPECTATOR
        if was_there and (rematch := rematches.play_again(caller, table)):
            return redirect("room", rematch.code)
    return redirect(reverse("create", args=[match.game]))
