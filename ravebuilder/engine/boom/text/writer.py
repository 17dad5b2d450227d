"""Says what an ability does, in words that read back to it."""

from ravebuilder.engine.boom.text import meaning as m
from ravebuilder.engine.boom.text import operations as op
from ravebuilder.engine.boom.text.condition_writer import condition_words, measure_words
from ravebuilder.engine.boom.text.meaning import Kind, Pick, Share, Span, Stat, Who, Zone
from ravebuilder.engine.boom.text.nouns import (
    STATS,
    cards_of,
    lot_of,
    owned,
    place_of,
    stats_of,
    with_article,
)
from ravebuilder.engine.phrases import listed

_FACTORS = {0: "halve", 2: "double", 3: "triple"}
_NONE_OF = {Who.EVERYONE: "nobody", Who.EACH_OPPONENT: "no opponent"}
_CUES = {
    m.Event.ANY_TIME: "at any time",
    m.Event.DEFEND: "when you Defend",
    m.Event.RIVAL_BOOM: "when an opponent makes a Boom Score attack",
}


def explanation(ability: m.Ability) -> str:
    said = [f"play this only if {condition_words(each)}" for each in ability.needs]
    if ability.cue:
        said.insert(0, f"play this {_CUES.get(ability.cue) or f'when {ability.cue.value}'}")
    for effect in ability.effects:
        said.append(words_for(effect))
        if isinstance(effect, op.Branch) and effect.otherwise:
            said.append(f"otherwise, {series(effect.otherwise)}")
    return " ".join(map(sentence, said))


def sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."


def series(effects: op.Effects) -> str:
    return ", then ".join(map(words_for, effects))


def words_for(effect: m.Effect) -> str:
    match effect:
        case op.ExtraTurn(who, count):
            return _does(who, f"take(s) {count} extra turn{'s' * (count != 1)}")
        case op.MissGo(who, count):
            return _does(who, f"miss(es) {count} {'go' if count == 1 else 'goes'}")
        case op.Shuffle(who):
            return f"shuffle {owned(who, 'pile')}"
        case op.Draw(who, Share()):
            return _does(who, "draw(s) back up to 4 cards")
        case op.Draw(who, int(count)):
            return _does(
                who, f"draw(s) {count} card{'s' * (count != 1)} into {{their}} Battle Deck"
            )
        case op.Rearrange(who):
            return _does(who, "rearrange(s) {their} Battle Deck")
        case op.Peek(who, count, is_public):
            lot = m.Lot(who, Zone.PILE, count, pick=Pick.TOP)
            return f"{'reveal' if is_public else 'look at'} {lot_of(lot, Who.YOU)}"
        case op.Move(lot, to):
            return _move(lot, to)
        case op.Exchange(lot, other):
            actor = lot.who if lot.who is other.who else Who.YOU
            return _does(
                actor, f"swap(s) {lot_of(lot, actor)} with {lot_of(other, actor, lot.up_to)}"
            )
        case op.Reverse():
            return "reverse the direction of play"
        case op.AnotherSpecial(count):
            return "play another Special" if count == 1 else f"play {count} more Specials"
        case op.Copy():
            return "copy the last Special that was played"
        case op.Roll(faces):
            return "flip a coin" if faces == op.COIN else "roll a die"
        case op.GoNext(who):
            return _does(who, "take(s) the next turn")
        case op.SkipAttack():
            return "skip your attack"
        case op.Reclaim():
            return "take back the last card that you lost"
        case op.Dispose(Zone.PILE):
            return "put this card under your pile"
        case op.Either(options, True):
            return f"{Who.CHOSEN.value} chooses one: {'; or '.join(map(series, options))}"
        case op.ShareOut():
            return "deal the Boom Pile out evenly"
        case op.EndGame(rounds):
            return f"the game ends after {'this round' if rounds == 1 else f'{rounds} rounds'}"
        case op.CopyActive(who):
            whose = f"one of {owned(who, 'active Specials')}"
            return f"copy {'any active Special' if who is Who.EVERYONE else whose}"
        case op.Partner(kinds, stats):
            return f"play two {cards_of(kinds, True)} and add their {stats_of(stats)} together"
        case op.Mimic(stats, who):
            return f"copy the {stats_of(stats)} of one of {owned(who, 'cards')}"
        case op.Absorb(stats, into):
            return f"add that card's {stats_of(stats)} to your {stats_of(into)}"
        case op.Recall(Stat.EITHER):
            return "you choose the stat"
        case op.Recall(stat):
            return f"change the call to {STATS[stat] if stat else 'the other colour'}"
        case op.Replay(changes_call):
            return f"replay the round{' with another call' * changes_call}"
        case op.Tie():
            return "the round is a tie"
        case op.Counter(zone):
            return f"{'burn' if zone is Zone.BURNED else 'cancel'} that Special"
        case op.NameCategory():
            return "choose a Category"
        case op.InTurn(who, condition, effects):
            has = condition_words(condition).replace(Who.CHOSEN.value, " who") if condition else ""
            does = series(effects).replace(Who.CHOSEN.value, Who.THAT.value)
            return f"for {who.value}{has}, {does}"
        case op.Dispose(Zone.HELD):
            return "give this card to the winner"
        case op.Dispose(zone):
            return "burn this card" if zone is Zone.BURNED else "put this card in the Boom Pile"
        case op.Choose(who):
            return f"choose {who.value}"
        case op.Either((option, ())):
            return _optional(option)
        case op.Either(options):
            return f"choose one: {'; or '.join(series(each) or 'do nothing' for each in options)}"
        case op.Branch(condition, then):
            return f"if {condition_words(condition)}, {series(then)}"
        case op.Repeat(measure, repeated):
            return f"{words_for(repeated)} for each {measure_words(measure)}"
        case op.Trigger():
            return f"{_trigger(effect)}, {series(effect.effects)}"
        case op.Lasting():
            return _lasting(effect)
    raise TypeError(f"There are no words for {effect}.")


