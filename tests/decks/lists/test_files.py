"""The same small list as other builders, spreadsheets and our own JSON write it."""

import io
import json
import zipfile

import pytest
from openpyxl import Workbook

from decks.lists.details import Details, details_in
from decks.lists.reader import read_file, read_text
from ravebuilder.engine.refusal import RefusalError

DJ = "DJ Moonbeam, First Light"
CARDS = [(1, "Glow Vendor", "headliner"), (8, "Café Tent", "main"), (1, DJ, "main")]
ROWS = [["Qty", "Card Name", "Board"], *map(list, CARDS), [2, "Pin", "side"]]
OBJECTS = [{"name": name, "count": count, "zone": zone} for count, name, zone in CARDS]
COD = f"""<?xml version="1.0" encoding="UTF-8"?>
<cockatrice_deck version="1">
  <deckname>Sun &amp; Moon</deckname><comments>Go wide.</comments>
  <zone name="main">
    <card number="8" name="Café Tent" setShortName="RR1"/><card number="1" name="{DJ}"/>
  </zone>
  <zone name="side"><card number="2" name="Pin"/></zone>
</cockatrice_deck>"""
FILES = {
    "arena": "About\nName Sunrise\n\nCommander\n1 Glow Vendor (RR1) 4\n\nCompanion\n1 Pin (RR1) 9"
    f"\n\nDeck\n8 Café Tent (Y24) 17\n1 {DJ} (RR1) 1\n",
    "moxfield": "COMMANDER:\n1 Glow Vendor (RR1) 4 *E*\n\n8 Café Tent (PLST) RR1-17p *F* #Ramp "
    f"#!Card Draw\n1 {DJ} (RR1) 1★\n\nSIDEBOARD:\n2 Pin (RR1) 9",
    "archidekt": "Commander\n1x Glow Vendor (rr1) 4 [Draw,Commander{top}]\n\nCut\n"
    "2x Pin (rr1) 9 [Cut{noDeck}{noPrice},Ramp]\n\nEarly Ramp\n"
    f"8x Café Tent (rr1) 17 *F* [Early Ramp,Venue] ^Have,#37d67a^\n1x {DJ} [Early Ramp]",
    "cockatrice": "// Sunrise\n\n// Go wide.\n\n// 1 Headliner\n1 Glow Vendor\n\n// 9 Maindeck\n"
    f"// 8 Venue\n8 Café Tent (RR1) 17\n1 {DJ}\n\n// 2 Sideboard\n// 2 Token\nSB: 2 Pin",
    "csv": f'Count,Name,Zone\n1,Glow Vendor,Headliner.\n8,Café Tent,\n1,"{DJ}",main\n2,Pin,maybe',
    "untidy csv": "sep=;\r\nMy deck;;\r\n\r\nNotes;CARD NAME;Category;Quantity\r\n"
    f"a;Glow Vendor;Commander;1x\r\n;Café Tent;Ramp;8,0\r\n;{DJ};Ramp;\r\n;Pin;Maybeboard;2\r\n"
    ";Total;;12\r\n",
    "headings in rows": f"Name,Qty\nHeadliner,\nGlow Vendor,1\n,\nCafé Tent,8\n{DJ},1\nPin,0",
    "pasted cells": "\n".join("\t".join(map(str, row)) for row in ROWS),
    "cells alone": "\n".join("\t".join(map(str, row)) for row in ROWS[1:]),
    "markdown": "```\n| Qty | Name | Zone |\n|---|:---|---|\n"
    + "".join(f"| {count} | {name} | {zone} |\n" for count, name, zone in ROWS[1:]),
    "export": json.dumps({"cards": OBJECTS, "left_out": ["Pin"]}),
    "bare list": json.dumps([*OBJECTS[:2], DJ, {"name": "Pin", "quantity": 0}]),
    "fenced json": f"```json\n{json.dumps({'cards': OBJECTS, 'left_out': ['Pin']})}\n```",
}


