"""Turns two legal Rave Realm decks into a table."""

from collections.abc import Callable, Sequence

from ravebuilder.engine.core.state import Table
from ravebuilder.engine.decklist import Decklist, Zone
from ravebuilder.engine.realm.cards import CardType, RealmCard
from ravebuilder.engine.realm.house_rules import TOKEN_CARDS, rules_of_play
from ravebuilder.engine.realm.legality import PLAYERS
from ravebuilder.engine.realm.play.definitions import CardDef
from ravebuilder.engine.realm.play.table import RealmTable
from ravebuilder.engine.realm.text.reader import inspect_card, read_card
from ravebuilder.engine.realm.vocabulary import vocabulary_of
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.engine.sentences import Unread


def seats(decks: Sequence[Decklist[RealmCard]]) -> int:
    if len(decks) != PLAYERS:
        raise RefusalError(
            f"Rave Realm is played by 2 decks, not {len(decks)}.", "deck_count", "decks"
        )
    return PLAYERS


def table(decks: Sequence[Decklist[RealmCard]]) -> Table:
    vocabulary = vocabulary_of([card for deck in decks for card, _ in deck.known])
    changes = decks[0].house_rules
    shuffles_tokens = TOKEN_CARDS.of(changes) == "shuffled"
    headliners: list[CardDef] = []
    queues: list[list[CardDef]] = []
    for deck in decks:
        queues.append([])
        # Sorted, so that the order of a list's lines changes nothing.
        for card, entry in sorted(deck.known, key=lambda known: known[0].name):
            if card.type is CardType.TOKEN and not shuffles_tokens:  # RD7
                continue
            headlines = entry.zone is Zone.HEADLINER
            definition = read_card(card, vocabulary, headliner=headlines).definition
            (headliners if headlines else queues[-1]).extend([definition] * entry.count)
    return RealmTable(rules_of_play(changes), headliners, queues)


def unread_among(cards: Sequence[RealmCard]) -> Callable[[RealmCard], tuple[Unread, ...]]:
    vocabulary = vocabulary_of(cards)
    return lambda card: inspect_card(card, vocabulary).unread
