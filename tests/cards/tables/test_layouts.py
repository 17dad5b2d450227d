"""What people keep in a spreadsheet besides one row for each card."""

from pathlib import Path

import pytest

from cards.catalogue import Catalogue
from cards.models import CardSet
from cards.sheets.importer import Sheet
from cards.sheets.quantities import read_quantities
from decks.lists.reader import read_file
from ravebuilder.engine.refusal import RefusalError
from tests.cards.tables.files import xlsx
from tests.cards.tables.test_one_reader import COUNTS, collection, decklist, meadow, sheet

pytestmark = pytest.mark.django_db
TABLE = "No,Name,Type,Qty,Notes\n1,Fern Hollow,Venue,3\n2,Pit Starter,Being,1\n"


def new_cards(data):
    return Sheet(data, CardSet(pk="trial", owner_id=1)).plan().new


def deck(text):
    return read_file(text.encode(), Catalogue([meadow()]))


@pytest.mark.parametrize(
    "text",
    [
        *(TABLE + row for row in ("3,,,FALSE", "3,,,,0", ",,,4", "Total cards: 4", ",Average,,2")),
        "Card,Type,How many\nFern Hollow,Venue,3\nPit Starter,Being,checked",
        "|**Name**|Type|Qty|\n|:--|--|-|\n| **Fern Hollow** |Venue|3|\n|Pit Starter|Being|1|",
    ],
)
def test_all_read_the_same_cards(text):
    assert [read(text.encode()) for read in (sheet, collection, decklist)] == [COUNTS] * 3


def test_a_count_without_a_name_is_a_fault_unless_it_is_the_sum():
    for read in (sheet, collection):
        with pytest.raises(RefusalError, match="Row 4, Name: The name is missing"):
            read(f"{TABLE},,,2".encode())
    assert [each.line for each in deck(f"{TABLE},,,2").unreadable] == [4]
    assert deck(f"{TABLE},,,4").set_aside == ("4",)


def test_only_the_last_row_may_be_a_bare_sum():
    with pytest.raises(RefusalError, match="Row 3, Name: The name is missing"):
        collection(b"Name,Qty\nBoombox,1\n,1\nAir Horn,1")


def test_max_is_a_card_unless_it_follows_a_total():
    cards = new_cards(b"Name,Pink,Blue\nMax,4,5\nBo,2,2\nAverage,3,3.5\nMin,2,2\nMax,4,5")
    assert [card.name for card in cards] == ["Max", "Bo"]


def test_a_list_with_a_column_for_each_type_is_refused():
    with pytest.raises(RefusalError, match="side by side"):
        decklist(xlsx(A=[["Headliner", "Gear (2)"], ["Kilnmouth", "Boombox"]]))


def test_a_note_beside_the_table_is_named():
    _, notes = read_quantities(f"{TABLE},,,,Red is cut".encode(), [meadow()], None)
    assert notes[0] == "Left out, as not cards: row 4 ('Red is cut')."


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("https://docs.example.org/spreadsheets/d/1/edit\n", "a link"),
        ("<!DOCTYPE html>\n<table><tr><td>Name", "a web page"),
        ("Name,Qty,,Name,Qty\nFern Hollow,3,,Pit Starter,1", "side by side"),
    ],
)
def test_a_refusal_names_the_cause(text, cause):
    for read in (sheet, collection):
        with pytest.raises(RefusalError, match=cause):
            read(text.encode())


@pytest.mark.parametrize("kind", ["ods", "xlsx"])
def test_a_workbook_that_libreoffice_saved(kind):
    first, second = new_cards(Path(__file__).with_name(f"libreoffice.{kind}").read_bytes())
    assert (first.name, first.vibe, first.text) == ("Ash Dancer", 2, "Rush\nStomp")
    assert dict(first.extra) == {"Done": "TRUE", "Added": "2026-02-03 10:30:00", "Wins": "55%"}
    assert (second.type, dict(second.extra)) == ("Being", {"Done": "FALSE", "Added": "2026-02-04"})


def test_the_copies_owned_are_neither_those_in_a_box_nor_those_in_a_deck():
    data = b"Name,Type,Copies,Owned\nFern Hollow,Venue,9,3\nPit Starter,Being,2,1"
    assert sheet(data) == collection(data) == COUNTS
    assert decklist(b"Card,Owned,In Deck\nFern Hollow,9,3\nPit Starter,2,1") == COUNTS
    assert decklist(b"In deck?,Card\nTRUE,Boombox\nFALSE,Air Horn\nFALSE,") == {"Boombox": 1}


def test_a_collection_says_what_it_counted_and_leaves_out_a_wishlist():
    data = xlsx(
        Box=[["#", "Name", "Foils"], [3, "Fern Hollow", 2], [1, "Pit Starter"]],
        Spare=[["Name", "#"], ["Boombox", 0], ["Air Horn", 0]],
        Wishlist=[["Name", "Qty"], ["Fern Hollow", 4]],
    )
    assert collection(data) == COUNTS | {"Boombox": 0, "Air Horn": 0}
    assert read_quantities(data, [meadow()], None)[1] == [
        "Worksheets that were not read: 'Wishlist'.",
        "Worksheets that were read: 'Box' and 'Spare'.",
        "The counts are those under '#', not 'Foils'.",
    ]


def test_a_numbering_that_starts_again_is_no_count():
    assert deck("#,Card\n1,Boombox\n2,Air Horn\n3,Redline\n1,Hype MC\n2,Cinder Imp").total == 5


@pytest.mark.parametrize(
    "text",
    [
        "Porch\nHeadliner:,Kilnmouth\n\nQty,Card\n3,Fern Hollow",
        "Porch\nHeadliner,Kilnmouth\nQty,Card\n3,Fern Hollow",
        "Porch\nHeadliner\nKilnmouth\nQty,Card\n3,Fern Hollow",
        "Porch\nCard,Qty\nHeadliner,1\nKilnmouth,1\nVenues,3\nFern Hollow,3",
    ],
)
def test_a_lists_headliner_and_headings_may_stand_outside_its_rows(text):
    found = deck(text)
    cards = [(each.count, each.name, each.zone) for each in found.entries]
    assert cards == [(1, "Kilnmouth", "headliner"), (3, "Fern Hollow", "main")]
    assert (found.set_aside, found.unreadable) == (("Porch",), ())


def test_numbered_abilities_are_the_lines_of_a_text_unless_it_has_its_own_column():
    [both, one] = new_cards(b"Name,Type,Ability 1,Ability 2\nA,Being,Stomp,Evade\nB,Being,-,Evade")
    assert (both.text, one.text) == ("Stomp\nEvade", "Evade")
    [card] = new_cards(b"Name,Type,Text,Ability 1\nA,Being,Stomp,Evade")
    assert (card.text, card.extra) == ("Stomp", [["Ability 1", "Evade"]])


def test_a_foil_row_adds_to_the_kept_count_of_a_set_that_nobody_owns():
    data = b"Count,Name,Type,Foil\n2,A,Venue,\n1,A,Venue,foil"
    [card] = Sheet(data, CardSet(pk="trial")).plan().new
    assert card.extra == [["Count", "3"]]
