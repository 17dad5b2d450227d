"""Many lists in one request."""

from collections.abc import Mapping
from dataclasses import asdict, fields, replace
from io import BytesIO
from typing import IO, Any

from django.core.exceptions import TooManyFilesSent
from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.exceptions import UnsupportedMediaType, ValidationError
from rest_framework.parsers import BaseParser, MultiPartParser
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from api.authentication import caller
from api.decks.serializers.batch import BatchEntry, BatchInputRequest, BatchReplySerializer
from api.parsers import FILE, TooLarge, fields_in, read_json, refuse_empty_body, refuse_query
from cards.catalogue import Budget
from decks.events import limits, summaries
from decks.events.checks import Checker, Conditions, Result
from decks.events.corrections import read_correction_pairs, refuse_idle
from decks.events.intake.files import Advice, Parcel, describe, take_in
from decks.events.submissions import Intake, Submission, as_name
from decks.lists.details import Details
from ravebuilder.accounts.models import User
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.web.downloads import check_kind, download

_CONDITIONS = [each.name for each in fields(Conditions)]
_KINDS = ("json", "csv")


class BatchParser(BaseParser):
    """JSON, a form of files, or one file. Gives the request's fields and its files."""

    media_type = "*/*"

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> Any:
        kind = (media_type or "").partition(";")[0].strip().lower()
        if kind == "application/x-www-form-urlencoded":
            advice = (
                "Send JSON as application/json, and files as text/plain or in a multipart form."
            )
            raise UnsupportedMediaType(kind, f"The Content-Type {kind!a} is not read. {advice}")
        body = stream.read(limits.MOST_BYTES + 1)
        if len(body) > limits.MOST_BYTES:
            raise TooLarge("A batch is at most 10 MB.")
        query = (parser_context or {})["request"].query_params.copy()
        query.pop("as", None)
        if kind == "application/json":
            refuse_query(query)
            return read_json(body, parser_context), []
        parcels = [Parcel("", body)]
        if kind == "multipart/form-data":
            try:
                form = MultiPartParser().parse(BytesIO(body), media_type, parser_context)
            except TooManyFilesSent as error:
                message = f"A batch is at most {limits.MOST_LISTS} lists."
                raise RefusalError(message, "limit") from error
            query.update(form.data)
            files = [file for _, some in form.files.lists() for file in some]
            parcels = [Parcel(file.name or "file", file.read()) for file in files]
        return fields_in(query, corrections=read_correction_pairs), parcels


class _Batch:
    """An entry's own fields count only for the conditions that the batch leaves open."""

    def __init__(self, asked: dict[str, Any], user: User | None) -> None:
        self.shared = {name: asked[name] for name in _CONDITIONS if name in asked}
        self.user, self.corrections = user, asked.get("corrections", {})
        self.checkers: dict[str, Checker] = {}
        self.budget = Budget()
        self.errors: dict[int, Exception] = {}  # by the place of the entry

    def checker(self, own: dict[str, Any]) -> Checker:
        conditions = Conditions(**own | self.shared)
        if (key := repr(conditions)) not in self.checkers:
            self.checkers[key] = Checker(conditions, self.user, self.corrections, self.budget)
        return self.checkers[key]

    def check(self, place: int, entry: Any) -> Result:
        name = entry.get("name") if isinstance(entry, dict) else None
        submission = Submission(as_name(name) if isinstance(name, str) else "", "")
        try:
            if not isinstance(entry, dict):
                raise RefusalError("An entry is an object with `text` or `cards`.")
            sent = BatchEntry.checked(entry)
            own = {name: sent[name] for name in _CONDITIONS if name in sent}
            submission = replace(submission, content=sent.get("text", ""), cards=sent.get("cards"))
            return self.checker(own).check(submission, Details(**own))
        except ValidationError as error:
            self.errors[place] = error
            return Result(replace(submission, error=RefusalError(_in_words(error.detail))))
        except RefusalError as error:
            return Result(replace(submission, error=error))


