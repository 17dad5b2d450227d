"""Expected names are read off `SHEET`."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards import collection
from cards.edits import save_card
from cards.models import Card, CardSet, SearchEntry
from cards.search.index import index_outdated_sets
from cards.search.query import QueryError
from cards.search.results import Results
from cards.search.terms import Search

SHEET = """\
Name,Type,Subtypes,Cost,Colour,Vibe,Stamina,Crew,Text,Flavour
Ace,Headliner,,3 Green,,4,4,3,"When this enters, draw a card.",
Bop,Being,Spirit,1,,1,2,1,Rush.,A fast one
Café,Venue,,,Hot Pink/Green,,,,,DJ Zoë’s  crêpes
Dot,Being,Vendor/Half-Elf,2 Hot Pink,,3,1,2,"When this enters, create a Kandi.",
Encore!,Instant,,2,,,,,Draw a card. Give 1 Kandi.,
Rush Hour,Equipment,,0,,,,,Equipped Being gets -1/+1.,
Zed 100%,Being,,,,,,,,
"""
EVERY = "Ace,Bop,Café,Dot,Encore!,Rush Hour,Zed 100%"


@pytest.fixture
def box(make_set, owner):
    card_set = make_set(SHEET)
    ids = dict(card_set.cards.values_list("name", "pk"))
    collection.set_counts(owner, {ids["Bop"]: 1, ids["Café"]: 4})
    return card_set


def found(api, box, search, **more):
    reply = api.get("/api/v1/cards/", {"q": search, "set": box.pk, **more}).json()
    return ",".join(card["name"] for card in reply["results"])


SEARCHES = {
    "": EVERY,
    "CAFE": "Café",
    "rush": "Rush Hour,Bop",  # names come first
    "kandi draw": "Encore!",
    '"create a kandi"': "Dot",
    "“a create kandi”": "",
    "t:being": "Bop,Dot,Zed 100%",
    "T:Beings": "Bop,Dot,Zed 100%",
    "t:drop": "Encore!,Rush Hour",
    "t:dj": "Ace",
    "t: spirit": "Bop",
    "t!=being t:e": "Rush Hour",
    "t:being cost<=3": "Bop,Dot",
    "cost = 3": "Dot",  # 2 and an icon
    "cost≥4": "Ace",
    "cost:0": "Café,Rush Hour",  # a Venue needs no cost, but Zed's is not given
    "cost<1": "Café,Rush Hour",
    "-cost=0 -cost>0": "Zed 100%",
    "-vibe>stamina t:being": "Bop,Zed 100%",
    "cost!=3": "Ace,Bop,Café,Encore!,Rush Hour",
    "-cost>0": "Café,Rush Hour,Zed 100%",
    "crew>=2": "Ace,Dot",
    "vibe>stamina": "Dot",
    "kw:rush": "Bop",
    "o:kandi": "Dot,Encore!",
    "o:rush": "Bop",
    "n:rush": "Rush Hour",
    "ft:FAST": "Bop",
    'ft:"ZOE\'S CREPES"': "Café",
    "ft:zoes ft:CRÊPE": "Café",
    "ft:fást": "Bop",
    "-ft:crepe c:green": "Ace",
    "t:half t:elf t:HALF-ÉLF vendor/half": "Dot",
    "t:/": "",
    "–t:being —t:drop": "Ace,Café",
    "‘create a kandi’": "Dot",
    "c:green": "Ace,Café",
    "c:pink": "Café,Dot",
    'c:"hot pink" -c:g': "Dot",
    "c:multi": "Café",
    "c:colourless t:being": "Bop,Zed 100%",
    "t:venue or t:being crew=1": "Bop,Café",
    "(t:venue OR t:being) and c:pink": "Café,Dot",
    "-(t:being or t:drop)": "Ace,Café",
    "--t:venue": "Café",
    "-1/+1": "Rush Hour",
    "rush - hour": "Rush Hour",
    "encore!": "Encore!",
    '!"rush  HOUR"': "Rush Hour",
    "!rush": "",
    "%": "Zed 100%",
    "_": "",
    "owned": "Bop,Café",
    "-owned t:being": "Dot,Zed 100%",
    "is:owned owned>1": "Café",
    "owned<2 t:being": "Bop,Dot,Zed 100%",
    "owned=0 c:green": "Ace",
    "is:vanilla": "Café,Zed 100%",
    "set:shoe game:realm t:venue": "Café",
    "set:SHÓE t:venue": "Café",
    "game:boom": "",
}


def test_searches(api, box):
    assert {search: found(api, box, search) for search in SEARCHES} == SEARCHES


def test_orders(api, box):
    assert found(api, box, "t:being", order="cost") == "Bop,Dot,Zed 100%"
    assert found(api, box, "t:being", order="vibe") == "Dot,Bop,Zed 100%"


def test_boom_numbers(api, make_set):
    box = make_set("Name,Category,Kind,Pink,Blue,Boom\nA,DJ,,81,90,5\nB,MC,Boom,80,1,\nC,,Special")
    searches = {
        "pink>80": "A",
        "pink>blue": "B",
        "boom>=5": "A",
        "boom=0": "B",  # BS4
        "cost=0 or pink=0": "",
        "t:special": "C",
        "t:battle": "A,B",
    }
    assert {search: found(api, box, search) for search in searches} == searches


@pytest.mark.parametrize(
    ("search", "at_fault", "reason"),
    [
        ("t:being cots<3", "cots<3", "Did you mean 'cost'?"),
        ("cost<=three", "cost<=three", "whole number"),
        ("a cost<=", "cost<=", "needs a value"),
        ("t>being", "t>being", "not a number"),
        ('a o:"draw a', 'o:"draw a', "never closed"),
        ("a (b or c", "(", "never closed"),
        ("a b) c", ")", "closes nothing"),
        ("a ()", "(", "empty"),
        ("a or", "or", "each side"),
        ("(a -)", "-", "leave out"),
        ("kw:flying", "kw:flying", "takes evade, extend"),
        ("(" * 200, "(", "at most 12 deep"),
    ],
)
def test_a_bad_search_says_where_it_went_wrong(api, client, search, at_fault, reason):
    reply = api.get("/api/v1/cards/", {"q": search})
    [error], (start, end) = reply.json()["errors"], reply.json()["span"]
    assert (reply.status_code, error["code"], search[start:end]) == (400, "bad_query", at_fault)
    assert reason in error["detail"]
    assert client.get("/cards/", {"q": search}).context["filter"].marked[1] == at_fault


PIECES = [*'()-"!:<=> \x00%é', " or ", "and", "t:", "cost", "owned", "set:", "is:", "kw:", "9" * 12]


@pytest.mark.django_db
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_search_runs_or_points_into_itself(search):
    try:
        cards = Results(Search(search, None), None)
    except QueryError as error:
        span = (error.start, error.end)
    else:
        span = (0, 0)
        assert len(cards) <= Card.objects.count()
    assert 0 <= span[0] <= span[1] <= len(search)


@pytest.mark.parametrize(
    "search", ["-(a " * 6 + "owned<2 set:x" + ")" * 6, "a or " * 99 + "a", "a " * 250]
)
def test_the_largest_searches_are_within_what_the_database_takes(api, search):
    assert api.get("/api/v1/cards/", {"q": search}).status_code == 200


def test_menus_narrow_a_search(browser, box):
    def names(**query):
        return [card.name for card in browser.get(f"/sets/{box.pk}/", query).context["page"]]

    assert names(colour="Hot Pink", type="Being") == ["Dot"]
    assert names(collection="Owned", cost="1", keyword="Rush") == ["Bop"]
    assert names(colour="Colourless", order="name", q="t:drop") == ["Encore!", "Rush Hour"]


def test_the_number_of_queries_does_not_grow_with_the_results(
    api, browser, box, django_assert_num_queries
):
    api.get("/api/v1/formats/")  # a token's first use is recorded
    for search in ("bop", "owned or -set:nothing"):
        with django_assert_num_queries(3):
            api.get("/api/v1/cards/", {"q": search})
        with django_assert_num_queries(5):
            browser.get("/cards/", {"q": search})


def test_pages_run_on_past_the_ids_that_are_fetched_at_once(api, monkeypatch):
    monkeypatch.setattr("cards.search.results._IDS_AT_ONCE", 60)
    pages = [api.get(f"/api/v1/sets/neon-meadow/cards/?page={n}").json() for n in (1, 2, 3)]
    names = [card.name for card in Card.objects.filter(card_set="neon-meadow")]
    assert [card["name"] for page in pages for card in page["results"]] == names
    assert {page["count"] for page in pages} == {len(names)}


def test_the_editor_offers_a_name_once_and_no_retired_card(browser, make_deck, make_set):
    own = make_set("Name,Type,Cost\nBass Drop,Instant,9\nBass Bin,Gear,1")
    save_card(own.cards.get(name="Bass Bin"), {}, retired=True)
    deck = make_deck(sets=[own, CardSet.objects.get(pk="examples")])
    page = browser.get(f"/decks/{deck.pk}/edit/search/", {"q": "n:bass"}).context["page"]
    assert [(card.name, card.cost) for card in page] == [("Bass Drop", 9)]


def test_a_set_with_an_older_index_is_indexed_again(api, box):
    SearchEntry.objects.filter(name="bop").delete()
    SearchEntry.objects.update(flavour="", cost=None)
    CardSet.objects.filter(pk=box.pk).update(index_version=1, search_name="")
    index_outdated_sets()
    assert found(api, box, "kw:rush cost=1 or set:shoe ft:crepes cost=0") == "Bop,Café"


def test_retired_cards_are_found_by_any_spelling_of_the_term(api, box):
    save_card(box.cards.get(name="Dot"), {}, retired=True)
    assert {found(api, box, each) for each in ("is:retired", "IS:Retire")} == {"Dot"}


@pytest.mark.parametrize(
    ("typed", "name", "exact"),
    [
        ("cafe tent", "Café Tent", True),
        ("[[Glow Vendor]]", "Glow Vendor", True),
        ("promoters pass", "Promoter's Pass", False),
        ("moonbeam", "DJ Moonbeam, First Light", False),
        ("conf can", "Confetti Cannon", False),
        ("hydraton brake", "Hydration Break", False),
        ("monbeam", "DJ Moonbeam, First Light", False),
    ],
)
def test_a_forgiving_look_up(api_as, typed, name, exact):
    card = api_as(None).get("/api/v1/cards/named/", {"name": typed, "set": "examples"}).json()
    assert (card["name"], card["exact"]) == (name, exact)


def test_a_look_up_does_not_guess_between_equals(api_as):
    def ask(name):
        reply = api_as(None).get("/api/v1/cards/named/", {"name": name, "set": "examples"})
        return reply.status_code, reply.json()["errors"][0]["code"], reply.json()["suggestions"]

    assert ask("dj") == (404, "ambiguous_name", ["DJ Moonbeam, First Light", "DJ Undertow"])
    assert ask("xylophone") == ask("[[]]") == (404, "unknown_card", [])


def test_somebody_elses_public_set_never_answers_a_look_up(api_as, make_set):
    make_set("Name,Type\nGlow Vendor,Gear", visibility="public")
    assert api_as(None).get("/api/v1/cards/named/?name=glow vendor").json()["type"] == "Being"
