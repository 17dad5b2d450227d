"""The search `is:unsimulated`, and when its stored answers are worked out again."""

from dataclasses import replace

import pytest
from django.db import connection

from cards.edits import save_card
from cards.models import Card, CardSet
from cards.search import unsimulated
from ravebuilder.engine.formats import GAMES, RAVE_REALM
from tests.cards.search.test_search import found
from tests.cards.test_plays_as import UNREAD

SHEET = f"""\
Name,Type,Cost,Text,Plays As
Blank,Gear,1,,
Fine,Instant,1,Draw a card.,
Hat,Instant,1,{UNREAD},
Mended,Instant,1,{UNREAD},Draw a card.
Spoilt,Instant,2,Draw a card.,{UNREAD}
"""
EVERY = ["Blank", "Fine", "Hat", "Mended", "Spoilt"]


@pytest.fixture
def box(make_set):
    return make_set(SHEET)


def use_reader(monkeypatch, unread_among):
    monkeypatch.setitem(GAMES, RAVE_REALM.slug, replace(RAVE_REALM, unread_among=unread_among))


@pytest.fixture
def read(monkeypatch, db):
    """The names of the cards that are read, none of them inside a transaction."""
    names, depth = [], len(connection.atomic_blocks)

    def unread_among(cards):
        def unread(card):
            assert len(connection.atomic_blocks) == depth
            names.append(card.name)
            return RAVE_REALM.unread_among(cards)(card)

        return unread

    use_reader(monkeypatch, unread_among)
    return names


@pytest.mark.parametrize(
    ("search", "names"),
    [
        ("is:unsimulated", "Hat,Spoilt"),
        ("-is:unsimulated", "Blank,Fine,Mended"),
        ("is!=unsimulated", "Blank,Fine,Mended"),
        ("is:simulated", "Blank,Fine,Mended"),
        ("-is!=unsimulated", "Hat,Spoilt"),
        ("is:unsimulated or t:gear", "Blank,Hat,Spoilt"),
        ("-(is:unsimulated cost=2)", "Blank,Fine,Hat,Mended"),
        ("is:unsimulated -is:unsimulated", ""),
    ],
)
def test_the_search_is_right_the_first_time_and_the_next(api, box, search, names):
    assert [found(api, box, search) for _ in range(2)] == [names, names]


def test_the_pages_take_it_too(browser, box):
    page = browser.get("/cards/", {"q": "is:unsimulated set:shoebox"}).context["page"]
    assert [card.name for card in page] == ["Hat", "Spoilt"]


def test_only_cards_that_could_match_are_read_and_only_once(api, box, read):
    for _ in range(2):
        api.get("/api/v1/cards/", {"q": "is:unsimulated set:shoebox cost=2"})
    assert read == ["Spoilt"]


def test_an_edit_has_only_its_card_read_again(api, box, read):
    found(api, box, "is:unsimulated")
    read.clear()
    save_card(box.cards.get(name="Hat"), {"Plays As": "Draw a card."})
    assert (found(api, box, "is:unsimulated"), read) == ("Spoilt", ["Hat"])


@pytest.mark.parametrize("cells", [{"Subtypes": "Hat"}, {"Cost": "1 Red"}])
def test_a_new_subtype_or_colour_has_every_card_read_again(api, box, read, cells):
    found(api, box, "is:unsimulated")
    read.clear()
    save_card(box.cards.get(name="Blank"), cells)
    found(api, box, "is:unsimulated")
    assert sorted(read) == EVERY


def test_a_later_engine_reads_for_itself(api, box, monkeypatch):
    assert found(api, box, "is:unsimulated") == "Hat,Spoilt"
    use_reader(monkeypatch, lambda cards: lambda card: ())
    monkeypatch.setattr(unsimulated, "engine_version", lambda: "later")
    assert found(api, box, "is:unsimulated") == ""


def test_an_edit_made_during_the_reading_is_not_overwritten(api, box, monkeypatch):
    def edit_meanwhile(cards):
        hat = Card.objects.get(card_set=box, name="Hat")
        save_card(hat, {"Plays As": "Draw a card."})
        return RAVE_REALM.unread_among(cards)

    use_reader(monkeypatch, edit_meanwhile)
    monkeypatch.setattr(unsimulated, "BATCH", 3)
    assert found(api, box, "is:unsimulated") == "Spoilt"


def test_a_retired_card_is_read_with_its_own_colours(api, make_set):
    box = make_set(f"Name,Type,Colour,Text\nOld,Venue,Mauve,{UNREAD}")
    save_card(box.cards.get(), {}, retired=True)
    assert found(api, box, "is:unsimulated") == ""
    assert found(api, box, "is:unsimulated is:retired") == "Old"


def test_an_import_stores_the_answers(make_set, django_capture_on_commit_callbacks, monkeypatch):
    with django_capture_on_commit_callbacks(execute=True):
        box = make_set(SHEET)
    use_reader(monkeypatch, None)
    assert len(unsimulated.unsimulated_in(CardSet.objects.get(pk=box.pk))) == 2
