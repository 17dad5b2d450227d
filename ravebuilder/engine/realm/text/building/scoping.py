"""Gives each verb of a sentence its subject, and each "if", "may" and duration its reach."""

from dataclasses import dataclass, field, replace

from ravebuilder.engine.realm.text.building.amounts import Per, stat_change
from ravebuilder.engine.realm.text.building.changes import (
    BareChange,
    GainsStat,
    Takes,
    gains_changes,
)
from ravebuilder.engine.realm.text.building.clauses import (
    Ceiling,
    Clause,
    EitherAction,
    Gate,
    Joint,
    Lead,
    Offer,
    Predicate,
    Tail,
    WhereX,
    capped,
    done_by,
    for_each,
)
from ravebuilder.engine.realm.text.building.costs import Block
from ravebuilder.engine.realm.text.meaning.nouns import Amount, Both, Player, Subject, That
from ravebuilder.engine.realm.text.meaning.steps import (
    Act,
    Adjust,
    Body,
    Change,
    Deal,
    Divert,
    Fight,
    Follows,
    Idle,
    If,
    Lasting,
    Later,
    Loss,
    May,
    Modify,
    Move,
    Option,
    Options,
    PayEnergy,
    Prevent,
    Price,
    Step,
    Surcharge,
    Timed,
    Trigger,
    Unless,
)
from ravebuilder.engine.realm.text.meaning.terms import (
    Keyword,
    Mark,
    Place,
    Ref,
    Sequel,
    Stat,
    Stock,
    Until,
    Verb,
    Who,
)
from ravebuilder.engine.realm.text.meaning.tree import holds, parts, rewritten, swapped
from ravebuilder.engine.text.lexicon import Form
from ravebuilder.engine.text.reports import UnreadError

Part = Joint | Lead | Sequel | Clause | Tail | Options


@dataclass
class _Item:
    joint: Joint | None = None
    leads: list[Gate | Offer | Until | Per | Trigger | Sequel] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    tails: list[Gate | May | Trigger] = field(default_factory=list)


class _Reader:
    """Takes the parts of one sentence in order."""

    def __init__(self) -> None:
        self.items = [_Item()]
        self.last: Clause | None = None  # with the subject that it had or took over
        self.is_instead = False

    def take(self, part: Part) -> None:
        item = self.items[-1]
        match part:
            case Joint():
                self.items.append(_Item(part))
            case Sequel.INSTEAD | Tail(Sequel.INSTEAD):
                self.is_instead = not holds(tuple(item.steps), Adjust | Divert)
            case Sequel():
                item.leads.append(part)
            case Lead(phrase):
                item.leads.append(phrase)
                if isinstance(phrase, Offer):
                    self.last = Clause(Idle(), phrase.player)
            case Options():
                item.steps.append(part)
            case Clause():
                item.steps += self._steps(part, item)
            case Tail(Until() as until):
                self._last_until(until)
            case Tail(Per() as per):
                item.steps[-1] = for_each(item.steps[-1], per)
            case Tail(Ceiling(most)):
                item.steps[-1] = capped(item.steps[-1], most)
            case Tail(WhereX(amount)):
                self._bind_x(amount)
            case Tail(Gate() | May() | Trigger() as phrase):
                item.tails.append(phrase)

    def _last_until(self, until: Until) -> None:
        """It reaches back over the changes that have none."""
        steps = self.items[-1].steps
        if not _can_last(steps[-1], until):
            raise UnreadError("Only a boost, an ability or a rule can last for a while.")
        for item in self.items:
            is_open = item.steps is steps
            item.steps = [
                _lasting(each, until) if is_open or not isinstance(each, Move) else each
                for each in item.steps
            ]

    def _bind_x(self, amount: Amount) -> None:
        if not any(Mark.X in parts((*item.steps, *item.tails)) for item in self.items):
            raise UnreadError
        for item in self.items:
            item.steps = list(swapped(tuple(item.steps), Mark.X, amount))
            item.tails = list(swapped(tuple(item.tails), Mark.X, amount))

    def _steps(self, clause: Clause, item: _Item) -> list[Step]:
        predicate, last = clause.predicate, self.last
        before = self.items[-2].steps[-1:] if len(self.items) > 1 else []
        if isinstance(predicate, BareChange):
            return [self._listed(predicate.change, before)]
        subject = clause.subject
        if subject is None and last is not None and _takes_over(clause, last):
            if last.is_order and item.joint is Joint.THEN and clause.form is Form.BARE:
                raise UnreadError("Say who does each thing.")
            subject = _once_more(last.subject)
        elif subject is None and last is None and clause.form is Form.WITH_S:
            subject = Ref.SAME if _is_of_cards(predicate) else Who.THAT
        elif subject is None:
            is_order = clause.form is Form.BARE and holds(predicate, Deal | GainsStat)
            subject = Ref.SAME if _is_of_cards(predicate) and not is_order else Who.YOU
            if clause.form is Form.WITH_S and subject is Who.YOU:
                raise UnreadError("Say who does each thing.")
        steps = _with_subject(predicate, subject)
        is_given = isinstance(steps[-1], Modify) and not _is_of_cards(predicate)
        self.last = replace(clause, subject=Ref.SAME if is_given else subject)
        return steps

    def _listed(self, change: Change, before: list[Step]) -> Step:
        """A keyword or a boost with no verb begins a sentence, or follows another."""
        match before:
            case [Modify(changes=(*_, Loss()))] if isinstance(change, Keyword):
                return Modify(Ref.SAME, (Loss(change),))
            case [Modify(changes=(*_, last))] if not isinstance(last, Body):
                return Modify(Ref.SAME, (change,))
            case [] if self.last is None:
                self.last = Clause(Idle(), Ref.SAME, Form.WITH_S)
                return Modify(Ref.SAME, (change,))
        raise UnreadError

    def steps(self) -> tuple[Step, ...]:
        steps = _scoped(_merged([item for item in self.items if item.steps]))
        return (Follows(Sequel.INSTEAD, steps),) if self.is_instead else steps


