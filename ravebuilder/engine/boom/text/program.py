"""Turns a checked meaning into the objects that the compiled engine plays."""

from ravebuilder.engine.boom.play import conditions, definitions, terms
from ravebuilder.engine.boom.play.effects import (
    borrowing,
    control,
    interruptions,
    lasting,
    moves,
    simple,
    twists,
)
from ravebuilder.engine.boom.text import meaning as m
from ravebuilder.engine.boom.text import operations as op
from ravebuilder.engine.boom.text.durations import THEIRS, event_of
from ravebuilder.engine.boom.text.lots import CHOICES
from ravebuilder.engine.boom.text.meaning import Event, Pick, Role, Share, Span, Stat, Who, Zone
from ravebuilder.engine.boom.text.nouns import category_name
from ravebuilder.engine.boom.text.writer import sentence, series, words_for

_STATS = [Stat.PINK, Stat.BLUE, Stat.BOOM]
_SHARES = {Share.ALL: terms.Cap.NUMBER, Share.HALF: -1}
_UNTIL = {
    Span.UNTIL_TURN: (Event.TURN, Role.ANY),
    Span.THROUGH_YOUR_TURN: (Event.ATTACK, Role.ANY),
    Span.THROUGH_THEIR_TURN: (Event.ATTACK, Role.ANY),
    Span.UNTIL_THEIR_TURN: (Event.TURN, Role.ANY),
    Span.UNTIL_WIN: (Event.WIN, Role.ANY),
    Span.UNTIL_THEIR_WIN: (Event.WIN, Role.ANY),
    Span.UNTIL_THEIR_LOSS: (Event.LOSE, Role.ANY),
    Span.UNTIL_LOSS: (Event.LOSE, Role.ANY),
    Span.YOUR_ATTACK: (Event.ATTACK, Role.OWNER_ATTACKING),
    Span.YOUR_BOOM: (Event.BOOM, Role.OWNER_ATTACKING),
    Span.YOUR_DEFEND: (Event.DEFEND, Role.DEFENDING),
    Span.YOUR_TURN: (Event.ATTACK, Role.OWNER_ATTACKING),
    Span.THEIR_TURN: (Event.ATTACK, Role.ATTACKING),
}


def term(member: Who | Zone | Event | Role | op.Twist) -> int:
    """The engine's constant of the same name."""
    constants = terms.Whom if isinstance(member, Who) else getattr(terms, type(member).__name__)
    return int(getattr(constants, member.name))


def _count(count: int | Share) -> int:
    return _SHARES[count] if isinstance(count, Share) else count


def program(effects: op.Effects) -> list[definitions.Effect]:
    """The effects after a choice of player are held by that choice."""
    built: list[definitions.Effect] = []
    for place, effect in enumerate(effects):
        if isinstance(effect, op.NameCategory):
            rest = m.Ability(effects[place + 1 :])
            options = [program(m.with_category(rest, each).effects) for each in m.ANY_CATEGORY]
            return [*built, control.Either(options, list(map(category_name, m.ANY_CATEGORY)))]
        if isinstance(effect, op.Choose):
            later = effects[place + 1 :]
            others = (n for n, each in enumerate(later) if isinstance(each, op.Choose))
            end = next(others, len(later))
            return [
                *built,
                control.Aim(term(effect.who), program(later[:end])),
                *program(later[end:]),
            ]
        built.append(_control(effect) or _with_words(effect))
    return built


def _control(effect: m.Effect) -> definitions.Effect | None:
    match effect:
        case op.Either(options, is_theirs):
            labels = [sentence(series(each))[:-1] if each else "Decline" for each in options]
            return control.Either([program(each) for each in options], labels, is_theirs)
        case op.Branch(asked, then, otherwise):
            return control.Branch(condition(asked), program(then), program(otherwise))
        case op.InTurn(who, asked, effects):
            return control.InTurn(
                term(who), program((op.Branch(asked, effects),) if asked else effects)
            )
        case op.Recall(Stat.EITHER):
            return _control(op.Either(((op.Recall(Stat.PINK),), (op.Recall(Stat.BLUE),))))
        case op.Repeat(measure, repeated):
            once = _operation(repeated)
            once.words = sentence(words_for(effect))
            return control.Repeat(_measure(measure), once)
    return None


def _with_words(effect: m.Effect) -> definitions.Effect:
    built = _operation(effect)
    built.words = sentence(words_for(effect))
    return built


