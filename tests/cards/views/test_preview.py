"""Importing a sheet through the pages."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from cards import collection
from cards.edits import save_card
from cards.models import Card, CardSet, Upload
from tests.cards.sheets.test_files import ROWS, workbook
from tests.examples import SHEET_TEXT


class Preview:
    def __init__(self, browser, card_set, sheet):
        is_pasted = isinstance(sheet, str)
        form = {"text": sheet} if is_pasted else {"file": SimpleUploadedFile("box.xlsx", sheet)}
        self.browser = browser
        self.url = browser.post(f"/sets/{card_set.pk}/import/", form).url
        self.choose()

    def choose(self, **choices):
        self.choices = choices
        self.page = self.browser.post(self.url, choices)
        self.plan = self.page.context.get("plan")
        return self

    def confirm(self):
        revision = self.page.context["card_set"].revision
        return self.browser.post(self.url, self.choices | {"import": revision})


@pytest.fixture
def preview(browser):
    return lambda card_set, sheet: Preview(browser, card_set, sheet)


def names(card_set):
    return [card.name for card in card_set.cards.current()]


def test_a_guest_makes_a_private_set_and_nothing_is_saved_before_they_confirm(client, db):
    client.post("/new-set/", {"name": "Mine", "game": "rave-realm"})
    card_set = CardSet.objects.get(name="Mine")
    shown = Preview(
        client, card_set, SHEET_TEXT.replace(",", "\t", 9).splitlines()[0] + "\nA\tGear"
    )
    assert (len(shown.plan.new), names(card_set)) == (1, [])
    assert shown.confirm().url == card_set.get_absolute_url()
    assert (names(card_set), card_set.visibility, Upload.objects.count()) == (["A"], "private", 0)
    assert shown.confirm().status_code == 302  # a second tap
    assert card_set.revisions.count() == 1


def test_it_sorts_cards_into_new_changed_unchanged_and_missing(preview, make_set):
    box = make_set("Name,Type,Cost\nA,Gear,1\nB,Gear,1\nC,Gear,1")
    shown = preview(box, "Name,Type,Cost,Text\nA,Gear,1,\nB,Gear,2,\nD,Gear,1,Hum a card.")
    plan = shown.plan
    assert [[*map(str, each)] for each in (plan.new, plan.unchanged, plan.missing)] == [
        *map(list, "DAC")
    ]
    assert "<del>1</del><ins>2</ins>" in shown.page.text
    assert "<mark>Hum</mark> a card." in shown.page.text
    shown.confirm()
    assert names(box) == ["A", "B", "C", "D"]


def test_errors_come_by_row_and_column_and_block_the_import(preview, make_set):
    box = make_set("")
    shown = preview(box, "Name,Type,Vibe\nA,Being,1\nB,Creature,lots")
    faults = shown.page.context["error"].faults
    assert [(each.row, each.column) for each in faults] == [(3, "Type"), (3, "Vibe")]
    shown.confirm()
    assert names(box) == []


def test_columns_that_are_not_recognised_can_be_mapped_kept_or_left_out(preview, make_set):
    box = make_set("")
    shown = preview(box, "Nom;Sorte;Prix;Notes;Art;Color\nA;Gear;2;secret;Sam;sepia")
    assert "No column is headed &#x27;Name&#x27;" in shown.page.text
    titles = ["Nom", "Sorte", "Prix", "Notes", "Color"]
    shown.choose(title=titles, meaning=["Name", "Type", "Cost", "ignore", "keep"]).confirm()
    [card] = box.cards.all()
    assert (card.type, card.cost, card.colours) == ("Gear", 2, [])
    assert dict(card.extra) == {"Art": "Sam", "Color (kept)": "sepia"}
    again = preview(box, "Nom;Sorte;Prix;Notes\nA;Gear;2;another secret")
    assert again.plan.unchanged == [card]


def test_cells_pasted_without_headings_lose_no_row(preview, make_set):
    box = make_set("")
    shown = preview(box, "Tent, Big\tGear\nStage\tVenue")
    shown.choose(bare="on", title=["Column 1", "Column 2"], meaning=["Name", "Type"]).confirm()
    assert names(box) == ["Tent, Big", "Stage"]


def test_one_of_several_worksheets_can_be_chosen(preview, make_set):
    shown = preview(make_set(""), workbook(Old=ROWS[:3], New=ROWS))
    assert (shown.plan, shown.page.context["grid"].worksheets) == (None, ["Old", "New"])
    assert len(shown.choose(worksheet="New").plan.new) == 45
    assert "not read: &#x27;Old&#x27;" in shown.page.text


def test_an_empty_set_takes_the_game_of_its_sheet_and_a_full_one_refuses_it(preview, make_set):
    empty, full = make_set(""), make_set()
    preview(empty, "Name,Pink,Blue\nA,1,2").confirm()
    assert CardSet.objects.get(pk=empty.pk).game == "boom-ravers"
    assert "a set of their own" in preview(full, "Name,Pink,Blue\nA,1,2").page.text


def test_a_likely_rename_is_made_by_default(preview, make_set):
    box = make_set("Name,Type,Text\nA,Gear,Draw a card.\nB,Gear,")
    before = box.cards.get(name="A")
    shown = preview(box, "Name,Type,Text\nZ,Gear,Draw a card.\nB,Gear,")
    assert "decks will follow: A to Z." in shown.page.text
    shown.confirm()
    assert (names(box), box.cards.get(name="Z").pk) == (["Z", "B"], before.pk)


def test_a_likely_rename_among_a_few_additions_must_be_answered(preview, make_set):
    box = make_set("Name,Type\nGlow Stick 1,Gear\nB,Gear\nC,Gear")
    shown = preview(box, "Name,Type\nGlow Stick 2,Gear")
    shown.confirm()
    assert names(box) == ["Glow Stick 1", "B", "C"]
    shown.choose(old=["Glow Stick 1"], new=[""]).confirm()
    assert names(box) == ["Glow Stick 1", "B", "C", "Glow Stick 2"]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("Amp I,Gear,1,", "Amp II,Gear,2,"),
        (
            'Hat,Gear,1,"When Hat enters, draw a card."',
            'Cap,Gear,2,"When Cap enters, draw a card."',
        ),
    ],
)
def test_a_doubtful_rename_must_be_answered(preview, make_set, before, after):
    box = make_set(f"Name,Type,Cost,Text\n{before}")
    shown = preview(box, f"Name,Type,Cost,Text\n{after}")
    shown.confirm()
    old, new = before.split(",")[0], after.split(",")[0]
    assert names(box) == [old]
    shown.choose(old=[old], new=[new]).confirm()
    assert names(box) == [new]


def test_a_rename_that_an_earlier_import_missed_is_pointed_out(preview, make_set):
    box = make_set("Name,Type\nGlow Vender,Gear\nGlow Vendor,Gear")
    shown = preview(box, "Name,Type\nGlow Vendor,Gear")
    assert "Glow Vender looks like Glow Vendor, which the set also has." in shown.page.text


def test_pasted_cells_keep_their_quotation_marks(preview, make_set):
    rows = ['"Loud" Larry\tGear\t"Up, up."', 'B\tGear\t"One\r\n""Two"""', 'C\tGear\t"Open']
    plan = preview(make_set(""), "\r\n".join(["Name\tType\tFlavour", *rows])).plan
    assert [(card.name, card.flavour) for card in plan.new] == [
        ('"Loud" Larry', '"Up, up."'),
        ("B", 'One\n"Two"'),
        ("C", '"Open'),
    ]


