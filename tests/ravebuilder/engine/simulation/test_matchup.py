import json
import random
from dataclasses import replace

import pytest

from decks.models import Deck
from ravebuilder.engine.core.expert import ExpertBot
from ravebuilder.engine.core.rng import stream
from ravebuilder.engine.core.state import Bot
from ravebuilder.engine.rates import wilson_interval
from ravebuilder.engine.realm.play.terms import Zone as Place
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.engine.simulation.matchup import BOTS, Contender, Matchup
from ravebuilder.engine.simulation.tally import Tally
from tests.examples import DECK_TEXT
from tests.ravebuilder.engine.realm.table import Table


@pytest.fixture
def decks(db):
    return [Deck.objects.get(pk=pk).contender() for pk in ("mosh-pit", "all-hands")]


def played(decks, games=60, seed=4, bots=()):
    matchup = Matchup.arrange(decks, bots, games, seed)
    return matchup.result(sum(matchup.play(0, games), Tally()))


def test_a_result_adds_up(decks):
    result = played(decks, 61)
    wins = [deck["wins"] for deck in result["decks"]]
    assert sum(wins) + result["draws"] + result["unfinished"] + result["errors"] == 61
    assert [sum(deck["wins_by"].values()) for deck in result["decks"]] == wins
    assert [deck["win_rate"] for deck in result["decks"]] == [each / 61 for each in wins]
    assert [deck["going_first"]["games"] for deck in result["decks"]] == [31, 30]


def test_length_choices_and_wins_match_games_stepped_by_hand(decks):
    table, lengths, choices, wins = Matchup.arrange(decks).table, [], 0, [0, 0]
    for number in range(10):
        state = table.deal(4, number)
        while state.result is None:
            state.apply(table.standard_bot(state.actor).choose(state, state.first.rng.clone()))
            choices += 1
        lengths.append(state.turn)
        wins[state.result.winner] += 1
    result = played(decks, 10)
    assert (result["mean_length"], result["choices"]) == (sum(lengths) / 10, choices)
    assert [deck["wins"] for deck in result["decks"]] == wins


def test_only_the_seed_decides(decks):
    reordered = [replace(d, deck=replace(d.deck, entries=d.deck.entries[::-1])) for d in decks]
    stored = [Contender.from_json(json.loads(json.dumps(deck.to_json()))) for deck in decks]
    assert played(decks) == played(reordered) == played(stored)
    assert played(decks)["choices"] != played(decks, seed=5)["choices"]


def test_the_parts_of_a_matchup_add_up_to_the_whole(decks):
    matchup = Matchup.arrange(decks, ["random"], 60, 4)
    parts = [*matchup.play(41, 19), *matchup.play(0, 7), *matchup.play(7, 34)]
    assert matchup.result(sum(parts, Tally())) == played(decks, bots=["random"])


def test_a_game_that_raises_is_an_error_and_never_a_draw(decks, monkeypatch):
    monkeypatch.setitem(BOTS, "standard", lambda *seating: Bot())  # which cannot choose
    result = played(decks, 3)
    assert (result["errors"], result["draws"], result["error_games"]) == (3, 0, [0, 1, 2])


def test_unread_text_is_listed_once_whether_or_not_it_is_drawn(make_deck):
    deck = make_deck(DECK_TEXT.replace("Fan Clacker", "Night Medic")).contender()
    assert played([deck, deck], 1)["not_simulated"] == [
        {"card": "Night Medic", "text": "Everyone at the table must hum a tune."}
    ]


def test_a_blank_number_refuses_the_matchup_and_names_the_card(decks):
    entries = [
        replace(e, card=replace(e.card, vibe=None)) if e.name == "Headbanger" else e
        for e in decks[0].deck.entries
    ]
    blank = replace(decks[0], deck=replace(decks[0].deck, entries=tuple(entries)))
    with pytest.raises(RefusalError, match=r"Headbanger \(Vibe\)"):
        Matchup.arrange([blank, decks[1]])


def test_no_rave_realm_card_is_made_or_lost(decks):
    table, chooser = Matchup.arrange(decks).table, random.Random(5)
    for number in range(8):
        state = table.deal(11, number)
        while state.result is None:
            job = state.job
            jobs = [*state.waiting, *([job] if job and job.source.zone == Place.WAITING else [])]
            for player in (state.first, state.second):
                played = [each.source.card for each in jobs if each.owner == player.seat]
                in_play = [piece.card for piece in player.pieces if not piece.card.created]
                cards = [*player.hand, *player.queue, *player.camp, *in_play, *played]
                assert len(cards) + player.in_booth == 40
            state.apply(chooser.choice(state.legal_actions()))


def test_an_expert_has_lower_limits(decks):
    assert Matchup.arrange(decks, ["expert"]).games == 200
    assert Matchup.arrange(decks, ["expert"], 5000).games == 5000
    with pytest.raises(RefusalError, match="expert bot is 1 to 5,000 games"):
        Matchup.arrange(decks, ["standard", "expert"], 5001)


def test_the_expert_finds_a_win_that_the_standard_bot_misses():
    def choices(name):
        table = Table()
        table.opponent.stamina_points = 3
        table.me.stamina_points = 4
        table.theirs("4/9")
        table.me.queue[:] = [table.card("Party Favor: Deal 3 fatigue to your opponent.")] * 5
        table.in_hand("Party Favor: Lose 3 Stamina Points. Draw a card.", name="Gamble")
        assert table.choices
        bots = [table.bot(seat) for seat in (0, 1)]
        bot = ExpertBot(bots) if name == "expert" else bots[0]
        return table.game.label(bot.choose(table.game, stream(1, 1, 1)))

    assert (choices("standard"), choices("expert")) == ("Pass", "Play Gamble")


def test_rw9_two_players(decks):
    with pytest.raises(RefusalError, match="2 decks, not 4"):
        Matchup.arrange(decks * 2)


@pytest.mark.parametrize(("wins", "games"), [(1, 10), (81, 263), (5400, 10_000)])
def test_an_interval_ends_where_the_score_test_does(wins, games):
    for end in wilson_interval(wins, games):
        score = abs(wins / games - end) / (end * (1 - end) / games) ** 0.5
        assert score == pytest.approx(1.959964)
