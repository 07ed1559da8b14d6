"""An account's own pages: its name, its agents, its recovery code, its export and its deletion."""

import secrets
import uuid
from typing import Any, cast

import orjson
from allauth.account import views as allauth
from allauth.account.models import EmailAddress
from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.middleware.csrf import get_token
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts import agents, identity, recovery_codes
from accounts.models import Player, RecoveryCode, User, handle_of
from accounts.tokens import digest
from arcade.actions import account_and_agents
from arcade.api import callers
from arcade.notifications import subscriptions
from arcade.people import account_export, blocks
from arcade.tables.refusal import Refusal
from arcade.web.account_forms import NewAddress, NewAgent, NewName, PasswordCheck
from arcade.web.translations import language

_USED_NONCES = "used_key_nonces"
_NONCES_KEPT = 50


def _user(request: HttpRequest) -> User:
    return cast(User, request.user)


def _posted(request: HttpRequest) -> Any:
    """The form's data if the request is a POST, and otherwise None, which leaves the form unbound."""
    return request.POST if request.method == "POST" else None


def _lock_account(request: HttpRequest) -> None:
    """Inside a transaction, makes the second of two forms that were sent together wait for the first."""
    User.objects.select_for_update().get(pk=_user(request).pk)


def _account_page(
    request: HttpRequest, form: NewAgent, keyed: Player | None = None, key: str | None = None
) -> HttpResponse:
    """Render the account page. With `keyed` and `key`, it shows that agent's new key."""
    user = _user(request)
    owned = list(agents.owned_by(user))
    context = {
        "form": form,
        "agents": owned,
        "room_for_more": len(owned) < agents.MAX_PER_ACCOUNT,
        "blocks": blocks.made_by(identity.player_id(request)),
        "keyed": keyed,
        "key": key,
        "nonce": secrets.token_urlsafe(),
        "has_mail": settings.ARCADE_MAIL,
        "can_recover": RecoveryCode.objects.filter(user=user).exists()
        or (settings.ARCADE_MAIL and EmailAddress.objects.filter(user=user, verified=True).exists()),
    }
    return render(request, "account/home.html", context)


def _new_key(request: HttpRequest, agent: Player) -> str | None:
    """A form that is sent again gets the same key, or None if that key has since been replaced or revoked."""
    nonce = request.POST.get("nonce") or secrets.token_urlsafe()
    if key := agents.key_made_with(agent, nonce):
        return key
    used, this_one = request.session.get(_USED_NONCES, []), digest(f"{agent.pk} {nonce}")
    if this_one in used:
        return None
    request.session[_USED_NONCES] = [*used, this_one][-_NONCES_KEPT:]
    return account_and_agents.replace_agent_key(agent, nonce)


@transaction.atomic
def _add_agent(request: HttpRequest, form: NewAgent) -> tuple[Player, str | None] | None:
    """The agent that this form made, now or when it was first sent, and its key."""
    _lock_account(request)
    owned = agents.owned_by(_user(request))
    made = owned.filter(handle=handle_of(request.POST.get("name", "").replace("\0", ""))).first()
    if made and (key := agents.key_made_with(made, request.POST.get("nonce", ""))):
        return made, key
    if not form.is_valid() or owned.count() >= agents.MAX_PER_ACCOUNT:
        return None
    made = account_and_agents.add_agent(callers.browser(request), _user(request), form.cleaned_data["name"])
    return made, _new_key(request, made)


@never_cache
@login_required
def home(request: HttpRequest) -> HttpResponse:
    """The account page, which also takes the form that adds an agent."""
    form = NewAgent(_posted(request))
    try:
        if form.is_bound and (added := _add_agent(request, form)):
            return _account_page(request, NewAgent(), *added)
    except IntegrityError:
        form.add_error("name", _("That name is taken."))
    except Refusal as refusal:
        form.add_error("name", refusal.message_in(language()))
    return _account_page(request, form)


def _try_rename(request: HttpRequest, form: NewName) -> bool:
    """Renames the form's player, or puts the reason why not on the form."""
    if not form.is_valid():
        return False
    try:
        account_and_agents.rename_player(
            callers.browser(request), Player.objects.get(pk=form.player.pk), form.cleaned_data["name"]
        )
    except IntegrityError:
        form.add_error("name", _("That name is taken."))
    except ValidationError as error:
        form.add_error("name", error)
    except Refusal as refusal:
        form.add_error("name", refusal.message_in(language()))
    else:
        messages.success(request, _("The name is now %(name)s.") % form.cleaned_data)
    return not form.errors


@never_cache
@login_required
def rename(request: HttpRequest) -> HttpResponse:
    form = NewName(identity.person_of(_user(request)), _posted(request))
    if _try_rename(request, form):
        return redirect("account")
    return render(request, "account/rename.html", {"form": form})


