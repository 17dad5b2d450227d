"""Picks the few games of a matchup that are worth replaying."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate
from typing import Any

from ravebuilder.engine.core.state import NOBODY
from ravebuilder.engine.simulation.details import Outcome

MOST_TELLING_GAMES = 6
MOST_SIDES = 4


def telling_games(
    outcomes: Sequence[Outcome], names: Sequence[str], endings: Mapping[str, str]
) -> list[dict[str, Any]]:
    """`outcomes` must be sorted shortest first. Among equivalent games, the earliest is picked."""
    reasons: dict[int, str] = {}
    for outcome, why in _candidates(outcomes, names, endings):
        reasons.setdefault(outcome.first_game, why)
    return [{"game": game, "why": why} for game, why in reasons.items()][:MOST_TELLING_GAMES]


def _candidates(
    outcomes: Sequence[Outcome], names: Sequence[str], endings: Mapping[str, str]
) -> Iterator[tuple[Outcome, str]]:
    ways: dict[tuple[int, str], list[Outcome]] = {}
    wins = Counter[tuple[int, str]]()
    for outcome in outcomes:
        if outcome.winner != NOBODY:
            ways.setdefault((outcome.winner, outcome.ending), []).append(outcome)
            wins[outcome.winner, outcome.ending] += outcome.games
    main: dict[int, str] = {}
    commonest = [way for way, _ in wins.most_common()]
    for seat, ending in commonest:
        main.setdefault(seat, ending)
    leading = sorted(list(main.items())[:MOST_SIDES])
    for seat, ending in leading:
        yield _median(ways[seat, ending]), f"A typical win for {names[seat]}: {endings[ending]}"
    for seat, ending in [way for way in commonest if way not in main.items()][-1:]:
        yield _median(ways[seat, ending]), f"A rarer win for {names[seat]}: {endings[ending]}"
    if outcomes:
        yield max(outcomes, key=lambda outcome: outcome.length), "The longest game"
    for seat, _ in leading:
        quickest = next(outcome for outcome in outcomes if outcome.winner == seat)
        yield quickest, f"The quickest win for {names[seat]}: {endings[quickest.ending]}"


def _median(outcomes: Sequence[Outcome]) -> Outcome:
    totals = list(accumulate(outcome.games for outcome in outcomes))
    return next(each for each, n in zip(outcomes, totals, strict=True) if 2 * n >= totals[-1])
