"""When steps work that have no trigger or cost before them."""

from ravebuilder.engine.realm.play.terms import When
from ravebuilder.engine.realm.text.meaning.changes import Copy
from ravebuilder.engine.realm.text.meaning.nouns import (
    Both,
    Cards,
    Player,
    Subject,
    TargetPlayer,
    Top,
)
from ravebuilder.engine.realm.text.meaning.steps import (
    Adjust,
    Arrive,
    Ban,
    Discount,
    Divert,
    Equip,
    ExtraCost,
    ExtraVenues,
    Follows,
    If,
    May,
    Modify,
    OtherCost,
    PlayOnly,
    Prevent,
    Seize,
    Step,
    Surcharge,
    Wearer,
)
from ravebuilder.engine.realm.text.meaning.terms import How, Ref, Sequel


def timing(steps: tuple[Step, ...]) -> int:
    """The `When` that they all have, or 0 where they happen or differ."""
    found = set(map(_timing, steps))
    return found.pop() if len(found) == 1 else 0


def _timing(step: Step) -> int:
    match step:
        case If():
            return timing(step.steps + step.otherwise)
        case Follows(Sequel.INSTEAD | Sequel.OTHERWISE):
            return timing(step.steps)
        case May(steps=(Arrive(way=Copy()),)) | Arrive(way=Copy()):
            return When.PLAYED
        case ExtraCost() | PlayOnly() | Surcharge() | Wearer():
            return When.PLAYED
        case Equip():
            return When.ACTIVATED
        case Arrive(cards=Ref.THIS | Ref.SAME):
            return When.ARRIVING
        case Arrive(cards=Cards()):
            return When.ENTERS
        case OtherCost() | Discount(cards=Ref.THIS | Ref.SAME, until=None):
            return When.COSTING
        case Prevent(amount=None, until=None, victims=victims, sources=sources):
            return When.ALWAYS * (_is_settled(victims) and _is_settled(sources))
        case Modify(until=None, cards=cards) | Discount(until=None, cards=cards):
            return When.ALWAYS * _is_settled(cards)
        case Ban(until=None) | ExtraVenues(until=None) | Adjust(until=None) | Divert(until=None):
            return When.ALWAYS
        case Seize(until=None, cards=Ref.HOST):
            return When.ALWAYS
    return 0


def _is_settled(cards: Subject | Player | None) -> bool:
    """Nobody has to choose them."""
    if isinstance(cards, Both):
        return all(map(_is_settled, cards.parts))
    return (
        cards.how is How.ALL
        if isinstance(cards, Cards)
        else not isinstance(cards, TargetPlayer | Top)
    )
