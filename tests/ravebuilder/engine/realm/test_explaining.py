from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ravebuilder.engine.boom.cards import BoomCard
from ravebuilder.engine.boom.formats import GAME as BOOM_RAVERS
from ravebuilder.engine.realm.cards import CardType, RealmCard
from ravebuilder.engine.realm.formats import GAME as RAVE_REALM
from tests.ravebuilder.engine.meanings import AMONG, played_as, realm, special
from tests.ravebuilder.engine.realm.test_card_text import documented_examples
from tests.ravebuilder.engine.test_odd_cards import ABILITY, SPECIAL

KINDS = st.sampled_from([each.value for each in CardType])


def card_of(kind, text):
    return special(text) if kind == "Special" else realm(text, kind)


def explain(card):
    return (
        BOOM_RAVERS.explain(card, [])
        if isinstance(card, BoomCard)
        else RAVE_REALM.explain(card, AMONG)
    )


def in_its_meaning(card):
    return replace(card, text="\n".join(each.meaning for each in explain(card)))


@pytest.mark.parametrize(
    ("kind", "text", "meaning"),
    [
        ("Gear", "Draw two cards", "When this enters: you draw 2 cards."),
        ("Being", "rush", "This has Rush."),
        (
            "Instant",
            "Target Being gets +2/+0.",
            "When this is played: target Being on either side gets +2 Vibe for good.",
        ),
        (
            "Gear",
            "Your Spirits get +1 Crew.",
            'While this is in play: each Being with the subtype "Spirit" you control gets +1 Crew.',
        ),
        (
            "Party Favor",
            "Pay 2 Kandi: Draw a card.",
            "When this is played: if you have 2 or more Kandi, if you choose, you pay 2 Kandi and "
            "you draw 1 card.",
        ),
        ("Special", "+5 Pink this turn", "Your cards get +5 Pink this round."),
    ],
)
def test_a_meaning_says_what_the_text_left_unsaid(kind, text, meaning):
    [explained] = explain(card_of(kind, text))
    assert (explained.text, explained.meaning, explained.nearest) == (text, meaning, "")


def test_a_venues_meaning_names_its_own_colour_though_no_other_card_has_it():
    card = RealmCard("Pier", CardType.VENUE, colours=("Aqua",), text="Tap: add 1 Energy.")
    assert RAVE_REALM.explain(card, [])[0].meaning == "Tap this: add 1 Aqua Energy."


def test_the_meaning_of_every_documented_example_reads_back_to_it():
    cards = [realm(text, kind) for kind, text in documented_examples()]
    assert [c.text for c in cards if played_as(in_its_meaning(c)) != played_as(c)] == []


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("Instant", "Discard a card: Choose one:\n• Draw a card.\n• Create a Kandi."),
        ("Quest", "I — Choose one:\n• Draw a card.\n• Create a Kandi.\nGain 2 SP."),
    ],
)
def test_the_meaning_of_a_choice_keeps_what_is_around_it(kind, text):
    card = realm(text, kind)
    assert played_as(in_its_meaning(card)) == played_as(card) is not None


@settings(max_examples=400, derandomize=True, deadline=None)
@given(st.builds(realm, ABILITY, KINDS) | st.builds(special, SPECIAL))
def test_a_meaning_reads_back_to_its_ability_and_a_suggestion_reads(card):
    if played_as(card) is None:
        unread = [each for each in explain(card) if not each.meaning]
        assert unread
        assert all(played_as(replace(card, text=each.nearest)) for each in unread)
    elif not any("either way" in each.meaning for each in explain(card)):
        assert played_as(in_its_meaning(card)) == played_as(card)


@pytest.mark.parametrize(
    ("kind", "marked"),
    [
        ("Instant", "[Drwa] 2 cards"),
        ("Instant", "Draw TWO [crads]."),
        ("Instant", "Draw a card. Gain three Stamina Points and [hum]."),
        ("Instant", "Draw a card, then draw a card, then [card]."),
        ("Instant", "Create two Kandi Bracelet Tokens [loudly]."),
        ("Instant", "Destroy target Being [wearing] a hat."),
        ("Being", "When Glow Vendor enters the battlefield, [juggle] 3 cards."),
        ("Being", "Whenever Glow Vendor [dances], draw a card."),
        ("Being", "{2}, {T}, [Juggle] a card: Draw a card."),
        ("Being", "Your Ravers [levitate] a lot."),
        ("Quest", "II — [Hum] 2."),
        ("Instant", "Deal 2 fatigue to[]"),
        ("Special", "Go again. The player to your left [sings]."),
        ("Special", "Take the top card of[]"),
    ],
)
def test_the_stop_is_the_designers_own_word(kind, marked):
    [explained] = explain(card_of(kind, marked.replace("[", "").replace("]", "")))
    assert explained.stop == (marked.index("["), marked.index("]") - 1)


