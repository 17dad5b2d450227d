"""No card that the grammars can make, however odd, hangs or crashes a game."""

import random
import tracemalloc
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from decks.models import Deck
from ravebuilder.engine.boom.cards import BoomCard
from ravebuilder.engine.decklist import Entry, Zone
from ravebuilder.engine.matchup import Matchup
from ravebuilder.engine.tally import Tally
from tests.ravebuilder.engine.designer_decks import with_entries

pytestmark = pytest.mark.django_db


def phrase(*parts):
    """Each part is a strategy, or alternatives between bars."""
    strategies = [st.sampled_from(p.split("|")) if isinstance(p, str) else p for p in parts]
    return st.tuples(*strategies).map("".join)


N = "0|1|1|2|30|9999"
SIGNED = phrase("+|+|-", N)
WHO = "|your opponent |each player |target player "
BEINGS = "target Being|each Being|your Beings|each opposing Being|another target Being"
BEINGS += "|target attacking Being|each Being with Vibe 2 or less|target untapped Being with Rush"
PIECES = f"{BEINGS}|target Venue|each Gear|each Token|each Venue|target Equipment|this"
KEYWORD = "Rush|Stomp|Opener|Guard|Evade|Extend|Shielding"
PER = "||| for each Being you control| for each Kandi you have| for each card in your hand"
BOOST = phrase(" gets ", SIGNED, "/", SIGNED) | phrase(" gets ", SIGNED, " Crew")
REST = " into your hand and the rest on the bottom| into your hand and the rest into your Camp"
EFFECT = st.one_of(
    phrase(WHO, "draw |discard ", N, " cards", PER),
    phrase(WHO, "gain |lose ", N, " Stamina Points", PER),
    phrase("create |give |receive ", N, " Kandi", PER),
    phrase("create ", N, " Ground Scores"),
    phrase("create ", N, " ", N, "/", N, " Being tokens with Crew 0| Being tokens with Rush"),
    phrase("deal ", N, " fatigue to ", f"{BEINGS}|your opponent", PER),
    phrase("stun |tap |untap ", PIECES),
    phrase("return ", PIECES, " to its owner's hand"),
    phrase("send ", PIECES, " to Camp"),
    phrase("return ", N, " cards| Drops", " from your Camp to your hand"),
    phrase("search your Queue for ", N, " cards and put them into your hand"),
    phrase(BEINGS, BOOST, "| until end of turn"),
    st.just("cancel target Drop"),
    phrase(WHO, "mill ", N, " cards") | phrase(WHO, "discard ", N, " cards at random"),
    phrase("deal ", N, " fatigue to any target") | phrase("scry ", N),
    phrase("look at the top ", N, " cards of your Queue and put ", "1 card|up to 2 Beings", REST),
    phrase("this|target Being|target Being you control", " fights ", "|another ", "target Being"),
    phrase("return a Being from your Camp to play|prevent all battle fatigue this turn"),
    phrase("search your Queue for a ", "Venue|Being|DJ", " and put it into play", "| tapped"),
    phrase(BEINGS, " can't ", "attack|defend|be blocked", "| this turn"),
)
CLAUSE = phrase("|||you may |if you have 1 or more Kandi, ", EFFECT, ".")
STARTS = (
    "When this enters, |When this battles, |When this is fatigued, |Whenever you play a card, |"
    "Whenever your opponent plays a card, |At your Recharge, |At your Cool Down, |Tap: |"
    "Pay 0 Energy: |Pay 1 Kandi: |Sacrifice this: |Tap, pay 1 Energy: |Turn 2: |||"
    "When this attacks, |When this defends, |When this dies, |When this leaves play, |"
    "When this deals fatigue to a player, |Whenever another Being enters, |Whenever a Being dies, |"
    "Discard a card: |Sacrifice another Being: |Pay 2 Stamina Points: |Once each turn: "
)
ABILITY = st.one_of(
    phrase(STARTS, CLAUSE),
    phrase(STARTS, CLAUSE, " ", CLAUSE),
    phrase("Tap|Pay 1 Kandi|Sacrifice this|Give 1 Kandi", ": add ", N, " Energy", PER, "."),
    phrase("This|Your Beings|Each Being|Equipped Being", BOOST, PER, "."),
    phrase(KEYWORD, "."),
    phrase(STARTS, "choose one —\n• ", CLAUSE, "\n• ", CLAUSE),
    phrase("Drops|Cards", " you play| your opponent plays", " cost ", N, " less.| more."),
    phrase("Equip ", N),
)
REALM_TEXT = st.lists(ABILITY, min_size=1, max_size=3).map("\n".join)

