"""A write whose answer was lost is sent again, and must count once."""

from hashlib import sha256

from django.http import HttpRequest

REMEMBERED = 20
_APPLIED = "applied_posts"  # in the session


def is_resent(request: HttpRequest) -> bool:
    """Whether this form was applied before, with the same values and the same `send_id`."""
    return _digest(request) in request.session.get(_APPLIED, [])


def mark_applied(request: HttpRequest) -> None:
    if request.POST.get("send_id"):
        applied = [*request.session.get(_APPLIED, []), _digest(request)]
        request.session[_APPLIED] = applied[-REMEMBERED:]


def _digest(request: HttpRequest) -> str:
    return sha256(f"{request.path}?{request.POST.urlencode()}".encode()).hexdigest()[:16]
