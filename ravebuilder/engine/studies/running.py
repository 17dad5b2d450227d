"""Plays a study in this process, with the result that the queue would give."""

from collections.abc import Callable
from typing import Any

from ravebuilder.engine.simulation.steps import run
from ravebuilder.engine.simulation.tally import Tally
from ravebuilder.engine.studies.design import Design, Played


def run_here(
    design: Design, advance: Callable[[int], object] = lambda games: None
) -> dict[str, Any]:
    played: list[Played] = []
    plans, result = design.first_stage(), None
    while result is None:
        for plan in plans:
            matchup, total = design.matchup(plan), Tally()
            for tally in matchup.play(0, plan.games):
                total += tally
                advance(tally.games)
            played.append(Played(plan, matchup.result(total), total.winners))
        plans, result = run(design.going_on(played))
    return result
