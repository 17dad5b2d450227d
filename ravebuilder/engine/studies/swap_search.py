"""The search for the swaps that most improve a deck against a field.

Many swaps get a few games each, and the best of them get more. Each round uses new seeds and also
plays the unchanged deck. The leaders of a round owe some of their lead to luck, so only the last
round is reported: its games were not used to choose anything.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any, Self

from ravebuilder.engine.legality.decklist import Entry
from ravebuilder.engine.simulation.matchup import Contender
from ravebuilder.engine.studies.design import Design, Plan, Played
from ravebuilder.engine.studies.measures import first_deck_won, paired, pooled
from ravebuilder.engine.studies.survey import Survey
from ravebuilder.engine.studies.swaps import MOST_CANDIDATES, is_legal_swap, may_join, swapped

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


@dataclass(frozen=True)
class SwapSearch:
    """Its rounds are stages of a study, after those of the searches before it."""

    study: Design
    deck: Contender
    outs: list[Entry[Any]]
    ins: list[Any]
    made: tuple[Swap, ...] = ()  # one by each search before it

    def changed(self, swap: Swap) -> Contender:
        deck = swapped(self.deck.deck, self.outs[swap[0]], self.ins[swap[1]])
        return replace(self.deck, deck=self.deck.format.check(deck).deck)

    def after(self, swap: Swap, owned: Mapping[str, int] | None) -> Self:
        """The next search. It never undoes a swap: what joined stays, and what left stays out."""
        deck, left, joined = self.changed(swap), self.outs[swap[0]], self.ins[swap[1]]
        free = {entry.name for entry in self.outs} - {joined.name}
        held, game = deck.deck.copies(), deck.format.game
        return replace(
            self,
            deck=deck,
            outs=[entry for entry in deck.deck.entries if entry.name in free],
            ins=[c for c in self.ins if c.name != left.name and may_join(game, c, held, owned)],
            made=(*self.made, swap),
        )

    @property
    def _rivals(self) -> range:
        return range(1, len(self.study.contenders))

    @property
    def planned(self) -> int:
        most = {JOINING: len(self.ins), LEAVING: min(len(self.outs), MOST_OUTS)}
        return len(self._rivals) * sum(
            (most.get(number, swaps) + 1) * self._games(share)
            for number, (swaps, share) in ROUNDS.items()
        )

    def _games(self, share: float) -> int:
        """The games against each rival. It is even, so that both decks start equally often."""
        return 2 * max(round(self.study.games * share / len(self._rivals) / 2), 1)

    def plans(self, stage: int, share: float, swaps: Iterable[Swap]) -> list[Plan]:
        games, first_seed = self._games(share), stage * len(self.study.contenders)
        return [
            Plan((0, rival), games, self.study.nth_seed(first_seed + rival), stage, swap, self.made)
            for swap in (None, *swaps)
            for rival in self._rivals
        ]

    def _round(self, number: int, swaps: Iterable[Swap]) -> list[Plan]:
        most, share = ROUNDS[number]
        stage = len(self.made) * len(ROUNDS) + number
        return self.plans(stage, share, islice(dict.fromkeys(swaps), most))

    def _own(self, played: Sequence[Played]) -> list[Played]:
        return [each for each in played if each.plan.stage // len(ROUNDS) == len(self.made)]

    def first_round(self) -> list[Plan]:
        return self._round(SURVEY, ())

    def next_round(self, played: Sequence[Played]) -> list[Plan]:
        """Empty after the last."""
        number = played[-1].plan.stage % len(ROUNDS) + 1
        search = {
            JOINING: self._joining_swaps,
            LEAVING: self._leaving_swaps,
            CROSSING: self._crossing_swaps,
            NARROWING: self._semifinalists,
            CONFIRMING: self._finalists,
        }
        return self._round(number, search[number](self._own(played))) if number in search else []

    def _legal(self, swaps: Iterable[Swap]) -> Iterator[Swap]:
        rules, deck = self.deck.format, self.deck.deck
        return (s for s in swaps if is_legal_swap(rules, deck, self.outs[s[0]], self.ins[s[1]]))

    def _survey(self, played: Sequence[Played]) -> Survey:
        return Survey(self.deck, played[: len(self._rivals)])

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
        suspect, taken = self._weakest_first(played)[:1], Counter[int]()
        for swap in sorted(_ranked(played, stage), key=lambda swap: swap[0] not in suspect):
            taken[swap[0]] += 1
            if taken[swap[0]] <= most:
                yield swap

    def confirmed(self, played: Sequence[Played]) -> dict[Swap, dict[str, Any]]:
        """The finalists that are clearly better than the deck, the largest gain first."""
        last = _by_swap(self._own(played), CONFIRMING)
        unchanged, found = first_deck_won(last.pop(None)), {}
        for swap in filter(None, last):
            out, joining = self.outs[swap[0]], self.ins[swap[1]]
            gain = paired(unchanged, first_deck_won(last[swap]), among=len(last))
            if gain["interval"][0] > 0:
                found[swap] = {"out": out.name, "in": joining.name, "zone": out.zone.value} | gain
        return dict(sorted(found.items(), key=lambda each: -each[1]["difference"]))

    def read(self, played: Sequence[Played]) -> dict[str, Any]:
        own = self._own(played)
        last = _by_swap(own, CONFIRMING)
        return {
            "unchanged": pooled(last[None]),
            "candidates": len(self.ins),
            "finalists": len(last) - 1,
            "idlest": self._survey(own).idlest,
            "swaps": list(self.confirmed(own).values()),
        }


def _by_swap(played: Sequence[Played], number: int) -> dict[Swap | None, list[Played]]:
    found = defaultdict(list)
    for each in played:
        if each.plan.stage % len(ROUNDS) == number:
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
