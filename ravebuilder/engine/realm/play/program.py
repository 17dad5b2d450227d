"""The kinds of part that an ability is compiled into."""

from abc import abstractmethod
from typing import TYPE_CHECKING

from mypy_extensions import i64

if TYPE_CHECKING:
    from ravebuilder.engine.realm.play.board import Board, Job
    from ravebuilder.engine.realm.play.judge import Judge
    from ravebuilder.engine.realm.play.piece import Piece


class Subject:
    """Some cards or players, such as "your other Spirits" or "its controller"."""

    @abstractmethod
    def select(self, board: "Board", job: "Job") -> "list[Piece]":
        """The caller must not change the list."""

    def includes(self, board: "Board", job: "Job", piece: "Piece") -> bool:
        for each in self.select(board, job):
            if each is piece:
                return True
        return False

    def count(self, board: "Board", job: "Job") -> i64:
        return len(self.select(board, job))

    def has_one(self, board: "Board", job: "Job", without: i64) -> bool:
        """Whether there is one. Of an opponent's in play, it must be without these keywords."""
        for piece in self.select(board, job):
            if piece.can_be_picked(job.owner, without):
                return True
        return False

    def imagine(self, board: "Board", job: "Job", viewer: i64, most: i64) -> "list[Piece]":
        """As `select`, with UNKNOWN for each card that the viewer cannot see.

        Outside play it may stop at `most` cards of a player.
        """
        return self.select(board, job)


class Trait:
    """Something that is true of some cards, such as "tapped" or "with Vibe 3 or less"."""

    @abstractmethod
    def fits(self, board: "Board", job: "Job", piece: "Piece") -> bool: ...


class Amount:
    @abstractmethod
    def value(self, board: "Board", job: "Job") -> i64: ...


class Condition:
    @abstractmethod
    def holds(self, board: "Board", job: "Job") -> bool: ...


class Operation:
    """One step of an ability. To skip the steps after it, it adds to `job.position`."""

    def __init__(self) -> None:
        self.settles = True  # False where the next step happens at the same time
        self.aims = False  # it runs as its card is played, before anybody responds
        self.text = ""  # for the operations that a player is shown

    @abstractmethod
    def run(self, board: "Board", job: "Job") -> None:
        """Do it, or else offer a player the choices that `decide` then takes."""

    @abstractmethod
    def weigh(self, judge: "Judge", board: "Board", job: "Job") -> i64:
        """What it would gain for the judge's player. It changes only the job, which is a copy."""

    def is_possible(self, board: "Board", job: "Job") -> bool:
        """Whether it can be done in full, as a cost must be."""
        return True

    def leaning(self, job: "Job", slot: i64) -> i64:
        """1 if it only helps the cards in play that are in that slot, and -1 if it only harms."""
        return 0

    def wanted_being(self) -> i64:
        """`Whose` Beings, if all that it needs is one of them, of any sort."""
        return 0


class Question(Operation):
    """An operation in which a player chooses."""

    @abstractmethod
    def decide(self, board: "Board", job: "Job", move: i64, index: i64) -> None: ...

    @abstractmethod
    def weigh_answer(
        self, judge: "Judge", board: "Board", job: "Job", move: i64, index: i64
    ) -> i64:
        """What the rest of the ability gains after that answer. The job is a copy."""

    @abstractmethod
    def describe(self, board: "Board", job: "Job", move: i64, index: i64) -> tuple[str, str]:
        """The kind of answer, and its words on a button."""
