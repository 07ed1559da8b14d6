"""The settings of sign-up and sign-in."""

from typing import Any

AUTH_USER_MODEL = "accounts.User"
ACCOUNT_APPS = ["accounts", "allauth", "allauth.account"]
ACCOUNT_MIDDLEWARE = [
    "allauth.account.middleware.AccountMiddleware",
    "accounts.session_renewal.renew_with_use",
    "arcade.people.sanctioned_browsers.middleware",
    "arcade.web.visitor.forget_guest_name",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword")
] + [{"NAME": "accounts.recovery_codes.VoidCodeOnPasswordChange"}]
LOGIN_URL = "/accounts/login/"
LOGIN_REDIRECT_URL = "/profile"
CSRF_FAILURE_VIEW = "arcade.web.views.sign_in.csrf_failure"

ACCOUNT_ADAPTER = "arcade.people.allauth_adapter.Adapter"
ACCOUNT_LOGIN_METHODS = {"username"}
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_CHANGE_EMAIL = True
ACCOUNT_EMAIL_SUBJECT_PREFIX = "Arcade: "
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
# Anyone may give any address, so no form tells which are registered. Only one account can confirm it.
ACCOUNT_PREVENT_ENUMERATION = "strict"

# A limit for each IP address has room for a class of thirty on one Wi-Fi. The tight limits are for each
# account or mail address.
ACCOUNT_RATE_LIMITS = {
    "signup": "120/m/ip,600/h/ip",
    "login": "120/m/ip,1800/h/ip",
    "reset_password": "5/m/key,20/h/key,60/m/ip,300/h/ip",
    "reset_password_from_key": "120/m/ip",
    # The adapter applies the limits below in place of these two of allauth's.
    "login_failed": None,
    "confirm_email": None,
    "wrong_password_in_browser": "5/5m/key",
    "wrong_password_at_address": "10/5m/key",
    "wrong_password_anywhere": "20/5m/key",
    "wrong_password_for_any_account": "200/5m/ip",
    "repeated_confirmation": "1/3m/key",
    "confirmation": "10/h/user,10/h/key",
}
# The counts are kept in the cache. Django's default holds 300 entries, so a flood could push a count out.
CACHES: dict[str, Any] = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 100_000},
    }
}
