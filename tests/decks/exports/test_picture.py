import io

import pytest
from PIL import Image

from cards.edits import save_card
from cards.printing.list_picture import MOST_FACES, Cell, list_png
from cards.printing.png_surface import PngSurface
from ravebuilder.engine.refusal import RefusalError
from tests.cards.test_whole_pictures import extent, photo


def test_the_picture_has_each_section_card_and_count(api, make_set, make_deck, monkeypatch):
    box = make_set("Name,Type\nStar,Headliner\nField,Venue")
    save_card(box.cards.get(name="Field"), {}, webp=photo(), whole=True)
    deck, words, write = make_deck("1 Star\n12 Field\n2 Mystery Guest", [box]), [], PngSurface.text

    def note(surface, at, text, *style):
        words.append(text)
        write(surface, at, text, *style)

    monkeypatch.setattr(PngSurface, "text", note)
    reply = api.get(f"/api/v1/decks/{deck.pk}/export/?as=image")
    assert reply["Content-Type"] == "image/png"
    assert {"Sunrise", "Venues · 12", "1 × Star", "12 × Field", "2 × Mystery Guest"} <= {*words}
    assert extent(Image.open(io.BytesIO(reply.content)), 0) == pytest.approx((300, 419), abs=2)


@pytest.mark.parametrize(("count", "words"), [(0, "no cards"), (MOST_FACES + 1, "list has 361")])
def test_an_empty_or_a_huge_list_is_refused(count, words):
    with pytest.raises(RefusalError, match=words):
        list_png("Sunrise", "", [Cell("Owl", 1)] * count)
