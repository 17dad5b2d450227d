"""What an organiser hands in: files and pastes, and the players' lists that they hold."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from decks.events.limits import LONGEST_NAME
from ravebuilder.engine.legality.decklist import Zone
from ravebuilder.engine.names import tidy
from ravebuilder.engine.refusal import RefusalError

Cards = Sequence[tuple[str, int, Zone]]


@dataclass(frozen=True)
class Submission:
    """One player's list: a file's content, or names and counts, or why there is neither."""

    player: str
    source: str
    content: bytes | str = ""
    error: RefusalError | None = None
    cards: Cards | None = None


@dataclass(frozen=True)
class Intake:
    """The lists in one file or paste. `how` and `doubts` are empty for a file of one list."""

    source: str
    submissions: list[Submission]
    how: str = ""
    doubts: list[str] = field(default_factory=list)
    columns: list[str] = field(default_factory=list)  # of a form's sheet


def as_name(text: str) -> str:
    """A file's name can hold half a character, which no database can."""
    return tidy(text.encode(errors="replace").decode())[:LONGEST_NAME]
