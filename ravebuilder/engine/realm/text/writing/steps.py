"""Words for the steps that hold no others."""

import re
from collections.abc import Callable
from dataclasses import replace

from ravebuilder.engine.realm.text.meaning.changes import NO_CREW, Against, Copy, Loss, OneOf
from ravebuilder.engine.realm.text.meaning.nouns import (
    Amount,
    Boost,
    Cards,
    Colour,
    Counter,
    In,
    Scaled,
    Subject,
    That,
    Top,
)
from ravebuilder.engine.realm.text.meaning.steps import (
    Act,
    AddEnergy,
    Adjust,
    Arrive,
    Attach,
    Ban,
    Body,
    Change,
    Counters,
    Create,
    Deal,
    Discount,
    Divert,
    Energy,
    ExtraVenues,
    Fight,
    Flip,
    Handle,
    Heal,
    Hold,
    Modify,
    Move,
    PayEnergy,
    Pick,
    Prevent,
    Quoted,
    Reorder,
    Seize,
    ShowHand,
    Shuffle,
    Step,
    Surcharge,
    Swap,
)
from ravebuilder.engine.realm.text.meaning.terms import (
    Deed,
    Depth,
    Handling,
    How,
    Keyword,
    Mark,
    Omitted,
    Place,
    Posture,
    Ref,
    Restriction,
    Stock,
    Type,
    Verb,
    Who,
)
from ravebuilder.engine.realm.text.meaning.tree import holds
from ravebuilder.engine.realm.text.writing.nouns import (
    bare,
    counted,
    counter,
    description,
    event,
    listing,
    numeral,
    of_stock,
    party,
    says,
    whose,
    with_article,
    zone,
)

_BY_DEED = {Deed.SACRIFICED: "sacrifices", Deed.DISCARDED: "discards", Deed.CANCELLED: "cancels"}


def energy(paid: Energy) -> str:
    number = paid.amount
    numbers: list[Amount] = (
        [number]
        if not isinstance(number, Scaled) or number.amount is not Mark.X
        else [Mark.X, number.plus]
    )
    if not paid.icons and len(numbers) == 1:
        return f"{numeral(number)} Energy"
    return "".join(
        f"{{{each}}}"
        for each in (*map(numeral, filter(None, numbers)), *(i.name.title() for i in paid.icons))
    )


def boost(change: Boost, times: str = "") -> str:
    def signed(number: int) -> str:
        return f"{number:+}" if not times or not number else f"{'+' if number > 0 else '-'}{times}"

    if (change.vibe and change.stamina) or not (change.vibe or change.stamina or change.crew):
        return f"{signed(change.vibe)}/{signed(change.stamina)}"
    stat = "Vibe" if change.vibe else "Stamina" if change.stamina else "Crew"
    return f"{signed(change.vibe or change.stamina or change.crew)} {stat}"


def _counters(number: Amount, kind: Counter) -> str:
    return f"{numeral(number)} {counter(kind)}{'s' * (number != 1)}"


def _original(copy: Copy) -> str:
    exception = "" if copy.crew is None else f", except that its Crew is {copy.crew}"
    return party(copy.original) + exception


def _destination(to: In, depth: Depth | None) -> str:
    if to.place is Place.PLAY:
        return "onto the Festival Grounds"
    place = zone(to)
    if to.player is None and to.place in (Place.HAND, Place.QUEUE, Place.CAMP):
        place = "Camp" if to.place is Place.CAMP else f"its owner's {to.place.value}"
    return f"{depth.value if depth else 'into'} {place}"


def _move(step: Move) -> str:
    if isinstance(step.cards, Top) and step == Move(
        Top(step.cards.amount), In(Place.CAMP), player=step.player
    ):
        return f"mills {numeral(step.cards.amount)}"
    cards = party(step.cards, tells_side=step.deed is None)
    if step.deed is not None:
        return f"{_BY_DEED[step.deed]} {cards}"
    cards = re.sub(r"\b(cards?) in ", r"\1 from ", cards)
    cards += f" from {zone(step.origin)}" if step.origin else ""
    place, player = step.to.place, step.to.player
    if place is Place.EXILE:
        return f"exiles {cards}"
    if place is Place.CAMP and player is None and not holds(step.cards, Top):
        return f"sends {cards} to Camp"
    verb = "shuffles" if place is Place.QUEUE and step.depth is None else "puts"
    control = f" under {whose(player)} control" if place is Place.PLAY and player else ""
    return (
        f"{verb} {cards} {_destination(step.to, step.depth)}{' tapped' * step.is_tapped}{control}"
    )


