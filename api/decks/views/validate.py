from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from api.authentication import caller
from api.decks.serializers.lists import AS_A_FILE, ListInput, json_or_file, read_list
from api.decks.serializers.verdicts import VerdictSerializer
from api.parsers import DecklistParser, ListJsonParser, refuse_empty_body


class Validate(APIView):
    permission_classes = [AllowAny]
    parser_classes = [ListJsonParser, DecklistParser]

    @extend_schema(
        "validate",
        summary="Check a list",
        description=f"The status is 200 whether or not it is legal. {AS_A_FILE}",
        tags=["lists"],
        request=json_or_file(ListInput),
        responses=VerdictSerializer,
    )
    def post(self, request: Request) -> Response:
        refuse_empty_body(request)
        deck_format, _, decklist = read_list(ListInput.checked(request.data), caller(request))
        return Response(deck_format.check(decklist).to_json())
