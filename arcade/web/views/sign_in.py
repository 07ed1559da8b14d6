"""Getting into an account: signing up, confirming an address, and a forgotten password."""

from typing import Any, cast
from urllib.parse import urlencode

from allauth.account import views as allauth
from allauth.account.adapter import get_adapter
from allauth.core import ratelimit
from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.mixins import LoginRequiredMixin
from django.core.cache import cache
from django.core.exceptions import ValidationError
from django.db import IntegrityError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views import csrf
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from accounts import identity, mail, recovery_codes
from accounts.models import User, handle_of
from accounts.tokens import digest
from arcade.web.account_forms import Recovery

_REPEATS_WITHIN = 5 * 60
_SIGNING_IN = ("account_signup", "account_login", "recover")


def _account_opened_by(request: HttpRequest, name: str, password: str) -> User | None:
    """The account that the form's name and password sign in to. This counts against the limit on guessing."""
    try:
        return cast(User | None, get_adapter(request).authenticate(request, username=name, password=password))
    except ValidationError:
        return None


class SignUp(allauth.SignupView):  # type: ignore[misc]
    """A form that is sent twice makes one account, and both replies sign in to it."""

    def _attempt(self) -> str:
        name = handle_of(self.request.POST.get("username", ""))
        return "signing-up:" + digest(f"{identity.browser_id(self.request)} {name}")

    def form_valid(self, form: forms.Form) -> Any:
        cache.set(self._attempt(), True, _REPEATS_WITHIN)
        try:
            return self._welcome(super().form_valid(form))
        except (IntegrityError, ValidationError):  # The name was taken in the same instant.
            form.add_error("username", _("That name is taken."))
            return self.form_invalid(form)

    def form_invalid(self, form: forms.Form) -> Any:
        name, password = self.request.POST.get("username", ""), self.request.POST.get("password1", "")
        if cache.get(self._attempt()) and (user := _account_opened_by(self.request, name, password)):
            login(self.request, user)
            return self._welcome(redirect(self.get_success_url() or settings.LOGIN_REDIRECT_URL))
        return super().form_invalid(form)

    def _welcome(self, onward: HttpResponse) -> HttpResponse:
        """A site with no mail shows the recovery code on the way."""
        if settings.ARCADE_MAIL or "Location" not in onward:
            return onward
        recovery_codes.offer(self.request)
        return redirect(f"{reverse('recovery-code')}?{urlencode({'next': onward['Location']})}")


class ConfirmAddress(LoginRequiredMixin, allauth.ConfirmEmailView):  # type: ignore[misc]
    """Confirms an address only for its signed-in account.

    Otherwise the owner of a mistyped one could take it.
    """

    def get_object(self, queryset: Any = None) -> Any:
        confirmation = super().get_object(queryset)
        if confirmation.email_address.user != self.request.user:
            raise Http404
        return confirmation


class ResetPassword(allauth.PasswordResetView):  # type: ignore[misc]
    def form_valid(self, form: forms.Form) -> Any:
        """The mail server is tried for every address, so a failure does not tell which ones are known."""
        address = form.cleaned_data["email"].lower()
        if ratelimit.consume(self.request, action="reset_password", key=address):
            try:
                mail.check_server()
            except mail.NotSent as failure:
                form.add_error(None, str(failure))
                return self.form_invalid(form)
            form.save(self.request)  # type: ignore[attr-defined]
            return redirect(self.get_success_url())
        return ratelimit.respond_429(self.request)


@never_cache
@sensitive_post_parameters()
def recover(request: HttpRequest) -> HttpResponse:
    """Sets a new password for whoever has the account's recovery code."""
    if refused := ratelimit.consume_or_429(request, action="reset_password_from_key"):
        return cast(HttpResponse, refused)
    form = Recovery(request.POST if request.method == "POST" else None)
    if form.is_valid():
        name, code, password = (form.cleaned_data[field] for field in ("login", "code", "password1"))
        user = identity.account_named(name)
        if not (user and recovery_codes.redeem(user, code, password)):
            # If this form was sent twice, the first one has used the code and set this password.
            user = _account_opened_by(request, name, password)
        if user:
            login(request, user)
            recovery_codes.offer(request)
            messages.success(request, _("Your password is changed, and your other devices are signed out."))
            return redirect("recovery-code")
        form.add_error("code", _("That is not this account's recovery code."))
    return render(request, "account/recover.html", {"form": form, "has_mail": settings.ARCADE_MAIL})


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Redirect a sign-in form that was sent twice.

    Its second copy fails because signing in changes the token.
    """
    page = request.resolver_match.url_name if request.resolver_match else None
    if page in _SIGNING_IN and request.user.is_authenticated:
        return redirect(f"{reverse('recovery-code')}?{urlencode({'next': settings.LOGIN_REDIRECT_URL})}")
    return csrf.csrf_failure(request, reason)
