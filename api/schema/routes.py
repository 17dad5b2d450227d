"""From a route's declaration to its OpenAPI operation."""

import re
from http import HTTPStatus

from drf_spectacular.extensions import (
    OpenApiAuthenticationExtension,
    OpenApiSerializerFieldExtension,
)
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.plumbing import ComponentRegistry, ResolvedComponent

from api.authentication import BearerToken, changes_something
from api.inputs import CardsField
from api.schema import cards, decks, games, lists, sets, studies
from api.schema.errors import ERROR, errors_of
from api.schema.operation import Operation
from api.schema.shapes import BINARY
from api.schema.writing import Json, Writer

PREFIX = "/api/v1/"
OPERATIONS = {
    route: operation
    for topic in (lists, decks, sets, cards, studies, games)
    for route, operation in topic.OPERATIONS.items()
}
_TAGS = {"validate": "lists", "repair": "lists", "formats": "rules", "rulings": "rules"}
_SAMPLE_IDS = {"decks": "mosh-pit", "sets": "neon-meadow"}
_NUMBERED = {"cards", "versions", "revisions", "replays", "swaps"}
_LOCATION = {"Location": {"description": "Its address.", "schema": {"type": "string"}}}


class Bearer(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = BearerToken
    name = "token"
    priority = 1

    def get_security_definition(self, auto_schema: AutoSchema) -> Json:
        return _SCHEME


class CardsInAList(OpenApiSerializerFieldExtension):  # type: ignore[no-untyped-call]
    target_class = CardsField

    def map_serializer_field(self, auto_schema: AutoSchema, direction: str) -> Json:
        return Writer(auto_schema.registry, dict).schema([lists.LINE])


_SCHEME = {"type": "http", "scheme": "bearer", "description": "From /accounts/tokens/."}


def declaration(method: str, path: str) -> Operation | None:
    return OPERATIONS.get(f"{method} {re.sub('{[^}]+}', '*', path.removeprefix(PREFIX))}")


def described(operation: Operation, method: str, path: str, writer: Writer) -> Json:
    found: Json = {"operationId": operation.id, "summary": operation.summary}
    if operation.note:
        found["description"] = operation.note
    found["parameters"] = [*_in_path(path), *_in_query(operation, writer), *_in_headers(operation)]
    if content := _request(operation, writer):
        is_required = bool(operation.example or operation.takes)
        found["requestBody"] = {"content": content, "required": is_required}
    found["responses"] = {str(operation.status): _reply(operation, writer)}
    return completed(found, method, path, writer, is_personal=operation.is_personal)


def completed(
    found: Json, method: str, path: str, writer: Writer, *, is_personal: bool = False
) -> Json:
    """With what every route has: a tag, errors, and a token that is needed or optional."""
    _register_scheme(writer.registry)
    section = path.removeprefix(PREFIX).partition("/")[0]
    needs_token = is_personal or changes_something(method, path)
    return found | {
        "tags": [_TAGS.get(section, section)],
        "security": [{Bearer.name: []}, *([] if needs_token else [{}])],
        "responses": found["responses"] | errors_of(method, path, writer.schema(ERROR)),
    }


def _register_scheme(registry: ComponentRegistry) -> None:
    kind = ResolvedComponent.SECURITY_SCHEMA
    scheme = ResolvedComponent(Bearer.name, kind, _SCHEME, BearerToken)  # type: ignore[no-untyped-call]
    registry.register_on_missing(scheme)


def _in_path(path: str) -> list[Json]:
    return [
        {"in": "path", "name": name, "required": True}
        | {
            "schema": {"type": "integer", "minimum": 0}
            if section in _NUMBERED
            else {"type": "string", "pattern": "^[A-Za-z0-9_-]+$"}
        }
        | ({"example": _SAMPLE_IDS[section]} if section in _SAMPLE_IDS else {})
        for section, name in re.findall(r"(\w+)/\{(\w+)\}", path)
    ]


def _in_query(operation: Operation, writer: Writer) -> list[Json]:
    if operation.query is None:
        return []
    query, examples = writer.object(operation.query), operation.query.example or {}
    parameters = []
    for name, schema in query["properties"].items():
        schema.pop("nullable", None)  # a URL cannot say null, and a blank is the same as nothing
        if schema.get("default") in (None, ""):
            schema.pop("default", None)
        parameters.append(
            {"in": "query", "name": name, "required": name in query.get("required", ())}
            | ({"description": schema.pop("description")} if "description" in schema else {})
            | ({"example": examples[name]} if name in examples else {})
            | {"schema": {"type": "integer", "minimum": 1} if name == "page" else schema}
        )
    return parameters


def _in_headers(operation: Operation) -> list[Json]:
    return [
        {"in": "header", "name": name, "description": note, "schema": {"type": "string"}}
        for name, note in operation.headers.items()
    ]


def _request(operation: Operation, writer: Writer) -> Json:
    content = {}
    if operation.body is not None:
        schema = writer.schema(operation.body)
        content["application/json"] = {"schema": schema, "example": operation.example or {}}
    for media_type, example in operation.takes.items():
        shape = {"file": BINARY} if media_type.startswith("multipart/") else BINARY
        content[media_type] = (
            {"schema": writer.schema(str), "example": example}
            if example
            else {"schema": writer.schema(shape)}
        )
    return content


def _reply(operation: Operation, writer: Writer) -> Json:
    content = {each: {"schema": writer.schema(BINARY)} for each in operation.gives}
    if operation.reply is not None:
        content["application/json"] = {"schema": writer.schema(operation.reply)}
    return (
        {"description": HTTPStatus(operation.status).phrase}
        | ({"content": content} if content else {})
        | ({"headers": _LOCATION} if operation.status in (201, 202) else {})
    )
