import pytest

from cards.views.gaps import GAPS_A_PAGE
from tests.cards.test_plays_as import UNREAD
from tests.cards.views.test_card_form import HTMX


@pytest.fixture
def box(make_set):
    rows = "".join(f"Hat {n},Instant,1,{UNREAD}\n" for n in range(GAPS_A_PAGE + 2))
    return make_set(f"Name,Type,Cost,Text\n{rows}", visibility="public")


@pytest.fixture
def url(box):
    return f"{box.cards.first().get_absolute_url()}plays-as/"


def names(page):
    return [gap["card"].name for gap in page.context["gaps"]]


def test_only_the_owner_gets_boxes_and_they_hold_the_text(client, viewer, owner, box):
    page = client.get(f"/sets/{box.pk}/gaps/").text
    assert page.count(f">{UNREAD}</textarea>") == (GAPS_A_PAGE if viewer == owner else 0)
    assert page.count("Not simulated") == GAPS_A_PAGE


def test_typing_shows_the_reading_and_saves_nothing(browser, box, url):
    live = browser.post(url, {"plays_as": "Draw a card.", "preview": 1}, headers=HTMX).text
    assert ("Reads as" in live, "<form" in live, box.cards.first().plays_as) == (True, False, "")


def test_saving_is_a_revision_and_shows_the_reading(browser, box, url):
    panel = browser.post(url, {"plays_as": "Draw a card."}, headers=HTMX).text
    assert ("Reads as" in panel, "Games use this Plays As" in panel) == (True, True)
    assert (box.cards.first().text, box.cards.first().plays_as) == (UNREAD, "Draw a card.")
    assert box.revisions.first().summary == "Changed Hat 0."
    assert f"{GAPS_A_PAGE + 1} of {GAPS_A_PAGE + 2} cards" in panel


def test_without_scripts_the_mended_card_stays_in_view_once(browser, box, url):
    page = browser.post(url, {"plays_as": "Draw a card."}, follow=True)
    assert (names(page)[0], page.text.count("Reads as")) == ("Hat 0", 1)
    assert names(browser.get(f"/sets/{box.pk}/gaps/"))[0] == "Hat 1"


@pytest.mark.parametrize("typed", ["", f" {UNREAD}\r\n"])
def test_a_blank_or_the_text_itself_takes_plays_as_away(browser, box, url, typed):
    browser.post(url, {"plays_as": "Draw a card."})
    browser.post(url, {"plays_as": typed})
    assert box.cards.first().plays_as == ""


@pytest.mark.parametrize(("headers", "status"), [(HTMX, 200), ({}, 400)])
def test_too_long_a_text_is_refused_and_kept(browser, box, url, headers, status):
    page = browser.post(url, {"plays_as": "<" * 2001}, headers=headers)
    assert (page.status_code, box.cards.first().plays_as) == (status, "")
    assert "the limit is 2,000" in page.text
    assert "&lt;" * 2001 in page.text


def test_mending_one_page_skips_none_of_the_next(browser, box, url):
    gaps = f"/sets/{box.pk}/gaps/"
    assert 'href="?start=30">Next' in browser.get(gaps).text
    browser.post(url, {"plays_as": "Draw a card."})
    page = browser.get(gaps, {"start": 30})
    assert (names(page), 'href="?start=1">Previous' in page.text) == (["Hat 30", "Hat 31"], True)
    assert names(browser.get(gaps, {"start": "-x", "saved": "9" * 5000}))[0] == "Hat 1"
