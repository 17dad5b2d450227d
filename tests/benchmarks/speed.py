"""The compiled engine beside OpenSpiel's Hearts: `python -m tests.benchmarks.speed`.

It needs `pip install open_spiel`. Every job runs for a moment in each of many rounds, so that a
busy spell on the machine slows them all, and each ratio is the median of its rounds.
"""

import random
import statistics
import time
from itertools import combinations

import pyspiel

from ravebuilder.engine.build.loader import build_name
from ravebuilder.engine.core.rng import stream
from tests.starters import arranged, played, starters

ROUNDS = 31
PEER = "Hearts, stepped at random from Python (decisions)"

REALM = [arranged(pair) for pair in combinations(starters("rave-realm"), 2)]
TOP_RAVER = [arranged(pair) for pair in combinations(starters("top-raver-hand"), 2)]
BATTLE_HANDS = [arranged(pair) for pair in combinations(starters("battle-hand"), 2)]
BATTLE_TABLE = [arranged(starters("battle-table")[:1], players=2)]
HEARTS = pyspiel.load_game("hearts")


def hearts(number):
    choose, decisions = random.Random(number).choice, 0
    for _ in range(600):
        state = HEARTS.new_initial_state()
        while not state.is_terminal():
            actions = state.legal_actions()
            decisions += len(actions) > 1 and not state.is_chance_node()
            state.apply_action(choose(actions))
    return decisions


def stepped(number):
    choose, decisions = random.Random(number).choice, 0
    for matchup in REALM:
        for game in range(30):
            state = matchup.table.deal(number, game)
            while state.result is None:
                actions = state.legal_actions()
                decisions += len(actions) > 1
                state.apply(choose(actions))
    return decisions


def mid_game(table, game):
    state, rng = table.deal(1, game), stream(1, game, 0)
    while state.result is None and state.turn < 8:
        state.apply(table.standard_bot(state.actor).choose(state, rng))
    return state


MID_GAMES = [mid_game(matchup.table, game) for matchup in REALM for game in range(10)]


def clones(number):
    for state in MID_GAMES * 300:
        state.clone()
    return len(MID_GAMES) * 300


JOBS = {
    PEER: hearts,
    "Rave Realm, standard bots (decisions)": lambda n: played(REALM, n * 200, 200).choices,
    "Rave Realm, stepped at random from Python (decisions)": stepped,
    "Rave Realm, standard bots (games)": lambda n: played(REALM, n * 200, 200).games,
    "Rave Realm, at turn 8 (clones)": clones,
    "Top Raver hands (rounds)": lambda n: played(TOP_RAVER, n * 3000, 3000).length,
    "Battle Mode, two hands (rounds)": lambda n: played(BATTLE_HANDS, n * 200, 200).length,
    "Battle Mode, a table of two (rounds)": lambda n: played(BATTLE_TABLE, n * 500, 500).length,
}


def rate(job, number):
    began = time.perf_counter()
    return job(number) / (time.perf_counter() - began)


def main():
    rounds = [{name: rate(job, number) for name, job in JOBS.items()} for number in range(ROUNDS)]
    print(f"The engine is {build_name()}. A second, as the median (lowest to highest):")
    for name in JOBS:
        rates = sorted(each[name] for each in rounds)
        line = f"{name}: {statistics.median(rates):,.0f} ({rates[0]:,.0f} to {rates[-1]:,.0f})"
        if "decisions" in name and name != PEER:
            line += f", {statistics.median(r[name] / r[PEER] for r in rounds):.1f} times Hearts"
        print(line)


if __name__ == "__main__":
    main()
