"""Sheets as designers lay them out and fill them in."""

import pytest

from cards.models import CardSet
from cards.sheets.importer import Sheet
from ravebuilder.engine.refusal import RefusalError
from tests.cards.tables.files import ods, ods_cell, ods_row, xlsx

pytestmark = pytest.mark.django_db
TYPES = [("A", "Being"), ("B", "Being"), ("C", "Venue")]


def plan(data, card_set=None):
    data = data.encode() if isinstance(data, str) else data
    return Sheet(data, card_set or CardSet(pk="trial", owner_id=1)).plan()


@pytest.mark.parametrize(
    "make",
    [
        lambda: xlsx(
            One=[["Name", "Type"], *TYPES[:2]], Two=[["Type", "Venue Name"], ["Venue", "C"]]
        ),
        lambda: xlsx(Beings=[["Name"], ["A"], ["B"]], Venues=[["Name"], ["C"]]),
        lambda: xlsx(["B2:B3"], S=[["Name", "Type"], TYPES[0], ["B"], TYPES[2]]),
        lambda: xlsx(["A2:B2"], S=[["Name", "Type"], ["Commons"], *TYPES]),
        lambda: ods(
            ods_row("Name", "Type"),
            ods_row("A", ods_cell("Being", 'table:number-rows-spanned="2"')),
            ods_row("B", "<table:covered-table-cell/>"),
            ods_row("C", "Venue"),
        ),
        lambda: "Name,Cost\nBEINGS (2),\nA,1\nB,1\nSubtotal,2\n-- Venues --\nC,",
        lambda: "Cards: Beings\nName,Cost\nA,1\nB,1\n\nCards: Venues\nColour,Name\nGreen,C",
        lambda: "Name,Type\nVenues\nA,Being\nB,Being\nC,",
    ],
)
def test_worksheets_sections_and_merged_cells_give_the_type(make):
    assert [(card.name, card.type) for card in plan(make()).new] == TYPES


def test_a_section_of_boom_ravers_gives_the_category():
    cards = plan("Name,Pink\nDJs\nA,1\nRaver\nMCs\nB,2").new
    assert [(c.name, c.category) for c in cards] == [("A", "DJ"), ("Raver", "DJ"), ("B", "MC")]


def test_whatever_is_passed_over_is_named():
    rows = [["Name", "Type"], ["Gear"], *TYPES]
    notes = plan(xlsx(hidden=["Old"], Old=rows, Cards=rows, Ideas=[["Nom", "Type"]])).notes
    assert notes[:2] == [
        "Worksheets that were not read: 'Old' (hidden) and 'Ideas'.",
        "Left out, as not cards: row 2 ('Gear').",
    ]


@pytest.mark.parametrize(
    ("cells", "kind", "subtypes"),
    [
        ("Equipment Drop,", "Equipment", ""),
        ("Drop (Instant),", "Instant", "Instant"),
        ("Legendary Being,", "Being", "Legendary"),
        ("Legendary DJ,", "Being", "Legendary DJ"),
        ("Legendary Being — Spirit,", "Being", "Legendary Spirit"),
        ("Legendary Being,Elf DJ", "Being", "Legendary Elf DJ"),
        ("Legendary DJ,DJ", "Being", "Legendary DJ"),
    ],
)
def test_types_as_they_are_printed(cells, kind, subtypes):
    [card] = plan(f"Name,Type,Subtypes\nA,{cells}").new
    assert (card.type, card.subtypes) == (kind, subtypes)


@pytest.mark.parametrize(
    "text",
    [r"Guard.\nRush.", "<b>Guard</b>.<br>Rush.", "<p>**Guard**.</p><p>Rush&#46;</p>"],
)
def test_markup_becomes_plain_lines(text):
    assert plan(f"Name,Type,Text\nA,Being,{text}").new[0].text == "Guard.\nRush."


@pytest.mark.parametrize(
    "date",
    ["2/3/2026", "03.02.26", "02/03", "3-Feb", "03. Mär", "Feb 3, 2026", "2026/2/3 0:00", "46056"],
)
def test_two_numbers_that_became_a_date(date):
    with pytest.raises(RefusalError, match="made it a date"):
        plan(f'Name,Type,Vibe/Stamina\nA,Being,"{date}"')


def test_an_emptied_cell_clears_both_numbers_unless_other_columns_give_them(make_set):
    box = make_set("Name,Type,Vibe,Stamina\nA,Being,2,3")
    [card] = plan("Name,Type,Vibe/Stamina\nA,Being,", box).cards
    assert (card.vibe, card.stamina) == (None, None)
    for cells in ("2,3,", ",,2/3"):
        assert plan(f"Name,Type,Vibe,Stamina,Vibe/Stamina\nA,Being,{cells}", box).unchanged


def test_a_venue_of_any_colour_says_so_in_its_text(make_set):
    box = make_set("Name,Type,Text\nA,Venue,This enters tapped.")
    made = plan("Name,Type,Colour\nA,Venue,any", box)
    text = "This enters tapped.\nTap: add 1 Energy of any colour."
    assert (made.cards[0].colours, made.cards[0].text, made.not_simulated) == ([], text, [])
    made.save()
    assert plan("Name,Type,Colour\nA,Venue,any", box).unchanged


def test_a_second_row_of_a_card_adds_copies_only_if_it_agrees():
    sheet = "Count,Name,Type,Foil\n2,A // B,Venue,\n1,A // B,{},foil"
    assert [(c.name, n) for c, n in plan(sheet.format("Venue")).quantities] == [("A // B", 3)]
    with pytest.raises(RefusalError, match="on row 2 too"):
        plan(sheet.format("Gear"))


@pytest.mark.parametrize(
    ("heading", "limit"),
    [("x" * 99_000, "over 500 characters"), ("," * 16_000 + "x", "250 columns")],
    ids=["long", "wide"],
)
def test_vast_headings_are_refused(heading, limit):
    with pytest.raises(RefusalError, match=limit):
        plan(f"Name,Type,{heading}\nA,Gear,1")


def test_thousands_of_empty_columns_are_dropped():
    assert Sheet(b"Name,Type" + b"," * 16_000 + b"\nA,Gear", CardSet()).grid.meanings == {
        "Name": "Name",
        "Type": "Type",
    }


def test_a_cell_repeated_without_end_is_refused():
    wide = ods_cell("x", 'table:number-columns-repeated="999999999"')
    with pytest.raises(RefusalError, match="500,000 filled cells"):
        plan(ods(ods_row("Name", "Type"), ods_row("", times=30), ods_row(wide, times=10**9)))
