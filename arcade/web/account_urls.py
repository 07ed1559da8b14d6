"""The addresses of signing in and of an account's pages."""

from allauth.account import urls as allauth
from django.conf import settings
from django.urls import URLPattern, URLResolver, include, path

from arcade.web.views import account, blocks, notifications, sign_in


def _allauth_pages(*names: str) -> URLResolver:
    return path("accounts/", include([page for page in allauth.urlpatterns if page.name in names]))


urlpatterns: list[URLPattern | URLResolver] = [
    path("account", account.home, name="account"),
    path("account/name", account.rename, name="rename-account"),
    path("account/agents/<uuid:agent_id>", account.agent, name="agent"),
    path("account/recovery-code", account.recovery_code, name="recovery-code"),
    path("account/recovery-code/new", account.new_recovery_code, name="new-recovery-code"),
    path("account/notifications", notifications.settings_page, name="notifications"),
    path("notices/<int:notice_id>", notifications.open_notice, name="notice"),
    path("stop-mail/<str:token>", notifications.stop_mail, name="stop-mail"),
    path("account/export.json", account.export_json, name="export-json"),
    path("account/matches.csv", account.export_csv, name="export-csv"),
    path("account/delete", account.delete, name="delete-account"),
    path("blocks", blocks.blocked_players, name="blocks"),
    path("accounts/signup/", sign_in.SignUp.as_view(), name="account_signup"),
    path("accounts/recover/", sign_in.recover, name="recover"),
    path("accounts/password/change/", account.ChangePassword.as_view(), name="account_change_password"),
    _allauth_pages("account_login", "account_logout", "account_inactive", "account_set_password"),
]
if settings.ARCADE_MAIL:
    urlpatterns += [
        path("accounts/email/", account.ChangeAddress.as_view(), name="account_email"),
        path("accounts/confirm-email/<key>/", sign_in.ConfirmAddress.as_view(), name="account_confirm_email"),
        path("accounts/password/reset/", sign_in.ResetPassword.as_view(), name="account_reset_password"),
        _allauth_pages(
            "account_reset_password_done",
            "account_reset_password_from_key",
            "account_reset_password_from_key_done",
        ),
    ]
else:
    urlpatterns.append(path("accounts/password/reset/", sign_in.recover, name="account_reset_password"))
