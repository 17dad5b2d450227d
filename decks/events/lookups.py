from collections.abc import Iterable
from typing import Any

from django.utils.functional import cached_property

from cards.catalogue import Catalogue, Listed
from cards.models import Card
from ravebuilder.engine.names import name_key

MOST_ASKED_SINGLY = 10
MOST_KEYS = 50_000


class RememberingCatalogue(Catalogue):
    """An event's lists share most of their names, and many of their misspellings."""

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self._found: dict[str, Listed | None] = {}
        self._elsewhere: dict[str, tuple[tuple[str, str], ...]] = {}

    def find(self, name: str) -> Listed | None:
        if name not in self._found:
            self._found[name] = super().find(name)
        return self._found[name]

    def other_sets(self, names: Iterable[str]) -> dict[str, tuple[tuple[str, str], ...]]:
        keys = {name_key(name) for name in names}
        if new := keys.difference(self._elsewhere):  # `- keys()` would visit every key
            is_worth_it = len(self._elsewhere) > MOST_ASKED_SINGLY
            self._elsewhere |= dict.fromkeys(new, ())
            if is_worth_it and self._keys_elsewhere is not None:
                new &= self._keys_elsewhere
            self._elsewhere |= super().other_sets(new) if new else {}
        return {key: self._elsewhere[key] for key in keys if self._elsewhere[key]}

    @cached_property
    def _keys_elsewhere(self) -> set[str] | None:
        """One query in place of one for each misspelling. None if there are too many to hold."""
        cards = Card.objects.visible_to(self.viewer, listed=True).exclude(card_set__in=self.sets)
        keys = list(cards.order_by().values_list("key", flat=True)[: MOST_KEYS + 1])
        return set(keys) if len(keys) <= MOST_KEYS else None
