import csv
import io
import json
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from cards.catalogue import Catalogue
from cards.models import CardSet
from cards.sheets.importer import Sheet
from cards.tables import delimited
from decks.lists.details import Details, details_in
from decks.lists.exporter import KINDS, export_list
from decks.lists.reader import read_cards, read_file, read_text, with_bans
from ravebuilder.engine.formats import FORMATS
from ravebuilder.engine.legality.decklist import UnreadableLine, Zone
from ravebuilder.engine.names import name_key, tidy
from ravebuilder.engine.refusal import RefusalError
from tests.examples import DECK_TEXT

REALM = FORMATS["rave-realm"]
KNOWN = [
    *("Step", "2 Step", "2x Step", "x Step", "Step x2", "Step 2", "Step (Dub)", "Step [Commander]"),
    *("Sideboard", "Sideboard:", "Headliner", "Venues:", "Unknown:", "Total", "Name", "#1 Fan"),
    *(
        '"Wow"',
        "Up // Down",
        "=1+1",
        "+Plus",
        "-Minus",
        "@Home",
        "'=Quote",
        "808",
        "夜明け",
        "שלום",
    ),
]
PIECES = [
    *KNOWN,
    *"12x ()[]{}\"',;|#^*:.=+-@`",
    *("//", "SB: ", "Count", "Qty", "About", "Unreadable: ", "(RR1) 7", "*F*", "1.5 ", "Ж", "é"),
]
texts = st.one_of(
    st.sampled_from(KNOWN),
    st.lists(st.sampled_from(PIECES), min_size=1, max_size=5).map("".join),
    st.lists(st.sampled_from(PIECES), min_size=1, max_size=4).map(" ".join),
    st.text(max_size=12),
)
names = texts.map(tidy).filter(name_key)
cards = st.tuples(
    names, st.sampled_from([0, 1, 1, 2, 2, 21, 808]), st.sampled_from([Zone.MAIN, Zone.HEADLINER])
)


@pytest.fixture
def awkward(db):
    card_set = CardSet.objects.create(name="Awkward", game="rave-realm")
    rows = [["Name", "Type"], *([name, "Venue"] for name in KNOWN)]
    Sheet(delimited.write(rows), card_set).plan().save()
    card_set.refresh_from_db()
    return Catalogue([card_set])


def content(deck):
    """Text has the cards in groups, and only JSON keeps the numbers of unreadable lines."""
    unreadable = [line.text for line in deck.unreadable]
    return Counter(deck.entries), deck.left_out, deck.set_aside, unreadable


@pytest.mark.parametrize("kind", KINDS)
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=150)
@given(cards=st.lists(cards, max_size=8), lines=st.lists(names, max_size=3))
@example(cards=[("Step", 2, Zone.MAIN), ('"' * 300, 808, Zone.MAIN)], lines=["a" * 301])
@example(cards=[("a,Count,Name", 1, Zone.MAIN)], lines=["1.5 a,Count,Name", "Count,Name"])
def test_an_export_imports_to_the_same_list(awkward, kind, cards, lines):
    unreadable = tuple(UnreadableLine(*each) for each in enumerate(lines, 1))
    deck = replace(read_cards(cards, awkward), unreadable=unreadable, set_aside=(*lines[:1],))
    again = read_file(export_list(deck, REALM, kind, Details(), awkward), awkward)
    assert content(again) == content(deck)
    assert again == deck or kind != "json"


def test_without_a_catalogue_the_lists_own_names_are_told_apart(awkward):
    deck = read_cards([(name, 2, Zone.MAIN) for name in KNOWN], awkward)
    assert content(read_file(export_list(deck, REALM, "text", Details()), awkward)) == content(deck)


def test_usual_names_are_written_as_other_builders_read_them(catalogue):
    deck = read_text(f"{DECK_TEXT}2 Glow Vender", catalogue)
    lines = export_list(deck, REALM, "text", Details()).decode().splitlines()
    assert {*DECK_TEXT.splitlines(), "2 Glow Vender"} <= set(lines)


def test_no_cell_is_a_formula(awkward):
    deck = read_cards([(f"{sign}SUM(A1)", 1, Zone.MAIN) for sign in "=+-@"], awkward)
    data = export_list(deck, REALM, "csv", Details())
    _, *rows = csv.reader(io.StringIO(data.decode("utf-8-sig")))
    assert [row[1] for row in rows] == ["'=SUM(A1)", "'+SUM(A1)", "'-SUM(A1)", "'@SUM(A1)"]


@pytest.mark.parametrize("kind", KINDS)
def test_a_battle_deck_stays_one(db, kind):
    catalogue = Catalogue([CardSet.objects.get(pk="boom-examples")])
    deck = read_text("Battle Deck\n2 Neon DJ\n\n3 Neon DJ\nPower Cut", catalogue)
    data = export_list(deck, FORMATS["battle-hand"], kind, Details())
    assert read_file(data, catalogue) == deck


def test_json_keeps_every_setting_and_text_those_that_a_verdict_needs(catalogue):
    deck = with_bans(read_text(DECK_TEXT, catalogue), ["Rewind", "Pin"], catalogue)
    deck = REALM.under(deck, 2, {"headliner_in_deck": False})
    given = Details(name="Sideboard: 2", description="Go\n*wide*", sets=["examples"])
    whole = replace(given, format="rave-realm", players=2, banned=["Rewind", "Pin"])
    data = export_list(deck, REALM, "json", given)
    assert details_in(data) == replace(whole, house_rules={"headliner_in_deck": False})
    assert json.loads(data)["cards"][1] == {"name": "Forest Stage", "count": 8, "zone": "main"}
    assert details_in(export_list(deck, REALM, "text", given)) == replace(
        whole, description=None, sets=None, house_rules={"headliner_in_deck": "false"}
    )


def test_another_kind_is_refused(catalogue):
    with pytest.raises(RefusalError, match="Choose text, csv or json"):
        export_list(read_text("Pin", catalogue), REALM, "docx", Details())
