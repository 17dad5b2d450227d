"""Words for a whole ability, on one line."""

import re

from ravebuilder.engine.realm.text.meaning.logic import is_delayed, own_keywords
from ravebuilder.engine.realm.text.meaning.nouns import Amount, Boost, Compare, Moment, Player
from ravebuilder.engine.realm.text.meaning.steps import (
    Ability,
    Adjust,
    Chapters,
    Discount,
    Divert,
    Energy,
    Equip,
    ExtraCost,
    ExtraVenues,
    Flow,
    Follows,
    Idle,
    If,
    Later,
    May,
    Modify,
    Move,
    OnlyIf,
    Opening,
    Options,
    OtherCost,
    PlayOnly,
    Prevent,
    Price,
    Proviso,
    Quoted,
    Seize,
    Step,
    Swap,
    Timed,
    Trigger,
    Unless,
    Wearer,
)
from ravebuilder.engine.realm.text.meaning.terms import Limit, Mark, Ref, Role, Sequel, Until, Who
from ravebuilder.engine.realm.text.meaning.tree import parts
from ravebuilder.engine.realm.text.writing.conditions import condition
from ravebuilder.engine.realm.text.writing.nouns import (
    amount,
    bare,
    counted,
    event,
    listing,
    numeral,
    party,
    says,
)
from ravebuilder.engine.realm.text.writing.steps import StepWriter, energy, is_per, replacement

_SEQUELS = {Sequel.DONE: "do", Sequel.NOT_DONE: "don't"}


def _capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def explanation(ability: Ability) -> str:
    if not ability.steps and not ability.limits:
        return "This changes nothing in play."
    opening = "" if own_keywords(ability) else _opening(ability.opening)
    stands = ability.opening in (Role.STANDING, None)
    body = _Writer(stands).sentences(ability.steps)
    first = f"{opening}: {body}" if opening else body
    sentences = (_capitalised(each) for each in (first, *map(_proviso, ability.limits)) if each)
    return " ".join(each if each.endswith('."') else f"{each}." for each in sentences)


def order(steps: tuple[Step, ...]) -> str:
    """Said to the player who does them, as on a button."""
    words = _Writer(False).sentences(steps)
    return _capitalised(words.removeprefix("you ").removeprefix("that player ")) + "."


def _trigger(waited: Trigger) -> str:
    ways = (
        f"{'at' if isinstance(each, Moment) else 'when'} {event(each)}" for each in waited.events
    )
    return " or ".join(ways) + " this turn" * waited.is_this_turn


def _price(price: Price) -> str:
    return ", ".join(_Writer(False).clause(step, Who.YOU) for step in price.steps)


def _opening(opening: Opening | None) -> str:
    match opening:
        case Trigger():
            return _trigger(opening)
        case Price():
            return _price(opening)
        case Chapters(turns):
            return listing(f"Turn {turn}" for turn in turns)
    return opening.value if opening else ""


def _proviso(limit: Proviso) -> str:
    if isinstance(limit, OnlyIf):
        return f"activate only if {condition(limit.condition)}"
    return (
        limit.value
        if isinstance(limit, Limit)
        else f"spend this Energy only on {party(limit.cards)}"
    )


def _quote(quoted: Quoted) -> str:
    return '"' + " ".join(map(explanation, quoted.abilities)) + '"'


