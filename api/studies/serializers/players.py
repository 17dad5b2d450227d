"""A deck as a request names it: an id, a version or an unsaved list."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.exceptions import NotFound, ValidationError

from api.decks.serializers.decks import OfAVersion
from api.decks.serializers.lists import ListInput, read_list
from api.fields import JsonOf
from decks.matchups.contenders import Player
from decks.models import Deck
from ravebuilder.accounts.models import User
from ravebuilder.engine.phrases import quoted
from ravebuilder.engine.simulation.matchup import Contender


class DeckReference(OfAVersion):
    id = serializers.CharField()


@extend_schema_field(
    JsonOf(
        serializers.CharField(),
        DeckReference(),
        ListInput(),
        help_text="A deck's id, one of its versions, or an unsaved list.",
    )
)
class PlayerField(serializers.JSONField):
    """`player_in` checks it."""


@extend_schema_field(serializers.ListField(child=PlayerField()))
class PlayersField(serializers.ListField):
    """`players_in` checks its entries."""


def players_in(field: str, entries: list[Any], user: User, rules: dict[str, Any]) -> list[Player]:
    return [
        player_in(f"{field}.{place}", entry, user, rules, f"Deck {place + 1}")
        for place, entry in enumerate(entries)
    ]


def player_in(
    field: str, entry: Any, user: User, house_rules: dict[str, Any], name: str = "The deck"
) -> Player:
    try:
        if isinstance(entry, dict) and "id" not in entry:
            fields = ListInput.checked({"name": name} | entry)
            deck_format, _, decklist = read_list(fields, user)
            shared = deck_format.under(decklist, None, house_rules).house_rules
            if fields["house_rules"] and decklist.house_rules != shared:
                message = "All decks play by one set of house rules: send them with the matchup."
                raise ValidationError({"house_rules": [message]})
            return Contender(fields["name"], deck_format, decklist)
        named = DeckReference.checked(entry if isinstance(entry, dict) else {"id": entry})
    except ValidationError as error:
        raise ValidationError({field: error.detail}) from error
    deck = Deck.objects.visible_to(user).with_lists().filter(pk=named["id"]).first()
    if deck is None:
        raise NotFound(f"There is no deck {quoted(named['id'])}.")
    return deck.version(named["version"]) or deck