def _operation(effect: m.Effect) -> definitions.Effect:
    match effect:
        case op.ExtraTurn(who, count):
            return simple.ExtraTurn(term(who), count)
        case op.MissGo(who, count):
            return simple.MissGo(term(who), count)
        case op.Shuffle(who):
            return simple.Shuffle(term(who), 0)
        case op.Draw(who, drawn):
            return simple.Draw(term(who), -1 if isinstance(drawn, Share) else drawn)
        case op.Peek(who, seen, is_public):
            return simple.Peek(
                term(who), _count(seen), term(Who.EVERYONE if is_public else Who.YOU)
            )
        case op.Reverse():
            return simple.Reverse()
        case op.AnotherSpecial(count):
            return simple.AnotherSpecial(count)
        case op.Copy():
            return simple.Copy()
        case op.GoNext(who):
            return simple.GoNext(term(who), 0)
        case op.SkipAttack():
            return simple.SkipAttack()
        case op.Reclaim():
            return simple.Reclaim()
        case op.ShareOut():
            return simple.ShareOut()
        case op.EndGame(rounds):
            return simple.EndGame(rounds)
        case op.CopyActive(who):
            return borrowing.CopyActive(term(who))
        case op.Partner(kinds, stats):
            return borrowing.Partner(kinds.value or terms.Trait.ANY, stats.value)
        case op.Mimic(stats, who):
            return borrowing.Mimic(term(who), stats.value)
        case op.Recall(stat):
            return interruptions.Recall(_STATS.index(stat) if stat else -1)
        case op.Replay(changes_call):
            return interruptions.Replay(changes_call)
        case op.Tie():
            return interruptions.Tie()
        case op.Counter(zone):
            return interruptions.Counter(term(zone))
        case op.Roll(faces):
            return simple.Roll(list(faces))
        case op.Dispose(zone):
            return simple.Dispose(term(zone))
        case op.Move(lot, to):
            return moves.Transfer(_lot(lot), term(to.who), term(to.zone), None)
        case op.Exchange(lot, other):
            back = _lot(other)
            return moves.Transfer(_lot(lot), back.whom, back.vacated(), back)
        case op.Rearrange(who):
            pick = Pick.YOUR_CHOICE if who is Who.YOU else Pick.THEIR_CHOICE
            old = m.Lot(who, Zone.BATTLE_DECK, Share.ALL, pick=pick, up_to=True)
            return _operation(
                op.Exchange(old, m.Lot(who, Zone.PILE, Share.ALL, m.Kind.BATTLE, pick))
            )
        case op.Trigger(event, duration, effects, kinds):
            trigger = lasting.Trigger(kinds.value, term(event), program(effects))
            return _timed(trigger, duration, event)
        case op.Absorb(stats, into):
            sources = [stat if len(stats) > 1 else stats for stat in _STATS]
            places = [
                _STATS.index(a) if b in into else -1 for a, b in zip(sources, _STATS, strict=True)
            ]
            return borrowing.Absorb(places)
        case op.Lasting():
            return borrowing.Single(_lasting(effect)) if effect.cards.just_one else _lasting(effect)
    raise TypeError(f"The engine has no operation for {effect}.")


def _lot(lot: m.Lot) -> moves.Lot:
    assert lot.zone
    assert lot.pick
    pick = terms.Pick.CHOSEN if lot.pick in CHOICES else getattr(terms.Pick, lot.pick.name)
    built = moves.Lot(term(lot.who), term(lot.zone), _count(lot.count), pick, lot.kinds.value)
    built.rival_picks = lot.pick is Pick.THEIR_CHOICE
    built.up_to = lot.up_to
    built.stat = _STATS.index(lot.by) if lot.by else 0
    built.depth = lot.depth or terms.Cap.NUMBER
    return built


