"""The form for "Build me a deck", and the link that fills it in again."""

from collections import Counter
from collections.abc import Collection
from typing import Any

from django import forms
from django.http import QueryDict
from django.urls import reverse
from django.utils.http import urlencode

from cards.catalogue import Catalogue
from cards.models import CardSet
from decks.matchups.forms.deck_menus import Option, key_of, menu_of, offered_decks
from decks.matchups.forms.locks import LocksField
from decks.matchups.forms.matchups import BOT_CHOICES
from decks.matchups.forms.studies import NOT_OFFERED, field_ticks, ticked
from decks.matchups.models import Study
from decks.matchups.queue import set_orders
from decks.matchups.queue.submission import Order
from decks.models import usual_sets
from decks.rule_fields import HouseRulesForm
from decks.suggestions import supply_of
from ravebuilder.accounts.models import User
from ravebuilder.engine.formats import DEFAULT_FORMAT, FORMATS
from ravebuilder.engine.interface import Format
from ravebuilder.engine.legality.house_rules import spelled
from ravebuilder.engine.names import name_key
from ravebuilder.engine.simulation.matchup import DEFAULT_BOT
from ravebuilder.engine.studies.set_arranger import MOST_CARDS

BUILDABLE = {slug: each for slug, each in FORMATS.items() if each.drafter}


class BuildForm(forms.Form):
    """The format decides which sets and decks are offered, and those which cards may be locked."""

    format = forms.ChoiceField(choices={slug: each.name for slug, each in BUILDABLE.items()})
    owned = forms.BooleanField(label="Only cards that I own", required=False)
    games = forms.IntegerField(
        label="Games in all", required=False, widget=forms.NumberInput({"placeholder": "The usual"})
    )
    bot = forms.ChoiceField(choices=BOT_CHOICES, initial=DEFAULT_BOT)
    seed = forms.IntegerField(required=False, help_text="The same seed builds the same decks.")

    def __init__(self, data: QueryDict | None, *, asked: QueryDict, user: User | None) -> None:
        super().__init__(data)
        asked = data or asked
        self.initial = {name: asked[name] for name in self.fields if name in asked}
        self.is_owned = bool(asked.get("owned"))
        groups = offered_decks(user, [asked.get("deck", ""), *asked.getlist("field")])
        decks = {each.key: each for options in groups.values() for each in options}
        start = decks.get(asked.get("deck", ""))
        self.has_another_deck = bool(asked.get("deck")) and start is None
        named = [*CardSet.objects.visible_to(user).filter(pk__in=asked.getlist("sets"))]
        self.deck_format = _format_for(asked, start, named)
        self.decks = {key: e for key, e in decks.items() if e.deck.rules is self.deck_format}
        self.start = self.decks.get(asked.get("deck", ""))
        self.initial["format"] = self.deck_format.slug
        self._add_decks(groups, asked)
        self._add_sets(named, asked, user)
        self._add_locks(asked, user)
        changes = self.start.house_rules if self.start else {}
        self.rules = HouseRulesForm(data, self.deck_format, changes, asked.dict())

    def _add_decks(self, groups: dict[str, list[Option]], asked: QueryDict) -> None:
        alike = {title: [e for e in its if e.key in self.decks] for title, its in groups.items()}
        self.fields["deck"] = forms.ChoiceField(
            label="Start from",
            choices=[("", "Nothing"), *menu_of(alike)],
            initial=self.start and self.start.key,
            required=False,
            error_messages={"invalid_choice": NOT_OFFERED},
        )
        self.fields["field"] = field_ticks(self.decks.values())
        starters = [each.key for each in alike["Starter decks"]]
        self.initial["field"] = ticked(asked.getlist("field"), self.decks, starters)

    def _add_sets(self, named: list[CardSet], asked: QueryDict, user: User | None) -> None:
        """Their order decides between cards of one name."""
        own = self.start.deck.catalogue(user).whole_sets if self.start else []
        near, collected = CardSet.objects.at_hand(user), [*CardSet.objects.collected_by(user)]
        self.offered_sets = {
            each.pk: each
            for each in (*own, *near, *collected, *named)
            if each.rules is self.deck_format.game and (each in collected or not self.is_owned)
        }
        wanted = collected if self.is_owned else own or usual_sets(user)
        usual = [pk for pk, each in self.offered_sets.items() if each in wanted]
        self.initial["sets"] = ticked(asked.getlist("sets"), self.offered_sets, usual)
        self.fields["sets"] = forms.MultipleChoiceField(
            label="Card sets",
            choices=[(pk, each.name) for pk, each in self.offered_sets.items()],
            widget=forms.CheckboxSelectMultiple,
            error_messages={"required": "Choose at least one set to take cards from."},
        )

    def _ticked_sets(self) -> list[CardSet]:
        return [each for pk, each in self.offered_sets.items() if pk in self["sets"].value()]

    def _add_locks(self, asked: QueryDict, user: User | None) -> None:
        game = self.deck_format.game
        supply = supply_of(Catalogue(self._ticked_sets(), user, game), owned=self.is_owned)
        at_hand = [card for card in supply.cards if supply.owned is None or supply.owned[card.name]]
        self.copies = self.start.player.contender(user).deck.copies() if self.start else Counter()
        if supply.owned is not None:
            self.copies &= Counter(supply.owned)
        own = f"In {self.start.player}" if self.start else ""
        groups: dict[str, list[Any]] = {title: [] for title in (own, *game.sections)}
        for card in sorted(at_hand[:MOST_CARDS], key=lambda card: name_key(card.name)):
            groups[own if self.copies[card.name] else card.section].append(card)
        self.fields["locked"] = LocksField(groups, asked.getlist("locked"))

    def queue(self, owner: User) -> Study:
        """A card of the deck to start from is locked with all its copies."""
        asked = self.cleaned_data
        conditions = {"games": asked["games"], "seed": asked["seed"], "bots": [asked["bot"]]}
        return set_orders.build(
            Order(owner, house_rules=self.rules.given, **conditions),
            self._ticked_sets(),
            asked["format"],
            [self.decks[key].player for key in asked["field"]],
            owned=self.is_owned,
            locked=[name for name in asked["locked"] for _ in range(self.copies[name] or 1)],
            start=self.start.player if self.start else None,
        )


