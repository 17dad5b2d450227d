"""The ticks for the cards that a tuning or a build must keep."""

from collections.abc import Mapping, Sequence
from typing import Any

from django import forms


class LocksField(forms.MultipleChoiceField):
    """`_locks.html` draws it, since the usual widget is slow with a whole set's cards."""

    def __init__(self, groups: Mapping[str, Sequence[Any]], asked: Sequence[str]) -> None:
        """Each group is a title and its cards."""
        self.groups = {title: cards for title, cards in groups.items() if cards}
        names = {card.name: card.name for cards in groups.values() for card in cards}
        super().__init__(
            choices=names,
            initial=[name for name in asked if name in names],
            required=False,
            error_messages={"invalid_choice": "%(value)s is not among the cards to choose from."},
        )
