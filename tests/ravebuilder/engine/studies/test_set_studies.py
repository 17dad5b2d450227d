"""Balance, What if and Build, on sets where the right answer is known."""

from dataclasses import replace
from random import Random
from statistics import fmean

import pytest

from ravebuilder.engine.boom.cards import BoomCard
from ravebuilder.engine.formats import FORMATS
from ravebuilder.engine.legality.decklist import Decklist, Entry, Zone
from ravebuilder.engine.realm.cards import CardType, RealmCard
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.engine.simulation.matchup import Contender, Matchup
from ravebuilder.engine.simulation.steps import run
from ravebuilder.engine.simulation.tally import Tally
from ravebuilder.engine.studies.design import Played
from ravebuilder.engine.studies.running import run_here
from ravebuilder.engine.studies.set_arranger import Variant
from tests.ravebuilder.engine.studies.made_up_sets import arranger, being, boom_set, realm_set

GIANTS = [being(f"Giant {n}", 1, 7, 7, 3) for n in (1, 2)]
PLANTED = [
    *GIANTS,
    being("Folly", 30, 2, 2),
    being("Poet", 1, 1, 1, text="Whenever you sneeze, draw a card."),
    being("Orphan", 1, 1, 1, icons=("Teal",)),
    being("Unfinished", 1, None, 1),
]


@pytest.fixture(scope="module")
def balanced():
    design = arranger([*realm_set(), *PLANTED], games=3000).balance()
    return design, run_here(design)


def by_name(result):
    return {card["name"]: card for card in result["cards"]}


def test_planted_cards_are_flagged_and_twins_overlap(balanced):
    cards = by_name(balanced[1])
    flags = {name: card["flag"] for name, card in cards.items() if card["flag"]}
    assert (flags["Giant 1"], flags["Giant 2"], flags["Folly"]) == ("strong", "strong", "dead")
    (low, high), (other_low, other_high) = (cards[each.name]["interval"] for each in GIANTS)
    assert max(low, other_low) < min(high, other_high)
    assert "Giant" in balanced[1]["findings"][0]


def test_what_cannot_be_tested_is_listed_with_its_reason(balanced):
    assert {each["name"]: each["reason"] for each in balanced[1]["untested"]} == {
        "Poet": "Its text is not simulated: Whenever you sneeze, draw a card.",
        "Orphan": "No simulated Venue makes Teal.",
        "Unfinished": "It has no Vibe.",
    }


@pytest.mark.parametrize(("name", "wins_and_plays"), [("Giant 1", 1), ("Folly", 0)])
def test_a_flags_replay_shows_it(balanced, name, wins_and_plays):
    design, result = balanced
    example = by_name(result)[name]["replay"]
    [tally] = design.matchup(design.first_stage()[0]).at(example["game"]).play(example["game"], 1)
    figures = tally.details.card(example["seat"], name)
    assert (figures.drawn, figures.played, figures.drawn_wins) == (1, *[wins_and_plays] * 2)


