"""Each thing that a Special can do, played on one table of three."""

import pytest

from tests.ravebuilder.engine.boom.table import battle, filler, names, top_raver

IDLE = "Idle: Take an extra turn."
SMOKE = "Smoke: While active, your cards get +50 Pink."
MINE = "A 60/40/30 DJ; M 20/30/10 MC; D 5/5/5 DJ; E 6/6/6 DJ"
LEFT = "B 50/50/20 DJ; N 10/90/10 MC; F 2/2/2; G 3/3/3"
RIGHT = "C 30/30/10 Raver; H 2/2/2; I 3/3/3; J 4/4/4"


def holding(text, mine="", left="", boom_pile="", **house_rules):
    """`mine` and `left` are more Specials for the rows of seats 0 and 1."""
    table = battle(
        f"{MINE} | Trick: {text}; {mine}{filler('a', 4)}",
        f"{LEFT} | {left}{filler('b', 4)}",
        f"{RIGHT} | {filler('c', 4)}",
        **house_rules,
    )
    extra = table.cards(boom_pile)
    table.source = type(table.source)(
        table.source.rules, table.source.weights, list(table.known.values())
    )
    table.game.cards[:] = table.source.cards
    table.game.boom_pile += extra
    return table.draw_specials(0).draw_specials(1)


def played(text, **arguments):
    return holding(text, **arguments).do("Play Trick")


def numbers(table, seat):
    """Of the first card in the Battle Deck."""
    player = table.players[seat]
    return tuple(player.value(player.battle_deck[0], stat) for stat in range(3))


def finish_round(table):
    began = table.game.rounds
    while table.choices and table.game.rounds == began:
        table.do("Accept|.*nswer|Call|Keep")
    return table


def win(table):
    return finish_round(table.attack("A", "Pink", "B", "C"))


def lose(table):
    return finish_round(table.attack("M", "Pink", "B", "C"))


@pytest.mark.parametrize(
    ("text", "mine", "left"),
    [
        ("Halve every opponent's Pink this round.", (60, 40, 30), (25, 50, 20)),
        ("Triple your Boom Score this round.", (60, 40, 90), (50, 50, 20)),
        ("Set the next player's Blue to 7 this round.", (60, 40, 30), (50, 7, 20)),
        ("Use your Pink instead of your Blue this round.", (60, 60, 30), (50, 50, 20)),
        ("Add your Pink and Blue together this round.", (100, 100, 30), (50, 50, 20)),
        ("Add your Boom Score to your Blue this round.", (60, 70, 30), (50, 50, 20)),
        ("Use your higher stat this round.", (60, 60, 30), (50, 50, 20)),
        ("+2 Pink this round for each DJ in your Battle Deck.", (66, 40, 30), (50, 50, 20)),
        ("While active, get +2 Pink for each opponent.", (64, 40, 30), (50, 50, 20)),
        ("If your card is an MC, it gets +9 Pink this round.", (60, 40, 30), (50, 50, 20)),
        ("All DJs get +1 Blue when attacking this round.", (60, 41, 30), (50, 50, 20)),
    ],
)
def test_numbers_change(text, mine, left):
    table = played(text)
    assert (numbers(table, 0), numbers(table, 1)) == (mine, left)


def test_a_chosen_category_is_one_of_four_options():
    table = played("Choose a Category. Cards of that Category get -10 Pink this round.")
    assert len(table.choices) == 4
    table.do("Raver")
    assert [numbers(table, seat)[0] for seat in range(3)] == [60, 50, 20]