def _format_for(asked: QueryDict, start: Option | None, sets: list[CardSet]) -> Format:
    """A link may name only a deck, a set or a game."""
    games = [asked.get("game"), *(each.game for each in sets)]
    of_games = (f.slug for game in games for f in BUILDABLE.values() if f.game.slug == game)
    wanted = (asked.get("format"), start and start.deck.format, *of_games, DEFAULT_FORMAT)
    return next(BUILDABLE[slug] for slug in wanted if slug in BUILDABLE)


def link_to_another_build(study: Study, visible: Collection[str | None], *, is_mine: bool) -> str:
    """Only its owner is told which deck it started from."""
    options = study.options["options"]
    rules = FORMATS[options["format"]].house_rules
    asked = {
        "format": options["format"],
        "sets": [each["id"] for each in options["sets"]],
        "owned": "" if options["copies"] is None else "on",
        "deck": key_of(*options["deck"]) if is_mine and "deck" in options else "",
        "locked": [options["cards"][n]["name"] for n in dict.fromkeys(options["locked"])],
        "field": [
            key_of(each.deck_id, each.deck_version)
            for each in study.entrants.all()
            if each.deck_id and each.deck_id in visible
        ],
        "games": study.options["games"],
        "bot": study.options["bots"][0],
        **{f"rule-{rule.name}": spelled(rule.of(options["house_rules"])) for rule in rules},
    }
    return f"{reverse('build')}?{urlencode(asked, doseq=True)}"
