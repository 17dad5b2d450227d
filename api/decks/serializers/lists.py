"""A decklist as callers send it."""

import re
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.exceptions import ValidationError
from rest_framework.fields import empty

from api.fields import EnumField, HouseRulesField, StringList
from api.inputs import MOST_SETS, Strict
from api.parsers import text_file
from cards.catalogue import Catalogue
from cards.default_sets import default_sets
from cards.models import CardSet
from decks.lists.details import details_in
from decks.lists.likely_format import format_for
from decks.lists.limits import MOST_LINES
from decks.lists.lines import LONGEST_LINE
from decks.lists.reader import read_cards, read_file, read_text, with_bans
from decks.models import LONGEST_NAME
from ravebuilder.accounts.models import User
from ravebuilder.engine.formats import DEFAULT_FORMAT, FORMATS, find_format
from ravebuilder.engine.interface import Format, Game
from ravebuilder.engine.legality.decklist import Decklist, Zone
from ravebuilder.engine.names import name_key
from ravebuilder.engine.phrases import listed, quoted

_NOT_TEXT = re.compile(r"[\x00\ud800-\udfff]")
UNTITLED = "Untitled deck"
EXAMPLE_LIST = "1 Kilnmouth\n12 Fern Hollow\n1 Pit Starter"
AS_A_FILE = (
    "The body may also be a decklist's file. The other fields then go in the query string, as in "
    "`?format=battle-table&players=4&house_rules=round_limit=50`."
)


class LineSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    count = serializers.IntegerField(required=False)
    zone = EnumField(Zone, required=False)


@extend_schema_field(LineSerializer(many=True))
class CardsField(serializers.Field[Any, Any, Any, Any]):
    """One field for the whole list: a nested serializer costs 40% of the route's throughput."""

    def to_internal_value(self, data: Any) -> list[tuple[str, int, Zone]]:
        if not isinstance(data, list):
            raise ValidationError("This is a list of {name, count, zone}.")
        return [self._card(place, card) for place, card in enumerate(data[: MOST_LINES + 1], 1)]

    def _card(self, place: int, card: Any) -> tuple[str, int, Zone]:
        if not isinstance(card, dict):
            raise ValidationError(f"Card {place} is not an object of name, count and zone.")
        if others := card.keys() - {"name", "count", "zone"}:
            raise ValidationError(f"Card {place}: {min(others)!a} is not name, count or zone.")
        name, count, zone = card.get("name"), card.get("count", 1), card.get("zone", "main")
        if not _is_a_name(name):
            raise ValidationError(
                f"Card {place}: a name is text of 1 to {LONGEST_LINE} characters."
            )
        if type(count) is not int or count < 0:
            raise ValidationError(f"Card {place}, {quoted(str(name))}: a count is a whole number.")
        if zone not in list(Zone):
            raise ValidationError(f"Card {place}: a zone is {listed(Zone, 'or')}.")
        return str(name), count, Zone(zone)


def _is_a_name(name: Any) -> bool:
    if not isinstance(name, str) or len(name) > LONGEST_LINE:
        return False
    return bool(name_key(name)) and not re.search(r"[\ud800-\udfff]", name)


class TextField(serializers.CharField):
    """A workbook, which only a parser can put here, stays as bytes."""

    def run_validation(self, data: Any = empty) -> Any:
        # DRF looks for bad characters one at a time, which is slow for a whole list.
        is_clean = isinstance(data, str) and not _NOT_TEXT.search(data)
        return data if is_clean or isinstance(data, bytes) else super().run_validation(data)


class ListInput(Strict):
    format = EnumField(FORMATS, default=DEFAULT_FORMAT)
    text = TextField(
        required=False,
        allow_blank=True,
        trim_whitespace=False,
        help_text="One card a line. Send either this or `cards`.",
    )
    cards = CardsField(required=False)
    sets = StringList(
        max_length=MOST_SETS,
        default=list,
        help_text="Ids, the first match winning. With none, the site's default sets.",
    )
    banned = serializers.ListField(
        child=serializers.CharField(max_length=LONGEST_LINE), max_length=MOST_LINES, default=list
    )
    players = serializers.IntegerField(default=None, allow_null=True)
    house_rules = HouseRulesField(default=dict)
    name = serializers.CharField(max_length=LONGEST_NAME, default=UNTITLED)

    needs_a_list = True
    example: dict[str, Any] = {"format": "rave-realm", "text": EXAMPLE_LIST}

    def to_internal_value(self, data: Any) -> Any:
        """A file's own details stand in for fields that were not sent, except in a change."""
        text = data.get("text") if isinstance(data, dict) and not self.partial else None
        if isinstance(text, str | bytes):
            said = details_in(text).for_format(data.get("format")).to_json()
            if "name" in said:
                said["name"] = said["name"][:LONGEST_NAME]
            data = {key: value for key, value in said.items() if key in self.fields} | data
        return super().to_internal_value(data)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        given = attrs.keys() & {"text", "cards"}
        if len(given) > 1 or (self.needs_a_list and not given):
            raise ValidationError("Send the list as either `text` or `cards`.")
        return attrs


def json_or_file(serializer: type[ListInput]) -> dict[str, Any]:
    """The bodies that a route which reads a list takes, for `extend_schema`."""
    return {"application/json": serializer} | text_file("text/plain", EXAMPLE_LIST)


def list_in(fields: dict[str, Any], catalogue: Catalogue) -> Decklist[Any]:
    if isinstance(fields.get("text"), bytes):
        return read_file(fields["text"], catalogue)
    if "text" in fields:
        return read_text(fields["text"], catalogue)
    return read_cards(fields.get("cards", []), catalogue)


def read_list(fields: dict[str, Any], user: User | None) -> tuple[Format, Catalogue, Decklist[Any]]:
    """Without a format, it is the one that suits the list."""
    deck_format = find_format(fields["format"]) if "format" in fields else None
    sets = CardSet.objects.for_lookup(fields["sets"], user) if fields["sets"] else default_sets()
    readings: dict[str, tuple[Catalogue, Decklist[Any]]] = {}

    def read_as(game: Game) -> tuple[Catalogue, Decklist[Any]]:
        if game.slug not in readings:
            catalogue = Catalogue(sets, user, game)
            readings[game.slug] = catalogue, list_in(fields, catalogue)
        return readings[game.slug]

    deck_format = deck_format or format_for(lambda game: read_as(game)[1], fields["players"])
    catalogue, deck = read_as(deck_format.game)
    deck = with_bans(deck, fields["banned"], catalogue)
    return deck_format, catalogue, deck_format.under(deck, fields["players"], fields["house_rules"])
