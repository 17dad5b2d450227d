"""What the rest of the product is told about a card's text."""

from dataclasses import dataclass

Span = tuple[int, int]


class UnreadError(Exception):
    """The text is outside the grammar, or asks for something that the engine cannot do."""

    def __init__(self, hint: str = "", stop: Span | None = None) -> None:
        super().__init__(hint)
        self.hint = hint
        self.stop = stop


@dataclass(frozen=True)
class Unread:
    """An ability that is kept and shown, but not simulated."""

    text: str
    hint: str = ""


@dataclass(frozen=True)
class NoEffect:
    """An ability that is simulated, though all or part of it can do nothing."""

    card: str
    text: str
    why: str


@dataclass(frozen=True)
class Explained:
    """An ability, for its designer: what it means, or why it is unread."""

    text: str
    meaning: str = ""  # in plain words of the game; "" when it is unread or flavour
    hint: str = ""
    # The word of `text` where reading stopped. It is empty and at the end when the sentence ended
    # too soon, and None when the sentence parsed but cannot be used.
    stop: Span | None = None
    nearest: str = ""  # `text` with its spelling corrected, if it then reads
    unknown: tuple[Span, ...] = ()  # the words of `text` that the game does not have
    flavour: bool = False  # it has no word of the game in it, so there is nothing to simulate
    no_effect: str = ""  # why all or part of it can do nothing, without house rules
