"""Recording a game changes nothing of it, and tells a player nothing that is hidden."""

import json
import random
import re
from dataclasses import replace

import pytest

from decks.models import Deck
from ravebuilder.engine.core.rng import stream
from ravebuilder.engine.core.state import NOBODY
from ravebuilder.engine.narration.events import board_after
from ravebuilder.engine.narration.prompter import END_TURN, PLAY_ON
from ravebuilder.engine.replays import live_game, recorder
from ravebuilder.engine.replays.live_game import LiveGame
from ravebuilder.engine.replays.playback import replay
from ravebuilder.engine.replays.recorder import Recorder
from ravebuilder.engine.simulation.matchup import Matchup
from ravebuilder.engine.simulation.tally import Tally
from tests.ravebuilder.engine.setups import SETUPS, Setup


def arranged(setup, bot="standard"):
    decks = setup.contenders(lambda pk: Deck.objects.get(pk=pk).contender())
    rules = setup.house_rules
    if decks[0].format.slug != "rave-realm":
        rules = rules | {"round_limit": 15}
    return Matchup.arrange(decks, [bot], 4, 11, rules)


def log(recording):
    return [line for event in recording["events"] for line in event["says"]]


def given(values):
    """An event leaves out what has never had a value."""
    if isinstance(values, list):
        return [given(each) for each in values]
    if isinstance(values, dict):
        return {key: given(value) for key, value in values.items() if value is not None}
    return values


@pytest.mark.parametrize("setup", SETUPS, ids=lambda setup: setup.id)
def test_a_replay_is_the_game_that_was_counted(db, setup):
    for game, bot in ((1, "standard"), (2, "random")):
        matchup = arranged(setup, bot)
        tally = sum(matchup.play(game, 1), Tally())
        result = replay(matchup, game)["result"]
        wins = [{result["ending"]: 1} if n == result["winner"] else {} for n in range(8)]
        assert (tally.wins_by, tally.length) == (wins[: len(matchup.bots)], result["length"])


@pytest.mark.parametrize("setup", SETUPS, ids=lambda setup: setup.id)
def test_a_person_can_play_to_the_end_and_always_sees_the_true_board(db, setup):
    matchup, chooser = arranged(setup, "random"), random.Random(2)
    game = LiveGame(matchup, 1)
    seen = game.play_on()
    while not seen["result"]:
        view = game.state.view(0)
        del view["actor"]
        assert given(board_after(seen["events"])) == given(view)
        assert seen["prompt"]
        seen = game.act(chooser.choice(seen["actions"])["id"], every_chance=chooser.random() < 0.5)
    assert game.with_open_hands()["result"]["winner"] == seen["result"]["winner"]


@pytest.mark.parametrize("setup", [SETUPS[n] for n in (3, 4, 7, 9)], ids=lambda setup: setup.id)
def test_what_a_player_is_shown_is_the_same_whatever_is_hidden(db, setup):
    matchup, chooser = arranged(setup), random.Random(3)
    state, compared = matchup.table.deal(11, 0), 0
    while state.result is None and compared < 25:
        if state.actor == 0:
            other = state.determinize(0, stream(1, compared, 0))
            twins = [Recorder(matchup, each, 0) for each in (state, other)]
            shown = [(each.pause(), each.prompter.ask(each.state)) for each in twins]
            assert shown[0] == shown[1]
            compared += 1
        state.apply(chooser.choice(state.legal_actions()))
    assert compared >= 3


def test_the_log_accounts_for_every_stamina_point_kandi_and_turn(db):
    recording = replay(arranged(Setup(("bead-bazaar", "mosh-pit"))), 0)
    bazaar, words = board_after(recording["events"])["players"][0], " ".join(log(recording))

    def total(verb, noun):
        return sum(map(int, re.findall(rf"Bead Bazaar {verb} (\d+) {noun}", words)))

    lost = total("lost", "Stamina") - total("gained", "Stamina")
    assert 20 - lost == bazaar["stamina_points"] < 20
    assert total("got", "Kandi") - total("gave up", "Kandi") == bazaar["kandi"] > 0
    turns = [event for event in recording["events"] if event.get("title", "").startswith("Turn")]
    assert len(turns) == recording["result"]["length"]


