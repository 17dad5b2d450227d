"""What a sheet accepts, so do a collection, a list and a form."""

import io

import pytest
from PIL import Image

from cards.catalogue import Catalogue
from cards.models import CardSet
from cards.sheets.importer import Sheet
from cards.sheets.quantities import read_quantities
from decks.events.checks import Checker, Conditions
from decks.events.intake.files import Parcel, take_in
from decks.exports import archive_of
from decks.lists.reader import read_file
from ravebuilder.engine.refusal import RefusalError
from tests.cards.tables.files import FILES, xlsx
from tests.decks.events.lists import as_csv, zipped

pytestmark = pytest.mark.django_db
COUNTS = {"Fern Hollow": 3, "Pit Starter": 1}
LIST = "3 Fern Hollow\n1 Pit Starter\n1 Headbanger"


def meadow():
    return CardSet.objects.get(pk="neon-meadow")


def sheet(data):
    plan = Sheet(data, CardSet(pk="trial", owner_id=1)).plan()
    return {card.name: count for card, count in plan.quantities}


def collection(data):
    counts, _ = read_quantities(data, [meadow()], None)
    return {card.name: counts[card.pk] for card in meadow().cards.filter(pk__in=counts)}


def decklist(data):
    deck = read_file(data, Catalogue([meadow()]))
    assert not deck.unreadable
    return {entry.name: entry.count for entry in deck.entries}


def form(data):
    [(_, intake)] = take_in([Parcel("form", data)], Checker(Conditions("rave-realm")))
    for each in intake.submissions:
        if each.error:
            raise each.error
    return {each.player: each.content for each in intake.submissions}


@pytest.mark.parametrize("kind", FILES)
def test_every_kind_of_file_with_every_heading(kind):
    for name, count in [
        ("Name", "Quantity"),
        ("card_name", "amount"),
        ("Card", "Total Qty"),
        ("Gear Name", "# of copies"),
        ("TITLE:", "Owned"),
    ]:
        rows = [["Fern Hollow", "7", "3", "Venue"], ["Pit Starter", "8", "1x", "Being"]]
        data = FILES[kind]([[name, "Card #", count, "Type"], *rows])
        assert [read(data) for read in (sheet, collection, decklist)] == [COUNTS] * 3, name
    rows = [["Ann", "1", "yes", LIST], ["Bo", "2", "no", LIST]]
    data = FILES[kind]([["Name", "Card #", "Amount", "Decklist"], *rows])
    assert form(data) == {"Ann": LIST, "Bo": LIST}


def photo(kind):
    Image.new("RGB", (9, 9)).save(data := io.BytesIO(), kind)
    return data.getvalue() + bytes(300_000)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        *((lambda kind=kind: photo(kind), "a photo") for kind in ("JPEG", "PNG", "WEBP")),
        (lambda: b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + bytes(99), "a photo"),
        (lambda: zipped({"Index/Document.iwa": "", "preview.jpg": ""}), "a Numbers"),
        (lambda: zipped({"[Content_Types].xml": "", "word/document.xml": ""}), "a Word"),
        (lambda: zipped({"ravebuilder-backup.json": "{}"}), "a RaveBuilder backup"),
        (lambda: b"%PDF-1.7", "a PDF"),
        (lambda: b"\xd0\xcf\x11\xe0" + bytes(99), "older Office file"),
    ],
)
def test_a_file_that_is_not_read_is_named_by_all(make, cause):
    data = make()
    for read in (sheet, collection, decklist, form):
        with pytest.raises(RefusalError, match=cause):
            read(data)


def test_our_archive_of_decks_is_named(owner, make_deck):
    make_deck()
    for read in (sheet, collection, decklist, form):
        with pytest.raises(RefusalError, match="archive of decks"):
            read(archive_of(owner))
    assert list(form(zipped({"Jean-Pierre/deck.json": '["Pin"]'}))) == ["deck"]


