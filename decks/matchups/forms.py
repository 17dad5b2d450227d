from typing import Any

from django import forms

from decks.matchups.accepting import most_games_for
from decks.models import Deck
from ravebuilder.accounts.models import User
from ravebuilder.engine.matchup import BOTS, DEFAULT_BOT, DEFAULT_GAMES

OWN_DECKS_OFFERED = 200
_BOTS = [(name, name.title()) for name in BOTS]


class DeckField(forms.Field):
    """The menu offers the visitor's decks and the starters, but any visible deck is accepted."""

    widget = forms.Select
    user: User | None = None

    def to_python(self, value: Any) -> Deck | None:
        if not value:
            return None
        deck = Deck.objects.visible_to(self.user).with_lists().filter(pk=value).first()
        if deck is None:
            raise forms.ValidationError("That deck no longer exists, or is private.")
        return deck


class MatchupForm(forms.Form):
    deck = DeckField()
    opponent = DeckField(label="Against")
    games = forms.IntegerField(initial=DEFAULT_GAMES)
    bot = forms.ChoiceField(label="Its bot", choices=_BOTS, initial=DEFAULT_BOT)
    opponent_bot = forms.ChoiceField(label="Their bot", choices=_BOTS, initial=DEFAULT_BOT)
    seed = forms.IntegerField(required=False, help_text="The same seed plays the same games.")

    def __init__(self, *args: Any, user: User | None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        decks = Deck.objects.visible_to(user)
        mine = list(decks.owned_by(user)[:OWN_DECKS_OFFERED])
        starters = list(decks.starters())
        asked = self.data or self.initial
        named = [asked.get(name, "") for name in ("deck", "opponent")]
        others = [deck for deck in decks.filter(pk__in=named) if deck not in mine + starters]
        menu = {"Your decks": mine, "Starter decks": starters, "Other decks": others}
        for name in ("deck", "opponent"):
            field = self.fields[name]
            assert isinstance(field, DeckField)
            field.user = user
            field.widget.choices = [
                (title, [(deck.pk, deck.name) for deck in group])
                for title, group in menu.items()
                if group
            ]
        chosen = named[0] or next((deck.pk for deck in mine + starters), "")
        rivals = (deck.pk for deck in starters if deck.pk != chosen)
        self.initial = {"deck": chosen, "opponent": named[1] or next(rivals, chosen)}
        self.fields["games"].widget.attrs |= {"min": 1, "max": most_games_for(user)}
