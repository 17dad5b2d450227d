from typing import Any

from django import forms
from django.db.models import Q

from decks.games.live_play import MOST_PLAYERS
from decks.matchups.forms.deck_menus import Option
from decks.models import Deck
from decks.rule_fields import HouseRulesForm
from ravebuilder.accounts.models import User
from ravebuilder.engine.simulation.matchup import BOTS, DEFAULT_BOT

_FIRST = [("", "Draw lots"), ("0", "You"), ("1", "The next player")]


class StartForm(forms.Form):
    bot = forms.ChoiceField(choices=[(name, name.title()) for name in BOTS], initial=DEFAULT_BOT)
    first = forms.TypedChoiceField(
        label="Who starts", choices=_FIRST, coerce=int, empty_value=None, required=False
    )

    def __init__(self, data: Any, mine: Option, user: User | None, opponent: str = "") -> None:
        """Offer the starters, the visitor's own decks, and `opponent` if they may see it."""
        super().__init__(data)
        self.mine, deck = mine, mine.deck
        self.rules = HouseRulesForm(data, deck.rules, mine.house_rules, {})
        if deck.rules.is_dealt_out:
            self.fields["players"] = forms.IntegerField(
                min_value=2, max_value=MOST_PLAYERS, initial=min(mine.players, MOST_PLAYERS)
            )
            return
        alike = Deck.objects.visible_to(user).filter(format=deck.format)
        menu = alike.filter(Q(owner=user) | Q(owner=None) | Q(pk__in=[deck.pk, opponent]))
        # Hands must be equal in size. If no starter has this size, default to a mirror match.
        size = mine.size if mine.version else _size(deck)
        equals = (d for d in alike.starters().exclude(pk=deck.pk) if _size(d) == size)
        rival = opponent or next(equals, deck).pk
        self.fields["opponent"] = forms.ModelChoiceField(
            menu, label="Against", initial=rival, empty_label=None
        )
        for seat in range(3, (deck.rules.most_decks or MOST_PLAYERS) + 1):
            self.fields[f"seat_{seat}"] = forms.ModelChoiceField(
                menu, required=False, empty_label="Nobody"
            )

    @property
    def more_seats(self) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith("seat_")]

    def arguments(self) -> dict[str, Any]:
        """The arguments for `start_game`. Call this only once the form is valid."""
        asked = self.cleaned_data
        decks = [self.mine.player, *(each for each in asked.values() if isinstance(each, Deck))]
        return {
            "decks": decks,
            "house_rules": self.rules.given,
            **{name: asked.get(name) for name in ("bot", "first", "players")},
        }


def _size(deck: Deck) -> int:
    return sum(entry.count for entry in deck.entries.all())


class ActionForm(forms.Form):
    move = forms.IntegerField()
    action = forms.IntegerField()
    since = forms.IntegerField(min_value=0)
    every_chance = forms.BooleanField(required=False)


class ReplayChoice(forms.Form):
    pairing = forms.IntegerField(min_value=0, max_value=2**31, required=False)
    game = forms.IntegerField(min_value=0, required=False)
