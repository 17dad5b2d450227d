"""The moments at which cards are turned up and compared: a round's result, and a Finisher."""

from ravebuilder.engine.boom.play.journal import Decided, Finisher, Score
from ravebuilder.engine.boom.play.terms import STAT_NAMES, Stat
from ravebuilder.engine.core.state import NOBODY
from ravebuilder.engine.narration.events import Board
from ravebuilder.engine.narration.narrator import Narrator, Telling

OTHER_COLOUR = {"Pink": "Blue", "Blue": "Pink"}
_BY_A_SPECIAL = ", thanks to a Special"


def verdict(narrator: Narrator, board: Board, result: Decided) -> Telling:
    """`board` is the last one before the decision."""
    stat, scores = STAT_NAMES[result.stat], result.scores
    if result.showdown:
        stat, scores = OTHER_COLOUR[stat], [each._replace(called=each.other) for each in scores]
    shown = _turned_up(board, "decided", scores, stat, result.winner)
    shown["defended"] = bool(result.showdown)
    compared = [each for each in scores if not result.showdown or each.seat in result.showdown]
    has_tie_break = stat in OTHER_COLOUR and not result.showdown
    after = " after the Defend" if result.showdown else ""
    says = []
    if len(result.showdown) > 2:  # the verdict gives only the best two numbers
        numbers = ", ".join(f"{each.called} for {narrator.whom(each.seat)}" for each in compared)
        says.append(f"The Defend, on {stat}: {numbers}.")
    if result.winner == NOBODY:
        how = _tie(compared, stat, has_tie_break)
        return Telling(shown, [*says, f"Nobody won the round{after}{how}."])
    line = f"{narrator.names[result.winner]} won the round"
    for best in (each for each in compared if each.seat == result.winner):
        rivals = [each for each in compared if each is not best]
        line += f" with {best.card}{after}{_win(best, rivals, stat, has_tie_break)}"
    return Telling(shown, [*says, f"{line}."], result.winner)


def _win(winner: Score, rivals: list[Score], stat: str, has_tie_break: bool) -> str:
    if not rivals:
        return ", unopposed"
    called, other = max((each.called, each.other) for each in rivals)
    if has_tie_break and winner.called == called and winner.other > other:
        return f" on the tie-break: {OTHER_COLOUR[stat]} {winner.other} against {other}"
    how = f": {stat} {winner.called} against {called}"
    return how if winner.called > called else how + _BY_A_SPECIAL


def _tie(scores: list[Score], stat: str, has_tie_break: bool) -> str:
    if not scores:
        return ": no card was played"
    numbers = [(each.called, each.other * has_tie_break) for each in scores]
    called, other = best = max(numbers)
    if numbers.count(best) < 2:
        return _BY_A_SPECIAL
    tie_break = f", and {OTHER_COLOUR[stat]} at {other}" if has_tie_break else ""
    return f": {stat} tied at {called}{tie_break}"


def finisher(narrator: Narrator, board: Board, turn: Finisher) -> Telling:
    best = max(each.called for each in turn.scores)
    level = [each.seat for each in turn.scores if each.called == best]
    says = [
        f"Finisher: {narrator.whom(each.seat)} turned up {each.card}, Boom Score {each.called}."
        for each in turn.scores
    ]
    if len(level) > 1:
        says.append(f"The Finisher tied at {best}.")
    winner = level[0] if len(level) == 1 else NOBODY
    shown = _turned_up(board, "finisher", turn.scores, STAT_NAMES[Stat.BOOM], winner)
    return Telling(shown | {"tops": [None] * len(board["tops"])}, says)


def _turned_up(board: Board, phase: str, scores: list[Score], stat: str, winner: int) -> Board:
    players = list(board["players"])
    for each in scores:
        players[each.seat] = players[each.seat] | {"played": each.card, "score": each.called}
    return board | {"players": players, "phase": phase, "leader": winner, "called": stat}