def _change(change: op.Change, traits: int) -> lasting.Change:
    match change:
        case op.Boost(bonuses):
            named = _STATS if all(stat in _STATS for stat, _ in bonuses) else list(Stat)
            return lasting.Boost(traits, [dict(bonuses).get(stat, 0) for stat in named])
        case op.Limit(stats, number, is_ceiling):
            return lasting.Limit(traits, stats.value, number, is_ceiling)
        case op.Restrict(kinds, is_wanted):
            return twists.Restrict(kinds.value or traits, is_wanted)
        case op.KeepMore(count, is_rivals):
            return twists.KeepMore(count, is_rivals)
        case op.Leeway(points):
            return twists.Leeway(points)
        case op.Scale(stats, times):
            return lasting.Scale(traits, stats.value, times)
        case op.Replace(stats, int(number)):
            return lasting.Replace(traits, stats.value, 0, number)
        case op.Replace(stats, Stat() as used):
            return lasting.Replace(traits, stats.value, used.value, -1)
        case op.SwapStats():
            return lasting.SwapStats(traits)
        case op.GrantBoom():
            return twists.GrantBoom(traits)
        case op.ThreeWillDo(kinds):
            return twists.ThreeWillDo(kinds.value)
        case op.CountAs(kinds):
            return twists.CountAs(traits, kinds.value)
        case op.DeckSize(size):
            return twists.DeckSize(size)
        case op.Bend(bent):
            return twists.Bend(sum(map(term, bent)))
    raise TypeError(f"The engine has no operation for {change}.")


def _lasting(effect: op.Lasting) -> lasting.Change:
    assert effect.duration
    change = _change(effect.change, effect.cards.kinds.value or terms.Trait.ANY)
    change.whom = term(effect.cards.who)
    change.role = term(effect.cards.role)
    change.condition = condition(effect.condition) if effect.condition else None
    change.per = _measure(effect.per) if effect.per else None
    return _timed(change, effect.duration, event_of(effect.change))


def _timed(change: lasting.Change, duration: m.Duration, used_by: Event | None) -> lasting.Change:
    span, built = duration.span, change.duration
    built.rounds = 1 if span in (Span.THIS_ROUND, Span.NEXT_ROUND, Span.LATER) else duration.rounds
    built.delayed = span in (Span.NEXT_ROUND, Span.LATER, Span.YOUR_TURN, Span.THEIR_TURN)
    built.wait = duration.rounds - 2 if span is Span.LATER else 0
    built.while_active = span is Span.ACTIVE
    built.personal = span in THEIRS
    built.outlives_round = span in (Span.THROUGH_YOUR_TURN, Span.THROUGH_THEIR_TURN)
    until, role = _UNTIL.get(span, (used_by if span is Span.ONCE else None, Role.ANY))
    built.until = term(until) if until else 0
    change.role = change.role or term(role)
    return change


def _measure(measure: m.Measure) -> conditions.Measure:
    if isinstance(measure, m.PlayerCount):
        return conditions.PlayerCount(term(measure.who))
    if isinstance(measure, m.Capped):
        return conditions.Capped(_measure(measure.measure), measure.most)
    if isinstance(measure, m.Variety):
        return conditions.Variety(terms.Whom.YOU)
    if isinstance(measure, m.Streak):
        return conditions.Streak(terms.Whom.YOU)
    if not isinstance(measure, m.CardCount):
        return conditions.Outcome(isinstance(measure, m.Pips))
    who = Who.YOU if measure.who is Who.NOBODY else measure.who  # so that it is counted once
    return conditions.CardCount(term(who), term(measure.zone), measure.kinds.value)


def _bounds(least: int | None, most: int | None) -> tuple[int, int]:
    return -terms.Cap.NUMBER if least is None else least, terms.Cap.NUMBER if most is None else most


def condition(asked: m.Condition) -> definitions.Condition:
    match asked:
        case m.Between(measure, least, most, than):
            return conditions.Between(_measure(measure), *_bounds(least, most), term(than))
        case m.Negation(other):
            return conditions.Negation(condition(other))
        case m.Rolled(faces):
            every = op.COIN if faces[0] in op.COIN else op.DIE
            bits = sum(1 << every.index(face) for face in faces)
            return conditions.Rolled(bits)
        case m.Every(several):
            return conditions.Every([condition(each) for each in several])
        case m.Showing(who, kinds, stat, least, most):
            place = _STATS.index(stat) if stat else -1
            return conditions.Showing(term(who), kinds.value, place, *_bounds(least, most))
        case m.Call(called):
            return conditions.Call(_STATS.index(called))
        case m.HandledIs(kinds):
            return conditions.HandledIs(kinds.value)
        case m.Margin(least, most):
            return conditions.Margin(*_bounds(least, most))
        case m.Result(who, won):
            return conditions.Result(term(who), won)
        case m.Did():
            return conditions.Did()
        case m.LastRound(won):
            return conditions.LastRound(won)
        case m.TopCardIs(who, kinds):
            return conditions.TopCardIs(term(who), kinds.value)
    raise TypeError(f"The engine has no condition for {asked}.")
