"""Changes to a card that hold no abilities."""

from dataclasses import dataclass

from ravebuilder.engine.realm.text.meaning.nouns import Boost, Scaled, Subject, Total
from ravebuilder.engine.realm.text.meaning.terms import Keyword, Matchup, Ref, Stat


@dataclass(frozen=True)
class Copy:
    original: Subject
    crew: int | None = None  # "except that its Crew Score is 1"


@dataclass(frozen=True)
class Against:
    matchup: Matchup
    cards: Subject


@dataclass(frozen=True)
class Loss:
    keyword: Keyword | None = None  # or else all abilities


@dataclass(frozen=True)
class OneOf:
    """The player chooses which."""

    changes: tuple[Keyword | Boost, ...]


NO_CREW = Boost(crew=-99)


def set_at(stat: Stat, number: int) -> Boost:
    vibe, stamina, crew = (int(stat is each) for each in (Stat.VIBE, Stat.STAMINA, Stat.CREW))
    return Boost(vibe, stamina, crew, Scaled(Total(stat, Ref.SAME), -1, 1, number))
