"""A Boom Ravers card as printed."""

from dataclasses import asdict, dataclass
from typing import Any, Self

CATEGORIES = ("DJ", "MC", "Performer", "Raver")
SPECIAL = "Special"
KINDS = ("Boom", "Super Boom", SPECIAL)
NO_CATEGORY = "Other cards"
SECTIONS = (*(f"{category}s" for category in CATEGORIES), NO_CATEGORY, "Specials")


@dataclass(frozen=True)
class BoomCard:
    """`None` is a number that was not given (BG5). The category and the kind may be blank."""

    name: str
    category: str = ""
    kind: str = ""
    pink: int | None = None
    blue: int | None = None
    boom_score: int | None = None
    text: str = ""
    plays_as: str = ""

    @property
    def rules_text(self) -> str:
        """The text that the engine reads."""
        return self.plays_as or self.text

    @property
    def is_special(self) -> bool:
        return self.kind == SPECIAL

    @property
    def booms(self) -> bool:
        """A Super Boom follows the same rule as a Boom (BG8), and neither is a Special (BG7)."""
        return self.kind not in ("", SPECIAL)

    @property
    def has_stats(self) -> bool:
        return self.pink is not None and self.blue is not None

    @property
    def strength(self) -> float:
        """A rule of thumb. The caller picks the better stat, but has to answer with either."""
        pink, blue = self.pink or 0, self.blue or 0
        return max(pink, blue) + pink + blue + (self.boom_score or 0)

    @property
    def blanks(self) -> list[str]:
        """A Special needs no numbers, and a card without a Boom Score scores 0 (BS4)."""
        needed = {} if self.is_special else {"Pink": self.pink, "Blue": self.blue}
        return [label for label, number in needed.items() if number is None]

    @property
    def section(self) -> str:
        if self.is_special:
            return SECTIONS[-1]
        return f"{self.category}s" if self.category else NO_CATEGORY

    @property
    def order(self) -> int:
        return 0

    @property
    def types(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.category, self.kind)))

    @property
    def other_types(self) -> str:
        return "" if self.is_special else "Battle"

    @property
    def hues(self) -> tuple[str, ...]:
        return ()

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        return cls(**data)
