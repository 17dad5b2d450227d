from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.generics import get_object_or_404
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.viewsets import GenericViewSet

from api.authentication import token_holder
from api.inputs import Strict
from api.parsers import FILE_FORM, file_in
from api.scans.serializers import ScanOptions, ScanSerializer, scan_json
from cards.models import CardSet
from cards.scanning import queue
from cards.scanning.models import Scan


class Scans(GenericViewSet[Scan]):
    permission_classes = [IsAuthenticated]
    serializer_class = ScanSerializer
    lookup_value_regex = r"[\w-]+"

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        queue.require_scanning()

    def get_queryset(self) -> QuerySet[Scan]:
        return Scan.objects.visible_to(token_holder(self.request))

    @extend_schema(
        "scan",
        summary="Read the cards in a photo",
        description="Poll it until its `status` is `done` or `failed`. A scan saves no card.",
        parameters=[ScanOptions],
        request={"application/octet-stream": bytes, **FILE_FORM},
        responses={202: ScanSerializer},
    )
    def create(self, request: Request) -> Response:
        owner, asked = token_holder(request), ScanOptions.checked(request.query_params.dict())
        card_set = CardSet.objects.for_lookup([asked["set"]], owner)[0] if "set" in asked else None
        scan = queue.submit(owner, file_in(request), asked["game"], card_set, is_deck=asked["deck"])
        headers = {"Location": self.reverse_action("detail", args=[scan.pk])}
        return Response(scan_json(scan, request), status.HTTP_202_ACCEPTED, headers=headers)

    @extend_schema("get_scan", summary="A scan, and the cards that it found")
    def retrieve(self, request: Request, pk: str) -> Response:
        Strict.checked(request.query_params)
        return Response(scan_json(get_object_or_404(self.get_queryset(), pk=pk), request))

    @extend_schema("delete_scan", summary="Delete it now, with its photo", responses={204: None})
    def destroy(self, request: Request, pk: str) -> Response:
        get_object_or_404(self.get_queryset(), pk=pk).delete()
        return Response(status=status.HTTP_204_NO_CONTENT)
