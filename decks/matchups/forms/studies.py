"""The forms for a gauntlet, a grid, a comparison and a tuning."""

from collections.abc import Container, Iterable
from typing import ClassVar

from django import forms
from django.http import QueryDict

from decks.lists.writer import groups
from decks.matchups.contenders import Player, usual_field
from decks.matchups.forms.deck_menus import (
    Option,
    choices_of,
    grouped_by_format,
    menu_of,
    offered_decks,
)
from decks.matchups.forms.locks import LocksField
from decks.matchups.forms.matchups import BOT_CHOICES
from decks.matchups.models import Study
from decks.matchups.queue.quotas import most_games_for
from decks.matchups.queue.submission import Order, Side
from decks.rule_fields import HouseRulesForm
from ravebuilder.accounts.models import User
from ravebuilder.engine.simulation.matchup import DEFAULT_BOT
from ravebuilder.engine.studies.comparison import Comparison
from ravebuilder.engine.studies.design import Design
from ravebuilder.engine.studies.fields import Gauntlet, Grid
from ravebuilder.engine.studies.tuner import MOST_SWAPS, Tuning

REVISIONS_OFFERED = 50
SIDES = ("before", "after")
NOT_OFFERED = "That deck or version no longer exists, is private, or is a table."


def field_ticks(decks: Iterable[Option]) -> forms.Field:
    return forms.MultipleChoiceField(
        label="Against",
        choices=choices_of(decks),
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": "Choose at least one deck to play against."},
    )


def ticked(asked: list[str], offered: Container[str], usual: list[str]) -> list[str]:
    """Ticks that were all for another format give way to the usual ones."""
    return asked if any(key in offered or not key for key in asked) else usual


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
        lists = [asked.get(f"{side}-list", "") for side in SIDES]
        menus = offered_decks(user, [asked.get("deck", ""), *lists, *asked.getlist("field")])
        offered = {
            each.key: each
            for options in menus.values()
            for each in options
            if self.takes_tables or not each.deck.rules.is_dealt_out
        }
        self.subject = offered.get(asked.get("deck", "")) or next(iter(offered.values()))
        self.has_another_deck = "deck" in asked and asked["deck"] not in offered
        deck_format = self.subject.deck.rules
        by_format = grouped_by_format(offered.values())
        self.fields["deck"] = forms.ChoiceField(
            choices=menu_of(by_format), error_messages={"invalid_choice": NOT_OFFERED}
        )
        self.fields["games"] = forms.IntegerField(
            label=self.games_label, initial=self.design.usual_games
        )
        self.fields["games"].widget.attrs |= {"min": 1, "max": most_games_for(user)}
        self.rivals = {each.key: each for each in by_format[deck_format.name]}
        if deck_format.is_dealt_out:
            self.fields["players"] = forms.IntegerField(
                required=False, initial=self.subject.players
            )
        else:
            self.fields["field"] = field_ticks(self.rivals.values())
        usual = [each.pk for each in usual_field(self.subject.player)]
        field = ticked(asked.getlist("field"), self.rivals, usual)
        self.initial = {name: asked[name] for name in self.fields if asked.get(name)}
        self.initial |= {"deck": self.subject.key, "field": field}
        self.rules = HouseRulesForm(data, deck_format, self.subject.house_rules, asked.dict())
        self.add_own_fields(asked, user)

    def add_own_fields(self, asked: QueryDict, user: User | None) -> None:
        pass

    def queue(self, owner: User) -> Study:
        asked = self.cleaned_data
        conditions = {"games": asked["games"], "seed": asked["seed"], "bots": [asked["bot"]]}
        conditions["players"] = asked.get("players")
        field: list[Player] = [self.rivals[each].player for each in asked.get("field", ())]
        return self.place(Order(owner, house_rules=self.rules.given, **conditions), field)

    def place(self, order: Order, field: list[Player]) -> Study:
        raise NotImplementedError


class GauntletForm(StudyForm):
    design = Gauntlet
    purpose = "One deck against each of a field, to see where it is strong and where it is weak."
    button = "Run the gauntlet"

    def place(self, order: Order, field: list[Player]) -> Study:
        return order.gauntlet(self.subject.player, field)


