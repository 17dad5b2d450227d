"""The forms for a balance and a what-if. Every field may be left out, so that one tap will do."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.urls import reverse

from cards.models import Card, CardSet
from cards.sheets.columns import LAYOUTS, cells_of, key_of
from decks.matchups.forms.matchups import BOT_CHOICES
from decks.matchups.models import Study
from decks.matchups.queue import set_orders
from decks.matchups.queue.submission import Order
from decks.matchups.reports.curve import TEXT_KEYS, number_in
from decks.rule_fields import HouseRulesForm
from ravebuilder.accounts.models import User
from ravebuilder.engine.formats import FORMATS
from ravebuilder.engine.legality.house_rules import spelled
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.engine.simulation.matchup import DEFAULT_BOT
from ravebuilder.engine.studies.balance import FEWEST_USUAL_GAMES, GAMES_A_CARD
from ravebuilder.engine.studies.what_if import MOST_VARIANTS, WhatIf

_HINTS = {
    "cost": "With its icons: 4 alone has none.",
    "plays_as": "Games use this. If you change only the Text, they use that instead.",
}


class SetStudyForm(forms.Form):
    games_hint = f"By default {GAMES_A_CARD} a card, and at least {FEWEST_USUAL_GAMES:,}."

    games = forms.IntegerField(required=False, min_value=1)
    bot = forms.ChoiceField(choices=BOT_CHOICES, initial=DEFAULT_BOT)
    seed = forms.IntegerField(required=False, help_text="The same seed plays the same games.")

    def __init__(self, card_set: CardSet, typed: Mapping[str, Any], *, is_sent: bool) -> None:
        super().__init__({} if is_sent else None)
        self.card_set, self.typed = card_set, typed
        formats = {k: f for k, f in FORMATS.items() if f.game is card_set.rules and f.drafter}
        usual = next(iter(formats))
        self.fields["format"] = forms.ChoiceField(
            choices=[(slug, each.name) for slug, each in formats.items()], initial=usual
        )
        self.has_formats = len(formats) > 1
        self.deck_format = formats.get(typed.get("format", ""), formats[usual])
        self.rules = HouseRulesForm(None, self.deck_format, {}, typed)
        self.fields["games"].help_text = self.games_hint
        self.has_options = any(
            typed.get(name) not in (None, "", field.initial) for name, field in self.fields.items()
        )
        self.add_own_fields()
        values = {name: typed.get(name, field.initial) for name, field in self.fields.items()}
        self.data = self.initial = values

    def add_own_fields(self) -> None:
        pass

    def queue(self, owner: User) -> Study:
        asked, rules = self.cleaned_data, HouseRulesForm(self.typed, self.deck_format, {}, {}).given
        conditions = {"games": asked["games"], "seed": asked["seed"], "bots": [asked["bot"]]}
        return self.place(Order(owner, house_rules=rules, **conditions))

    def place(self, order: Order) -> Study:
        raise NotImplementedError


class BalanceForm(SetStudyForm):
    def place(self, order: Order) -> Study:
        return set_orders.balance(order, self.card_set, self.deck_format.slug)


class WhatIfForm(SetStudyForm):
    """A number's field may list several values. Each field's first go together, and so on."""

    games_hint = f"For each variant. By default {WhatIf.usual_games:,}."

    def __init__(self, card: Card, typed: Mapping[str, Any], *, is_sent: bool) -> None:
        self.card, self.own = card, _own_cells(card)
        super().__init__(card.card_set, typed, is_sent=is_sent)

    def add_own_fields(self) -> None:
        for key, cell in self.own.items():
            is_text = key in TEXT_KEYS
            self.fields[key] = forms.CharField(
                label=key.replace("_", " ").title(),
                initial=cell,
                required=False,
                widget=forms.Textarea({"rows": 3}) if is_text else forms.TextInput(),
                help_text=_HINTS.get(key, ""),
            )

    @property
    def numbers(self) -> list[forms.BoundField]:
        return [self[key] for key in self.own if key not in TEXT_KEYS]

    @property
    def texts(self) -> list[forms.BoundField]:
        return [self[key] for key in self.own if key in TEXT_KEYS]

    def _values(self, key: str) -> list[str]:
        typed = self.cleaned_data[key].replace("\r\n", "\n")
        parts = [typed] if key in TEXT_KEYS else map(str.strip, typed.split(","))
        return [each for each in parts if each] or [""]

    def _variants(self) -> list[dict[str, str]]:
        lists = {key: its for key in self.own if (its := self._values(key)) != [self.own[key]]}
        count = max(map(len, lists.values()), default=0)
        if any(len(its) not in (1, count) for its in lists.values()):
            raise RefusalError("Give each number one value, or as many values as the others have.")
        return [{key: its[n % len(its)] for key, its in lists.items()} for n in range(count)]

    def place(self, order: Order) -> Study:
        def tried(variants: list[dict[str, str]]) -> Study:
            variants.sort(key=lambda each: [number_in(each[k]) for k in each if k not in TEXT_KEYS])
            name, slug = self.card.name, self.deck_format.slug
            return set_orders.what_if(order, self.card_set, name, variants, slug)

        variants = self._variants()
        if 0 < len(variants) < MOST_VARIANTS:
            as_it_is = {key: self.own[key] for key in variants[0]}
            try:
                return tried([as_it_is, *(each for each in variants if each != as_it_is)])
            except RefusalError as error:
                if error.code != "not_simulated":  # the change may be just what mends the card
                    raise
        return tried(variants)


def _own_cells(card: Card) -> dict[str, str]:
    offered = ("Cost", *LAYOUTS[card.card_set.game].numbers, "Text", card.plays_as and "Plays As")
    cells = cells_of(card).items()
    return {key_of(c): "" if cell is None else str(cell) for c, cell in cells if c in offered}


def conditions_of(study: Study) -> dict[str, Any]:
    """As these forms take them from an address."""
    options = study.options["options"]
    rules = FORMATS[options["format"]].house_rules
    changed = options["house_rules"]
    return {"format": options["format"], "bot": study.options["bots"][0]} | {
        f"rule-{rule.name}": spelled(rule.of(changed)) for rule in rules if rule.name in changed
    }


def link_to_balance(study: Study, card_set: CardSet) -> str:
    asked = conditions_of(study) | {"games": study.options["games"]}
    return reverse("set-balance", args=[card_set.pk], query=asked)


def link_to_what_if(study: Study, card: Card) -> str:
    asked = conditions_of(study) | {"games": study.options["games"]}
    tried = [v["changes"] for v in study.options["options"]["variants"] if not v["is_current"]]
    for key, own in _own_cells(card).items():
        cells = ["" if (cell := each.get(key, own)) is None else str(cell) for each in tried]
        if cells:
            asked[key] = cells[-1] if key in TEXT_KEYS or len(set(cells)) == 1 else ", ".join(cells)
    return reverse("card-what-if", args=[card.card_set_id, card.pk], query=asked)