def test_the_error_of_a_formula_is_nobodys_card():
    data = xlsx(A=[["Name", "Type", "Qty"], ["#REF!", "Gear", 1]])
    for read in (sheet, collection):
        with pytest.raises(RefusalError, match="Row 2, Name: '#REF!' is the error of a formula"):
            read(data)
    assert [each.line for each in read_file(data, Catalogue([meadow()])).unreadable] == [2]
    with pytest.raises(RefusalError, match="error of a formula"):
        form(as_csv([["Name", "List"], ["Ann", LIST], ["Bo", "#REF!"]]))


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        ("Name,Owned\nFern Hollow,TRUE\nPit Starter,FALSE", {"Fern Hollow": 1, "Pit Starter": 0}),
        ("Name,Owned,Qty\nFern Hollow,✓,3", {"Fern Hollow": 3}),
        ("Name,Qty\nVENUES\nFern Hollow,2\nFern Hollow (Full Art),1", {"Fern Hollow": 3}),
    ],
)
def test_a_collections_counts(text, counts):
    assert collection(text.encode()) == counts


def test_a_collections_set_column_chooses_between_namesakes(make_set, owner):
    box = make_set("Name,Type\nFern Hollow,Venue")

    def counts(set_cell):
        data = f"Name,Qty,Set\nFern Hollow,2,{set_cell}".encode()
        return read_quantities(data, [box, meadow()], owner)[0]

    assert counts("neon meadow") == {meadow().cards.get(name="Fern Hollow").pk: 2}
    assert counts(box.name) == counts("") == {box.cards.get().pk: 2}
    with pytest.raises(RefusalError, match="Row 2, Set: No set is named 'NM'"):
        counts("NM")


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("Name,Count,Maybeboard\nFern Hollow,3,false\nPit Starter,1,true", 3),
        ("Card Name,Qty,Sideboarded\nFern Hollow,3,No\nPit Starter,1,Yes", 3),
        ("Name,Qty,Sideboard,Maybe\nFern Hollow,3,0,\nPit Starter,1,,x", 3),
        ("Name,Main,Sideboard\nFern Hollow,3,2\nPit Starter,,2", 3),
        ("Name,Qty,Main\nFern Hollow,3,yes\nPit Starter,1,no", 3),
        ("Name,Cost\nFern Hollow,3\nSideboard\nPit Starter,2", 1),
        ("ID,Name\n104,Fern Hollow\n,Sideboard\n105,Pit Starter", 1),
    ],
)
def test_a_lists_columns_say_what_counts(text, count):
    deck = read_file(text.encode(), Catalogue([meadow()]))
    assert [(each.name, each.count) for each in deck.entries] == [("Fern Hollow", count)]
    assert (deck.left_out, deck.unreadable) == (("Pit Starter",), ())


def test_a_column_headed_with_a_hash_is_a_count_unless_it_numbers_the_rows():
    assert decklist(b"#,Card\n3,Fern Hollow\n1,Pit Starter") == COUNTS
    assert decklist(b"#,Card\n1,Fern Hollow\n2,Pit Starter") == dict.fromkeys(COUNTS, 1)


def test_a_list_may_have_a_worksheet_for_each_type():
    tabs = {"Venues": [["Fern Hollow", 3]], "Beings": [["Name", "Cost"], ["Pit Starter", 2]]}
    assert decklist(xlsx(Notes=[["Bring water"]], **tabs)) == COUNTS


@pytest.mark.parametrize("also", ["", "1 Kilnmouth\n", "Headliner\nKilnmouth\n\n"])
def test_a_forms_columns_give_the_name_and_the_headliner(also):
    headings = ["Email", "Full name (as on your ID)", "Your Headliner", "Decklist"]
    lists = form(as_csv([headings, ["a@example.org", "Ann Lee", "Kilnmouth", also + LIST]]))
    entries = read_file(lists["Ann Lee"].encode(), Catalogue([meadow()])).entries
    assert [(e.count, e.zone) for e in entries if e.name == "Kilnmouth"] == [(1, "headliner")]
    assert [e.zone for e in entries].count("main") == 3
