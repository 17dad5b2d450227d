"""The report's figures, against what a spectator counts from views and labels."""

import json
import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from statistics import median_low

import pytest

from decks.models import Deck
from ravebuilder.engine.core.rng import stream
from ravebuilder.engine.core.state import Bot
from ravebuilder.engine.simulation.matchup import BOTS, Matchup
from ravebuilder.engine.simulation.tally import Tally

GAMES = 16
SHORT = {"round_limit": 30}


@pytest.fixture
def arrange(db):
    def arranged(*names, **rules):
        decks = [Deck.objects.get(pk=name).contender() for name in names]
        return Matchup.arrange(decks, games=GAMES, seed=7, house_rules=rules)

    return arranged


def result_of(matchup):
    return matchup.result(sum(matchup.play(0, matchup.games), Tally()))


def watch(matchup, number):
    """Each decision's actor, label and views, then the last views; and the finished game."""
    state, seats, steps = matchup.table.deal(matchup.seed, number), len(matchup.bots), []
    bots = [matchup.table.standard_bot(seat) for seat in range(seats)]
    while state.result is None:
        action = bots[state.actor].choose(state, stream(0, 0, 0))
        steps.append((state.actor, state.label(action), [state.view(n) for n in range(seats)]))
        state.apply(action)
    return [*steps, (None, "", [state.view(n) for n in range(seats)])], state.result


class Spectator(Counter):
    """Counts by deck, card and figure."""

    def saw(self, deck, won, **cards):
        for what, names in cards.items():
            for name in set(names):
                self[deck, name, what] += 1
                self[deck, name, f"{what} wins"] += won


def reported(result, *whats):
    counts = Counter()
    for place, deck in enumerate(result["decks"]):
        for card in deck["cards"]:
            for what in whats:
                if what.startswith("rounds"):
                    figures = card.get("rounds", {"played": 0, "won": 0})
                    counts[place, card["name"], what] = figures[what.split()[1]]
                else:
                    figures = card[f"when_{what}"]
                    counts[place, card["name"], what] = figures["games"]
                    counts[place, card["name"], f"{what} wins"] = figures["wins"]
    return +counts


@pytest.mark.parametrize("names", [("mosh-pit", "all-hands"), ("forest-family", "bead-bazaar")])
def test_rave_realm_cards_mulligans_and_lengths(arrange, names):
    matchup, spectator, mulligans, lengths = arrange(*names), Spectator(), Counter(), Counter()
    for number in range(GAMES):
        steps, ending = watch(matchup, number)
        lengths[steps[-1][2][0]["turn"]] += 1
        for seat in (0, 1):
            headliner = steps[0][2][0]["players"][seat]["booth"]
            own = [(label, views[seat]) for actor, label, views in steps if actor == seat]
            [kept] = [view["hand"] for label, view in own if label == "Keep this hand"]
            held = [n for *_, views in steps if views[0]["turn"] for n in views[seat]["hand"]]
            plays = [label[5:] for label, _ in own if label.startswith("Play ")]
            spectator.saw(
                seat,
                ending.winner == seat,
                early=[headliner, *kept],
                drawn=[headliner, *kept, *held],
                played=[name.removesuffix(" from the Booth") for name in plays],
            )
            taken = sum(label == "Mulligan" for label, _ in own)
            mulligans[seat, taken, "games"] += 1
            mulligans[seat, taken, "wins"] += ending.winner == seat
    result = result_of(matchup)
    assert reported(result, "early", "drawn", "played") == +spectator
    assert {row["length"]: row["games"] for row in result["lengths"]} == lengths
    assert dict(mulligans) == {
        (seat, row["taken"], key): row[key]
        for seat, deck in enumerate(result["decks"])
        for row in deck["mulligans"]
        for key in ("games", "wins")
    }


@pytest.mark.parametrize("names", [("car-share",), ("all-style", "all-skill")])
def test_top_raver_cards_count_for_the_seat_that_was_dealt_them(arrange, names):
    matchup, spectator = arrange(*names, **SHORT), Spectator()
    for number in range(GAMES):
        steps, ending = watch(matchup, number)
        for seat in range(len(matchup.bots)):
            deck, piles = seat % len(names), [views[seat]["pile"] for *_, views in steps]
            played = []
            for pile, after in pairwise(piles):
                if pile and pile[0] in piles[0]:
                    played.append(pile[0])
                    spectator[deck, pile[0], "rounds played"] += 1
                    spectator[deck, pile[0], "rounds won"] += len(after) > len(pile)
            won = ending.winner == seat
            spectator.saw(deck, won, drawn=piles[0], early=piles[0][:4], played=played)
    figures = ("drawn", "early", "played", "rounds played", "rounds won")
    assert reported(result_of(matchup), *figures) == +spectator


