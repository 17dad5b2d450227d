import json
from collections import Counter
from dataclasses import replace

import pytest

from decks.models import Deck
from ravebuilder.engine.legality.decklist import Entry, Zone, merged
from ravebuilder.engine.simulation.alignment import aligned
from ravebuilder.engine.simulation.matchup import Contender, Matchup
from ravebuilder.engine.simulation.tally import Tally

PAIRS = [("mosh-pit", "all-hands"), ("short-fuses", "bag-of-tricks"), ("all-style", "all-skill")]


@pytest.fixture(params=PAIRS, ids=lambda pair: pair[0])
def matchup(request, db):
    decks = [Deck.objects.get(pk=name).contender() for name in request.param]
    return Matchup.arrange(decks, games=6, seed=3)


def with_first(matchup, deck):
    stored = Contender.from_json(json.loads(json.dumps(deck.to_json())))
    return replace(matchup, contenders=(stored, *matchup.contenders[1:]))


def result_of(matchup):
    return matchup.result(sum(matchup.play(0, matchup.games), Tally()))


def swapped(deck, old, card):
    """One copy of the entry gives way to the card."""
    entries = [replace(e, count=e.count - (e == old)) for e in deck.deck.entries]
    entries = merged([*(e for e in entries if e.count), Entry(card.name, 1, old.zone, card)])
    return replace(deck, deck=replace(deck.deck, entries=entries))


def pile_of(deck):
    return [entry for entry in deck.format.dealt(deck.deck) if entry.zone is Zone.MAIN]


def first_cards(matchup, number):
    state = matchup.table.deal(matchup.seed, number)
    if hasattr(state, "first"):
        return [card.name for card in (*state.first.hand, *state.first.queue)]
    return [card.name for card in state.players[0].pile.cards()]


def test_a_deck_aligned_with_itself_plays_as_itself(matchup):
    deck = matchup.contenders[0]
    assert result_of(with_first(matchup, aligned(deck, deck))) == result_of(matchup)


def test_a_new_card_is_dealt_exactly_where_the_old_one_was(matchup):
    deck = matchup.contenders[0]
    old = pile_of(deck)[0]
    variant = swapped(deck, old, replace(old.card, name="Zzz"))

    def changes(other, number):
        pairs = zip(first_cards(matchup, number), first_cards(other, number), strict=True)
        return [(was, now) for was, now in pairs if was != now]

    in_place = with_first(matchup, aligned(variant, deck))
    assert [changes(in_place, number) for number in range(5)] == [[(old.name, "Zzz")]] * 5
    assert len(changes(with_first(matchup, variant), 0)) > 1


def test_a_card_split_over_two_entries_is_one_card(matchup):
    deck = matchup.contenders[0]
    first, *_, last = sorted(pile_of(deck), key=lambda entry: entry.name)
    split = aligned(swapped(deck, first, last.card), deck)
    assert [entry.name for entry in split.deck.entries].count(last.name) == 2
    played = with_first(matchup, split)
    [card] = [c for c in result_of(played)["decks"][0]["cards"] if c["name"] == last.name]
    assert (card["copies"], 0 < card["drawn"] <= 6) == (last.count + 1, True)
    assert played.table.card_names().count(last.name) == (
        matchup.table.card_names().count(last.name)
    )


def test_lists_of_different_sizes_keep_their_cards(matchup):
    def cards(deck):
        return Counter((e.name, e.zone) for e in deck.deck.entries for _ in range(e.count))

    one, other = matchup.contenders
    short = replace(one, deck=replace(one.deck, entries=one.deck.entries[:-3]))
    for variant, baseline in ((short, one), (one, short), (other, short), (short, other)):
        assert cards(aligned(variant, baseline)) == cards(variant)
