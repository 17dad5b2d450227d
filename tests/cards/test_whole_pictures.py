import pytest

from cards.edits import save_card
from cards.errata import changes_to, errata_in
from cards.models import Card, HiddenPicture, Picture
from cards.picture_hiding import hide_picture, unhide_picture
from cards.pictures import as_webp
from tests.cards.views.test_card_form import picture


def photo(colour="red"):
    return as_webp(picture("PNG", (63, 88), colour=colour))


@pytest.fixture
def card(make_set):
    cells = {"Name": "Tent Peg", "Type": "Gear", "Text": "Guard."}
    return save_card(Card(card_set=make_set()), cells, webp=photo(), whole=True)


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
    assert save_card(card, {"Cost": "0"}, webp=photo()).picture_is_outdated
    assert save_card(card, {}, whole=True).picture_is_face
    assert last_differences(card) == [
        ("Picture shows", "the whole card, before errata", "the whole card")
    ]


def test_a_picture_that_is_allowed_again_is_still_whole(card):
    hide_picture(Picture.objects.get(pk=card.pk))
    assert not Card.objects.get(pk=card.pk).picture_is_whole
    unhide_picture(HiddenPicture.objects.get())
    assert Card.objects.get(pk=card.pk).picture_is_face