def _optional(effects: op.Effects) -> str:
    words = series(effects)
    is_timed = isinstance(effects[0], op.Lasting | op.Trigger | op.Branch | op.Repeat)
    if is_timed or words.startswith(("each ", "the ")):
        return f"choose one: {words}; or do nothing"
    return f"you may {words.removeprefix('you ')}"


def _does(who: Who, words: str) -> str:
    is_you = who is Who.YOU
    words = words.replace("(s)", "" if is_you else "s").replace("(es)", "" if is_you else "es")
    return f"{who.value} {words.replace('{their}', 'your' if is_you else 'their')}"


def _move(lot: m.Lot, to: m.Place) -> str:
    actor = to.who if lot.who is Who.NOBODY else lot.who
    if actor is Who.NOBODY or to.who is Who.YOU or lot.pick is Pick.YOUR_CHOICE:
        actor = Who.YOU
    cards = lot_of(lot, actor)
    if to == m.Place(Who.YOU) and lot.who is not Who.YOU and lot.zone is not Zone.SPECIALS:
        return f"you take {cards}"
    if to == m.Place(lot.who, Zone.TOP) and lot == m.Lot(
        lot.who, Zone.PILE, lot.depth, pick=Pick.YOUR_CHOICE, depth=lot.depth
    ):
        top = m.Lot(lot.who, Zone.PILE, lot.count, pick=Pick.TOP)
        return f"you put {lot_of(top, actor)} back in any order"
    if to.zone is Zone.BURNED:
        return _does(actor, f"burn(s) {cards}")
    if to.who in (Who.LEFT, Who.RIGHT):
        return _does(actor, f"pass(es) {cards} to the {to.who.name.lower()}")
    pile = owned(to.who, "pile", actor)
    if to.zone is Zone.SHUFFLED:
        return _does(actor, f"shuffle(s) {cards} into {pile}")
    where = {Zone.PILE: f"under {pile}", Zone.TOP: f"on top of {pile}"}
    return _does(
        actor, f"put(s) {cards} {where.get(to.zone) or f'into {place_of(to.who, to.zone, actor)}'}"
    )


