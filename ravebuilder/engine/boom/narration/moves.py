"""Moves of cards in words. This decides which cards a player's log may name."""

from collections.abc import Hashable

from ravebuilder.engine.boom.play.journal import Moved
from ravebuilder.engine.boom.play.terms import Zone
from ravebuilder.engine.core.state import NOBODY
from ravebuilder.engine.narration.narrator import Narrator
from ravebuilder.engine.phrases import counted, listed

# Another entry tells of these.
UNSPOKEN = ("set_up", "played")

_LINES = {
    "drawn": "{taker} drew {cards}",
    "brought_in": "{taker} brought in {cards}",
    "put_away": "{giver} put away {cards}",
    "added": "{giver} added {cards} as a second card",
    "replayed": "{taker} took back {cards}, to replay the round",
    "lasts": "{cards} stayed active",
    "paid": "{giver} paid {count} for losing the Defend",
    "stripped": "{giver} lost {count} to the Boom Score",
    "kept": "{taker} kept {cards}",
    "won": "{taker} took {count}{boom_pile} (now {total})",
    "unclaimed": "{count} went to the Boom Pile (now {total})",
    "spent": "{cards} {went}",
    "diverted": "{cards} {went}, thanks to a Special",
    "special": "{cards} from {origin} {went}",
}
_PLACES = {
    Zone.PILE: "{whose} {pile}",
    Zone.BATTLE_DECK: "{whose} Battle Deck",
    Zone.SPECIALS: "{whose} Specials",
    Zone.PLAYED: "{whose} place in the round",
    Zone.BOOM_PILE: "the Boom Pile",
    Zone.BURNED: "the burned cards",
    Zone.ROUND: "the round",
}
_ARRIVALS = {
    Zone.PILE: "went under {whose} {pile}",
    Zone.TOP: "went on top of {whose} {pile}",
    Zone.SHUFFLED: "{was} shuffled into {whose} {pile}",
    Zone.BATTLE_DECK: "went to {whose} Battle Deck",
    Zone.SPECIALS: "went to {whose} Specials",
    Zone.PLAYED: "became {whose} card in the round",
    Zone.BOOM_PILE: "went to the Boom Pile (now {total})",
    Zone.BURNED: "{was} burned",
}
_IN_A_PILE = (Zone.PILE, Zone.TOP, Zone.SHUFFLED)


def line_key(move: Moved) -> Hashable:
    """Moves in a row that have the same key share a line."""
    line = _LINES[move.why]
    giver = move.giver if "{giver}" in line or "{origin}" in line else None
    origin, zone = "{origin}" in line and move.origin, "{went}" in line and move.zone
    return move.why, giver, origin, move.taker, zone


def pile_name(narrator: Narrator) -> str:
    return "pile" if narrator.board["face_up"] else "stack"


def describe_moves(narrator: Narrator, moves: list[Moved], has_leftovers: bool) -> str:
    last, count = moves[-1], counted(len(moves), "card")
    is_named = all(_may_name(narrator, each, has_leftovers) for each in moves)
    from_pile = sum(each.origin == Zone.BOOM_PILE for each in moves)
    some = "" if from_pile == len(moves) else f", {from_pile} of them"
    was, pile = "was" if len(moves) == 1 else "were", pile_name(narrator)
    return _LINES[last.why].format(
        giver=narrator.names[last.giver],
        taker=narrator.names[last.taker],
        count=count,
        cards=listed(each.card for each in moves) if is_named else count,
        boom_pile=f"{some} from the Boom Pile" if from_pile else "",
        total=last.total,
        origin=_PLACES[last.origin].format(whose=narrator.whose(last.giver), pile=pile),
        went=_ARRIVALS.get(last.zone, "").format(
            whose=narrator.whose(last.taker), pile=pile, was=was, total=last.total
        ),
    )


def _may_name(narrator: Narrator, move: Moved, has_leftovers: bool) -> bool:
    """If it is face up at either end, or the viewer's. They do not know their pile's order."""
    if narrator.viewer == NOBODY or move.why in ("spent", "added"):
        return True
    if move.why == "kept":
        return narrator.sees(move.taker)
    if move.giver == move.taker and move.origin in _IN_A_PILE and move.zone in _IN_A_PILE:
        return False
    face_up = [Zone.BATTLE_DECK, Zone.SPECIALS, Zone.BURNED, Zone.BOOM_PILE]
    face_up += [Zone.PLAYED] if narrator.board["face_up"] else []
    was_face_up = move.origin in face_up and not (move.origin == Zone.BOOM_PILE and has_leftovers)
    return was_face_up or move.zone in face_up or narrator.viewer in (move.giver, move.taker)
