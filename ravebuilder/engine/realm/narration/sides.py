"""What changed on one player's side of a Rave Realm board, in words."""

from collections import Counter
from collections.abc import Iterator

from ravebuilder.engine.narration.events import Board
from ravebuilder.engine.narration.narrator import Narrator, without
from ravebuilder.engine.phrases import counted, listed
from ravebuilder.engine.realm.play.piece import BOOTH_ID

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
    def __init__(self, narrator: Narrator, seat: int, before: Board, after: Board) -> None:
        self.narrator, self.seat, self.before, self.after = narrator, seat, before, after
        self.was, self.now = before["players"][seat], after["players"][seat]
        self.who, self.whose = narrator.names[seat], narrator.whose(seat)
        # Changes to each zone. A card that left play is taken off these once it has been described.
        self.camped: list[str] = without(self.now["camp"], self.was["camp"])
        self.exiled: list[str] = without(self.now["exile"], self.was["exile"])
        self.recovered: list[str] = without(self.was["camp"], self.now["camp"])
        self.queued: int = self.now["queue"] - self.was["queue"]
        self.gained: int = self.now["hand"] - self.was["hand"]

    def told(self, played: str, *, was_picked: bool) -> Iterator[str]:
        was, now = self.was, self.now
        if was["grounds"] != now["grounds"] or was["stage"] != now["stage"]:
            yield from self._changes_in_play(played)
        elif now["rider"] > was["rider"]:
            yield f"{self.whose} Headliner was fatigued in the DJ Booth, and costs 1 more"
        yield from self._changes_out_of_play("took" if was_picked else "drew")
        if change := now["stamina_points"] - was["stamina_points"]:
            points = counted(abs(change), "Stamina Point")
            verb = "gained" if change > 0 else "lost"
            yield f"{self.who} {verb} {points} (now {now['stamina_points']})"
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
        entered = [piece["name"] for number, piece in new.items() if number not in old]
        for number, piece in old.items():
            if number in rivals[1] or (piece["name"] == _ENERGY and number not in new):
                continue
            if number not in new:
                yield f"{self.whose} {piece['name']} {self._describe_exit(piece['name'], entered)}"
            elif piece != new[number]:
                yield from (
                    f"{self.whose} {piece['name']} {change}"
                    for change in self._describe_piece_changes(piece, new[number])
                )
        for number, piece in new.items():
            if number in old:
                continue
            self.recovered = without(self.recovered, [piece["name"]])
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

    def _describe_exit(self, name: str, entered: list[str]) -> str:
        if name in self.camped:
            self.camped.remove(name)
            return "went to Camp"
        if name in self.exiled:
            self.exiled.remove(name)
            return "was exiled"
        if name == self.now["booth"] and not self.was["booth"]:
            return f"went back to the DJ Booth, and costs {self.now['rider']} more"
        if name in entered:  # it has come straight back
            return "was exiled"
        if self.gained > 0:
            self.gained -= 1
            return "went back to hand"
        if self.queued > 0:
            self.queued -= 1
            return "went into the Queue"
        return "left the festival"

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

    def _changes_out_of_play(self, verb: str) -> Iterator[str]:
        was, now = self.was, self.now
        if self.exiled:
            yield f"{self.who} had {listed(self.exiled)} exiled"
        recovered = without(self.recovered, self.exiled)
        if recovered and self.before["resolving"] and now["queue"] == was["queue"]:
            yield f"{self.who} took {listed(recovered)} back from Camp"
            return
        if recovered and not now["camp"]:
            yield f"{self.whose} Camp was shuffled into the Queue"
        elif self.queued > 0:
            cards = listed(recovered) or counted(self.queued, "card")
            yield f"{self.who} put {cards} into the Queue"
        if self.gained > 0:
            seen = without(now["holds"], was["holds"]) if now["holds"] else []
            cards = listed(seen) or ("a card" if self.gained == 1 else f"{self.gained} cards")
            yield f"{self.who} {verb} {cards}"
        if self.camped and self.gained < 0:
            yield f"{self.who} discarded {listed(self.camped)}"
        elif self.camped:
            yield f"{listed(self.camped)} went to Camp"
