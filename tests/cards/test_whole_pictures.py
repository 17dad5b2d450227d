import io

import pytest
from PIL import Image, ImageOps

from cards.edits import save_card
from cards.errata import changes_to, errata_in
from cards.models import Card, HiddenPicture, Picture
from cards.picture_hiding import hide_picture, unhide_picture
from cards.pictures import as_webp
from cards.printing.images import face_image
from cards.sheets.importer import Sheet
from tests.cards.printing.test_proxies import printed
from tests.cards.views.test_card_form import picture


def photo(colour="red"):
    return as_webp(picture("PNG", (63, 88), colour=colour))


@pytest.fixture
def card(make_set):
    cells = {"Name": "Tent Peg", "Type": "Gear", "Text": "Guard."}
    return save_card(Card(card_set=make_set("")), cells, webp=photo(), whole=True)


def last_differences(card):
    erratum = errata_in(changes_to(card.card_set))[-1]
    return [(each.column, each.before, each.after) for each in erratum.differences]


def test_the_mark_is_part_of_a_cards_history(card):
    assert Card.objects.get(pk=card.pk).picture_is_face
    assert not save_card(card, {}, whole=False).picture_is_whole
    assert last_differences(card) == [("Picture shows", "the whole card", "its art")]


def test_a_new_picture_keeps_the_mark_and_no_picture_has_none(card):
    assert save_card(card, {"Cost": "2"}, webp=photo("blue")).picture_is_face
    assert not save_card(card, {}, webp=b"").picture_is_whole
    assert not save_card(card, {}, whole=True).picture_is_whole


def test_errata_outdate_a_whole_picture_until_they_are_undone_or_it_is_marked_again(card):
    assert save_card(card, {"Flavour": "Mind it.", "Plays As": "Rush."}).picture_is_face
    assert save_card(card, {"Text": "Stomp."}).picture_is_outdated
    assert save_card(card, {"Text": "Guard."}).picture_is_face
    assert save_card(card, {"Text": ""}, webp=photo()).picture_is_outdated
    assert save_card(card, {}, whole=True).picture_is_face
    assert last_differences(card) == [
        ("Picture shows", "the whole card, before errata", "the whole card")
    ]


def test_filling_a_blank_outdates_nothing_but_changing_what_filled_it_does(card):
    assert save_card(card, {"Cost": "2"}).picture_is_face
    assert last_differences(card) == [("Cost", "", "2")]
    for cost in ("3", "2 Red", "X+2", ""):
        assert save_card(card, {"Cost": cost}).picture_is_outdated
    assert save_card(card, {"Vibe": "0"}).picture_is_outdated
    assert save_card(card, {"Cost": "2"}).picture_is_face


def test_an_import_says_which_pictures_it_outdates(card):
    def notes(row):
        plan = Sheet(f"Name,Type,Cost,Text\n{row}".encode(), card.card_set).plan()
        plan.save()
        return " ".join(plan.notes)

    assert "outdates" not in notes("Tent Peg,Gear,1,Guard.")
    assert "outdates the picture of Tent Peg" in notes("Tent Peg,Gear,2,Guard.")
    assert "outdates" not in notes("Tent Peg,Gear,3,Guard.")


def test_a_picture_that_is_allowed_again_is_still_whole(card):
    hide_picture(Picture.objects.get(pk=card.pk))
    assert not Card.objects.get(pk=card.pk).picture_is_whole
    save_card(card, {"Cost": "2"})
    unhide_picture(HiddenPicture.objects.get())
    assert Card.objects.get(pk=card.pk).picture_is_face


def framed(size):
    """Blue, with a red frame that any cropping would break."""
    png = io.BytesIO()
    ImageOps.expand(Image.new("RGB", size, "blue"), 12, "red").save(png, "PNG")
    return as_webp(png.getvalue())


def extent(image, colour):
    """The width and height of what is nearly that primary colour."""
    bands = [band.point(lambda value: value > 200 and 255) for band in image.split()]
    dark = [band.point(lambda value: value < 40 and 255) for band in image.split()]
    mask = bands[colour]
    for other in {0, 1, 2} - {colour}:
        mask = Image.composite(mask, dark[other], dark[other])
    left, top, right, bottom = mask.getbbox()
    return right - left, bottom - top


@pytest.mark.parametrize(("size", "shown"), [((228, 328), (252, 352)), ((276, 126), (252, 126))])
def test_a_whole_picture_is_the_face_and_loses_nothing(card, size, shown):
    card = save_card(card, {}, webp=framed(size))
    assert extent(face_image(card, 252), 0) == pytest.approx(shown, abs=2)
    (page,) = printed([(card, 1)]).pages
    assert extent(page.images[0].image, 0) == pytest.approx((size[0] + 24, size[1] + 24), abs=2)
    assert ("Guard" in page.extract_text(), "not for sale" in page.extract_text()) == (False, True)


def test_after_errata_the_face_has_the_new_text_and_the_uncropped_picture(card, browser):
    save_card(card, {}, webp=framed((228, 328)))
    page = browser.get(card.get_absolute_url()).text
    assert ('class="card whole"' in page, "<p>Gear · Cost ?</p>" in page) == (True, True)
    card = save_card(card, {"Text": "Stomp."})
    width, height = extent(face_image(card, 400), 0)
    assert width / height == pytest.approx(63 / 88, abs=0.02)
    assert "Stomp." in printed([(card, 1)]).pages[0].extract_text()
    page = browser.get(card.get_absolute_url()).text
    assert ('class="uncropped"' in page, "has changed since its picture" in page) == (True, True)


def test_the_form_keeps_a_picture_as_the_face_through_a_correction(card, browser):
    def send(**fields):
        form = {"name": card.name, "type": "Gear", "initial-whole": "True"} | fields
        assert browser.post(f"{card.get_absolute_url()}edit/", form).status_code == 302
        saved = Card.objects.get(pk=card.pk)
        return saved.picture_is_whole, saved.picture_is_outdated

    assert send(whole="on", text="Rush.", still_right="on") == (True, False)
    assert send(whole="on", text="Stomp.") == (True, True)
    assert send(text="Stomp.") == (False, False)


def test_the_api_marks_a_picture_but_not_by_sending_a_card_back(card, api):
    def marks(reply):
        return reply.json()["picture_is_whole"], reply.json()["picture_is_outdated"]

    url = f"/api/v1/sets/{card.card_set_id}/cards/{card.pk}/"
    assert marks(api.patch(url, api.get(url).json() | {"text": "Rush."})) == (True, True)
    assert marks(api.patch(url, api.get(url).json())) == (True, True)
    assert marks(api.patch(url, {"picture_is_whole": True})) == (True, False)
    assert marks(api.patch(url, {"picture_is_whole": True, "text": "Stomp."})) == (True, False)
    for whole in (False, True):
        reply = api.put(f"{url}picture/?whole={whole}", photo(), content_type="image/webp")
        assert marks(reply) == (whole, False)


def test_a_deck_shows_a_closed_sets_card_in_our_frame(card, make_deck, client):
    deck = make_deck("1 Tent Peg", [card.card_set], visibility="public")
    page = client.get(f"/decks/{deck.pk}/cards/{card.pk}/").text
    assert ("Guard." in page, "/picture/" in page, "card whole" in page) == (True, False, False)