def with_chances(design, chance, seed):
    """Its result if the first deck won each game with `chance(its names, its rival's)`."""
    dice, played, plans, result = Random(seed), [], design.first_stage(), None
    while result is None:
        for plan in plans:
            deals, winners, each = design.matchup(plan), "", design.games_a_matchup
            for deal in range(plan.games // each):
                odds = chance(*({*seat.deck.copies()} for seat in deals.seat(deal)))
                winners += "".join("01"[dice.random() >= odds] for _ in range(each))
            tally = Tally(games=plan.games, wins_by_place=[0, 0])
            played.append(Played(plan, deals.result(tally), winners))
        plans, result = run(design.going_on(played))
    return result


def test_among_identical_cards_hardly_any_run_flags_one():
    designs = (
        arranger(boom_set(), "top-raver-hand", games=300, seed=n).balance() for n in range(40)
    )
    results = [with_chances(each, lambda *decks: 0.5, each.seed) for each in designs]
    assert sum(any(card["flag"] for card in each["cards"]) for each in results) <= 2
    assert sum(len(each["pairs"]) for each in results) <= 2
    intervals = [card["interval"] for each in results for card in each["cards"]]
    assert 0.93 < fmean(low < 0 < high for low, high in intervals) < 0.99


def test_effects_and_a_pair_come_out_as_they_were_put_in():
    def worth(names):
        pair = {"Raver 2", "Raver 3"} <= names
        return 0.1 * ("Raver 0" in names) - 0.1 * ("Raver 1" in names) + 0.25 * pair

    design = arranger(boom_set(30), "top-raver-hand", games=20_000).balance()
    result = with_chances(design, lambda mine, theirs: 0.5 + worth(mine) - worth(theirs), 1)
    cards = by_name(result)
    assert (cards["Raver 0"]["flag"], cards["Raver 1"]["flag"]) == ("strong", "weak")
    assert cards["Raver 0"]["effect"] - cards["Raver 1"]["effect"] == pytest.approx(0.2, abs=0.04)
    [pair] = result["pairs"]
    assert pair["cards"] == ["Raver 2", "Raver 3"]
    assert pair["interval"][0] < 0.25 < pair["interval"][1]


def test_a_set_too_small_is_refused_with_what_it_lacks():
    cards = [card for card in realm_set() if card.type is not CardType.QUEST]
    with pytest.raises(RefusalError, match="0 Quests; a deck needs 2") as refusal:
        arranger(cards).balance()
    assert refusal.value.code == "set_too_small"


def test_cards_that_are_not_simulated_fill_a_slot_that_has_no_others():
    cards = [
        replace(card, text="Turn 1: Whenever you sneeze, win.")
        if card.type is CardType.QUEST
        else card
        for card in realm_set()
    ]
    result = run_here(arranger(cards, games=200).balance())
    assert {each["name"] for each in result["untested"]} == {
        c.name for c in cards if "Quest" in c.name
    }
    assert {each["card"] for each in result["not_simulated"]} == {
        e["name"] for e in result["untested"]
    }


def test_a_strong_card_is_found_where_two_colours_only_just_fill_a_deck():
    cards = [c for c in realm_set(("Red", "Green", "Blue", "Pink")) if c.name[-1] not in "567"]
    giant = replace(GIANTS[0], cost=0, icons=("Red",))
    result = run_here(arranger([*cards, giant], games=1200).balance())
    assert [card["name"] for card in result["cards"] if card["flag"]] == [giant.name]
    shares = [each["games"] for each in result["colours"] if len(each["colours"]) == 1]
    assert max(shares) < 2 * result["games"] * 0.9


def test_one_huge_card_does_not_make_the_others_weak():
    design = arranger(boom_set(), "top-raver-hand", games=20_000).balance()
    result = with_chances(
        design, lambda a, b: 0.5 + 0.48 * (("Raver 0" in a) - ("Raver 0" in b)), 1
    )
    assert [card["name"] for card in result["cards"] if card["flag"]] == ["Raver 0"]


def test_a_changed_card_does_not_meet_its_old_self():
    cards = [*boom_set(), star := BoomCard("Star", pink=90, blue=90)]
    result = tried(cards, star, [{"pink": n, "blue": n} for n in (89, 90, 91)], "top-raver-hand")
    assert len({each["effect"] for each in result["variants"]}) == 1


def tried(cards, card, changes=(), slug="rave-realm", games=300):
    def variant(fields):
        return Variant(fields, str(fields), replace(card, **fields))

    design = arranger(cards, slug, games=games).what_if(
        card.name, [*map(variant, changes)], variant
    )
    return run_here(design)


def test_the_variant_that_is_like_every_other_card_is_the_one_suggested():
    cards = [*boom_set(), star := BoomCard("Star", pink=90, blue=90)]
    changes = [{"pink": n, "blue": n} for n in (90, 50, 10)]
    result = tried(cards, star, changes, "top-raver-hand")
    better, same, worse = result["variants"]
    assert (result["suggested"], same["effect"], better["is_current"]) == (1, 0, True)
    assert worse["interval"][1] < 0 < better["interval"][0]


def test_a_sweep_tries_the_costs_around_a_cards_own():
    variants = tried([*realm_set(), GIANTS[0]], GIANTS[0], games=160)["variants"]
    assert [each["changes"] for each in variants] == [{"cost": n} for n in range(5)]
    assert variants[0]["effect"] > variants[-1]["effect"] > 0


@pytest.mark.parametrize(
    ("changes", "says"),
    [
        ({"text": "Whenever you sneeze, draw a card."}, "Its text is not simulated"),
        ({"type": CardType.GEAR}, "its name and type must stay"),
        ({"icons": ("Puce",)}, "No Venue makes Puce"),
    ],
)
def test_a_variant_that_would_mislead_is_refused(changes, says):
    with pytest.raises(RefusalError, match=says):
        tried([*realm_set(), GIANTS[0]], GIANTS[0], [changes])


def contender(slug, cards, lines):
    named = {card.name: card for card in cards}
    entries = (Entry(e["name"], e["count"], Zone(e["zone"]), named[e["name"]]) for e in lines)
    return Contender("Deck", FORMATS[slug], Decklist(tuple(entries)))


def plain_rival():
    design = arranger(realm_set(), games=2).balance()
    return design.matchup(design.first_stage()[0]).at(0).contenders[0]


def test_a_built_deck_holds_the_best_cards_and_its_rate_holds_on_other_seeds():
    cards, rival = [*realm_set(), *PLANTED], plain_rival()
    best, *_ = run_here(arranger(cards, games=1500).build([rival], ["Poet"], []))["decks"]
    names = {line["name"] for line in best["cards"]}
    assert names & {card.name for card in PLANTED} == {"Giant 1", "Giant 2", "Poet"}
    again = Matchup.arrange([contender("rave-realm", cards, best["cards"]), rival], seed=99)
    wins = sum(again.play(0, 1000), Tally()).wins_by[0].values()
    claimed, games = best["win_rate"], best["games"]
    luck = 3 * (claimed * (1 - claimed) * (1 / games + 1 / 1000)) ** 0.5
    assert sum(wins) / 1000 == pytest.approx(claimed, abs=luck)


def test_against_a_field_that_it_cannot_beat_it_still_builds_its_best():
    slug, cards = "top-raver-hand", [BoomCard(f"{n}", pink=n, blue=n) for n in range(10, 30)]
    rival = contender(
        slug, [BoomCard("Ace", pink=99, blue=99)], [{"name": "Ace", "count": 8, "zone": "main"}]
    )
    best = run_here(arranger(cards, slug, games=200).build([rival], [], []))["decks"][0]
    assert (best["wins"], {int(line["name"]) for line in best["cards"]}) == (0, {*range(22, 30)})


def test_locks_that_no_legal_deck_could_hold_are_refused():
    cards = [*realm_set(), RealmCard("Spare", CardType.TOKEN)]
    rival = plain_rival()
    for locked, says in [
        (["Red Headliner 0", "Green Headliner 0"], "2 Headliners"),
        (["Spare", "Spare"], "2 copies of Spare"),
    ]:
        with pytest.raises(RefusalError, match=says):
            arranger(cards).build([rival], locked, [])
