"""Saved decks as the API takes and gives them."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.exceptions import ErrorDetail, ValidationError
from rest_framework.request import Request

from api.authentication import caller
from api.decks.serializers.lists import EXAMPLE_LIST, ListInput
from api.decks.serializers.verdicts import VerdictSerializer
from api.fields import EnumField, HouseRulesField, JsonOf, StringList, WholeNumber
from api.inputs import Paging, Strict
from cards.printing.proxies import DEFAULT_PAPER, PAPERS
from decks.exports import EXTENSIONS
from decks.models import LONGEST_DESCRIPTION, LONGEST_NAME, Deck
from decks.private_cards import private_cards
from decks.search import LONGEST_SEARCH
from ravebuilder.engine.formats import FORMATS
from ravebuilder.sharing import Visibility


class NewDeck(ListInput):
    format = EnumField(
        FORMATS,
        required=False,
        help_text="By default, the one that suits the list.",
    )
    description = serializers.CharField(
        max_length=LONGEST_DESCRIPTION, default="", allow_blank=True, trim_whitespace=False
    )
    visibility = serializers.ChoiceField(Visibility.values, default=Visibility.PRIVATE)

    needs_a_list = False
    example = {"name": "Sunrise", "text": EXAMPLE_LIST}


class DeckChange(NewDeck):
    revision = WholeNumber()

    example = {"revision": 1, "name": "Sunset"}

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if "revision" not in attrs:
            message = "Send the revision that you edited, so that no other change is lost."
            raise ValidationError({"revision": [ErrorDetail(message, "required")]})
        return super().validate(attrs)


class OfAVersion(Strict):
    version = WholeNumber(default=None, allow_null=True)


class AtARevision(Strict):
    revision = WholeNumber(default=None, allow_null=True)

    example: dict[str, Any] = {}


class ForkInput(OfAVersion):
    name = serializers.CharField(max_length=LONGEST_NAME, required=False)
    format = EnumField(FORMATS, required=False)

    example: dict[str, Any] = {}


class ExportOptions(OfAVersion):
    paper = EnumField(PAPERS, default=DEFAULT_PAPER)
    backs = serializers.BooleanField(default=False, help_text="For printing on both sides.")
    vars()["as"] = EnumField(EXTENSIONS, default="text")  # a keyword


class DeckFilter(Paging):
    starter = serializers.BooleanField(required=False)
    mine = serializers.BooleanField(required=False)
    format = EnumField(FORMATS, required=False)
    q = serializers.CharField(max_length=LONGEST_SEARCH, required=False, allow_blank=True)
    headliner = serializers.CharField(max_length=LONGEST_SEARCH, required=False, allow_blank=True)
    card = serializers.CharField(max_length=LONGEST_SEARCH, required=False, allow_blank=True)
    author = serializers.CharField(max_length=LONGEST_SEARCH, required=False, allow_blank=True)
    deleted = serializers.BooleanField(required=False)

    example = {"starter": True}


class ForkOriginSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    name = serializers.CharField()
    author = serializers.CharField(allow_null=True)
    version = serializers.IntegerField(allow_null=True)


class DeckSummarySerializer(serializers.ModelSerializer[Deck]):
    url = serializers.HyperlinkedIdentityField("deck", lookup_url_kwarg="deck_id")
    author = serializers.SerializerMethodField()
    starter = serializers.SerializerMethodField()
    hidden = serializers.BooleanField(source="is_hidden", help_text="By a moderator.")
    sets = serializers.SerializerMethodField()
    forked_from = serializers.SerializerMethodField()
    house_rules = JsonOf(HouseRulesField(), required=False)
    banned = JsonOf(StringList(), required=False)
    legality = serializers.SerializerMethodField(
        help_text="In a list of decks, an unknown card has no `suggestions` or `sets`."
    )

    class Meta:
        model = Deck
        fields = [
            *("id", "url", "name", "description", "author", "format", "visibility", "starter"),
            *("revision", "sets", "forked_from", "players", "house_rules"),
            *("banned", "legality", "hidden", "created_at", "updated_at"),
        ]

    def get_author(self, deck: Deck) -> str | None:
        return deck.owner.username if deck.owner and not deck.owner.is_guest else None

    def get_starter(self, deck: Deck) -> bool:
        return deck.owner_id is None

    def get_sets(self, deck: Deck) -> list[str]:
        """A stranger is not told the id of a set that is closed to them."""
        user = caller(self.context["request"])
        return [each.pk for each in deck.sets if each.is_open_to(user) or deck.is_owned_by(user)]

    @extend_schema_field(ForkOriginSerializer(allow_null=True))
    def get_forked_from(self, deck: Deck) -> dict[str, Any] | None:
        origin = deck.origin_for(caller(self.context["request"]))
        if origin is None:
            return None
        credit = {"id": origin.pk, "name": origin.name, "author": self.get_author(origin)}
        return credit | {"version": deck.forked_version}

    @extend_schema_field(VerdictSerializer)
    def get_legality(self, deck: Deck) -> dict[str, Any]:
        contents = deck.contents
        catalogue = deck.catalogue(caller(self.context["request"]), contents)
        if self.parent:  # it is one of a list of decks
            catalogue = catalogue.without_suggestions()
        return deck.rules.check(contents.list_in(catalogue, deck.rules)).to_json()


class DeckSerializer(DeckSummarySerializer):
    private_cards = serializers.SerializerMethodField(
        help_text="For its owner: the cards of private sets that sharing it shows."
    )
    ignored = StringList(
        required=False, help_text="After a change: the list's settings that the deck did not take."
    )

    optional = ("ignored",)

    example = (
        {"id": "k3v9w2xq7mfa5hd8cpzt", "url": "http://127.0.0.1:8000/decks/k3v9w2xq7mfa5hd8cpzt/"}
        | {"name": "Sunrise", "description": "", "author": "chatbot", "format": "rave-realm"}
        | {"visibility": "private", "starter": False, "revision": 1, "sets": ["neon-meadow"]}
        | {"forked_from": None, "players": None, "house_rules": {}, "banned": []}
        | {"legality": VerdictSerializer.example, "private_cards": [], "hidden": False}
        | {"created_at": "2026-06-19T18:30:00Z", "updated_at": "2026-06-19T18:30:00Z"}
    )

    class Meta(DeckSummarySerializer.Meta):
        fields = [*DeckSummarySerializer.Meta.fields, "private_cards", "ignored"]

    def get_private_cards(self, deck: Deck) -> list[str] | None:
        if not deck.is_owned_by(caller(self.context["request"])):
            return None
        return [name for names in private_cards(deck).values() for name in names]


def deck_json(request: Request, deck: Deck) -> dict[str, Any]:
    return DeckSerializer(deck, context={"request": request}).data
