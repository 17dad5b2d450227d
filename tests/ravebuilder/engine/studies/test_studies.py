"""The statistics of studies, played in this process."""

import random
from dataclasses import replace

import pytest

from ravebuilder.engine.boom.cards import BoomCard
from ravebuilder.engine.formats import FORMATS
from ravebuilder.engine.legality.decklist import Decklist, Entry, Zone
from ravebuilder.engine.legality.repair import Supply
from ravebuilder.engine.rates import rate
from ravebuilder.engine.simulation.matchup import Contender
from ravebuilder.engine.simulation.tally import Tally
from ravebuilder.engine.studies.design import Played
from ravebuilder.engine.studies.kinds import Arranger
from ravebuilder.engine.studies.measures import paired, with_margin

STATS = [(90, 20), (30, 80), (60, 55), (70, 40), (45, 75), (85, 35), (50, 50)]
SHORT = {"round_limit": 7}


def hand(stats, name="Hand", **more):
    cards = [BoomCard(f"{name} {n}", pink=pink, blue=blue) for n, (pink, blue) in enumerate(stats)]
    entries = tuple(Entry(card.name, 1, Zone.MAIN, card) for card in cards)
    return Contender(name, FORMATS["top-raver-hand"], Decklist(entries, **more))


def outcome(design):
    played, plans = [], design.first_stage()
    while plans:
        for plan in plans:
            matchup = design.matchup(plan)
            tally = sum(matchup.play(0, plan.games), Tally())
            played.append(Played(plan, matchup.result(tally), tally.winners))
        plans = design.next_stage(played)
    result = design.result(played)
    assert result["games"] <= design.planned
    return result


def test_a_paired_interval_by_hand():
    # 30 gained and 10 lost of 200: (31 - 11) / 202 ± 1.96 * sqrt((42 / 202 - (20 / 202)²) / 202).
    before = [False] * 30 + [True] * 10 + [True, False] * 80
    after = [True] * 30 + [False] * 10 + [True, False] * 80
    change = paired(before, after)
    assert (change["before"], change["after"], change["difference"]) == (0.45, 0.55, 0.1)
    assert change["interval"] == pytest.approx([0.0376, 0.1604], abs=0.0001)


def test_a_margin_reaches_the_farther_end_of_a_lopsided_interval():
    # Wilson's interval for 10 of 10 starts at 10 / (10 + 1.96²), which is 72.2%.
    assert with_margin(rate(10, 10)) == "100.0% ± 27.8"


def test_only_the_same_lists_are_said_not_to_differ():
    def headline(stats):
        sides = [[hand(each), hand([(99, 99)] * 7, "Rival")] for each in (STATS, stats)]
        design = Arranger(6, 1, house_rules=SHORT).compare(*sides, ({}, {}), [{}, {}])
        return design.headline(outcome(design))

    assert headline(STATS).startswith("No difference: ")
    assert "give or take" in headline([(91, 20), *STATS[1:]])


def test_a_paired_interval_holds_the_true_difference_about_95_times_in_100():
    rng, cells = random.Random(3), [(False, True), (True, False), (True, True), (False, False)]
    held = 0
    for _ in range(600):
        games = rng.choices(cells, (0.09, 0.06, 0.4, 0.45), k=300)
        low, high = paired(*zip(*games, strict=True))["interval"]
        held += low <= 0.03 <= high
    assert 0.93 <= held / 600 <= 0.975


def compared(before, after, games=200):
    rival = hand(STATS, "Rival")
    arranger = Arranger(games, 5, house_rules=SHORT)
    return outcome(arranger.compare([before, rival], [after, rival], ({}, {}), [{}, {}]))


def test_a_deck_compared_with_itself_differs_by_exactly_nothing():
    deck = hand(STATS)
    backwards = replace(deck, deck=Decklist(deck.deck.entries[::-1]))
    change = compared(deck, deck)["change"]
    assert (change["difference"], change["interval"], change["gained"]) == (0, [0, 0], 0)
    assert compared(deck, backwards)["change"]["difference"] == 0


def test_a_better_card_is_seen_to_be_better_and_the_reverse_is_its_mirror():
    weak, strong = hand([*STATS[:6], (1, 1)]), hand([*STATS[:6], (99, 99)])
    up, down = compared(weak, strong)["change"], compared(strong, weak)["change"]
    assert up["interval"][0] > 0
    assert (down["difference"], down["gained"]) == (-up["difference"], up["lost"])


def tuned(deck, cards, seed=1, games=300, owned=None):
    arranger = Arranger(games, seed, house_rules=SHORT)
    return outcome(arranger.tune(deck, [hand(STATS, "Rival")], Supply(cards, owned)))


def test_the_tuner_finds_a_useless_card():
    cards = [BoomCard("Fair", pink=92, blue=85), BoomCard("Poor", pink=2, blue=1)]
    best = tuned(hand([*STATS[:3], (0, 0), *STATS[3:6]]), cards)["swaps"][0]
    assert (best["out"], best["in"]) == ("Hand 3", "Fair")


def test_the_tuner_announces_no_gain_among_identical_cards():
    twins = [BoomCard(f"Twin {n}", pink=60, blue=55) for n in range(3)]
    results = [tuned(hand([(60, 55)] * 7), twins, seed, games=60) for seed in range(4)]
    assert [(each["swaps"], each["finalists"]) for each in results] == [([], 4)] * 4


def test_the_tuner_is_not_fooled_by_luck():
    """With coins for games some swap always leads the search, and the last round must reject it."""
    design = Arranger(200, 1).tune(
        hand(STATS),
        [hand(STATS, "Rival")],
        Supply([BoomCard(f"C{n}", pink=n, blue=n) for n in range(4)]),
    )
    template = design.matchup(design.first_stage()[0])
    blank = template.result(sum(template.play(0, 2), Tally()))
    rng, announced = random.Random(1), 0
    for _ in range(40):
        played, plans = [], design.first_stage()
        while plans:
            for plan in plans:
                winners = "".join(rng.choices("01", k=plan.games))
                decks = [blank["decks"][0] | {"wins": winners.count("0")}]
                played.append(Played(plan, blank | {"decks": decks}, winners))
            plans = design.next_stage(played)
        announced += bool(design.result(played)["swaps"])
    assert announced <= 3  # of 40, where 1 is expected


def test_the_tuner_tries_only_cards_that_are_owned_allowed_and_played_whole():
    cards = [BoomCard(name, pink=99, blue=99) for name in ("Owned", "Not owned", "Banned")]
    cards += [BoomCard("Blank", pink=99), BoomCard("Odd", pink=9, blue=9, text="Hum a card.")]
    supply = Supply(cards, dict.fromkeys(("Owned", "Banned", "Blank", "Odd"), 1))
    design = Arranger().tune(hand(STATS, banned=("Banned",)), [hand(STATS)], supply)
    assert [card.name for card in design.ins] == ["Owned"]
