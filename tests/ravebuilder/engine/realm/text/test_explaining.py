from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ravebuilder.engine.realm.cards import CardType, RealmCard
from ravebuilder.engine.realm.formats import GAME as RAVE_REALM
from tests.ravebuilder.engine.realm.meanings import AMONG, explain, played_as, realm

KINDS = st.sampled_from([each.value for each in CardType])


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
            "While this is in play: each Spirit you control gets +1 Crew.",
        ),
        (
            "Being",
            "Whenever he battles, Stun a Being.",
            "When this attacks or defends: you stun a Being.",
        ),
        ("Being", "Can't battle.", "This can't attack."),
    ],
)
def test_a_meaning_says_what_the_text_left_unsaid(kind, text, meaning):
    [explained] = explain(realm(text, kind))
    assert (explained.text, explained.meaning, explained.nearest) == (text, meaning, "")


def test_a_venues_meaning_names_its_own_colour_though_no_other_card_has_it():
    card = RealmCard("Pier", CardType.VENUE, colours=("Aqua",), text="Tap: add 1 Energy.")
    assert RAVE_REALM.explain(card, [])[0].meaning == "Tap this: you add 1 Aqua Energy."


@pytest.mark.parametrize(
    ("kind", "marked"),
    [
        ("Instant", "[Drwa] 2 cards"),
        ("Instant", "Draw TWO [crads]."),
        ("Instant", "Draw a card. Gain three Stamina Points and [hum]."),
        ("Instant", "Create two Kandi Bracelet Tokens [loudly]."),
        ("Instant", "Destroy target Being [wearing] a hat."),
        ("Being", "When Glow Vendor enters the battlefield, [juggle] 3 cards."),
        ("Being", "Whenever Glow Vendor [dances], draw a card."),
        ("Being", "{2}, {T}, [Juggle] a card: Draw a card."),
        ("Being", "Your Ravers [levitate] a lot."),
        ("Quest", "II — [Hum] 2."),
        ("Instant", "Deal 2 fatigue to[]"),
    ],
)
def test_the_stop_is_the_designers_own_word(kind, marked):
    [explained] = explain(realm(marked.replace("[", "").replace("]", ""), kind))
    assert explained.stop == (marked.index("["), marked.index("]") - 1)


def test_a_sentence_that_parses_but_cannot_be_used_has_a_hint_and_no_stop():
    [explained] = explain(realm("When this battles, draw a card.", "Gear"))
    assert (explained.meaning, explained.stop, bool(explained.hint)) == ("", None, True)


@pytest.mark.parametrize(
    ("kind", "text", "nearest"),
    [
        ("Instant", "Drwa 2 cards", "Draw 2 cards"),
        ("Instant", "Deal 7 fatige to traget Being", "Deal 7 fatigue to target Being"),
        ("Being", "When this entres, draw 3 crads.", "When this enters, draw 3 cards."),
        ("Being", "Stmop", "Stomp"),
        ("Being", "Flying", ""),
        ("Instant", "Gain 3 Kandi.", ""),
        ("Instant", "Draw 3 cards and hum a tune.", ""),
        ("Instant", "Prevent 2 fatigue with a hug.", ""),
    ],
)
def test_a_rewording_only_corrects_spelling(kind, text, nearest):
    assert [each.nearest for each in explain(realm(text, kind))] == [nearest]


def test_unknown_words_are_marked():
    [each] = explain(realm("Draw a card, then juggle two flaming cards.", "Instant"))
    assert [each.text[start:end] for start, end in each.unknown] == ["juggle", "flaming"]


def test_a_sentence_with_no_word_of_the_game_is_flavour_and_blocks_nothing():
    card = realm("When this enters, draw a card. What a lovely view! Gain 1 SP.")
    assert [each.text for each in explain(card) if each.flavour] == ["What a lovely view!"]
    assert played_as(card) == played_as(realm("When this enters, draw a card. Gain 1 SP."))


@pytest.mark.parametrize("word", ["dancing", "bystander", "spirits"])
def test_a_word_in_lower_case_is_a_subtype_only_where_a_card_has_it(word):
    card = realm(f"Stun each {word} Being.", "Instant")
    assert (played_as(card) is not None) == (word == "spirits")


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
@given(st.lists(st.sampled_from(SCRAPS), max_size=10).map(" ".join), KINDS)
def test_any_text_is_explained_as_it_is_read(text, kind):
    card = realm(text, kind)
    unread = [each for each in explain(card) if not each.meaning and not each.flavour]
    assert [each.text for each in unread] == [e.text for e in RAVE_REALM.unread_among(AMONG)(card)]
    for each in unread:
        assert not each.nearest or played_as(replace(card, text=each.nearest))
        assert each.stop is None or 0 <= each.stop[0] <= each.stop[1] <= len(each.text)


@pytest.mark.parametrize("words", ["return a ", "destroy a ", "(draw ", "{1}", "drwa 2\n"])
@pytest.mark.parametrize("line", [290, 2000])
def test_a_long_text_of_nonsense_is_unread(words, line):
    card = realm("\n".join([(words * line)[:line] + " hum"] * (2000 // line)))
    assert played_as(card) is None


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


@pytest.mark.parametrize("joke", ["This is fine.", "Glow is forever.", "He has been here ages."])
def test_a_joke_is_not_taken_for_a_rule(joke):
    assert [each.flavour for each in explain(realm(joke))] == [True]


def test_an_effect_that_waits_once_is_explained_so():
    [each] = explain(realm("Draw a card at the end of the turn.", "Instant"))
    assert each.meaning == "When this is played: at the next Cool Down, you draw 1 card."
