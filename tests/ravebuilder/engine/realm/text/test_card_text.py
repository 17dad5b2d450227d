import pytest

from ravebuilder.engine.realm.cards import CardType, RealmCard
from ravebuilder.engine.realm.play.terms import Keyword, Step
from ravebuilder.engine.realm.text.reader import read_card
from ravebuilder.engine.realm.text.words import subtype_stems
from ravebuilder.engine.realm.vocabulary import Vocabulary
from tests.ravebuilder.engine.realm.meanings import documented_examples

VOCABULARY = Vocabulary((), subtype_stems("Spirit"))


def read(text, kind="Being", name="Glow Vendor"):
    return read_card(RealmCard(name, CardType(kind), text=text), VOCABULARY)


def unread(text, kind="Being", name="Glow Vendor"):
    return [each.text for each in read(text, kind, name).unread]


def test_every_documented_example_is_simulated_in_any_letter_case():
    examples = documented_examples()
    assert len(examples) > 50
    spellings = [(k, spell(t)) for k, t in examples for spell in (str, str.upper, str.lower)]
    assert [text for kind, text in spellings if unread(text, kind)] == []


TRIGGERS = [
    *("When this enters, ", "When this battles, ", "When Glow Vendor is fatigued, "),
    *("Whenever you play a Drop, ", "At your Recharge, ", "At your Cool Down, ", "Tap: "),
    *("Tap, pay two Energy: ", "Pay 1 Kandi: ", "Sacrifice this: ", "Sacrifice a Ground Score: "),
]


@pytest.mark.parametrize("trigger", TRIGGERS)
def test_every_effect_combines_with_every_trigger_cost_and_gate(trigger):
    effects = [text for kind, text in documented_examples() if kind == "Party Favor"]
    gates = ["", "if you have 5 or more Kandi, "]
    texts = [
        f"{trigger}{gate}{effect}" for gate in gates for effect in effects if "If" not in effect
    ]
    texts += [f"{trigger}draw a card and you may stun target Being."]
    texts += [f"{trigger}you may {each}" for each in ("draw a card.", "stun target Being.")]
    assert [text for text in texts if unread(text)] == []


@pytest.mark.parametrize(
    "text",
    [
        "Draw 2 cards.",
        "draw two cards",
        "You draw TWO cards!",
        "Draw a card, then draw a card.",
        "Draw a card and draw one card.",
        "Draw a card.\nDraw a card.",
        "Draw a card. Then draw a card.",
        "Draw a card\nand draw a card.",
        "Draw 2 cards, then if you control 5 or more Kandi, draw a card.",
        "Draw a card for each DJ you control.",
        "If you control two or more DJs, draw 2 cards. If you have 1 or more Kandi, draw 9 cards.",
    ],
)
def test_ways_to_draw_two(table, text):
    for subtypes in ("DJ", "Legendary DJ", "Spirit"):
        table.mine("1/1", subtypes=subtypes)
    table.theirs("1/1", subtypes="DJ")
    table.play(f"Party Favor: {text}")
    assert len(table.me.queue) == 18


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("DJ Moonbeam, First Light", "When DJ Moonbeam, First Light enters, draw a card."),
        ("DJ Moonbeam, First Light", "When DJ Moonbeam enters, draw a card."),
        ("Dr. Bass", "Rush. When Dr. Bass enters, draw a card."),
        ("Café (Late)", "When Cafe (Late) enters, draw a card."),
        ("Dr. Bass, the Loud", "When Dr. Bass enters, draw a card."),
        ("Panic!", "When Panic! enters, draw a card."),
        ("Rush", "Rush. When Rush enters, draw a card."),
        ("Card", "When Card enters, draw a card."),
    ],
)
def test_a_cards_own_name_means_this(table, name, text):
    table.play(f"1/1 {text}", name=name)
    assert len(table.me.queue) == 19


def test_the_opponent_picks_their_discard(table):
    kept, dropped = table.opponent.hand[0], table.in_their_hand("Gear", cost=9)
    table.play("Party Favor: Your opponent discards a card.")
    assert table.game.actor == 1
    table.do(f"Discard {dropped.name}")
    assert (list(table.opponent.hand), table.opponent.camp) == ([kept], [dropped])


def test_returning_from_camp_and_searching_take_only_what_is_named(table):
    being, venue = table.card("1/1", cost=9), table.card("Venue")
    table.me.camp.extend([table.card("Gear"), being])
    table.me.queue.insert(0, venue)
    table.play("Party Favor: Return a Being from your Camp to your hand.")
    table.play("Party Favor: Search your Queue for a Venue and put it into your hand.")
    assert list(table.me.hand)[2:] == [being, venue]
    assert (being in table.me.camp, len(table.me.queue)) == (False, 20)


def test_a_search_for_a_subtype(table):
    dj = table.card("1/1", cost=9, subtypes="DJ")
    table.me.queue[:0] = [dj, table.card("1/1", cost=9)]
    table.play("Party Favor: Search your Queue for a DJ and put it into your hand.")
    assert list(table.me.hand)[2:] == [dj]


def test_a_letter_in_braces_is_first_the_cards_own_colour():
    vocabulary = Vocabulary()
    venues = [
        RealmCard("A", CardType.VENUE, colours=(c,), text="{T}: Add {G}.") for c in ("Gold", "Red")
    ]
    made = [read_card(venue, vocabulary).definition.makes for venue in venues]
    assert made == [vocabulary.bit("Gold"), vocabulary.bit("Green")]


def test_untapping_a_venue(table):
    venue = table.mine("Venue", tapped=True)
    table.play("Party Favor: Untap target Venue.", venue)
    assert not venue.tapped


