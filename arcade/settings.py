"""Settings, from the environment. docs/settings.md describes each variable."""

import os
import ssl
from pathlib import Path
from typing import Annotated, Any, Literal

import environ
import platformdirs
from csp.constants import NONCE, NONE, SELF
from pydantic import AnyUrl, BeforeValidator, HttpUrl, IPvAnyNetwork, PositiveInt, RedisDsn, UrlConstraints

from accounts.settings import *  # noqa: F403
from accounts.settings import ACCOUNT_APPS, ACCOUNT_MIDDLEWARE
from arcade import assets, secret_keys
from arcade.environment_variables import setting, stop
from arcade.mail_settings import mail_settings

PACKAGE = Path(__file__).parent

DATA_DIR = setting("ARCADE_DATA_DIR", platformdirs.user_data_path("arcade"), Path).expanduser().resolve()
try:
    DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
    SECRET_KEY, *SECRET_KEY_FALLBACKS = secret_keys.load(DATA_DIR)
except OSError as error:
    stop("ARCADE_DATA_DIR", f"cannot use {DATA_DIR} ({error.strerror})")

DEBUG = setting("ARCADE_DEBUG", False)

# The site's own rules and limits.

ARCADE_TALK = setting("ARCADE_TALK", True)
ARCADE_REQUEST_BURST = setting("ARCADE_REQUEST_BURST", 600, PositiveInt)
ARCADE_REQUESTS_PER_SECOND = setting("ARCADE_REQUESTS_PER_SECOND", 20, PositiveInt)
ARCADE_OPEN_ROOMS = setting("ARCADE_OPEN_ROOMS", 60, PositiveInt)
ARCADE_STREAMS = setting("ARCADE_STREAMS", 100, PositiveInt)
ARCADE_BOT_TABLES = setting("ARCADE_BOT_TABLES", 20, PositiveInt)
ARCADE_MAX_MATCH_MINUTES = setting("ARCADE_MAX_MATCH_MINUTES", 45, PositiveInt)
ARCADE_KEEP_DAYS = setting("ARCADE_KEEP_DAYS", 90, PositiveInt)
ARCADE_METRICS_TOKEN = setting("ARCADE_METRICS_TOKEN", "")
ARCADE_BOT_PROCESSES = setting("ARCADE_BOT_PROCESSES", os.cpu_count() or 1, PositiveInt)

# Addresses.

_public_url: HttpUrl | None = setting("ARCADE_URL", None, HttpUrl)
if _public_url and (
    (_public_url.path or "").strip("/") or _public_url.query or _public_url.fragment or _public_url.username
):
    stop("ARCADE_URL", "expected only a scheme, a host and perhaps a port: the site cannot be under a path")
ARCADE_URL = str(_public_url).rstrip("/") if _public_url else None
ARCADE_PROXIES: list[Any] = setting("ARCADE_PROXIES", [], list[IPvAnyNetwork])
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *setting("ARCADE_HOSTS", list[str]())]
CSRF_TRUSTED_ORIGINS = []
if _public_url and _public_url.host:
    ALLOWED_HOSTS.append(_public_url.host)
    CSRF_TRUSTED_ORIGINS.append(ARCADE_URL)
SECURE_CROSS_ORIGIN_OPENER_POLICY = None  # Browsers reject it over plain HTTP.
if _public_url and _public_url.scheme == "https":
    SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin"
    if not ARCADE_PROXIES:
        stop("ARCADE_PROXIES", "an https ARCADE_URL needs the address of the proxy that ends TLS")
    SECURE_SSL_REDIRECT = True
    SECURE_REDIRECT_EXEMPT = ["^healthz$", "^metrics$"]
    # Subdomains, and the browsers' preload list, are the owner of the domain's to commit.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = True
    SECURE_HSTS_SECONDS = 365 * 24 * 3600

# Storage. A reply means that the move is on disk.

_database_url = setting("DATABASE_URL", "")
_database: dict[str, Any] = {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_DIR / "arcade.sqlite3"}
if _database_url:
    if not _database_url.startswith(("postgres://", "postgresql://", "sqlite:///")):
        stop("DATABASE_URL", "expected postgres://USER:PASSWORD@HOST/NAME or sqlite:///PATH")
    try:
        _database = environ.Env.db_url_config(_database_url)
    except ValueError:
        stop("DATABASE_URL", "is not a valid address")
if _database["ENGINE"].endswith("sqlite3"):
    if ":memory:" in str(_database["NAME"]):
        stop("DATABASE_URL", "expected sqlite:///PATH with the path of a file")
    _database["CONN_MAX_AGE"] = None
    _database["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA secure_delete=FAST",
    }
else:
    _database["OPTIONS"] = {
        "connect_timeout": 3,
        "prepare_threshold": 5,  # Django's None would stop the commit of moves from being prepared.
        "pool": {"min_size": 2, "max_size": setting("ARCADE_DB_POOL", 10, PositiveInt) + 2, "timeout": 5},
        **_database.get("OPTIONS", {}),
    }
DATABASES = {"default": _database}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

