"""A deck as a request names it: an id, a version or an unsaved list."""

from typing import Any

from rest_framework.exceptions import NotFound, ValidationError

from api.inputs import DeckReference, NamedListInput, read_list
from decks.matchups.contenders import Player
from decks.models import Deck
from ravebuilder.accounts.models import User
from ravebuilder.engine.phrases import quoted
from ravebuilder.engine.simulation.matchup import Contender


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
            fields = NamedListInput.checked({"name": name} | entry)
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
