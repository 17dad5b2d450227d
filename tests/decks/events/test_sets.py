import pytest

from decks.events.models import Event
from tests.decks.events.lists import LEGAL


def start(client, **fields):
    form = {f"rave-realm-{name}": value for name, value in fields.items()}
    return client.post("/decks/events/", {"format": "rave-realm", "text": LEGAL} | form)


@pytest.mark.parametrize("visibility", ["public", "unlisted", "private"])
def test_somebody_elses_set_is_chosen_as_far_as_it_is_shared(
    browser, make_set, stranger, visibility
):
    box = make_set("Name,Type\nA,Gear", owner=stranger, visibility=visibility)
    is_shared = visibility != "private"
    assert ("Shoebox, by stranger" in browser.get("/decks/events/").text) == (
        visibility == "public"
    )
    page = browser.get("/decks/events/", {"set": box.pk})
    assert ("Shoebox, by stranger" in page.text) == is_shared
    start(browser, sets=[box.pk])
    start(browser, link=box.pk)
    start(browser, link=f"https://rave.example/sets/{box.pk}/?q=a")
    assert [each.sets[0] for each in Event.objects.all()] == [box.pk] * 3 * is_shared


def test_a_wrong_link_is_explained(browser):
    assert "is a set for Boom Ravers" in start(browser, link="/sets/bass-bunker/").text
    assert "not the link to" in start(browser, link="my cards").text


@pytest.mark.parametrize("loss", ["private", "withdrawn", "left"])
def test_an_event_stays_usable_when_a_set_is_lost(browser, make_set, stranger, loss):
    box = make_set("Name,Type\nA,Gear", owner=stranger, visibility="public")
    url = start(browser, sets=["examples", box.pk]).url
    assert "been made private" not in browser.get(url).text
    if loss == "left":
        stranger.close()
    else:
        box.change(**{"withdrawn": True} if loss == "withdrawn" else {"visibility": loss})
    page = browser.post(url, {"text": LEGAL}, follow=True)
    assert ("been made private" in page.text, box.pk in page.text) == (True, False)
    assert page.context["totals"]["legal"] == 2
    assert browser.get(f"{url}conditions/").status_code == 200
    browser.post(f"{url}conditions/", {"format": "rave-realm", "rave-realm-sets": ["examples"]})
    assert "been made private" not in browser.get(url).text
