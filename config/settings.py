"""All settings. Each one that a host may want to change comes from the environment."""

from datetime import timedelta
from pathlib import Path
from urllib.parse import urlsplit

from csp.constants import NONE, SELF
from platformdirs import user_data_path

from config import checkpoints
from config import environment as env
from config.release import release
from config.secret_key import kept_secret_key

# A wheel carries templates and static files inside this package; a checkout has them beside it.
_package = Path(__file__).resolve().parent
BASE_DIR = _package if (_package / "templates").is_dir() else _package.parent

DATA_DIR = env.folder(
    "TABIA_DATA_DIR", lambda: user_data_path("tabia", appauthor=False), writable=True
)

RELEASE = release(BASE_DIR)
DEBUG: bool = env.boolean("TABIA_DEBUG")
SECRET_KEY: str = env.secret_key("TABIA_SECRET_KEY") or kept_secret_key(DATA_DIR)
OPEN_SIGNUP: bool = env.boolean("TABIA_OPEN_SIGNUP")
PUBLIC_URL: str = env.public_url("TABIA_PUBLIC_URL")
LAN_PORT: int | None = None  # set by `serve --lan`
SERVER_WORKERS: int = env.number("TABIA_WORKERS", 2, least=1, most=256)
SERVER_THREADS: int = env.number("TABIA_THREADS", 8, least=1, most=256)
POLL_THREADS = 2  # beside those, in each worker
PROXIES: int = env.number("TABIA_PROXIES", 0, least=0, most=9)
OPERATORS: list[str] = env.text("TABIA_OPERATORS").casefold().replace(",", " ").split()
RATING_LISTS_DIR = env.folder(
    "TABIA_RATING_LISTS_DIR", lambda: DATA_DIR / "rating-lists", writable=False
)
BACKUP_DIR = env.path("TABIA_BACKUP_DIR", lambda: DATA_DIR / "backups")
BACKUP_DAYS: int = env.number("TABIA_BACKUP_DAYS", 14, least=0, most=3650)
FIDE_LIST_URL: str = env.download_url(
    "TABIA_FIDE_LIST_URL", "https://ratings.fide.com/download/players_list.zip"
)

_public = urlsplit(PUBLIC_URL)
_hosts = env.hosts("TABIA_ALLOWED_HOSTS") + ([env.host_of(_public)] if PUBLIC_URL else [])
# Without a name this is a laptop, reached by whatever name the hall's network gives it.
ALLOWED_HOSTS: list[str] = [*_hosts, "localhost", "127.0.0.1", "[::1]"] if _hosts else ["*"]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = _public.scheme == "https"
SECURE_SSL_HOST = _public.netloc or None
SECURE_REDIRECT_EXEMPT = ["^healthz$"]
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if SECURE_SSL_REDIRECT else 0
# Many addresses are keys. "no-referrer" would also blank the Origin that the CSRF check needs.
SECURE_REFERRER_POLICY = "strict-origin"
SILENCED_SYSTEM_CHECKS = [
    "security.W005",  # HSTS for subdomains, and
    "security.W021",  # HSTS preloading, would bind a club's other sites too
    "axes.W002",  # the sign-in view does the middleware's job, so other pages pay nothing
]
X_FRAME_OPTIONS = "DENY"
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}

_database = env.database("DATABASE_URL", DATA_DIR / "tabia.sqlite3")
if _database["ENGINE"] == env.SQLITE:
    _database["CONN_MAX_AGE"] = None
    _database["OPTIONS"] = {
        "init_command": checkpoints.PRAGMAS,
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
    }
else:
    _database["CONN_HEALTH_CHECKS"] = True
    _database["CONN_MAX_AGE"] = 0
    _database["OPTIONS"] = {
        "connect_timeout": 5,
        "tcp_user_timeout": 10_000,
        **_database["OPTIONS"],
        # Short waits: an outage gets a quick 503, and retries never grow far apart.
        "pool": {
            "min_size": 1,
            "max_size": SERVER_THREADS + POLL_THREADS,
            "timeout": 2,
            "reconnect_timeout": 2,
        },
    }
