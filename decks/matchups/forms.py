from typing import Any

from django import forms

from decks.matchups.accepting import most_games_for
from decks.models import Deck
from decks.rule_fields import HouseRulesForm
from ravebuilder.accounts.models import User
from ravebuilder.engine.formats import DEFAULT_FORMAT, FORMATS
from ravebuilder.engine.matchup import BOTS, DEFAULT_BOT, DEFAULT_GAMES, MOST_SEATS

OWN_DECKS_OFFERED = 200
HANDS_OFFERED = 8
_BOTS = [(name, name.title()) for name in BOTS]


class DeckField(forms.Field):
    """The menu offers the visitor's decks and the starters, but any visible deck is accepted."""

    def __init__(self, user: User | None, menu: list[Any], **kwargs: Any) -> None:
        super().__init__(widget=forms.Select(choices=menu), **kwargs)
        self.user = user

    def to_python(self, value: Any) -> Deck | None:
        if not value:
            return None
        deck = Deck.objects.visible_to(self.user).with_lists().filter(pk=value).first()
        if deck is None:
            raise forms.ValidationError("That deck no longer exists, or is private.")
        return deck


class MatchupForm(forms.Form):
    """The first deck's format decides the rest: the other decks, and the house rules."""

    games = forms.IntegerField(initial=DEFAULT_GAMES)
    bot = forms.ChoiceField(label="Its bot", choices=_BOTS, initial=DEFAULT_BOT)
    opponent_bot = forms.ChoiceField(label="Their bot", choices=_BOTS, initial=DEFAULT_BOT)
    seed = forms.IntegerField(required=False, help_text="The same seed plays the same games.")

    def __init__(self, data: Any = None, *, initial: dict[str, str], user: User | None) -> None:
        super().__init__(data)
        asked = data or initial
        decks = Deck.objects.visible_to(user)
        mine = list(decks.owned_by(user)[:OWN_DECKS_OFFERED])
        starters = list(decks.starters())
        named = list(decks.filter(pk__in=[asked.get(name, "") for name in ("deck", "opponent")]))
        others = [deck for deck in named if deck not in mine + starters]
        offered = mine + starters + others
        deck = next((each for each in offered if each.pk == asked.get("deck")), None)
        deck = deck or next(iter(offered), None)
        self.format = deck.rules if deck else FORMATS[DEFAULT_FORMAT]
        self.rules = HouseRulesForm(data, self.format, deck.house_rules if deck else {})
        by_format = {
            each.name: [one for one in offered if one.format == slug]
            for slug, each in FORMATS.items()
        }
        self.fields["deck"] = DeckField(user, _menu(by_format), initial=deck and deck.pk)
        self.fields["games"].widget.attrs |= {"min": 1, "max": most_games_for(user)}
        if self.format.is_dealt_out:
            players = deck.players if deck and deck.players else 2
            self.fields["players"] = forms.IntegerField(initial=players, required=False)
            self.fields["bot"].label = "Seat 1’s bot"
            self.fields["opponent_bot"].label = "The others’ bot"
        else:
            menu = {"Your decks": mine, "Starter decks": starters, "Other decks": others}
            self._add_opponents(user, menu, deck, asked.get("opponent"))

    def _add_opponents(
        self, user: User | None, offered: dict[str, list[Deck]], deck: Deck | None, asked: Any
    ) -> None:
        alike = {
            title: [each for each in decks if each.format == self.format.slug]
            for title, decks in offered.items()
        }
        rivals = (each.pk for each in alike["Starter decks"] if each != deck)
        is_alike = any(each.pk == asked for decks in alike.values() for each in decks)
        initial = asked if is_alike else next(rivals, None)
        self.fields["opponent"] = DeckField(user, _menu(alike), label="Against", initial=initial)
        for seat in range(3, (self.format.most_decks or HANDS_OFFERED) + 1):
            self.fields[f"seat_{seat}"] = DeckField(
                user, [("", "Nobody"), *_menu(alike)], label=f"Seat {seat}", required=False
            )

    @property
    def more_seats(self) -> list[forms.BoundField]:
        return [self[name] for name in self.fields if name.startswith("seat_")]

    def arguments(self) -> dict[str, Any]:
        """For `queue_matchup`, once the form is valid."""
        asked = self.cleaned_data
        names = ["deck", "opponent", *(field.name for field in self.more_seats)]
        decks = [asked[name] for name in names if asked.get(name)]
        players = asked.get("players")
        if self.format.is_dealt_out and players is None:
            players = self.fields["players"].initial
        others = min(players or len(decks), MOST_SEATS) - 1
        return {
            "decks": decks,
            "games": asked["games"],
            "seed": asked["seed"],
            "bots": [asked["bot"], *[asked["opponent_bot"]] * others],
            "house_rules": self.rules.given,
            "players": players,
        }


def _menu(groups: dict[str, list[Deck]]) -> list[Any]:
    return [
        (title, [(deck.pk, deck.name) for deck in decks])
        for title, decks in groups.items()
        if decks
    ]
