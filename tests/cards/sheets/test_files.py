"""Workbooks and JSON, and exports that import to the same cards."""

import csv
import datetime
import io
import json
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cards.models import CardSet
from cards.sheets.exporter import KINDS, card_object, export_cards
from cards.sheets.importer import Sheet
from ravebuilder.engine.refusal import RefusalError
from tests.examples import SHEET

pytestmark = pytest.mark.django_db

ROWS = list(csv.reader(io.StringIO(SHEET.read_text(encoding="utf-8"))))


def workbook(hidden=(), **worksheets):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for title, rows in worksheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title in hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.save(data)
    return data.getvalue()


def imported(data):
    return Sheet(data, CardSet(pk="trial")).plan().new


def exported(cards, kind):
    return export_cards(cards, cards[0].card_set.game, kind)


def objects(cards):
    return [card_object(card) for card in cards]


def stored(slug):
    return list(CardSet.objects.get(pk=slug).cards.all())


def test_a_workbook_reads_like_the_clean_sheet():
    typed = [[float(c) if c.isdigit() else c or None for c in row] for row in ROWS]
    rows = [["My set"], [], *typed, [], ["Total", None, None, 99]]
    data = workbook(hidden=["Old"], Notes=[["Name"], ["me"]], Old=ROWS[:3], Cards=rows)
    assert objects(imported(data)) == objects(stored("examples"))


def unpacking_to(size):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("[Content_Types].xml", bytes(size))
    return data.getvalue()


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: workbook(A=ROWS, B=ROWS), "Worksheet 'B', row 2, .* row 2 of 'A' too"),
        (lambda: workbook(A=[["Name", "Pink"], ["X", "=1+1"]]), "Cell B2 is a formula"),
        (
            lambda: workbook(
                A=[["Name", "Type", "Vibe/Stamina"], ["X", "Being", datetime.datetime(2026, 2, 3)]]
            ),
            "Row 2, Vibe/Stamina: .* made it a date",
        ),
        (lambda: workbook(A=[["Name"], *({16_000: "x"} for _ in range(200))]), "3,000,000 cells"),
        (lambda: workbook(A=ROWS)[:3000], "damaged"),
        (lambda: unpacking_to(51 * 1024 * 1024), "50 MB unpacked"),
        (lambda: b'[{"name": "A"', "JSON cannot be read"),
        (lambda: b'{"name": "A"}', "a list of card objects"),
        (lambda: b'[{"name": "A"}, {"name": ["B"]}]', "Card 2, 'name': a value is text"),
    ],
)
def test_a_file_that_cannot_be_read_says_why(make, reason):
    with pytest.raises(RefusalError, match=reason):
        imported(make())


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("slug", ["neon-meadow", "bass-bunker", "examples"])
def test_an_export_imports_to_the_same_cards(slug, kind):
    data = exported(stored(slug), kind)
    assert [card.printed for card in imported(data)] == [card.printed for card in stored(slug)]
    report = Sheet(data, CardSet.objects.get(pk=slug)).plan()
    assert (report.new, report.changed, report.missing) == ([], [], [])


AWKWARD = st.text("=+-@'\",;\t\n #a1é😀", max_size=5)


@settings(max_examples=40)
@given(st.sampled_from(KINDS), AWKWARD, AWKWARD, AWKWARD)
def test_any_text_survives_the_round_trip(kind, name, flavour, note):
    card = {"name": f"{name}x", "pink": 1, "flavour": flavour, "extra": {f"{note}z": note}}
    cards = imported(json.dumps([card]).encode())
    assert objects(imported(exported(cards, kind))) == objects(cards)


def test_text_stays_text_in_a_spreadsheet():
    cards = imported(b'Name,Pink,Flavour,@Note\n=1+1,5,"+2, or -3",#N/A\n')
    heading, row = csv.reader(io.StringIO(exported(cards, "csv").decode("utf-8-sig")))
    assert (row[0], row[3], row[-2], heading[-1]) == ("'=1+1", "5", "'+2, or -3", "'@Note")
    cells = openpyxl.load_workbook(io.BytesIO(exported(cards, "xlsx"))).active[2]
    found = [(cell.value, cell.data_type) for cell in cells if cell.value]
    assert found == [("=1+1", "s"), (5, "n"), ("+2, or -3", "s"), ("#N/A", "s")]


def test_other_columns_are_told_apart_and_kept_when_a_later_sheet_leaves_them_out():
    card_set = CardSet(pk="trial", name="Trial")
    Sheet(b"Name,Pink,Art,Art,,Rarity\nA,1,Sam,Kim,loose,rare\n", card_set).plan().save()
    Sheet(b"Name,Pink,Rarity\nA,2,\n", card_set).plan().save()
    extra = {"Art": "Sam", "Art (4)": "Kim", "Column 5": "loose"}
    assert objects(stored("trial"))[0]["extra"] == extra
