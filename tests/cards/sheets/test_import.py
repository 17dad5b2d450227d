import csv
import io

import pytest

from cards.models import Card, CardSet
from tests.examples import SHEET

CLEAN = SHEET.read_text(encoding="utf-8")
ROWS = list(csv.reader(io.StringIO(CLEAN)))


def rewritten(rows=ROWS, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def cards_of(slug):
    return [(card.printed, card.flavour) for card in Card.objects.filter(card_set=slug)]


@pytest.fixture
def load(run, file_of):
    return lambda sheet, *flags: run("import_cards", file_of(sheet, "a.csv"), "--set=box", *flags)


def test_the_clean_sheet(load):
    outcome = load(CLEAN)
    assert "box: 45 new, 0 changed, 0 unchanged." in outcome.out
    assert "Night Medic" in outcome.out
    vendor = Card.objects.get(card_set="box", name="Glow Vendor")
    assert (vendor.type, vendor.cost, vendor.icons) == ("Being", 1, ["Green"])
    assert (vendor.vibe, vendor.stamina, vendor.crew, vendor.flavour) == (2, 3, 2, "+1 for style")
    box = CardSet.objects.get(pk="box")
    assert (box.owner, box.visibility, box.is_default, box.revision) == (None, "public", False, 1)


@pytest.mark.parametrize(
    "sheet",
    [
        pytest.param(CLEAN.encode("utf-8-sig"), id="byte-order mark"),
        pytest.param(CLEAN.encode("cp1252"), id="Windows-1252"),
        pytest.param(rewritten(delimiter="\t").encode("utf-16"), id="Excel's Unicode text"),
        pytest.param(CLEAN.encode("utf-16-le"), id="UTF-16 with no mark"),
        pytest.param(f"```csv\n{CLEAN}```\n", id="fenced"),
        pytest.param(CLEAN.replace("Rewind", "\x1b[32mRewind\x1b[0m\x00"), id="control codes"),
        pytest.param(CLEAN.replace(",3,", ",3.00E+00,"), id="exponent"),
        pytest.param(CLEAN.replace("\n", "\r"), id="old Mac line ends"),
        pytest.param("sep=;\r\n" + rewritten(delimiter=";"), id="sep line"),
        pytest.param(rewritten([["My cards"], [], *ROWS[:9], [""] * 10, *ROWS[9:]]), id="title"),
        pytest.param(rewritten([row[::-1] for row in ROWS]), id="columns reversed"),
        pytest.param(rewritten([[f" {cell} " for cell in row] for row in ROWS]), id="spaces"),
        pytest.param(rewritten([[cell or "-" for cell in row] for row in ROWS]), id="dashes"),
        pytest.param(
            rewritten([[f"{c},0" if c.isdigit() else c for c in row] for row in ROWS]), id="3,0"
        ),
        pytest.param(
            CLEAN.replace("Cost,Colour", "ENERGY COST,color").replace(
                "Crew,T", "Crew Score,Rules T"
            ),
            id="other headings",
        ),
    ],
)
def test_a_sheet_as_people_save_it_reads_like_the_clean_one(load, sheet):
    assert load(sheet).status == 0
    assert cards_of("box") == cards_of("examples")


@pytest.mark.parametrize(
    ("cell", "cost", "icons"),
    [
        ("3", 3, []),
        ("", None, []),
        ("0", 0, []),
        ("Green", 0, ["Green"]),
        *((each, 2, ["Green", "Green"]) for each in ("2 Green Green", "2GG", "{2}{G}{G}", "gg2")),
        ("1 hot pink, G", 1, ["Green", "Hot Pink"]),
    ],
)
def test_costs(load, cell, cost, icons):
    load(f'Name,Type,Cost,Colour\nA,Gear,"{cell}",\nB,Venue,,Green/Hot Pink\n')
    card = Card.objects.get(card_set="box", name="A")
    assert (card.cost, card.icons) == (cost, icons)


@pytest.mark.parametrize(
    ("sheet", "message"),
    [
        ("Name,Type,Vibe\nA,Being,1\n\nB,Being,three!", "Row 4, Vibe: 'three!' is not a number."),
        ("Name,Type,Vibe\nA,Being,1.000", "Row 2, Vibe: '1.000' is not a whole number"),
        ('Name,Pink,Blue\nA,"1,200",1', "without a thousands separator"),
        ("Name,Type,Cost\nA,Being,100", "the limit is 99"),
        ("Name,Type,Cost\nA,Being,2 Gren", "'2 Gren' is not a cost"),
        ("Name,Type,Cost,Colour\nA,Being,P,\nB,Venue,,Pink/Purple", "'P' could be Pink or Purple"),
        ("Name,Type\nA,Creature", "Row 2, Type: 'Creature' is not a type"),
        ("Name,Type\n,Being", "Row 2, Name: The name is missing"),
        ("Name,Type\nCafé,Being\nCAFE,Gear", "Row 3, Name: 'CAFE' is on row 2 too"),
        ("Name,Type,Text\nA,Being,Rush, Stomp", "Row 2: 'Stomp' has no heading"),
        ('Name,Type,Text\nA,Being,"Rush\nB,Being,', "Row 2: a quote"),
        ("Name,Type,Text\nA,Being," + "x" * 2001, "the limit is 2,000"),
        ("Name,Type,Colour,Color\nA,Venue,,", "both mean Colour"),
        ("Name,Vibe\nA,1", "No column is headed 'Type'"),
        ("Name,Type\n", "no cards"),
        ("", "The file is empty"),
        (b"PK\x03\x04", "not an xlsx or ods workbook"),
        (bytes(range(256)), "not text"),
        ("Name,Type\n" + "".join(f"{n},Gear\n" for n in range(10_001)), "at most 10,000 cards"),
        (b" " * (10 * 1024 * 1024 + 1), "at most 10 MB"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_sheet_names_the_cause_and_saves_nothing(load, sheet, message):
    outcome = load(sheet)
    assert (outcome.status, outcome.out) == (2, "")
    assert message in outcome.err
    assert not CardSet.objects.filter(pk="box").exists()


def test_a_dry_run_saves_nothing(load):
    assert "45 new" in load(CLEAN, "--dry-run", "--default").out
    assert not CardSet.objects.filter(pk="box").exists()


def test_importing_again_changes_only_what_differs_and_cards_keep_their_identity(load):
    load(CLEAN)
    before = Card.objects.get(card_set="box", name="Glow Vendor")
    assert "0 new, 0 changed, 45 unchanged" in load(CLEAN).out
    assert CardSet.objects.get(pk="box").revision == 1
    outcome = load("Name,Type,Vibe,Artist\nglow vendor,Being,7,Sam\nNew,Drop,,")
    assert "1 new, 1 changed, 0 unchanged" in outcome.out
    after = Card.objects.get(pk=before.pk)
    assert (after.name, after.vibe, after.stamina) == ("glow vendor", 7, 3)
    assert after.extra == [["Artist", "Sam"]]
    assert (after.card_set.revision, after.card_set.cards.count()) == (2, 46)


@pytest.mark.parametrize(("slug", "cause"), [("neon-meadow", "samples"), ("a/b", "not a slug")])
def test_a_slug_that_cannot_be_used(run, slug, cause):
    outcome = run("import_cards", SHEET, "--set", slug)
    assert (outcome.status, cause in outcome.err) == (2, True)


def test_a_printed_type_line_gives_the_type_and_the_subtypes(load):
    load("Name,Type\nA,Being — Elf DJ\nB,Drop - Instant\nC,Headliner - DJ\nD,Party-Favor")
    assert list(Card.objects.filter(card_set="box").values_list("type", "subtypes")) == [
        ("Being", "Elf DJ"),
        ("Instant", "Instant"),
        ("Headliner", ""),
        ("Party Favor", ""),
    ]


def test_a_colour_that_may_mean_any_is_pointed_out(load):
    assert "The Colour of A is read as" in load("Name,Type,Colour\nA,Venue,wild\nB,Venue,Red").out


def test_a_subtype_that_no_card_has_is_pointed_out(load):
    sheet = "Name,Type,Subtypes,Text\nA,Being,Elf,Stun each Elf.\nB,Gear,,Stun each Elff."
    assert "named in the text of B." in load(sheet).out


def test_the_command_maps_columns_renames_and_retires_and_can_be_run_twice(load):
    load("Name,Type,Cost\nA,Gear,1\nB,Gear,1")
    before = Card.objects.get(card_set="box", name="A")
    flags = ("--column=Prix=Cost", "--rename=A=Z", "--retire-missing")
    assert "and retired: B" in load("Name,Type,Prix\nZ,Gear,4", *flags).out
    assert "0 new, 0 changed, 1 unchanged" in load("Name,Type,Prix\nZ,Gear,4", *flags).out
    [card] = Card.objects.filter(card_set="box").current()
    assert (card.pk, card.name, card.cost, card.card_set.revision) == (before.pk, "Z", 4, 2)


@pytest.mark.parametrize(
    ("flag", "cause"),
    [
        ("--column=Prix=Cost", "No column is headed 'Prix'"),
        ("--column=Type=Price", "'Price' is not a column"),
        ("--column=Type", "'=' between"),
        ("--rename=Q=A", "no card 'Q'"),
        ("--rename=A=Q", "which no row names"),
        ("--worksheet=Cards", "not a workbook"),
    ],
)
def test_an_option_that_does_not_fit_the_sheet(load, flag, cause):
    assert cause in load("Name,Type\nA,Gear", flag).err


def test_a_whole_sheet_orders_the_set_and_a_part_of_one_does_not(load):
    def order(names):
        load("Name,Type\n" + "".join(f"{name},Gear\n" for name in names))
        return "".join(card.name for card in Card.objects.filter(card_set="box"))

    assert [order(names) for names in ("ABC", "DC", "CEABD")] == ["ABC", "ABCD", "CEABD"]