@pytest.mark.parametrize(
    ("kind", "text"), [("Gear", "When this battles, draw a card."), ("Special", "+5 Pink.")]
)
def test_a_sentence_that_parses_but_cannot_be_used_has_a_hint_and_no_stop(kind, text):
    [explained] = explain(card_of(kind, text))
    assert (explained.meaning, explained.stop, bool(explained.hint)) == ("", None, True)


@pytest.mark.parametrize(
    ("kind", "text", "nearest"),
    [
        ("Instant", "Drwa 2 cards", "Draw 2 cards."),
        ("Instant", "Deal 7 fatige to traget Being", "Deal 7 fatigue to target Being."),
        ("Being", "When this entres, draw 3 crads.", "When this enters, draw 3 cards."),
        ("Being", "Stmop", "Stomp."),
        ("Being", "Flying", "Evade."),
        ("Being", "When this atacks, draw 4 cards.", "When this attacks, draw 4 cards."),
        ("Instant", "Gain 3 Kandi.", "Create 3 Kandi."),
        ("Instant", "Draw 3 cards and hum a tune.", "Draw 3 cards."),
        ("Instant", "At your Recharge, draw 5 cards.", "Draw 5 cards."),
        ("Gear", "Tap: Stamina Points go up by 6", "Tap: Gain 6 Stamina Points."),
        ("Gear", "Tap, hum a tune: Draw 2 cards.", "Tap: Draw 2 cards."),
        ("Special", "Tkae an extra trun", "Take an extra turn."),
        ("Special", "Your card gets +35 Blue.", "Your card gets +35 Blue this round."),
    ],
)
def test_the_nearest_sentence_keeps_what_it_can(kind, text, nearest):
    assert [each.nearest for each in explain(card_of(kind, text))] == [nearest]


def test_nothing_is_suggested_for_a_card_whose_text_is_never_played():
    [explained] = explain(BoomCard("A", "DJ", text="Take an extra turn."))
    assert (explained.meaning, explained.nearest, explained.stop) == ("", "", None)


SCRAPS = (
    *("draw", "a", "2", "card", "target", "Being", "this", "Rush", "gets", "+1/+1", "Kandi", "and"),
    *("{T}", "{G}", "{9}", "{²}", ":", ",", ".", "\n", "(", ")", "—", "•", "I", "1.", "you may"),
    *(
        "If you do,",
        "When",
        "enters",
        "Glow Vendor",
        "ß",
        "é",
        "\u200b",
        "~",
        "'",
        '"',
        "Attach to",
    ),
)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(SCRAPS), max_size=10).map(" ".join), KINDS | st.just("Special"))
def test_any_text_is_explained_as_it_is_read(text, kind):
    card = card_of(kind, text)
    game = BOOM_RAVERS if kind == "Special" else RAVE_REALM
    unread = [each for each in explain(card) if not each.meaning]
    assert [each.text for each in unread] == [e.text for e in game.unread_among(AMONG)(card)]
    for each in unread:
        assert played_as(replace(card, text=each.nearest))
        assert each.stop is None or 0 <= each.stop[0] <= each.stop[1] <= len(each.text)


@pytest.mark.parametrize("words", ["return a ", "destroy a ", "(", "rush, ", "{1}", "drwa 2\n"])
@pytest.mark.parametrize("line", [290, 2000])
def test_a_long_text_of_nonsense_still_gets_suggestions_that_read(words, line):
    card = realm("\n".join([(words * line)[:line] + " hum"] * (2000 // line)))
    suggestions = {each.nearest for each in explain(card) if not each.meaning}
    assert suggestions
    assert all(played_as(realm(each)) for each in suggestions)


@pytest.mark.parametrize(
    ("text", "keywords"),
    [
        ("Rush, Juggle, Stomp. Everyone must hum.", {"rush", "stomp"}),
        ("Hum a tune\nOPENER", {"opener"}),
        ("Extend (This Being can battle Beings with Evade.)", {"extend"}),
        ("Your Beings get +1/+1 and gain Guard and Evade this turn.", {"guard", "evade"}),
        ("Give target Being Shielding.", {"shielding"}),
        ("Create a 1/1 token with Crew 1 and Rush.", {"rush"}),
        ("Stun each Being with Evade.", set()),
        ("When Sugar Rush enters, your Security Guards get +1 Crew.", set()),
    ],
)
def test_keywords_are_those_that_a_card_has_or_grants(text, keywords):
    assert RAVE_REALM.keywords(realm(text, name="Sugar Rush")) == keywords
