"""Small pieces of English for messages."""

from collections.abc import Iterable, Sequence


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def listed(items: Iterable[str], last: str = "and", most: int = 8) -> str:
    words = list(items)
    if len(words) > most:
        words = [*words[: most - 1], f"{len(words) - most + 1:,} more"]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def told_apart(names: Sequence[str]) -> list[str]:
    """Numbered, if any two are the same."""
    are_distinct = len(set(names)) == len(names)
    return [name if are_distinct else f"{name} ({place})" for place, name in enumerate(names, 1)]


def quoted(text: str, most: int = 80) -> str:
    text = text.encode(errors="replace").decode()  # JSON can hold half a character
    return f"'{text}'" if len(text) <= most else f"'{text[: most - 1]}…'"


def percent(share: float) -> str:
    return f"{100 * share:.1f}%"


def ordinal(place: int) -> str:
    endings = {1: "st", 2: "nd", 3: "rd"}
    return f"{place}{'th' if place % 100 in (11, 12, 13) else endings.get(place % 10, 'th')}"
