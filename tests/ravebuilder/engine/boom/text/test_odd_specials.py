"""No Special that is read, however odd, hangs or crashes a game, a replay or live play."""

import random
from collections import Counter

import pytest

from ravebuilder.engine.boom.play.definitions import Condition, Effect
from ravebuilder.engine.boom.text.reader import define
from ravebuilder.engine.core.rng import stream
from ravebuilder.engine.legality.decklist import Decklist, Entry, Zone
from ravebuilder.engine.narration.events import board_after
from ravebuilder.engine.replays.live_game import LiveGame
from ravebuilder.engine.replays.playback import replay
from ravebuilder.engine.replays.recorder import Recorder
from ravebuilder.engine.simulation.tally import Tally
from tests.ravebuilder.engine.boom.deck.test_setup import arranged, every_card
from tests.ravebuilder.engine.boom.table import card
from tests.ravebuilder.engine.boom.wordings import odd_specials, special

CATEGORIES = ("DJ", "MC", "Performer", "Raver Boom")
BATTLE_CARDS = [
    card(f"C{n} {n * 7 % 10}/{n * 3 % 11}/{n % 9} {CATEGORIES[n % 4]}") for n in range(32)
]
MODES = {
    "battle-table": {"first_boom_turn": 5, "round_limit": 25},
    "top-raver-table": {"specials": True, "defend": True, "round_limit": 25},
}


def matchup_with(texts, slug="battle-table", bot="random", players=3, copies=3):
    specials = [Entry(f"S{n}", copies, Zone.MAIN, special(t, f"S{n}")) for n, t in enumerate(texts)]
    entries = (*(Entry(each.name, 1, Zone.MAIN, each) for each in BATTLE_CARDS), *specials)
    deck = Decklist(entries, players=players)
    return arranged(slug, deck, bots=[bot], seed=1, house_rules=MODES[slug])


def leaves(kind):
    return {leaf for each in kind.__subclasses__() for leaf in leaves(each)} or {kind}


def kinds_in(value):
    if isinstance(value, Effect | Condition):
        return {type(value)} | kinds_in(list(vars(value).values()))
    return set().union(*map(kinds_in, value)) if isinstance(value, list) else set()


@pytest.mark.parametrize("seed", range(24))
@pytest.mark.parametrize("slug", MODES)
def test_a_game_ends_with_every_card_accounted_for(slug, seed):
    texts = odd_specials(10, seed)
    matchup = matchup_with(texts, slug, "standard", players=2 + seed % 3)
    tally = sum(matchup.play(0, 2), Tally())
    assert (tally.games, tally.errors, matchup.not_simulated()) == (2, 0, [])
    state, chooser = matchup.table.deal(seed, 0), random.Random(seed)
    dealt = Counter({each.name: each.count for each in matchup.contenders[0].deck.entries})
    while state.result is None:
        twin, action = state.clone(), chooser.choice(state.legal_actions())
        assert every_card(state.determinize(state.actor, stream(seed, 0, 0))) == dealt
        state.apply(action)
        twin.apply(action)
        assert twin.view(0) == state.view(0)
    assert (every_card(state), state.result.ending != "unfinished") == (dealt, True)


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("slug", MODES)
def test_a_person_is_asked_and_told_nothing_that_is_hidden(slug, seed):
    matchup, chooser = matchup_with(odd_specials(10, seed), slug), random.Random(seed)
    game = LiveGame(matchup, 0)
    seen = game.play_on()
    while not seen["result"]:
        if game.state.actor == 0:
            twin = Recorder(matchup, game.state.determinize(0, stream(seed, 1, 0)), 0)
            assert twin.prompter.ask(twin.state) == game.recorder.prompter.ask(game.state)
        seen = game.act(chooser.choice(seen["actions"])["id"])
    assert board_after(seen["events"])["boom_pile"] == game.state.view(0)["boom_pile"]
    assert game.with_open_hands()["result"]["winner"] == seen["result"]["winner"]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("+5 Pink for 2 rounds.", "S0: “Your cards get +5 Pink for 2 rounds.”"),
        ("+5 Pink for 2 rounds.", "S0 stayed active."),
        ("Flip a coin. If heads, go again.", "S0: It came up heads."),
        ("Flip a coin. If heads, go again.", "S0: A condition was not met."),
        ("Whenever you lose a round, go again.", "S0 was set off."),
        ("Choose one: go again; or miss a go.", "chose “You miss 1 go”."),
        ("Take a card from an opponent's Battle Deck.", " targeted Seat "),
        ("Take a card from an opponent's Battle Deck.", "’s Battle Deck went under Seat"),
        (
            "Put a card from the Boom Pile into your Battle Deck. Draw a card.",
            "from the Boom Pile went to Seat",
        ),
        ("Look at the top 2 cards of each opponent's pile.", "looked at 2 cards on top of Seat"),
        ("Cancel the next Special that an opponent plays.", "It has no effect."),
        ("Burn the top card of each opponent's pile.", " burned."),
        ("Play when you lose a round. Replay the round.", ", to replay the round."),
        ("The round is a tie.", "S0 made the round a tie."),
        ("Change the called stat to the other colour.", "The call was changed to "),
    ],
)
def test_a_replay_tells_what_a_special_did(text, said):
    matchup = matchup_with([text], copies=16)
    events = (event for game in range(5) for event in replay(matchup, game)["events"])
    assert any(said in line for event in events for line in event["says"])


@pytest.mark.parametrize(
    ("text", "prompt", "label"),
    [
        ("An opponent misses a go.", "Choose a target for S0.", "Target Seat 2"),
        ("Sit this round out.", "Seat 2 has called ", "Play S0"),
        ("You may miss a go.", "Choose what S0 does.", "You miss 1 go"),
        (
            "Burn a card in the next player's Battle Deck.",
            "Pick a card for S0: “",
            "Burn Seat 2’s ",
        ),
        ("Rearrange your Battle Deck.", "Pick a card for S0: “", "Pick your C"),
    ],
)
def test_a_person_is_offered_a_specials_choices(text, prompt, label):
    game = LiveGame(matchup_with([text], copies=16), 0)
    seen = game.play_on()
    while not seen["prompt"].startswith(prompt):
        offers = sorted(seen["actions"], key=lambda offer: offer["kind"] != "special")
        seen = game.act(offers[0]["id"])
    assert seen["actions"][0]["label"].startswith(label)


def test_the_odd_specials_use_every_operation_and_condition():
    texts = [text for seed in range(24) for text in odd_specials(10, seed)]
    cards = [define(special(text)) for text in (*texts, *odd_specials(400, seed=1))]
    if not hasattr(cards[0].effects[0], "__dict__"):
        pytest.skip("Compiled objects cannot be looked into.")
    assert kinds_in([each.effects + each.needs for each in cards]) == leaves(Effect) | leaves(
        Condition
    )