_redis_url: RedisDsn | None = setting("REDIS_URL", None, RedisDsn)
REDIS_URL = str(_redis_url) if _redis_url else None
CHANNEL_LAYERS: dict[str, Any] = {"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}}
CELERY_BROKER_URL = REDIS_URL or "memory://localhost"
if _redis_url:
    # Redis shares its channels between database numbers, so the number goes into their names.
    CHANNEL_LAYERS["default"] = {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [REDIS_URL], "prefix": f"arcade{_redis_url.path}"},
    }
    CACHES = {"default": {"BACKEND": "django.core.cache.backends.redis.RedisCache", "LOCATION": REDIS_URL}}
    if _redis_url.scheme == "rediss":
        # The cache and the channel layer check the server's certificate by default. Celery must be told to.
        CELERY_BROKER_USE_SSL = {"ssl_cert_reqs": ssl.CERT_REQUIRED}
else:
    CELERY_BROKER_TRANSPORT_OPTIONS = {"polling_interval": 0.01}

# The database owns time and retries, so a task needs no result, no late acknowledgement and no gossip.
CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_PUBLISH_RETRY = False
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_PREFETCH_MULTIPLIER = 0
# A bot's task waits for the table's pause. Without Redis, Celery's default could start it a second late.
CELERY_WORKER_TIMER_PRECISION = 0.02

# Mail is optional. Without it there is no password reset, and nobody is asked for an address.

_mail_url: AnyUrl | None = setting(
    "ARCADE_MAIL_URL",
    None,
    Annotated[AnyUrl, UrlConstraints(allowed_schemes=["smtp", "smtp+tls", "smtp+ssl"])],
)
ARCADE_MAIL = bool(_mail_url)
ACCOUNT_SIGNUP_FIELDS = ["username*", *["email"] * ARCADE_MAIL, "password1*"]
ACCOUNT_EMAIL_VERIFICATION = "optional" if ARCADE_MAIL else "none"
if _mail_url:
    vars().update(mail_settings(_mail_url))
    DEFAULT_FROM_EMAIL = setting(
        "ARCADE_MAIL_FROM", f"arcade@{_public_url.host if _public_url else 'localhost'}"
    )
    EMAIL_TIMEOUT = 10

# The push services of Chrome, Chromium, Firefox, Safari and Edge, as patterns. A push goes nowhere else.

ARCADE_PUSH_SERVICES = [
    r"https://fcm\.googleapis\.com",
    r"https://jmt17\.google\.com",
    r"https://updates\.push\.services\.mozilla\.com",
    r"https://[a-z0-9-]+\.push\.apple\.com",
    r"https://[a-z0-9-]+\.notify\.windows\.com",
]

# Django.

INSTALLED_APPS = [
    "arcade.web",
    "arcade.operations",
    "arcade.live",
    "arcade.notifications",
    "arcade.people",
    "arcade.tournaments",
    "arcade.matchmaking",
    "arcade.matches",
    "arcade.hosted",
    "arcade.talk",
    "arcade.tables",
    *ACCOUNT_APPS,
    "arcade.people.admin_site.StaffConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django_filters",
    "drf_spectacular_sidecar",  # It holds Swagger UI's static files.
]
# Every reply gets the headers of these, even one that passes through no other middleware.
SECURITY_HEADER_MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
MIDDLEWARE = [
    *SECURITY_HEADER_MIDDLEWARE,
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    *ACCOUNT_MIDDLEWARE,
]
ROOT_URLCONF = "arcade.urls"
ASGI_APPLICATION = "arcade.asgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        # The first is where a wheel puts them, the second where a checkout has them.
        "DIRS": [PACKAGE / "templates", PACKAGE.parent / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "arcade.web.context_processors.site",
            ]
        },
    }
]
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "script-src": [SELF, NONCE],
        "img-src": [SELF, "data:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}
REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["arcade.api.authentication.TokenOrCookieAuthentication"],
    "DEFAULT_THROTTLE_CLASSES": ["arcade.api.throttling.RequestBudgetThrottle"],
    "EXCEPTION_HANDLER": "arcade.api.errors.exception_handler",
    # Pydantic reads each body into the type that its endpoint declares, whatever the Content-Type.
    "DEFAULT_PARSER_CLASSES": [],
    "UNAUTHENTICATED_USER": None,
}
SESSION_COOKIE_AGE = 365 * 24 * 3600

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("ru", "Русский")]
LANGUAGE_COOKIE_AGE = SESSION_COOKIE_AGE
TIME_ZONE = "UTC"

_fingerprint = assets.fingerprint()
STATIC_URL = f"/static/{_fingerprint}/"
STATIC_ROOT = DATA_DIR / "static" / _fingerprint
STATICFILES_DIRS = assets.game_folders()

_LogLevel = Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)]
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "arcade.logs.RedactingFormatter",
            "format": "{asctime} {levelname} {name}: {message}",
            "style": "{",
        }
    },
    "filters": {"routes": {"()": "arcade.logs.RoutesForPaths"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain", "filters": ["routes"]}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "arcade": {"level": setting("ARCADE_LOG_LEVEL", "INFO", _LogLevel)},
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},
        # Uvicorn has handlers of its own, and at INFO it logs the path of every request and socket.
        "uvicorn": {"handlers": [], "propagate": True},
        "uvicorn.error": {"level": "WARNING"},
        "uvicorn.access": {"handlers": [], "level": "WARNING"},
    },
}
