import pytest

from cards.models import Card, CardSet
from tests.examples import BOOM_SHEET, SHEET


@pytest.fixture
def load(run, file_of):
    return lambda sheet: run("import_cards", file_of(sheet, "cards.csv"), "--set=mine")


def test_the_columns_tell_the_game(load):
    assert (
        "18 new, 0 changed, 0 unchanged. They are Boom Ravers" in load(BOOM_SHEET.read_bytes()).out
    )
    card = Card.objects.get(card_set="mine", name="Cosmic Performer")
    assert (card.category, card.kind, card.pink, card.blue, card.boom_score) == (
        *("Performer", "Super Boom", 88, 37, 76),
    )
    assert (card.pink_label, card.blue_label) == ("Style", "Skill")
    assert "18 unchanged" in load(BOOM_SHEET.read_bytes()).out


def test_names_alone_can_be_checked_but_a_matchup_names_the_missing_numbers(load, run, file_of):
    load("Name\nAnon\n")
    assert CardSet.objects.get(pk="mine").game == "boom-ravers"
    options = (file_of("7 Anon"), "--set=mine", "--format=top-raver-hand")
    assert run("check_deck", *options).status == 0
    refused = run("simulate", options[0], *options)
    assert (refused.status, "Anon (Pink, Blue)" in refused.err) == (2, True)


def test_cells_read_as_people_type_them(load):
    load("card name;CATEGORY;kind;Pink Style;Blue Skill;Boom\nA; djs ;super-boom card;90,0;-;0\n")
    card = Card.objects.get(card_set="mine")
    assert (card.category, card.kind, card.pink, card.blue, card.boom_score) == (
        *("DJ", "Super Boom", 90, None, 0),
    )


@pytest.mark.parametrize(
    ("sheet", "reason"),
    [
        ("Name,Category\nA,Wizard", "Row 2, Category: 'Wizard' is not a Category. Choose DJ, MC"),
        ("Name,Category\nA,Special", "It belongs in a column headed Kind"),
        ("Name,Type,Pink\nA,DJ,1", "It belongs in a column headed Category"),
        ("Name,Kind\nA,Mega", "Choose Boom, Super Boom or Special"),
        ("Name,Pink\nA,-3", "Row 2, Pink: '-3' is not a whole number from 0"),
    ],
)
def test_a_bad_cell_is_refused_with_its_place(load, sheet, reason):
    outcome = load(sheet)
    assert (outcome.status, reason in outcome.err) == (2, True)
    assert not CardSet.objects.filter(pk="mine").exists()


def test_a_set_keeps_its_game(load):
    load(SHEET.read_bytes())
    assert "the set holds Rave Realm cards" in load(BOOM_SHEET.read_bytes()).err
