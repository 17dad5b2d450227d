"""Rates and paired differences, each with its interval."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import sqrt
from statistics import fmean
from typing import Any

from ravebuilder.engine.core.batch import starter
from ravebuilder.engine.rates import margin_in_points, rate, standard_errors
from ravebuilder.engine.studies.design import Played


def pooled(played: Sequence[Played]) -> dict[str, Any]:
    """The first deck's win rate over all these pairings."""
    return rate(sum(each.wins for each in played), sum(each.plan.games for each in played))


def first_deck_won(played: Iterable[Played]) -> list[bool]:
    return [winner == "0" for each in played for winner in each.winners]


def starter_won(played: Iterable[Played]) -> list[bool]:
    return [
        ord(winner) - ord("0") == starter(game, len(each.result["decks"]))
        for each in played
        for game, winner in enumerate(each.winners)
    ]


def paired(before: Sequence[bool], after: Sequence[bool], *, among: int = 1) -> dict[str, Any]:
    """The change in a rate over the same games, with Bonett and Price's adjusted Wald interval.

    `among` is the number of changes that are judged together. The interval is widened so that all
    of theirs hold at once 95% of the time (Bonferroni).
    """
    games, cells = len(before), Counter(zip(before, after, strict=True))
    gained, lost = cells[False, True], cells[True, False]
    up, down = (gained + 1) / (games + 2), (lost + 1) / (games + 2)
    spread = standard_errors(among) * sqrt((up + down - (up - down) ** 2) / (games + 2))
    return {
        "games": games,
        "before": sum(before) / games,
        "after": sum(after) / games,
        "difference": (gained - lost) / games,
        "interval": [round(max(up - down - spread, -1), 6), round(min(up - down + spread, 1), 6)],
        "gained": gained,
        "lost": lost,
    }


def mean_of(values: Sequence[float]) -> tuple[float, float]:
    """And its standard error. One imagined outlier keeps a few equal values from looking exact."""
    mean, count = fmean(values), len(values)
    return mean, sqrt(1 + sum((each - mean) ** 2 for each in values)) / count


def estimate(effect: float, error: float, *, among: int = 1) -> dict[str, Any]:
    ends = (effect + way * standard_errors(among) * error for way in (-1, 1))
    return {"effect": round(effect, 6), "interval": [round(end, 6) for end in ends]}


def widened(measure: dict[str, Any], among: int) -> tuple[float, float]:
    """An estimate's interval, so that `among` such intervals all hold at once 95% of the time."""
    effect = measure["effect"]
    spread = (measure["interval"][1] - effect) * standard_errors(among) / standard_errors(1)
    return effect - spread, effect + spread


def in_signed_points(effect: float) -> str:
    return f"{100 * effect:+z.1f}".replace("-", "−")


def margin(measure: dict[str, Any], key: str) -> str:
    return f"{margin_in_points(measure[key], measure['interval']):.1f}"


def with_margin(measure: dict[str, Any]) -> str:
    """As in 57.2% ± 1.0."""
    return f"{100 * measure['win_rate']:.1f}% ± {margin(measure, 'win_rate')}"


def in_points(change: dict[str, Any]) -> str:
    return f"{100 * abs(change['difference']):.1f} ± {margin(change, 'difference')} points"
