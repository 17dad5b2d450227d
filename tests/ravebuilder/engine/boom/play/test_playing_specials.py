"""The standard bot plays a Special when it helps, and answers its questions well."""

import pytest

from tests.ravebuilder.engine.boom.table import battle, filler

WINS, LOSES, CLOSE = "A 90/90/5 DJ", "A 10/10/5 DJ", "A 45/45/5 DJ"
RIVAL = "B 50/50/50"
# K can Boom Score, and Back then strikes back, unless A has beaten it in a second turn.
STRIKE = "K 9/9/70 DJ; A 90/90/5 DJ; X 1/1 DJ; Y 1/1 DJ", f"{RIVAL}; Back 1/1/60 Boom"


def table_with(text, mine, theirs=RIVAL, pile="", row=""):
    table = battle(
        f"{mine} | Trick: {text}; {row}; {pile}{filler('a', 4)}", f"{theirs} | {filler('b', 6)}"
    )
    return table.draw_specials(0)


@pytest.mark.parametrize(
    ("text", "helps", "does_not"),
    [
        ("+10 Pink and Blue this round.", CLOSE, LOSES),
        ("Halve each opponent's stats this round.", CLOSE, LOSES),
        ("Set your Blue to 60 this round.", LOSES, WINS),
        ("Add your Pink and Blue together this round.", CLOSE, LOSES),
        ("Use your Boom Score instead of your Blue this round.", "A 1/1/90", LOSES),
        ("You automatically win this round.", LOSES, WINS),
        ("Your cards can Boom Score this round.", "A 1/1/90", "A 1/1/10"),
        ("Your cards count as DJs this round.", "A 1/1/90; X 1/1; Y 1/1; Z 1/1", "A 1/1/90"),
        ("You need only 3 DJs to Boom Score this round.", "A 1/1/90 DJ; X 1/1 DJ; Y 1/1 DJ", LOSES),
        ("If you win this round, take 2 cards from each opponent.", WINS, LOSES),
        ("If you have a DJ, take 2 cards from each opponent.", LOSES, "A 10/10"),
    ],
)
def test_it_plays_a_special_only_where_that_helps(text, helps, does_not):
    assert table_with(text, helps).bot() == "Play Trick"
    assert table_with(text, does_not).bot() != "Play Trick"


@pytest.mark.parametrize(
    "text",
    [
        "Your DJs get +5 Pink while active.",
        "Block a Boom Score attack.",
        "Cancel the next Special that an opponent plays.",
        "You ignore other players' Specials while active.",
        "Opponents can't play Specials for 3 rounds.",
        "You can Defend for free while active.",
        "Whenever you lose a round, take a card from each opponent.",
        "Take a card from each opponent for each DJ in your Battle Deck.",
        "Burn the top 2 cards of an opponent's pile.",
        "Flip a coin. If heads, take 2 cards from an opponent.",
    ],
)
def test_it_plays_what_is_plainly_good(text):
    assert table_with(text, WINS).bot() == "Play Trick"


@pytest.mark.parametrize(
    "text",
    ["Miss a go.", "Give an opponent 2 cards.", "-5 Pink while active.", "Burn your Battle Deck."],
)
def test_it_keeps_what_is_plainly_bad(text):
    """With a longer pile, since a thin one brings its one good card straight back."""
    assert table_with(text, WINS, pile=filler("p", 6)).bot() != "Play Trick"


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ("Take a card from an opponent's Battle Deck.", ["Pick seat 2's Ace"]),
        ("Burn a card in an opponent's Battle Deck.", ["Burn seat 2's Ace"]),
        (
            "Swap a card in your Battle Deck with one in an opponent's Battle Deck.",
            ["Pick Dud", "Pick seat 2's Ace"],
        ),
        ("Swap a card in your Battle Deck with one from your pile.", ["Pick Dud", "Pick Gem"]),
        ("Rearrange your Battle Deck.", ["Pick Dud", "Pick no more", "Pick Gem"]),
        ("Rearrange the top 2 cards of your pile.", ["Pick Gem"]),
        ("Each opponent gives you a card from their Battle Deck.", ["Pick Low"]),
    ],
)
def test_it_answers_in_its_own_interest(text, answers):
    table = table_with(text, "A 99/99/9; Dud 0/0", "Low 1/1; Ace 80/80/80", "Gem 70/70/70")
    table.do("Play Trick")
    assert [table.bot() for _ in answers] == answers


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ("Take an extra turn.", []),
        ("The next player misses a go.", []),
        ("Choose one: miss a go, or take an extra turn.", ["You take 1 extra turn"]),
        ("Take an extra turn. You may burn your Battle Deck.", ["Decline"]),
    ],
)
def test_it_spends_a_second_turn_only_where_that_helps(text, answers):
    table = table_with(text, *STRIKE)
    choices = ["Play Trick", *answers, "Call Boom Score 70 on K"]
    assert [table.bot() for _ in choices] == choices
    assert table_with(text, LOSES).bot() != "Play Trick"


def test_it_picks_the_colour_and_the_opposing_card_that_win():
    table = table_with("+10 Pink or Blue this round.", "A 1/45")
    assert [table.bot(), table.bot()] == ["Play Trick", "Your cards get +10 Blue this round"]
    table = table_with("Choose which card the next player plays.", CLOSE, f"{RIVAL}; Low 1/1")
    assert [table.bot() for _ in range(3)][::2] == ["Play Trick", "Make seat 2 answer with Low"]


@pytest.mark.parametrize(("mine", "plays"), [("A 60/55", True), (LOSES, False)])
def test_it_bans_a_defend_that_would_beat_it(mine, plays):
    table = table_with("Opponents can't Defend this round.", mine, "B 50/90; Y 70/10")
    assert (table.bot() == "Play Trick") == plays


def test_it_plays_another_special_first_and_copies_a_good_one():
    lift = "+9 Boom Score this round. Play another Special."
    table = table_with(lift, STRIKE[0], f"{STRIKE[1]}; G 1/1/75", row="Tune: Take an extra turn.")
    assert [table.bot(), table.bot()] == ["Play Trick", "Play Tune"]
    table = table_with("Copy the last Special.", "K 1/1/70 Boom", "G 50/50/85", row=f"Tune: {lift}")
    assert table.do("Play Tune").bot() == "Play Trick"