class GridForm(StudyForm):
    design = Grid
    purpose = "Up to 16 decks, each against every other, as a heat map."
    button = "Play the grid"

    def place(self, order: Order, field: list[Player]) -> Study:
        return order.grid(list(dict.fromkeys([self.subject.player, *field])))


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
    most_swaps = forms.TypedChoiceField(
        label="How far to go",
        choices=[
            (1, "List the best single swaps"),
            *((n, f"Until no swap helps, up to {n}") for n in range(2, MOST_SWAPS + 1)),
        ],
        coerce=int,
        required=False,
    )

    def add_own_fields(self, asked: QueryDict, user: User | None) -> None:
        """Without a number of games, it plays as many of the usual as the cap allows."""
        games = self.fields["games"]
        games.required, games.initial, games.widget.attrs["placeholder"] = False, None, "The usual"
        deck = self.subject.player.contender(user)
        sections = groups(deck.deck, deck.format)
        cards = {each.title: [e.card for e in each.entries if e.card] for each in sections}
        self.fields["locked"] = LocksField(cards, asked.getlist("locked"))

    def place(self, order: Order, field: list[Player]) -> Study:
        options = {k: v for k in ("owned", "locked", "most_swaps") if (v := self.cleaned_data[k])}
        return order.tune(self.subject.player, field, **options)


def list_key(key: str, deck_id: str) -> str:
    """A side calls the compared deck's own lists "draft", "v1" and so on."""
    return "draft" if key == deck_id else key.replace(f"{deck_id}@", "v") if deck_id else key


class SideForm(forms.Form):
    """One side of a comparison: its deck or version, its sets' revisions and its house rules."""

    def __init__(self, study: StudyForm, side: str, asked: QueryDict, user: User | None) -> None:
        data, deck = study.data or None, study.subject.deck
        super().__init__(data, prefix=side)
        self.title = side.title()
        versions = {f"v{v.number}": Option(deck, v) for v in deck.versions.defer("stored", "notes")}
        others = {key: each for key, each in study.rivals.items() if each.deck != deck}
        self.lists = {"draft": Option(deck)} | versions | others
        own = [("draft", "The draft"), *((key, f"Version {key[1:]}") for key in versions)]
        choices = [(deck.name, own), *menu_of({"Another deck": list(others.values())})]
        wanted = [asked.get(self.add_prefix("list"))]
        if side == "before":
            named = [list_key(study.subject.key, deck.pk)] if study.subject.version else []
            wanted += [*named, *versions, deck.forked_from_id]
        chosen = next((key for key in wanted if key and key in self.lists), "draft")
        self.fields["list"] = forms.ChoiceField(choices=choices, initial=chosen)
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
                    initial=asked.get(self.add_prefix(f"set-{card_set.pk}")),
                    coerce=int,
                    required=False,
                )
        changes = self.lists[chosen].house_rules
        # A house rule that was typed for another kind of study holds for both sides.
        typed = {f"{side}-{name}": value for name, value in asked.dict().items()} | asked.dict()
        self.rules = HouseRulesForm(data, deck.rules, changes, typed, f"{side}-rule")

    def side(self) -> Side:
        asked = self.cleaned_data
        revisions = {k.removeprefix("set-"): n for k, n in asked.items() if k != "list" and n}
        return Side(self.lists[asked["list"]].player, self.rules.given, revisions)


class CompareForm(StudyForm):
    design = Comparison
    purpose = "Plays the same games before and after a change to a deck, a set or a house rule."
    button = "Compare"
    takes_tables = True

    def add_own_fields(self, asked: QueryDict, user: User | None) -> None:
        self.sides = [SideForm(self, side, asked, user) for side in SIDES]

    def is_valid(self) -> bool:
        return all([super().is_valid(), *(each.is_valid() for each in self.sides)])

    def place(self, order: Order, field: list[Player]) -> Study:
        return order.compare(self.sides[0].side(), self.sides[1].side(), field)


FORMS: dict[str, type[StudyForm]] = {
    each.design.kind: each for each in (GauntletForm, GridForm, CompareForm, TuneForm)
}
