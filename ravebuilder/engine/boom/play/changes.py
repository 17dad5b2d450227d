"""What Specials have changed for one player, for as long as that lasts."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from ravebuilder.engine.boom.play.definitions import CardDef
from ravebuilder.engine.boom.play.terms import BATTLE_DECK, Cap, Stat, Twist


def plain(number: i64) -> i64:
    """The strength of a number that does not win ties."""
    return number * 2


@final
@mypyc_attr(acyclic=True)
class Modifier:
    """A change to some stats, given as bits, of the cards that have one of the traits."""

    def __init__(
        self, stats: i64, traits: i64, in_defend: bool, earlier: "Modifier | None"
    ) -> None:
        self.earlier = earlier  # a chain, which copies can share
        self.place: i64 = 1 if earlier is None else earlier.place + 1
        self.stats = stats
        self.traits = traits
        self.in_defend = in_defend  # and at no other time
        self.card: CardDef | None = None  # the only one
        self.sources: i64 = 0  # the Stats, as bits, whose sum is used instead
        self.fixed: i64 = -1  # the number that is used instead
        self.times: i64 = 1
        self.halves = False
        self.plus: i64 = 0
        self.least: i64 = 0
        self.most: i64 = Cap.NUMBER


@final
@mypyc_attr(acyclic=True)
class Changes:
    """Clones of a game share these, so `Player.change` makes a copy before each change."""

    def __init__(self) -> None:
        self.latest: Modifier | None = None
        self.swapped = False
        self.twists: i64 = 0
        self.boomers: i64 = 0  # the traits that may Boom Score as a Boom Card does
        self.threes: i64 = 0  # the Categories of which three are as good as four
        self.traits: i64 = 0  # that every card has besides its own
        self.aliases: tuple[tuple[int, int], ...] = ()  # cards with these traits have those too
        self.deck_size: i64 = BATTLE_DECK
        # On the card that they play: its traits, the one card if any, and whether it is wanted.
        self.restrictions: tuple[tuple[int, CardDef | None, bool], ...] = ()
        self.kept: i64 = 1  # cards, after their Boom Score attack has failed
        self.chosen: i64 = 1  # and after a rival's has won
        self.leeway: i64 = 0  # by which they can be beaten and still win

    def copy(self) -> "Changes":
        twin = Changes()
        twin.latest = self.latest
        twin.swapped = self.swapped
        twin.twists = self.twists
        twin.boomers = self.boomers
        twin.threes = self.threes
        twin.traits = self.traits
        twin.aliases = self.aliases
        twin.deck_size = self.deck_size
        twin.restrictions = self.restrictions
        twin.kept = self.kept
        twin.chosen = self.chosen
        twin.leeway = self.leeway
        return twin

    def traits_of(self, card: CardDef) -> i64:
        traits = card.traits | self.traits
        for printed, others in self.aliases:
            traits |= others * i64(card.traits & printed != 0)
        return traits

    def allows(self, card: CardDef) -> bool:
        for traits, only, is_wanted in self.restrictions:
            if (self.traits_of(card) & traits != 0 and only in (None, card)) != is_wanted:
                return False
        return True

    def value(self, card: CardDef, stat: i64, defending: bool) -> i64:
        """A swap comes first, then a replacement, doubling, halving and boosts (BX2, BX5)."""
        if self.twists & Twist.PRINTED:
            return card.printed(stat)
        value: i64 = -1
        times: i64 = 1
        halves = False
        plus: i64 = 0
        least: i64 = 0
        most: i64 = Cap.NUMBER
        is_steady = self.twists & Twist.STEADY != 0
        traits = self.traits_of(card) if len(self.aliases) else card.traits | self.traits
        each = self.latest
        while each is not None:
            stats = each.stats if each.stats < 1 << Stat.HIGHER else self._ranked(card, each.stats)
            fits = stats & 1 << stat != 0 and each.traits & traits != 0
            if (
                fits
                and (defending or not each.in_defend)
                and (each.card is None or each.card is card)
            ):
                if value < 0:
                    value = self._sum(card, each.sources, stat) if each.sources else each.fixed
                times = max(times, each.times)
                halves = halves or each.halves
                plus += max(each.plus, 0) if is_steady else each.plus
                least = max(least, each.least)
                most = min(most, each.most)
            each = each.earlier
        if value < 0 or is_steady:
            value = max(value, self._swapped(card, stat))
        if is_steady:
            halves = False
            most = Cap.NUMBER
        return min(max((value * times >> i64(halves)) + plus, least), most)

    def _ranked(self, card: CardDef, stats: i64) -> i64:
        """With the colours that HIGHER and LOWER stand for. Of equals, Pink is the higher (BX4)."""
        higher = i64(self._swapped(card, Stat.BLUE) > self._swapped(card, Stat.PINK))
        return (
            stats | (stats >> Stat.HIGHER & 1) << higher | (stats >> Stat.LOWER & 1) << 1 - higher
        )

    def _sum(self, card: CardDef, sources: i64, replaced: i64) -> i64:
        total = max(card.pink, card.blue) if sources & 1 << Stat.HIGHER else i64(0)
        total += min(card.pink, card.blue) * (sources >> Stat.LOWER & 1)
        for stat in range(i64(3)):
            total += self._swapped(card, stat) * (sources >> stat & 1)
        return total + self._swapped(card, replaced) * (sources >> Stat.ITSELF & 1)

    def _swapped(self, card: CardDef, stat: i64) -> i64:
        return card.printed(1 - stat if self.swapped and stat != Stat.BOOM else stat)

    def strength(self, card: CardDef, stat: i64, defending: bool) -> i64:
        value = self.value(card, stat, defending)
        if self.twists & Twist.LOWEST_WINS:
            value = Cap.NUMBER - value
        if self.twists & (Twist.WINS | Twist.WINS_DEFEND * i64(defending)) and stat != Stat.BOOM:
            value += 2 * Cap.NUMBER
        return plain(value + self.leeway) | i64(self.twists & Twist.WINS_TIES | self.leeway != 0)