WHOSE = "your|an opponent's|each opponent's|the next player's"
SPECIAL = st.one_of(
    phrase("Take ", N, " extra turns."),
    phrase("You|The next player|An opponent|Each opponent", " misses ", N, " goes."),
    phrase(WHOSE, " cards get ", SIGNED, " Pink| Blue| Boom Score", " this round."),
    phrase("While active, ", "your|each opponent's", " DJs get ", SIGNED, " Pink and Blue."),
    phrase("Swap ", WHOSE, " Pink and Blue this round."),
    phrase("Take the top ", N, " cards of ", "an|each", " opponent's pile."),
    phrase("Shuffle ", WHOSE, " pile."),
    st.just("Take the Boom Pile."),
    phrase("Double ", WHOSE, " Pink| Pink and Blue| Boom Score", " this round."),
    phrase("Lowest number wins|You win ties", " this round.| while active."),
    phrase("If you lose this round, keep your card.|Reverse the direction of play."),
    phrase("Burn ", "this.|an opponent's Special."),
)
BOTS = st.sampled_from([["standard"], ["random"]])


@pytest.fixture(scope="module")
def starters(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock():
        return {deck.pk: deck.contender() for deck in Deck.objects.starters()}


def with_texts(contender, texts, cost):
    """Every card but the Venues gets one of the texts, and that cost."""
    entries = [
        entry
        if entry.card.type == "Venue"
        else replace(
            entry, card=replace(entry.card, text=texts[n % len(texts)], cost=cost, icons=())
        )
        for n, entry in enumerate(contender.deck.entries)
    ]
    return with_entries(contender, entries)


def play(matchup):
    tally = sum(matchup.play(0, matchup.games), Tally())
    assert (tally.games, tally.errors) == (matchup.games, 0)
    return tally


@settings(max_examples=30)
@given(st.lists(REALM_TEXT, min_size=4, max_size=8), st.sampled_from([0, 0, 2]), BOTS)
def test_rave_realm_cards(starters, texts, cost, bots):
    deck = with_texts(starters["mosh-pit"], texts, cost)
    matchup = Matchup.arrange([deck, deck], bots, 1, 1)
    play(matchup)
    # A clone remembers no earlier answers about Energy, so it must come to the same ones afresh.
    state, chooser = matchup.table.deal(1, 0), random.Random(1)
    for _ in range(150):
        if state.result is None:
            twin, action = state.clone(), chooser.choice(state.legal_actions())
            state.apply(action)
            twin.apply(action)
            assert (twin.legal_actions(), twin.view(0)) == (state.legal_actions(), state.view(0))


@settings(max_examples=30)
@given(
    st.lists(st.lists(SPECIAL, min_size=1, max_size=4).map(" ".join), min_size=1, max_size=5),
    st.sampled_from(["house-party", "car-share"]),
    BOTS,
)
def test_boom_ravers_specials(starters, texts, table, bots):
    cards = [BoomCard(f"Odd {n}", kind="Special", text=text) for n, text in enumerate(texts)]
    entries = [*starters[table].deck.entries, *(Entry(c.name, 6, Zone.MAIN, c) for c in cards)]
    rules = {"specials": True, "defend": True} if table == "car-share" else {"first_boom_turn": 9}
    matchup = Matchup.arrange([with_entries(starters[table], entries)], bots, 1, 1, rules)
    assert matchup.not_simulated() == []
    play(matchup)


@pytest.mark.parametrize(
    "text",
    [
        "Return a card from your Camp to your hand.\nReturn this to its owner's hand.",
        "At your Recharge, create 9999 0/9999 Being tokens for each Being you control.",
        "Pay 0 Energy: Your Beings get +0/+9999 for each Kandi you have. Create 9999 Kandi.",
        "Whenever a Being enters, create two 0/0 Being tokens.",
        "Whenever you play a card, each player draws 9999 cards and discards 9999 cards.",
    ],
)
@pytest.mark.parametrize("bot", ["standard", "random"])
def test_free_loops_endless_tokens_and_huge_numbers_stay_small(starters, text, bot):
    deck = with_texts(starters["mosh-pit"], [text], 0)
    matchup = Matchup.arrange([deck, deck], [bot], 1, 1)
    assert len(matchup.not_simulated()) < 20
    tracemalloc.start()
    try:
        play(matchup)
        assert tracemalloc.get_traced_memory()[1] < 5_000_000
    finally:
        tracemalloc.stop()