class StepWriter:
    def __init__(self, quote: Callable[[Quoted], str]) -> None:
        self._quote = quote

    def deed(self, step: Step) -> str:
        """What a player does, to follow the player. Blank for a step that no player does."""
        match step:
            case Act(Verb.DRAW, number):
                return f"draws {numeral(number)} card{'s' * (number != 1)}"
            case Act(Verb.GAIN, number, Stock.KANDI | Stock.GROUND_SCORE as stock):
                return f"creates {of_stock(number, stock)}"
            case Act(act, number, Stock() | Omitted() as stock):
                to = {Verb.GIVE: "to", Verb.RECEIVE: "from", Verb.TRADE: "with"}.get(act)
                other = f" {to} your opponent" if to and step.player is Who.YOU else ""
                return f"{act.value}s {of_stock(number, stock)}{other}"
            case Act(_, number):
                return f"scries {numeral(number)}"
            case PayEnergy(paid):
                return f"pays {energy(paid)}"
            case AddEnergy(number, colours, is_any):
                named = (
                    listing((each.name.title() for each in colours), "or")
                    if colours
                    else "colourless"
                )
                return (
                    f"adds {numeral(number)} {'' if colours is None else named + ' '}Energy"
                    + " of any colour" * is_any
                )
            case Shuffle(place):
                return "shuffles" + (f" {zone(place)}" if place.player else "")
            case ShowHand(place):
                looks = step.player is Who.YOU and place.player is not Who.YOU
                return f"{'looks at' if looks else 'reveals'} {zone(place)}"
            case Move():
                return _move(step)
            case Pick(Cards((*wanted, In(Place.QUEUE, Who()) as place)) as cards, Deed.CHOSEN):
                return f"searches {zone(place)} for {party(replace(cards, traits=tuple(wanted)))}"
            case Pick(cards, deed):
                verb = (
                    "reveals"
                    if deed is Deed.REVEALED
                    else "looks at"
                    if isinstance(cards, Top)
                    else "chooses"
                )
                return f"{verb} {party(cards)}"
            case Handle(handling, cards) if cards is not Ref.SAME:
                return f"{handling.value}s {party(cards)}"
            case Counters(number, kind, cards, removes):
                verb, link = ("removes", "from") if removes else ("puts", "on")
                return f"{verb} {_counters(number, kind)} {link} {party(cards)}"
            case Create(number, token, is_tapped):
                made = self._token(token, number != 1)
                return f"creates {numeral(number)} {'tapped ' * is_tapped}{made}"
            case Seize(cards):
                return f"gains control of {party(cards)}"
            case Swap(yours, theirs):
                return f"exchanges control of {party(yours)} and {party(theirs)}"
            case Ban(played):
                return f"can't play {description(played.traits, True)}"
            case ExtraVenues(number):
                return f"can play {numeral(number)} additional Venue{'s' * (number != 1)}"
            case Reorder(cards):
                return f"puts {party(cards)} back in any order"
            case Heal(cards, number):
                return f"heals {numeral(number)} fatigue from {party(cards)}"
            case Attach(cards, host):
                return f"attaches {party(cards)} to {party(host)}"
            case Flip():
                return "flips a coin"
            case Prevent(number, in_battle, victims, sources):
                much = "all" if number is None else f"the next {numeral(number)}"
                return (
                    f"prevents {much} {'battle ' * in_battle}fatigue"
                    + (f" to {party(victims)}" if victims else "")
                    + (f" by {party(sources)}" if sources else "")
                )
        return ""

    def of_cards(self, step: Step, stands: bool) -> tuple[Subject, str]:
        """The subject, and what it does."""
        match step:
            case Modify(cards, listed):
                return cards, self._changes(listed, stands, cards)
            case Deal(cards, victims, number, is_divided):
                to = "divided among" if is_divided else "to"
                return cards, f"deals {numeral(number)} fatigue" + (
                    f" {to} {party(victims)}" if victims != That(Type.CARD) else ""
                )
            case Fight(cards, other):
                return cards, f"fights {'each other' if other is Ref.SAME else party(other)}"
            case Hold(cards):
                return cards, "does not untap at its next Recharge"
            case Handle(Handling.UNSTUN, cards):
                return cards, "is no longer stunned"
            case Handle(handling, cards):
                return (
                    cards,
                    f"becomes {'stunned' if handling is Handling.STUN else handling.value + 'ped'}",
                )
            case Arrive(Counter() as kind, number, cards):
                return cards, f"enters with {_counters(number, kind)}"
            case Arrive(Copy() as copy, _, cards):
                return cards, f"enters as a copy of {_original(copy)}"
            case Arrive(Posture() as posture, _, cards):
                return cards, f"enters {posture.value}"
            case Discount(number, cards, is_dearer):
                return cards, f"costs {numeral(number)} {'more' if is_dearer else 'less'}"
        assert isinstance(step, Surcharge), step
        return Ref.THIS, f"costs {energy(step.energy)} more for each target beyond the first"

    def _body(self, body: Body, noun: str = "") -> str:
        size = (
            [f"{numeral(body.vibe)}/{numeral(body.stamina)}"]
            if body.vibe is not None and body.stamina is not None
            else []
        )
        looks = [description((each,)).removesuffix(" card") for each in body.looks]
        features = [f"Crew {body.crew}"] if body.crew or (noun and size) else []
        features += [
            each.value if isinstance(each, Keyword) else self._quote(each) for each in body.features
        ]
        return " ".join(
            filter(None, (*size, *looks, noun, f"with {listing(features)}" if features else ""))
        )

    def _token(self, token: Body | Copy, is_plural: bool) -> str:
        if isinstance(token, Copy):
            return f"token {'copies' if is_plural else 'copy'} of {_original(token)}"
        return self._body(token, "token" + "s" * is_plural)

    def _changes(self, listed: tuple[Change, ...], stands: bool, cards: Subject) -> str:
        phrases, last = [], ""
        for change in sorted(listed, key=is_per):
            verb, words = self._change(change, stands)
            is_listed = verb == last and verb in ("gets", "has", "gains")
            phrases.append(words if is_listed else f"{verb} {words}".strip())
            last = verb
        if len(phrases) > 1 and says(cards, "is").endswith("are"):
            phrases[1:] = map(bare, phrases[1:])
        return listing(phrases)

    def _change(self, change: Change, stands: bool) -> tuple[str, str]:
        has, be = ("has", "is") if stands else ("gains", "becomes")
        match change:
            case Boost() if change == NO_CREW:
                return "", "has no Crew"
            case Boost(times=1):
                return "gets", boost(change)
            case Boost(times=times):
                return "gets", boost(change, "" if is_per(change) else numeral(times))
            case Keyword():
                return has, change.value
            case Quoted():
                return has, self._quote(change)
            case Restriction():
                return "", change.value
            case Against(matchup, cards):
                is_all = isinstance(cards, Cards) and cards.how is How.ALL
                return "", matchup.value.format(
                    description(cards.traits, True)
                    if is_all and isinstance(cards, Cards)
                    else party(cards)
                )
            case Loss(keyword):
                return "loses", keyword.value if keyword else "all abilities"
            case Copy():
                return be, f"a copy of {_original(change)}"
            case OneOf(ways):
                named = (self._change(each, stands)[1] for each in ways)
                return has, f"your choice of {listing(named, 'or')}"
        words = self._body(change)
        is_a_noun = any(not isinstance(each, Colour) for each in change.looks)
        return be, (
            with_article(words) if is_a_noun else words
        ) + " in addition to its other types" * change.is_extra


def is_per(change: Change) -> bool:
    """It is written with "for each", and not with X."""
    if not isinstance(change, Boost) or change.times == 1:
        return False
    return (
        bool(counted(change.times)) or max(map(abs, (change.vibe, change.stamina, change.crew))) > 1
    )


def replacement(step: Adjust | Divert, until: str) -> str:
    if isinstance(step, Divert):
        moved = bare(_move(Move(That(), step.to, step.depth)))
        return f"if {party(step.cards)} would die{until}, {moved} instead"
    happens = bare(event(replace(step.event, subject=Ref.SAME)))
    words = f"if {party(step.event.subject)} would {happens.replace('are dealt', 'take')}{until}, "
    if not step.times:
        return words + "prevent that"
    verb = next(
        (each for each in ("deal", "gain", "create", "draw") if happens.startswith(each)), "take"
    )
    more = f" {'plus' if step.plus > 0 else 'minus'} {abs(step.plus)}" if step.plus else ""
    return f"{words}{verb} {'twice ' * (step.times == 2)}that many{more} instead"
