"""Cards that differ only in name must not be told apart, and a planted one must be."""

from dataclasses import replace

import pytest

from ravebuilder.engine.boom.cards import BoomCard
from ravebuilder.engine.formats import FORMATS
from ravebuilder.engine.legality.decklist import Decklist, Entry, Zone
from ravebuilder.engine.realm.cards import CardType, RealmCard
from ravebuilder.engine.simulation.breakdown import record
from ravebuilder.engine.simulation.card_effects import with_effects
from ravebuilder.engine.simulation.matchup import Contender, Matchup
from ravebuilder.engine.simulation.tally import Tally


def entry(card, count=1, zone=Zone.MAIN):
    return Entry(card.name, count, zone, card)


def alike(card, count):
    return [entry(replace(card, name=f"{card.name} {n}")) for n in range(count)]


def cards_of(slug, decks, games, **rules):
    """The first deck's."""
    lists = (Decklist(tuple(each), players=2, house_rules=rules) for each in decks)
    contenders = tuple(Contender("Deck", FORMATS[slug], each) for each in lists)
    matchup = Matchup(contenders, ("standard",) * 2, games, seed=1)
    return matchup.result(sum(matchup.play(0, games), Tally()))["decks"][0]["cards"]


def flags(cards):
    return {card["name"]: card["flag"] for card in cards if card["flag"]}


BEING = RealmCard("Twin", CardType.BEING, cost=3, vibe=2, stamina=2, crew=1)


def realm_deck(*planted):
    return [
        entry(replace(BEING, name="DJ", type=CardType.HEADLINER), zone=Zone.HEADLINER),
        entry(RealmCard("Field", CardType.VENUE), 11),
        entry(RealmCard("Lawn", CardType.VENUE)),
        *alike(BEING, 27 - len(planted)),
        *map(entry, planted),
    ]


def test_identical_beings_get_no_mark_though_playing_any_goes_with_winning():
    cards = cards_of("rave-realm", [realm_deck()] * 2, 2000)
    twins = [card for card in cards if card["name"].startswith("Twin")]
    assert all(c["when_played"]["win_rate"] > c["when_not_played"]["win_rate"] for c in twins)
    assert [card for card in cards if card["effect"] is not None] == twins
    assert flags(cards) == {}


def test_a_planted_being_is_the_only_one_marked():
    giant = replace(BEING, name="Giant", cost=1, vibe=6, stamina=6)
    cards = cards_of("rave-realm", [realm_deck(giant), realm_deck()], 1000)
    assert flags(cards) == {"Giant": "strong"}


RAVER, STAR = BoomCard("Twin", pink=50, blue=50), BoomCard("Star", pink=99, blue=99)


@pytest.mark.parametrize("copies", [False, True])
def test_a_card_that_decides_a_table_does_not_make_the_rest_look_weak(copies):
    rest = [entry(RAVER, 13)] if copies else alike(RAVER, 13)
    cards = cards_of("top-raver-table", [[entry(STAR), *rest]], 400, round_limit=7)
    assert flags(cards) == {"Star": "strong"}


def judged(wins, games=1000, slug="top-raver-hand", test="early"):
    """Of single cards, each of which luck gave to the player in that many games."""
    deck = Decklist(tuple(alike(RAVER, len(wins))))
    rows = [
        {"name": each.name, "copies": 1, f"when_{test}": record(n, games)}
        | {f"when_not_{test}": record(0, 1)}
        for each, n in zip(deck.entries, wins, strict=True)
    ]
    return with_effects(rows, FORMATS[slug], deck, 2)


@pytest.mark.parametrize(("cards", "flag"), [(3, "strong"), (20, None)])
def test_the_more_cards_there_are_the_larger_a_gap_must_be(cards, flag):
    # 45 wins over is 2.85 standard errors. One in 20 takes 2.64 among 6 cards, and 3.23 among 40.
    first, *_ = judged([545, *[500] * (cards - 1)])
    assert (first["effect"], first["flag"]) == (0.045, flag)


def test_at_a_table_the_gap_must_be_larger_still():
    # Three cards stretch 2.64 standard errors by a third, to 3.52, which is 56 wins.
    firsts = [judged([n, 500, 500], slug="top-raver-table", test="drawn")[0] for n in (553, 558)]
    assert [first["flag"] for first in firsts] == [None, "strong"]


def test_a_deck_that_hardly_ever_wins_has_no_cards_judged():
    assert {card["effect"] for card in judged([3, 0, 0, 0, 0])} == {None}
