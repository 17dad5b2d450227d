"""Cards as the API takes and gives them. The replies are built as plain dicts, for speed."""

from collections.abc import Sequence
from typing import Any

from django.urls import reverse
from rest_framework import serializers
from rest_framework.exceptions import ErrorDetail, ValidationError
from rest_framework.request import Request

from api.fields import EnumField, JsonOf, StringList
from api.inputs import MOST_SETS, Paging, Strict
from cards.catalogue import shelf_of
from cards.models import Card
from cards.search.results import ORDERS
from cards.sheets.columns import LAYOUTS, blank_cells, key_of, spellings
from cards.sheets.exporter import card_object
from cards.sheets.rows import MOST_OWNED
from cards.tables.headings import heading_key
from cards.tables.objects import API_KEYS, cells_in
from ravebuilder.engine.formats import GAMES
from ravebuilder.engine.legality.decklist import PrintedCard
from ravebuilder.engine.names import tidy
from ravebuilder.engine.phrases import listed, quoted
from ravebuilder.web.links import absolute_url


def repeatable(most: int, help_text: str) -> StringList:
    return StringList(max_length=most, default=list, help_text=help_text)


class CardSearch(Paging):
    q = serializers.CharField(default="", allow_blank=True, trim_whitespace=False)
    order = serializers.ChoiceField(list(ORDERS), required=False)

    example = {"q": "t:being cost<=2"}


class InSets(Strict):
    set = repeatable(MOST_SETS, "A set's id. It may be repeated.")


class SearchOfSets(CardSearch, InSets):
    game = serializers.ChoiceField(list(GAMES), required=False)


class NameLookUp(InSets):
    name = serializers.CharField()
    game = serializers.ChoiceField(list(GAMES), required=False)

    example = {"name": "kilnmuoth"}


class CardFlags(Strict):
    retired = serializers.BooleanField(default=None, allow_null=True)
    picture_is_whole = serializers.BooleanField(default=None, allow_null=True)


class PictureOptions(Strict):
    whole = serializers.BooleanField(
        default=None,
        allow_null=True,
        help_text="It shows the whole card. By default it is marked as the one before it was.",
    )


class CountInput(Strict):
    count = serializers.IntegerField(min_value=0, max_value=MOST_OWNED)

    example = {"count": 2}


def _words(help_text: str | None = None) -> serializers.CharField:
    return serializers.CharField(required=False, allow_blank=True, help_text=help_text)


def _number() -> serializers.IntegerField:
    return serializers.IntegerField(
        required=False, allow_null=True, help_text="Null when it is not given."
    )


_PLAYS_AS = "Unless it is blank, the engine reads this in place of `text`."
_EXTRA = "The sheet's other columns."


class GameColumns(serializers.Serializer[Any]):
    """A card has only the columns of its own game."""

    type = _words()
    subtypes = _words()
    cost = JsonOf(
        serializers.CharField(allow_blank=True, allow_null=True),
        serializers.IntegerField(),
        required=False,
        help_text="A number, or text such as `2 Green Green` or `X Red`.",
    )
    colour = _words()
    vibe = _number()
    stamina = _number()
    crew = _number()
    category = _words()
    kind = _words()
    pink_label = _words()
    blue_label = _words()
    pink = _number()
    blue = _number()
    boom_score = _number()


class NewCardSerializer(GameColumns):
    """Describes what `card_cells` reads."""

    name = serializers.CharField()
    text = _words()
    plays_as = _words(_PLAYS_AS)
    flavour = _words()
    extra = serializers.DictField(child=_words(), required=False, help_text=_EXTRA)

    example: dict[str, Any] = {"name": "Tent Peg", "type": "Being", "cost": "1 Green", "vibe": 1}
    example |= {"stamina": 2, "crew": 1, "text": "Guard."}


class CardChangeSerializer(NewCardSerializer):
    name = serializers.CharField(required=False)
    retired = serializers.BooleanField(required=False)
    picture_is_whole = serializers.BooleanField(
        required=False,
        help_text="True also says that the picture shows the card as it reads after this change, "
        "unless it comes with `picture_is_outdated`, as in a card that was fetched.",
    )

    example = {"flavour": "Mind your step."}


def card_cells(data: Any, game: str) -> tuple[dict[str, str], dict[str, str]]:
    """A card object's columns and extra columns. What only describes a stored card is skipped."""
    if not isinstance(data, dict) or not isinstance(data.get("extra", {}), dict):
        raise ValidationError("A card is an object, and so is its `extra`.")
    columns = {key_of(column): column for column in blank_cells(game)}
    cells = cells_in({k: v for k, v in data.items() if k not in ("extra", *API_KEYS)}, "")
    for key in cells.keys() - columns.keys():
        message = f"This field is not known. The fields are {listed([*columns, 'extra'], most=20)}."
        raise ValidationError({key: [ErrorDetail(message, "unknown_field")]})
    extra = cells_in(data.get("extra", {}), "")
    known = spellings(LAYOUTS[game], collects=False)
    for heading in extra:
        if tidy(heading) != heading or heading_key(heading) in ("", *known):
            raise ValidationError({"extra": [f"{quoted(heading)} cannot head an extra column."]})
    return {columns[key]: cell for key, cell in cells.items()}, extra


