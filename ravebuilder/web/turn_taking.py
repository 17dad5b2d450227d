"""Gives each request its turn. The API asks for one itself, once it knows whose token it has."""

from collections.abc import Callable
from contextlib import ExitStack

from django.conf import settings
from django.contrib import auth
from django.http import HttpRequest, HttpResponse

from ravebuilder.accounts import guests
from ravebuilder.accounts.allowances import address_of
from ravebuilder.accounts.turns import BusyError, turn
from ravebuilder.engine.phrases import counted
from ravebuilder.web.error_pages import error_page

LARGE_BODY = 64 * 1024
# A password is slow on purpose, and has its own limits: a whole club may sign in at once.
_EXEMPT = ("/api/", "/accounts/", "/livez", "/healthz")
# These work on a whole stored sheet, set or account, which their own size does not show.
LARGE_ROUTES = {"set-preview", "set-export", "api-set-export", "deck-archive", "api-deck-archive"}
LARGE_ROUTES |= {"cards-export"}
_HELD = "ravebuilder.turn"


def take_turn(request: HttpRequest, visitor: str) -> None:
    """It lasts until the response is ready."""
    if settings.RATE_LIMITS and (match := request.resolver_match):
        is_large = match.url_name in LARGE_ROUTES or _has_a_large_body(request)
        held = turn(visitor, (request.method, match.route), is_large=is_large)
        request.META[_HELD].enter_context(held)


def _has_a_large_body(request: HttpRequest) -> bool:
    """A small picture, workbook or zip may unpack to a large one. Each has a NUL, unlike text."""
    length = str(request.META.get("CONTENT_LENGTH", ""))
    return length.isdecimal() and (int(length) > LARGE_BODY or b"\0" in request.body)


class TurnMiddleware:
    """Comes before the CSRF check, which reads a form's files."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        with ExitStack() as request.META[_HELD]:
            return self.get_response(request)

    def process_view(self, request: HttpRequest, *view: object) -> HttpResponse | None:
        if request.path_info.startswith(_EXEMPT):
            return None
        known = request.session.get(auth.SESSION_KEY) or request.session.get(guests.SESSION_KEY)
        try:
            take_turn(request, known or address_of(request))
        except BusyError as error:
            return _refusal(request, error)
        return None


def _refusal(request: HttpRequest, error: BusyError) -> HttpResponse:
    wait = counted(error.wait, "second")
    if request.method == "POST" and "HX-Request" not in request.headers:
        advice = f"Nothing is lost: in {wait}, reload this page to send your form again."
    else:
        advice = f"Try again in {wait}."
    response = error_page(429, "Please wait", f"{error} {advice}", request)
    response["Retry-After"] = error.wait
    if request.method == "GET":
        response["Refresh"] = error.wait
    return response
