"""What a verb means, once it has a subject."""

from dataclasses import replace

from ravebuilder.engine.realm.text.building.amounts import stat_change
from ravebuilder.engine.realm.text.building.changes import (
    BareChange,
    DealsMore,
    GainsStat,
    Takes,
    gains_changes,
    share,
)
from ravebuilder.engine.realm.text.building.clauses import EitherAction, Predicate, done_by
from ravebuilder.engine.realm.text.building.costs import Block
from ravebuilder.engine.realm.text.meaning.nouns import Both, Event, Player, Subject, That
from ravebuilder.engine.realm.text.meaning.steps import (
    Act,
    Adjust,
    Deal,
    Fight,
    Follows,
    May,
    Option,
    Options,
    PayEnergy,
    Prevent,
    Step,
    Surcharge,
)
from ravebuilder.engine.realm.text.meaning.terms import (
    Happening,
    How,
    Ref,
    Sequel,
    Stat,
    Stock,
    Verb,
    Who,
)
from ravebuilder.engine.realm.text.meaning.tree import holds, parts
from ravebuilder.engine.text.reports import UnreadError


def is_of_cards(predicate: Predicate) -> bool:
    first = predicate.steps[0] if isinstance(predicate, Block) else predicate
    return isinstance(first, GainsStat | Takes | DealsMore | Surcharge) or Ref.SAME in (
        getattr(first, name, 0)
        for name in ("cards", "victims", "sources")
        if name == "cards" or isinstance(first, Prevent)
    )


def once_more(subject: Subject | Player | None) -> Subject | Player:
    if subject in (Ref.THIS, Ref.HOST, Who.YOU, Who.OPPONENT):
        return subject
    return Who.THAT if isinstance(subject, Player) else Ref.SAME


def with_subject(predicate: Predicate, subject: Subject | Player) -> list[Step]:
    match predicate:
        case Block():
            first, *others = predicate.steps
            again = once_more(subject)
            rest = (step for each in others for step in with_subject(each, again))
            return [*with_subject(first, subject), *rest]
        case EitherAction(one, other) if subject is Who.YOU and not (
            holds(one, PayEnergy) or Verb.PAY in parts(one)
        ):
            return [
                Options(
                    1,
                    1,
                    tuple(Option(tuple(with_subject(each, subject))) for each in (one, other)),
                )
            ]
        case EitherAction(one, other) if isinstance(subject, Player):
            again = once_more(subject)
            offered = May(tuple(with_subject(one, again)), player=subject)
            return [offered, Follows(Sequel.NOT_DONE, tuple(with_subject(other, again)))]
        case Prevent(victims=Ref.SAME):
            return [replace(predicate, victims=subject)]
        case Prevent(sources=Ref.SAME) if isinstance(subject, Subject):
            return [replace(predicate, sources=subject)]
        case Fight(other=Ref.SAME) if isinstance(subject, That) or subject is Ref.SAME:
            return [Fight(That(is_plural=True), Ref.SAME)]
        case DealsMore(amount):
            if subject is Ref.HOST or getattr(subject, "how", None) is How.ALL:
                return [Adjust(Event(Happening.DEALS, subject), plus=amount)]
            return with_subject(share(amount), subject)
        case Takes(amount):
            return [Deal(Ref.THIS, subject, amount)]
        case GainsStat(signed, Stat.STAMINA) if isinstance(subject, Player):
            verb = Verb.GAIN if signed.sign > 0 else Verb.LOSE
            return [done_by(subject, Act(verb, signed.amount, Stock.STAMINA_POINTS))]
        case GainsStat(signed, stat):
            return with_subject(gains_changes((stat_change(signed, stat),)), subject)
        case Deal(cards=Ref.SAME) if subject is Who.YOU:
            return [replace(predicate, cards=Ref.THIS)]
        case Fight(other=Ref.SAME) if isinstance(subject, Both):
            left, right = subject.parts[0], subject.parts[-1]
            if len(subject.parts) == 2 and isinstance(left, Subject) and isinstance(right, Subject):
                return [Fight(left, right)]
        case Surcharge() if subject is Ref.THIS:
            return [predicate]
        case BareChange() | EitherAction() | Surcharge() | Fight(other=Ref.SAME):
            pass
        case _ if isinstance(subject, Player) and not is_of_cards(predicate):
            return [done_by(subject, predicate)]
        case _ if isinstance(subject, Subject) and is_of_cards(predicate):
            return [replace(predicate, cards=subject)]  # type: ignore[arg-type]
    raise UnreadError
