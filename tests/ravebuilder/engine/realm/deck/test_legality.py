from itertools import product

import pytest

from ravebuilder.engine.legality.decklist import Decklist, Entry, UnreadableLine, Zone
from ravebuilder.engine.realm.cards import CardType, RealmCard
from ravebuilder.engine.realm.deck.legality import check

# From the printed construction rules.
RANGES = {
    "venue": (12, 15),
    "being": (10, 13),
    "drop": (10, 13),
    "quest": (2, 4),
    "gear": (2, 3),
    "token": (0, 3),
}
LEGAL = {"headliner": 1, "venue": 13, "being": 11, "drop": 11, "quest": 2, "gear": 2, "token": 0}
DROPS = ["Party Favor", "Instant", "Equipment"]


def entry(name, kind, count=1, zone=Zone.MAIN, **fields):
    numbers = {"cost": 1, "vibe": 1, "stamina": 1, "crew": 1}
    return Entry(name, count, zone, RealmCard(name, CardType(kind), **numbers | fields))


def unknown(name="Mystery", count=1, zone=Zone.MAIN):
    return Entry(name, count, zone, None)


def deck(*more, unreadable=(), banned=(), **counts):
    entries = [
        entry(f"{slot} {n}", DROPS[n % 3] if slot == "drop" else slot.title())
        for slot, count in (LEGAL | counts).items()
        for n in range(count)
    ]
    return Decklist((*entries, *more), unreadable, banned=banned)


def judged(decklist):
    verdict = check(decklist)
    return verdict.verdict, [problem.code for problem in verdict.problems]


def test_exactly_49_of_the_1536_shapes_in_range_are_legal():
    shapes = list(product(*(range(least, most + 1) for least, most in RANGES.values())))
    verdicts = [judged(deck(**dict(zip(RANGES, shape, strict=True)))) for shape in shapes]
    expected = [("legal", []) if sum(s) == 39 else ("illegal", ["deck_size"]) for s in shapes]
    assert verdicts == expected
    assert (len(shapes), verdicts.count(("legal", []))) == (1536, 49)


@pytest.mark.parametrize(
    ("slot", "count"),
    [(slot, n) for slot, (a, b) in RANGES.items() for n in (a - 1, a, b, b + 1) if n >= 0],
)
def test_each_bound_from_both_sides(slot, count):
    least, most = RANGES[slot]
    problems = check(deck(**{slot: count})).to_json()["problems"]
    found = [(p["type"], p["found"], p["min"], p["max"]) for p in problems if "type" in p]
    assert found == ([] if least <= count <= most else [(slot, count, least, most)])


@pytest.mark.parametrize(("venues", "total"), [(12, 39), (14, 41)])
def test_rd1_the_headliner_is_one_of_rd3_exactly_forty(venues, total):
    (problem,) = check(deck(venue=venues)).problems
    assert (problem.code, problem.details["found"]) == ("deck_size", total)


def test_rd2_the_headliner_takes_no_being_slot():
    assert judged(deck(being=13, venue=12, drop=10)) == ("legal", [])


@pytest.mark.parametrize(("headliners", "venues"), [(0, 14), (2, 12)])
def test_rd6_exactly_one_headliner(headliners, venues):
    assert judged(deck(headliner=headliners, venue=venues)) == ("illegal", ["headliner_count"])


def test_rd4_the_headliner_is_not_also_a_being():
    copies = [entry("Star", "Being", 1, z, subtypes="Legendary DJ") for z in ("headliner", "main")]
    copies = [Entry(e.name, 1, Zone(e.zone), e.card) for e in copies]
    assert judged(deck(*copies, headliner=0, being=10)) == ("illegal", ["duplicate_card"])


def test_rd5_a_legendary_dj_is_a_being_unless_marked():
    star = entry("Star", "Being", subtypes="Legendary DJ")
    assert judged(deck(star, being=10)) == ("legal", [])
    assert judged(deck(star, headliner=0)) == ("illegal", ["headliner_count"])


