import re
from collections.abc import Callable, Mapping
from io import BytesIO
from typing import IO, Any

from django.http import QueryDict
from django.utils.datastructures import MultiValueDict
from django.utils.encoding import force_str
from django.utils.http import parse_header_parameters
from rest_framework.exceptions import APIException, ParseError, UnsupportedMediaType
from rest_framework.parsers import BaseParser, JSONParser, MultiPartParser
from rest_framework.request import Request

from decks.lists.files import opened
from decks.lists.files.objects import is_a_file
from decks.lists.limits import check_not_empty
from ravebuilder.engine.legality.house_rules import read_rule_pairs

MOST_BYTES = 2 * 1024 * 1024
# Not a URL-encoded form, whose fields would be read as a card's name. Windows calls CSV ms-excel.
_FILE_TYPES = re.compile(
    r"text/.+|multipart/form-data|application/(?:octet-stream|xml|csv|zip|vnd\.ms-excel"
    r"|vnd\.openxmlformats-officedocument\.spreadsheetml\.sheet"
    r"|vnd\.oasis\.opendocument\.spreadsheet)"
)
FILE = {"type": "string", "format": "binary"}
FILE_FORM = {
    "multipart/form-data": {"type": "object", "properties": {"file": FILE}, "required": ["file"]}
}


def text_file(media_type: str, example: str) -> dict[str, Any]:
    """A file as the body or in a form, for the `request` of `extend_schema`."""
    return {media_type: {"type": "string", "example": example}, **FILE_FORM}


class TooLarge(APIException):
    status_code = 413
    default_code = "too_large"
    default_detail = "A request is at most 2 MB, a decklist 200 KB, and a sheet or a picture 10 MB."


def _read(stream: IO[Any]) -> bytes:
    body: bytes = stream.read(MOST_BYTES + 1)
    if len(body) > MOST_BYTES:
        raise TooLarge
    return body


def file_in(request: Request) -> bytes:
    """The body itself whatever its Content-Type, or the part named `file` of a multipart form."""
    if not request.content_type.startswith("multipart/"):
        return _as_declared(request._request.read(), request.content_type)
    request.parsers = [MultiPartParser()]
    return _only_file(request.POST, request.FILES)


def _only_file(fields: Mapping[str, Any], files: "MultiValueDict[str, Any]") -> bytes:
    if fields or set(files) != {"file"} or len(files.getlist("file")) > 1:
        raise ParseError("A form has one part, a file named `file`. Options go in the URL.")
    [file] = files.getlist("file")
    return _in_utf8(file.read(), file.charset)


def _as_declared(body: bytes, media_type: str | None) -> bytes:
    return _in_utf8(body, parse_header_parameters(media_type or "")[1].get("charset"))


def _in_utf8(file: bytes, charset: bytes | str | None) -> bytes:
    """Text that declares its charset, so that it is never guessed."""
    content = opened(file, force_str(charset, errors="replace")) if charset else file
    return content if isinstance(content, bytes) else content.encode(errors="replace")


def _query(parser_context: Mapping[str, Any] | None) -> QueryDict:
    query: QueryDict = (parser_context or {})["request"].query_params
    return query


def read_json(body: bytes, parser_context: Mapping[str, Any] | None) -> dict[str, Any]:
    try:
        return JSONParser().parse(BytesIO(body), None, parser_context)
    except RecursionError as error:
        raise ParseError("The JSON is nested too deeply.") from error


def refuse_query(query: QueryDict) -> None:
    """Ignoring `?banned=…` beside a JSON body would call a deck legal without checking the ban."""
    if query:
        raise ParseError(f"With a JSON body, send {next(iter(query))!a} in it, not in the URL.")


def refuse_empty_body(request: Request) -> None:
    """DRF calls no parser for one, so an empty file would pass for a request with no fields."""
    if request.stream is None and _FILE_TYPES.match(request.content_type):
        check_not_empty("")


def fields_in(query: QueryDict, **readers: Callable[[list[str]], Any]) -> dict[str, Any]:
    """A list's fields from a query string. A field that may be repeated has a reader."""
    readers |= {"sets": list, "banned": list, "house_rules": read_rule_pairs}
    return {k: readers[k](query.getlist(k)) if k in readers else query[k] for k in query}


class JsonParser(JSONParser):
    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> dict[str, Any]:
        body = _read(stream)
        document = read_json(body, parser_context)
        return self.fields_of(document, body, _query(parser_context))

    def fields_of(self, document: dict[str, Any], body: bytes, query: QueryDict) -> dict[str, Any]:
        refuse_query(query)
        return document


class ListJsonParser(JsonParser):
    """The body is the request's fields, or a decklist's file that happens to be JSON."""

    def fields_of(self, document: dict[str, Any], body: bytes, query: QueryDict) -> dict[str, Any]:
        if is_a_file(document):
            return _list_fields(body, query)
        return super().fields_of(document, body, query)


class DecklistParser(BaseParser):
    """The body, or a form's `file`, is the list itself. Its content tells what kind of file."""

    media_type = "*/*"

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> dict[str, Any]:
        kind = (media_type or "").partition(";")[0].strip().lower()
        if not _FILE_TYPES.fullmatch(kind):
            advice = "Send JSON as application/json, and a file as text/plain or a form's `file`."
            raise UnsupportedMediaType(kind, f"The Content-Type {kind!a} is not read. {advice}")
        body = _read(stream)
        if kind.startswith("multipart/"):
            form = MultiPartParser().parse(BytesIO(body), media_type, parser_context)
            body = _only_file(form.data, form.files)
        else:
            body = _as_declared(body, media_type)
        return _list_fields(body, _query(parser_context))


def _list_fields(file: bytes, query: QueryDict) -> dict[str, Any]:
    """The other fields come from the query string."""
    if not (text := opened(file)):  # a blank line is a list of no cards, for `repair/` to fill
        check_not_empty(text)
    return fields_in(query) | {"text": text}
