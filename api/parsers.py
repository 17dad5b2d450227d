from collections.abc import Mapping
from io import BytesIO
from typing import IO, Any

from django.conf import settings
from django.http import QueryDict
from rest_framework.exceptions import APIException, ParseError
from rest_framework.parsers import BaseParser, JSONParser, MultiPartParser
from rest_framework.request import Request

from ravebuilder.decoding import decode
from ravebuilder.engine.house_rules import read_rule_pairs

MOST_BYTES = 2 * 1024 * 1024


class TooLarge(APIException):
    status_code = 413
    default_code = "too_large"
    default_detail = "A request is at most 2 MB, and a decklist at most 200 KB."


def _read(stream: IO[Any]) -> bytes:
    body: bytes = stream.read(MOST_BYTES + 1)
    if len(body) > MOST_BYTES:
        raise TooLarge
    return body


def file_in(request: Request) -> bytes:
    """The body itself whatever its Content-Type, or the part named `file` of a multipart form."""
    limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    if int(request.headers.get("Content-Length") or 0) > limit:
        raise TooLarge("A sheet or a picture is at most 10 MB.")
    if not request.content_type.startswith("multipart/"):
        return request._request.read(limit)
    request.parsers = [MultiPartParser()]
    if set(request.data) != {"file"} or "file" not in request.FILES:
        raise ParseError("A form has one part, a file named `file`. Options go in the URL.")
    data: bytes = request.FILES.getlist("file")[0].read()
    return data


def _query(parser_context: Mapping[str, Any] | None) -> QueryDict:
    query: QueryDict = (parser_context or {})["request"].query_params
    return query


class JsonParser(JSONParser):
    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> dict[str, Any]:
        # Ignoring `?banned=…` here would call a deck legal without checking what was asked.
        if query := _query(parser_context):
            raise ParseError(f"With a JSON body, send {next(iter(query))!a} in it, not in the URL.")
        try:
            return super().parse(BytesIO(_read(stream)), media_type, parser_context)
        except RecursionError as error:
            raise ParseError("The JSON is nested too deeply.") from error


class DecklistParser(BaseParser):
    """A plain-text body is the list itself. The other fields come from the query string."""

    media_type = "text/plain"

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> dict[str, Any]:
        query = _query(parser_context)
        repeatable = {"sets", "banned"}
        fields: dict[str, Any] = {
            key: query.getlist(key) if key in repeatable else query[key] for key in query
        }
        if "house_rules" in query:
            fields["house_rules"] = read_rule_pairs(query.getlist("house_rules"))
        return fields | {"text": decode(_read(stream))}
