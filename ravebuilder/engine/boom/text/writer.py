"""Says what an ability does, in words that read back to it."""

from ravebuilder.engine.boom.text import meaning as m
from ravebuilder.engine.boom.text import operations as op
from ravebuilder.engine.boom.text.meaning import Kind, Pick, Share, Span, Stat, Who, Zone
from ravebuilder.engine.phrases import listed

_STATS = {
    Stat.PINK: "Pink",
    Stat.BLUE: "Blue",
    Stat.BOOM: "Boom Score",
    Stat.HIGHER: "higher stat",
    Stat.LOWER: "lower stat",
}
_KINDS = {
    Kind.DJ: "DJ",
    Kind.MC: "MC",
    Kind.PERFORMER: "Performer",
    Kind.RAVER: "Raver",
    Kind.BOOM: "Boom Card",
    Kind.SPECIAL: "Special",
    Kind.BATTLE: "battle card",
}
_FACTORS = {0: "halve", 2: "double", 3: "triple"}
_NONE_OF = {Who.EVERYONE: "nobody", Who.EACH_OPPONENT: "no opponent"}
_TALLIES = {
    m.Variety: "Category in your Battle Deck",
    m.Pips: "pip",
    m.Moved: "card moved",
    m.Streak: "round that you have won in a row",
}
_CUES = {
    m.Event.ANY_TIME: "at any time",
    m.Event.DEFEND: "when you Defend",
    m.Event.RIVAL_BOOM: "when an opponent makes a Boom Score attack",
}
_LONG = (
    Who.LOW_RIVAL,
    Who.LAST_WINNER,
    Who.HIGH_CARD,
    Who.LOW_CARD,
    Who.ANNOUNCER,
    Who.OTHERS,
    Who.NEIGHBOURS,
    Who.AHEAD,
    Who.MOST,
    Who.TOP_RIVAL,
    Who.FEWEST,
)


def explanation(ability: m.Ability) -> str:
    said = [f"play this only if {_condition(each)}" for each in ability.needs]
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
            return f"shuffle {_owned(who, 'pile')}"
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
            return f"{'reveal' if is_public else 'look at'} {_lot(lot, Who.YOU)}"
        case op.Move(lot, to):
            return _move(lot, to)
        case op.Exchange(lot, other):
            actor = lot.who if lot.who is other.who else Who.YOU
            return _does(actor, f"swap(s) {_lot(lot, actor)} with {_lot(other, actor, lot.up_to)}")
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
            whose = f"one of {_owned(who, 'active Specials')}"
            return f"copy {'any active Special' if who is Who.EVERYONE else whose}"
        case op.Partner(kinds, stats):
            return f"play two {_cards(kinds, True)} and add their {_stats(stats)} together"
        case op.Mimic(stats, who):
            return f"copy the {_stats(stats)} of one of {_owned(who, 'cards')}"
        case op.Absorb(stats, into):
            return f"add that card's {_stats(stats)} to your {_stats(into)}"
        case op.Recall(Stat.EITHER):
            return "you choose the stat"
        case op.Recall(stat):
            return f"change the call to {_STATS[stat] if stat else 'the other colour'}"
        case op.Replay(changes_call):
            return f"replay the round{' with another call' * changes_call}"
        case op.Tie():
            return "the round is a tie"
        case op.Counter(zone):
            return f"{'burn' if zone is Zone.BURNED else 'cancel'} that Special"
        case op.NameCategory():
            return "choose a Category"
        case op.InTurn(who, condition, effects):
            has = _condition(condition).replace(Who.CHOSEN.value, " who") if condition else ""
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
            return f"if {_condition(condition)}, {series(then)}"
        case op.Repeat(measure, repeated):
            return f"{words_for(repeated)} for each {_measure(measure)}"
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


def _owned(who: Who, noun: str, actor: Who = Who.YOU) -> str:
    if who is Who.YOU or who is actor:
        return f"{'your' if who is Who.YOU else 'their'} {noun}"
    return f"the {noun} of {who.value}" if who in _LONG else f"{who.value}'s {noun}"


def _place(who: Who, zone: Zone, actor: Who = Who.YOU) -> str:
    return zone.value if who is Who.NOBODY else _owned(who, zone.value, actor)


def category_name(kind: Kind) -> str:
    return _KINDS[kind]


def _cards(kinds: Kind, is_plural: bool, last: str = "or") -> str:
    if kinds is Kind.NAMED:
        return f"card{'s' * is_plural} of that Category"
    return (
        listed([_KINDS[each] + "s" * is_plural for each in kinds], last) or "card" + "s" * is_plural
    )