def _in_words(detail: Any) -> str:
    if isinstance(detail, dict):
        return " ".join(f"{field}: {_in_words(each)}" for field, each in detail.items())
    return " ".join(map(_in_words, detail)) if isinstance(detail, list) else str(detail)


def _lines_in(entry: Any) -> str:
    """For the limits: a line for each of its cards."""
    text, cards = (entry.get("text"), entry.get("cards")) if isinstance(entry, dict) else ("", [])
    return (text if isinstance(text, str) else "") + "\n" * len(
        cards if type(cards) is list else []
    )


class ValidateBatch(APIView):
    permission_classes = [AllowAny]
    parser_classes = [BatchParser]

    @extend_schema(
        "validate_batch",
        summary="Check up to 500 lists",
        description=(
            "Conditions at the top level hold for every list, and nothing in a list's text changes "
            "them. A bad entry gets an error in its place. With files, the other fields go in the "
            "form or the URL, and house rules and corrections are written as NAME=VALUE."
        ),
        tags=["lists"],
        parameters=[OpenApiParameter("as", enum=_KINDS, description="`csv` gives a row a list.")],
        request={
            "application/json": BatchInputRequest,
            "multipart/form-data": {
                "type": "object",
                "properties": {"file": {"type": "array", "items": FILE}},
            },
            "text/plain": OpenApiTypes.STR,
        },
        responses={
            (200, "application/json"): BatchReplySerializer,
            (200, "text/csv"): OpenApiTypes.STR,
        },
    )
    def post(self, request: Request) -> HttpResponse:
        kind = check_kind(request.query_params.get("as", "json"), _KINDS)
        refuse_empty_body(request)
        parsed: Any = request.data
        sent, parcels = parsed or ({}, [])
        asked = BatchInputRequest.checked(sent)
        parcels += [Parcel("", asked["text"])] if "text" in asked else []
        if "decks" not in asked and not parcels:
            raise RefusalError(
                "Send the lists as `decks`, as `text` or as files.", "required", "decks"
            )
        entries = asked.get("decks", [])
        limits.check_count(len(entries))
        batch = _Batch(asked, caller(request))
        intakes: list[Intake] = []
        # Without a format of its own, the batch's house rules may be those of its entries' format.
        if "format" in asked or not any(isinstance(e, dict) and "format" in e for e in entries):
            batch.checker({})  # bad conditions are refused once, for all lists
        if parcels:
            advice = Advice(**{name: asked.get(name, "") for name in vars(Advice())})
            intakes = [intake for _, intake in take_in(parcels, batch.checker({}), advice)]
        submissions = [each for intake in intakes for each in intake.submissions]
        limits.check_lists([*map(_lines_in, entries), *(each.content for each in submissions)])
        results = [batch.check(place, entry) for place, entry in enumerate(entries)]
        results += [batch.checker({}).check(each) for each in submissions]
        refuse_idle([each.corrections for each in batch.checkers.values()])
        if kind == "csv":
            return download(summaries.as_csv(results), "event", "csv")
        with_messages = asked.get("messages", False)
        return Response(
            {
                "results": [
                    self._shown(result, batch.errors.get(place), with_message=with_messages)
                    for place, result in enumerate(results)
                ],
                "totals": summaries.totals(results),
                "unknown_names": [asdict(each) for each in summaries.unknown_names(results)],
                "splits": [
                    {"file": each.source, "how": describe(each), "doubts": each.doubts}
                    for each in intakes
                    if each.how
                ],
            }
        )

    def _shown(self, result: Result, error: Exception | None, *, with_message: bool) -> Any:
        submission = result.submission
        labels = {"name": submission.player, "source": submission.source}
        labels["message"] = summaries.message_for(result) if with_message else ""
        labels = {name: label for name, label in labels.items() if label}
        if result.verdict:
            return labels | result.verdict.to_json()
        handler: Any = self.get_exception_handler()
        return (
            labels | handler(error or submission.error, self.get_exception_handler_context()).data
        )