def _can_last(step: Step, until: Until) -> bool:
    is_exile = not isinstance(step, Move) or (
        step.to.place is Place.EXILE and until in (Until.LEAVES, Until.FOR_GOOD)
    )
    return isinstance(step, Timed) and step.until is None and is_exile


def _lasting(step: Step, until: Until) -> Step:
    return (
        replace(step, until=until) if isinstance(step, Timed) and _can_last(step, until) else step
    )


def _is_of_cards(predicate: Predicate) -> bool:
    first = predicate.steps[0] if isinstance(predicate, Block) else predicate
    return (
        isinstance(first, GainsStat | Takes | Surcharge) or getattr(first, "cards", 0) is Ref.SAME
    )


def _takes_over(clause: Clause, last: Clause) -> bool:
    """Whether a verb with no subject has that of the verb before it."""
    agrees = clause.form is Form.WITH_S or last.form is Form.BARE
    if isinstance(clause.predicate, GainsStat | Takes):
        return agrees
    if isinstance(last.subject, Player):
        return agrees and not _is_of_cards(clause.predicate)
    return _is_of_cards(clause.predicate) and (agrees or not holds(clause.predicate, Deal))


def _once_more(subject: Subject | Player | None) -> Subject | Player:
    if subject in (Ref.THIS, Ref.HOST, Who.YOU, Who.OPPONENT):
        return subject
    return Who.THAT if isinstance(subject, Player) else Ref.SAME


