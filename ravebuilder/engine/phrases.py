"""Small pieces of English for messages."""

from collections.abc import Iterable


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def listed(items: Iterable[str], last: str = "and", most: int = 8) -> str:
    words = list(items)
    if len(words) > most:
        words = [*words[: most - 1], f"{len(words) - most + 1:,} more"]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def quoted(text: str, most: int = 80) -> str:
    return f"'{text}'" if len(text) <= most else f"'{text[: most - 1]}…'"
