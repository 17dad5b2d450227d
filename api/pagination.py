from typing import Any

from rest_framework.pagination import PageNumberPagination


class Pagination(PageNumberPagination):
    def get_paginated_response_schema(self, schema: dict[str, Any]) -> dict[str, Any]:
        """Every page has `next` and `previous`, even when they are null."""
        link = {"type": "string", "format": "uri", "nullable": True}
        keys = {"count": {"type": "integer"}, "next": link, "previous": link, "results": schema}
        return {"type": "object", "properties": keys, "required": list(keys)}