@pytest.mark.parametrize(
    ("text", "picks", "piles"),
    [
        ("Take the bottom card of the next player's pile.", [], ["a1 a2 a3 a4 b4", "b1 b2 b3"]),
        ("Give the next player 2 cards.", [], ["a3 a4", "b1 b2 b3 b4 a1 a2"]),
        ("Take half of the next player's pile.", [], ["a1 a2 a3 a4 b1 b2", "b3 b4"]),
        ("Swap piles with the next player.", [], ["b1 b2 b3 b4", "a1 a2 a3 a4"]),
        ("Everyone passes their top card to the left.", [], ["a2 a3 a4 c1", "b2 b3 b4 a1"]),
        ("Everyone passes their top card to the right.", [], ["a2 a3 a4 b1", "b2 b3 b4 c1"]),
        ("Take the next player's highest Blue card.", [], ["a1 a2 a3 a4 N", "b2 b3 b4"]),
        ("Take the next player's lowest Pink card.", [], ["a1 a2 a3 a4 F", "b2 b3 b4"]),
        ("Take an MC from the next player.", [], ["a1 a2 a3 a4 N", "b2 b3 b4"]),
        (
            "Take up to 2 face-up cards from the next player.",
            ["Pick.* B", "Pick no"],
            ["a1 a2 a3 a4 B", "b2 b3 b4"],
        ),
        (
            "Rearrange the top 3 cards of your pile.",
            ["Pick a3", "Pick a1"],
            ["a3 a1 a2 a4", "b1 b2 b3 b4"],
        ),
        (
            "Look at the top 3 cards of the next player's pile. "
            "Take one and put the rest on the bottom.",
            ["Pick.* b2"],
            ["a1 a2 a3 a4 b2", "b4 b1 b3"],
        ),
    ],
)
def test_bx14_cards_move_between_piles(text, picks, piles):
    table = played(text).do(*picks)
    assert [table.pile(0), table.pile(1)] == piles


@pytest.mark.parametrize(
    ("text", "picks", "face_up"),
    [
        ("Draw a card.", [], ["A M D E a1", "B N F G"]),
        ("Draw a card, then discard a card.", ["Pick M"], ["A D E a1", "B N F G"]),
        ("Rearrange your Battle Deck.", ["Pick D", "Pick no", "Pick a3"], ["A M E a3", "B N F G"]),
        ("Swap Battle Decks with the next player.", [], ["B N F G", "A M D E"]),
        (
            "Swap a card in your Battle Deck with one in the next player's Battle Deck.",
            ["Pick D", "Pick.* N"],
            ["A M E N", "B F G D"],
        ),
        ("The next player discards their Battle Deck.", [], ["A M D E", "b1 b2 b3 b4"]),
    ],
)
def test_bx14_a_battle_deck_changes_and_is_refilled(text, picks, face_up):
    table = played(text).do(*picks)
    assert [table.face_up(0), table.face_up(1)] == face_up


def test_a_player_who_is_told_to_discard_picks_the_card():
    table = played("The next player discards a card from their Battle Deck.")
    assert (table.game.actor, table.do("Pick G").boom_pile) == (1, "G Trick")


def test_a_random_card_is_not_picked_by_anyone():
    table = played("Burn a random card from the next player's Battle Deck.")
    assert (table.game.burned[0].name in "BNFG", table.held()[1]) == (True, 7)


def test_a_battle_deck_is_shuffled_away_and_dealt_again():
    table = played("The next player shuffles their Battle Deck into their pile and draws 4 cards.")
    assert (len(table.players[1].battle_deck), table.held()[1]) == (4, 8)
    assert table.face_up(1) != "B N F G"


def test_cards_come_back_from_the_boom_pile_and_from_burning():
    table = played("Put a card from the Boom Pile into your Battle Deck.", boom_pile="X 1/1; Y 2/2")
    assert (table.do("Pick X").face_up(0), table.boom_pile) == ("A M D E X", "Y Trick")
    table = played("Burn the top card of the next player's pile. Take 1 burned card.")
    assert (table.pile(0), table.game.burned) == ("a1 a2 a3 a4 b1", [])


def test_bx14_a_player_left_without_a_battle_card_is_out_at_once():
    table = played("Take the next player's pile. Take the next player's Battle Deck.")
    assert (table.players[1].out, table.game.rounds, table.can("Call")) == (True, 0, True)


def test_bx15_in_top_raver_the_battle_deck_is_the_top_card():
    table = top_raver("T: Burn a card in an opponent's Battle Deck.; A 5/5", "B 9/9; C 1/1")
    assert (table.can("Call"), names(table.game.burned), table.pile(1)) == (True, "B", "C")


