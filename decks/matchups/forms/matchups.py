from typing import Any

from django import forms
from django.http import QueryDict

from decks.matchups.forms.deck_menus import (
    DeckField,
    Option,
    grouped_by_format,
    menu_of,
    offered_decks,
)
from decks.matchups.queue.quotas import most_games_for
from decks.rule_fields import HouseRulesForm
from ravebuilder.accounts.models import User
from ravebuilder.engine.formats import DEFAULT_FORMAT, FORMATS
from ravebuilder.engine.simulation.matchup import BOTS, DEFAULT_BOT, DEFAULT_GAMES, MOST_SEATS

DECK_FIELDS = ["deck", "opponent", *(f"seat_{seat}" for seat in range(3, 9))]
BOT_CHOICES = [(name, name.title()) for name in BOTS]


class MatchupForm(forms.Form):
    """The first deck's format decides which other decks and house rules are offered."""

    games = forms.IntegerField(initial=DEFAULT_GAMES)
    bot = forms.ChoiceField(label="Its bot", choices=BOT_CHOICES, initial=DEFAULT_BOT)
    opponent_bot = forms.ChoiceField(label="Their bot", choices=BOT_CHOICES, initial=DEFAULT_BOT)
    seed = forms.IntegerField(required=False, help_text="The same seed plays the same games.")

    def __init__(self, data: QueryDict | None, *, asked: QueryDict, user: User | None) -> None:
        """`asked` may come from another deck's form, so only what still applies is kept."""
        super().__init__(data)
        asked = data or asked
        groups = offered_decks(user, [asked.get(name, "") for name in DECK_FIELDS])
        offered = {each.key: each for options in groups.values() for each in options}
        chosen = offered.get(asked.get("deck", "")) or next(iter(offered.values()), None)
        self.has_another_deck = "deck" in asked and asked["deck"] not in offered
        self.format = chosen.deck.rules if chosen else FORMATS[DEFAULT_FORMAT]
        changes = chosen.house_rules if chosen else {}
        self.rules = HouseRulesForm(data, self.format, changes, asked.dict())
        self.initial = {name: asked[name] for name in self.fields if name in asked}
        menu = menu_of(grouped_by_format(offered.values()))
        self.fields["deck"] = DeckField(user, menu, initial=chosen and chosen.key)
        self.fields["games"].widget.attrs |= {"min": 1, "max": most_games_for(user)}
        if chosen and self.format.is_dealt_out:
            players = asked.get("players") or asked.get("seats") or chosen.players
            self.fields["players"] = forms.IntegerField(initial=players)
            self.fields["bot"].label = "Seat 1’s bot"
            self.fields["opponent_bot"].label = "The others’ bot"
        elif chosen:
            self._add_opponents(user, groups, chosen, asked)

    def _add_opponents(
        self, user: User | None, groups: dict[str, list[Option]], chosen: Option, asked: QueryDict
    ) -> None:
        alike = {
            title: [each for each in options if each.deck.format == chosen.deck.format]
            for title, options in groups.items()
        }
        keys = {each.key for options in alike.values() for each in options}
        self.initial.update(
            {name: asked[name] for name in DECK_FIELDS[1:] if asked.get(name) in keys}
        )
        # Hands must be equal in size. If no starter has this size, default to a mirror match.
        equals = (d for d in alike["Starter decks"] if d != chosen and d.size == chosen.size)
        rival = next(equals, chosen)
        menu = menu_of(alike)
        self.fields["opponent"] = DeckField(user, menu, label="Against", initial=rival.key)
        optional = [("", "Nobody"), *menu]
        for seat, name in enumerate(DECK_FIELDS[2 : self.format.most_decks], 3):
            self.fields[name] = DeckField(user, optional, label=f"Seat {seat}", required=False)

    @property
    def more_seats(self) -> list[forms.BoundField]:
        return [self[name] for name in self.fields if name.startswith("seat_")]

    def arguments(self) -> dict[str, Any]:
        """The arguments for `queue_matchup`. Call this only once the form is valid."""
        asked = self.cleaned_data
        decks = [asked[name] for name in DECK_FIELDS if asked.get(name)]
        players = asked.get("players")
        others = min(players or len(decks), MOST_SEATS) - 1
        return {
            "decks": decks,
            "games": asked["games"],
            "seed": asked["seed"],
            "bots": [asked["bot"], *[asked["opponent_bot"]] * others],
            "house_rules": self.rules.given,
            "players": players,
        }