class CardColumns(GameColumns):
    name = serializers.CharField()
    text = serializers.CharField()
    plays_as = serializers.CharField(help_text=_PLAYS_AS)
    flavour = serializers.CharField()


class ExportedCardSerializer(CardColumns):
    extra = serializers.DictField(child=serializers.CharField(), help_text=_EXTRA)


class CardSummarySerializer(ExportedCardSerializer):
    id = serializers.IntegerField()
    set = serializers.CharField()
    game = EnumField(GAMES)
    url = serializers.URLField()
    face = serializers.URLField(help_text="Its whole face, as a PNG.")
    picture = serializers.URLField(allow_null=True)
    picture_is_whole = serializers.BooleanField()
    picture_is_outdated = serializers.BooleanField(
        help_text="The card has changed since its whole picture, so its face is drawn anew."
    )
    retired = serializers.BooleanField()
    owned = serializers.IntegerField()

    example = (
        {"name": "Kilnmouth", "type": "Headliner", "subtypes": "Legendary DJ", "cost": "2 Red Red"}
        | {"colour": "", "vibe": 4, "stamina": 4, "crew": 1, "text": "Rush, Stomp.", "flavour": ""}
        | {"extra": {}, "id": 5, "set": "neon-meadow", "game": "rave-realm", "retired": False}
        | {"url": "http://127.0.0.1:8000/cards/neon-meadow/5/", "picture": None, "owned": 0}
        | {"plays_as": "", "picture_is_whole": False, "picture_is_outdated": False}
        | {"face": "http://127.0.0.1:8000/api/v1/sets/neon-meadow/cards/5/face/"}
    )


def face_url(card: Card, request: Request) -> str:
    return absolute_url(request, reverse("api-card-face", args=[card.card_set_id, card.pk]))


def card_json(card: Card, request: Request) -> dict[str, Any]:
    picture = card.picture and reverse("api-card-picture", args=[card.card_set_id, card.pk])
    return card_object(card) | {
        "id": card.pk,
        "set": card.card_set_id,
        "game": card.card_set.game,
        "url": request.build_absolute_uri(card.get_absolute_url()),
        "face": face_url(card, request),
        "picture": request.build_absolute_uri(picture) if card.picture else None,
        "picture_is_whole": card.picture_is_whole,
        "picture_is_outdated": card.picture_is_outdated,
        "retired": card.is_retired,
        "owned": getattr(card, "owned", 0),
    }


class AbilitySerializer(serializers.Serializer[Any]):
    text = serializers.CharField()
    simulated = serializers.BooleanField()
    meaning = serializers.CharField(allow_null=True)
    hint = serializers.CharField(allow_null=True)
    stopped_at = serializers.ListField(child=serializers.IntegerField(), allow_null=True)
    nearest = serializers.CharField(allow_null=True)
    unknown = serializers.ListField(
        child=serializers.ListField(child=serializers.IntegerField()),
        help_text="The start and end in `text` of each word not understood.",
    )
    flavour = serializers.BooleanField(
        help_text="It has no game word. It counts as `simulated`, with no `meaning`."
    )
    no_effect = serializers.CharField(
        allow_null=True, help_text="Why all or part of it can do nothing, without house rules."
    )


def abilities_json(card: Card, among: Sequence[PrintedCard]) -> list[dict[str, Any]]:
    return [
        {
            "text": each.text,
            "simulated": bool(each.meaning) or each.flavour,
            "meaning": each.meaning or None,
            "hint": each.hint or None,
            "stopped_at": each.stop,
            "nearest": each.nearest or None,
            "unknown": each.unknown,
            "flavour": each.flavour,
            "no_effect": each.no_effect or None,
        }
        for each in card.card_set.rules.explain(card.printed, among)
    ]


class CardSerializer(CardSummarySerializer):
    abilities = AbilitySerializer(many=True)


def explained_json(card: Card, request: Request) -> dict[str, Any]:
    """A card on its own also says how its text is read."""
    abilities = abilities_json(card, shelf_of(card.card_set).printed)
    return card_json(card, request) | {"abilities": abilities}


class NamedCardSerializer(CardSerializer):
    exact = serializers.BooleanField()


class GapSerializer(CardSerializer):
    blanks = StringList(help_text="Numbers that are not given.")
