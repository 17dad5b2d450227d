"""Every error has one shape: `{"type": …, "errors": [{"code", "detail", "attr"}]}`."""

from typing import Any

from django.conf import settings
from django.core.exceptions import TooManyFieldsSent
from drf_standardized_errors.handler import ExceptionHandler
from rest_framework import serializers
from rest_framework.exceptions import (
    APIException,
    ErrorDetail,
    NotAuthenticated,
    NotFound,
    ValidationError,
)
from rest_framework.response import Response

from api.fields import EnumField
from cards.edits import FaultyCardError
from cards.scanning.queue import ScanningOffError
from cards.search.query import QueryError
from cards.sheets.columns import key_of
from cards.sheets.rows import FaultyRowsError
from decks.writes.versions import IllegalDraftError
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.engine.simulation.matchup import IllegalDecksError
from ravebuilder.races import GONE, conflict_in, is_gone
from ravebuilder.runtime.full_disk import DISK_FULL, is_full_disk

NO_SUCH_ROUTE = (
    "There is no such route. Each is under /api/v1/ and ends with a slash. "
    "/api/v1/docs/ lists them."
)
SERVER_FAULT = "Something went wrong on the server, and it has been logged."


class ErrorDetailSerializer(serializers.Serializer[Any]):
    code = serializers.CharField()
    detail = serializers.CharField()
    attr = serializers.CharField(allow_null=True, help_text="The field at fault.")


class BareErrorSerializer(serializers.Serializer[Any]):
    type = EnumField(["validation_error", "client_error", "server_error"])
    errors = ErrorDetailSerializer(many=True)  # type: ignore[assignment]


class _WithExtra(APIException):
    """`extra` is added to the reply, beside `errors`."""

    def __init__(self, detail: str, code: str, **extra: Any) -> None:
        super().__init__(detail, code)
        self.extra = extra


class Conflict(_WithExtra):
    status_code = 409


class NoSuchCard(_WithExtra):
    status_code = 404


class DiskFull(APIException):
    status_code = 507
    default_code = "disk_full"
    default_detail = DISK_FULL


class ScanUnavailable(APIException):
    status_code = 503


class Handler(ExceptionHandler):
    def convert_known_exceptions(self, exc: Exception) -> Exception:
        if isinstance(exc, IllegalDraftError):
            problems = (problem for _, _, verdict in exc.decks for problem in verdict.problems)
            return ValidationError([ErrorDetail(each.message, each.code) for each in problems])
        if isinstance(exc, IllegalDecksError):
            return ValidationError(
                {
                    f"decks.{place}": [
                        ErrorDetail(f"{name}: {problem.message}", problem.code)
                        for problem in verdict.problems
                    ]
                    for place, name, verdict in exc.decks
                }
            )
        if isinstance(exc, ScanningOffError):
            return ScanUnavailable(str(exc), exc.code)
        if is_gone(exc):
            return NotFound(GONE)
        if conflict := conflict_in(exc):
            return Conflict(str(conflict), conflict.code)
        if isinstance(exc, FaultyCardError):
            return ValidationError({key_of(each.column): each.message for each in exc.faults})
        if isinstance(exc, FaultyRowsError):
            return ValidationError([ErrorDetail(str(each), "bad_row") for each in exc.faults])
        if isinstance(exc, RefusalError):
            return ValidationError({exc.field: str(exc)} if exc.field else str(exc), exc.code)
        if isinstance(exc, TooManyFieldsSent):
            limit = settings.DATA_UPLOAD_MAX_NUMBER_FIELDS
            return ValidationError(f"A query string has at most {limit:,} fields.", "limit")
        if isinstance(exc, NotAuthenticated):
            exc.detail = ErrorDetail(
                "Send a token: 'Authorization: Bearer TOKEN'.", exc.default_code
            )
        if is_full_disk(exc):
            return DiskFull()
        return super().convert_known_exceptions(exc)

    def report_exception(self, exc: APIException, response: Response) -> None:
        if isinstance(exc, ScanUnavailable):
            response._has_been_logged = True  # type: ignore[attr-defined]  # an answer, not a fault
        else:
            super().report_exception(exc, response)

    def convert_unhandled_exceptions(self, exc: Exception) -> APIException:
        return exc if isinstance(exc, APIException) else APIException(SERVER_FAULT)

    def format_exception(self, exc: APIException) -> dict[str, Any]:
        reply = super().format_exception(exc)
        for error in reply["errors"]:
            error["attr"] = (error["attr"] or "").removesuffix("non_field_errors").rstrip(
                "."
            ) or None
        if isinstance(self.exc, IllegalDecksError):
            reply["problems"] = [
                {"deck": place, **problem.to_json()}
                for place, _, verdict in self.exc.decks
                for problem in verdict.problems
            ]
        if isinstance(self.exc, FaultyRowsError):
            reply["faults"] = [vars(each) for each in self.exc.faults]
        if isinstance(self.exc, QueryError):
            reply["span"] = [self.exc.start, self.exc.end]
        return reply | exc.extra if isinstance(exc, _WithExtra) else reply