def workbook(**worksheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in worksheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


def summary(deck):
    cards = [(entry.count, entry.name, entry.zone) for entry in deck.entries]
    return cards, deck.left_out, deck.unreadable


@pytest.mark.parametrize("kind", FILES)
def test_each_kind_of_file_pasted_or_saved(catalogue, kind):
    assert summary(read_text(FILES[kind], catalogue)) == (CARDS, ("Pin",), ())
    for encoding in ("utf-8-sig", "utf-16", "cp1252"):
        data = FILES[kind].encode(encoding, errors="ignore")
        assert summary(read_file(data, catalogue)) == (CARDS, ("Pin",), ())


def test_a_cockatrice_file(catalogue):
    assert summary(read_file(COD.encode(), catalogue)) == (CARDS[1:], ("Pin",), ())
    assert details_in(COD) == Details(name="Sun & Moon", description="Go wide.")


@pytest.mark.parametrize(
    "worksheets",
    [
        {"Notes": [["Bring water"]], "List": ROWS},
        {"Sheet1": ROWS[1:], "Sheet2": []},
        {"Sideboard": [["Pin"]], "Main": ROWS[:-1]},
    ],
)
def test_workbooks(catalogue, worksheets):
    assert summary(read_file(workbook(**worksheets), catalogue)) == (CARDS, ("Pin",), ())


def test_a_worksheet_that_is_skipped_is_named(catalogue):
    data = workbook(Notes=[["Bring water"]], List=ROWS, Empty=[])
    assert read_file(data, catalogue).set_aside == ("The worksheet Notes",)


def test_a_cell_is_a_name_as_it_stands(catalogue):
    deck = read_text("Count,Name,Zone\n2,3 Pin (RR1)\n1,Sideboard,main\n1,Pin", catalogue)
    assert [(entry.count, entry.name) for entry in deck.entries] == [
        (2, "3 Pin (RR1)"),
        (1, "Sideboard"),
        (1, "Pin"),
    ]


def test_a_counted_line_above_the_headings_is_kept(catalogue):
    assert read_text("Sunrise\n3 Pinn\nCount,Name\n2,Pin", catalogue).total == 5


@pytest.mark.parametrize(
    "row", ["two,Pin,", "1.5,Pin,", "-1,Pin,", '"1,000",Pin,', "2,,main", "2,Pin,sidebored"]
)
def test_a_bad_row_is_reported_with_its_number(catalogue, row):
    deck = read_text(f"Count,Name,Zone\n1,Pin,\n\n{row}", catalogue)
    assert ([each.line for each in deck.unreadable], deck.total) == ([4], 1)


@pytest.mark.parametrize(
    "card", [None, 3, {}, {"name": ["Pin"]}, {"name": "Pin", "count": True}, {"count": 2}]
)
def test_a_bad_card_in_json_is_reported_with_its_place(catalogue, card):
    deck = read_text(json.dumps(["Pin", card]), catalogue)
    assert ([each.line for each in deck.unreadable], deck.total) == ([2], 1)


def inflated():
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("[Content_Types].xml", " " * (5 * 1024**2 + 1))
    return data.getvalue()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b'{"cards": [', "JSON cannot be read"),
        (lambda: b'{"name": "Sunrise"}', "either `cards` or `text`"),
        (lambda: b'{"cards": {"Pin": 1}}', "`cards` is a list"),
        (lambda: b'{"cards": [], "commander": ["Pin"]}', "'commander' in `cards`"),
        (lambda: b'{"cards": [], "unreadable": ["?"]}', "a `line` and a `text`"),
        (lambda: json.dumps(["Pin"] * 2001).encode(), "2,000 lines"),
        (lambda: COD[:-5].encode(), "XML cannot be read"),
        (lambda: b'<!DOCTYPE a [<!ENTITY b "c">]><cockatrice_deck/>', "XML cannot be read"),
        (lambda: b"<deck/>", "not a Cockatrice deck"),
        (lambda: b"Count,Name,Qty\n1,Pin,2", "'Count' and 'Qty' both mean Count"),
        (lambda: b'Count,Name\n1,"Pin\n1,Sticker', "never closed"),
        (lambda: b"Count,Name\n10000,Pin", "9,999 copies"),
        (lambda: workbook(Ann=ROWS, Bob=ROWS), "'Ann' and 'Bob' may each be a list"),
        (lambda: workbook(List=[["Pin"]] * 2001), "2,000 lines"),
        (lambda: workbook(List=[["a" * 30_000]] * 7), "200 KB"),
        (lambda: workbook(**{f"S{n}": [] for n in range(21)}), "20 worksheets"),
        (inflated, "5 MB unpacked"),
        (lambda: b"%PDF-1.7", "a PDF"),
    ],
)
def test_a_refusal_names_the_cause(catalogue, make, cause):
    with pytest.raises(RefusalError, match=cause):
        read_file(make(), catalogue)


@pytest.mark.parametrize(
    ("text", "details"),
    [
        (FILES["arena"], Details(name="Sunrise")),
        (FILES["cockatrice"], Details(name="Sunrise")),
        (FILES["csv"], Details()),
        (FILES["bare list"], Details()),
        ("// Sideboard\n\n1 Pin", Details()),
        ("Deck name: Sunrise\nFormat: Standard\n// Players: Ann and Bob", Details(name="Sunrise")),
        ("Format: Battle Hand", Details(format="battle-hand")),
        ('{"cards": [], "table": {"players": 3}}', Details(players=3)),
    ],
)
def test_what_a_file_says_of_itself(text, details):
    assert details_in(text) == details_in(text.encode("utf-16")) == details


@pytest.mark.parametrize(
    "field",
    [{"name": 1}, {"sets": "a"}, {"players": "2"}, {"banned": [1]}, {"house_rules": {"a": []}}],
)
def test_a_detail_of_the_wrong_type_is_refused(field):
    with pytest.raises(RefusalError, match=f"`{next(iter(field))}` is"):
        details_in(json.dumps({"cards": [], **field}))
