"""Checking a study of a set before it is played."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, TypeVar

from ravebuilder.engine.interface import Format
from ravebuilder.engine.legality.decklist import Decklist
from ravebuilder.engine.legality.drafter import by_worth
from ravebuilder.engine.legality.repair import Supply
from ravebuilder.engine.phrases import counted, listed, quoted
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.engine.simulation.matchup import (
    EXPERT,
    MOST_GAMES,
    Contender,
    Matchup,
    bots_for,
    checked_game_count,
)
from ravebuilder.engine.simulation.steps import run
from ravebuilder.engine.studies.balance import FEWEST_USUAL_GAMES, GAMES_A_CARD, Balance
from ravebuilder.engine.studies.builder import Building
from ravebuilder.engine.studies.kinds import MOST_DECKS, Arranger
from ravebuilder.engine.studies.of_sets import OfSets
from ravebuilder.engine.studies.what_if import MOST_VARIANTS, WhatIf

MOST_CARDS = 2000
USUAL_EXPERT_GAMES = 2000  # in all

D = TypeVar("D", bound=OfSets)


class Variant(NamedTuple):
    changes: Mapping[str, Any]  # as they were asked for
    label: str
    card: Any


@dataclass(frozen=True)
class SetArranger:
    """Each method returns a design that can be played, or raises `RefusalError`."""

    conditions: Arranger
    format: Format
    supply: Supply[Any]
    sets: Sequence[Mapping[str, Any]]  # each one's `id`, `name` and `revision`

    @property
    def _cards(self) -> list[Any]:
        owned = self.supply.owned
        return [card for card in self.supply.cards if owned is None or owned.get(card.name)]

    def balance(self) -> Balance:
        games = min(max(GAMES_A_CARD * len(self.supply.cards), FEWEST_USUAL_GAMES), MOST_GAMES)
        return self._design(Balance, games, USUAL_EXPERT_GAMES)

    def what_if(
        self, name: str, variants: Sequence[Variant], swept: Callable[[dict[str, int]], Variant]
    ) -> WhatIf:
        """With no `variants`, it asks `swept` for those of the card's usual sweep."""
        place = self._place(name, "card")
        card, design = self.supply.cards[place], self._design(WhatIf, 1, 1)
        variants = variants or [swept(each) for each in design.drafter.sweep(card)]
        if not variants:
            message = f"{card.name} has no number to sweep. Say what to change."
            raise RefusalError(message, "limit", "variants")
        if len(variants) > MOST_VARIANTS:
            message = f"Try at most {MOST_VARIANTS} changes at once."
            raise RefusalError(message, "limit", "variants")
        for each in variants:
            if (each.card.name, each.card.section) != (card.name, card.section):
                message = "A card is compared with its slot, so its name and type must stay."
                raise RefusalError(message, field="variants")
            if fault := design.drafter.fault(each.card):
                message = f"{card.name} cannot be tried like that. {fault}"
                raise RefusalError(message, "not_simulated", "variants")
        cards = list(self.supply.cards)
        if place in design.drafter.untested:  # decks are drawn for a card that works
            cards[place] = variants[0].card
        asked = [
            each._asdict() | {"card": each.card.to_json(), "is_current": each.card == card}
            for each in variants
        ]
        each_arm = USUAL_EXPERT_GAMES // (len(variants) + 1)
        design = replace(self, supply=Supply(cards))._design(
            WhatIf, WhatIf.usual_games, each_arm, card=place, variants=asked
        )
        if not design.suitable_palettes:
            why = design.drafter.untested.get(place) or (
                f"No one deck could play all of these, and another {design.drafter.slots[place]} "
                "to compare them with."
            )
            raise RefusalError(f"{card.name} cannot be tried. {why}", "no_candidates", "card")
        return design

    def build(
        self, field: Sequence[Contender], locked: Sequence[str], start: Sequence[str]
    ) -> Building:
        """A name stands for one copy."""
        self._refuse_a_table()
        if not 1 <= len(field) <= MOST_DECKS:
            message = f"A field is 1 to {MOST_DECKS} decks, not {len(field)}."
            raise RefusalError(message, "deck_count", "field")
        if field[0].format is not self.format:
            message = f"{field[0].name} is a {field[0].format.name} deck, not {self.format.name}."
            raise RefusalError(message, "mixed_formats", "field")
        self._refuse_unowned(locked)
        rules, names = self.conditions.house_rules, {card.name for card in self._cards}
        design = self._design(
            Building,
            Building.usual_games,
            USUAL_EXPERT_GAMES,
            Matchup.legal(field, None, rules),
            locked=[self._place(name, "locked") for name in locked],
            start=[self._place(name, "deck") for name in start if name in names],
        )
        held = design.options["locked"]
        cards = design.drafter.draw(design.palettes[0], by_worth(lambda n: 0), held)
        deck = design.drafter.decklist([design.cards[n] for n in cards])
        verdict = self.format.check(replace(deck, wants_warnings=False))
        if problems := verdict.problems:
            message = f"No legal deck holds all the locked cards. {problems[0].message}"
            raise RefusalError(message, "illegal_deck", "locked")
        size = self.format.check(design.contenders[0].deck).ranges[0].found
        if (found := verdict.ranges[0].found) != size:
            message = (
                f"With the locked cards a hand has {found} in play, and the field's have {size}."
            )
            raise RefusalError(message, "unequal_hands", "locked")
        for rival in field:
            Matchup.arrange([Contender("", self.format, deck), rival], house_rules=rules)
        return design

    def _place(self, name: str, field: str) -> int:
        for place, card in enumerate(self._cards):
            if card.name == name:
                return place
        raise RefusalError(f"These sets have no card {quoted(name)}.", "unknown_card", field)

    def _refuse_unowned(self, locked: Sequence[str]) -> None:
        if self.supply.owned is not None and (
            short := Counter(locked) - Counter(self.supply.owned)
        ):
            message = f"Your collection has too few of {listed(short)} to lock."
            raise RefusalError(message, "unknown_card", "locked")

    def _refuse_a_table(self) -> None:
        if self.format.drafter is None:
            message = f"A {self.format.name} has no decks of its own to draw. Choose a hand format."
            raise RefusalError(message, "deck_count", "format")

    def _design(
        self,
        kind: type[D],
        usual_games: int,
        with_experts: int,
        field: Sequence[Contender] = (),
        **more: Any,
    ) -> D:
        self._refuse_a_table()
        asked, cards, owned = self.conditions, self._cards, self.supply.owned
        if len(cards) > MOST_CARDS:
            message = f"A study takes at most {MOST_CARDS:,} cards, and these are {len(cards):,}."
            raise RefusalError(message, "limit", "sets")
        if asked.players not in (None, 2):
            raise RefusalError("A study of a set seats 2 players.", "player_count", "players")
        bots = bots_for(2, asked.bots)
        usual = with_experts if EXPERT in bots else usual_games
        games = checked_game_count(usual if asked.games is None else asked.games, bots, "study")
        options = {
            "format": self.format.slug,
            "house_rules": dict(
                self.format.under(Decklist(()), None, asked.house_rules).house_rules
            ),
            "sets": list(self.sets),
            "cards": [card.to_json() for card in cards],
            "copies": None if owned is None else {c.name: owned.get(c.name, 0) for c in cards},
        }
        design = kind(field, bots, games, asked.seed, options | more)
        run(design.reading())
        if not cards:
            message = (
                "These sets have no cards" if owned is None else "You own no card of these sets"
            )
            raise RefusalError(f"No legal deck can be made. {message}.", "set_too_small")
        if lacking := design.drafter.shortages():
            if blank := sum(bool(card.blanks) for card in cards):
                lacking.append(f"That leaves out {counted(blank, 'card')} with numbers missing.")
            raise RefusalError(f"No legal deck can be made. {' '.join(lacking)}", "set_too_small")
        return design
