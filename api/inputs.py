"""The base of everything that callers send. It checks shapes; the rules are the engine's."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from rest_framework import serializers
from rest_framework.exceptions import ErrorDetail, ValidationError
from rest_framework.request import Request

from ravebuilder.engine.phrases import listed

MOST_SETS = 50


class Strict(serializers.Serializer[Any]):
    """A misspelt field is refused: ignoring it would answer a question that was not asked."""

    def to_internal_value(self, data: Any) -> Any:
        unknown = (
            [key for key in data if key not in self.fields] if isinstance(data, Mapping) else []
        )
        if unknown:
            fields = f" The fields are {listed(self.fields, most=20)}." if self.fields else ""
            message = f"This field is not known.{fields}"
            name = unknown[0].encode(errors="replace").decode()
            raise ValidationError({name: [ErrorDetail(message, "unknown_field")]})
        return super().to_internal_value(data)

    @classmethod
    def checked(cls, data: Any, *, partial: bool = False) -> dict[str, Any]:
        if data is None:
            raise ValidationError("Send an object, not null.", "null")
        return dict(_checker(cls, partial).run_validation(data))


@cache
def _checker(kind: type[Strict], partial: bool) -> Strict:
    """One serves every request, since copying its fields takes longer than checking a list."""
    return kind(partial=partial)


class Removal(Strict):
    forever = serializers.BooleanField(default=False)


class Paging(Strict):
    page = serializers.CharField(required=False)


def export_kind(request: Request, default: str) -> str:
    """`as` cannot name a serializer's field."""
    query = request.query_params.dict()
    kind = query.pop("as", default)
    Strict.checked(query)
    return str(kind)
