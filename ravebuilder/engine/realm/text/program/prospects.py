"""What a bot can tell of an ability from its text alone."""

from ravebuilder.engine.realm.play import definitions
from ravebuilder.engine.realm.play.definitions import Progress
from ravebuilder.engine.realm.play.terms import Cap
from ravebuilder.engine.realm.text.meaning.nouns import Cards, Counter, In, TargetPlayer, That
from ravebuilder.engine.realm.text.meaning.steps import (
    Act,
    AddEnergy,
    Body,
    Counters,
    Create,
    Deal,
    Flow,
    Handle,
    Modify,
    Move,
    Quoted,
    Step,
)
from ravebuilder.engine.realm.text.meaning.terms import (
    Deed,
    Handling,
    Place,
    Ref,
    Seat,
    Stock,
    Type,
    Until,
    Verb,
    Who,
)
from ravebuilder.engine.realm.text.meaning.tree import holds, parts
from ravebuilder.engine.realm.text.program.lasting import boost_of


def note_prospects(steps: tuple[Step, ...], ability: definitions.Ability) -> None:
    every = list(parts(steps, apart_from=Quoted))
    for step in steps:
        if isinstance(step, Flow):
            break
        if (
            isinstance(step, Modify)
            and step.cards in (Ref.THIS, That())
            and ability.trigger.subject is None
        ):
            ability.self_boost = ability.self_boost.plus(boost_of(step.changes), 1)
        elif isinstance(step, Modify) and isinstance(step.cards, Cards):
            ability.trick = ability.trick.plus(boost_of(step.changes), 1)
    for part in every:
        _add(part, ability.hoped)
    counted = (part.amount for part in every if isinstance(part, Act | Deal | Create))
    ability.scales = not all(isinstance(amount, int) for amount in counted)
    ability.renews = any(map(_renews, every))
    ability.is_about_host = Ref.HOST in every
    cancelled = [
        part.cards for part in every if isinstance(part, Move) and part.deed is Deed.CANCELLED
    ]
    ability.cancels_more = any(
        not set(parts(cards)) & {Type.DROP, Type.INSTANT} for cards in cancelled
    )


def _renews(step: object) -> bool:
    match step:
        case AddEnergy() | Handle(Handling.UNTAP) | Move(to=In(Place.HAND | Place.PLAY)):
            return True
    return False


def _add(step: object, progress: Progress) -> None:
    written = getattr(step, "amount", 1)
    number = min(written, Cap.PIECES) if isinstance(written, int) else 2
    match step:
        case Act(Verb.GAIN, _, Stock.KANDI, player=Who.YOU) | Act(Verb.RECEIVE, player=Who.YOU):
            progress.kandi += number
        case Act(Verb.LOSE, _, Stock.STAMINA_POINTS, player=Who.OPPONENT | TargetPlayer()):
            progress.fatigue += number
        case Deal(victims=victims) if victims in (Who.OPPONENT, TargetPlayer()) or holds(
            victims, Seat
        ):
            progress.fatigue += number
        case Create(token=Body(crew=crew, vibe=vibe), player=Who.YOU):
            progress.crew += number * crew
            progress.vibe += number * vibe if isinstance(vibe, int) else 0
        case Counters(counter=Counter(boost=gives), removes=False) if gives:
            progress.crew += number * max(gives.crew, 0)
            progress.vibe += number * max(gives.vibe, 0)
        case Modify(_, listed, until=until):
            boost = boost_of(listed)
            progress.crew += max(boost.crew, 0) * (until in (None, Until.FOR_GOOD))  # RW3
            progress.vibe += max(boost.vibe, 0)
