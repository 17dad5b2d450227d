"""The sentences that a balance opens with, most useful first."""

from collections.abc import Iterator, Sequence
from statistics import median
from typing import Any

from ravebuilder.engine.formats import FORMATS
from ravebuilder.engine.phrases import counted, listed
from ravebuilder.engine.studies.balance_flags import DEAD, STRONG, WEAK
from ravebuilder.engine.studies.measures import in_signed_points, widened

NAMED = 4
ROUGH = 0.03  # a margin so wide that a report can miss what matters
COLOUR_GAP = 0.04
FIRST_PLAYER_GAP = 0.03
RARE = 0.1  # of the wins, or of the games

Result = dict[str, Any]


def findings(result: Result) -> Iterator[str]:
    undecided = result["draws"] + result["unfinished"]
    if undecided > result["games"] / 2:
        yield f"Nobody won {undecided / result['games']:.0%} of the games, so they show little."
    if result["cards"]:
        yield from _cards(result["cards"])
    else:
        yield "No card could be tested. A set needs more cards than one deck holds."
    for pair in result["pairs"][:2]:
        yield (
            f"{listed(pair['cards'])} are stronger together, by "
            f"{100 * pair['effect']:.1f} points beyond their own effects."
        )
    for are_single in (True, False):
        yield from _colours(
            [c for c in result["colours"] if (len(c["colours"]) == 1) is are_single]
        )
    yield from _games(result)
    if untested := len(result["untested"]):
        yield f"{counted(untested, 'card')} could not be tested."
    if fillers := len({each["card"] for each in result["not_simulated"]}):
        yield f"Decks had to be filled up with {counted(fillers, 'card')} not fully simulated."


def _named(cards: Sequence[Result]) -> str:
    return listed((f"{c['name']} ({in_signed_points(c['effect'])})" for c in cards), most=NAMED)


def _cards(cards: Sequence[Result]) -> Iterator[str]:
    strong, weak, dead = ([c for c in cards if c["flag"] == flag] for flag in (STRONG, WEAK, DEAD))
    if strong:
        yield f"Too strong, in points of win rate: {_named(strong)}."
    if weak:
        yield f"Too weak{'' if strong else ', in points of win rate'}: {_named(weak[::-1])}."
    if dead:
        yield f"Hardly ever played: {listed((card['name'] for card in dead[::-1]), most=NAMED)}."
    if not (strong or weak or dead):
        yield f"Of {counted(len(cards), 'card')} tested, none is clearly too strong or too weak."
    margin = median([card["interval"][1] - card["effect"] for card in cards] or [0])
    if margin > ROUGH:
        yield f"Most effects are known only to ± {100 * margin:.0f} points. Play more games."


def _colours(colours: Sequence[Result]) -> Iterator[str]:
    for each in sorted(colours, key=lambda each: -abs(each["win_rate"] - 0.5))[:2]:
        low, high = widened(each | {"effect": each["win_rate"]}, len(colours))
        if abs(each["win_rate"] - 0.5) >= COLOUR_GAP and not low <= 0.5 <= high:
            word = "strong" if each["win_rate"] > 0.5 else "weak"
            yield f"Decks with {each['name']} are {word}: they win {each['win_rate']:.0%}."


def _games(result: Result) -> Iterator[str]:
    game, wins = FORMATS[result["format"]].game, sum(result["wins_by"].values())
    yield from result["remarks"]
    if result["colours"] and wins:
        for ending, count in result["wins_by"].items():
            if count < RARE * wins:
                few = f"Only {count / wins:.1%} of wins are" if count else "No win is"
                yield f"{few} by {game.endings[ending]}."
    if wins:
        first = result["going_first"]
        low, high = first["interval"]
        if low > 0.5 + FIRST_PLAYER_GAP or high < 0.5 - FIRST_PLAYER_GAP:
            yield f"Whoever goes first wins {first['win_rate']:.0%}."
    if RARE < result["unfinished"] / result["games"] <= 0.5:
        yield f"{result['unfinished'] / result['games']:.0%} of the games did not finish."
