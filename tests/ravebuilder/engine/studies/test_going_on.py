"""The tuner's locked cards, the order of its swaps, and going on after one."""

import pytest

from ravebuilder.engine.boom.cards import BoomCard
from ravebuilder.engine.legality.repair import Supply
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.engine.studies.kinds import Arranger
from ravebuilder.engine.studies.running import run_here
from tests.ravebuilder.engine.studies.test_studies import STATS, hand

STAR = BoomCard("Star", pink=99, blue=99)
TWO_DUDS = [(99, 99)] * 5 + [(0, 0), (1, 1)]
RIVAL = hand([(90, 90)] * 7, "Rival")


def design(stats=TWO_DUDS, owned=None, rival=RIVAL, **options):
    """In one round, the better top card wins."""
    arranger = Arranger(200, 1, house_rules={"round_limit": 1})
    return arranger.tune(hand(stats), [rival], Supply([STAR], owned), **options)


def outs(swaps):
    return sorted(each["out"] for each in swaps)


def test_it_goes_on_until_no_swap_helps_and_measures_the_whole_on_new_seeds():
    tuning, played = design(most_swaps=4), []
    matchup = tuning.matchup
    vars(tuning)["matchup"] = lambda plan: played.append(plan) or matchup(plan)
    result = run_here(tuning)
    assert outs(result["steps"]) == ["Hand 5", "Hand 6"]
    low, high = result["change"]["interval"]
    assert (result["change"]["after"], low < 2 / 7 < high) == (1, True)
    assert len({plan.seed for plan in played}) == len({plan.stage for plan in played}) == 3 * 6 + 1
    assert result["games"] <= tuning.planned
    assert tuning.headline(result).startswith("With 2 swaps, the deck gains")


@pytest.mark.parametrize(
    ("stats", "options", "made"),
    [
        ([(0, 0), *TWO_DUDS[1:]], {}, 2),
        (TWO_DUDS, {"owned": {"Star": 1}}, 1),
        (TWO_DUDS, {"locked": ["hand 5"]}, 1),
        ([(99, 99)] * 7, {}, 0),
    ],
)
def test_it_stops_at_its_limit_the_collection_and_the_locks(stats, options, made):
    result = run_here(design(stats, most_swaps=2, **options))
    assert (len(result["steps"]), result["change"] is None) == (made, not made)
    assert not {*result["locked"]} & {*outs(result["steps"]), *outs(result["swaps"])}


def test_swaps_are_ranked_by_gain_even_if_another_card_is_idle(monkeypatch):
    monkeypatch.setattr("ravebuilder.engine.studies.survey.SELDOM", 2)  # the least used is idle
    stats = [(60, 60), (0, 0), (50, 50), (55, 55), (40, 40), (45, 45), (65, 65)]
    result = run_here(design(stats, rival=hand(STATS, "Rival")))
    gains = [each["difference"] for each in result["swaps"]]
    assert result["idlest"] in outs(result["swaps"][1:])
    assert gains == sorted(gains, reverse=True)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"locked": ["Hand 1", "Star"]}, "Hand has no card 'Star' to lock."),
        ({"locked": [f"Hand {n}" for n in range(7)]}, "Lock fewer cards"),
        ({"most_swaps": 11}, "1 to 10 swaps"),
        ({"most_swaps": 0}, "1 to 10 swaps"),
    ],
)
def test_what_is_refused(options, said):
    with pytest.raises(RefusalError, match=said):
        design(**options)
