"""Ridge regression of decks' scores on the cards that they hold.

A row is the columns of a deck's cards, and may have a rival's to subtract. Only whole numbers are
summed, so that the result does not depend on how the sums are split up.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ravebuilder.engine.simulation.steps import Steps

Floats = NDArray[np.float64]
Rows = Sequence[Sequence[int]]

_BLOCK = 500  # rows at a time
_UNIT = 10_000  # of a score
_DOUBT = 5  # imagined rows of pure luck, so that very few real ones cannot look exact


@dataclass(frozen=True)
class Fit:
    effects: Floats
    covariance: Floats
    residuals: Floats

    def against_mean(self, columns: list[int]) -> list[tuple[float, float]]:
        """Each one's effect less the mean of them all, and the standard error of that."""
        effects, among = self.effects[columns], self.covariance[np.ix_(columns, columns)]
        variances = among.diagonal() - 2 * among.mean(axis=1) + among.mean()
        errors = np.sqrt(np.maximum(variances, 0))
        return list(zip((effects - effects.mean()).tolist(), errors.tolist(), strict=True))


def _counts(rows: Rows, width: int) -> Floats:
    cells = [place * width + column for place, row in enumerate(rows) for column in row]
    return np.bincount(cells, minlength=len(rows) * width).reshape(-1, width).astype(float)


def _blocks(rows: Rows, rivals: Rows, width: int) -> Iterator[tuple[slice, Floats, Floats]]:
    for first in range(0, len(rows), _BLOCK):
        part = slice(first, first + _BLOCK)
        mine = _counts(rows[part], width)
        yield part, mine, _counts(rivals[part], width) if rivals else np.zeros_like(mine)


def fit(
    rows: Rows,
    rivals: Rows,
    scores: Sequence[float],
    games: int,
    expected: Sequence[float],
    spreads: Sequence[float],
) -> Steps[Fit]:
    """Each score is from that many `games`. Before them, each effect is `expected` ± its spread."""
    width, luck, prior = len(expected), 0.25 / games, np.array(expected)
    whole = np.rint(np.array(scores) * _UNIT)
    squares, products = np.zeros((width, width)), np.zeros(width)
    for part, mine, theirs in _blocks(rows, rivals, width):
        lead = mine - theirs
        squares += lead.T @ lead
        products += lead.T @ whole[part]
        yield
    inverse = np.linalg.inv(squares + np.diag(luck / np.array(spreads) ** 2))
    effects = np.round(prior + inverse @ (products / _UNIT - squares @ prior), 8)
    residuals = np.array(scores)
    for part, mine, theirs in _blocks(rows, rivals, width):
        residuals[part] -= (mine - theirs) @ effects
        yield
    freedom = len(scores) - float((inverse * squares).sum())
    variance = (residuals @ residuals + _DOUBT * luck) / (freedom + _DOUBT)
    return Fit(effects, variance * inverse, residuals)


def likely_pairs(
    rows: Rows, rivals: Rows, found: Fit, columns: list[int], most: int
) -> Steps[list[tuple[int, int]]]:
    """Those whose decks most clearly did better than the two cards' own effects explain."""
    whole, size = np.rint(found.residuals * _UNIT), len(columns)
    gains, decks = np.zeros((size, size)), np.zeros((size, size))
    for part, *sides in _blocks(rows, rivals, len(found.effects)):
        for sign, side in zip((1, -1), sides, strict=True):
            held = np.minimum(side[:, columns], 1)
            gains += sign * held.T @ (held * whole[part, None])
            decks += held.T @ held
        yield
    clarity = np.triu(gains / np.sqrt(decks + 1), 1).ravel()
    best = np.argsort(-clarity, kind="stable")[:most]
    return [(columns[n // size], columns[n % size]) for n in best.tolist() if clarity[n] > 0]
