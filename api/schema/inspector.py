"""What drf-spectacular asks about each route.

The views ask for this class while they are being imported, and the declarations import the views.
So those are loaded only once a schema is built.
"""

from typing import Any

from drf_spectacular.drainage import warn
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.plumbing import ComponentRegistry


class Inspector(AutoSchema):
    def get_operation(
        self, path: str, path_regex: str, path_prefix: str, method: str, registry: ComponentRegistry
    ) -> dict[str, Any] | None:
        from api.schema import routes
        from api.schema.writing import Writer

        self.registry, self.path, self.method = registry, path, method.upper()
        writer = Writer(registry, self._fields_of)
        if declared := routes.declaration(self.method, path):
            return routes.described(declared, self.method, path, writer)
        if type(self) is Inspector:  # `extend_schema` would have made a subclass
            warn(f"{method} {path} is not declared in api/schema.")
        found = super().get_operation(path, path_regex, path_prefix, method, registry)
        return found and routes.completed(found, self.method, path, writer)

    def _fields_of(self, serializer: Any) -> dict[str, Any]:
        direction = "response" if hasattr(serializer, "Meta") else "request"
        return dict(self._map_serializer(serializer, direction))  # type: ignore[no-untyped-call]
