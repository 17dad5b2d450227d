"""How large an event may be. Each list also has the limits of any decklist."""

from collections.abc import Collection

from decks.lists.limits import MOST_LINES as MOST_LINES_EACH
from ravebuilder.engine.refusal import RefusalError

MOST_LISTS = 500
MOST_BYTES = 10 * 1024 * 1024
MOST_LINES = 100_000
MOST_UNPACKED = 50 * 1024 * 1024
MOST_CELLS = 3_000_000
MOST_CORRECTIONS = 2000
LONGEST_NAME = 120
_LINE_ENDS = "\n\r\v\f\x1c\x1d\x1e\x85\u2028\u2029"


def check_count(lists: int) -> None:
    if lists > MOST_LISTS:
        message = f"At most {MOST_LISTS} lists are checked together, and this makes {lists:,}."
        raise RefusalError(message, "limit")


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise RefusalError("An event's lists are at most 10 MB in all, unpacked.", "limit")


def check_workbooks(unpacked: int, cells: int) -> None:
    if unpacked > MOST_UNPACKED or cells > MOST_CELLS:
        message = (
            f"An event's workbooks are at most 50 MB (unpacked) and {MOST_CELLS:,} cells in all."
        )
        raise RefusalError(message, "limit")


def count_lines(text: str) -> int:
    """As `splitlines` would, whose list takes up to 30 times the size of the text."""
    return sum(map(text.count, _LINE_ENDS)) - text.count("\r\n") + (text[-1:] not in _LINE_ENDS)


def check_lines(lines: int) -> None:
    if lines > MOST_LINES:
        raise RefusalError(f"An event's lists are at most {MOST_LINES:,} lines in all.", "limit")


def check_corrections(corrections: int) -> None:
    if corrections > MOST_CORRECTIONS:
        raise RefusalError(f"An event has at most {MOST_CORRECTIONS:,} corrections.", "limit")


def check_lists(lists: Collection[bytes | str]) -> None:
    check_count(len(lists))
    check_size(sum(map(len, lists)))
    lines = (len(each.splitlines()) for each in lists)
    # One list that is too long is refused alone, and costs the others nothing.
    check_lines(sum(each for each in lines if each <= MOST_LINES_EACH))
