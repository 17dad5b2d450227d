"""Each card's effect on the win rate, by experiment on random decks.

The decks are chosen by luck, so a card owes nothing to the company that it keeps. A survey plays
them against each other, and a regression shares the results out among their cards. The pairs of
cards that look best together are then tried on fresh seeds, with both, either and neither.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice, product
from math import sqrt
from typing import Any

from ravebuilder.engine.phrases import listed
from ravebuilder.engine.rates import rate
from ravebuilder.engine.simulation import breakdown
from ravebuilder.engine.simulation.steps import Steps
from ravebuilder.engine.simulation.tally import Tally
from ravebuilder.engine.studies import balance_words
from ravebuilder.engine.studies.balance_flags import DEAD, STRONG, flagged
from ravebuilder.engine.studies.deals import Deals, Drawn, dice_for, scores
from ravebuilder.engine.studies.design import Outcome, Plan, Played, Row
from ravebuilder.engine.studies.measures import estimate, mean_of
from ravebuilder.engine.studies.of_sets import OfSets, tally_of

SURVEY, PAIRS = range(2)
GAMES_A_CARD = 950
FEWEST_USUAL_GAMES = 40_000
SURVEY_SHARE = 0.84
PAIRS_TRIED = 4
ARMS = list(product((True, False), repeat=2))  # whether each card of a pair stays in
PALETTE_SPREAD = 0.04  # of what colours gain by going together, which is no one card's doing
SPREAD = 0.15  # of effects before any game: wide enough to shrink none that is measured
TANGLED = 2.5  # five times the standard error of one game
EXAMPLES_TRIED = 12

Rows = list[list[int]]
Measured = tuple[float, float]  # an effect, and its standard error


@dataclass
class Census:
    """The survey's decks, drawn again."""

    sides: tuple[Rows, Rows] = field(default_factory=lambda: ([], []))
    decks: Counter[int] = field(default_factory=Counter)  # that held each column
    differed: set[int] = field(default_factory=set)  # columns in which some deal's two decks did
    places: dict[int, list[tuple[int, int]]] = field(default_factory=lambda: defaultdict(list))
    by_palette: dict[int, list[float]] = field(default_factory=lambda: defaultdict(list))