@pytest.mark.parametrize(("verb", "others_see"), [("Look at", []), ("Reveal", ["b1", "b2"])])
def test_peeking_shows_cards_only_to_those_who_may_see_them(verb, others_see):
    game = played(f"{verb} the top 2 cards of the next player's pile.").game
    assert [game.view(seat)["players"][1]["seen"] for seat in (0, 2)] == [["b1", "b2"], others_see]


@pytest.mark.parametrize(
    ("text", "booms"),
    [
        ("Your cards can Boom Score attack this round.", "A M D E"),
        ("Your MCs can Boom Score attack this round.", "M"),
        ("You only need 3 cards of the same Category to Boom Score this round.", "A M D E"),
        ("You only need 3 MCs to Boom Score this round.", ""),
        ("Your cards count as DJs this round.", "A M D E"),
        ("Your cards count as DJs this round. Nobody can Boom Score this round.", ""),  # BX17
    ],
)
def test_bx16_a_boom_score_is_granted(text, booms):
    calls = [label for label in played(text).choices if label.startswith("Call Boom")]
    assert " ".join(label.split()[-1] for label in calls) == booms


def test_bx16_a_blocked_boom_score_costs_one_card_and_uses_up_the_special():
    table = holding("Block a Boom Score attack against you, then burn this card.")
    table.players[1].battle_deck[1].traits |= 16  # N becomes a Boom Card
    table.players[1].battle_deck[1].boom = 99
    win(table.do("Play Trick"))
    before = table.held()[0]
    finish_round(table.attack("N", "Boom Score"))
    assert (table.held()[0], table.held()[2]) == (before - 1 - 1, 1)  # the answer, and the Special
    assert names(table.game.burned) == "Trick"


def test_a_failed_boom_score_can_be_made_safe():
    text = "You can Boom Score this round. If you lose a Boom Score attack, keep all your cards."
    table = played(text).attack("D", "Boom Score", "B", "C")
    assert table.held()[0] == 7


@pytest.mark.parametrize(
    ("text", "banned"),
    [
        ("The next player can't call Pink next round.", "Call Pink"),
        ("Only Pink can be called until your next turn.", "Call Blue"),
        ("Opponents can't play Specials for 2 rounds.", "Play"),
        ("Nobody can rearrange while this is active.", "Put away"),
    ],
)
def test_a_ban_takes_away_one_choice(text, banned):
    def offered(text):
        table = holding(text, left=IDLE)
        table.players[1].turns = 9
        return win(table.do("Play Trick")).can(banned)

    assert (offered(text), offered("Shuffle your pile.")) == (False, True)


def test_a_defend_is_blocked_or_granted():
    assert played("Opponents can't Defend this round.").attack("A", "Pink", "N", "C").game.rounds
    table = played("You can Defend this round.", caller_may_defend=False)
    assert table.attack("M", "Pink", "B", "C").do("Accept").can("Defend with Blue 30")


def test_a_boost_for_a_defend_counts_only_in_it():
    table = played("Your cards get +25 when Defending this round.").attack("M", "Pink", "B", "C")
    assert "M" in table.do("Accept", "Defend with Blue 55").pile(0)


def test_a_free_defend_costs_only_the_played_card():
    table = played("You can Defend for free this round.").attack("M", "Pink", "B", "C")
    assert table.do("Accept", "Defend").pile(0) == "a2 a3 a4"  # a1 has replaced M


def test_a_round_is_won_whatever_the_numbers():
    assert "B" in lose(played("You automatically win this round.")).pile(0)


def test_the_attacker_picks_an_opponents_card():
    table = played("Choose which card the next player must play.").attack("A", "Pink")
    assert (table.game.actor, table.do("Make seat 2 answer with F").game.actor) == (0, 2)


def test_bx11_a_special_is_cancelled_as_it_is_played():
    table = win(played("Cancel the next Special that an opponent plays.", left=IDLE))
    assert (table.do("Play Idle").players[1].extra_turns, table.boom_pile) == (0, "Idle")


