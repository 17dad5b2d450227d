"""The form and the result of "Build me a deck"."""

import pytest

from cards.collection import set_counts
from cards.models import Card
from decks.matchups.models import Study
from decks.matchups.working import work
from decks.models import Deck
from decks.writes import edits
from tests.decks.matchups.test_setup import link, submit, values

URL = "/matchups/new/build/"
HAND = f"{URL}?format=battle-hand"
QUICK = {"games": 40, "seed": 1, "rule-round_limit": 5}


def offered(page):
    return [name for name, _ in page.context["form"].fields["locked"].choices]


@pytest.fixture
def built(browser):
    url = submit(browser, HAND, **QUICK).url
    work()
    return url


def test_each_link_to_it_brings_what_its_page_was_about(browser, owner, make_set):
    boom = make_set("Name,Pink,Blue\nOwned,1,1\nWanted,2,2", game="boom-ravers")
    set_counts(owner, {boom.cards.get(name="Owned").pk: 1})

    def form_from(path):
        return browser.get(link(browser.get(path), "Build me a deck"))

    for path in ("/decks/", "/matchups/?deck=mosh-pit"):
        held = values(form_from(path))
        assert (held["format"], held.get("deck"), len(held["field"])) == ("rave-realm", None, 6)
    page = form_from(boom.get_absolute_url())
    assert (values(page)["format"], offered(page)) == ("battle-hand", ["Owned", "Wanted"])
    assert offered(form_from("/collection/?game=boom-ravers")) == ["Owned"]
    assert "no Rave Realm cards yet" in form_from("/collection/?game=rave-realm").text
    held = values(form_from("/decks/mosh-pit/"))
    assert (held["deck"], held["sets"]) == ("mosh-pit", ["neon-meadow"])
    assert "Build me a deck" not in browser.get("/decks/house-party/").text


def test_a_lock_keeps_every_copy_and_set_up_another_has_it_all(browser, client):
    copies = Deck.objects.get(pk="mosh-pit").decklist().copies()
    ((venue, count),) = copies.most_common(1)
    typed = {"locked": [venue], "field": ["all-hands"], "games": "7", "bot": "random"}
    typed |= {"rule-mulligans": "one_only", "deck": "mosh-pit"}
    url = submit(browser, f"{URL}?deck=mosh-pit", **typed).url
    study = Study.objects.get()
    assert len(study.options["options"]["locked"]) == count > 1
    browser.post(f"{url}cancel/")
    again = values(browser.get(link(browser.get(url), "Set up another")))
    assert {key: again[key] for key in typed} == typed
    Study.objects.update(visibility="public")
    client.logout()
    assert "mosh-pit" not in link(client.get(url), "Set up another")


def test_a_refusal_is_on_the_form_with_what_was_typed(browser):
    page = browser.get(f"{URL}?sets=neon-meadow")
    names = Card.objects.filter(card_set="neon-meadow", type="Headliner").values_list("name")
    typed = {"locked": [name for (name,) in names[:2]], "seed": "5"}
    for more, said in (
        ({}, "No legal deck holds all the locked cards"),
        ({"sets": []}, "Choose at least one set"),
        ({"field": []}, "Choose at least one deck"),
        ({"deck": "absent"}, "no longer exists"),
        ({"locked": ["Nobody"]}, "Nobody is not among the cards"),
    ):
        refused = browser.post(URL, values(page) | typed | more)
        assert (refused.status_code, said in refused.text) == (400, True), said
        assert values(refused).items() >= (typed | more).items()
    assert not Study.objects.exists()


def test_a_deck_is_saved_once_however_often_it_is_tapped(browser, owner, built):
    best = Study.objects.get().result["decks"][0]
    page = browser.get(built)
    shown = page.context["built"][0]["sections"]
    assert (shown[0].title, shown[0].total) == ("Battle Deck", 4)
    assert sum(each.total for each in shown) == sum(card["count"] for card in best["cards"])
    assert f"{built}decks/0/" in page.text
    for _ in range(2):
        page = browser.post(f"{built}decks/0/", follow=True)
    deck = Deck.objects.get(owner=owner)
    assert (deck.name, deck.verdict(owner).is_legal) == (best["name"], True)
    assert f"{built}decks/0/" not in page.text
    edits.revise(deck, name="Mine")
    assert link(browser.get(built), "✓ Saved: open it") == deck.get_absolute_url()
    deck.discard()
    assert f"{built}decks/0/" in browser.get(built).text
    assert browser.post(f"{built}decks/3/").status_code == 404


def test_a_stranger_saves_their_own_copy_only_of_a_shared_build(client, stranger, built):
    client.post(f"{built}decks/0/")
    client.force_login(stranger)
    assert client.post(f"{built}decks/0/").status_code == 404
    Study.objects.update(visibility="unlisted")
    assert "Saved" not in client.get(built).text
    client.post(f"{built}decks/0/")
    assert Deck.objects.filter(owner=stranger).count() == 1


def test_it_still_opens_when_its_set_is_gone(browser, make_set):
    sheet = "Name,Pink,Blue\n" + "".join(f"Card {n},{n},{n}\n" for n in range(1, 9))
    card_set = make_set(sheet, game="boom-ravers")
    url = submit(browser, f"{URL}?sets={card_set.pk}", **QUICK).url
    work()
    card_set.delete()
    card = Study.objects.get().result["decks"][0]["cards"][0]["name"]
    page = browser.post(f"{url}decks/0/", follow=True).text
    assert ("The deck was not saved" in page, card in page) == (True, True)
