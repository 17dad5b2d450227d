"""Every error has one shape: `{"type": …, "errors": [{"code", "detail", "attr"}]}`."""

from typing import Any

from drf_standardized_errors.handler import ExceptionHandler
from rest_framework.exceptions import APIException, ErrorDetail, ValidationError

from ravebuilder.engine.matchup import IllegalDecksError
from ravebuilder.engine.refusal import RefusalError


class Conflict(APIException):
    """`extra` is added to the reply, beside `errors`."""

    status_code = 409

    def __init__(self, detail: str, code: str, **extra: Any) -> None:
        super().__init__(detail, code)
        self.extra = extra


class Handler(ExceptionHandler):
    def convert_known_exceptions(self, exc: Exception) -> Exception:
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
        if isinstance(exc, RefusalError):
            return ValidationError(str(exc), exc.code)
        return super().convert_known_exceptions(exc)

    def format_exception(self, exc: APIException) -> dict[str, Any]:
        reply = super().format_exception(exc)
        if isinstance(self.exc, IllegalDecksError):
            reply["problems"] = [
                {"deck": place, **problem.to_json()}
                for place, _, verdict in self.exc.decks
                for problem in verdict.problems
            ]
        return reply | exc.extra if isinstance(exc, Conflict) else reply
