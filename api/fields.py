"""Serializer fields that several parts of the API share."""

from collections.abc import Iterable
from typing import Any

from drf_spectacular.drainage import set_override
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers


class WholeNumber(serializers.IntegerField):
    def __init__(self, **options: Any) -> None:
        super().__init__(min_value=0, max_value=2**31 - 1, **options)


class StringList(serializers.ListField):
    child = serializers.CharField()


@extend_schema_field(OpenApiTypes.INT64)
class SeedField(serializers.IntegerField):
    pass


class EnumField(serializers.CharField):
    """The schema lists its values. Checking them is left to the rules, which have better errors."""

    def __init__(self, values: Iterable[str], **options: Any) -> None:
        super().__init__(**options)
        set_override(self, "field", {"type": "string", "enum": [str(each) for each in values]})


class JsonOf(serializers.JSONField):
    """JSON that passes through unchanged. The schema says that it fits one of `shapes`."""

    def __init__(self, *shapes: Any, **options: Any) -> None:
        super().__init__(**options)
        self.shapes = shapes


class RuleValueField(JsonOf):
    def __init__(self) -> None:
        super().__init__(
            serializers.CharField(allow_blank=True),
            serializers.BooleanField(),
            serializers.IntegerField(),
        )


@extend_schema_field(
    serializers.DictField(
        child=RuleValueField(),
        help_text="Those that differ from the default. `formats/` lists them.",
    )
)
class HouseRulesField(serializers.DictField):
    pass
