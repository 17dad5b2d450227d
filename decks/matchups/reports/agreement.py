"""Whether the experts of a second opinion agree with the matchup that they played again."""

from math import ceil, hypot
from typing import NamedTuple

from decks.matchups.models import Study
from decks.matchups.reports.summary import Report, clear_leader
from ravebuilder.engine.phrases import counted
from ravebuilder.engine.rates import Share, wilson_interval

FEWEST_GAMES = 10
WIDEST_MARGIN = 0.15  # of a gap, for its absence to count as agreement


class Agreement(NamedTuple):
    agrees: bool | None  # None if the games cannot tell
    says: str


class Gap:
    """Between one side's two win rates, with the margin of Newcombe's interval on that side."""

    def __init__(self, first: Share, second: Share, among: int) -> None:
        self.first, self.second = first, second
        lower, upper = sorted((first, second), key=lambda share: share.rate)
        self.size = upper.rate - lower.rate
        self.margin = hypot(
            wilson_interval(lower.count, lower.of, among)[1] - lower.rate,
            upper.rate - wilson_interval(upper.count, upper.of, among)[0],
        )


def agreement_of(study: Study) -> Agreement | None:
    """None until it has a second opinion that is done."""
    second: Study | None = getattr(study, "second_opinion", None)
    if second and (theirs := second.result) and (ours := study.result):
        return compare(Report(ours), Report(theirs))
    return None


def compare(first: Report, second: Report) -> Agreement:
    by_order = first.seats_are_alike
    ours, theirs = (
        each.turn_order if by_order else [side.wins for side in each.sides]
        for each in (first, second)
    )
    among = len(ours) if len(ours) > 2 else 1  # of two sides, one mirrors the other
    gaps = [Gap(*pair, among) for pair in zip(ours, theirs, strict=True)]
    clear = [gap for gap in gaps if gap.size > gap.margin]
    gap = (clear or gaps)[0] if among == 1 else max(clear or gaps, key=lambda each: each.size)
    who = f"whoever is {gap.first.label.lower()}" if by_order else gap.first.label
    rates = f"{who} wins {gap.second.estimate} of their games, against {gap.first.estimate} here"
    missed = f"A gap of {counted(ceil(100 * gap.margin), 'point')} could be missed."
    agrees = None
    if clear and min(gap.first.of, gap.second.of) >= FEWEST_GAMES:
        agrees, says = False, f"The experts disagree: {rates}. {_lead(ours, theirs)}"
    elif any(2 * sum(share.count for share in each) < each[0].of for each in (ours, theirs)):
        says = f"Most games had no winner, so they cannot tell whether the experts agree: {rates}."
    elif gap.margin > WIDEST_MARGIN:
        says = f"There are too few games to tell whether the experts agree: {rates}. Play more."
    else:
        agrees, says = True, f"The experts agree, within the margins: {rates}. {missed}"
    if first.result["engine_version"] != second.result["engine_version"]:
        says += " They played on another version of the engine, which can also change a result."
    return Agreement(agrees, says)


def _lead(ours: list[Share], theirs: list[Share]) -> str:
    before, after = clear_leader(ours), clear_leader(theirs)
    if after is None:
        return "With them it is too close to call."
    still = "still " if before and before.label == after.label else ""
    return f"{after.label} is {still}ahead with them."
