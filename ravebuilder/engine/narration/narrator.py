"""What each game supplies, so that it can be recorded and played by hand."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from ravebuilder.engine.core.state import NOBODY
from ravebuilder.engine.narration.events import Board

YOU = "You"


@dataclass(slots=True)
class Telling:
    """One moment of a game: the board at that time, and the lines of the log that describe it."""

    board: Board
    says: list[str]
    seat: int | None = None
    title: str = ""


class Narrator:
    """Describes a game for `viewer`. Their views hold no secrets, but the journal does."""

    step_cap: ClassVar[int]

    def __init__(self, names: Sequence[str], viewer: int, texts: dict[str, str]) -> None:
        self.names = [YOU if seat == viewer else name for seat, name in enumerate(names)]
        self.viewer = viewer
        self.texts = texts  # each card's text, by name
        self.board: Board = {}
        self.journal: list[Any] = []  # what the engine has recorded, and is yet to be told

    def sees(self, seat: int) -> bool:
        return self.viewer in (seat, NOBODY)

    def whose(self, seat: int) -> str:
        name = self.names[seat]
        return "your" if seat == self.viewer else f"{name}’{'' if name.endswith('s') else 's'}"

    def whom(self, seat: int) -> str:
        return "you" if seat == self.viewer else self.names[seat]

    def look(self, state: Any) -> Board:
        """The viewer's board. It omits who is to act, since that could reveal what they hold."""
        board: Board = state.view(self.viewer)
        del board["actor"]
        return board

    def take_entries(self) -> list[Any]:
        entries = self.journal.copy()
        self.journal.clear()
        return entries

    def opening(self) -> Telling:
        raise NotImplementedError

    def choose(self, state: Any, action: int) -> None:
        """Called with each decision, just before it is applied."""

    def tell(self, state: Any, is_last: bool) -> list[Telling]:
        """Describe what has happened since `board`. If `is_last`, `board` must be updated."""
        raise NotImplementedError

    def cards_in(self, board: Board) -> Iterator[tuple[int, str | None]]:
        """Each card that the board shows, with the seat whose deck it may be from."""
        raise NotImplementedError


def sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}{'' if words.endswith(('.', '!', '?', '.”')) else '.'}"


def without(names: Sequence[str], others: Sequence[str]) -> list[str]:
    """`names`, with one copy removed for each copy in `others`."""
    left = list(names)
    for name in others:
        if name in left:
            left.remove(name)
    return left
