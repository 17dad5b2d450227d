"""The moment at which a round is decided: its cards are turned up, and the winner is named."""

from collections.abc import Sequence

from ravebuilder.engine.narration.events import Board
from ravebuilder.engine.narration.narrator import Narrator, Telling

Played = tuple[int, str, int, int]  # a seat, its card, the called score and the other colour
OTHER_COLOUR = {"Pink": "Blue", "Blue": "Pink"}


def verdict(narrator: Narrator, board: Board, winner: int, played: Sequence[Played]) -> Telling:
    """`board` is the last one before the decision."""
    players = list(board["players"])
    defended = any(side["defending"] for side in players)
    for seat, card, score, other in played:
        players[seat] = players[seat] | {"played": card, "score": other if defended else score}
    called = OTHER_COLOUR[board["called"]] if defended else board["called"]
    shown = board | {"players": players, "phase": "decided", "leader": winner, "called": called}
    if winner < 0 and board["special"]:
        return Telling(shown, [f"{board['special']} made the round a tie."])
    if winner < 0:
        how = "The Defend" if defended else called
        both = " and so did the other colour" if how in OTHER_COLOUR else ""
        return Telling(shown, [f"{how} tied{both and ','}{both}. Nobody won the round."])
    [card] = [card for seat, card, _, _ in played if seat == winner]
    line = f"{narrator.names[winner]} won the round with {card}{_how(board, winner, played)}."
    return Telling(shown, [line], winner)


def _how(board: Board, winner: int, played: Sequence[Played]) -> str:
    called, players = board["called"], board["players"]
    [(score, other)] = [(score, other) for seat, _, score, other in played if seat == winner]
    rivals = [each for each in played if each[0] != winner]
    if not rivals:
        return ""
    if any(side["defending"] for side in players):
        met = [
            n for seat, _, _, n in rivals if players[seat]["defending"] or seat == board["leader"]
        ]
        return f" after the Defend: {OTHER_COLOUR[called]} {other} against {max(met)}"
    tied = [n for _, _, same, n in rivals if same == score]
    if tied and max(tied) < other and called in OTHER_COLOUR:
        return f" on the tie-break: {OTHER_COLOUR[called]} {other} against {max(tied)}"
    best = max(each[2] for each in rivals)
    return f": {called} {score} against {best}{'' if score > best else ', thanks to a Special'}"
