import pytest

from cards.edits import save_card
from cards.printing.faces import face_of
from cards.printing.pips import cost_pips
from cards.sheets.columns import cells_of
from cards.sheets.exporter import KINDS, export_set
from cards.sheets.importer import Sheet
from cards.templatetags.card_faces import card_face
from ravebuilder.engine.refusal import RefusalError


def costing(cell):
    return f"Name,Type,Cost,Colour\nA,Instant,{cell},\nB,Venue,,Onyx"


@pytest.mark.parametrize(
    ("cell", "written", "total", "pip"),
    [
        ("X", "X", 0, "X"),
        ("x", "X", 0, "X"),
        ("X Red", "X Red", 1, "X"),
        ("{X}{R}", "X Red", 1, "X"),
        ("XRR", "X Red Red", 2, "X"),
        ("X+1", "X+1", 1, "X+1"),
        ("2 + X", "X+2", 2, "X+2"),
        ("{X}{2}{G}", "X+2 Green", 3, "X+2"),
        ("2XG", "X+2 Green", 3, "X+2"),
        ("X Onyx 2", "X+2 Onyx", 3, "X+2"),
    ],
)
def test_an_x_is_kept_shown_and_counted_as_0(make_set, api, cell, written, total, pip):
    box = make_set(costing(cell))
    card = box.cards.get(name="A")
    assert (card.printed.x_cost, card.printed.blanks, cells_of(card)["Cost"]) == (True, [], written)
    assert cost_pips(face_of(card))[0].text == pip
    assert f">{pip}</span>" in card_face(card)
    query = {"q": f"cost={total} !A"}
    [found] = api.get(f"/api/v1/sets/{box.pk}/cards/", query).json()["results"]
    assert found["cost"] == written
    for kind in KINDS:
        assert not Sheet(export_set(box, kind), box).plan().changed


@pytest.mark.parametrize(
    ("cell", "reason"),
    [
        ("{X}{X}{R}", "more than one X"),
        ("2x Green", "could mean 'times'"),
        ("Green x2", "could mean 'times'"),
        ("X-1", "is not a cost"),
    ],
)
def test_what_would_be_misread_is_refused(make_set, cell, reason):
    with pytest.raises(RefusalError, match=f"Row 2, Cost: .*{reason}"):
        make_set(costing(cell))


def test_a_number_takes_the_x_away(make_set):
    card = save_card(make_set(costing("X")).cards.get(name="A"), {"Cost": "0"})
    assert (card.x_cost, face_of(card).energy) == (False, "0")
