"""Gives each verb of a sentence its subject, and each "if", "may" and duration its reach."""

from dataclasses import dataclass, field, replace

from ravebuilder.engine.realm.text.building.amounts import Per
from ravebuilder.engine.realm.text.building.changes import (
    BareChange,
    DealsMore,
    GainsStat,
    Takes,
)
from ravebuilder.engine.realm.text.building.clauses import (
    Ceiling,
    Clause,
    Floor,
    Gate,
    Joint,
    Lead,
    NextTurn,
    Offer,
    Rather,
    Tail,
    WhereX,
    done_by,
)
from ravebuilder.engine.realm.text.building.effects import again
from ravebuilder.engine.realm.text.building.multiples import capped, floored, for_each, with_another
from ravebuilder.engine.realm.text.building.subjects import is_of_cards, once_more, with_subject
from ravebuilder.engine.realm.text.meaning.changes import Loss
from ravebuilder.engine.realm.text.meaning.nouns import (
    Amount,
    Both,
    Cards,
    Controller,
    Moment,
    Owned,
    Player,
    That,
)
from ravebuilder.engine.realm.text.meaning.steps import (
    Adjust,
    Ban,
    Body,
    Change,
    Deal,
    Divert,
    Follows,
    Idle,
    If,
    Lasting,
    Later,
    May,
    Modify,
    Move,
    Options,
    Pick,
    Price,
    Step,
    Timed,
    Trigger,
    Unless,
)
from ravebuilder.engine.realm.text.meaning.terms import (
    How,
    Keyword,
    Mark,
    Phase,
    Place,
    Ref,
    Restriction,
    Sequel,
    Until,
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
            case Tail(Floor(least)):
                item.steps[-1] = floored(item.steps[-1], least)
            case Tail(Rather(number, fact)):
                if any(each.leads or each.tails for each in self.items):
                    raise UnreadError("Write 'If …, … instead', as a sentence of its own.")
                other = If(fact, (with_another(item.steps[-1], number),))
                item.steps.append(Follows(Sequel.INSTEAD, (other,)))
            case Tail(NextTurn(player)):
                item.steps[-1:] = _in_the_next_turn(item.steps[-1], player)
            case Tail(WhereX(amount)):
                self._bind_x(amount)
            case Tail(Gate() | May() | Trigger() as phrase):
                item.tails.append(phrase)

    def _last_until(self, until: Until) -> None:
        """It reaches back over the changes that have none."""
        steps = self.items[-1].steps
        if isinstance(steps[-1], Options) and holds(steps[-1].options[-1:], Lasting):
            steps[-1:] = _led(until, (steps[-1],))
            return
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
            subject = once_more(last.subject)
        elif subject is None and last is None and clause.form is Form.WITH_S:
            subject = Ref.SAME if is_of_cards(predicate) else Who.THAT
        elif subject is None:
            is_order = clause.form is Form.BARE and holds(predicate, Deal | DealsMore | GainsStat)
            subject = Ref.SAME if is_of_cards(predicate) and not is_order else Who.YOU
            if clause.form is Form.WITH_S and subject is Who.YOU:
                raise UnreadError("Say who does each thing.")
        steps = with_subject(predicate, subject)
        is_given = isinstance(steps[-1], Modify) and not is_of_cards(predicate)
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


def _in_the_next_turn(step: Step, player: Player | None) -> list[Step]:
    """The cards are chosen now, and the change begins with that turn (RX29)."""
    if not isinstance(step, Modify | Ban) or step.until is not None:
        raise UnreadError
    picks: list[Step] = []
    if isinstance(step, Ban):
        player = player or step.player
    elif step.cards is Ref.SAME or holds(step.cards, Both):
        raise UnreadError
    elif player is None:
        if not set(step.changes) <= {Restriction.CANNOT_ATTACK, Restriction.MUST_ATTACK}:
            raise UnreadError("Say whose turn: 'during its controller's next turn'.")
        owners = [
            each.player for each in getattr(step.cards, "traits", ()) if isinstance(each, Owned)
        ]
        player = owners[0] if owners else Controller(That())
    if isinstance(step, Modify) and isinstance(step.cards, Cards) and step.cards.how is not How.ALL:
        picks, step = [Pick(step.cards)], replace(step, cards=again(step.cards))
    assert player is not None
    begins = Trigger((Moment(Phase.RECHARGE, player, is_next=True),))
    return [*picks, Later(begins, (replace(step, until=Until.END_OF_TURN),))]


def _can_last(step: Step, until: Until) -> bool:
    is_exile = not isinstance(step, Move) or (
        step.to.place is Place.EXILE and until in (Until.LEAVES, Until.FOR_GOOD)
    )
    return isinstance(step, Timed) and step.until is None and is_exile


def _lasting(step: Step, until: Until) -> Step:
    return (
        replace(step, until=until) if isinstance(step, Timed) and _can_last(step, until) else step
    )


def _takes_over(clause: Clause, last: Clause) -> bool:
    """Whether a verb with no subject has that of the verb before it."""
    agrees = clause.form is Form.WITH_S or last.form is Form.BARE
    if isinstance(clause.predicate, GainsStat | Takes):
        return agrees
    if isinstance(last.subject, Player):
        return agrees and not is_of_cards(clause.predicate)
    return is_of_cards(clause.predicate) and (
        agrees or not holds(clause.predicate, Deal | DealsMore)
    )


def _merged(items: list[_Item]) -> list[_Item]:
    """Changes to the same cards for the same time are one step."""
    merged: list[_Item] = []
    for item in items:
        match merged[-1:], item.steps:
            case [_Item(steps=[*_, Modify() as one], tails=[]) as last], [Modify() as other] if (
                other.cards in (Ref.SAME, one.cards if isinstance(one.cards, Ref) else None)
                and other.until in (None, one.until)
                and not item.leads
                and (other.until is one.until or not holds(tuple(item.tails), Moment))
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
                steps[start:] = [Later(tail, tuple(steps[start:]), start < own)]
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
            payer = once_more(player)
            assert isinstance(payer, Player)
            paid = May(tuple(done_by(payer, cost) for cost in costs), is_price=True, player=player)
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
