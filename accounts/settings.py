"""The settings of sign-up and sign-in."""

AUTH_USER_MODEL = "accounts.User"
ACCOUNT_APPS = ["accounts", "allauth", "allauth.account"]
ACCOUNT_MIDDLEWARE = ["allauth.account.middleware.AccountMiddleware"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword")
]
LOGIN_URL = "/accounts/login/"
LOGIN_REDIRECT_URL = "/profile"

ACCOUNT_ADAPTER = "arcade.people.adapter.Adapter"
ACCOUNT_LOGIN_METHODS = {"username"}
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_CHANGE_EMAIL = True
ACCOUNT_EMAIL_SUBJECT_PREFIX = "Arcade: "
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
