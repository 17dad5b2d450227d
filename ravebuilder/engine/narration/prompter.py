"""What each game supplies to put a decision to a person."""

from dataclasses import dataclass
from typing import Any

from ravebuilder.engine.narration.narrator import Narrator

# Actions that stand for several of the engine's, or for none.
END_TURN = -1
PLAY_ON = -2


@dataclass(frozen=True)
class Offer:
    """An action that a person may choose.

    `short` is its label on a button under the card. `seat` and `zone` say where that card is.
    """

    id: int
    label: str
    kind: str
    short: str = ""
    card: str | None = None
    seat: int | None = None
    zone: str | None = None
    piece: int | None = None


class Prompter:
    def __init__(self, narrator: Narrator) -> None:
        self.narrator = narrator

    def ask(self, state: Any) -> tuple[str, list[Offer]]:
        """The question, and its answers."""
        raise NotImplementedError

    def needless(self, state: Any, ending_turn: bool) -> int | None:
        """The action to take without asking, if a person would always pass here."""
        return None