def _change(change: m.Node, who: Who, kinds: Kind, just_one: bool) -> str:
    cards = owned(who, cards_of(kinds, True, "and"))
    cards = f"one of {cards}" if just_one else cards
    match change:
        case op.Restrict(played, is_wanted) if not played:
            return f"{cards} {'must' if is_wanted else 'cannot'} be played"
        case op.Boost(bonuses):
            gains = listed(f"{n:+} {STATS[stat]}" for stat, n in bonuses) or "+0 Pink"
            return f"{cards} get{'s' * just_one} {gains}"
        case op.Scale(stats, times):
            return f"{_FACTORS[times]} the {stats_of(stats)} of {cards}"
        case op.Replace(stats, int(number)):
            return f"set the {stats_of(stats)} of {cards} to {number}"
        case op.Replace(stats, Stat() as used) if Stat.ITSELF in used:
            return f"{cards} add their {stats_of(used ^ Stat.ITSELF)} to their {stats_of(stats)}"
        case op.Replace(stats, Stat() as used) if len(used) > 1:
            return f"{cards} add their {stats_of(used)} together"
        case op.Replace(stats, Stat() as used):
            return f"{cards} use their {stats_of(used)} in place of their {stats_of(stats)}"
        case op.Limit(stats, number, is_ceiling):
            side = "above" if is_ceiling else "below"
            return f"the {stats_of(stats)} of {cards} can't go {side} {number}"
        case op.Restrict(played, True):
            return f"{who.value} must play {with_article(cards_of(played, False))}"
        case op.Restrict(played, False) if who in _NONE_OF:
            return f"{_NONE_OF[who]} can play {cards_of(played, True)}"
        case op.Restrict(played, False):
            return f"{who.value} can't play {cards_of(played, True)}"
        case op.Leeway(points):
            return _does(who, f"win(s) from {points} or less behind")
        case op.KeepMore(count, True):
            return _does(who, f"keep(s) {count} cards after an opponent's Boom Score attack")
        case op.KeepMore(count):
            return _does(
                who, f"keep(s) {{their}} bottom {count} cards after a failed Boom Score attack"
            )
        case op.DeckSize(size):
            return f"{owned(who, 'Battle Deck')} holds {size} cards"
        case op.SwapStats():
            return f"swap Pink and Blue on {cards}"
        case op.GrantBoom():
            return f"{cards} can make a Boom Score attack"
        case op.CountAs(counted):
            return f"{cards} count as {cards_of(counted, True, 'and')} as well"
        case op.ThreeWillDo(three):
            alike = "cards of one Category" if three == m.ANY_CATEGORY else cards_of(three, True)
            return _does(who, f"need(s) only 3 {alike} to make a Boom Score attack")
        case op.Bend((op.Twist.LOWEST_WINS,)):
            return op.Twist.LOWEST_WINS.value
        case op.Bend((op.Twist.STEERED,)):
            return op.Twist.STEERED.value.format(who=who.value)
        case op.Bend((op.Twist.CANCELLED,)):
            rival = Who.AN_OPPONENT if who is Who.EACH_OPPONENT else who
            return op.Twist.CANCELLED.value.format(who=rival.value)
        case op.Bend(twists) if twists[0].value.startswith("can't"):
            bans = listed((each.value.removeprefix("can't ") for each in twists), "or")
            return f"{_NONE_OF[who]} can {bans}" if who in _NONE_OF else f"{who.value} can't {bans}"
        case op.Bend((twist,)):
            return _does(who, twist.value)
    raise TypeError(f"There are no words for {change}.")


def _duration(duration: m.Duration) -> str:
    return duration.span.value.format(duration.rounds)


def _lasting(lasting: op.Lasting) -> str:
    assert lasting.duration
    cards = lasting.cards
    words = [_change(lasting.change, cards.who, cards.kinds, cards.just_one), cards.role.value]
    words.append(f"for each {measure_words(lasting.per)}" if lasting.per else "")
    if lasting.change != op.Bend((op.Twist.CANCELLED,)) or lasting.duration.span is not Span.ONCE:
        words.append(_duration(lasting.duration))
    said = " ".join(filter(None, words))
    if isinstance(lasting.condition, m.Showing | m.Call):
        return f"{said}, if {condition_words(lasting.condition)}"
    return f"{said}, as long as {condition_words(lasting.condition)}" if lasting.condition else said


def _trigger(trigger: op.Trigger) -> str:
    event, span = trigger.event.value, trigger.duration.span
    if trigger.kinds:
        event += f" with {with_article(cards_of(trigger.kinds, False))}"
    if trigger.event is m.Event.ROUND_END and span is Span.THIS_ROUND and not trigger.kinds:
        return "at the end of this round"
    if span is Span.LATER:
        return _duration(trigger.duration)
    if span is Span.ONCE:
        return f"the next time {event}"
    opening = "if" if span in (Span.THIS_ROUND, Span.NEXT_ROUND) else "whenever"
    return f"{opening} {event} {_duration(trigger.duration)}"
