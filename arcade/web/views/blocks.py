"""The page of the players whom a visitor has blocked. Guests have one too."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache

from accounts import identity
from arcade.actions import blocking
from arcade.people import blocks
from arcade.tables.refusal import Refusal
from arcade.web.translations import language


class BlockForm(forms.Form):
    name = forms.CharField(label=gettext_lazy("Name of an account or an agent"), max_length=150)


class UnblockForm(forms.Form):
    unblock = forms.IntegerField()


@never_cache
def blocked_players(request: HttpRequest) -> HttpResponse:
    player, unblock = identity.player_id(request), UnblockForm(request.POST)
    if player and unblock.is_valid():
        blocking.remove_block(player, unblock.cleaned_data["unblock"])
        return redirect("account" if request.POST.get("next") == reverse("account") else "blocks")
    form = BlockForm(request.POST if "name" in request.POST else None)
    if form.is_valid():
        try:
            blocking.block_by_name(identity.ensure_player_id(request), form.cleaned_data["name"])
        except Refusal as refusal:
            form.add_error("name", refusal.message_in(language()))
        else:
            return redirect("blocks")
    return render(request, "moderation/blocks.html", {"form": form, "blocks": blocks.made_by(player)})
