import pytest

from cards.models import Card, CardSet


def found(client, **query):
    return [card.name for card in client.get("/cards/", query).context["page"]]


def test_filters_combine(client, db):
    assert found(client, q="CAFE") == ["Café Tent"]
    assert found(client, set="examples", type="Being", colour="Green", q="kandi") == [
        "Face Painter"
    ]


def test_a_search_over_the_limit_is_refused(client, db):
    page = client.get("/cards/", {"q": "x" * 501})
    assert (page.status_code, "at most 500 characters" in page.text) == (400, True)


def test_a_cards_page_says_what_is_not_simulated(client, db):
    assert (
        "Not simulated" in client.get(Card.objects.get(name="Night Medic").get_absolute_url()).text
    )


def test_a_cards_text_stays_text(client, run, file_of):
    attack = "<script>alert(1)</script>"
    sheet = f"Name,Type,Text,Flavour,{attack}\n{attack},Gear,{attack},{attack},{attack}"
    run("import_cards", file_of(sheet), "--set=odd")
    for path in ("/cards/?set=odd", Card.objects.get(card_set="odd").get_absolute_url()):
        page = client.get(path).text
        assert (attack in page, "&lt;script&gt;" in page) == (False, True)


@pytest.mark.parametrize(("visibility", "status"), [("private", 404), ("unlisted", 200)])
def test_a_set_that_is_not_public_is_in_no_list(client, owner, visibility, status):
    CardSet.objects.get(pk="examples").change(owner=owner, visibility=visibility)
    url = Card.objects.get(name="Night Medic").get_absolute_url()
    assert (client.get(url).status_code, found(client, q="Night Medic")) == (status, [])
    client.force_login(owner)
    assert (client.get(url).status_code, found(client, q="Night Medic")) == (200, ["Night Medic"])
