"""What a designer is told about a Special's text, above all when it is not read."""

import random
from dataclasses import replace

import pytest

from ravebuilder.engine.boom.cards import BoomCard
from ravebuilder.engine.boom.formats import GAME
from ravebuilder.engine.boom.text import reader
from ravebuilder.engine.boom.text.reader import define, read_text
from tests.ravebuilder.engine.boom.wordings import explained, meaning, special

EXTRA_TURN = "Take an extra turn."


def explain(text):
    return GAME.explain(special(text), [])


def test_a_meaning_says_what_the_text_left_unsaid():
    [each] = explain("+5 Pink this turn")
    assert (each.text, each.meaning) == ("+5 Pink this turn", "Your cards get +5 Pink this round.")


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("Everybody swaps hats.", "“hats”"),
        ("Take an extra turn. Then give away your best card.", "which number"),
        ("Opponents can't Defend.", "how long"),
        ("While active, take an extra turn.", "Only a change to numbers"),
        ("Take the top card of your pile.", "opponent's pile"),
        ("Take an extra turn. So does everyone.", "“So”"),
        ("Got 4 DJs? Take the Boom Pile.", "“Got”"),
        ("You go last.", "Turns change"),
        ("When drawn: take an extra turn.", "when it is played"),
        ("All of you: miss a go.", "stopped"),
        ("Win this round and take an extra turn.", "If you win"),
        ("If this round is a tie, you win it and take an extra turn.", "If you win"),
        ("Take the Boom Pile. If the Boom Pile is empty, miss a go.", "condition first"),
        ("Swap your Battle Deck with the next player's for this round.", "stay where"),
        ("Draw 2 cards, and discard a card unless you have a DJ.", "covers"),
        ("Shuffle your pile, then draw 4 new cards.", "old Battle Deck"),
        ("Choose a stat. Take an extra turn.", "must be used"),
        ("If you win, the attacker misses a go.", "you are the attacker"),
        ("Can't Defend against your next attack.", "who"),
    ],
)
def test_an_ability_is_simulated_whole_or_not_at_all(text, hint):
    reading = read_text(special(f"{text}\nWhile active, your MCs get +1 Pink."))
    [unread] = reading.unread
    assert (unread.text, len(reading.effects)) == (text, 1)
    assert hint in unread.hint


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Choose one:\nGo again.\nTake the Boom Pile.", "Choose one: you take 1 extra turn; or"),
        ("Go again\nif you win.", "If you win this round, you take 1 extra turn."),
        ("+5 Pink.\nLasts 3 rounds.", "Your cards get +5 Pink for 3 rounds."),
    ],
)
def test_a_line_that_runs_on_is_one_ability(text, words):
    [each] = explain(text)
    assert each.meaning.startswith(words)


@pytest.mark.parametrize(
    "marked", ["Go again. The player to your left [sings].", "Take the top card of[]"]
)
def test_the_stop_is_the_designers_own_word(marked):
    [each] = explain(marked.replace("[", "").replace("]", ""))
    assert each.stop == (marked.index("["), marked.index("]") - 1)


def test_a_sentence_that_parses_but_cannot_be_used_has_a_hint_and_no_stop():
    [each] = explain("Nobody can Defend.")
    assert (each.meaning, each.stop, bool(each.hint)) == ("", None, True)


@pytest.mark.parametrize(
    ("text", "nearest"),
    [
        ("Tkae an extra trun", "Take an extra turn"),
        ("Your card gets +35 Blue.", ""),
        ("Juggle the Boom Pile.", ""),
    ],
)
def test_only_a_spelling_is_corrected(text, nearest):
    assert [each.nearest for each in explain(text)] == [nearest]


@pytest.mark.parametrize(
    "joke", ["Wicked!", "Awww.", "Don't stop me now!", "Who let the dogs out?"]
)
def test_a_sentence_without_a_game_word_is_flavour(joke):
    first, _ = explain(f"{joke} {EXTRA_TURN}")
    assert (first.text, first.flavour) == (joke, True)
    assert meaning(f"{joke} {EXTRA_TURN}") == meaning(EXTRA_TURN)


def test_only_a_specials_text_is_played():
    [each] = GAME.explain(BoomCard("A", "DJ", "Boom", 1, 1, 1, EXTRA_TURN), [])
    assert (each.meaning, each.nearest, each.stop) == ("", "", None)
    assert each.hint == "Only a Special's text is played."


def test_plays_as_is_read_in_place_of_the_text():
    card = replace(special("Everybody swaps hats."), plays_as=EXTRA_TURN)
    assert read_text(card) == read_text(special(EXTRA_TURN))


def test_a_text_that_is_too_long_is_kept_and_not_read():
    [each] = explain("Go again. " * 101)
    assert (each.text, "too long" in each.hint) == ("Go again. " * 101, True)
    assert meaning("Go again. " * 100)


def test_a_card_is_read_once(monkeypatch):
    define(special(EXTRA_TURN))
    monkeypatch.delattr(reader, "passages")
    assert define(special(EXTRA_TURN)).effects


SCRAPS = [
    *("take", "a", "2", "card", "Trick", "Pink", "+5", "-", "this round", "and", "or", "it", "if"),
    *(":", ",", ".", "!", "?", "\n", "(", ")", "—", "•", "1.", "you may", "Choose one", "Lasts"),
    *("ß", "é", "²", "٣", "\u200b", "~", "'", '"', "{T}", "99999999999", EXTRA_TURN, "instead"),
]


def test_any_text_is_explained_as_it_is_read():
    chooser = random.Random(1)
    for _ in range(600):
        text = " ".join(chooser.choices(SCRAPS, k=chooser.randrange(11)))
        unread = [each for each in explain(text) if not (each.meaning or each.flavour)]
        assert [e.text for e in unread] == [e.text for e in GAME.unread_among([])(special(text))]
        for each in unread:
            assert each.hint
            assert not each.nearest or explained(each.nearest)
            assert each.stop is None or 0 <= each.stop[0] <= each.stop[1] <= len(each.text)
