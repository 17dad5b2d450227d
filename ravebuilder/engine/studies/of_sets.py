"""What the studies of a set share: they draw their decks from its cards as they go."""

from collections.abc import Callable, Sequence
from functools import cached_property
from random import Random
from typing import Any

from ravebuilder.engine.build.sources import engine_version
from ravebuilder.engine.formats import FORMATS
from ravebuilder.engine.interface import Format
from ravebuilder.engine.legality.drafter import Brief, Drafter, at_random, avoiding
from ravebuilder.engine.legality.repair import Supply
from ravebuilder.engine.simulation.matchup import reading
from ravebuilder.engine.simulation.steps import Steps
from ravebuilder.engine.simulation.tally import Tally
from ravebuilder.engine.studies.deals import Deals, Drawn, Seated, dice_for
from ravebuilder.engine.studies.design import Design, Plan, Played

GAMES_A_DEAL = 10  # more would waste less on setting up, but try fewer decks
SAMPLE = 200  # decks
FEW_GAMES = 20_000  # with fewer in all, a deal is two games


class OfSets(Design):
    """Its options hold the `format`, `house_rules`, `cards`, and the `sets` that they are from."""

    @property
    def format(self) -> Format:
        return FORMATS[self.options["format"]]

    @cached_property
    def cards(self) -> list[Any]:
        return [self.format.game.card_from_json(card) for card in self.options["cards"]]

    @cached_property
    def drafter(self) -> Drafter:
        assert self.format.drafter is not None
        supply = Supply(self.cards, self.options.get("copies"))
        rivals = [each.deck for each in self.contenders]
        return self.format.drafter(Brief(supply, self.options["house_rules"], rivals))

    @cached_property
    def palettes(self) -> list[int]:
        return self.drafter.palettes()

    @property
    def games_a_matchup(self) -> int:
        return GAMES_A_DEAL if self.planned >= FEW_GAMES else 2

    def whole_deals(self, games: float, at_least: int = 1) -> int:
        each = self.games_a_matchup
        return each * max(int(games / each), at_least)

    def reading(self) -> Steps[None]:
        met = [card for each in self.contenders for card, _ in each.deck.known]
        return reading(self.format, [*self.cards, *met])

    def deals(
        self, plan: Plan, seat: Callable[[int], Sequence[Seated]], *, detailed: bool = False
    ) -> Deals:
        each = self.games_a_matchup
        return Deals(self.format, self.drafter, self.bots, plan, each, seat, detailed)

    def any_deck(self, dice: Random, unwanted: Sequence[int] = ()) -> Drawn:
        palette, rank = dice.choice(self.palettes), at_random(dice)
        return Drawn(palette, self.drafter.draw(palette, avoiding(unwanted, rank)))

    def seated(self, drawn: Drawn, label: str, changed: dict[int, Any] | None = None) -> Seated:
        """`changed` has cards to put in, by their places in the deck."""
        cards = [self.cards[n] for n in drawn.cards]
        for place, card in (changed or {}).items():
            cards[place] = card
        fitting, colours = self.drafter.fitting(drawn.palette), self.drafter.colours(drawn.palette)
        name = f"{label} ({', '.join(colours)})" if colours else label
        counted = [self.cards[n].name for n in set(drawn.cards) if n in fitting]
        return Seated(name, self.drafter.decklist(cards), counted)

    def columns(self, drawn: Drawn) -> list[int]:
        """For a regression: one for each card, and after those one for all fillers."""
        fitting, judged_as = self.drafter.fitting(drawn.palette), self.drafter.judged_as
        return [judged_as[n] if n in fitting else len(judged_as) for n in drawn.cards]

    def stand_ins(self, palette: int, card: int) -> dict[int, Any]:
        """The other cards of its slot, in such a deck's colours."""
        drafter = self.drafter
        others = (n for n, slot in enumerate(drafter.slots) if slot == drafter.slots[card])
        usable = (n for n in others if n != card and n not in drafter.untested)
        return {n: its for n in usable if (its := drafter.adapted(palette, self.cards[n]))}

    def _can_be_changed(self, palette: int, card: int) -> bool:
        """Not if its decks need every other card of its slot as well."""
        other = next(iter(self.stand_ins(palette, card)), None)
        if other is None or self.format.game.may_repeat(self.cards[other]):
            return other is not None
        return other not in self.drafter.draw(
            palette, avoiding([other], at_random(Random(0))), [card]
        )

    def palettes_for(self, held: Sequence[int], also: Sequence[Any] = ()) -> list[int]:
        """Those in which each held card can be played, and set beside another of its slot."""
        drafter = self.drafter
        return [
            each
            for each in drafter.palettes(held)
            if all(n in drafter.fitting(each) and self._can_be_changed(each, n) for n in held)
            and all(drafter.suits(each, card) for card in also)
        ]

    def probe(self, plan: Plan, palettes: list[int], held: list[int], put: list[Any]) -> Deals:
        """Random decks that hold these cards, each changed for `put`, or for any other if None.

        One seed gives the same decks and shuffles whatever is put in, so that luck cancels. Rivals
        do without the cards, or a changed card would win or lose against its old self.
        """
        others = {(each, n): self.stand_ins(each, n) for each in palettes for n in held}

        def seat(deal: int) -> list[Seated]:
            dice = dice_for(plan, deal)
            palette = dice.choice(palettes)
            chosen: list[int] = []
            for n in held:
                free = [each for each in others[palette, n] if each not in (*held, *chosen)]
                chosen.append(dice.choice(free or [n]))
            cards = self.drafter.draw(palette, avoiding(chosen, at_random(dice)), held)
            changed = {}
            for n, other, card in zip(held, chosen, put, strict=True):
                is_free = other not in cards or self.format.game.may_repeat(self.cards[other])
                stand_in = others[palette, n].get(other) if is_free else None
                changed[cards.index(n)] = card or stand_in or self.cards[n]
            first = self.seated(Drawn(palette, cards), "Deck 1", changed)
            return [first, self.seated(self.any_deck(dice, held), "Deck 2")]

        return self.deals(plan, seat)

    def _unread_fillers(self) -> list[dict[str, str]]:
        """The text that decks hold though it is not simulated, going by a sample of them."""
        dice, unread = Random(self.seed), self.format.game.unread_among(self.cards)
        drawn = {n for _ in range(SAMPLE) for n in self.any_deck(dice).cards}
        fillers = (self.cards[n] for n in sorted(drawn.intersection(self.drafter.untested)))
        return [{"card": card.name, "text": each.text} for card in fillers for each in unread(card)]

    def conditions(self, played: Sequence[Played]) -> dict[str, Any]:
        """The keys that every study's result has."""
        totals = ("games", "draws", "unfinished", "errors")
        return {
            **{key: sum(each.result["tally"][key] for each in played) for key in totals},
            "engine_version": engine_version(),
            "format": self.format.slug,
            "variant": self.format.variant or None,
            "house_rules": self.options["house_rules"],
            "seed": self.seed,
            "bots": list(self.bots),
            "sets": self.options["sets"],
            "not_simulated": self._unread_fillers(),
            "no_effect": [],
            "plays_as": [{"card": c.name, "text": c.plays_as} for c in self.cards if c.plays_as],
        }


def tally_of(played: Played) -> Tally:
    return Tally.from_json(played.result["tally"])
