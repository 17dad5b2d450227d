import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cards.catalogue import Catalogue
from cards.edits import save_card
from cards.models import Card, CardSet
from decks.lists.reader import read_file, read_text
from decks.lists.writer import as_text
from ravebuilder.engine.formats import FORMATS
from ravebuilder.engine.refusal import RefusalError
from tests.examples import DECK_TEXT

AWKWARD = [
    "Crew",
    "808 Crew",
    "X Factor",
    "#1 Fan",
    "Gear",
    "Mix (Dub)",
    "2x4",
    "Last Call:",
    "- -a",
]


def cards(text, catalogue):
    return [(e.count, e.name, e.zone.value) for e in read_text(text, catalogue).entries]


@pytest.fixture
def awkward(db):
    card_set = CardSet.objects.create(name="Awkward", game="rave-realm")
    for name in AWKWARD:
        save_card(Card(card_set=card_set), {"Name": name, "Type": "Venue"})
    return Catalogue([card_set])


@pytest.mark.parametrize(
    "line",
    [
        *("8 Forest Stage", "x8 Forest Stage", "8× Forest Stage", "8 - Forest Stage"),
        *("• 8x **Forest Stage**", "3. 8 Forest Stage", '8,"Forest Stage"', "8;Forest Stage;"),
        *("Forest Stage (8)", "Forest Stage: 8", "Forest Stage\t8", "Forest Stage (x8)"),
        *("8 Forest Stage // more?", "8 forest  stage [RR1]", "８ Forest Stage", "8 ForestStage"),
        *("Count,Name\n8,Forest Stage", "```\n8 Forest Stage\n```", "Ramp:\n8 Forest Stage"),
        "Deck name: Sunrise\n8 Forest Stage\nTotal: 8",
    ],
)
def test_ways_to_write_a_count(catalogue, line):
    deck = read_text(line, catalogue)
    assert (cards(line, catalogue), deck.unreadable) == ([(8, "Forest Stage", "main")], ())


@pytest.mark.parametrize("name", AWKWARD)
def test_the_reading_that_names_a_known_card_wins(awkward, name):
    assert cards(name, awkward) == [(1, name, "main")]
    assert cards(f"3 {name}", awkward) == [(3, name, "main")]
    deck = read_text(f"2 {name}", awkward)
    assert read_text(as_text(deck, FORMATS["rave-realm"]), awkward) == deck


@pytest.mark.parametrize(
    "text",
    [
        "Headliner\nGlow Vendor\n\nPin",
        "// Commander\nGlow Vendor\nTokens (1)\nPin",
        "Headliner: Glow Vendor\nPin",
        "1x Glow Vendor (rr1) 4 [Commander{top}]\nPin",
    ],
)
def test_ways_to_mark_the_headliner(catalogue, text):
    assert cards(text, catalogue) == [(1, "Glow Vendor", "headliner"), (1, "Pin", "main")]


def test_what_is_left_out_is_named(catalogue):
    deck = read_text(
        "0 Pin\nSB: 1 Sticker\nMaybeboard\nRewind\n\nMist Fan\nDeck\nBead Box", catalogue
    )
    assert set(deck.left_out) == {"Pin", "Sticker", "Rewind", "Mist Fan"}
    assert [entry.name for entry in deck.entries] == ["Bead Box"]


@pytest.mark.parametrize("line", ["12", "3x", "???", "1.5 Pin", "-2 Pin", "1,000 Pin", "a" * 400])
def test_an_unreadable_line_is_reported_with_its_number(catalogue, line):
    deck = read_text(f"Pin\n\n{line}", catalogue)
    assert ([each.line for each in deck.unreadable], deck.total) == ([3], 1)


@pytest.mark.parametrize(
    ("line", "count", "suggestion"),
    [
        ("2 Glow Vender (RR1) 7", 2, "Glow Vendor"),
        ("808 Crow", 1, "808 Crew"),
        ("Catch 23", 1, "Catch 22"),
        ("DJ Moonbeam", 1, "DJ Moonbeam, First Light"),
    ],
)
def test_an_unknown_name_gets_a_suggestion_and_no_correction(catalogue, line, count, suggestion):
    (entry,) = read_text(line, catalogue).entries
    assert (entry.card, entry.count, entry.suggestions[0]) == (None, count, suggestion)


def test_an_unknown_name_points_only_to_sets_that_the_reader_can_see(catalogue, awkward):
    entries = read_text("Headbanger\nX Factor", catalogue).entries
    assert [entry.other_sets for entry in entries] == [(("neon-meadow",) * 2,), ()]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_encodings(catalogue, encoding):
    assert read_file(DECK_TEXT.encode(encoding), catalogue) == read_text(DECK_TEXT, catalogue)


@pytest.mark.parametrize(
    ("fits", "over", "limit"),
    [
        ("Pin\n" * 2000, "Pin\n" * 2001, "2,000 lines"),
        ("9999 Pin", "5000 Pin\n5000 Pin", "9,999 copies"),
        ("#" * 204_800, "#" * 204_801, "200 KB"),
    ],
    ids=["lines", "copies", "size"],
)
def test_limits_from_both_sides(catalogue, fits, over, limit):
    read_text(fits, catalogue)
    with pytest.raises(RefusalError, match=limit):
        read_text(over, catalogue)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=300)
@given(st.text("12x (),.:*[]\t\"'-é²٣\x00Pin") | st.text())
def test_no_line_of_a_counted_name_vanishes(catalogue, name):
    line = f"7 Q{' '.join(name.split())}"
    deck = read_text(line, catalogue)
    assert deck.entries or deck.unreadable
