"""One deck against a field, and every deck against every other."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Any

from ravebuilder.engine.phrases import counted, percent, told_apart
from ravebuilder.engine.rates import rate
from ravebuilder.engine.studies.design import Design, Plan, Played, Row
from ravebuilder.engine.studies.measures import pooled, with_margin

_COLUMNS: Row = ["Deck", "Against", "Games", "Wins", "Win rate", "95% from", "95% to"]


def _row(deck: str, against: str, measure: dict[str, Any]) -> Row:
    return [
        deck,
        against,
        measure["games"],
        measure["wins"],
        measure["win_rate"],
        *measure["interval"],
    ]


class Gauntlet(Design):
    kind = "gauntlet"
    title = "Gauntlet"
    usual_games = 4000

    def first_stage(self) -> list[Plan]:
        rivals = range(1, len(self.contenders))
        return [Plan((0, rival), self.games, self.nth_seed(rival - 1)) for rival in rivals]

    def read(self, played: Sequence[Played]) -> dict[str, Any]:
        deck, *rivals = told_apart([each.name for each in self.contenders])
        return {
            "deck": deck,
            "overall": pooled(played),
            "field": [
                {"name": name, "pairing": number, **pooled([each])}
                for number, (name, each) in enumerate(zip(rivals, played, strict=True))
            ],
        }

    @staticmethod
    def headline(result: dict[str, Any]) -> str:
        field = result["field"]
        words = f"{result['deck']} wins {with_margin(result['overall'])}"
        worst = min(field, key=lambda each: each["win_rate"])
        if len(field) == 1:
            return f"{words} against {worst['name']}."
        hardest = f"Its lowest is {percent(worst['win_rate'])}, against {worst['name']}."
        return f"{words} against {counted(len(field), 'deck')}. {hardest}"

    @staticmethod
    def rows(result: dict[str, Any]) -> Iterator[Row]:
        yield _COLUMNS
        yield from (_row(result["deck"], each["name"], each) for each in result["field"])
        yield _row(result["deck"], "The whole field", result["overall"])


class Grid(Design):
    kind = "grid"
    title = "Grid"
    usual_games = 2000

    def first_stage(self) -> list[Plan]:
        pairs = combinations(range(len(self.contenders)), 2)
        return [Plan(pair, self.games, self.nth_seed(n)) for n, pair in enumerate(pairs)]

    def read(self, played: Sequence[Played]) -> dict[str, Any]:
        names = told_apart([each.name for each in self.contenders])
        cells: list[list[Any]] = [[None] * len(names) for _ in names]
        for number, each in enumerate(played):
            one, other = each.plan.decks
            for (row, column), deck in zip(
                ((one, other), (other, one)), each.result["decks"], strict=True
            ):
                cells[row][column] = {"pairing": number, **rate(deck["wins"], each.plan.games)}
        games = self.games * (len(names) - 1)
        return {
            "decks": [
                {"name": name, **rate(sum(c["wins"] for c in row if c), games), "against": row}
                for name, row in zip(names, cells, strict=True)
            ]
        }

    @staticmethod
    def headline(result: dict[str, Any]) -> str:
        first, second, *_ = sorted(result["decks"], key=lambda each: -each["win_rate"])
        if first["interval"][0] > second["interval"][1]:
            return f"{first['name']} leads, with {with_margin(first)}."
        close = " and ".join(f"{each['name']} {with_margin(each)}" for each in (first, second))
        return f"Too close to call at the top: {close}."

    @staticmethod
    def rows(result: dict[str, Any]) -> Iterator[Row]:
        yield _COLUMNS
        for deck in result["decks"]:
            for rival, cell in zip(result["decks"], deck["against"], strict=True):
                yield _row(deck["name"], rival["name"] if cell else "The whole field", cell or deck)
