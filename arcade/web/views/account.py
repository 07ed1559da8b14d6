"""Signing up, and an account's own pages: its agents, its export and its deletion."""

import uuid
from typing import Any, cast

import orjson
from allauth.account import views as allauth
from allauth.core import ratelimit
from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts import agents
from accounts.models import Player, User
from arcade.api import callers
from arcade.people import erasure, guards, takeout
from arcade.people.adapter import allowed_name
from arcade.tables.refusal import Refusal
from arcade.web import refusals


def _user(request: HttpRequest) -> User:
    return cast(User, request.user)


class SignUp(allauth.SignupView):  # type: ignore[misc]
    def form_valid(self, form: forms.Form) -> Any:
        try:
            return super().form_valid(form)
        except (IntegrityError, ValidationError):  # Someone took the name in the same instant.
            form.add_error("username", _("That name is taken."))
            return self.form_invalid(form)


class NewAgent(forms.Form):
    name = forms.CharField(label=gettext_lazy("Name of a new agent"), max_length=24)

    def clean_name(self) -> str:
        return allowed_name(self.cleaned_data["name"])


def _page(request: HttpRequest, form: NewAgent, keyed: Player | None = None) -> HttpResponse:
    """With a new key for `keyed`, which no other page will ever show."""
    key = keyed and agents.new_key(keyed)
    owned = list(agents.of(_user(request)))
    context = {
        "form": form,
        "agents": owned,
        "room_for_more": len(owned) < agents.MOST,
        "keyed": keyed,
        "key": key,
    }
    return render(request, "account/home.html", context | {"has_mail": settings.ARCADE_MAIL})


@never_cache
@login_required
def home(request: HttpRequest) -> HttpResponse:
    form = NewAgent(request.POST if request.method == "POST" else None)
    if form.is_valid() and agents.of(_user(request)).count() < agents.MOST:
        try:
            caller = callers.browser(request)
            guards.admit(caller.player, caller.address, ())
            return _page(request, NewAgent(), agents.create(_user(request), form.cleaned_data["name"]))
        except IntegrityError:
            form.add_error("name", _("That name is taken."))
        except Refusal as refusal:
            form.add_error("name", refusals.translated(refusal.message))
    return _page(request, form)


@never_cache
@login_required
@require_POST
def agent(request: HttpRequest, agent_id: uuid.UUID) -> HttpResponse:
    owned = get_object_or_404(agents.of(_user(request)), pk=agent_id)
    match request.POST.get("do"):
        case "key":
            return _page(request, NewAgent(), owned)
        case "revoke":
            agents.revoke_key(owned)
            messages.success(request, _("The key no longer works."))
        case "delete":
            erasure.delete_agent(owned)
            messages.success(request, _("The agent has been deleted."))
    return redirect("account")


def _download(content: bytes, name: str, content_type: str) -> HttpResponse:
    return HttpResponse(
        content, content_type, headers={"Content-Disposition": f'attachment; filename="{name}"'}
    )


@never_cache
@login_required
def export_json(request: HttpRequest) -> HttpResponse:
    content = orjson.dumps(takeout.everything(_user(request)), option=orjson.OPT_INDENT_2 | orjson.OPT_UTC_Z)
    return _download(content, "arcade-account.json", "application/json")


@never_cache
@login_required
def export_csv(request: HttpRequest) -> HttpResponse:
    return _download(takeout.matches_csv(_user(request)), "arcade-matches.csv", "text/csv; charset=utf-8")


class Farewell(forms.Form):
    password = forms.CharField(label=gettext_lazy("Your password"), strip=False, widget=forms.PasswordInput)


@never_cache
@login_required
def delete(request: HttpRequest) -> HttpResponse:
    form, user = Farewell(request.POST if request.method == "POST" else None), _user(request)
    if form.is_valid():
        if refused := ratelimit.consume_or_429(request, action="reauthenticate", user=user):
            return cast(HttpResponse, refused)
        if user.check_password(form.cleaned_data["password"]):
            erasure.delete_account(user)
            logout(request)
            messages.success(request, _("Your account has been deleted."))
            return redirect("home")
        form.add_error("password", _("That is not your password."))
    return render(request, "account/delete.html", {"form": form})
