from dataclasses import replace

import pytest
from django.template.loader import render_to_string

from cards.templatetags.card_words import marked, why_unread
from ravebuilder.engine.formats import GAMES, RAVE_REALM
from ravebuilder.engine.text.reports import Explained
from tests.cards.views.test_card_form import HTMX

TEXT = "Draw <b> hat"
JOKE = Explained('Oh, "wow" <3!', flavour=True)


@pytest.mark.parametrize(
    ("found", "html", "why"),
    [
        ({"hint": "No."}, "Draw &lt;b&gt; hat", "No."),
        ({"stop": (9, 12)}, "Draw &lt;b&gt; <mark>hat</mark>", "Reading stopped at “hat”."),
        ({"stop": (12, 12)}, "Draw &lt;b&gt; hat<mark>…</mark>", "The sentence ends too soon."),
        (
            {"stop": (5, 6), "unknown": ((5, 8), (9, 12))},
            "Draw <mark>&lt;b&gt;</mark> <mark>hat</mark>",
            "Not understood: “<b>” and “hat”.",
        ),
    ],
)
def test_unread_words_are_marked(found, html, why):
    ability = Explained(TEXT, **found)
    assert (marked(ability), why_unread(ability)) == (html, why)


def test_a_respelling_is_offered():
    abilities = [Explained("Drwa.", nearest="Draw.")]
    page = render_to_string("cards/_abilities.html", {"abilities": abilities})
    assert "Did you mean: <i>Draw.</i>" in page


def test_flavour_is_no_gap_and_only_the_form_offers_to_move_it(make_set, browser, api, monkeypatch):
    box = make_set("Name,Type\nA,Gear")
    card = box.cards.get()
    game = replace(RAVE_REALM, explain=lambda card, among: (JOKE,))
    monkeypatch.setitem(GAMES, game.slug, game)
    page = browser.get(card.get_absolute_url()).text
    assert ("Taken as flavour" in page, "Not simulated" in page) == (True, False)
    assert "Move to Flavour" not in page
    url = f"{card.get_absolute_url()}edit/"
    for form in (browser.get(url), browser.post(url, {"name": "A"}, headers=HTMX)):
        assert 'data-flavour="Oh, &quot;wow&quot; &lt;3!"' in form.text
    [ability] = api.get(f"/api/v1/sets/{box.pk}/cards/{card.pk}/").json()["abilities"]
    assert (ability["flavour"], ability["simulated"]) == (True, True)
    assert (ability["meaning"], ability["unknown"]) == (None, [])
