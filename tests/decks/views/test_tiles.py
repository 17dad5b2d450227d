from cards.sheets.importer import Sheet
from decks.models import Deck
from decks.views.tiles import tiles_of
from decks.writes import edits
from ravebuilder.engine.legality.decklist import Zone


def tile_of(deck, viewer):
    [tile] = tiles_of(Deck.objects.with_sets().filter(pk=deck.pk), viewer)
    return tile


def test_a_tile_is_kept_until_its_deck_or_cards_change(
    make_deck, make_set, owner, django_assert_num_queries
):
    card_set = make_set("Name,Type,Cost\nPin,Gear,1\n")
    deck = make_deck("1 Pin", [card_set])
    assert tile_of(deck, owner).verdict == ("illegal", 1)
    with django_assert_num_queries(2):  # the deck and its sets, but not its entries
        tile_of(deck, owner)
    edits.change_count(deck, "Pin", Zone.MAIN, 1)
    assert tile_of(deck, owner).verdict.total == 2
    Sheet(b"Name,Type,Cost\nPin,Gear,3\n", card_set).plan().save()
    assert tile_of(deck, owner).cover.printed.cost == 3


def test_a_stranger_is_not_given_the_owners_tile(make_deck, make_set, owner, stranger):
    deck = make_deck("1 Pin", [make_set("Name,Type,Cost,Secret\nPin,Gear,1,yes\n")])
    assert tile_of(deck, owner).cover.extra
    assert not tile_of(deck, stranger).cover.extra


def test_a_tile_reads_no_cards_text(make_deck, owner, monkeypatch):
    deck = make_deck()
    monkeypatch.setattr("ravebuilder.engine.realm.deck.advice.read_card", None)
    assert tile_of(deck, owner).verdict.verdict == "legal"
