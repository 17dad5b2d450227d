"""Reading the options in a page's address."""

import re

from django.http import HttpRequest

from ravebuilder.engine.phrases import quoted
from ravebuilder.engine.refusal import RefusalError


def number_in(request: HttpRequest, name: str) -> int | None:
    asked = request.POST.get(name) or request.GET.get(name, "")
    if asked and not re.fullmatch("[0-9]{1,18}", asked):
        raise RefusalError(f"{name.title()} is a whole number, not {quoted(asked)}.")
    return int(asked) if asked else None


def is_ticked(request: HttpRequest, name: str) -> bool:
    return request.GET.get(name, "").lower() in ("on", "true", "1")
