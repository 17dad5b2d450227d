"""What drf-spectacular adds to every view's `extend_schema`, and how it reads our serializers.

A serializer's `example` attribute becomes the example of its component, or of its query parameters.
"""

# mypy: allow-untyped-calls

import re
from collections import ChainMap
from http import HTTPStatus
from typing import Any

from drf_spectacular.extensions import (
    OpenApiAuthenticationExtension,
    OpenApiSerializerFieldExtension,
)
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import Direction
from rest_framework import serializers

from api.authentication import BearerToken, changes_something
from api.cards.serializers.sets import RowFaultSerializer
from api.decks.serializers.decks import DeckSerializer
from api.decks.serializers.verdicts import ProblemSerializer
from api.errors import BareErrorSerializer
from api.fields import JsonOf, StringList
from api.games.serializers.games import GameSerializer
from api.inputs import Strict
from api.negotiation import gives_a_file

_SAMPLE_IDS = {"decks": "mosh-pit", "sets": "neon-meadow"}
_NUMBERED = {"cards", "versions", "revisions", "replays", "swaps"}
_LOCATION = {"Location": {"description": "Its address.", "schema": {"type": "string"}}}
_RETRY_AFTER = {"Retry-After": {"description": "Seconds to wait.", "schema": {"type": "integer"}}}
_HEADERS = {"201": _LOCATION, "202": _LOCATION, "429": _RETRY_AFTER}


class ErrorSerializer(BareErrorSerializer):
    problems = ProblemSerializer(
        many=True, required=False, help_text="Of decks that had to be legal."
    )
    faults = RowFaultSerializer(many=True, required=False, help_text="Of a sheet.")
    span = serializers.ListField(
        child=serializers.IntegerField(),
        required=False,
        help_text="The part of a search that is at fault.",
    )
    suggestions = StringList(required=False, help_text="For a name that could mean several cards.")
    deck = DeckSerializer(required=False, help_text="The current deck, after a stale revision.")
    game = GameSerializer(required=False, help_text="The current game, after a stale move.")

    example = {
        "type": "validation_error",
        "errors": [{"code": "unknown_set", "detail": "There is no set 'neon'.", "attr": "sets"}],
    }


def _error_statuses(method: str, path: str) -> dict[str, str]:
    writes, has_a_body = changes_something(method, path), method not in ("GET", "DELETE")
    exports_deck = path.startswith("/api/v1/decks/") and path.endswith("/export/")
    reasons = {
        "400": "The request is refused, and `errors` says why.",
        "401": "A token is needed, or this one is not known.",
        "403": (writes or exports_deck) and "The token is read-only, or this is somebody else's.",
        "404": "There is no such thing or page, or you may not see it.",
        "406": not gives_a_file(path) and "`Accept` rules JSON out.",
        "409": (writes or "/replay" in path) and "It has changed, or is not in a state for this.",
        "413": has_a_body and "The body is too large.",
        "415": has_a_body and "The `Content-Type` is not read here.",
        "429": "Too many requests.",
        "503": "/scans/" in path and "Scanning is off on this site.",
    }
    return {code: reason for code, reason in reasons.items() if reason}


class ApiSchema(AutoSchema):
    def get_paginated_name(self, serializer_name: str) -> str:
        return f"{serializer_name}Page"

    def _get_serializer_name(self, *args: Any, **kwargs: Any) -> str:
        """`ForkInput` is the component `Fork`. Generated clients name their classes after these."""
        name = super()._get_serializer_name(*args, **kwargs)
        return name.removesuffix("Request").removesuffix("Input")

    def _map_basic_serializer(self, serializer: Any, direction: Direction) -> Any:
        schema = super()._map_basic_serializer(serializer, direction)
        for field in schema["properties"].values():
            field.pop("readOnly", None)
            if serializer.partial:  # what a change leaves out stays as it was
                field.pop("default", None)
        if isinstance(serializer, Strict):
            schema["additionalProperties"] = False
        if isinstance(serializer, serializers.ModelSerializer):  # these only write replies
            optional = getattr(serializer, "optional", ())
            schema["required"] = [name for name in schema["properties"] if name not in optional]
        if "example" in vars(type(serializer)):  # a parent's example would not fit
            schema["example"] = serializer.example
        return schema

    def _resolve_path_parameters(self, variables: Any) -> list[dict[str, Any]]:
        number = {"type": "integer", "minimum": 0}
        slug = {"type": "string", "pattern": "^[A-Za-z0-9_-]+$"}
        return [
            {"in": "path", "name": name, "required": True}
            | {"schema": number if section in _NUMBERED else slug}
            | ({"example": _SAMPLE_IDS[section]} if section in _SAMPLE_IDS else {})
            for section, name in re.findall(r"(\w+)/\{(\w+)\}", self.path)
        ]

    def _get_parameters(self) -> list[dict[str, Any]]:
        parameters = super()._get_parameters()
        examples = ChainMap(*(getattr(e, "example", {}) for e in self.get_override_parameters()))
        for each in parameters:
            each["schema"].pop("nullable", None)  # a URL cannot say null
            if each["name"] == "page":
                each["schema"] = {"type": "integer", "minimum": 1}
            if each["name"] in examples:
                each["example"] = examples[each["name"]]
        return parameters

    def _get_request_body(self, direction: Direction = "request") -> Any:
        """A body is required, unless its example is empty."""
        body = super()._get_request_body(direction)
        if body:
            body["required"] = getattr(self.get_request_serializer(), "example", None) != {}
        return body

    def _get_response_bodies(self, direction: Direction = "response") -> dict[str, Any]:
        responses = super()._get_response_bodies(direction)
        for code, response in responses.items():
            response["description"] = HTTPStatus(int(code)).phrase
        error = {"schema": self.resolve_serializer(ErrorSerializer, direction).ref}
        for code, reason in _error_statuses(self.method, self.path).items():
            responses[code] = {"description": reason, "content": {"application/json": error}}
        for code in responses.keys() & _HEADERS.keys():
            responses[code]["headers"] = _HEADERS[code]
        return responses


class BearerTokenScheme(OpenApiAuthenticationExtension):
    target_class = BearerToken
    name = "token"
    priority = 1

    def get_security_definition(self, auto_schema: AutoSchema) -> dict[str, Any]:
        return {"type": "http", "scheme": "bearer", "description": "From /accounts/tokens/."}


class JsonOfExtension(OpenApiSerializerFieldExtension):
    target_class = JsonOf
    match_subclasses = True

    def map_serializer_field(self, auto_schema: AutoSchema, direction: Direction) -> Any:
        schemas = [auto_schema._map_serializer_field(e, direction) for e in self.target.shapes]
        return {"anyOf": schemas} if len(schemas) > 1 else schemas[0]
