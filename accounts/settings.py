"""The settings of sign-up and sign-in."""

AUTH_USER_MODEL = "accounts.User"
ACCOUNT_APPS = ["accounts"]
ACCOUNT_MIDDLEWARE: list[str] = []
