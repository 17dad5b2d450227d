"""The search for the best decks that some cards can make against a field.

A survey of random decks gives each card a first worth. The most promising palettes then each draw
decks nearer and nearer to their best cards, and learn what the cards are worth in that company.
The decks that come out are measured on fresh seeds, which chose nothing.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from statistics import fmean, pstdev
from typing import Any, NamedTuple

from ravebuilder.engine.legality.decklist import merged
from ravebuilder.engine.legality.drafter import Ranking, avoiding, by_worth
from ravebuilder.engine.phrases import counted, listed, told_apart
from ravebuilder.engine.rates import rate
from ravebuilder.engine.simulation.matchup import Contender, Matchup
from ravebuilder.engine.simulation.steps import Steps
from ravebuilder.engine.studies.deals import Deals, Drawn, Seated, dice_for, scores
from ravebuilder.engine.studies.design import Outcome, Plan, Played, Row
from ravebuilder.engine.studies.measures import with_margin
from ravebuilder.engine.studies.of_sets import OfSets


class Round(NamedTuple):
    lines: int  # of search
    share: float  # of the games
    straying: float  # of its decks from the best cards, in win rate
    learning: float  # how far a card's worth may move, in win rate


MOST_DECKS = 3
ROUNDS = (
    Round(1, 0.2, 0.04, 0.03),
    Round(6, 0.24, 0.02, 0.015),
    Round(4, 0.26, 0.012, 0.01),
    Round(3, 0.22, 0.008, 0.007),
)
FINAL_SHARE = 0.08
GUESS = 0.007  # the spread of worths by rule of thumb, before any game
HEAD_START = 0.02  # of each card in the deck to start from
MOST_ALIKE = 2 / 3  # of two decks' cards, leaving out the usual Venues


@dataclass(frozen=True)
class Line:
    """A line of search."""

    palettes: list[int]
    worths: list[float]  # by column
    promise: float = 0  # the score expected of its best deck


class Building(OfSets):
    """Its contenders are the field. Its options have the places of `locked` and `start` cards.

    `games` is for all its stages.
    """

    kind = "build"
    title = "Build"
    usual_games = 370_000

    @property
    def planned(self) -> int:
        return max(
            self.games, 2 * len(self.contenders) * (MOST_DECKS + sum(r.lines for r in ROUNDS))
        )

    @cached_property
    def palettes(self) -> list[int]:
        """With a deck to start from, those that can use most of it."""
        drafter, start = self.drafter, set(self.options["start"])
        palettes = drafter.palettes(self.options["locked"], or_fewer=True)
        usable = [len(start.intersection(drafter.fitting(each))) for each in palettes]
        return [each for each, count in zip(palettes, usable, strict=True) if count == max(usable)]

    def _games(self, share: float) -> int:
        """As many against each of the field."""
        return self.whole_deals(self.games * share / len(self.contenders)) * len(self.contenders)

    def _round(self, stage: int, lines: Sequence[Line]) -> list[Plan]:
        games = self._games(ROUNDS[stage].share / len(lines))
        return [
            Plan((), games, self.nth_seed(10 * stage + n), stage, setup=asdict(line))
            for n, line in enumerate(lines)
        ]

    def first_stage(self) -> list[Plan]:
        start = self.drafter.judged_alone.intersection(self.options["start"])
        worths = [guess + HEAD_START * (n in start) for n, guess in enumerate(self._guesses())]
        return self._round(0, [Line(self.palettes, [*worths, 0.0])])

    def _guesses(self) -> list[float]:
        """Against a field that random decks never beat, games alone would show no way up."""
        promises, slots = [*map(self.drafter.promise, self.cards)], self.drafter.slots
        usual = {
            slot: fmean(each for each, its in zip(promises, slots, strict=True) if its == slot)
            for slot in set(slots)
        }
        leads = [each - usual[slot] for each, slot in zip(promises, slots, strict=True)]
        scale = GUESS / (pstdev(leads) or 1)
        return [round(scale * each, 6) for each in leads]

    def _draw(self, palette: int, rank: Ranking) -> Drawn:
        return Drawn(palette, self.drafter.draw(palette, rank, self.options["locked"]))

    def _best_ranking(self, worths: list[float]) -> Ranking:
        return by_worth(lambda n: worths[self.drafter.judged_as[n]])

    def _deck_of(self, plan: Plan, deal: int) -> Drawn:
        if plan.stage == len(ROUNDS):
            return Drawn(*plan.setup["deck"])
        dice, worths, judged_as = dice_for(plan, deal), plan.setup["worths"], self.drafter.judged_as
        reach = 3.5 * ROUNDS[plan.stage].straying  # of a uniform with that deviation
        rank = by_worth(lambda n: worths[judged_as[n]] + reach * dice.random())
        return self._draw(dice.choice(plan.setup["palettes"]), rank)

    def matchup(self, plan: Plan) -> Deals:
        def seat(deal: int) -> list[Seated]:
            rival = self.contenders[deal % len(self.contenders)]
            return [self.seated(self._deck_of(plan, deal), "Built"), Seated(rival.name, rival.deck)]

        return self.deals(plan, seat)

    def going_on(self, played: Sequence[Played]) -> Steps[Outcome]:
        stage = played[-1].plan.stage
        last = [each for each in played if each.plan.stage == stage]
        if stage == len(ROUNDS):
            return [], self._result(played, last)
        lines: list[Line] = []
        for each in last:
            lines += yield from self._learn(each)
        lines.sort(key=lambda line: -line.promise)
        if stage + 1 < len(ROUNDS):
            return self._round(stage + 1, self._varied(lines, ROUNDS[stage + 1].lines)), None
        decks = self._finalists(lines)
        games, seed = self._games(FINAL_SHARE / len(decks)), self.nth_seed(10 * len(ROUNDS))
        return [Plan((), games, seed, stage + 1, setup={"deck": deck}) for deck in decks], None

    def _learn(self, played: Played) -> Steps[list[Line]]:
        """A line for each of the pairing's palettes. Rivals and palettes have columns too."""
        from ravebuilder.engine.studies import regression  # here, since numpy is large

        plan, outcomes = played.plan, scores(played.winners, self.games_a_matchup)
        worths, palettes, rivals = (
            plan.setup["worths"],
            plan.setup["palettes"],
            len(self.contenders),
        )
        width, rows = len(worths), []
        for deal in range(len(outcomes)):
            drawn = self._deck_of(plan, deal)
            others = (width + deal % rivals, width + rivals + palettes.index(drawn.palette))
            rows.append([*self.columns(drawn), *others])
            yield
        expected = [*worths, *[0.0] * (rivals + len(palettes))]
        spreads = [*[ROUNDS[plan.stage].learning] * width, *[1.0] * rivals, *[0.03] * len(palettes)]
        found = yield from regression.fit(
            rows, (), outcomes, self.games_a_matchup, expected, spreads
        )
        effects = found.effects.tolist()
        worths, base = effects[:width], fmean(effects[width : width + rivals])
        lines = []
        for palette, its_own in zip(palettes, effects[width + rivals :], strict=True):
            best = self.columns(self._draw(palette, self._best_ranking(worths)))
            lines.append(Line([palette], worths, base + its_own + sum(worths[n] for n in best)))
            yield
        return lines

    def _best_deck(self, line: Line) -> Drawn:
        return self._draw(line.palettes[0], self._best_ranking(line.worths))

    def _varied(self, lines: Sequence[Line], most: int) -> list[Line]:
        """The first whose best decks clearly differ."""
        kept: list[tuple[Line, Drawn]] = []
        for line in lines:
            deck = self._best_deck(line)
            if len(kept) < most and not any(self._are_alike(deck, each) for _, each in kept):
                kept.append((line, deck))
        return [line for line, _ in kept]

    def _own_cards(self, deck: Drawn) -> Counter[int]:
        """Those that were the search's to choose."""
        cards = Counter(n for n in deck.cards if n in self.drafter.judged_alone)
        return cards - Counter(self.options["locked"])

    def _are_alike(self, one: Drawn, other: Drawn) -> bool:
        mine, theirs = self._own_cards(one), self._own_cards(other)
        return (mine & theirs).total() >= MOST_ALIKE * mine.total()

    def _finalists(self, lines: Sequence[Line]) -> list[Drawn]:
        """With too few lines, it adds a deck that does without the weaker half of the best one."""
        decks = [self._best_deck(line) for line in self._varied(lines, MOST_DECKS)]
        if len(decks) < MOST_DECKS and not self.options["start"]:
            worths = lines[0].worths
            own = sorted(self._own_cards(decks[0]), key=worths.__getitem__)
            rank = avoiding(own[: (len(own) + 1) // 2], self._best_ranking(worths))
            other = self._draw(decks[0].palette, rank)
            decks += [] if any(self._are_alike(other, each) for each in decks) else [other]
        return decks

    def _result(self, played: Sequence[Played], final: Sequence[Played]) -> dict[str, Any]:
        final = sorted(final, key=lambda each: -each.winners.count("0"))
        drawn = [Drawn(*each.plan.setup["deck"]) for each in final]
        built = [Contender("", self.format, self.seated(each, "").deck) for each in drawn]
        names = told_apart([self._name(each) for each in drawn])
        everyone = Matchup((*built, *self.contenders), self.bots, self.games, self.seed)
        return self.conditions(played) | {
            "not_simulated": everyone.not_simulated(),
            "plays_as": everyone.plays_as(),
            "field": told_apart([each.name for each in self.contenders]),
            "owned": self.options.get("copies") is not None,
            "locked": [self.cards[n].name for n in self.options["locked"]],
            "decks": [
                {"name": name, "cards": _listed(deck), **self._rates(each.winners)}
                | {"warnings": [w.message for w in self.format.check(deck.deck).warnings]}
                for name, deck, each in zip(names, built, final, strict=True)
            ],
        }

    def _name(self, drawn: Drawn) -> str:
        """By its colours and its first card, which is its Headliner or its best."""
        cards = [self.cards[n] for n in drawn.cards]
        icons = {icon for card in cards for icon in getattr(card, "icons", ())}
        colours = listed(each for each in self.drafter.colours(drawn.palette) if each in icons)
        return f"{colours or 'Deck'} with {cards[0].name}"

    def _rates(self, winners: str) -> dict[str, Any]:
        each, rivals = self.games_a_matchup, len(self.contenders)
        deals = [winners[first : first + each] for first in range(0, len(winners), each)]
        against = ("".join(deals[rival::rivals]) for rival in range(rivals))
        return rate(winners.count("0"), len(winners)) | {
            "against": [rate(games.count("0"), len(games)) for games in against]
        }

    @staticmethod
    def headline(result: dict[str, Any]) -> str:
        best, field = result["decks"][0], result["field"]
        rivals = field[0] if len(field) == 1 else counted(len(field), "deck")
        return f"{best['name']} wins {with_margin(best)} against {rivals}."

    @staticmethod
    def rows(result: dict[str, Any]) -> Iterator[Row]:
        yield ["Deck", "Win rate", "95% from", "95% to", "Count", "Card", "Zone"]
        for deck in result["decks"]:
            for card in deck["cards"]:
                figures = (deck["name"], deck["win_rate"], *deck["interval"])
                yield [*figures, card["count"], card["name"], card["zone"]]


def _listed(built: Contender) -> list[dict[str, Any]]:
    return [
        {"name": each.name, "count": each.count, "zone": each.zone.value}
        for each in merged(built.deck.entries)
    ]