@pytest.mark.parametrize(("answer", "kandi"), [("Yes", 3), ("No", 1)])
def test_may_covers_its_sentence_and_no_more(table, answer, kandi):
    table.play("Party Favor: You may create a Kandi and create a Kandi. Create a Kandi.")
    table.do(answer)
    assert table.me.kandi == kandi


def test_a_standing_boost_reaches_only_the_named_beings_while_its_card_stays(table):
    elder = table.mine("1/1 Your other Spirits get +1 Crew.", subtypes="Spirit")
    others = [table.mine("1/1", subtypes=s) for s in ("Forest Spirit", "DJ")]
    rival = table.theirs("1/1", subtypes="Spirit")
    table.until_step(Step.MAIN)
    assert [being.crew for being in (elder, *others, rival)] == [1, 2, 1, 1]
    table.play("Party Favor: Send target Being to Camp.", elder)
    assert table.me.crew == 2


@pytest.mark.parametrize(
    ("condition", "change"),
    [
        ("you have 5 or more Kandi", "Create 5 Kandi."),
        ("you have 4 or more cards in hand", "Draw 2 cards."),
        ("you have 21 or more Stamina Points", "Gain 1 Stamina Point."),
        ("your opponent has no cards in hand", "Your opponent discards a card."),
    ],
)
def test_a_standing_boost_follows_its_condition(table, condition, change):
    being = table.mine(f"1/1 If {condition}, this gets +2/+1 and has Evade.")
    table.until_step(Step.MAIN)
    assert (being.vibe, being.keywords) == (1, 0)
    table.play(f"Party Favor: {change}")
    assert (being.vibe, being.stamina, being.keywords) == (3, 2, Keyword.EVADE)


def test_each_trigger_fires_at_its_own_moment(table):
    table.mine("Gear: At your Recharge, gain 1 Stamina Point. At your Cool Down, create a Kandi.")
    table.mine("0/1 Whenever you play a Drop, deal 1 fatigue to your opponent.")
    table.play("Gear")
    table.play("Party Favor")
    table.play(table.in_their_hand("Instant"))
    table.until_step(Step.MAIN, turn=5)
    assert (table.me.stamina_points, table.me.kandi, table.opponent.stamina_points) == (21, 1, 19)


def test_when_this_battles_fires_for_attackers_and_defenders(table):
    text = "0/1 When this battles, create a Kandi."
    table.theirs(text)
    table.battle(table.mine(text), defended_by=table.theirs(text))
    assert (table.me.kandi, table.opponent.kandi) == (1, 1)


def test_an_unread_ability_leaves_the_others_working():
    text = "Rush, Stomp. Everyone must hum a tune. When this enters, draw a card."
    reading = read(text)
    assert unread(text) == ["Everyone must hum a tune."]
    assert reading.definition.keywords == Keyword.RUSH | Keyword.STOMP
    assert len(reading.definition.abilities) == 1


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("Being", "When this enters, draw a card. Then skip your next turn."),
        ("Being", "When this enters, draw a card and hum a tune."),
        ("Being", "Flying."),
        ("Being", "When this battles, deal 2 fatigue to that Being."),
        ("Being", "When this battles, stun it."),
        ("Being", "When this enters, this gets +2/+2 as long as you have 5 or more Kandi."),
        ("Being", "Your other DJ's get +1 Crew."),
        ("Party Favor", "Stun target DJ twice."),
        ("Being", "Turn 1: Draw a card."),
        ("Being", "Equipped Being gets +1/+1."),
        ("Being", "Everyone gets +1/+1."),
        ("Gear", "When this battles, draw a card."),
        ("Gear", "Rush."),
        ("Party Favor", "Draw 2 cards. Skip your next turn."),
        ("Party Favor", "Deal 2 fatigue to target bystander twice."),
        ("Party Favor", "Stun target dancing Being."),
        ("Party Favor", "Search your Queue for a Quest and put it into play."),
        ("Party Favor", "Choose one."),
        ("Party Favor", "Draw a card. Once per turn."),
        ("Being", "When this enters, Drops you play cost 1 less."),
        ("Being", "Whenever another Being dies, stun it."),
        ("Gear", "Equip 1."),
        ("Party Favor", "At your Recharge, draw a card."),
        ("Party Favor", "Draw 99999999999999999999 cards."),
    ],
)
def test_an_ability_is_simulated_whole_or_not_at_all(kind, text):
    definition, blank = read(text, kind).definition, read("", kind).definition
    assert unread(text, kind) == [text]
    assert (definition.abilities, definition.keywords, definition.source) == ([], 0, None)
    assert len(definition.on_play.operations) == len(blank.on_play.operations)


@pytest.mark.parametrize("verb", ["Gain", "Collect"])
def test_rk5_gaining_kandi_is_not_simulated_and_gets_a_hint(verb):
    (missed,) = read(f"{verb} 2 Kandi Bracelet Tokens.", "Party Favor").unread
    assert "create" in missed.hint
    assert "receive" in missed.hint


def test_endless_triggers_leave_the_game_unfinished(table):
    table.mine("Gear: At your Cool Down, create nine 0/1 Being tokens for each Being you control.")
    table.mine("0/1", crew=0)
    table.until(lambda: False)
    assert table.outcome == (-1, "unfinished")


def test_a_card_is_read_once_whatever_other_subtypes_it_meets():
    card = RealmCard("Elder", CardType.BEING, text="Your other spirits get +1 Crew.")
    among = ("Spirit DJ", "Spirit Vendor", "Vendor")
    one, two, three = (read_card(card, Vocabulary(["Red"], subtype_stems(e))) for e in among)
    assert (one is two, bool(one.unread), bool(three.unread)) == (True, False, True)


def test_a_card_of_too_many_sentences_is_refused_whole():
    assert [len(unread("Draw a card.\n" * lines, "Instant")) for lines in (40, 41)] == [0, 1]
