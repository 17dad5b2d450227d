"""What a study's form holds when a link opens it, and what it then runs."""

import html
import re

import pytest

from decks.games.models import Game
from decks.matchups.models import Status, Study
from decks.writes import edits, versions
from ravebuilder.engine.legality.decklist import Zone


@pytest.fixture
def deck(make_deck):
    """Version 1 has Rewind and the usual rules. The draft has Mist Fan and a house rule."""
    deck = make_deck()
    versions.publish(deck)
    deck = edits.swap(deck, [("Rewind", "Mist Fan", Zone.MAIN)])
    return edits.change_house_rules(deck, {"mulligans": "one_only"})


def link(page, words):
    return html.unescape(re.search(rf'href="([^"]+)"[^>]*>\s*{words}\s*</a', page.text)[1])


def values(page):
    """What the browser would send if nothing were touched."""
    form = page.context["form"]
    parts = [part for each in getattr(form, "sides", ()) for part in (each, each.rules)]
    fields = [field for part in (form, *(parts or [form.rules])) for field in part]
    return {field.html_name: field.value() for field in fields if field.value() is not None}


def submit(browser, url, **typed):
    reply = browser.post(url, values(browser.get(url)) | typed)
    assert reply.status_code == 302, reply.context["form"].errors
    return reply


def played(contender):
    names = {each["card"]["name"] for each in contender["cards"]}
    return names & {"Rewind", "Mist Fan"}, contender["house_rules"]


VERSION, DRAFT = ({"Rewind"}, {}), ({"Mist Fan"}, {"mulligans": "one_only"})


@pytest.mark.parametrize("words", ["Gauntlet", "Tune", "Compare"])
def test_a_versions_page_studies_that_version_and_so_does_set_up_another(browser, deck, words):
    page = browser.get(f"/decks/{deck.pk}/matchups/?version=1")
    url = link(page, words)
    for typed in ({"games": 7, "bot": "random", "field": ["all-hands"]}, {}):
        started = submit(browser, url, **typed).url
        study = Study.objects.active().get()
        first, rival, *after = (each.contender for each in study.entrants.all())
        assert (played(first), rival["name"]) == (VERSION, "All Hands")
        assert (study.options["games"], study.options["bots"][0]) == (7, "random")
        assert [played(each) for each in after[:1]] == [DRAFT] * (words == "Compare")
        study.end(Status.CANCELLED)
        url = link(browser.get(started), "Set up another")


def test_another_matchup_has_every_seats_version_and_the_rules_that_were_played(browser, deck):
    url = f"/matchups/?deck={deck.pk}&opponent={deck.pk}@1"
    form = browser.get(f"/matchups/?deck={deck.pk}&version=1")
    usual = values(form)["rule-mulligans"]
    started = submit(browser, url, **{"rule-mulligans": usual}).url
    Study.objects.get().end(Status.CANCELLED)
    submit(browser, link(browser.get(started), "Set up another"))
    seats = [played(each.contender) for each in Study.objects.active().get().entrants.all()]
    assert seats == [({"Mist Fan"}, {}), VERSION]


@pytest.mark.parametrize(("query", "expected"), [("?version=1", VERSION), ("", DRAFT)])
def test_a_game_is_played_with_the_list_whose_page_it_came_from(browser, deck, query, expected):
    submit(browser, link(browser.get(f"/decks/{deck.pk}/matchups/{query}"), "Play it yourself"))
    assert played(Game.objects.get().contenders[0]) == expected


def test_a_version_outlasts_an_error_and_a_change_of_kind(browser, deck):
    asked = values(browser.get(f"/decks/{deck.pk}/matchups/?version=1"))
    refused = browser.post("/matchups/", asked | {"games": "many"})
    assert f'<option value="{deck.pk}@1" selected>Sunrise, version 1<' in refused.text
    submit(browser, link(refused, "Grid"), games=2)
    assert played(Study.objects.get().entrants.all()[0].contender) == VERSION


@pytest.mark.parametrize("url", ["/matchups/", "/matchups/new/gauntlet/"])
@pytest.mark.parametrize("key", ["{}@2", "{}@x", "{}@" + "9" * 30, "absent@1", "\0"])
def test_no_other_list_runs_in_place_of_one_that_is_missing(browser, deck, url, key):
    asked = values(browser.get(url)) | {"deck": key.format(deck.pk)}
    assert browser.post(url, asked).status_code == 400
    assert "another is chosen" in browser.get(url, {"deck": asked["deck"]}).text


def test_a_strangers_private_version_is_not_offered(client, stranger, deck):
    client.force_login(stranger)
    assert "Sunrise" not in client.get(f"/matchups/new/compare/?before-list={deck.pk}@1").text


def test_ticks_for_another_format_give_way_to_the_usual_field(client, db):
    def ticked(query):
        return values(client.get(f"/matchups/new/gauntlet/?deck=all-style&{query}"))["field"]

    assert ticked("field=all-skill") == ["all-skill"]
    assert sorted(ticked("field=mosh-pit")) == ["all-rounders", "all-skill"]
    assert not any(ticked("field="))


def test_a_typed_house_rule_goes_to_both_sides_unless_one_has_its_own(client, db):
    query = "deck=mosh-pit&rule-mulligans=one_only&after-rule-mulligans=first_free"
    held = values(client.get(f"/matchups/new/compare/?{query}"))
    sides = [held[f"{side}-rule-mulligans"] for side in ("before", "after")]
    assert sides == ["one_only", "first_free"]
