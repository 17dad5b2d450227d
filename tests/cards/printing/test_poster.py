import io

import pytest
from PIL import Image, ImageChops

from cards.models import Card, Picture
from cards.pictures import as_webp
from cards.printing.poster import poster_png
from tests.cards.printing.test_proxies import boom, realm


def poster(title="", lines=(), cards=()):
    return Image.open(io.BytesIO(poster_png(title=title, lines=lines, cards=cards)))


def drawn(**content):
    """The left, top, right and bottom of what the content adds."""
    return ImageChops.difference(poster(**content), poster()).getbbox()


@pytest.mark.parametrize("count", range(1, 5))
def test_cards_are_fanned_on_the_right_of_a_png_of_1200_by_630(count):
    cards = [realm(), boom(), "Fox", realm()][:count]
    image = poster(cards=cards)
    assert (image.format, image.size) == ("PNG", (1200, 630))
    left, top, right, bottom = drawn(cards=cards)
    assert 570 < left < right < 1190
    assert 20 < top < bottom < 610


@pytest.mark.parametrize("title", ["Owls", "W" * 120, "Ὀδυσσεὺς Ж́изнь 夜 " * 7, "a\n" * 60])
def test_words_stay_between_the_brand_and_the_cards(title):
    worded = poster(title, ["by " + "somebody " * 30] * 9, ["Fox"])
    left, top, right, bottom = ImageChops.difference(worded, poster(cards=["Fox"])).getbbox()
    assert 50 < left < right < 570
    assert 110 < top < bottom < 600


def test_a_long_title_is_shown_to_its_end():
    title = "The very long name of a deck " * 4
    assert poster(f"{title}one", cards=["Fox"]) != poster(f"{title}two", cards=["Fox"])


def test_the_first_card_is_in_front_with_its_picture(db):
    card, png = Card.objects.filter(card_set="neon-meadow").first(), io.BytesIO()
    Image.new("RGB", (80, 60), "red").save(png, "PNG")
    Picture.objects.create(card=card, webp=as_webp(png.getvalue()))
    card.picture = "red"
    card.save()
    image = poster(cards=[card, "Fox", "Owl"])
    for x in (760, 885, 1010):  # where the other two lie beneath it, too
        assert image.getpixel((x, 240)) == pytest.approx((255, 0, 0), abs=8)
