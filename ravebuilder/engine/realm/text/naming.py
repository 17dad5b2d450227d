"""Words for the parts of a parsed ability: which cards, how many, and what changes."""

from collections.abc import Collection, Mapping

from ravebuilder.engine.phrases import listed
from ravebuilder.engine.realm.play.definitions import Boost, Effect, Group, Measure
from ravebuilder.engine.realm.play.terms import (
    KEYWORD_NAMES,
    RESTRICTION_NAMES,
    Cap,
    Count,
    Keyword,
    Kind,
    Posture,
    Scope,
    Stat,
    Whose,
)

PLAYERS = {Whose.YOURS: "you", Whose.THEIRS: "your opponent", Whose.BOTH: "each player"}

_KINDS = {
    Kind.BEING: "Being",
    Kind.VENUE: "Venue",
    Kind.DROP: "Drop",
    Kind.PARTY_FAVOR: "Party Favor",
    Kind.INSTANT: "Instant",
    Kind.GEAR: "Gear",
    Kind.EQUIPMENT: "Equipment",
    Kind.QUEST: "Quest",
    Kind.TOKEN: "Token",
}
_SIDES = {
    Whose.YOURS: "you control",
    Whose.THEIRS: "your opponent controls",
    Whose.BOTH: "on either side",
}
_POSTURES = ("tapped", "untapped", "stunned", "battling", "attacking", "defending")
_STATS = {Stat.VIBE: "Vibe", Stat.STAMINA: "Stamina", Stat.CREW: "Crew", Stat.COST: "cost"}
_OR_PLAYER = {Whose.YOURS: " or player", Whose.THEIRS: " or your opponent"}
_ONE_PIECE = {Scope.THIS: "this", Scope.EQUIPPED: "the equipped Being", Scope.IT: "the same target"}
_STOCKS = {
    Count.KANDI: "Kandi",
    Count.GROUND_SCORE: "Ground Score",
    Count.STAMINA_POINTS: "Stamina Point",
}


def _plural(noun: str, number: int) -> str:
    return noun if number == 1 or noun in ("Kandi", "Gear", "Equipment") else f"{noun}s"


def some(number: int, noun: str) -> str:
    return f"{number} {_plural(noun, number)}"


def keyword_names(bits: int) -> list[str]:
    return [name.title() for name, bit in KEYWORD_NAMES.items() if bits & bit]


def _postures(group: Group) -> str:
    bits = group.filter.posture if group.filter else 0
    return "".join(f"{word} " for word in _POSTURES if bits & getattr(Posture, word.upper()))


def _limits(group: Group) -> str:
    wanted, text = group.filter, ""
    if wanted and wanted.stat:
        bound = f"{wanted.least} or more" if wanted.most == Cap.NUMBER else f"{wanted.most} or less"
        text = f" with {_STATS[wanted.stat]} {bound}"
    if wanted and wanted.keywords:
        text += f" with {listed(keyword_names(wanted.keywords))}"
    return text


class Naming:
    def __init__(self, subtypes: Mapping[str, str]) -> None:
        """`subtypes` spells each stem."""
        self._subtypes = subtypes

    def subtypes(self, stems: Collection[str]) -> list[str]:
        return [self._subtypes.get(stem, stem.title()) for stem in sorted(stems)]

    def noun(self, group: Group, number: int = 1) -> str:
        names, left = [], group.kinds
        for bits, name in _KINDS.items():
            if left & bits == bits:
                names.append(name)
                left &= ~bits
        if group.kinds | Kind.ONE_SHOT == Kind.ANY:
            names = ["card"]
        noun = " or ".join(_plural(name, number) for name in names)
        subtypes = " ".join(self.subtypes(group.subtypes))
        return f'{noun} with the subtype "{subtypes}"' if subtypes else noun

    def cards(self, group: Group, number: int = 1) -> str:
        return _postures(group) + self.noun(group, number) + _limits(group)

    def described(self, group: Group) -> str:
        return f"{_postures(group)}{self.noun(group)} {_SIDES[group.whose]}{_limits(group)}"

    def pieces(self, group: Group) -> str:
        if not group.kinds:
            return "target player"
        if group.scope in _ONE_PIECE:
            return _ONE_PIECE[group.scope]
        if group.scope == Scope.TARGET:
            which = "another target" if group.other else "target"
        else:
            which = "each other" if group.other else "each"
        or_player = _OR_PLAYER.get(group.players, " or any player") if group.players else ""
        return f"{which} {self.described(group)}{or_player}"

    def per(self, measure: Measure) -> str:
        yours = measure.whose == Whose.YOURS
        if measure.count == Count.NONE:
            return ""
        if measure.count == Count.PIECES:
            return f" for {self.pieces(measure.group)}"
        if measure.count == Count.HAND:
            return " for each card in " + ("your hand" if yours else "your opponent's hand")
        return f" for each {_STOCKS[measure.count]} {'you have' if yours else 'your opponent has'}"

    def condition(self, gate: Effect) -> str:
        measure = gate.measure
        yours = measure.whose == Whose.YOURS
        bounds = f"{gate.least} or more" if gate.most == Cap.NUMBER else f"{gate.most} or fewer"
        bounds = bounds if gate.most else "no"
        if measure.count == Count.PIECES:
            other = "other " if measure.group.other else ""
            return f"if {_SIDES[measure.whose]} {bounds} {other}{self.cards(measure.group, 2)}"
        what = "cards in hand" if measure.count == Count.HAND else _STOCKS[measure.count]
        what = what if measure.count == Count.HAND else _plural(what, 2)
        return f"if {'you have' if yours else 'your opponent has'} {bounds} {what}"

    def change(self, boost: Boost) -> str:
        numbers = {"Vibe": boost.vibe, "Stamina": boost.stamina, "Crew": boost.crew}
        bonuses = [f"{number:+} {name}" for name, number in numbers.items() if number]
        changes = [f"gets {listed(bonuses)}"] if bonuses else []
        if keyword_names(boost.keywords):
            changes.append(f"has {listed(keyword_names(boost.keywords))}")
        if boost.keywords & Keyword.DIRECT:
            changes.append("can battle Beings directly")
        changes += [name for name, bit in RESTRICTION_NAMES.items() if boost.keywords & bit]
        return " and ".join(changes) or "gets +0 Vibe"
