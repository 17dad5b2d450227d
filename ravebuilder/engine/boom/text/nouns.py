"""The words for players' places, kinds of card and stats."""

from ravebuilder.engine.boom.text import meaning as m
from ravebuilder.engine.boom.text.meaning import Kind, Pick, Share, Stat, Who, Zone
from ravebuilder.engine.phrases import listed

STATS = {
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


def owned(who: Who, noun: str, actor: Who = Who.YOU) -> str:
    if who is Who.YOU or who is actor:
        return f"{'your' if who is Who.YOU else 'their'} {noun}"
    return f"the {noun} of {who.value}" if who in _LONG else f"{who.value}'s {noun}"


def place_of(who: Who, zone: Zone, actor: Who = Who.YOU) -> str:
    return zone.value if who is Who.NOBODY else owned(who, zone.value, actor)


def category_name(kind: Kind) -> str:
    return _KINDS[kind]


def cards_of(kinds: Kind, is_plural: bool, last: str = "or") -> str:
    if kinds is Kind.NAMED:
        return f"card{'s' * is_plural} of that Category"
    return (
        listed([_KINDS[each] + "s" * is_plural for each in kinds], last) or "card" + "s" * is_plural
    )


def lot_of(lot: m.Lot, actor: Who, as_many: bool = False) -> str:
    assert lot.zone
    assert lot.pick
    place, cards = (
        place_of(lot.who, lot.zone, actor),
        cards_of(lot.kinds, as_many or lot.count != 1),
    )
    if lot.zone is Zone.PLAYED:
        return place
    if lot.depth:
        place = f"the top {lot.depth} card{'s' * (lot.depth != 1)} of {place}"
    if lot.by:
        return f"the {cards} with the {lot.pick.value} {stats_of(lot.by)} in {place}"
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


def stats_of(stats: Stat) -> str:
    return listed(STATS[each] for each in stats)


def with_article(noun: str) -> str:
    return f"{'an' if noun.startswith('MC') else 'a'} {noun}"
