"""What callers send. These serializers check shapes; the rules are the engine's."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from rest_framework import serializers
from rest_framework.exceptions import ErrorDetail, ValidationError
from rest_framework.fields import empty
from rest_framework.request import Request

from cards.catalogue import Catalogue
from cards.default_sets import default_sets
from cards.models import CardSet
from decks.lists.details import details_in
from decks.lists.limits import MOST_LINES
from decks.lists.lines import LONGEST_LINE
from decks.lists.reader import read_cards, read_file, read_text, with_bans
from decks.models import LONGEST_DESCRIPTION, LONGEST_NAME, LONGEST_NOTES
from decks.search import LONGEST_SEARCH
from ravebuilder.accounts.models import User
from ravebuilder.engine.formats import DEFAULT_FORMAT, find_format
from ravebuilder.engine.interface import Format
from ravebuilder.engine.legality.decklist import Decklist, Zone
from ravebuilder.engine.names import name_key
from ravebuilder.engine.phrases import listed, quoted
from ravebuilder.sharing import Visibility

MOST_SETS = 50
_NOT_TEXT = re.compile(r"[\x00\ud800-\udfff]")


class Strict(serializers.Serializer[Any]):
    """A misspelt field is refused: ignoring it would answer a question that was not asked."""

    def to_internal_value(self, data: Any) -> Any:
        unknown = (
            [key for key in data if key not in self.fields] if isinstance(data, Mapping) else []
        )
        if unknown:
            fields = f" The fields are {listed(self.fields, most=20)}." if self.fields else ""
            message = f"This field is not known.{fields}"
            name = unknown[0].encode(errors="replace").decode()
            raise ValidationError({name: [ErrorDetail(message, "unknown_field")]})
        return super().to_internal_value(data)

    @classmethod
    def checked(cls, data: Any, *, partial: bool = False) -> dict[str, Any]:
        if data is None:
            raise ValidationError("Send an object, not null.", "null")
        return dict(_checker(cls, partial).run_validation(data))


@cache
def _checker(kind: type[Strict], partial: bool) -> Strict:
    """One serves every request, since copying its fields takes longer than checking a list."""
    return kind(partial=partial)


class WholeNumber(serializers.IntegerField):
    def __init__(self, **options: Any) -> None:
        super().__init__(min_value=0, max_value=2**31 - 1, **options)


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
    format = serializers.CharField(default=DEFAULT_FORMAT)
    text = TextField(required=False, allow_blank=True, trim_whitespace=False)
    cards = CardsField(required=False)
    sets = serializers.ListField(child=serializers.CharField(), max_length=MOST_SETS, default=list)
    banned = serializers.ListField(
        child=serializers.CharField(max_length=LONGEST_LINE), max_length=MOST_LINES, default=list
    )
    players = serializers.IntegerField(default=None, allow_null=True)
    house_rules = serializers.DictField(default=dict)

    needs_a_list = True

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


class NamedListInput(ListInput):
    name = serializers.CharField(max_length=LONGEST_NAME, default="Untitled deck")


class DeckInput(NamedListInput):
    description = serializers.CharField(
        max_length=LONGEST_DESCRIPTION, default="", allow_blank=True, trim_whitespace=False
    )
    visibility = serializers.ChoiceField(Visibility.values, default=Visibility.PRIVATE)

    needs_a_list = False


class DeckChange(DeckInput):
    revision = WholeNumber()

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if "revision" not in attrs:
            message = "Send the revision that you edited, so that no other change is lost."
            raise ValidationError({"revision": [ErrorDetail(message, "required")]})
        return super().validate(attrs)


class OfAVersion(Strict):
    version = WholeNumber(default=None, allow_null=True)


class AtARevision(Strict):
    revision = WholeNumber(default=None, allow_null=True)


class VersionInput(AtARevision):
    notes = serializers.CharField(max_length=LONGEST_NOTES, default="", allow_blank=True)


class ForkInput(OfAVersion):
    name = serializers.CharField(max_length=LONGEST_NAME, default="")


class Removal(Strict):
    forever = serializers.BooleanField(default=False)


class Paging(Strict):
    page = serializers.CharField(required=False)


class DeckFilter(Paging):
    starter = serializers.BooleanField(required=False)
    mine = serializers.BooleanField(required=False)
    format = serializers.CharField(required=False)
    q = serializers.CharField(max_length=LONGEST_SEARCH, required=False, allow_blank=True)
    headliner = serializers.CharField(max_length=LONGEST_SEARCH, required=False, allow_blank=True)
    card = serializers.CharField(max_length=LONGEST_SEARCH, required=False, allow_blank=True)
    author = serializers.CharField(max_length=LONGEST_SEARCH, required=False, allow_blank=True)
    deleted = serializers.BooleanField(required=False)


class RulingFilter(Paging):
    game = serializers.CharField(required=False)
    q = serializers.CharField(default="", allow_blank=True)


class DeckReference(OfAVersion):
    id = serializers.CharField()


def export_kind(request: Request, default: str) -> str:
    """`as` cannot name a serializer's field."""
    query = request.query_params.dict()
    kind = query.pop("as", default)
    Strict.checked(query)
    return str(kind)


def list_in(fields: dict[str, Any], catalogue: Catalogue) -> Decklist[Any]:
    if isinstance(fields.get("text"), bytes):
        return read_file(fields["text"], catalogue)
    if "text" in fields:
        return read_text(fields["text"], catalogue)
    return read_cards(fields.get("cards", []), catalogue)


def read_list(fields: dict[str, Any], user: User | None) -> tuple[Format, Catalogue, Decklist[Any]]:
    deck_format = find_format(fields["format"])
    sets = CardSet.objects.for_lookup(fields["sets"], user) if fields["sets"] else default_sets()
    catalogue = Catalogue(sets, user, deck_format.game)
    deck = with_bans(list_in(fields, catalogue), fields["banned"], catalogue)
    return deck_format, catalogue, deck_format.under(deck, fields["players"], fields["house_rules"])