def test_a_rename_can_be_declined(preview, make_set):
    box = make_set()
    before = box.cards.get(name="Bass Drop")
    shown = preview(box, SHEET_TEXT.replace("Bass Drop", "Sub Thunder").replace("Pin,", "Pins,"))
    guesses = {menu["old"]: menu["guess"] for menu in shown.page.context["renames"]}
    assert (guesses, len(shown.plan.new)) == ({"Bass Drop": "Sub Thunder", "Pin": "Pins"}, 0)
    shown.choose(old=["Bass Drop", "Pin"], new=["Sub Thunder", ""], retire="on").confirm()
    assert Card.objects.get(pk=before.pk).name == "Sub Thunder"
    assert (box.cards.get(name="Pin").is_retired, names(box)[-3]) == (True, "Pins")


def test_a_preview_of_a_set_that_has_since_changed_is_shown_again(preview, make_set):
    box = make_set("Name,Type,Cost\nA,Gear,1")
    shown = preview(box, "Name,Type,Cost\nA,Gear,2")
    save_card(box.cards.get(), {"Cost": "7"})
    assert "<del>7</del><ins>2</ins>" in shown.confirm().text
    assert box.cards.get().cost == 7


def test_a_quantity_goes_to_the_collection_and_not_onto_the_card(preview, make_set, owner):
    box = make_set("")
    preview(box, "Qty,Name,Type\n4,A,Venue\n1.0,B,Gear\n,C,Gear").confirm()
    preview(box, "Qty,Name,Type\n,A,Venue\n0,B,Gear\n2,C,Gear").confirm()
    assert {h.card.name: h.count for h in collection.holdings_of(owner)} == {"A": 4, "C": 2}
    assert (box.revisions.count(), box.cards.exclude(extra=[]).count()) == (1, 0)


@pytest.mark.parametrize(
    ("megabytes", "status"), [(0, 400), (10.1, 400), (13, 413)], ids=["empty", "large", "huge"]
)
def test_a_file_that_is_no_sheet_is_not_kept(browser, make_set, megabytes, status):
    upload = SimpleUploadedFile("a.csv", b" " * int(megabytes * 2**20))
    page = browser.post(f"/sets/{make_set('').pk}/import/", {"file": upload})
    assert (page.status_code, Upload.objects.count()) == (status, 0)
    assert ("at most 10 MB" if megabytes else "The file is empty") in page.text
