import math

from django.conf import settings
from django.core.exceptions import DisallowedHost, RequestDataTooBig, TooManyFilesSent
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin

from ravebuilder.accounts.allowances import UsedUpError
from ravebuilder.accounts.quotas import QuotaError
from ravebuilder.engine.phrases import counted
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.races import GONE, conflict_in, is_gone
from ravebuilder.runtime.full_disk import DISK_FULL, is_full_disk

_TOO_LARGE = "An upload, a sheet or a picture is at most 10 MB, and a decklist at most 200 KB."


def error_page(status: int, title: str, reason: str, request: HttpRequest | None) -> HttpResponse:
    page = render_to_string("error.html", {"title": title, "reason": reason}, request)
    return HttpResponse(page, status=status)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    reason = "There is nothing at this address. If it is yours, sign in, or restore it from Decks."
    return error_page(404, "Not found", reason, request)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    reason = "The request could not be read."
    if isinstance(exception, DisallowedHost):
        reason = "This site does not answer to that host name. Add it to ALLOWED_HOSTS."
    elif isinstance(exception, RequestDataTooBig):
        reason = _TOO_LARGE
    elif isinstance(exception, TooManyFilesSent):
        reason = "Too many files: an event has at most 500 lists."
    return error_page(400, "Bad request", reason, None)


def expired_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    advice = "The form has expired, or cookies are off. Go back, reload the page and try again."
    return error_page(403, "Nothing was changed", advice, request)


def disk_full(request: HttpRequest) -> HttpResponse:
    return error_page(507, "The disk is full", DISK_FULL, request)


def _too_many_guests(request: HttpRequest, error: UsedUpError) -> HttpResponse:
    reason = (
        f"One network may start {error.most} guests an hour, and yours has. Sign up or sign in, "
        f"or go back and try again in {counted(math.ceil(error.wait / 60), 'minute')}."
    )
    response = error_page(429, "Nothing was saved", reason, request)
    response["Retry-After"] = error.wait
    return response


class SizeLimitMiddleware(MiddlewareMixin):
    """Django would write an upload of any size to disk before a view could refuse it."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        length = request.headers.get("Content-Length", "")
        if length.isdecimal() and int(length) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            return error_page(413, "Too large", _TOO_LARGE, request)
        return None


class RefusalMiddleware(MiddlewareMixin):
    """A refusal that no form has shown in its place still reaches the user as its message."""

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if is_gone(exception):
            return error_page(404, "Not found", GONE, request)
        if conflict := conflict_in(exception):
            return error_page(409, "Nothing was changed", str(conflict), request)
        if isinstance(exception, QuotaError):
            context = {"title": "Not enough room", "reason": str(exception)}
            return render(request, "no_room.html", context, status=400)
        if isinstance(exception, RefusalError):
            return error_page(400, "That cannot be done", str(exception), request)
        if isinstance(exception, UsedUpError):
            return _too_many_guests(request, exception)
        if is_full_disk(exception):
            return disk_full(request)
        return None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if response.status_code == 405 and not response.content:
            reason = "This address belongs to a button, and cannot be opened on its own."
            response.content = error_page(405, "Nothing was changed", reason, request).content
        return response
