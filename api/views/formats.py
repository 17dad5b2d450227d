from typing import Any

from rest_framework.generics import GenericAPIView
from rest_framework.request import Request
from rest_framework.response import Response

from api.inputs import Paging
from ravebuilder.engine.formats import FORMATS
from ravebuilder.engine.interface import Format


def _described(each: Format) -> dict[str, Any]:
    return {
        "id": each.slug,
        "name": each.name,
        "game": each.game.slug,
        "summary": each.summary,
        "variant": each.variant or None,
        "house_rules": [
            {"name": r.name, "label": r.label, "ruling": r.ruling, "default": r.default}
            | r.to_json()
            for r in each.house_rules
        ],
    }


class Formats(GenericAPIView[Any]):
    def get(self, request: Request) -> Response:
        Paging.checked(request.query_params.dict())
        page = self.paginate_queryset([_described(each) for each in FORMATS.values()])
        return self.get_paginated_response(page)