@pytest.mark.parametrize("names", [("house-party",), ("short-fuses", "bag-of-tricks")])
def test_battle_mode_cards_count_for_the_seat_that_was_dealt_them(arrange, names):
    matchup, spectator = arrange(*names, first_boom_turn=4, **SHORT), Spectator()
    for number in range(GAMES):
        steps, ending = watch(matchup, number)
        for seat in range(len(matchup.bots)):
            deck, first = seat % len(names), steps[0][2][seat]
            dealt, rounds, specials = first["pile"] + first["players"][seat]["battle_deck"], [], []
            for actor, label, views in steps:
                face_up = views[seat]["players"][seat]["battle_deck"]
                if actor == seat and label.startswith("Play "):
                    specials.append(label[5:])
                elif actor == seat and (said := re.match("Call .*? on |Answer with ", label)):
                    rounds.append(label[said.end() :])
                elif label.startswith("Call ") and len(face_up) == 1:  # so it has no choice
                    rounds += face_up
            spectator.update((deck, name, "rounds played") for name in rounds if name in dealt)
            played = {*rounds, *specials} & {*dealt}
            spectator.saw(deck, ending.winner == seat, drawn=dealt, played=played)
    assert reported(result_of(matchup), "drawn", "played", "rounds played") == +spectator


@pytest.mark.parametrize("names", [("mosh-pit", "all-hands"), ("car-share",)])
def test_drawn_and_not_drawn_make_up_every_game_of_every_seat(arrange, names):
    result = result_of(arrange(*names))
    seats = result["decks"][:1] if len(names) > 1 else result["decks"]
    whole = (GAMES * len(seats), sum(seat["wins"] for seat in seats))
    assert {
        tuple(card["when_drawn"][key] + card["when_not_drawn"][key] for key in ("games", "wins"))
        for card in result["decks"][0]["cards"]
    } == {whole}


def test_telling_games_are_what_they_say(arrange):
    matchup = arrange("mosh-pit", "all-hands")
    endings = [watch(matchup, number)[1] for number in range(GAMES)]
    told = {each["why"]: endings[each["game"]] for each in result_of(matchup)["telling_games"]}
    assert 3 <= len(told) <= 6
    assert told.pop("The longest game").length == max(each.length for each in endings)
    for why, game in told.items():
        name, way = matchup.contenders[game.winner].name, matchup.format.game.endings[game.ending]
        wins = [each for each in endings if each.winner == game.winner]
        ways = Counter(each.ending for each in wins)
        alike = [each.length for each in wins if each.ending == game.ending]
        assert {
            f"A typical win for {name}: {way}": ways[game.ending] == max(ways.values())
            and game.length == median_low(alike),
            f"A rarer win for {name}: {way}": ways[game.ending] == min(ways.values()),
            f"The quickest win for {name}: {way}": game.length == min(e.length for e in wins),
        }[why]


def test_winners_are_kept_in_order_and_details_change_no_other_key(arrange):
    matchup = arrange("car-share", **SHORT)
    plain = replace(matchup, detailed=False, keeps_winners=True)
    parts = [*plain.play(0, 5), *plain.play(5, GAMES - 5)]
    tally = sum((Tally.from_json(json.loads(json.dumps(t.to_json()))) for t in parts), Tally())
    winners = [watch(matchup, number)[1].winner for number in range(GAMES)]
    assert tally.winners == "".join("-" if seat < 0 else str(seat) for seat in winners)
    assert (tally.details, sum(matchup.play(0, 2), Tally()).winners) == (Tally().details, "")
    detailed = result_of(matchup)
    del detailed["lengths"], detailed["telling_games"]
    for deck in detailed["decks"]:
        del deck["cards"], deck["mulligans"]
    assert plain.result(tally) == detailed


def test_a_game_that_raises_has_no_winner_and_counts_for_no_card(arrange, monkeypatch):
    monkeypatch.setitem(BOTS, "standard", lambda *seating: Bot())
    matchup = replace(arrange("mosh-pit", "all-hands"), keeps_winners=True)
    tally = sum(matchup.play(0, 3), Tally())
    card = matchup.result(tally)["decks"][0]["cards"][0]
    nothing = {"games": 0, "wins": 0, "win_rate": None, "interval": None}
    assert (tally.winners, card["when_drawn"], card["when_not_drawn"]) == ("---", nothing, nothing)
