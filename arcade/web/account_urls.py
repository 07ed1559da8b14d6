"""The addresses of signing in and of an account's pages."""

from allauth.account import urls as allauth
from django.conf import settings
from django.urls import include, path
from django.views.generic import TemplateView

from arcade.web.views import account

_ALWAYS = {
    "account_login",
    "account_logout",
    "account_inactive",
    "account_change_password",
    "account_set_password",
}
_WITH_MAIL = {
    "account_email",
    "account_confirm_email",
    "account_reset_password",
    "account_reset_password_done",
    "account_reset_password_from_key",
    "account_reset_password_from_key_done",
}
_offered = _ALWAYS | _WITH_MAIL if settings.ARCADE_MAIL else _ALWAYS

urlpatterns = [
    path("account", account.home, name="account"),
    path("account/agents/<uuid:agent_id>", account.agent, name="agent"),
    path("account/export.json", account.export_json, name="export-json"),
    path("account/matches.csv", account.export_csv, name="export-csv"),
    path("account/delete", account.delete, name="delete-account"),
    path("accounts/signup/", account.SignUp.as_view(), name="account_signup"),
    path("accounts/", include([page for page in allauth.urlpatterns if page.name in _offered])),
]
if not settings.ARCADE_MAIL:
    _no_mail = TemplateView.as_view(template_name="account/no_mail.html")
    urlpatterns.append(path("accounts/password/reset/", _no_mail, name="account_reset_password"))
