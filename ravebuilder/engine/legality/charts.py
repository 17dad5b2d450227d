"""What a list looks like in numbers, before any game is played."""

from dataclasses import asdict, dataclass
from typing import Any


@dataclass(frozen=True)
class Bar:
    label: str
    values: tuple[float, ...]  # one for each of its chart's series
    text: str = ""  # the values in words, where the bare numbers would not do


@dataclass(frozen=True)
class Chart:
    id: str
    title: str
    series: tuple[str, ...]
    bars: tuple[Bar, ...]
    note: str = ""
    is_histogram: bool = False  # its series are parts of one count
    in_shares: bool = False  # each series is drawn against its own total
    full: float = 0  # the top of its scale, if that is fixed

    def to_json(self) -> dict[str, Any]:
        return {key: asdict(self)[key] for key in ("id", "title", "series", "bars", "note")}