def _lot(lot: m.Lot, actor: Who, as_many: bool = False) -> str:
    assert lot.zone
    assert lot.pick
    place, cards = _place(lot.who, lot.zone, actor), _cards(lot.kinds, as_many or lot.count != 1)
    if lot.zone is Zone.PLAYED:
        return place
    if lot.depth:
        place = f"the top {lot.depth} card{'s' * (lot.depth != 1)} of {place}"
    if lot.by:
        return f"the {cards} with the {lot.pick.value} {_stats(lot.by)} in {place}"
    if as_many:
        number = "as many"
    elif lot.count is Share.ALL:
        number = "any number of" if lot.up_to else "all the"
    else:
        number = "half the" if lot.count is Share.HALF else f"{'up to ' * lot.up_to}{lot.count}"
    if number == "all the" and not lot.depth:
        return f"all the {cards} in {place}" if lot.kinds or lot.zone is Zone.BURNED else place
    if lot.pick not in (Pick.TOP, Pick.BOTTOM):
        return f"{number} {cards} {lot.pick.value} from {place}"
    if as_many or lot.count is Share.HALF:
        return f"{number} {cards} from the {lot.pick.value} of {place}"
    return f"the {lot.pick.value} {'' if lot.count == 1 else f'{number} '}{cards} of {place}"


def _move(lot: m.Lot, to: m.Place) -> str:
    actor = to.who if lot.who is Who.NOBODY else lot.who
    if actor is Who.NOBODY or to.who is Who.YOU or lot.pick is Pick.YOUR_CHOICE:
        actor = Who.YOU
    cards = _lot(lot, actor)
    if to == m.Place(Who.YOU) and lot.who is not Who.YOU and lot.zone is not Zone.SPECIALS:
        return f"you take {cards}"
    if to == m.Place(lot.who, Zone.TOP) and lot == m.Lot(
        lot.who, Zone.PILE, lot.depth, pick=Pick.YOUR_CHOICE, depth=lot.depth
    ):
        top = m.Lot(lot.who, Zone.PILE, lot.count, pick=Pick.TOP)
        return f"you put {_lot(top, actor)} back in any order"
    if to.zone is Zone.BURNED:
        return _does(actor, f"burn(s) {cards}")
    if to.who in (Who.LEFT, Who.RIGHT):
        return _does(actor, f"pass(es) {cards} to the {to.who.name.lower()}")
    pile = _owned(to.who, "pile", actor)
    if to.zone is Zone.SHUFFLED:
        return _does(actor, f"shuffle(s) {cards} into {pile}")
    where = {Zone.PILE: f"under {pile}", Zone.TOP: f"on top of {pile}"}
    return _does(
        actor, f"put(s) {cards} {where.get(to.zone) or f'into {_place(to.who, to.zone, actor)}'}"
    )


def _stats(stats: Stat) -> str:
    return listed(_STATS[each] for each in stats)


def _change(change: m.Node, who: Who, kinds: Kind, just_one: bool) -> str:
    cards = _owned(who, _cards(kinds, True, "and"))
    cards = f"one of {cards}" if just_one else cards
    match change:
        case op.Restrict(played, is_wanted) if not played:
            return f"{cards} {'must' if is_wanted else 'cannot'} be played"
        case op.Boost(bonuses):
            gains = listed(f"{n:+} {_STATS[stat]}" for stat, n in bonuses) or "+0 Pink"
            return f"{cards} get{'s' * just_one} {gains}"
        case op.Scale(stats, times):
            return f"{_FACTORS[times]} the {_stats(stats)} of {cards}"
        case op.Replace(stats, int(number)):
            return f"set the {_stats(stats)} of {cards} to {number}"
        case op.Replace(stats, Stat() as used) if Stat.ITSELF in used:
            return f"{cards} add their {_stats(used ^ Stat.ITSELF)} to their {_stats(stats)}"
        case op.Replace(stats, Stat() as used) if len(used) > 1:
            return f"{cards} add their {_stats(used)} together"
        case op.Replace(stats, Stat() as used):
            return f"{cards} use their {_stats(used)} in place of their {_stats(stats)}"
        case op.Limit(stats, number, is_ceiling):
            side = "above" if is_ceiling else "below"
            return f"the {_stats(stats)} of {cards} can't go {side} {number}"
        case op.Restrict(played, True):
            return f"{who.value} must play {_a(_cards(played, False))}"
        case op.Restrict(played, False) if who in _NONE_OF:
            return f"{_NONE_OF[who]} can play {_cards(played, True)}"
        case op.Restrict(played, False):
            return f"{who.value} can't play {_cards(played, True)}"
        case op.KeepBottom(count):
            return _does(
                who, f"keep(s) {{their}} bottom {count} cards after a failed Boom Score attack"
            )
        case op.DeckSize(size):
            return f"{_owned(who, 'Battle Deck')} holds {size} cards"
        case op.SwapStats():
            return f"swap Pink and Blue on {cards}"
        case op.GrantBoom():
            return f"{cards} can make a Boom Score attack"
        case op.CountAs(counted):
            return f"{cards} count as {_cards(counted, True, 'and')} as well"
        case op.ThreeWillDo(three):
            alike = "cards of one Category" if three == m.ANY_CATEGORY else _cards(three, True)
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
    words.append(f"for each {_measure(lasting.per)}" if lasting.per else "")
    if lasting.change != op.Bend((op.Twist.CANCELLED,)) or lasting.duration.span is not Span.ONCE:
        words.append(_duration(lasting.duration))
    said = " ".join(filter(None, words))
    if isinstance(lasting.condition, m.Showing | m.Call):
        return f"{said}, if {_condition(lasting.condition)}"
    return f"{said}, as long as {_condition(lasting.condition)}" if lasting.condition else said


