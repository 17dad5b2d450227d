"""How large a decklist may be."""

from ravebuilder.engine.refusal import RefusalError

MOST_BYTES = 200 * 1024
MOST_LINES = 2000
MOST_COPIES = 9999


def check_size(size: int) -> None:
    _refuse_over(size, MOST_BYTES, "200 KB")


def check_not_empty(content: bytes | str) -> None:
    if not content.strip():
        raise RefusalError("The file is empty.", "file")


def check_lines(lines: int) -> None:
    _refuse_over(lines, MOST_LINES, f"{MOST_LINES:,} lines")


def check_copies(copies: int) -> None:
    _refuse_over(copies, MOST_COPIES, f"{MOST_COPIES:,} copies")


def _refuse_over(found: int, most: int, limit: str) -> None:
    if found > most:
        raise RefusalError(f"A decklist is at most {limit}.", "limit")
