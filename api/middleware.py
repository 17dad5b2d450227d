from collections.abc import Callable

from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse, JsonResponse

from api.errors import NO_SUCH_ROUTE, SERVER_FAULT
from api.parsers import TooLarge

_ERRORS = {
    404: ("not_found", NO_SUCH_ROUTE),
    405: ("method_not_allowed", "This is a page: open it."),
    413: ("too_large", TooLarge.default_detail),
    500: ("error", SERVER_FAULT),
}


class ErrorShapeMiddleware:
    """What goes wrong outside a route gets one of the site's pages, which no script can read."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        status = response.status_code
        if status < 400 or not f"{request.path_info}/".startswith("/api/"):
            return response
        if response.get("Content-Type", "").endswith("json"):
            return response
        code, detail = _ERRORS.get(status) or _unreadable(request)
        errors = [{"code": code, "detail": detail, "attr": None}]
        kind = "client_error" if status < 500 else "server_error"
        return JsonResponse({"type": kind, "errors": errors}, status=status)


def _unreadable(request: HttpRequest) -> tuple[str, str]:
    try:
        request.get_host()
    except DisallowedHost:
        return "unknown_host", "This site does not answer to that host name: see ALLOWED_HOSTS."
    return "parse_error", "The request could not be read."
