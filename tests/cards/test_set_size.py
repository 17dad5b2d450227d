import pytest

from cards.sheets.importer import Sheet
from ravebuilder.engine.refusal import RefusalError


@pytest.mark.parametrize(("limit", "most"), [("MOST_CHARACTERS", 20), ("MOST_OTHER_CELLS", 2)])
def test_a_set_cannot_outgrow_its_limit_sheet_by_sheet(make_set, monkeypatch, limit, most):
    box = make_set("Name,Type,Note\nA,Gear,abcde\n")

    def add(rows):
        Sheet(f"Name,Type,Note\n{rows}".encode(), box).plan().save()

    monkeypatch.setattr(f"cards.set_size.{limit}", most)
    add("B,Gear,abcde")
    with pytest.raises(RefusalError, match=r"A set holds at most .* Split it"):
        add("C,Gear,abcde")
    monkeypatch.setattr(f"cards.set_size.{limit}", 1)
    add("A,Gear,abc")
    assert [card.extra for card in box.cards.all()] == [[["Note", "abc"]], [["Note", "abcde"]]]
