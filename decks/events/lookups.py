from collections.abc import Iterable
from typing import Any

from cards.catalogue import Catalogue, Listed
from ravebuilder.engine.names import name_key


class RememberingCatalogue(Catalogue):
    """An event's lists share most of their names, and many of their misspellings."""

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self._found: dict[str, Listed | None] = {}
        self._suggested: dict[str, tuple[str, ...]] = {}
        self._elsewhere: dict[str, tuple[tuple[str, str], ...]] = {}

    def find(self, name: str) -> Listed | None:
        if name not in self._found:
            self._found[name] = super().find(name)
        return self._found[name]

    def suggestions(self, name: str) -> tuple[str, ...]:
        if name not in self._suggested:
            self._suggested[name] = super().suggestions(name)
        return self._suggested[name]

    def other_sets(self, names: Iterable[str]) -> dict[str, tuple[tuple[str, str], ...]]:
        keys = {name_key(name) for name in names}
        if new := keys - self._elsewhere.keys():
            self._elsewhere |= dict.fromkeys(new, ()) | super().other_sets(new)
        return {key: self._elsewhere[key] for key in keys if self._elsewhere[key]}
