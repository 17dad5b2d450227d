import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from cards.edits import save_card
from cards.models import CardSet, HiddenPicture, Picture
from cards.picture_hiding import hide_picture
from cards.pictures import as_webp
from decks.models import Complaint, Deck
from ravebuilder.accounts.models import User
from ravebuilder.moderation.model_admin import admin_url
from tests.decks.admin.conftest import drawing

MODELS = (User, Deck, CardSet, Picture, HiddenPicture, Complaint)


@pytest.fixture
def make_rows(make_set):
    """One of each kind."""

    def make(number):
        user = User.objects.create_user(f"raver{number}")
        box = make_set("Name,Type\n<i>Pin,Gear\nFan,Gear", owner=user, name="<i>Box")
        deck = Deck.objects.create(owner=user, name="<i>Rude", description="<i>")
        pin, fan = box.cards.all()
        save_card(fan, {}, webp=as_webp(drawing(turn=40 * number + 20)))
        hide_picture(Picture.objects.get(pk=fan.pk))
        save_card(pin, {}, webp=as_webp(drawing()))
        for each in (box, deck):
            Complaint.file(each, "somebody", "<i>Rude")
        return {"user": user, "set": box, "deck": deck, "picture": Picture.objects.get(pk=pin.pk)}

    return make


def test_every_page_opens_for_staff_alone_with_no_query_for_each_row(staff, browser, make_rows):
    def queries(url):
        with CaptureQueriesContext(connection) as made:
            page = staff.get(url)
        assert (page.status_code, b"<i>" in page.content) == (200, False)
        assert browser.get(url).status_code == 302
        return len(made)

    make_rows(0)
    lists = [admin_url(model, "changelist") for model in MODELS]
    lists += ["/admin/find/?q=raver"]
    few = [queries(url) for url in lists]
    make_rows(1)
    assert [queries(url) for url in lists] == few
    for model in MODELS:
        queries(admin_url(model, "change", model.objects.order_by("pk").last().pk))
    queries(admin_url(HiddenPicture, "file", HiddenPicture.objects.first().pk))


def test_a_link_or_a_word_finds_its_rows(staff, make_rows):
    rows = make_rows(0)
    deck, box, card = rows["deck"].pk, rows["set"].pk, rows["picture"].pk
    searches = {
        f"https://club.example/decks/{deck}/versions/2/?view=cards": "user deck",
        f"Look! club.example/api/v1/decks/{deck}": "user deck",
        f"/decks/{deck}/cards/{card}/": "user set deck picture",
        f"/cards/{box}/{card}/picture/?v=1": "user set picture",
        f"/sets/{box}/": "user set picture",
        "/decks/public/?author=raver0": "user set deck",
        deck: "user deck",
        "RUDE": "user deck",
        "raver0": "user set deck picture",
        f'/cards/x/{"9" * 30}/ "\0': "",
    }
    for wanted, kinds in searches.items():
        page = staff.get("/admin/find/", {"q": wanted}).text.partition("</form>")[2]
        found = [k for k, row in rows.items() if admin_url(type(row), "change", row.pk) in page]
        assert " ".join(found) == kinds, wanted


def test_ticked_rows_are_hidden_together(staff, make_rows):
    cards = [make_rows(n)["picture"].pk for n in range(2)]
    staff.post("/admin/cards/picture/", {"action": "hide", "_selected_action": cards})
    assert not Picture.objects.exists()


def test_only_a_moderators_post_changes_anything(staff, browser, make_deck):
    url = admin_url(Deck, "press", make_deck().pk, "hide")
    assert (staff.get(url).status_code, browser.post(url).status_code) == (403, 302)
    assert not Deck.objects.hidden_from(None).exists()