@pytest.mark.parametrize(
    ("subtypes", "codes"),
    [("legendary, dj", []), ("DJ", ["invalid_headliner"]), ("Legendary", ["invalid_headliner"])],
)
def test_rd6_only_a_legendary_dj_can_headline(subtypes, codes):
    marked = entry("Star", "Being", 1, Zone.HEADLINER, subtypes=subtypes)
    assert judged(deck(marked, headliner=0))[1] == codes


@pytest.mark.parametrize("kind", ["Being", *DROPS, "Quest", "Gear", "Token"])
def test_rd9_nothing_but_venues_repeats(kind):
    assert "duplicate_card" in judged(deck(entry("Twice", kind), entry("Twice", kind)))[1]


def test_rd10_fifteen_of_one_venue_is_legal():
    assert judged(deck(entry("Stage", "Venue", 15), venue=0, being=10, drop=10)) == ("legal", [])


def test_rd11_equipment_is_a_drop_and_the_message_says_so():
    (problem,) = check(deck(entry("Gloves", "Equipment"), gear=1)).problems
    assert problem.message.endswith("Add 1. Equipment counts as a Drop, not as Gear.")


@pytest.mark.parametrize(
    ("fields", "warning"),
    [
        ({"icons": ("Green",)}, "missing_colour"),
        ({"crew": 4}, "unusual_crew"),
        ({"crew": None}, "incomplete_card"),
    ],
)
def test_rd12_colours_and_rd14_crew_scores_only_warn(fields, warning):
    verdict = check(deck(entry("Odd", "Being", **fields), being=10))
    assert (verdict.verdict, [(w.code, w.cards) for w in verdict.warnings]) == (
        "legal",
        [(warning, ("Odd",))],
    )


def test_rd12_gear_can_supply_a_colour():
    prism = entry("Prism", "Gear", text="Tap: add 1 Energy of any colour.")
    assert not check(
        deck(prism, entry("Odd", "Being", icons=("Green",)), being=10, gear=1)
    ).warnings


def test_rd15_a_ban_covers_the_headliner():
    assert judged(deck(banned=("HEADLINER 0", "Absent"))) == ("illegal", ["banned_card"])


@pytest.mark.parametrize(
    ("decklist", "verdict"),
    [
        (deck(unknown(), being=10), "unverified"),
        (deck(unknown(), gear=1), "unverified"),
        (deck(unknown(), headliner=0), "unverified"),
        (deck(unknown(zone=Zone.HEADLINER), headliner=0), "unverified"),
        (deck(unknown(count=13), venue=0), "unverified"),
        (deck(unknown(), unknown(zone=Zone.HEADLINER), headliner=0, being=10), "illegal"),
        (deck(unknown()), "illegal"),  # 41 cards
        (deck(unknown(), gear=1, quest=1, being=12), "illegal"),  # one card, two gaps
        (deck(unknown(count=2), gear=0), "illegal"),  # two of one Gear
        (deck(unknown(count=2), venue=14, being=10, drop=10, gear=1), "illegal"),
        (deck(unknown(zone=Zone.HEADLINER), venue=12), "illegal"),  # a second Headliner
    ],
)
def test_rd16_unknown_cards_leave_open_only_what_they_could_mend(decklist, verdict):
    assert check(decklist).verdict == verdict


@pytest.mark.parametrize(
    ("counts", "verdict"),
    [({}, "unverified"), ({"venue": 5}, "unverified"), ({"venue": 14}, "illegal")],
)
def test_rd16_an_unreadable_line_could_hold_any_missing_cards(counts, verdict):
    assert check(deck(unreadable=(UnreadableLine(3, "???"),), **counts)).verdict == verdict


def test_every_problem_is_reported_at_once():
    broken = deck(entry("Twice", "Gear", 2), unknown(), headliner=2, venue=3, banned=("being 1",))
    assert judged(broken)[1] == [
        *("deck_size", "headliner_count", "type_count", "type_count"),
        *("duplicate_card", "banned_card", "unknown_card"),
    ]
