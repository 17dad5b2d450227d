from collections.abc import Container
from typing import Any

from django import forms

from decks.matchups.forms.deck_menus import DeckField, menu_of, offered_decks, size_of
from decks.matchups.models import Study
from decks.matchups.queue.quotas import most_games_for
from decks.models import Deck
from decks.rule_fields import HouseRulesForm
from ravebuilder.accounts.models import User
from ravebuilder.engine.formats import DEFAULT_FORMAT, FORMATS
from ravebuilder.engine.legality.house_rules import spelled
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.engine.simulation.matchup import BOTS, DEFAULT_BOT, DEFAULT_GAMES, MOST_SEATS

_DECK_FIELDS = ["deck", "opponent", *(f"seat_{seat}" for seat in range(3, 9))]
BOT_CHOICES = [(name, name.title()) for name in BOTS]


class MatchupForm(forms.Form):
    """The first deck's format decides which other decks and house rules are offered."""

    games = forms.IntegerField(initial=DEFAULT_GAMES)
    bot = forms.ChoiceField(label="Its bot", choices=BOT_CHOICES, initial=DEFAULT_BOT)
    opponent_bot = forms.ChoiceField(label="Their bot", choices=BOT_CHOICES, initial=DEFAULT_BOT)
    version = forms.IntegerField(required=False, widget=forms.HiddenInput)  # of the first deck
    seed = forms.IntegerField(required=False, help_text="The same seed plays the same games.")

    def __init__(self, data: Any = None, *, initial: dict[str, str], user: User | None) -> None:
        """`initial` may come from another deck's form, so only what still applies is kept."""
        super().__init__(data)
        asked = data or initial
        groups = offered_decks(user, [asked.get(name, "") for name in _DECK_FIELDS])
        offered = [deck for decks in groups.values() for deck in decks]
        deck = next((each for each in offered if each.pk == asked.get("deck")), None)
        deck = deck or next(iter(offered), None)
        self.format = deck.rules if deck else FORMATS[DEFAULT_FORMAT]
        changes = deck.house_rules if deck and not asked.get("version") else {}
        self.rules = HouseRulesForm(data, self.format, changes, initial)
        self.initial = {name: initial[name] for name in self.fields if name in initial}
        by_format = {
            each.name: [one for one in offered if one.format == slug]
            for slug, each in FORMATS.items()
        }
        self.fields["deck"] = DeckField(user, menu_of(by_format), initial=deck and deck.pk)
        self.fields["games"].widget.attrs |= {"min": 1, "max": most_games_for(user)}
        if self.format.is_dealt_out:
            players = initial.get("seats") or (deck and deck.players) or 2
            self.fields["players"] = forms.IntegerField(initial=players)
            self.fields["bot"].label = "Seat 1’s bot"
            self.fields["opponent_bot"].label = "The others’ bot"
        elif deck:
            self._add_opponents(user, groups, deck, initial)

    def _add_opponents(
        self, user: User | None, groups: dict[str, list[Deck]], deck: Deck, asked: dict[str, str]
    ) -> None:
        alike = {
            t: [each for each in decks if each.format == deck.format] for t, decks in groups.items()
        }
        ids = {each.pk for decks in alike.values() for each in decks}
        self.initial.update(
            {name: asked[name] for name in _DECK_FIELDS[1:] if asked.get(name) in ids}
        )
        # Hands must be equal in size. If no starter has this size, default to a mirror match.
        equals = (d for d in alike["Starter decks"] if d != deck and size_of(d) == size_of(deck))
        rival = next(equals, deck)
        menu = menu_of(alike)
        self.fields["opponent"] = DeckField(user, menu, label="Against", initial=rival.pk)
        optional = [("", "Nobody"), *menu]
        for seat, name in enumerate(_DECK_FIELDS[2 : self.format.most_decks], 3):
            self.fields[name] = DeckField(user, optional, label=f"Seat {seat}", required=False)

    @property
    def more_seats(self) -> list[forms.BoundField]:
        return [self[name] for name in self.fields if name.startswith("seat_")]

    def arguments(self) -> dict[str, Any]:
        """The arguments for `queue_matchup`. Call this only once the form is valid."""
        asked = self.cleaned_data
        decks = [asked[name] for name in _DECK_FIELDS if asked.get(name)]
        if asked["version"] is not None:
            decks[0] = decks[0].versions.filter(number=asked["version"]).first()
            if decks[0] is None:
                raise RefusalError(f"That deck has no version {asked['version']}.")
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


def settings_of(study: Study, visible: Container[str | None]) -> dict[str, Any]:
    """The query string that fills in the form with this matchup's settings, except its seed."""
    entrants, [pairing] = study.entrants.all(), study.pairings.all()
    ids = zip(_DECK_FIELDS, (entrant.deck_id for entrant in entrants), strict=False)
    changes = entrants[0].contender["house_rules"]
    return {
        **{name: deck_id for name, deck_id in ids if deck_id in visible},
        **{f"rule-{name}": spelled(value) for name, value in changes.items()},
        "games": pairing.games,
        "seats": len(pairing.bots),
        "bot": pairing.bots[0],
        "opponent_bot": pairing.bots[1],
    }
