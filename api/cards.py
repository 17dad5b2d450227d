"""Cards, sets and import plans as the API gives and takes them."""

from collections.abc import Sequence
from typing import Any

from django.urls import reverse
from rest_framework import serializers
from rest_framework.exceptions import ErrorDetail, ValidationError
from rest_framework.request import Request

from api.authentication import caller
from cards.catalogue import shelf_of
from cards.errata import Erratum
from cards.models import Card, CardSet
from cards.sheets.columns import LAYOUTS, blank_cells, key_of, spellings
from cards.sheets.exporter import card_object
from cards.sheets.files.objects import API_KEYS, cells_in
from cards.sheets.grid import heading_key
from cards.sheets.importer import ImportPlan
from cards.sheets.renames import likely_renames
from ravebuilder.engine.legality.decklist import PrintedCard
from ravebuilder.engine.names import tidy
from ravebuilder.engine.phrases import listed, quoted


class SetSerializer(serializers.ModelSerializer[CardSet]):
    url = serializers.HyperlinkedIdentityField("set", lookup_url_kwarg="set_id")
    mine = serializers.SerializerMethodField()
    default = serializers.BooleanField(source="is_default")
    sample = serializers.BooleanField(source="is_sample")
    withdrawn = serializers.SerializerMethodField()
    size = serializers.IntegerField()

    class Meta:
        model = CardSet
        fields = [
            *("id", "url", "name", "description", "game", "visibility", "mine", "default"),
            *("sample", "withdrawn", "size", "revision", "created_at", "revised_at"),
        ]

    def get_mine(self, card_set: CardSet) -> bool:
        return card_set.is_owned_by(caller(self.context["request"]))

    def get_withdrawn(self, card_set: CardSet) -> bool:
        return card_set.withdrawn_at is not None


def card_json(card: Card, request: Request) -> dict[str, Any]:
    picture = card.picture and reverse("api-card-picture", args=[card.card_set_id, card.pk])
    return card_object(card) | {
        "id": card.pk,
        "set": card.card_set_id,
        "game": card.card_set.game,
        "url": request.build_absolute_uri(card.get_absolute_url()),
        "picture": request.build_absolute_uri(picture) if card.picture else None,
        "retired": card.is_retired,
        "owned": getattr(card, "owned", 0),
    }


def explained_json(card: Card, request: Request) -> dict[str, Any]:
    """A card on its own also says how its text is read."""
    abilities = abilities_json(card, shelf_of(card.card_set).printed)
    return card_json(card, request) | {"abilities": abilities}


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
        }
        for each in card.card_set.rules.explain(card.printed, among)
    ]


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


def erratum_json(erratum: Erratum) -> dict[str, Any]:
    return {
        "id": erratum.after.pk,
        "name": erratum.after.name,
        "change": erratum.verb,
        "differences": [vars(each) for each in erratum.differences],
    }


def plan_json(plan: ImportPlan) -> dict[str, Any]:
    return {
        "new": [card.name for card in plan.new],
        "changed": [erratum_json(each) for each in plan.changed],
        "unchanged": [card.name for card in plan.unchanged],
        "missing": [card.name for card in plan.missing],
        "retired": [each.after.name for each in plan.retired],
        "likely_renames": likely_renames(plan.missing, plan.new),
        "quantities": len(plan.quantities),
        "not_simulated": [
            {"card": name, "text": each.text, "hint": each.hint or None}
            for name, each in plan.not_simulated
        ],
        "notes": plan.notes,
    }
