"""The forms of an account's pages."""

from typing import Any

from allauth.account.forms import AddEmailForm
from allauth.core import context, ratelimit
from django import forms
from django.contrib.auth.password_validation import validate_password
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.models import Player, User
from arcade.people.allauth_adapter import allowed_name


class PasswordCheck(forms.Form):
    """Asks a signed-in person for their password, before something that a passer-by must not do."""

    password = forms.CharField(
        label=gettext_lazy("Your password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def clean_password(self) -> None:
        if not ratelimit.consume(context.request, action="reauthenticate"):
            raise forms.ValidationError(_("Wait a minute, then try again."))
        if not context.request.user.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError(_("That is not your password."))


class NewAddress(PasswordCheck, AddEmailForm):  # type: ignore[misc]
    pass


class NewAgent(forms.Form):
    name = forms.CharField(label=gettext_lazy("Name of a new agent"), max_length=24)

    def clean_name(self) -> str:
        return allowed_name(self.cleaned_data["name"])


class NewName(forms.Form):
    name = forms.CharField(
        label=gettext_lazy("New name"),
        max_length=24,
        help_text=gettext_lazy(
            "The record stays. Links to the old name keep working, and it is reserved for 30 days."
        ),
    )

    def __init__(self, player: Player, posted: Any = None) -> None:
        super().__init__(posted, initial={"name": player.name})
        self.player = player

    def clean_name(self) -> str:
        return allowed_name(self.cleaned_data["name"], but_for=self.player)


class Recovery(forms.Form):
    login = forms.CharField(
        label=gettext_lazy("Username"), max_length=150, widget=forms.TextInput({"autocomplete": "username"})
    )
    code = forms.CharField(
        label=gettext_lazy("Recovery code"),
        max_length=64,
        widget=forms.TextInput(
            {"autocomplete": "off", "autocapitalize": "characters", "spellcheck": "false"}
        ),
    )
    password1 = forms.CharField(
        label=gettext_lazy("New password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )

    def clean_password1(self) -> str:
        password: str = self.cleaned_data["password1"]
        validate_password(password, User(username=self.cleaned_data.get("login", "")))
        return password
