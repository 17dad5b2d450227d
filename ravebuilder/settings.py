"""Settings. Nothing has to be configured; `docs/commands.md` lists what the environment may set."""

import os
import re
from importlib.util import find_spec
from typing import Any

import dj_database_url
from csp.constants import NONE, SELF
from django.core.exceptions import ImproperlyConfigured

from ravebuilder.accounts.mail import mail_settings
from ravebuilder.runtime.data_folder import data_folder, secret_key
from ravebuilder.runtime.redis_url import read_redis_url

HOME = data_folder()
SECRET_KEY = os.environ.get("SECRET_KEY") or secret_key(HOME)
DEBUG = False
ALLOWED_HOSTS = ["127.0.0.1", "localhost", "[::1]"]
ALLOWED_HOSTS += os.environ.get("ALLOWED_HOSTS", "").replace(",", " ").split()
SITE_URL = os.environ.get("SITE_URL", "").strip().rstrip("/").lower()
_site_host = "localhost"
if SITE_URL:
    _site = re.fullmatch(r"https?://([a-z0-9.-]+|\[[0-9a-f:.]+\])(:[0-9]{1,5})?", SITE_URL)
    if not _site:
        raise ImproperlyConfigured("SITE_URL is a scheme and a host: https://decks.example.org")
    _site_host = _site[1]
    ALLOWED_HOSTS.append(_site_host)
    CSRF_TRUSTED_ORIGINS = [SITE_URL]
_proxies = os.environ.get("RAVEBUILDER_PROXIES", "").strip() or "0"
if not re.fullmatch("[0-9]", _proxies):
    raise ImproperlyConfigured("RAVEBUILDER_PROXIES is how many proxies a request passes: 0 to 9.")
# Anyone can send X-Forwarded-For, so only the entries that these proxies added are believed.
PROXIES = int(_proxies)
if SITE_URL.startswith("https:"):
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    if PROXIES:  # without one to believe, the site cannot tell which requests came over https
        SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
        SECURE_SSL_REDIRECT = True
        SECURE_SSL_HOST = SITE_URL.removeprefix("https://")
        SECURE_REDIRECT_EXEMPT = ["^livez$", "^healthz$"]
        SECURE_HSTS_SECONDS = 365 * 24 * 3600
# HSTS for subdomains, and its preload list, would bind hosts that are not this site's.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
SCANNING = os.environ.get("RAVEBUILDER_SCAN") == "on"
RATE_LIMITS = os.environ.get("RAVEBUILDER_RATE_LIMITS") != "off"
# How many, in how many seconds: API requests without a token and with one, and new guests.
ALLOWANCES = {"address": (1500, 60), "account": (3000, 60), "guests": (60, 3600)}
ALLOWANCES["complaints"] = (20, 3600)  # reports of decks and sets, from one address
WORK_ALLOWANCE = (300, 600)  # the processor's seconds for a visitor's slow requests, in how many
COUNTS_FILE = HOME / "counts.sqlite3"

INSTALLED_APPS = [
    "ravebuilder",
    "ravebuilder.accounts",
    "cards",
    "cards.scanning",
    "decks",
    "decks.events",
    "decks.matchups",
    "decks.games",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "allauth",
    "allauth.account",
    "django_htmx",
    "rest_framework",
    "corsheaders",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "api",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "csp.middleware.CSPMiddleware",
    "corsheaders.middleware.CorsMiddleware",
    "api.middleware.ErrorShapeMiddleware",
    "ravebuilder.web.sessions.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "ravebuilder.web.own_answers.OwnAnswerMiddleware",
    "ravebuilder.web.turn_taking.TurnMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "ravebuilder.web.error_pages.SizeLimitMiddleware",
    "ravebuilder.web.error_pages.RefusalMiddleware",
    "ravebuilder.accounts.metering.QuotaMiddleware",
]
ROOT_URLCONF = "ravebuilder.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]
STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "blob:"],  # a picture that has been chosen but not yet sent
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}
CSRF_FAILURE_VIEW = "ravebuilder.web.error_pages.expired_form"
DATA_UPLOAD_MAX_MEMORY_SIZE = 12 * 1024 * 1024  # a 10 MB sheet or picture, and its form
DATA_UPLOAD_MAX_NUMBER_FILES = 1000  # an event's 500, and room for its form to refuse more
FILE_UPLOAD_MAX_MEMORY_SIZE = DATA_UPLOAD_MAX_MEMORY_SIZE  # or each would hold a file open
TIME_ZONE = "UTC"
USE_I18N = False

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
try:
    _database: dict[str, Any] = dict(
        dj_database_url.parse(os.environ["DATABASE_URL"])
        if os.environ.get("DATABASE_URL")
        else {"ENGINE": "django.db.backends.sqlite3", "NAME": HOME / "ravebuilder.sqlite3"}
    )
except ValueError as error:
    raise ImproperlyConfigured(f"DATABASE_URL cannot be read: {error}") from error
if _database["ENGINE"].endswith("sqlite3"):
    # WAL alone still fails with "database is locked" when a reader turns into a writer.
    _database["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
    }
    # Closing the last connection deletes WAL's index, which a full disk could not make again.
    _database["CONN_MAX_AGE"] = None