class Balance(OfSets):
    """`games` is for all its stages."""

    kind = "balance"
    title = "Balance"

    @property
    def planned(self) -> int:
        return max(self.games, 2)

    @property
    def _games_an_arm(self) -> int:
        return self.whole_deals(self.games * (1 - SURVEY_SHARE) / (PAIRS_TRIED * len(ARMS)), 0)

    def first_stage(self) -> list[Plan]:
        games = self.whole_deals(self.games - self._games_an_arm * PAIRS_TRIED * len(ARMS))
        return [Plan((), games, self.seed)]

    def _decks(self, plan: Plan, deal: int) -> list[Drawn]:
        dice = dice_for(plan, deal)
        return [self.any_deck(dice), self.any_deck(dice)]

    def matchup(self, plan: Plan) -> Deals:
        if plan.stage == PAIRS:
            pair, stay = plan.setup["pair"], plan.setup["stay"]
            put = [self.cards[n] if stays else None for n, stays in zip(pair, stay, strict=True)]
            return self.probe(plan, self.palettes_for(pair), pair, put)
        return self.deals(
            plan,
            lambda deal: [
                self.seated(each, f"Deck {n}") for n, each in enumerate(self._decks(plan, deal), 1)
            ],
            detailed=True,
        )

    def going_on(self, played: Sequence[Played]) -> Steps[Outcome]:
        if len(played) > 1:
            return [], self._result(played, played[1].plan.setup["survey"])
        survey, pairs = yield from self._read_survey(played[0])
        plans = [
            Plan((), self._games_an_arm, self.nth_seed(n), PAIRS, setup={"pair": p, "stay": stay})
            for n, p in enumerate(pairs if self._games_an_arm else (), 1)
            for stay in ARMS
        ]
        if not plans:
            return [], self._result(played, survey)
        plans[0].setup["survey"] = survey  # since it is slow to work out
        return plans, None

    def _census(self, survey: Played, outcomes: list[float]) -> Steps[Census]:
        census = Census()
        for deal, score in enumerate(outcomes):
            for seat, drawn in enumerate(self._decks(survey.plan, deal)):
                census.sides[seat].append(columns := self.columns(drawn))
                columns.append(len(self.cards) + 1 + self.palettes.index(drawn.palette))
                census.decks.update(set(columns))
                census.by_palette[drawn.palette].append(0.5 + (-score if seat else score))
                for column in columns:
                    if len(census.places[column]) < EXAMPLES_TRIED:
                        census.places[column].append((deal, seat))
            if len(census.differed) < len(census.decks):
                mine, theirs = (Counter(side[-1]) for side in census.sides)
                census.differed.update(mine - theirs, theirs - mine)
            yield
        return census

    def _read_survey(self, survey: Played) -> Steps[tuple[dict[str, Any], list[list[int]]]]:
        from ravebuilder.engine.studies import regression  # here, since numpy is large

        drafter, each_deal = self.drafter, self.games_a_matchup
        outcomes, width = scores(survey.winners, each_deal), len(self.cards) + 1
        census = yield from self._census(survey, outcomes)
        spreads = [SPREAD] * width + [PALETTE_SPREAD] * len(self.palettes)
        found = yield from regression.fit(
            *census.sides, outcomes, each_deal, [0.0] * len(spreads), spreads
        )
        untested = {n: why for n in range(width - 1) if (why := self._why_untested(n, census))}
        for n, (_, error) in self._effects(found.against_mean, untested).items():
            games = census.decks[drafter.judged_as[n]] * each_deal
            if error > max(SPREAD / 3, TANGLED / sqrt(games)):
                untested[n] = (
                    "The same cards always come with it, so its own effect cannot be told."
                )
        effects, tally = self._effects(found.against_mean, untested), tally_of(survey)
        tested = sorted(effects)
        rows = flagged([self._row(n, *effects[n], census, tally) for n in tested])
        for n, row in zip(tested, rows, strict=True):
            places = census.places[drafter.judged_as[n]]
            row["replay"] = row["flag"] and (yield from self._example(survey, row, places))
        single = [n for n in tested if n in drafter.judged_alone]
        likely = yield from regression.likely_pairs(*census.sides, found, single, 4 * PAIRS_TRIED)
        pairs = islice((list(pair) for pair in likely if self.palettes_for(pair)), PAIRS_TRIED)
        return {
            "cards": sorted(rows, key=lambda row: (-row["effect"], row["name"])),
            "untested": [
                {"name": self.cards[n].name, "reason": untested[n]} for n in sorted(untested)
            ],
            "measure": drafter.measure,
            "colours": self._colours(census),
            **self._how_games_went(tally),
        }, list(pairs)

    def _effects(
        self, against_mean: Callable[[list[int]], list[Measured]], untested: Container[int]
    ) -> dict[int, Measured]:
        slots, judged_as = self.drafter.slots, self.drafter.judged_as
        effects: dict[int, Measured] = {}
        for slot in set(slots):
            if its := [n for n, each in enumerate(slots) if each == slot and n not in untested]:
                effects.update(zip(its, against_mean([judged_as[n] for n in its]), strict=True))
        return effects

    def _why_untested(self, card: int, census: Census) -> str:
        drafter = self.drafter
        column = drafter.judged_as[card]
        if card in drafter.untested:
            return drafter.untested[card]
        if not any(card in drafter.fitting(palette) for palette in self.palettes):
            return "It suits the colours of no deck."
        if not census.decks[column]:
            return "No deck happened to hold it. Play more games."
        if column not in census.differed:
            return "Every deck holds it or its like, so there is nothing to compare it with."
        if self.cards[card].rules_text and card not in drafter.judged_alone:
            return "It is its colour's usual Venue, so every deck of that colour holds many."
        return ""

    def _row(
        self, card: int, effect: float, error: float, census: Census, tally: Tally
    ) -> dict[str, Any]:
        printed, drafter = self.cards[card], self.drafter
        figures = tally.details.card(0, printed.name)
        return {
            "name": printed.name,
            "type": " ".join(printed.types) or drafter.slots[card],
            "slot": drafter.slots[card],
            "colours": list(dict.fromkeys(printed.hues)),
            "measure": drafter.measured(printed),
            "games": census.decks[drafter.judged_as[card]] * self.games_a_matchup,
            **estimate(effect, error),
            "drawn": figures.drawn,
            "played_rate": round(figures.played / max(figures.drawn, 1), 6),
        }

    def _example(
        self, survey: Played, row: dict[str, Any], places: list[tuple[int, int]]
    ) -> Steps[dict[str, int] | None]:
        """A game that shows the flag: played in a win or in a loss, or drawn and never played."""
        deals, each_deal = self.matchup(survey.plan), self.games_a_matchup
        games = (
            (game, seat)
            for deal, seat in places
            for game in range(deal * each_deal, (deal + 1) * each_deal)
            if (survey.winners[game] == str(seat)) == (row["flag"] == STRONG)
        )
        found = None
        for game, seat in islice(games, EXAMPLES_TRIED):
            for tally in deals.at(game).play(game, 1):
                figures = tally.details.card(seat, row["name"])
                yield
            if figures.drawn or not found:
                found = {"pairing": 0, "game": game, "seat": seat}
            if figures.drawn and bool(figures.played) != (row["flag"] == DEAD):
                break
        return found

    def _colours(self, census: Census) -> list[dict[str, Any]]:
        """Each colour, and then each set of colours that decks were drawn in."""
        outcomes: dict[tuple[str, ...], list[float]] = defaultdict(list)
        for palette, its in census.by_palette.items():
            names = tuple(self.drafter.colours(palette))
            for key in {*((name,) for name in names), names} - {()}:
                outcomes[key] += its
        rows = []
        for names, its in sorted(outcomes.items(), key=lambda each: (len(each[0]), each[0])):
            mean = estimate(*mean_of(its))
            rows.append(
                {"name": listed(names), "colours": list(names)}
                | {"games": len(its) * self.games_a_matchup, "win_rate": mean["effect"]}
                | {"interval": [min(max(end, 0), 1) for end in mean["interval"]]}
            )
        return rows

    def _how_games_went(self, tally: Tally) -> dict[str, Any]:
        game, wins = self.format.game, sum(map(Counter, tally.wins_by), Counter[str]())
        endings = game.possible_endings(self.options["house_rules"])
        remarks = game.summarise(tally.features).get("remarks", [])
        lengths = breakdown.lengths(tally.details, len(self.bots))
        return {
            "wins_by": {ending: wins[ending] for ending in endings},
            "going_first": rate(tally.wins_by_place[0], wins.total()),
            "mean_length": round(tally.length / max(tally.games - tally.errors, 1), 3),
            "lengths": [{"length": each["length"], "games": each["games"]} for each in lengths],
            "remarks": [each.replace("this matchup", "these games") for each in remarks],
        }

    def _pairs(self, played: Sequence[Played]) -> Iterator[dict[str, Any]]:
        """What the two gain together, beyond the sum of what each gains alone."""
        for first in range(0, len(played), len(ARMS)):
            arms = played[first : first + len(ARMS)]
            outcomes = zip(*(scores(a.winners, self.games_a_matchup) for a in arms), strict=True)
            gains = [both - one - other + neither for both, one, other, neither in outcomes]
            gain = estimate(*mean_of(gains), among=len(played) // len(ARMS))
            if gain["interval"][0] > 0:
                names = [self.cards[n].name for n in arms[0].plan.setup["pair"]]
                game = max(arms[0].winners.find("0"), 0)
                replay = {"pairing": first + 1, "game": game, "seat": 0}
                yield {"cards": names, "games": len(arms[0].winners), **gain, "replay": replay}

    def _result(self, played: Sequence[Played], survey: dict[str, Any]) -> dict[str, Any]:
        pairs = sorted(self._pairs(played[1:]), key=lambda each: -each["effect"])
        tried = (len(played) - 1) // len(ARMS)
        result = self.conditions(played) | survey | {"pairs": pairs, "pairs_tried": tried}
        return result | {"findings": list(balance_words.findings(result))}

    @staticmethod
    def headline(result: dict[str, Any]) -> str:
        return str(result["findings"][0])

    @staticmethod
    def rows(result: dict[str, Any]) -> Iterator[Row]:
        yield [
            *("Card", "Type", result["measure"], "Games", "Effect", "95% from", "95% to"),
            *("Played when drawn", "Flag", "Not tested because"),
        ]
        for card in result["cards"]:
            figures = (card[key] for key in ("name", "type", "measure", "games", "effect"))
            yield [*figures, *card["interval"], card["played_rate"], card["flag"], None]
        for card in result["untested"]:
            yield [card["name"], *[None] * 8, card["reason"]]
