"""What each game supplies, so that it can be recorded and played by hand."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from ravebuilder.engine.core.state import NOBODY
from ravebuilder.engine.narration.events import Board

YOU = "You"


@dataclass(slots=True)
class Telling:
    """One moment: the board as it then stood, and what is said of it."""

    board: Board
    says: list[str]
    seat: int | None = None
    title: str = ""


class Narrator:
    """It tells one game from the views of one `viewer`, so it knows only what they may."""

    step_cap: ClassVar[int]

    def __init__(self, names: Sequence[str], viewer: int, texts: dict[str, str]) -> None:
        self.names = [YOU if seat == viewer else name for seat, name in enumerate(names)]
        self.viewer = viewer
        self.texts = texts  # of the cards, by name
        self.board: Board = {}

    def sees(self, seat: int) -> bool:
        return self.viewer in (seat, NOBODY)

    def whose(self, seat: int) -> str:
        name = self.names[seat]
        return "your" if seat == self.viewer else f"{name}’{'' if name.endswith('s') else 's'}"

    def whom(self, seat: int) -> str:
        return "you" if seat == self.viewer else self.names[seat]

    def look(self, state: Any) -> Board:
        """Who is to act is left out: being asked at all can give a hand away."""
        board: Board = state.view(self.viewer)
        del board["actor"]
        return board

    def opening(self) -> Telling:
        raise NotImplementedError

    def choose(self, state: Any, action: int) -> None:
        """Hear of a decision, just before it is applied."""
        raise NotImplementedError

    def tell(self, state: Any, is_last: bool) -> list[Telling]:
        """What has happened since `board`, which is brought up to date if `is_last`."""
        raise NotImplementedError

    def cards_in(self, board: Board) -> Iterator[tuple[int, str | None]]:
        """Each card that the board shows, with the seat whose deck it may be from."""
        raise NotImplementedError


def sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}{'' if words.endswith(('.', '!', '?')) else '.'}"


def without(names: Sequence[str], others: Sequence[str]) -> list[str]:
    """Copy for copy."""
    left = list(names)
    for name in others:
        if name in left:
            left.remove(name)
    return left