elif _database["ENGINE"].endswith("postgresql"):
    if not find_spec("psycopg"):
        raise ImproperlyConfigured(
            "PostgreSQL needs psycopg. Install it beside RaveBuilder: "
            "pip install 'psycopg[binary]' (in a checkout, with .venv/bin/pip)."
        )
    # Or a server that vanishes without closing its connections hangs them for a quarter of an hour.
    _timeouts = {"connect_timeout": 5, "keepalives_idle": 5, "tcp_user_timeout": 15_000}
    _database["OPTIONS"] = _timeouts | {"keepalives_interval": 5} | _database.get("OPTIONS", {})
    _database |= {"CONN_MAX_AGE": 60, "CONN_HEALTH_CHECKS": True}
DATABASES = {"default": _database}

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword")
]
ACCOUNT_ADAPTER = "ravebuilder.accounts.adapter.Adapter"
ACCOUNT_FORMS = {"signup": "ravebuilder.accounts.forms.SignupForm"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "email", "password1*", "password2*"]
ACCOUNT_EMAIL_VERIFICATION = "none"
# Refusing an address as taken would tell anyone that it has an account.
ACCOUNT_UNIQUE_EMAIL = False
# So would a reset that took longer, or met a mail server's fault, only for an address that has one.
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = True
ACCOUNT_EMAIL_SUBJECT_PREFIX = ""
ACCOUNT_LOGIN_ON_PASSWORD_RESET = True
ACCOUNT_SESSION_REMEMBER = True
# The messages promise that no limit lasts more than five minutes.
ACCOUNT_RATE_LIMITS = RATE_LIMITS and {
    "login_failed": "10/m/ip,5/5m/key",
    "login": "30/m/ip",
    "signup": "20/m/ip",
    "change_password": "5/m/user",
    "reset_password": "20/m/ip,5/5m/key",
}
ALLAUTH_TRUSTED_PROXY_COUNT = PROXIES
PASSWORD_RESET_TIMEOUT = 3600
LOGIN_REDIRECT_URL = "decks"
GUEST_DAYS = 90
SESSION_COOKIE_AGE = GUEST_DAYS * 24 * 3600

EMAIL_URL = os.environ.get("EMAIL_URL", "").strip()
_sender = os.environ.get("EMAIL_FROM", "").strip() or f"RaveBuilder <ravebuilder@{_site_host}>"
globals().update(mail_settings(EMAIL_URL, _sender))

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["api.authentication.BearerToken"],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticatedOrReadOnly"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_PARSER_CLASSES": ["api.parsers.JsonParser"],
    "DEFAULT_PAGINATION_CLASS": "api.pagination.Pagination",
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "api.negotiation.Negotiation",
    "DEFAULT_SCHEMA_CLASS": "api.openapi.ApiSchema",
    "PAGE_SIZE": 50,
    "NUM_PROXIES": PROXIES,
    "EXCEPTION_HANDLER": "drf_standardized_errors.handler.exception_handler",
    "URL_FORMAT_OVERRIDE": None,  # `format` is a deck's format
}
DRF_STANDARDIZED_ERRORS = {"EXCEPTION_HANDLER_CLASS": "api.errors.Handler"}
SPECTACULAR_SETTINGS = {
    "TITLE": "RaveBuilder API",
    "VERSION": "1",
    "DESCRIPTION": (
        "Check decklists, keep decks and sets, and simulate matchups. Checking a list and reading "
        "what is public need no token. For the rest, [make a token](/accounts/tokens/) and send it "
        "as `Authorization: Bearer TOKEN`."
    ),
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "COMPONENT_SPLIT_REQUEST": True,
    "COMPONENT_SPLIT_PATCH": False,  # each change has its own serializer
    "PARSER_WHITELIST": ["api.parsers.JsonParser"],  # a view that takes files lists their types
    "SORT_OPERATION_PARAMETERS": False,
    "DISABLE_DOCSTRING_DESCRIPTIONS": True,
    "POSTPROCESSING_HOOKS": [],  # a choice stays beside its field
    "ENABLE_DJANGO_DEPLOY_CHECK": False,  # the tests build the schema
}
# Any origin is safe, since the API reads no cookie.
CORS_URLS_REGEX = r"^/api/"
CORS_ALLOW_ALL_ORIGINS = True
CORS_ALLOW_HEADERS = ["accept", "authorization", "content-type", "idempotency-key"]
CORS_EXPOSE_HEADERS = ["Content-Disposition", "Location", "Retry-After", "WWW-Authenticate"]

REDIS_URL = os.environ.get("REDIS_URL", "").strip()
REDIS = read_redis_url(REDIS_URL) if REDIS_URL else None
# Rate limits count here, so it is shared by every process. When a table is full Django drops live
# entries, which at its default of 300 would let a burst of other names wipe an account's failures.
_table = {
    "BACKEND": "ravebuilder.runtime.cache.TableCache",
    "LOCATION": "cache",
    "OPTIONS": {"MAX_ENTRIES": 100_000},
}
CACHES: dict[str, dict[str, Any]] = {"default": _table, "database": _table}
if REDIS:
    CACHES["default"] = {
        "BACKEND": "ravebuilder.runtime.cache.RedisOrDatabaseCache",
        "LOCATION": [REDIS.url],
        "KEY_PREFIX": "ravebuilder",
        "OPTIONS": {"socket_timeout": 0.5, "socket_connect_timeout": 0.5, **REDIS.tls},
    }

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(name)s: %(message)s"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},  # or every 404 and refused form is logged
        "waitress.queue": {"level": "ERROR"},  # or every request that waits for a thread is
    },
}