@pytest.mark.parametrize(
    ("text", "pink", "row"),
    [
        ("Cancel one of the next player's Specials.", 10, ""),
        ("Cancel all opponents' Specials this round.", 10, "Smoke"),
        ("Shuffle your pile.", 60, "Smoke"),
    ],
)
def test_bx11_an_active_special_is_cancelled(text, pink, row):
    table = win(holding(text, left=SMOKE)).do("Play Smoke")
    finish_round(finish_round(table.attack("F", "Pink")).attack("I", "Pink", "D", "G"))
    table.do("Play Trick")
    assert (numbers(table, 1)[0], table.active(1)) == (pink, row)


def test_a_protected_player_ignores_a_special():
    theft = "Theft: Take a card from each opponent."
    table = win(played("You ignore other players' Specials while active.", left=theft))
    mine, _, right = table.held()
    assert table.do("Play Theft").held()[::2] == [mine, right - 1]


def test_another_special_is_played_and_copied():
    table = played("Play another Special.", mine=IDLE)
    assert table.do("Play Idle").players[0].extra_turns == 1
    table = win(played("Give the next player a card.", left="Cat: Copy the last Special played."))
    assert table.do("Play Cat").pile(2).endswith("b2")


@pytest.mark.parametrize(("choice", "turns"), [("You take", 1), ("Decline", 0)])
def test_an_optional_cost_buys_its_effect(choice, turns):
    table = played("You may take the top card of the next player's pile. If you do, go again.")
    assert table.do(choice).players[0].extra_turns == turns


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        *(("you have 3 DJs", True), ("you have 4 DJs", False), ("you don't have a Raver", True)),
        *(("you have exactly 8 cards", True), ("you have fewer than 4 cards in your pile", False)),
        *(("the Boom Pile is empty", True), ("the Boom Pile has 1 or more cards", False)),
        *(("an opponent has a Raver", True), ("each opponent has a Raver", False)),
        *(("you have the most cards", True), ("you have more cards than each opponent", False)),
        *(("the top card of your pile is a battle card", True), ("you won the last round", False)),
        ("the top card of your pile is a DJ", False),
    ],
)
def test_bx18_a_condition_decides_between_two_effects(condition, holds):
    me = played(f"If {condition}, take an extra turn. Otherwise, miss a go.").players[0]
    assert (me.extra_turns, me.missed_goes) == (holds, not holds)


@pytest.mark.parametrize(("play", "turns"), [(win, 1), (lose, 0)])
def test_the_last_round_is_remembered(play, turns):
    table = play(holding("", left="Sour: If you lost the last round, go again."))
    assert table.do("Play Sour").players[1].extra_turns == turns


@pytest.mark.parametrize(("boom_pile", "turns"), [("X 1/1", 1), ("", 0)])
def test_if_you_do_needs_the_cards_to_have_moved(boom_pile, turns):
    table = played("Burn the top card of the Boom Pile. If you do, go again.", boom_pile=boom_pile)
    assert table.players[0].extra_turns == turns


def test_a_die_decides_by_the_face_that_it_shows():
    faces = set()
    for throws in range(30):
        table = holding("Roll a die. On a 5 or 6, take an extra turn.")
        [table.game.rng.below(2) for _ in range(throws)]
        face = table.do("Play Trick").game.rolled + 1
        assert table.players[0].extra_turns == (face >= 5)
        faces.add(face)
    assert faces == {1, 2, 3, 4, 5, 6}


def test_a_special_with_a_requirement_waits_for_it():
    assert not holding("Play only if you have 4 DJs. Go again.").can("Play")
    assert holding("Play only if you have 3 DJs. Go again.").can("Play")


@pytest.mark.parametrize(
    ("who", "missed"),
    [
        ("The previous player", [0, 0, 1]),
        ("Each player with more cards than you", [0, 1, 0]),
        ("The player with the most cards", [0, 1, 0]),
        ("The opponent with the most cards", [0, 1, 0]),
        ("Each player", [1, 1, 1]),
    ],
)
def test_an_effect_reaches_the_players_that_it_names(who, missed):
    table = played(f"{who} misses a go.", left=IDLE)
    assert [player.missed_goes for player in table.players] == missed