def _trigger(trigger: op.Trigger) -> str:
    event, span = trigger.event.value, trigger.duration.span
    if trigger.kinds:
        event += f" with {_a(_cards(trigger.kinds, False))}"
    if trigger.event is m.Event.ROUND_END and span is Span.THIS_ROUND and not trigger.kinds:
        return "at the end of this round"
    if span is Span.LATER:
        return _duration(trigger.duration)
    if span is Span.ONCE:
        return f"the next time {event}"
    opening = "if" if span in (Span.THIS_ROUND, Span.NEXT_ROUND) else "whenever"
    return f"{opening} {event} {_duration(trigger.duration)}"


def _a(noun: str) -> str:
    return f"{'an' if noun.startswith('MC') else 'a'} {noun}"


def _measure(measure: m.Measure) -> str:
    if isinstance(measure, m.Capped):
        return f"{_measure(measure.measure)} (at most {measure.most} times)"
    if isinstance(measure, m.PlayerCount):
        return "player" if measure.who is Who.EVERYONE else "opponent"
    if not isinstance(measure, m.CardCount):
        return _TALLIES[type(measure)]
    if measure.zone is Zone.HELD:
        return f"of {_owned(measure.who, 'cards')}"
    return f"{_cards(measure.kinds, False)} in {_place(measure.who, measure.zone)}"


def _bounds(least: int | None, most: int | None, less: str = "fewer") -> str:
    if least == most:
        return f"exactly {most}"
    return f"{least} or more" if most is None else f"{most} or {less}"


def _showing(shown: m.Showing) -> str:
    if not shown.kinds:
        whose = "the attacking" if shown.who is Who.ATTACKER else "an opposing"
        return f"your card shares a Category with {whose} card"
    if (shown.least, shown.most) == (None, None):
        plays = "you play" if shown.who is Who.YOU else "an opponent plays"
        return f"{plays} {_a(_cards(shown.kinds, False))}"
    stat = _STATS[shown.stat] if shown.stat else "stat"
    return f"your {stat} is {_bounds(shown.least, shown.most, 'less')}"


def _between(between: m.Between) -> str:
    least, most, measure = between.least, between.most, between.measure
    cards = _cards(measure.kinds, True)
    if measure.zone is not Zone.HELD and measure.who is not Who.NOBODY:
        cards += f" in {_place(measure.who, measure.zone, measure.who)}"
    if between.than is Who.NOBODY:
        held = f"{'no' if (least, most) == (None, 0) else _bounds(least, most)} {cards}"
    elif 0 in (least, most):
        held = f"the {'most' if most is None else 'fewest'} cards"
    else:
        held = f"{'more' if most is None else 'fewer'} {cards} than {between.than.value}"
    holder = measure.zone.value if measure.who is Who.NOBODY else measure.who.value
    return f"{holder} {'have' if measure.who is Who.YOU else 'has'} {held}"


def _condition(condition: m.Condition) -> str:
    match condition:
        case m.Between():
            return _between(condition)
        case m.Every(several):
            held = [_a(_cards(each.measure.kinds, False)) for each in several]
            return f"you have {listed(held)}"
        case m.Showing():
            return _showing(condition)
        case m.Call(stat):
            return f"the call is {_STATS[stat]}"
        case m.Margin(least, most):
            return f"the margin is {_bounds(least, most, 'less')}"
        case m.Result(who, won):
            return f"{who.value} has {'won' if won else 'lost'}"
        case m.Did():
            return "you do"
        case m.Negation(m.Did()):
            return "you don't"
        case m.Negation(other):
            return f"it is not true that {_condition(other)}"
        case m.Rolled(faces):
            return f"it comes up {listed(faces, 'or')}"
        case m.LastRound(won):
            return f"you {'won' if won else 'lost'} the last round"
        case m.TopCardIs(who, kinds):
            return f"the top card of {_owned(who, 'pile')} is {_a(_cards(kinds, False))}"
    raise TypeError(f"There are no words for {condition}.")
