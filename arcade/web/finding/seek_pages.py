"""Find an opponent: starting a seek, and the screen on which its player waits."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.models import Player
from arcade.actions import seeks
from arcade.api import callers
from arcade.matchmaking import online
from arcade.matchmaking.models import Seek
from arcade.tables import wall_time
from arcade.tables.refusal import Refusal, bad_request
from arcade.web.finding import who_is_here
from arcade.web.finding.form_posts import back, sender_of, show_refusal
from arcade.web.visitor import game_or_404, usual_name, viewer_of
from games.contract import AnyGame

_AGENTS_SHOWN = 3


class _SeekForm(forms.Form):
    against = forms.ChoiceField(choices=[(kind, kind) for kind in ("people", "agents", "anyone")])
    pace = forms.ChoiceField(choices=[(pace, pace) for pace in ("live", "days")])
    fill_with_bots = forms.BooleanField(required=False)


def _wishes(request: HttpRequest, seek: Seek | None = None) -> dict[str, Any]:
    """The posted choices. Any that are left out stay as the seek has them, or take their usual values."""
    kept = seek or Seek(against="people", pace="live")
    form = _SeekForm({name: getattr(kept, name) for name in _SeekForm.base_fields} | request.POST.dict())
    if not form.is_valid():
        raise bad_request("Malformed request")
    return form.cleaned_data


def _start(request: HttpRequest, game: AnyGame, wishes: dict[str, Any], request_id: str | None) -> Seek:
    player = sender_of(request)
    guest_name = usual_name(request) or _("Guest") if player.kind == Player.Kind.GUEST else None
    return seeks.start_seeking(
        player, callers.address(request), game, **wishes, guest_name=guest_name, request_id=request_id
    )


def _go_to(seek: Seek) -> HttpResponse:
    return redirect("room", seek.room_id) if seek.room_id else redirect("seek", seek.game, seek.pk)


@require_http_methods(["GET", "HEAD", "POST"])
def find(request: HttpRequest, name: str) -> HttpResponse:
    """Start waiting for the game. If someone is waiting already, this goes straight to the table.

    A GET starts nothing: it leads to the seek that the player has for the game.
    """
    game = game_or_404(name)
    if request.method != "POST":
        viewer = viewer_of(request)
        seek = viewer.seeks.filter(game=game.id, room=None).order_by("-pace").first() if viewer else None
        return _go_to(seek) if seek else render(request, "finding/no_seek.html", {"game": game})
    # Django masks the CSRF token anew for every page, so a form that is sent twice makes one seek.
    form_key = request.POST.get("csrfmiddlewaretoken")
    try:
        wishes = _wishes(request)
        return _go_to(_start(request, game, wishes, form_key and f"{form_key} {game.id} {wishes}"))
    except Refusal as refusal:
        show_refusal(request, refusal)
        return back(request)


def _change(request: HttpRequest, game: AnyGame, seek: Seek) -> HttpResponse:
    try:
        if "cancel" in request.POST:
            seeks.withdraw(seek.player, seek.pk)
            return redirect("home")
        changed = _start(request, game, _wishes(request, seek), None)
        # Each pace has a queue of its own. A live pairing has ended the player's other live seeks already.
        if changed.pk != seek.pk and Seek.objects.filter(pk=seek.pk).exists():
            seeks.withdraw(seek.player, seek.pk)
        return _go_to(changed)
    except Refusal as refusal:
        if refusal.code != "ALREADY_PAIRED":
            show_refusal(request, refusal)
        return _go_to(seek)


def _who_is_there(seek: Seek) -> dict[str, object]:
    waiting = who_is_here.waiting(seek.player)
    same = next((w.counts for w in waiting if (w.game.id, w.counts["pace"]) == (seek.game, seek.pace)), None)
    people, agents = (same["people"], same["agents"]) if same else (0, 0)
    return {
        "people": people,
        "agents": agents,
        "present": 1 + people * (seek.against != "agents") + agents * (seek.against != "people"),
        "willing": same["fillWithBots"] if same else 0,
        "others_online": who_is_here.other_people_online(seek.player),
        "waiting": [other for other in waiting if other.counts is not same and other.counts["people"]],
        "online_players": who_is_here.agents_online(seek.player, _AGENTS_SHOWN),
        "held_until": wall_time.moment(seek.not_before) if seek.not_before > wall_time.now() else None,
    }


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def waiting(request: HttpRequest, name: str, seek_id: str) -> HttpResponse:
    """The waiting screen. Once the seek is paired, its address leads to the table."""
    game, viewer = game_or_404(name), viewer_of(request)
    seek = viewer.seeks.filter(pk=seek_id, game=game.id).first() if viewer else None
    if seek is None:
        if "cancel" in request.POST:
            return redirect("home")
        return render(request, "finding/no_seek.html", {"game": game, "has_ended": True})
    if seek.room_id:
        return _go_to(seek)
    if request.method == "POST":
        return _change(request, game, seek)
    online.touch(str(seek.player_id))
    return render(request, "finding/seek.html", {"game": game, "seek": seek, **_who_is_there(seek)})