class _Writer:
    def __init__(self, stands: bool) -> None:
        self._stands = stands
        self._steps = StepWriter(_quote)
        self._asked: Player = Who.YOU  # whom "if they do" is about
        self._inherits = False  # a duration, from the step that this one replaces

    def sentences(
        self, steps: tuple[Step, ...], joint: str = "", doer: Player | None = None
    ) -> str:
        """With no joint, each step is a sentence unless it shares its subject with the last."""
        words = ""
        for before, step in zip((None, *steps), steps, strict=False):
            is_covering = isinstance(before, Flow) and not getattr(before, "is_trailing", False)
            shares = getattr(step, "cards", None) is Ref.SAME and not is_covering
            phrase = self.clause(step, None if before else doer)
            if before is None:
                words = phrase
            elif isinstance(step, Follows) or not (joint or shares or self._stands):
                words += (" " if words.endswith('."') else ". ") + _capitalised(phrase)
            elif isinstance(step, If | Unless):
                words += f", then {phrase}"
            else:
                if isinstance(before, Move) and joint == " and " and not before.deed:  # one verb
                    phrase = phrase.removeprefix("you put ") if isinstance(step, Move) else phrase
                words += (" and " if shares or self._stands else joint) + phrase
        return words

    def clause(self, step: Step, doer: Player | None = None) -> str:
        """`doer` has just been named, as in "you may"."""
        if isinstance(step, Flow):
            return self._flow(step)
        if isinstance(step, Idle):
            return "nothing happens"
        if isinstance(step, ExtraCost | OtherCost | PlayOnly | Equip | Wearer):
            return _about_playing(step)
        if isinstance(step, Adjust | Divert):
            return replacement(step, self._until(step))
        if deed := self._steps.deed(step):
            who = self._asked = getattr(step, "player", Who.YOU)
            is_said = doer is not None and (
                who == doer or (who is Who.THAT and doer is not Who.YOU)
            )
            words = says(who, deed) if doer is None else f"have {party(who)} {bare(deed)}"
            words = bare(deed) if is_said or isinstance(step, Prevent) else words
        else:
            cards, does = self._steps.of_cards(step, self._stands)
            words = says(cards, does) if doer is None else f"have {party(cards)} {bare(does)}"
            if isinstance(step, Discount):
                words = re.sub(r"\bcontrol(s?) cost", r"play\1 cost", words)
        least = (
            f", to a minimum of {step.least}" if isinstance(step, Discount) and step.least else ""
        )
        return words + _per(step) + self._until(step) + least + _where_x(step)

    def _until(self, step: Step) -> str:
        until = step.until if isinstance(step, Timed) else None
        if until is None and not self._stands and not self._inherits:
            if isinstance(step, Modify | Seize | Swap):
                until = Until.FOR_GOOD
            elif isinstance(step, ExtraVenues):
                until = Until.END_OF_TURN
        return f" {until.value}" if until else ""

    def _flow(self, step: Step) -> str:
        match step:
            case If(fact, steps, is_trailing, is_lasting):
                gate = f"{'as long as' if is_lasting else 'if'} {condition(fact)}"
                if is_trailing:
                    return f"{self.sentences(steps, ' and ')} {gate}"
                return f"{gate}, {self.sentences(steps, ', then ')}"
            case May(steps):
                words = f"{party(step.player)} may {self.sentences(steps, ', then ', step.player)}"
                self._asked = step.player
                return words
            case Unless(steps, way_out):
                paid = " and ".join(
                    self._steps.deed(each) + _per(each, True) for each in way_out.steps
                )
                words, self._asked = self.sentences(steps, " and "), way_out.player
                return f"{words} unless {says(way_out.player, paid)}"
            case Follows(Sequel.INSTEAD, steps):
                self._inherits = True
                words, self._inherits = self.sentences(steps, ", then "), False
                return f"instead, {words}"
            case Follows(sequel, steps):
                who = "you" if self._asked is Who.YOU else "they"
                lead = f"if {who} {_SEQUELS[sequel]}" if sequel in _SEQUELS else "otherwise"
                self._asked, words = self._asked, self.sentences(steps, ", then ")
                return f"{lead}, {words}"
            case Later(waited, steps) if is_delayed(waited):
                return f"{_trigger(waited)}, {self.sentences(steps, ', then ')}"
            case Later(waited, steps):
                return f"{self.sentences(steps, ' and ')} {_trigger(waited)}"
        assert isinstance(step, Options)
        if not any(each.text for each in step.options):
            inline = (self.sentences(each.steps, ", then ") for each in step.options)
            return f"choose {_how_many(step)}: {'; or '.join(inline)}"
        listed = (f"• {_capitalised(self.sentences(each.steps))}" for each in step.options)
        return f"choose {_how_many(step)} — {'. '.join(listed)}"


def _how_many(step: Options) -> str:
    if step.least == step.most:
        return "one" if step.most == 1 else str(step.most)
    return (
        f"up to {step.most}"
        if not step.least
        else "one or both"
        if step.most == 2
        else "one or more"
    )


def _about_playing(step: ExtraCost | OtherCost | PlayOnly | Equip | Wearer) -> str:
    match step:
        case ExtraCost(price):
            return f"as an additional cost to play this, {_price(price)}"
        case OtherCost(paid):
            return f"you may pay {energy(paid)} rather than pay this card's cost"
        case PlayOnly(fact):
            return f"play this only if {condition(fact)}"
        case Equip(price):
            return f"Equip: {_price(price)}"
    return f"attach only to {party(step.cards)}"


def _per(step: Step, is_price: bool = False) -> str:
    last = max(step.changes, key=is_per) if isinstance(step, Modify) else None
    if isinstance(last, Boost) and is_per(last):
        return (
            f" for each {counted(last.times)}"
            if counted(last.times)
            else f" multiplied by {amount(last.times)}"
        )
    return _where_x(step) if is_price else ""


def _where_x(step: Step) -> str:
    for part in parts(step, apart_from=Quoted):
        if isinstance(part, Boost) and is_per(part):
            continue
        for name in ("amount", "times", "vibe"):
            number = getattr(part, name, None)
            if (
                isinstance(number, Amount)
                and not isinstance(part, Amount | Compare)
                and numeral(number) == "X"
            ):
                is_printed = number is Mark.X or (
                    isinstance(part, Energy) and Mark.X in parts(number)
                )
                return "" if is_printed else f", where X is {amount(number)}"
    return ""
