"""Sending a challenge, waiting for its answer, and answering one."""

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.models import Player
from arcade.actions import challenges
from arcade.api import callers
from arcade.matches import profiles
from arcade.matchmaking import online
from arcade.matchmaking.models import Challenge
from arcade.tables.refusal import Refusal
from arcade.web.finding import who_is_here
from arcade.web.finding.form_posts import back, sender_of, show_refusal
from arcade.web.refusal_pages import showing_refusals
from arcade.web.translations import in_words, language
from arcade.web.visitor import game_or_404, viewer_of
from games.registry import GAMES

_DAYS = (1, 3, 7)
_USUAL_GAME = "connect-four"


class _ChallengeForm(forms.Form):
    def __init__(self, request: HttpRequest, may_play_days: bool, suggest_days: bool) -> None:
        posted = request.POST if request.method == "POST" else None
        initial = {"game": request.GET.get("game", _USUAL_GAME), "days": 3 if suggest_days else 0}
        super().__init__(posted, initial=initial)
        games = [(game.id, in_words(game, game.name)) for game in GAMES.values()]
        self.fields["game"] = forms.ChoiceField(label=_("Game"), choices=games)
        if may_play_days:
            days = [(n, ngettext("%(count)d day", "%(count)d days", n) % {"count": n}) for n in _DAYS]
            self.fields["days"] = forms.TypedChoiceField(
                label=_("Time per move"),
                choices=[(0, _("Live")), *days],
                coerce=int,
                widget=forms.RadioSelect,
            )


def _send(request: HttpRequest, recipient: Player, form: _ChallengeForm) -> Challenge:
    game = GAMES[form.cleaned_data["game"]]
    options = game.options_codec.load({"turnDays": form.cleaned_data.get("days") or None})
    return challenges.challenge(
        sender_of(request), callers.address(request), recipient.name, game, options, game.seats[0]
    )


@require_http_methods(["GET", "HEAD", "POST"])
@showing_refusals
def new_challenge(request: HttpRequest, name: str) -> HttpResponse:
    recipient, status = profiles.named(name), 200
    is_online, has_account = str(recipient.pk) in online.players(), request.user.is_authenticated
    form = _ChallengeForm(request, may_play_days=has_account, suggest_days=not is_online)
    if form.is_valid():
        try:
            return redirect("challenge", _send(request, recipient, form).pk)
        except Refusal as refusal:
            form.add_error(None, refusal.message_in(language()))
            status = refusal.status
    context = {
        "form": form,
        "recipient": recipient,
        "is_online": is_online,
        "is_welcome": who_is_here.may_challenge(viewer_of(request), recipient),
    }
    return render(request, "finding/new_challenge.html", context, status=status)


def _answer(request: HttpRequest, player: Player, offer: Challenge) -> HttpResponse:
    try:
        match request.POST.get("answer"):
            case "accept":
                return redirect("room", challenges.accept(player, callers.address(request), offer.pk).room_id)
            case "decline":
                challenges.decline(player, offer.pk)
            case "cancel":
                challenges.cancel(player, offer.pk)
    except Refusal as refusal:
        if refusal.code == "CHALLENGE_CLOSED":  # Its page says what became of it.
            return redirect("challenge", offer.pk)
        show_refusal(request, refusal)
    return redirect("home") if player == offer.sender else back(request)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@showing_refusals
def challenge(request: HttpRequest, challenge_id: str) -> HttpResponse:
    """What has become of a challenge. Once it is accepted, its address leads to the table."""
    player = viewer_of(request)
    if player is None:
        raise Http404
    offer = challenges.challenge_of(player, challenge_id)
    if request.method == "POST":
        return _answer(request, player, offer)
    if offer.status == Challenge.Status.ACCEPTED and offer.room_id:
        return redirect("room", offer.room_id)
    online.touch(str(player.pk))
    is_sender = player == offer.sender
    other = offer.recipient if is_sender else offer.sender
    context = {
        "offer": offer,
        "game": game_or_404(offer.game),
        "is_sender": is_sender,
        "other": other,
        "is_online": str(other.pk) in online.players(),
    }
    return render(request, "finding/challenge.html", context)
