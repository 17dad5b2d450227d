"""The forms for a gauntlet, a grid, a comparison and a tuning."""

from typing import Any, ClassVar

from django import forms
from django.http import QueryDict

from decks.matchups.contenders import usual_field
from decks.matchups.forms.deck_menus import DeckField, menu_of, offered_decks
from decks.matchups.forms.matchups import BOT_CHOICES
from decks.matchups.models import Study
from decks.matchups.queue.quotas import most_games_for
from decks.matchups.queue.submission import Order, Side
from decks.models import Deck, DeckVersion
from decks.rule_fields import HouseRulesForm
from ravebuilder.accounts.models import User
from ravebuilder.engine.formats import FORMATS
from ravebuilder.engine.simulation.matchup import DEFAULT_BOT
from ravebuilder.engine.studies.comparison import Comparison
from ravebuilder.engine.studies.design import Design
from ravebuilder.engine.studies.fields import Gauntlet, Grid
from ravebuilder.engine.studies.tuner import Tuning

REVISIONS_OFFERED = 50


class StudyForm(forms.Form):
    """The chosen deck decides which opponents and house rules are offered."""

    design: ClassVar[type[Design]]
    purpose: ClassVar[str]
    button: ClassVar[str]
    games_label = "Games a pairing"
    takes_tables = False

    bot = forms.ChoiceField(choices=BOT_CHOICES, initial=DEFAULT_BOT)
    seed = forms.IntegerField(required=False, help_text="The same seed plays the same games.")

    def __init__(self, data: QueryDict | None, *, asked: QueryDict, user: User | None) -> None:
        super().__init__(data)
        asked = data or asked
        groups = offered_decks(user, [asked.get("deck", ""), *asked.getlist("field")])
        offered = [
            deck
            for decks in groups.values()
            for deck in decks
            if self.takes_tables or not deck.rules.is_dealt_out
        ]
        self.subject = next((each for each in offered if each.pk == asked.get("deck")), offered[0])
        by_format = {f.name: [d for d in offered if d.format == f.slug] for f in FORMATS.values()}
        self.fields["deck"] = DeckField(user, menu_of(by_format), initial=self.subject.pk)
        self.fields["games"] = forms.IntegerField(
            label=self.games_label, initial=self.design.usual_games
        )
        self.fields["games"].widget.attrs |= {"min": 1, "max": most_games_for(user)}
        self.rivals = {each.pk: each for each in offered if each.format == self.subject.format}
        if self.subject.rules.is_dealt_out:
            self.fields["players"] = forms.IntegerField(
                required=False, initial=self.subject.players or 2
            )
        else:
            self.fields["field"] = forms.MultipleChoiceField(
                label="Against",
                choices=menu_of({"": list(self.rivals.values())})[0][1],
                initial=[each.pk for each in usual_field(self.subject)],
                widget=forms.CheckboxSelectMultiple,
                error_messages={"required": "Choose at least one deck to play against."},
            )
        self.rules = HouseRulesForm(data, self.subject.rules, self.subject.house_rules, {})
        self.add_own_fields(user)

    def add_own_fields(self, user: User | None) -> None:
        pass

    def queue(self, owner: User) -> Study:
        asked = self.cleaned_data
        conditions = {"games": asked["games"], "seed": asked["seed"], "bots": [asked["bot"]]}
        conditions["players"] = asked.get("players")
        field = [self.rivals[each] for each in asked.get("field", ())]
        return self.place(Order(owner, house_rules=self.rules.given, **conditions), field)

    def place(self, order: Order, field: list[Deck]) -> Study:
        raise NotImplementedError


class GauntletForm(StudyForm):
    design = Gauntlet
    purpose = "One deck against each of a field, to see where it is strong and where it is weak."
    button = "Run the gauntlet"

    def place(self, order: Order, field: list[Deck]) -> Study:
        return order.gauntlet(self.subject, field)


class GridForm(StudyForm):
    design = Grid
    purpose = "Up to 16 decks, each against every other, as a heat map."
    button = "Play the grid"

    def place(self, order: Order, field: list[Deck]) -> Study:
        return order.grid(list(dict.fromkeys([self.subject, *field])))


class TuneForm(StudyForm):
    design = Tuning
    purpose = (
        "Tries single-card swaps that keep the deck legal, and reports those that it confirms."
    )
    button = "Look for swaps"
    games_label = "Games a finalist"

    owned = forms.BooleanField(
        label="Only cards that I own",
        required=False,
        help_text="Those of your collection that the deck is not already using.",
    )

    def place(self, order: Order, field: list[Deck]) -> Study:
        return order.tune(self.subject, field, owned=self.cleaned_data["owned"])


class SideForm(forms.Form):
    """One side of a comparison: its deck or version, its sets' revisions and its house rules."""

    def __init__(
        self, data: Any, title: str, deck: Deck, others: list[Deck], user: User | None
    ) -> None:
        super().__init__(data, prefix=title.lower())
        self.title = title
        self.players: dict[str, Deck | DeckVersion] = {"draft": deck}
        self.players |= {f"v{each.number}": each for each in deck.versions.defer("stored", "notes")}
        own = [
            (key, f"Version {key[1:]}" if key != "draft" else "The draft") for key in self.players
        ]
        self.players |= {each.pk: each for each in others}
        choices = [(deck.name, own), *menu_of({"Another deck": others})]
        earlier = [key for key in self.players if key[1:].isdecimal() or key == deck.forked_from_id]
        latest = earlier[0] if title == "Before" and earlier else "draft"
        self.fields["list"] = forms.ChoiceField(choices=choices, initial=latest)
        for card_set in deck.catalogue(user).whole_sets:
            if card_set.revision > 1:
                revisions = card_set.revisions.order_by("-number")[:REVISIONS_OFFERED]
                self.fields[f"set-{card_set.pk}"] = forms.TypedChoiceField(
                    label=card_set.name,
                    choices=[
                        ("", "As the list has it"),
                        *(
                            (each.number, f"Revision {each.number}: {each.summary}")
                            for each in revisions
                        ),
                    ],
                    coerce=int,
                    required=False,
                )
        self.rules = HouseRulesForm(data, deck.rules, deck.house_rules, {}, f"{self.prefix}-rule")

    def side(self) -> Side:
        asked = self.cleaned_data
        revisions = {k.removeprefix("set-"): n for k, n in asked.items() if k != "list" and n}
        return Side(self.players[asked["list"]], self.rules.given, revisions)


class CompareForm(StudyForm):
    design = Comparison
    purpose = "Plays the same games before and after a change to a deck, a set or a house rule."
    button = "Compare"
    takes_tables = True

    def add_own_fields(self, user: User | None) -> None:
        others = [each for each in self.rivals.values() if each != self.subject]
        data = self.data or None
        self.sides = [
            SideForm(data, title, self.subject, others, user) for title in ("Before", "After")
        ]

    def is_valid(self) -> bool:
        return all([super().is_valid(), *(each.is_valid() for each in self.sides)])

    def place(self, order: Order, field: list[Deck]) -> Study:
        return order.compare(self.sides[0].side(), self.sides[1].side(), field)


FORMS: dict[str, type[StudyForm]] = {
    each.design.kind: each for each in (GauntletForm, GridForm, CompareForm, TuneForm)
}
