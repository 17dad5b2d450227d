"""A Rave Realm list's Queue, legal or not: sample hands from it, and exact odds."""

from dataclasses import dataclass
from fractions import Fraction
from typing import cast

from ravebuilder.engine.legality.decklist import Decklist, Entry, Zone, in_dealing_order
from ravebuilder.engine.legality.odds import chance_of
from ravebuilder.engine.phrases import counted, quoted
from ravebuilder.engine.realm.cards import CardType, RealmCard, Slot
from ravebuilder.engine.realm.fitted_weights import WEIGHTS
from ravebuilder.engine.realm.house_rules import TOKEN_CARDS, rules_of_play
from ravebuilder.engine.realm.play.definitions import Ability, CardDef
from ravebuilder.engine.realm.play.table import RealmTable
from ravebuilder.engine.realm.play.terms import OPENING_HAND, Kind, Move, When
from ravebuilder.engine.realm.play.zones import draw
from ravebuilder.engine.refusal import RefusalError

Deck = Decklist[RealmCard]

ADVISED_VENUES = (2, 3)  # RS4
MOST_DRAWS = 60


def queue_of(deck: Deck) -> list[Entry[RealmCard]]:
    shuffles_tokens = TOKEN_CARDS.of(deck.house_rules) == "shuffled"  # RD7
    return [
        entry
        for entry in in_dealing_order(deck.entries)
        if entry.zone is not Zone.HEADLINER
        and (shuffles_tokens or entry.card is None or entry.card.type is not CardType.TOKEN)
    ]


def cards_seen(turn: int, *, going_first: bool) -> int:
    """The cards seen by a player's own turn (0 is the deal). The starter skips a draw (RS5)."""
    return OPENING_HAND + max(turn - going_first, 0)


@dataclass(frozen=True)
class Hand:
    opening: list[str]
    drawn: list[str]
    queue: int  # the cards that are left
    may_mulligan: bool


def sample_hand(deck: Deck, seed: int, mulligans: int, draws: int) -> Hand:
    """A hand dealt by the engine itself, from placeholder cards that have only a name."""
    queue = [
        card for entry in queue_of(deck) for card in [_placeholder_card(entry.name)] * entry.count
    ]
    if len(queue) < OPENING_HAND:
        message = f"A hand takes {OPENING_HAND} cards besides the Headliner. Add some more."
        raise RefusalError(message, "deck_size")
    game = RealmTable(
        rules_of_play(deck.house_rules), [_placeholder_card("")] * 2, [queue] * 2, WEIGHTS
    ).deal(seed, 0)

    def may_mulligan() -> bool:
        return game.actor == 0 and Move.MULLIGAN in game.legal_actions()

    for taken in range(mulligans):
        if not may_mulligan():
            message = f"The rules stop at {counted(taken, 'mulligan')}."
            raise RefusalError(message, "limit", "mulligans")
        game.apply(Move.MULLIGAN)
    held = cast(list[str], game.view(0)["hand"])
    opening, drawn = held, []
    for _ in range(min(draws, MOST_DRAWS, len(queue) - len(opening))):
        draw(game, game.first, 1)
        before, held = held, cast(list[str], game.view(0)["hand"])
        drawn.append(next(name for name in held if held.count(name) > before.count(name)))
    return Hand(opening, drawn, len(queue) - len(held), may_mulligan() and not drawn)


def _placeholder_card(name: str) -> CardDef:
    return CardDef(name, Kind.GEAR, Ability(When.PLAYED, []))


def groups_in(deck: Deck) -> dict[str, int]:
    """The number of copies in the Queue of each type, and then of each card."""
    queue = queue_of(deck)
    copies = {slot.plural: 0 for slot in Slot if slot is not Slot.HEADLINER}
    for entry in queue:
        if entry.card is not None:
            copies[entry.card.type.slot.plural] += entry.count
    return copies | {entry.name: entry.count for entry in queue if entry.name not in copies}


def odds(deck: Deck, group: str, least: int, most: int | None, seen: int) -> Fraction:
    """The chance that the first cards seen include `least` to `most` of the group."""
    copies = groups_in(deck)
    if group not in copies:
        message = f"{quoted(group)} is neither a type, such as Venues, nor a card in the Queue."
        raise RefusalError(message, "unknown_card", "of")
    if most is not None and most < least:
        raise RefusalError(f"At most {most} is fewer than at least {least}.", field="most")
    pile = sum(entry.count for entry in queue_of(deck))
    most = seen if most is None else most
    return chance_of(least, most, wanted=copies[group], pile=pile, drawn=seen)