def test_the_log_names_what_is_cancelled_taken_and_equipped(db):
    matchup = arranged(Setup(("forest-family", "smoke-and-lasers"), designed=True), "random")
    words = "\n".join(line for game in range(8) for line in log(replay(matchup, game)))
    for said in (
        r"Rewind! was aimed at Forest Family’s (.+)\.\nRewind!: \1 was cancelled",
        r"Text the Group Chat: Smoke and Lasers took [A-Z]",
        r"LED Hoop was equipped to Smoke and Lasers’",
        r"Check the Set Times: Forest Family put .+ on the Queue’s",
        r"Flash Mob: Raver token entered Smoke and Lasers’ Grounds \(×3\)",
    ):
        assert re.search(said, words), said
    assert not re.search(r"being played|!\.", words)


def test_each_top_raver_round_goes_to_the_higher_printed_number(db):
    recording = replay(arranged(Setup(("all-style", "all-skill"))), 0)
    rounds = 0
    for place, event in enumerate(recording["events"]):
        if event["changes"].get("phase") == "decided":
            board = board_after(recording["events"][: place + 1])
            cards = [recording["cards"][side["played"]] for side in board["players"]]
            called, other = sorted(("pink", "blue"), key=lambda c: c != board["called"].lower())
            best = max(cards, key=lambda card: (card[called], card[other]))
            who = recording["seats"][cards.index(best)]
            assert event["says"][0].startswith(f"{who} won the round with {best['name']}")
            rounds += 1
    assert rounds == recording["result"]["length"]


def test_pausing_for_time_changes_no_bots_choice(db, monkeypatch):
    def played():
        matchup = arranged(Setup(("house-party",)), "random")
        game, pauses = LiveGame(matchup, 1), 0
        seen = game.play_on()
        while not seen["result"]:
            game = LiveGame(matchup, 1, *json.loads(json.dumps([game.progress, seen])))
            pauses += seen["actions"][0]["id"] == PLAY_ON
            seen = game.act(seen["actions"][0]["id"])
        return log(seen), pauses

    whole, _ = played()
    monkeypatch.setattr(live_game, "THINKING_SECONDS", -1)
    in_pieces, pauses = played()
    assert in_pieces == whole
    assert pauses > 3


def test_ending_the_turn_asks_nothing_more_in_it_and_passes_are_spared(db):
    def questions(every_chance):
        game, asked = LiveGame(arranged(Setup(("smoke-and-lasers", "bead-bazaar"))), 0), 0
        seen = game.play_on()
        while not seen["result"]:
            ids = {each["kind"]: each["id"] for each in reversed(seen["actions"])}
            venues = [
                each["id"]
                for each in seen["actions"]
                if each["kind"] == "play" and seen["cards"][each["card"]]["type"] == "Venue"
            ]
            action = (*venues, ids.get("end_turn", ids.get("pass", seen["actions"][0]["id"])))[0]
            turn = game.state.turn
            seen, asked = game.act(action, every_chance), asked + 1
            assert action != END_TURN or seen["result"] or game.state.turn > turn
        return asked

    assert 2 * questions(False) < questions(True)


def test_a_very_long_game_is_cut_and_still_ends_truly(db, monkeypatch):
    matchup = arranged(Setup(("car-share",)))
    whole = replay(matchup, 0)
    monkeypatch.setattr(recorder, "MOST_EVENTS", 40)
    cut = replay(matchup, 0)
    assert len(cut["events"]) < 50 < len(whole["events"])
    assert "too long to keep whole" in log(cut)[-2]
    assert cut["result"] == whole["result"]
    assert given(board_after(cut["events"])) == given(board_after(whole["events"]))


def test_two_cards_of_one_name_each_keep_their_face(db):
    matchup = arranged(Setup(("mosh-pit", "mosh-pit")))
    first, second = matchup.contenders
    entries = [
        replace(each, card=replace(each.card, vibe=9)) if each.name == "Headbanger" else each
        for each in second.deck.entries
    ]
    second = replace(second, deck=replace(second.deck, entries=tuple(entries)))
    matchup = replace(matchup, contenders=(first, second))
    cards = Recorder(matchup, matchup.table.deal(1, 0), NOBODY).recording["cards"]
    assert cards["Headbanger"]["vibe"] != cards["Headbanger\n1"]["vibe"] == 9
