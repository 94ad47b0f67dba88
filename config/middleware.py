"""What happens to a request before any page sees it."""

import logging
import time
from collections.abc import Callable
from typing import Any, TypeVar

from django.conf import settings
from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.db import InterfaceError, OperationalError, connection
from django.http import HttpRequest, HttpResponse, HttpResponseBase, UnreadablePostError
from django.middleware.gzip import GZipMiddleware
from django.template.loader import render_to_string
from django.urls import Resolver404, resolve
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin

from config.disk import disk_is_full, for_lack_of_room

Handler = Callable[[HttpRequest], HttpResponse]
View = TypeVar("View")

BODY_MEGABYTES = 13
VISITOR_BODY_MEGABYTES = 1
MEGABYTE = 1024 * 1024
RETRY_SECONDS = 5
REST_SECONDS = 1.0
RENEW_SECONDS = 60 * 60

logger = logging.getLogger(__name__)


def behind_https(get_response: Handler) -> Handler:
    """With an https address, a request is secure unless a trusted proxy says that it was not.

    Assuming the opposite would redirect for ever behind a proxy that says nothing.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        if settings.SECURE_SSL_REDIRECT:
            said = request.META.get("HTTP_X_FORWARDED_PROTO", "") if settings.PROXIES else ""
            plain = said.split(",")[0].strip() == "http"
            request.META["wsgi.url_scheme"] = "http" if plain else "https"
        return get_response(request)

    return middleware


def signed_answers(get_response: Handler) -> Handler:
    """Lets a page's script tell our answers from those of a venue's Wi-Fi portal."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.setdefault("Tabia", "answered")
        return response

    return middleware


class CompressedPages(GZipMiddleware):
    """Pages only: a backup is packed already, and a download should keep its length.

    Against BREACH, Django pads each answer by a random length and masks each CSRF token anew.
    """

    def process_response(self, request: HttpRequest, response: Any) -> Any:
        is_page = response.get("Content-Type", "").startswith("text/html")
        return super().process_response(request, response) if is_page else response


def large_body(megabytes: int, allowed: Callable[[HttpRequest], bool]) -> Callable[[View], View]:
    """Raises the limit for one view, and only for the people who are `allowed`."""

    def mark(view: View) -> View:
        vars(view)["large_body"] = (megabytes, allowed)
        return view

    return mark


def _raised_limit(request: HttpRequest) -> int:
    try:
        megabytes, allowed = resolve(request.path_info).func.large_body  # type: ignore[attr-defined]
    except (Resolver404, AttributeError):
        return 0
    return int(megabytes) if allowed(request) else 0


def limit_body(get_response: Handler) -> Handler:
    """Django reads no more than the declared length, so that is all there is to check."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if declared := request.META.get("CONTENT_LENGTH"):
            has_session = bool(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
            # A calculator has the visitor's limit too, but words its refusal for the page's script.
            limit = (
                BODY_MEGABYTES
                if has_session or request.path.startswith("/tools/")
                else VISITOR_BODY_MEGABYTES
            )
            try:
                length = int(declared)
            except ValueError:
                return HttpResponse(render_to_string("400.html"), status=400)
            if length > limit * MEGABYTE:
                raised = _raised_limit(request) if has_session else 0
                if length > raised * MEGABYTE:
                    context = {"has_session": has_session, "limit": limit, "raised": raised}
                    return HttpResponse(render_to_string("413.html", context), status=413)
        return get_response(request)

    return middleware


class WholeForm(MiddlewareMixin):
    """The CSRF check would take a form that broke off for one without its token."""

    def process_view(self, request: HttpRequest, view: object, *_: object) -> HttpResponse | None:
        try:
            if request.method == "POST" and not getattr(view, "csrf_exempt", False):
                bool(request.POST)
        except UnreadablePostError as error:
            return self.process_exception(request, error)
        return None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, UnreadablePostError):
            return HttpResponse(render_to_string("broke_off.html"), status=400)
        return None


class AccountRequired(LoginRequiredMiddleware):
    """Django's asks who the user is first, which would make every public page read the session."""

    def process_view(
        self, request: HttpRequest, view_func: Any, view_args: Any, view_kwargs: Any
    ) -> HttpResponseBase | None:
        if not getattr(view_func, "login_required", True):
            return None
        turned_away = super().process_view(request, view_func, view_args, view_kwargs)
        if turned_away is None:
            _renew_sign_in(request)
        elif "HX-Request" in request.headers:
            # A script would follow the redirect unseen. Reloading leads to the sign-in page.
            return HttpResponse(status=403, headers={"HX-Refresh": "true"})
        return turned_away


def _renew_sign_in(request: HttpRequest) -> None:
    """A changed session is saved with a new expiry. Hourly, so that a poll seldom writes."""
    now = timezone.now()
    signed_in = getattr(request.user, "last_login", None) or now
    age = now.timestamp() - request.session.get("renewed", signed_in.timestamp())
    if age > RENEW_SECONDS and not disk_is_full():  # pages can still be read then
        request.session["renewed"] = now.timestamp()


class DatabaseOutage:
    """Answers 503 while the database is away."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response
        self.resting_until = 0.0

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if time.monotonic() < self.resting_until:
            return unavailable()
        return self.get_response(request)

    def process_view(self, request: HttpRequest, view: object, *_: object) -> HttpResponse | None:
        """Read the account here: an error in the sign-in check would pass this middleware by."""
        try:
            if getattr(view, "login_required", True):
                bool(request.user)
        except (OperationalError, InterfaceError) as error:
            return self.process_exception(request, error)
        return None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not is_outage(error):
            return None
        logger.error("The database did not answer: %s", " ".join(str(error).split()))
        if connection.connection is None and (pool := getattr(connection, "pool", None)):
            # A crowd must not queue up for one wait each.
            self.resting_until = time.monotonic() + REST_SECONDS
            pool.check()  # drops every dead connection, not one for each request
        return unavailable(full=for_lack_of_room(error))


def is_outage(error: BaseException | None) -> bool:
    if connection.vendor == "sqlite":
        # SQLite reports mistakes in a query with the same class.
        code = getattr(getattr(error, "__cause__", None), "sqlite_errorname", "SQLITE_ERROR")
        return isinstance(error, OperationalError) and code != "SQLITE_ERROR"
    return isinstance(error, OperationalError | InterfaceError)


def unavailable(*, full: bool = False) -> HttpResponse:
    headers = {"Retry-After": str(RETRY_SECONDS), "Cache-Control": "no-store"}
    if full:
        headers["Tabia"] = "full"
    page = render_to_string("disk_full.html" if full else "503.html")
    response = HttpResponse(page, status=503, headers=headers)
    response._has_been_logged = True  # type: ignore[attr-defined]  # not a line for every poll
    return response
