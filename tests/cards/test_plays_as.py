import importlib

import pytest
from django.apps import apps

from cards.edits import save_card
from cards.printing.faces import face_of
from cards.sheets.exporter import KINDS, export_set
from cards.sheets.importer import Sheet
from cards.sheets.renames import likely_renames
from ravebuilder.engine.refusal import RefusalError
from tests.cards.views.test_card_form import HTMX, as_shown

UNREAD = "Swap seats with target player and draw their hat."
SHEETS = {
    "rave-realm": f"Name,Type,Cost,Text,Plays As\nHat,Instant,1,{UNREAD},Draw a card.",
    "boom-ravers": f"Name,Kind,Text,Plays As\nHat,Special,{UNREAD},Take an extra turn.",
}


@pytest.fixture(params=SHEETS)
def box(request, make_set):
    return make_set(SHEETS[request.param], game=request.param)


def test_the_engine_reads_plays_as_and_the_face_shows_text(box, api, browser):
    card = box.cards.get()
    plays_as = SHEETS[box.game].rpartition(",")[2]
    reply = api.get(f"/api/v1/sets/{box.pk}/cards/{card.pk}/").json()
    assert (reply["text"], reply["plays_as"], face_of(card).text) == (UNREAD, plays_as, UNREAD)
    assert [(e["text"], e["simulated"]) for e in reply["abilities"]] == [(plays_as, True)]
    page = browser.get(card.get_absolute_url()).text
    assert (UNREAD in page, f"<b>Plays as</b> {plays_as}" in page) == (True, True)
    assert plays_as not in browser.get(box.get_absolute_url()).text


@pytest.mark.parametrize("kind", KINDS)
def test_an_export_imports_to_the_same_plays_as(box, make_set, kind):
    save_card(box.cards.get(), {"Plays As": '=1+1, "so"\nDraw a card.'})
    copy = make_set("", game=box.game)
    Sheet(export_set(box, kind), copy).plan().save()
    assert (copy.cards.get().plays_as, copy.cards.get().extra) == ('=1+1, "so"\nDraw a card.', [])


@pytest.mark.parametrize("heading", ["plays_as", "PLAYS-AS", "Played as", "Engine Text"])
def test_other_spellings_of_the_heading(make_set, heading):
    assert make_set(f"Name,Type,{heading}\nA,Being,Rush.").cards.get().plays_as == "Rush."


def test_it_is_as_long_as_text_at_most(make_set):
    with pytest.raises(RefusalError, match="Row 2, Plays As: 2,001 characters is too long"):
        make_set(f"Name,Type,Plays As\nA,Being,{'a' * 2001}")


def test_a_sheet_without_the_column_keeps_it_and_still_shows_a_rename(make_set):
    box = make_set(SHEETS["rave-realm"])
    assert not Sheet(f"Name,Type,Text\nHat,Instant,{UNREAD}".encode(), box).plan().changed
    plan = Sheet(f"Name,Type,Cost,Text\nBeret,Instant,1,{UNREAD}".encode(), box).plan()
    assert likely_renames(plan.missing, plan.new) == {"Hat": "Beret"}


def test_a_change_is_an_erratum(make_set, api):
    box = make_set(SHEETS["rave-realm"])
    api.patch(f"/api/v1/sets/{box.pk}/cards/{box.cards.get().pk}/", {"plays_as": None})
    [change] = api.get(f"/api/v1/sets/{box.pk}/revisions/2/").json()["changed"]
    assert change["differences"] == [{"column": "Plays As", "before": "Draw a card.", "after": ""}]


def test_a_card_without_it_has_the_snapshot_that_earlier_releases_stored(make_set):
    card = make_set("Name,Type,Cost\nA,Gear,0").cards.get()
    assert card.snapshot() == {"name": "A", "type": "Gear", "cost": 0}


def test_the_form_reads_it_as_it_is_typed(make_set, browser):
    box = make_set(f"Name,Type,Cost,Text\nHat,Instant,1,{UNREAD}")
    url = f"{box.cards.get().get_absolute_url()}edit/"
    typed = as_shown(browser, url) | {"plays_as": "Draw a card."}
    live = browser.post(url, typed, headers=HTMX).text
    assert ("Reads as" in live, "Not simulated" in live, UNREAD in live) == (True, False, True)
    browser.post(url, typed)
    assert box.cards.get().plays_as == "Draw a card."


def test_an_upgrade_sets_an_extra_column_of_that_name_apart(make_set):
    box = make_set("Name,Type\nA,Gear")
    box.cards.update(extra=[["Plays as", "a wall"], ["Artist", "Sam"]])
    importlib.import_module("cards.migrations.0003_plays_as").set_extra_columns_apart(apps, None)
    assert box.cards.get().extra == [["Plays as (kept)", "a wall"], ["Artist", "Sam"]]
    assert not Sheet(export_set(box, "csv"), box).plan().changed
