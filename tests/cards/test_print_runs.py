import io
from zipfile import ZipFile

import pytest
from pypdf import PdfReader

from cards import print_runs
from cards.edits import save_card
from cards.models import Card
from tests.cards.test_whole_pictures import photo

NAMES = ["Ant", "Bee", "Cat", "Dog", "Eel", "Fox", "Gnu"]


@pytest.fixture
def box(make_set):
    rows = (f"{name},{'Gear' if name < 'D' else 'Instant'},1" for name in NAMES)
    return make_set("\n".join(["Name,Type,Cost", *rows]))


@pytest.fixture(params=["page", "api"])
def export(request, box, browser, api):
    client, root = (api, "/api/v1") if request.param == "api" else (browser, "")
    return lambda query: client.get(f"{root}/sets/{box.pk}/export/?{query}")


def names_in(reply):
    text = "".join(page.extract_text() for page in PdfReader(io.BytesIO(reply.content)).pages)
    return [name for name in (*NAMES, "Hen") if name in text]


def test_a_set_or_a_search_is_printed(export):
    assert names_in(export("as=pdf")) == NAMES
    reply = export("as=pdf&q=t:gear&paper=letter&backs=true")
    assert names_in(reply) == NAMES[:3]
    assert [each.mediabox.width for each in PdfReader(io.BytesIO(reply.content)).pages] == [612] * 2


def test_since_chooses_the_cards_that_must_be_printed_again(box, export):
    ant, bee, cat, dog, eel, fox, _ = box.cards.all()
    save_card(fox, {}, retired=True)
    since = fox.card_set.revision
    save_card(ant, {"Cost": "2"})
    save_card(bee, {"Plays As": "Draw a card."}, {"Artist": "Ann"})
    for cost in ("5", "1"):
        save_card(cat, {"Cost": cost})
    save_card(dog, {}, webp=photo())
    save_card(eel, {"Cost": "3"}, retired=True)
    save_card(fox, {}, retired=False)
    save_card(Card(card_set=box), {"Name": "Hen", "Type": "Gear"})
    assert names_in(export(f"as=pdf&since={since}")) == ["Ant", "Dog", "Fox", "Hen"]
    assert names_in(export(f"as=pdf&since={since}&q=t:gear")) == ["Ant", "Hen"]


def test_since_passes_over_what_a_whole_picture_covers(box, export):
    ant, bee, cat = (save_card(c, {}, webp=photo(), whole=True) for c in box.cards.all()[:3])
    since = cat.card_set.revision
    save_card(ant, {"Flavour": "Small.", "Text": "Guard."})
    save_card(bee, {"Cost": "2"}, whole=True)
    save_card(cat, {"Cost": "2"})
    archive = ZipFile(io.BytesIO(export(f"as=images&since={since}").content))
    assert archive.namelist() == [f"cat-{cat.pk}.png"]


def test_the_page_shows_the_chosen_part(box, browser, monkeypatch):
    monkeypatch.setattr(print_runs, "MOST_PROXIES", 4)
    for part, names in ((1, NAMES[:4]), (2, NAMES[4:]), (3, NAMES[:4])):
        cards = browser.get(f"/sets/{box.pk}/print/?part={part}").context["cards"]
        assert [card.name for card in cards] == names


def test_the_zip_has_each_cards_face(box, export, browser):
    ant = box.cards.first()
    reply = export("as=images&q=n:ant&backs=true")
    archive = ZipFile(io.BytesIO(reply.content))
    assert reply["Content-Disposition"] == 'attachment; filename="shoebox.zip"'
    assert archive.namelist() == [f"ant-{ant.pk}.png", "back.png"]
    face = browser.get(f"{ant.get_absolute_url()}face.png").content
    assert archive.read(f"ant-{ant.pk}.png") == face


def test_too_many_are_refused_and_come_in_parts(box, export, monkeypatch):
    monkeypatch.setattr(print_runs, "MOST_PROXIES", 4)
    monkeypatch.setattr(print_runs, "MOST_PICTURED", 1)
    assert "at most 4 of these 7 cards" in export("as=images").text
    assert [names_in(export(f"as=pdf&part={n}")) for n in (1, 2)] == [NAMES[:4], NAMES[4:]]
    for card in box.cards.all()[:2]:
        save_card(card, {}, webp=photo())
    assert "each part from 1 to 7" in export("as=images").text


def test_refusals_say_what_is_wrong(export):
    for query, words in {
        "as=pdf&q=zebra": "No card matches.",
        "as=pdf&since=1": "has changed since revision 1",
        "as=pdf&since=2": "the set is at revision 1",
        "as=images&q=(": "never closed",
        "as=images&part=0": "fill 1 part",
        "as=pdf&paper=a3": "Choose a4 or letter",
        "as=gif": "json, pdf or images",
    }.items():
        reply = export(query)
        assert (reply.status_code, words in reply.text) == (400, True), query


def test_the_card_browsers_search_is_printed_with_its_menus(box, browser):
    query = "?q=set%3Ashoebox&type=Instant"
    assert f"/cards/print/{query.replace('&', '&amp;')}" in browser.get(f"/cards/{query}").text
    assert "<b>4 cards</b>" in browser.get(f"/cards/print/{query}").text
    assert names_in(browser.get(f"/cards/export/{query}&as=pdf")) == NAMES[3:]


def test_a_revisions_page_leads_to_what_has_changed_since(box, browser):
    save_card(box.cards.first(), {"Cost": "2"})
    url = f"/sets/{box.pk}/print/?since=1"
    assert url in browser.get(f"/sets/{box.pk}/history/1/").text
    page = browser.get(url).text
    assert ('<option value="1" selected>' in page, "<b>1 card</b>" in page) == (True, True)
    assert ": Added 7 cards." in page
    assert browser.get(f"/sets/{box.pk}/print/?since={10**17}").status_code == 400