def _with_subject(predicate: Predicate, subject: Subject | Player) -> list[Step]:
    match predicate:
        case Block():
            first, *others = predicate.steps
            again = _once_more(subject)
            rest = (step for each in others for step in _with_subject(each, again))
            return [*_with_subject(first, subject), *rest]
        case EitherAction(one, other) if subject is Who.YOU and not (
            holds(one, PayEnergy) or Verb.PAY in parts(one)
        ):
            return [
                Options(
                    1,
                    1,
                    tuple(Option(tuple(_with_subject(each, subject))) for each in (one, other)),
                )
            ]
        case EitherAction(one, other) if isinstance(subject, Player):
            again = _once_more(subject)
            offered = May(tuple(_with_subject(one, again)), player=subject)
            return [offered, Follows(Sequel.NOT_DONE, tuple(_with_subject(other, again)))]
        case Prevent(victims=Ref.SAME):
            return [replace(predicate, victims=subject)]
        case Prevent(sources=Ref.SAME) if isinstance(subject, Subject):
            return [replace(predicate, sources=subject)]
        case Fight(other=Ref.SAME) if isinstance(subject, That) or subject is Ref.SAME:
            return [Fight(That(is_plural=True), Ref.SAME)]
        case Takes(amount):
            return [Deal(Ref.THIS, subject, amount)]
        case GainsStat(signed, Stat.STAMINA) if isinstance(subject, Player):
            verb = Verb.GAIN if signed.sign > 0 else Verb.LOSE
            return [done_by(subject, Act(verb, signed.amount, Stock.STAMINA_POINTS))]
        case GainsStat(signed, stat):
            return _with_subject(gains_changes((stat_change(signed, stat),)), subject)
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
        case _ if isinstance(subject, Player) and not _is_of_cards(predicate):
            return [done_by(subject, predicate)]
        case _ if isinstance(subject, Subject) and _is_of_cards(predicate):
            return [replace(predicate, cards=subject)]  # type: ignore[arg-type]
    raise UnreadError


def _merged(items: list[_Item]) -> list[_Item]:
    """Changes to the same cards for the same time are one step."""
    merged: list[_Item] = []
    for item in items:
        match merged[-1:], item.steps:
            case [_Item(steps=[*_, Modify() as one], tails=[]) as last], [Modify() as other] if (
                other.cards in (Ref.SAME, one.cards if isinstance(one.cards, Ref) else None)
                and other.until in (None, one.until)
                and not item.leads
                and item.joint is not Joint.THEN
                and not any(isinstance(t, Gate) and t.is_unless for t in item.tails)
            ):
                changes, happens = one.changes + other.changes, one.happens or other.happens
                last.steps[-1] = replace(one, changes=changes, happens=happens)
                last.tails = item.tails
            case _:
                merged.append(item)
    return merged


def _scoped(items: list[_Item]) -> tuple[Step, ...]:
    """A condition at the end reaches back to a comma or "then", and "unless" only one verb."""
    steps: list[Step] = []
    start = 0
    for place, item in enumerate(items):
        if item.leads:
            rest = _scoped([replace(item, leads=item.leads[1:]), *items[place + 1 :]])
            return (*steps, *_led(item.leads[0], rest))
        start = start if item.joint is Joint.AND else len(steps)
        own = len(steps)
        steps += item.steps
        for tail in item.tails:
            if isinstance(tail, Gate):
                first = own if tail.is_unless else start
                steps[first:] = [If(tail.condition, tuple(steps[first:]), True, tail.is_lasting)]
            elif isinstance(tail, May):
                steps[own:] = [Unless(tuple(steps[own:]), tail)]
            else:
                steps[start:] = [Later(tail, tuple(steps[start:]))]
            own = min(own, len(steps) - 1)
        start = len(steps) if item.tails else start
    return tuple(steps)


def _led(
    lead: Gate | Offer | Until | Per | Trigger | Sequel, steps: tuple[Step, ...]
) -> tuple[Step, ...]:
    match lead:
        case Gate():
            return (If(lead.condition, steps, is_lasting=lead.is_lasting),)
        case Offer(player, None):
            return (May(steps, player=player),)
        case Offer(player, Price(costs)):
            payer = _once_more(player)
            assert isinstance(payer, Player)
            paid = May(tuple(done_by(payer, cost) for cost in costs), player=player)
            return paid, Follows(Sequel.DONE, steps)
        case Until():
            lasting = rewritten(steps, lambda p: _lasting(p, lead) if isinstance(p, Lasting) else p)
            if lasting == steps:
                raise UnreadError("Only a boost, an ability or a rule can last for a while.")
            return lasting
        case Trigger():
            return (Later(lead, steps),)
        case Per():
            return tuple(for_each(step, lead) for step in steps)
        case _:
            assert isinstance(lead, Sequel)
            return (Follows(lead, steps),)


def steps_of(parts_: tuple[Part, ...]) -> tuple[Step, ...]:
    reader = _Reader()
    for part in parts_:
        reader.take(part)
    return reader.steps()
