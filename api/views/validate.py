from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from api.authentication import caller
from api.inputs import NamedListInput, read_list
from api.parsers import DecklistParser, ListJsonParser


class Validate(APIView):
    permission_classes = [AllowAny]
    parser_classes = [ListJsonParser, DecklistParser]

    def post(self, request: Request) -> Response:
        deck_format, _, decklist = read_list(NamedListInput.checked(request.data), caller(request))
        return Response(deck_format.check(decklist).to_json())
