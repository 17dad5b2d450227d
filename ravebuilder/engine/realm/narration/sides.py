"""What changed on one player's side of a Rave Realm board, in words."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from ravebuilder.engine.core.state import Fact
from ravebuilder.engine.narration.events import Board
from ravebuilder.engine.narration.narrator import Narrator, without
from ravebuilder.engine.phrases import counted, listed
from ravebuilder.engine.realm.narration.moves import ARRIVALS, describe_moves, unnamed
from ravebuilder.engine.realm.play.journal import Moved
from ravebuilder.engine.realm.play.piece import BOOTH_ID
from ravebuilder.engine.realm.play.terms import Zone

CREW_IS = "Crew is now"
_ENERGY = "Energy"  # the name that a view gives to unspent Energy
_COUNTS = {"kandi": "Kandi", "ground_score": "Ground Score"}


def pieces_of(side: Board) -> dict[int, Board]:
    return {piece["id"]: piece for piece in side["grounds"] + side["stage"]}


def named(narrator: Narrator, board: Board, target: int | str) -> str:
    """The name of a target. A view gives a target as a player or as the id of a card."""
    if isinstance(target, str):
        return narrator.whom(int(target.removeprefix("player ")))
    if target >= BOOTH_ID:
        return f"{narrator.whose(target - BOOTH_ID)} Headliner in the DJ Booth"
    for seat, side in enumerate(board["players"]):
        if piece := pieces_of(side).get(target):
            return f"{narrator.whose(seat)} {piece['name']}"
    return "a card that is being played"


class SideChange:
    """Moves, draws and Stamina Points are told from the journal, since they can cancel out."""

    def __init__(self, narrator: Narrator, seat: int, before: Board, entries: list[Any]) -> None:
        self.narrator, self.seat, self.before, self.after = narrator, seat, before, narrator.board
        self.was, self.now = before["players"][seat], self.after["players"][seat]
        self.who, self.whose = narrator.names[seat], narrator.whose(seat)
        self.moves = [each for each in entries if isinstance(each, Moved)]
        self.facts = [each for each in entries if isinstance(each, Fact) and each.seat == seat]

    def told(self, played: str) -> Iterator[str]:
        was, now = self.was, self.now
        if was["grounds"] != now["grounds"] or was["stage"] != now["stage"]:
            yield from self._changes_in_play(played)
        elif now["rider"] > was["rider"]:
            yield f"{self.whose} Headliner was fatigued in the DJ Booth, and costs 1 more"
        moves = [e for e in self.moves if e.seat == self.seat and e.origin != Zone.PLAY]
        yield from describe_moves(self.narrator, self.seat, moves)
        if drawn := [fact.words for fact in self.facts if fact.kind == "drew"]:
            cards = unnamed(len(drawn)) if now["holds"] is None else listed(drawn)
            yield f"{self.who} drew {cards}"
        if prevented := now["prevented"] - was["prevented"]:
            yield f"{prevented} fatigue to {self.whose} side was prevented"
        yield from self._stamina_points()
        for key, name in _COUNTS.items():
            if change := now[key] - was[key]:
                verb = "got" if change > 0 else "gave up"
                yield f"{self.who} {verb} {abs(change)} {name} (now {now[key]})"
        if now["shows_hand"] and not was["shows_hand"]:
            yield f"{self.who} showed {listed(now['holds']) or 'an empty hand'}"
        if now["crew"] != was["crew"]:
            yield f"{self.whose} {CREW_IS} {now['crew']}"

    def _changes_in_play(self, played: str) -> Iterator[str]:
        old, new = pieces_of(self.was), pieces_of(self.now)
        rivals = [pieces_of(each["players"][1 - self.seat]) for each in (self.before, self.after)]
        for number, piece in old.items():
            if number in rivals[1] or (piece["name"] == _ENERGY and number not in new):
                continue
            if number not in new:
                yield f"{self.whose} {piece['name']} {self._describe_exit(number)}"
            elif piece != new[number]:
                yield from (
                    f"{self.whose} {piece['name']} {change}"
                    for change in self._describe_piece_changes(piece, new[number])
                )
        for number, piece in new.items():
            if number in old:
                continue
            if number in rivals[0]:
                yield f"{self.who} took control of {piece['name']}"
            elif piece["name"] == _ENERGY:
                yield f"{self.who} added 1 Energy"
            elif "on" in piece:
                host = named(self.narrator, self.after, piece["on"])
                yield f"{piece['name']} was equipped to {host}"
            elif piece["name"] != played or self.before["resolving"]:
                zone = "Stage" if piece in self.now["stage"] else "Grounds"
                yield f"{piece['name']} entered {self.whose} {zone}"

    def _describe_exit(self, piece: int) -> str:
        exits = (e for e in self.moves if e.piece == piece and e.origin == Zone.PLAY)
        move = next(exits)
        if move.zone == Zone.BOOTH:
            rider = self.after["players"][move.seat]["rider"]
            return f"{ARRIVALS[move.zone]}, and costs {rider} more"
        return ARRIVALS[move.zone]

    def _describe_piece_changes(self, was: Board, now: Board) -> Iterator[str]:
        if now["name"] != was["name"]:
            yield f"became a copy of {now['name']}"
        counters: Counter[str] = Counter(now.get("counters"))
        counters.subtract(was.get("counters", {}))
        for name, change in counters.items():
            if change:
                yield f"{'got' if change > 0 else 'lost'} {counted(abs(change), f'{name} counter')}"
        yield from (
            f"gained “{each}”" for each in without(now.get("granted", ()), was.get("granted", ()))
        )
        if "held" in now and "held" not in was:
            yield "will not untap at its next Recharge"
        if now.get("stunned") and not was.get("stunned"):
            yield "was stunned"
        elif was["tapped"] != now["tapped"] and self.before["resolving"]:
            yield "was tapped" if now["tapped"] else "was untapped"
        if "on" in now and now["on"] != was.get("on"):
            yield f"was equipped to {named(self.narrator, self.after, now['on'])}"
        if "vibe" not in now:
            return
        if "vibe" not in was:
            yield f"became a {now['vibe']}/{now['stamina']} Being"
            return
        if now["attacks"] and not was["attacks"]:
            target = f"player {1 - self.seat}" if now["attacks"] == "player" else now["attacks"]
            yield f"attacked {named(self.narrator, self.after, target)}"
        if now["defended_by"] and not was["defended_by"]:
            yield f"was met by {named(self.narrator, self.after, now['defended_by'])}"
        if now["fatigue"] > was["fatigue"]:
            yield f"took {now['fatigue'] - was['fatigue']} fatigue"
        if now["fatigue"] < was["fatigue"] and self.before["resolving"]:
            yield f"healed {was['fatigue'] - now['fatigue']} fatigue"
        if (now["vibe"], now["stamina"]) != (was["vibe"], was["stamina"]):
            yield f"is now {now['vibe']}/{now['stamina']}"
        if keywords := without(now["keywords"], was["keywords"]):
            yield f"gained {listed(word.title() for word in keywords)}"
        if self.before["resolving"] and (keywords := without(was["keywords"], now["keywords"])):
            yield f"lost {listed(word.title() for word in keywords)}"
        yield from (f"now {each}" for each in without(now["restrictions"], was["restrictions"]))

    def _stamina_points(self) -> Iterator[str]:
        total = self.was["stamina_points"]
        for verb, sign in (("gained", 1), ("lost", -1)):
            facts = [fact for fact in self.facts if fact.kind == verb]
            if change := sum(fact.number for fact in facts):
                total += sign * change
                points = counted(change, "Stamina Point")
                yield f"{self.who} {verb} {points}{_to_battlers(facts)} (now {total})"


def _to_battlers(facts: list[Fact]) -> str:
    shares = [(fact.number, fact.words) for fact in facts if fact.words]
    if len(shares) == len(facts) == 1:
        return f" to {facts[0].words}"
    return f", {listed(f'{number} to {name}' for number, name in shares)}" if shares else ""
