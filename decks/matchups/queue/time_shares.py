"""Whose turn it is: the user, and then the study, that has had least of the workers' time."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

# The longest that a worker stays with one chunk. It is charged in advance, and corrected after.
TURN_SECONDS = 0.75
# Nobody counts as further behind than this, so a newcomer goes first, but not for long.
HEAD_START_SECONDS = 1.5


class Standing(NamedTuple):
    """An active study. Its owner's time is the sum of their studies' `owner_seconds`."""

    pk: str
    owner: int
    owner_seconds: float
    seconds: float
    is_ready: bool


class Turn(NamedTuple):
    """The study that is next, and what to add to its two counts."""

    study_id: str
    owner_seconds: float
    seconds: float


def next_turn(studies: Sequence[Standing]) -> Turn | None:
    """Among equals, the first."""
    owners: dict[int, float] = defaultdict(float)
    for each in studies:
        owners[each.owner] += each.owner_seconds
    ready = (each for each in studies if each.is_ready)
    study = min(ready, key=lambda each: (owners[each.owner], each.seconds), default=None)
    if study is None:
        return None
    busiest = max(each.seconds for each in studies if each.owner == study.owner)
    return Turn(
        study.pk,
        _charge(owners[study.owner], max(owners.values())),
        _charge(study.seconds, busiest),
    )


def _charge(used: float, most_used: float) -> float:
    return max(most_used - HEAD_START_SECONDS - used, 0) + TURN_SECONDS
