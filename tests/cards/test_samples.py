import re

import pytest

from cards.models import Card, CardSet
from decks.models import Deck
from decks.starters import STARTERS
from ravebuilder.engine.formats import BOOM_RAVERS, FORMATS, RAVE_REALM
from ravebuilder.engine.realm.cards import CardType
from ravebuilder.engine.simulation.matchup import Matchup
from ravebuilder.engine.simulation.tally import Tally

REALM_STARTERS = [starter for starter in STARTERS if starter.format == "rave-realm"]
KINDS_OF_SENTENCE = [
    *("rush", "stomp", "shielding", "extend", "opener", "guard", "evade", "draw", "discards"),
    *("fatigue to target", "fatigue to your opponent", "to each opposing", "gain . stamina"),
    *("stun", "untap", "owner's hand", "send target gear", "from your camp", "search", "cancel"),
    *("being token", "create a kandi", "receive", "give", "until end of turn", "equipped being"),
    *("your other", "this enters,", "this battles", "is fatigued", "whenever you play"),
    *("at your recharge", "at your cool down", "tap: add", "tap, pay", "pay . kandi"),
    *("sacrifice this", "sacrifice a ground score", "if you have", "for each", "you may"),
    *("enters tapped", "directly", "turn 3:"),
]


@pytest.fixture
def samples(db):
    return [card.printed for card in Card.objects.filter(card_set="neon-meadow")]


def test_the_sample_set_covers_the_game_and_is_all_simulated(samples):
    text = " ".join(card.text for card in samples).lower()
    assert len(samples) >= 120
    assert {card.type for card in samples} == set(CardType)
    assert len({colour for card in samples for colour in card.icons}) == 5
    assert [kind for kind in KINDS_OF_SENTENCE if not re.search(kind, text)] == []
    unread = RAVE_REALM.unread_among(samples)
    assert [card.name for card in samples if unread(card) or card.blanks] == []


def test_what_the_rules_name_has_no_invented_ability(samples):
    assert [c.text for c in samples if c.name in ("Kandi Bracelet", "Ground Score")] == ["", ""]


def test_two_starters_aim_at_each_win():
    assert sorted(each.aim for each in REALM_STARTERS) == sorted(["crew", "kandi", "stamina"] * 2)


@pytest.mark.parametrize("starter", REALM_STARTERS, ids=lambda starter: starter.id)
def test_a_starter_is_legal_beats_random_play_and_wins_as_it_aims_to(db, starter):
    deck = Deck.objects.get(pk=starter.id)
    assert (deck.verdict().verdict, deck.verdict().warnings) == ("legal", ())

    def share(opponent, bots):
        matchup = Matchup.arrange([deck.contender(), opponent.contender()], bots, 100, 1)
        return matchup.result(sum(matchup.play(0, 100), Tally()))["decks"][0]

    assert share(deck, ["standard", "random"])["wins"] >= 80
    mirror = share(deck, ["standard"])
    assert mirror["wins_by"][starter.aim] > mirror["wins"] / 2


def test_the_boom_ravers_samples_cover_the_game_and_are_all_simulated(db):
    cards = [card.printed for card in Card.objects.filter(card_set="bass-bunker")]
    assert len([card for card in cards if not card.is_special]) >= 80
    assert {kind for card in cards for kind in card.types} == set(BOOM_RAVERS.card_types)
    unread = BOOM_RAVERS.unread_among(cards)
    assert [card.name for card in cards if unread(card) or card.blanks] == []
    assert [card.text for card in cards if card.name in ("Jeremy Jumbles", "CUTE")] == ["", ""]


def test_every_format_has_legal_starters_and_hands_have_a_rival(db):
    for slug, each in FORMATS.items():
        verdicts = [deck.verdict().verdict for deck in Deck.objects.starters().filter(format=slug)]
        assert set(verdicts) == {"legal"}
        assert len(verdicts) >= (1 if each.is_dealt_out else 2)


@pytest.mark.parametrize(("slug", "least"), [("battle-hand", 70), ("top-raver-hand", 60)])
def test_standard_beats_random_with_mirrored_hands(db, slug, least):
    for deck in Deck.objects.starters().filter(format=slug):
        matchup = Matchup.arrange([deck.contender()] * 2, ["standard", "random"], 100, 1)
        assert matchup.result(sum(matchup.play(0, 100), Tally()))["decks"][0]["wins"] >= least


def test_loading_the_samples_again_changes_nothing(run):
    def revisions():
        return [list(model.objects.values_list("revision")) for model in (CardSet, Deck)]

    before = revisions()
    run("load_samples")
    assert revisions() == before


def test_a_release_that_changes_the_samples_makes_a_new_revision(run):
    Card.objects.filter(name="Headbanger").update(vibe=9)
    CardSet.objects.filter(pk="neon-meadow").update(sample_digest="older")
    Deck.objects.get(pk="mosh-pit").entries.filter(name="Headbanger").delete()
    run("load_samples")
    card, deck = Card.objects.get(name="Headbanger"), Deck.objects.get(pk="mosh-pit")
    assert (card.vibe, card.card_set.revision) == (3, 2)
    assert (deck.revision, deck.verdict().verdict) == (2, "legal")