DATABASES = {"default": _database}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# Parts of pages, and who was just sent a reset email. Each worker keeps its own.
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 3000},
    }
}

INSTALLED_APPS = [
    "tournaments",
    "pairing",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
    "axes",
    "django_htmx",
    "template_partials",
]
MIDDLEWARE = [
    "config.middleware.behind_https",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "config.middleware.CompressedPages",
    "csp.middleware.CSPMiddleware",
    "tournaments.languages.middleware.Language",
    "config.middleware.signed_answers",
    "config.middleware.DatabaseOutage",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "config.middleware.WholeForm",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "config.middleware.limit_body",  # the body is read later, just before the view
    "config.middleware.AccountRequired",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "tournaments.web.dear.RefuseTheGreedy",
]
# An entry list of 2,000 players comes back from its preview as one form.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 10_000
DATA_UPLOAD_MAX_MEMORY_SIZE = 12 * 1024 * 1024
ROOT_URLCONF = "config.urls"
WSGI_APPLICATION = "config.wsgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [BASE_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "template_partials.templatetags.partials",
                "tournaments.templatetags.tabia",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]
FORM_RENDERER = "config.rendering.FormRenderer"

STATIC_URL = "/static/"
STATIC_ROOT = env.folder("TABIA_STATIC_DIR", lambda: DATA_DIR / "static", writable=False)
STATICFILES_DIRS = [BASE_DIR / "static"]
STORAGES = {"staticfiles": {"BACKEND": "config.rendering.StaticStorage"}}
WHITENOISE_USE_FINDERS = True

# Since the last use. It outlasts a fortnight, and does not end on a club night.
SESSION_COOKIE_AGE = 20 * 24 * 60 * 60
LOGIN_URL = "sign-in"
LOGIN_REDIRECT_URL = "manage"
LOGOUT_REDIRECT_URL = "/"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "tournaments.passwords.LongEnough"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
AUTHENTICATION_BACKENDS = ["tournaments.passwords.ThrottledBackend"]
PASSWORD_RESET_TIMEOUT = 24 * 3600

# By account and address together, since a whole hall can share one address.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_CLIENT_IP_CALLABLE = "tournaments.web.visitors.client_address"
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=10)
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_DISABLE_ACCESS_LOG = True
AXES_SENSITIVE_PARAMETERS = ["username", "ip_address", "email", "name", "next"]
AXES_VERBOSE = False

_mail = env.mail_server("TABIA_EMAIL_URL")
SENDS_MAIL: bool = bool(_mail)
if _mail:
    if not PUBLIC_URL:
        raise env.WrongSetting("Set TABIA_PUBLIC_URL too: links in email are made from it.")
    DEFAULT_FROM_EMAIL = env.sender("TABIA_EMAIL_FROM")
    globals().update(_mail)
    EMAIL_TIMEOUT = 10

LANGUAGE_CODE = "en-gb"
LOCALE_PATHS = [_package / "locale"]
# Each in its own words, for a reader who cannot read the page.
LANGUAGES = [
    ("en-gb", "English"),
    ("de", "Deutsch"),
    ("es", "Español"),
    ("fr", "Français"),
    ("it", "Italiano"),
    ("nl", "Nederlands"),
    ("pl", "Polski"),
    ("pt", "Português"),
    ("tr", "Türkçe"),
    ("ru", "Русский"),
    ("uk", "Українська"),
    ("ar", "العربية"),
    ("zh-hans", "简体中文"),
]
LANGUAGE_COOKIE_NAME = "language"
FORMAT_MODULE_PATH = "config.formats"
TIME_ZONE = "UTC"

# Django keeps quiet about errors when debug is off, unless it is told where to write them.
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "filters": {"secrets": {"()": "config.logs.HideSecrets"}},
    "formatters": {"dated": {"format": "[%(asctime)s] [%(levelname)s] %(message)s"}},
    "handlers": {
        "stderr": {
            "class": "logging.StreamHandler",
            "level": "ERROR",
            "filters": ["secrets"],
            "formatter": "dated",
        }
    },
    "root": {"handlers": ["stderr"]},
    "loggers": {"django": {"handlers": []}},
}
