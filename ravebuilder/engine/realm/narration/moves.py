"""Moves of cards in words, apart from those into play."""

from collections.abc import Iterator
from itertools import groupby

from ravebuilder.engine.core.state import NOBODY
from ravebuilder.engine.narration.narrator import Narrator
from ravebuilder.engine.phrases import counted, listed
from ravebuilder.engine.realm.play.journal import Moved
from ravebuilder.engine.realm.play.terms import Zone

_IN_THE_QUEUE = (Zone.QUEUE, Zone.TOP, Zone.SECOND, Zone.BOTTOM)
_PLACES = dict.fromkeys(_IN_THE_QUEUE, "the Queue") | {
    Zone.HAND: "hand",
    Zone.CAMP: "Camp",
    Zone.EXILE: "exile",
    Zone.BOOTH: "the DJ Booth",
}
ARRIVALS = {
    Zone.HAND: "went back to hand",
    Zone.CAMP: "went to Camp",
    Zone.EXILE: "went into exile",
    Zone.BOOTH: "went back to the DJ Booth",
    Zone.QUEUE: "went into the Queue",
    Zone.TOP: "went on top of the Queue",
    Zone.SECOND: "went second from the top of the Queue",
    Zone.BOTTOM: "went under the Queue",
    Zone.NOWHERE: "left the festival",
}


def describe_moves(narrator: Narrator, seat: int, moves: list[Moved]) -> Iterator[str]:
    """Of one player's cards that were not in play."""
    who = narrator.names[seat]
    for (origin, zone), run in groupby(moves, lambda move: (move.origin, move.zone)):
        names = [move.card for move in run]
        cards = listed(names) if _may_name(narrator, seat, {origin, zone}) else unnamed(len(names))
        if origin == Zone.WAITING:
            yield f"{cards} {ARRIVALS[zone]}"
        elif zone == Zone.HAND:
            yield f"{who} took {cards} from {_PLACES[origin]}"
        elif (origin, zone) == (Zone.HAND, Zone.CAMP):
            yield f"{who} discarded {cards}"
        else:
            place = _PLACES[origin].removeprefix("the ")
            yield f"{cards} from {narrator.whose(seat)} {place} {ARRIVALS[zone]}"


def unnamed(count: int) -> str:
    return "a card" if count == 1 else counted(count, "card")


def _may_name(narrator: Narrator, seat: int, zones: set[int]) -> bool:
    if narrator.viewer == NOBODY or zones - {Zone.HAND, *_IN_THE_QUEUE}:
        return True
    return Zone.HAND in zones and narrator.board["players"][seat]["holds"] is not None
