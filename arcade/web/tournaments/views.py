"""The list of tournaments, the form for a new one, and a tournament's own page."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts import identity
from accounts.models import Player
from arcade.actions.tournaments import entering, organising
from arcade.api import callers
from arcade.hosted import seat_offers, sponsors
from arcade.matchmaking import online
from arcade.tables.refusal import Refusal
from arcade.tournaments import changes, lists
from arcade.web.refusal_pages import showing_refusals
from arcade.web.tournaments import page_context
from arcade.web.tournaments.forms import ButtonForm, TournamentForm
from arcade.web.translations import language
from arcade.web.visitor import viewer_of
from games.options import LEVELS


@require_safe
def tournament_list(request: HttpRequest) -> HttpResponse:
    viewer = viewer_of(request)
    own = lists.own(viewer) if viewer else []
    context = {"own": own, "listed": [one for one in lists.listed() if one not in own]}
    return render(request, "tournaments/list.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def new_tournament(request: HttpRequest) -> HttpResponse:
    caller, organiser, status = callers.browser(request), viewer_of(request), 200
    assert organiser
    form = TournamentForm(request.POST if request.method == "POST" else None, sponsors.may_pay(caller))
    if form.is_valid():
        # Django masks the CSRF token anew for every page, so it also tells one copy of a form from the next.
        form_key = request.POST.get("csrfmiddlewaretoken")
        request_id = form_key and f"{form_key} {form.cleaned_data}"
        try:
            return redirect(
                "tournament", organising.organise(organiser, caller.address, form.plan(), request_id).pk
            )
        except Refusal as refusal:
            form.add_error(None, refusal.message_in(language()))
            status = refusal.status
    elif form.is_bound:
        status = 400
    return render(request, "tournaments/new.html", {"form": form}, status=status)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@showing_refusals
def tournament_page(request: HttpRequest, tournament_id: str) -> HttpResponse:
    """The page asks again with `?after=REVISION`, and gets 204 while nothing has changed."""
    tournament = changes.find(tournament_id)
    if request.method == "POST":
        form = ButtonForm(request.POST)
        try:
            if form.is_valid():
                _press(request, tournament.pk, form)
            else:
                messages.error(request, str(next(iter(form.errors.values()))[0]))
        except Refusal as refusal:
            messages.error(request, refusal.message_in(language()))
        return redirect("tournament", tournament.pk)
    if request.GET.get("after") == str(tournament.revision):
        return HttpResponse(status=204)
    viewer = viewer_of(request)
    if viewer and "after" not in request.GET:  # A browser without script is online only by reloading.
        online.touch(str(viewer.pk))
    return render(request, "tournaments/page.html", page_context.of(request, tournament, viewer))


def _press(request: HttpRequest, tournament_id: str, form: ButtonForm) -> None:
    sent, address = form.cleaned_data, callers.address(request)
    actor = Player.objects.get(pk=identity.ensure_player_id(request, request.POST.get("csrfmiddlewaretoken")))
    player = entering.own_agent(actor, sent["agent"]) if sent["agent"] else actor
    match sent["do"]:
        case "join":
            entering.join(player, address, tournament_id, sent["name"])
        case "pause":
            entering.pause(player, tournament_id)
        case "withdraw":
            entering.withdraw(player, tournament_id)
        case "start":
            organising.start(actor, address, tournament_id)
        case "end":
            organising.end(actor, address, tournament_id)
        case "remove":
            organising.remove_entrant(actor, address, tournament_id, sent["entrant"] or 0)
        case "bot":
            model, level = (None, sent["bot"]) if sent["bot"] in LEVELS else (sent["bot"], "standard")
            seat = seat_offers.seat_for(None, model, None, level)
            organising.add_hosted_entrant(actor, address, tournament_id, seat)
