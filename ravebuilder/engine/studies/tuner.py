"""The search for the swaps that most improve a deck against a field.

Many swaps get a few games each, and the best of them get more. Each round uses new seeds and also
plays the unchanged deck. The leaders of a round owe some of their lead to luck, so only the last
round is reported: its games were not used to choose anything.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice
from typing import Any

from ravebuilder.engine.legality.decklist import Entry
from ravebuilder.engine.phrases import counted
from ravebuilder.engine.simulation.alignment import aligned
from ravebuilder.engine.simulation.matchup import Matchup, reading
from ravebuilder.engine.simulation.steps import Steps
from ravebuilder.engine.studies.design import Design, Plan, Played, Row
from ravebuilder.engine.studies.measures import first_deck_won, in_points, paired, pooled
from ravebuilder.engine.studies.survey import Survey
from ravebuilder.engine.studies.swaps import MOST_CANDIDATES, is_legal_swap, swapped

Swap = tuple[int, int]  # places in `outs` and in `ins`

SURVEY, JOINING, LEAVING, CROSSING, NARROWING, CONFIRMING = range(6)
MOST_OUTS = 32
BEST_OUTS = 6
BEST_INS = 4
SEMIFINALISTS = 10
FINALISTS = 4
# For each round: the most swaps that it plays, and the share of the study's games that each gets.
ROUNDS = {
    SURVEY: (0, 1.0),
    JOINING: (MOST_CANDIDATES, 0.08),
    LEAVING: (MOST_OUTS, 0.12),
    CROSSING: (BEST_OUTS * BEST_INS, 0.15),
    NARROWING: (SEMIFINALISTS, 0.3),
    CONFIRMING: (FINALISTS, 1.0),
}


class Tuning(Design):
    """Its contenders are the deck and its field. `games` is each finalist's total."""

    kind = "tune"
    title = "Tune"
    usual_games = 10_000

    @cached_property
    def outs(self) -> list[Entry[Any]]:
        return sorted(self.contenders[0].deck.entries, key=lambda entry: (entry.name, entry.zone))

    @cached_property
    def ins(self) -> list[Any]:
        return [self.format.game.card_from_json(card) for card in self.options["candidates"]]

    @property
    def rivals(self) -> range:
        return range(1, len(self.contenders))

    @property
    def planned(self) -> int:
        most = {JOINING: len(self.ins), LEAVING: min(len(self.outs), MOST_OUTS)}
        return len(self.rivals) * sum(
            (most.get(stage, swaps) + 1) * self._games(stage)
            for stage, (swaps, _) in ROUNDS.items()
        )

    def _games(self, stage: int) -> int:
        """The games against each rival. It is even, so that both decks start equally often."""
        return 2 * max(round(self.games * ROUNDS[stage][1] / len(self.rivals) / 2), 1)

    def _stage(self, stage: int, swaps: Iterable[Swap]) -> list[Plan]:
        games, first_seed = self._games(stage), stage * len(self.contenders)
        return [
            Plan((0, rival), games, self.nth_seed(first_seed + rival), stage, swap)
            for swap in (None, *islice(dict.fromkeys(swaps), ROUNDS[stage][0]))
            for rival in self.rivals
        ]

    def reading(self) -> Steps[None]:
        own = [card for card, _ in self.contenders[0].deck.known]
        for cards in (own, *([*own, card] for card in self.ins)):
            yield from reading(self.format, cards)

    def matchup(self, plan: Plan) -> Matchup:
        deck, rival = (self.contenders[place] for place in plan.decks)
        if plan.swap is not None:
            changed = swapped(deck.deck, self.outs[plan.swap[0]], self.ins[plan.swap[1]])
            deck = aligned(replace(deck, deck=self.format.check(changed).deck), deck)
        return replace(
            self.plain_matchup(plan),
            contenders=(deck, rival),
            detailed=plan.stage == SURVEY,
            keeps_winners=plan.stage == CONFIRMING,
        )

    def first_stage(self) -> list[Plan]:
        return self._stage(SURVEY, ())

    def next_stage(self, played: Sequence[Played]) -> list[Plan]:
        stage = played[-1].plan.stage + 1
        if stage > CONFIRMING:
            return []
        search = {
            JOINING: self._joining_swaps,
            LEAVING: self._leaving_swaps,
            CROSSING: self._crossing_swaps,
            NARROWING: self._semifinalists,
            CONFIRMING: self._finalists,
        }
        return self._stage(stage, search[stage](played))

    def _legal(self, swaps: Iterable[Swap]) -> Iterator[Swap]:
        deck = self.contenders[0].deck
        return (
            s for s in swaps if is_legal_swap(self.format, deck, self.outs[s[0]], self.ins[s[1]])
        )

    def _survey(self, played: Sequence[Played]) -> Survey:
        return Survey(self.contenders[0], played[: len(self.rivals)])

    def _weakest_first(self, played: Sequence[Played]) -> list[int]:
        order = self._survey(played).weakest_first
        return sorted(range(len(self.outs)), key=lambda out: order.index(self.outs[out].name))

    def _joining_swaps(self, played: Sequence[Played]) -> Iterator[Swap]:
        """Swap in each candidate, in place of the weakest card that it may replace."""
        suspects = self._weakest_first(played)
        for joining in range(len(self.ins)):
            yield from islice(self._legal((out, joining) for out in suspects), 1)

    def _leaving_swaps(self, played: Sequence[Played]) -> Iterator[Swap]:
        """Swap out each card, for the best candidate that may replace it."""
        best = [joining for _, joining in _ranked(played)]
        for out in self._weakest_first(played):
            yield from islice(self._legal((out, joining) for joining in best), 1)

    def _crossing_swaps(self, played: Sequence[Played]) -> Iterator[Swap]:
        ranked = _ranked(played)
        outs = [*self._weakest_first(played)[:3], *(out for out, _ in _ranked(played, LEAVING))]
        best = list(dict.fromkeys(joining for _, joining in ranked))
        for out in islice(dict.fromkeys(outs), BEST_OUTS):
            yield from islice(self._legal((out, joining) for joining in best), BEST_INS)

    def _semifinalists(self, played: Sequence[Played]) -> Iterator[Swap]:
        return self._best_varied_swaps(played, CROSSING, 2)

    def _finalists(self, played: Sequence[Played]) -> Iterator[Swap]:
        return self._best_varied_swaps(played, NARROWING, 1)

    def _best_varied_swaps(self, played: Sequence[Played], stage: int, most: int) -> Iterator[Swap]:
        """That round's swaps, best first, with no more than `most` that remove any one card.

        Swaps that remove the weakest card come first, so that one of them always goes through.
        """
        suspect, taken = self._weakest_first(played)[0], Counter[int]()
        for swap in sorted(_ranked(played, stage), key=lambda swap: swap[0] != suspect):
            taken[swap[0]] += 1
            if taken[swap[0]] <= most:
                yield swap

    def read(self, played: Sequence[Played]) -> dict[str, Any]:
        last = _by_swap(played, CONFIRMING)
        unchanged = last.pop(None)
        finalists = [
            {
                "out": self.outs[out].name,
                "in": self.ins[joining].name,
                "zone": self.outs[out].zone.value,
            }
            | paired(first_deck_won(unchanged), first_deck_won(last[out, joining]), among=len(last))
            for out, joining in filter(None, last)
        ]
        idlest = self._survey(played).idlest
        confirmed = [each for each in finalists if each["interval"][0] > 0]
        return {
            "deck": self.contenders[0].name,
            "field": [self.contenders[rival].name for rival in self.rivals],
            "owned": self.options["owned"],
            "unchanged": pooled(unchanged),
            "candidates": len(self.ins),
            "tried": len({each.plan.swap for each in played} - {None}),
            "finalists": len(finalists),
            "idlest": idlest,
            "swaps": sorted(
                confirmed, key=lambda each: (each["out"] != idlest, -each["difference"])
            ),
        }

    @staticmethod
    def headline(result: dict[str, Any]) -> str:
        if not result["swaps"]:
            return f"No gain was confirmed, of {counted(result['tried'], 'swap')} tried."
        best = result["swaps"][0]
        if best["out"] == result["idlest"]:
            gain = f"{best['in']} in its place gains {in_points(best)}"
            return f"{best['out']} is of little use: {gain}."
        return f"{best['in']} in place of {best['out']} gains {in_points(best)}."

    @staticmethod
    def rows(result: dict[str, Any]) -> Iterator[Row]:
        yield ["Out", "In", "Zone", "Games", "Before", "After", "Gain", "95% from", "95% to"]
        for swap in result["swaps"]:
            keys = ("out", "in", "zone", "games", "before", "after", "difference")
            yield [*(swap[key] for key in keys), *swap["interval"]]


def _by_swap(played: Sequence[Played], stage: int) -> dict[Swap | None, list[Played]]:
    found = defaultdict(list)
    for each in played:
        if each.plan.stage == stage:
            found[each.plan.swap].append(each)
    return found


def _ranked(played: Sequence[Played], among: int | None = None) -> list[Swap]:
    """The swaps of round `among`, or of all rounds, ranked by their gain over all their games."""
    gained: dict[Swap, int] = defaultdict(int)
    games: dict[Swap, int] = defaultdict(int)
    for stage in ROUNDS:
        pairings = _by_swap(played, stage)
        unchanged = sum(each.wins for each in pairings.pop(None, ()))
        for swap in filter(None, pairings):
            gained[swap] += sum(each.wins for each in pairings[swap]) - unchanged
            games[swap] += sum(each.plan.games for each in pairings[swap])
    swaps = games if among is None else filter(None, _by_swap(played, among))
    return sorted(swaps, key=lambda swap: -gained[swap] / games[swap])
