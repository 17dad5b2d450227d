from collections.abc import Iterable
from typing import Any

from rest_framework.exceptions import NotAcceptable
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

_FILES = ("/export/", "/archive/", "/picture/", "/face/")


def gives_a_file(path: str) -> bool:
    return path.endswith(_FILES)


class Negotiation(DefaultContentNegotiation):
    """A generated client asks for a file by its own media type, which no renderer has."""

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> Any:
        first = next(iter(renderers))
        if request.META.get("HTTP_ACCEPT", "*/*") == "*/*" or gives_a_file(request.path_info):
            return first, first.media_type
        try:
            return super().select_renderer(request, renderers, format_suffix)
        except NotAcceptable as error:
            raise NotAcceptable(f"This route gives {first.media_type}. Accept that.") from error
