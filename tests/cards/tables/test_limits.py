"""Small files that would be large in memory or in the database."""

import tracemalloc
from zipfile import ZIP_BZIP2

import pytest

from cards.models import Card, CardSet
from cards.sheets.exporter import export_cards
from cards.sheets.importer import Sheet
from cards.tables.files import read_tables
from ravebuilder.engine.refusal import RefusalError
from tests.benchmarks import heavy_files as files
from tests.benchmarks.heavy_files import MB
from tests.benchmarks.heavy_requests import headings, repeated_string


def planned(data):
    return Sheet(data, CardSet(pk="trial", game="rave-realm")).plan()


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: files.cards_with(headings(200, 500), "x", 110), "each heading counts once"),
        (lambda: b"Name,Type\n" + b"," * 16_384, "Row 2: a row is at most .* 16,384 cells"),
        (lambda: b"Name,Type\n" + b'"%s\n",' % (b"a" * 999) * 1000, "1,000,000 characters"),
        (lambda: b"a,b;c\td|" * 130_000, "Row 1: a row is at most"),
        (lambda: b"Name,Type\n" + b"a" * 131_073, "Row 2: a cell .* 131,072 characters"),
        (lambda: files.as_json([{}] * 500_001), "1,000,000 brackets, commas and colons"),
        (lambda: files.as_json([{"name": "a" * 131_073}]), "at most 131,072 characters"),
        (lambda: repeated_string("a" * 99_000, 102, 1), "10,000,000 characters of text"),
        (lambda: files.xlsx("<c/>" * 3_000_000), "3,000,000 XML elements"),
        (lambda: files.xlsx(f"<row>{' ' * 2 * MB}</row>"), "a cell of a workbook is at most 1 MB"),
        (lambda: files.xlsx('<row r="999999999"/>'), "cells, empty ones included"),
        (lambda: files.ods("<a>" * 9000 + "</a>" * 9000), "damaged"),
        (lambda: files.ods(files.element_with(6000)), "damaged"),
        (lambda: files.zipped({"content.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a/>'}), "damaged"),
        (lambda: files.zipped({"content.xml": "<a/>"}, ZIP_BZIP2), "packed in an unusual way"),
        (lambda: files.long_directory(10_001), "at most 10,000 files"),
    ],
)
def test_a_file_that_would_swell_is_refused_by_name(db, monkeypatch, make, reason):
    monkeypatch.setattr("cards.tables.allowance.MOST_CELLS", 1000)
    with pytest.raises(RefusalError, match=reason):
        planned(make())


@pytest.mark.parametrize(
    "make",
    [
        lambda: files.xlsx(styles=files.styles(100)),
        lambda: files.xlsx(strings=["a"] * 100),
        lambda: files.xlsx(after='<mergeCell ref="A1:B2"/>' * 100),
        lambda: files.ods(files.ods_row("") * 100),
    ],
)
def test_whatever_a_workbook_keeps_in_memory_is_counted(monkeypatch, make):
    read_tables(make())
    monkeypatch.setattr("cards.tables.allowance.MOST_FILLED", 99)
    with pytest.raises(RefusalError, match="filled cells, styles and merged ranges"):
        read_tables(make())


def test_filled_cells_are_counted_in_text_too(db, monkeypatch):
    monkeypatch.setattr("cards.tables.records.MOST_FILLED", 99)
    assert len(planned(files.cards_with(headings(7, 1), "", 20)).new) == 20
    with pytest.raises(RefusalError, match="at most 99 filled cells"):
        planned(files.cards_with(headings(7, 1), "x", 20))


def test_a_part_is_unpacked_no_further_than_its_stated_size():
    data = files.understated(files.zipped({"content.xml": bytes(8 * MB)}), "content.xml")
    read_tables(files.ods(""))  # whatever is loaded on first use
    tracemalloc.start()
    try:
        with pytest.raises(RefusalError, match="damaged"):
            read_tables(data)
        assert tracemalloc.get_traced_memory()[1] < 2 * MB
    finally:
        tracemalloc.stop()


def test_cards_with_columns_of_their_own_are_exported_only_as_json():
    card_set = CardSet(game="rave-realm")
    cards = [
        Card(card_set=card_set, extra=[[f"{n}.{m}", "x"] for m in range(40)]) for n in range(300)
    ]
    with pytest.raises(RefusalError, match=r"over 3,000,000 cells\. Export it as JSON"):
        export_cards(cards, card_set.game, "csv")
    assert b'"299.39": "x"' in export_cards(cards, card_set.game, "json")


@pytest.mark.django_db
@pytest.mark.parametrize("end", ["", "\r\n"])
def test_the_end_of_the_last_row_does_not_count_as_another(monkeypatch, end):
    monkeypatch.setattr("cards.tables.records.MOST_ROWS", 3)
    planned(f"Name,Type\r\nAmp,Gear\r\n,{end}".encode())
    with pytest.raises(RefusalError, match="3 rows"):
        planned(f"Name,Type\r\nAmp,Gear\r\n,\r\n,{end}".encode())
