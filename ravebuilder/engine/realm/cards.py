"""A Rave Realm card as printed."""

from dataclasses import asdict, dataclass
from enum import StrEnum
from functools import cached_property
from typing import Any, Self

from ravebuilder.engine.realm.text.words import subtype_stems


class Slot(StrEnum):
    """The part of a deck that a card counts in."""

    HEADLINER = "headliner"
    VENUE = "venue"
    BEING = "being"
    DROP = "drop"
    QUEST = "quest"
    GEAR = "gear"
    TOKEN = "token"

    @property
    def label(self) -> str:
        return self.title()

    @property
    def plural(self) -> str:
        return self.label if self is Slot.GEAR else f"{self.label}s"

    @cached_property
    def heading(self) -> str:
        return self.label if self is Slot.HEADLINER else self.plural


class CardType(StrEnum):
    HEADLINER = "Headliner"
    VENUE = "Venue"
    BEING = "Being"
    PARTY_FAVOR = "Party Favor"
    INSTANT = "Instant"
    EQUIPMENT = "Equipment"
    QUEST = "Quest"
    GEAR = "Gear"
    TOKEN = "Token"

    @cached_property
    def slot(self) -> Slot:
        """Party Favors, Instants and Equipment are all Drops (RD11)."""
        return Slot.__members__.get(self.name, Slot.DROP)


USUAL_CREW = range(1, 4)


@dataclass(frozen=True)
class RealmCard:
    """`None` is a number that was not given.

    The whole cost is `cost` plus one for each icon. `x_cost` adds an X, which counts 0 in that sum.
    """

    name: str
    type: CardType
    subtypes: str = ""
    cost: int | None = None
    icons: tuple[str, ...] = ()
    colours: tuple[str, ...] = ()
    vibe: int | None = None
    stamina: int | None = None
    crew: int | None = None
    text: str = ""
    plays_as: str = ""
    x_cost: bool = False

    @property
    def rules_text(self) -> str:
        """The text that the engine reads."""
        return self.plays_as or self.text

    @cached_property
    def is_being(self) -> bool:
        return self.type in (CardType.HEADLINER, CardType.BEING)

    @property
    def _all_subtypes(self) -> str:
        implied = "Legendary DJ Headliner" if self.type is CardType.HEADLINER else ""
        return f"{self.subtypes} {implied}"

    @cached_property
    def subtype_stems(self) -> frozenset[str]:
        return subtype_stems(self._all_subtypes)

    @cached_property
    def can_headline(self) -> bool:
        """Typed Headliner, or a Being that is both Legendary and a DJ (RD6)."""
        return self.is_being and subtype_stems("Legendary DJ") <= self.subtype_stems

    @property
    def total_cost(self) -> int:
        return (self.cost or 0) + len(self.icons)

    @cached_property
    def blanks(self) -> list[str]:
        """The numbers that a game needs and the card does not give."""
        needed = {"Cost": 0 if self.type in (CardType.VENUE, CardType.TOKEN) else self.cost}
        if self.is_being:
            needed |= {"Vibe": self.vibe, "Stamina": self.stamina, "Crew": self.crew}
        return [label for label, number in needed.items() if number is None]

    @cached_property
    def has_unusual_crew(self) -> bool:
        return self.is_being and self.crew is not None and self.crew not in USUAL_CREW

    @property
    def section(self) -> str:
        return self.type.slot.heading

    @property
    def order(self) -> int:
        return self.total_cost

    @property
    def types(self) -> tuple[str, ...]:
        return (self.type.value,)

    @property
    def other_types(self) -> str:
        return f"{self.type.slot.label} {self._all_subtypes}"

    @property
    def hues(self) -> tuple[str, ...]:
        return self.icons + self.colours

    def to_json(self) -> dict[str, Any]:
        return asdict(self) | {"icons": list(self.icons), "colours": list(self.colours)}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        typed: dict[str, Any] = {
            "type": CardType(data["type"]),
            "icons": tuple(data["icons"]),
            "colours": tuple(data["colours"]),
        }
        return cls(**data | typed)
