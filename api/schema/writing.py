"""From a shape to its JSON Schema."""

from collections.abc import Callable, Mapping
from typing import Any

from drf_spectacular.plumbing import ComponentRegistry, ResolvedComponent

from api.inputs import Strict
from api.schema.shapes import AnyOf, Noted, OrNull, Raw, Shape, Sometimes

Json = dict[str, Any]

_TYPES = {str: "string", int: "integer", float: "number", bool: "boolean", dict: "object"}


class Writer:
    def __init__(self, registry: ComponentRegistry, of_serializer: Callable[[Any], Json]) -> None:
        self.registry = registry
        self.of_serializer = of_serializer

    def schema(self, shape: Any) -> Json:
        match shape:
            case Shape():
                return self._reference(shape)
            case Raw(schema):
                return dict(schema)
            case OrNull(inner):
                return self._beside(inner, nullable=True)
            case Noted(inner, note):
                return self._beside(inner, description=note)
            case Sometimes(inner):
                return self.schema(inner)
            case AnyOf():
                return {"anyOf": [self.schema(each) for each in shape.shapes]}
            case tuple():
                return {"type": "string", "enum": list(shape)}
            case [item]:
                return {"type": "array", "items": self.schema(item)}
            case dict() if str in shape:
                return {"type": "object", "additionalProperties": self.schema(shape[str])}
            case dict():
                return self.object(Shape("", shape))
        return {"type": _TYPES[shape]}

    def _beside(self, shape: Any, **more: Any) -> Json:
        """OpenAPI 3.0 ignores whatever stands beside a reference."""
        schema = self.schema(shape)
        return ({"allOf": [schema]} if "$ref" in schema else schema) | more

    def _reference(self, shape: Shape) -> Json:
        kind = ResolvedComponent.SCHEMA
        component = ResolvedComponent(shape.name, kind, object=shape.name)  # type: ignore[no-untyped-call]
        if component not in self.registry:
            self.registry.register(component)
            example = {} if shape.example is None else {"example": shape.example}
            component.schema = self.object(shape) | example
        return dict(component.ref)

    def object(self, shape: Shape) -> Json:
        """An input says itself what it requires. A reply has every key but `Sometimes`."""
        is_input = shape.serializer is not None and issubclass(shape.serializer, Strict)
        found = self.of_serializer(self._serializer(shape, is_input)) if shape.serializer else {}
        own = found.get("properties", {})
        moot = {"readOnly", "default"} if shape.is_partial else {"readOnly"}
        properties = {
            name: {key: value for key, value in schema.items() if key not in moot}
            for name, schema in own.items()
        }
        for name, inner in shape.fields.items():
            properties[name] = self._merged(properties.get(name, {}), inner, is_input)
        required = [
            name
            for name in properties
            if not isinstance(shape.fields.get(name), Sometimes)
            and (not is_input or name not in own or name in found.get("required", ()))
        ]
        return (
            {"type": "object", "properties": properties}
            | ({"required": required} if required else {})
            | ({"additionalProperties": False} if is_input else {})
        )

    def _merged(self, found: Mapping[str, Any], shape: Any, is_input: bool) -> Json:
        """An input keeps its default and its limits. `Noted(None, …)` only adds words."""
        if isinstance(shape, Noted) and shape.shape is None:
            return {**found, "description": shape.note}
        schema = self.schema(shape)
        return {**found, **schema} if is_input and "$ref" not in schema else schema

    def _serializer(self, shape: Shape, is_input: bool) -> Any:
        """Without the fields that nothing could be learnt from, and would only warn."""
        assert shape.serializer
        serializer = shape.serializer()
        for name in () if is_input else shape.fields:
            serializer.fields.pop(name, None)
        return serializer
