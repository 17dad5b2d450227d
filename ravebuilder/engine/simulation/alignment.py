"""Puts one list in the same order as another, so that one seed deals both alike."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from ravebuilder.engine.legality.decklist import Entry, Zone
from ravebuilder.engine.simulation.matchup import Contender


def aligned(variant: Contender, baseline: Contender) -> Contender:
    """Reorder the variant so that each copy that it shares with the baseline is in the same place.

    New cards fill the gaps. Call this after `Matchup.arrange`, which would merge a card's entries
    again. Cards are matched by name, so a revised card keeps its place. Lists of different sizes
    align only roughly.
    """
    dealt, model = (each.format.dealt(each.deck) for each in (variant, baseline))
    is_dealt = set(dealt)
    entries = [entry for entry in variant.deck.entries if entry not in is_dealt]
    for zone in Zone:
        by_name = {entry.name: entry for entry in dealt if entry.zone is zone}
        names = _in_the_places_of(_copies(model, zone), _copies(dealt, zone))
        entries += [
            replace(by_name[name], count=len(list(run)), place=place)
            for place, (name, run) in enumerate(groupby(names), 1)
        ]
    return replace(variant, deck=replace(variant.deck, entries=tuple(entries)))


def _copies(entries: Sequence[Entry[Any]], zone: Zone) -> list[str]:
    return [entry.name for entry in entries if entry.zone is zone for _ in range(entry.count)]


def _in_the_places_of(model: list[str], names: list[str]) -> Iterator[str]:
    left = Counter(names)
    new = (left - Counter(model)).elements()
    for name in model:
        left[name] -= 1
        if left[name] >= 0:
            yield name
        elif (replacement := next(new, None)) is not None:
            yield replacement
    yield from new