@never_cache
@login_required
def agent(request: HttpRequest, agent_id: uuid.UUID) -> HttpResponse:
    """An agent's page, which takes the forms that rename it, delete it, and replace or revoke its key."""
    action, all_owned = request.POST.get("do"), agents.owned_by(_user(request))
    if action == "delete":
        if found := all_owned.filter(pk=agent_id).first():  # A form that is sent twice finds it gone.
            account_and_agents.delete_agent(found)
            messages.success(request, _("The agent has been deleted."))
        return redirect("account")
    owned = get_object_or_404(all_owned, pk=agent_id)
    if action == "key":
        with transaction.atomic():
            _lock_account(request)
            key = _new_key(request, owned)
        if key:
            return _account_page(request, NewAgent(), owned, key)
        messages.error(request, _("That key has since been replaced or revoked. Nothing was changed."))
        return redirect("account")
    if action == "revoke":
        account_and_agents.revoke_agent_key(owned)
        messages.success(request, _("The key no longer works."))
        return redirect("account")
    form = NewName(owned, request.POST if action == "rename" else None)
    if _try_rename(request, form):
        return redirect("account")
    context = {"agent": owned, "form": form, "nonce": secrets.token_urlsafe()}
    return render(request, "account/agent.html", context)


class ChangePassword(allauth.PasswordChangeView):  # type: ignore[misc]
    def form_valid(self, form: forms.Form) -> Any:
        """A new password voids the recovery code, so whoever had one is given another."""
        if RecoveryCode.objects.filter(user=self.request.user).exists():
            recovery_codes.offer(self.request)
        return super().form_valid(form)

    def form_invalid(self, form: forms.Form) -> Any:
        """A form that is sent again has an outdated old password, but its new one is already in force."""
        if set(form.errors) == {"oldpassword"} and self.request.user.check_password(
            form.cleaned_data["password1"]
        ):
            messages.success(self.request, _("That is already your password."))
            return redirect(self.get_success_url())
        return super().form_invalid(form)


class ChangeAddress(allauth.EmailView):  # type: ignore[misc]
    form_class = NewAddress

    def form_invalid(self, form: forms.Form) -> Any:
        """A form that is sent again finds its address waiting to be confirmed, which is not an error."""
        if set(form.errors) == {"email"} and form.has_error("email", "duplicate_email"):
            address = form.data["email"].strip().lower()
            if EmailAddress.objects.filter(user=self.request.user, email=address, verified=False).exists():
                return redirect(self.get_success_url())
        return super().form_invalid(form)


@never_cache
@login_required
def new_recovery_code(request: HttpRequest) -> HttpResponse:
    form = PasswordCheck(_posted(request))
    if form.is_valid():
        recovery_codes.offer(request)
        return redirect("recovery-code")
    return render(request, "account/new_recovery_code.html", {"form": form})


@never_cache
@login_required
def recovery_code(request: HttpRequest) -> HttpResponse:
    """Shows the code that is on offer until its owner says that it is saved, and then leads on."""
    onward = request.GET.get("next", "")
    if not url_has_allowed_host_and_scheme(onward, request.get_host()):
        onward = reverse("account")
    if request.method == "POST":
        recovery_codes.withdraw_offer(request)
    get_token(request)  # The code is derived from this cookie, so the browser must have it.
    if code := recovery_codes.offered_code(request, _user(request)):
        return render(request, "account/recovery_code.html", {"code": code})
    return HttpResponseRedirect(onward)


def _download(content: bytes, name: str, content_type: str) -> HttpResponse:
    return HttpResponse(
        content, content_type, headers={"Content-Disposition": f'attachment; filename="{name}"'}
    )


@never_cache
@login_required
def export_json(request: HttpRequest) -> HttpResponse:
    user = _user(request)
    data = account_export.everything(user) | {"notifications": subscriptions.export(user)}
    content = orjson.dumps(data, option=orjson.OPT_INDENT_2 | orjson.OPT_UTC_Z)
    return _download(content, "arcade-account.json", "application/json")


@never_cache
@login_required
def export_csv(request: HttpRequest) -> HttpResponse:
    return _download(
        account_export.matches_csv(_user(request)), "arcade-matches.csv", "text/csv; charset=utf-8"
    )


@never_cache
@login_required
def delete(request: HttpRequest) -> HttpResponse:
    form = PasswordCheck(_posted(request))
    if form.is_valid():
        user = _user(request)
        logout(request)  # A sanction passes to the browser here, which needs the account.
        account_and_agents.delete_account(user)
        messages.success(request, _("Your account has been deleted."))
        return redirect("home")
    return render(request, "account/delete.html", {"form": form})
