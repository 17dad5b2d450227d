"""Slow cards hold no request for long. A limit of nothing stands in for their slowness."""

from decks.games import replays
from decks.matchups.queue.submission import queue_matchup
from decks.models import Deck
from ravebuilder.engine.narration.events import board_after
from ravebuilder.engine.replays import live_game, slow_motion
from ravebuilder.engine.replays.live_game import LiveGame
from ravebuilder.engine.replays.playback import replay
from tests.decks.games.test_playing import GAMES, code, take_first
from tests.ravebuilder.engine.replays.test_recordings import arranged
from tests.ravebuilder.engine.setups import Setup

DECKS = ("mosh-pit", "bead-bazaar")


def test_a_game_that_is_too_slow_to_resume_is_refused_and_can_be_conceded(api, monkeypatch):
    game = api.post(GAMES, {"decks": DECKS, "first": 0}).json()
    monkeypatch.setattr(live_game, "LONGEST_PART_SECONDS", 0)
    assert code(take_first(api, game)) == (400, "limit")
    assert api.post(f"{GAMES}{game['id']}/concede/").json()["status"] == "over"
    assert api.get(f"{GAMES}{game['id']}/replay/").status_code == 200


def test_the_standard_bot_ends_a_slow_search(db, monkeypatch):
    expert, standard = (LiveGame(arranged(Setup(DECKS), bot), 1) for bot in ("expert", "standard"))
    usual = standard._bots_choice()
    monkeypatch.setattr(live_game, "LONGEST_PART_SECONDS", 0)
    assert (expert._bots_choice(), expert.progress) == (usual, standard.progress)


def test_a_game_that_is_slow_to_record_skips_to_its_end(db, monkeypatch):
    game = LiveGame(arranged(Setup(DECKS)), 1)
    game.act(game.play_on()["actions"][0]["id"])
    whole = game.with_open_hands()["events"]
    monkeypatch.setattr(live_game, "LONGEST_PART_SECONDS", -1)
    cut = game.with_open_hands()["events"]
    shown = {key: value for key, value in board_after(whole).items() if value is not None}
    assert (board_after(cut), "too long to keep" in str(cut)) == (shown, True)


def test_a_long_run_of_forced_steps_is_told_as_one(db, monkeypatch):
    whole = replay(arranged(Setup(DECKS)), 0)
    monkeypatch.setattr(slow_motion, "MOST_MOMENTS", 1)
    cut = replay(arranged(Setup(DECKS)), 0)
    assert len(cut["events"]) < len(whole["events"])
    assert board_after(cut["events"]) == board_after(whole["events"])


def test_a_replay_that_is_too_slow_is_refused(api, owner, monkeypatch):
    study = queue_matchup(owner, [Deck.objects.get(pk=name) for name in DECKS], games=1)
    monkeypatch.setattr(replays, "LONGEST_REPLAY_SECONDS", 0)
    assert code(api.get(f"/api/v1/matchups/{study.pk}/replays/0/")) == (409, "limit")
