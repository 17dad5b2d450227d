"""Turns two legal Rave Realm decks into a table."""

from collections.abc import Callable, Sequence

from ravebuilder.engine.core.state import Table
from ravebuilder.engine.legality.decklist import Decklist, Zone
from ravebuilder.engine.realm.cards import RealmCard
from ravebuilder.engine.realm.deck.draws import queue_of
from ravebuilder.engine.realm.deck.legality import PLAYERS
from ravebuilder.engine.realm.fitted_weights import WEIGHTS
from ravebuilder.engine.realm.house_rules import rules_of_play
from ravebuilder.engine.realm.play.definitions import CardDef
from ravebuilder.engine.realm.play.table import RealmTable
from ravebuilder.engine.realm.text.reader import for_a_table, read_card
from ravebuilder.engine.realm.vocabulary import Vocabulary, vocabulary_of
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.engine.text.reports import Unread


def seats(decks: Sequence[Decklist[RealmCard]]) -> int:
    if len(decks) != PLAYERS:
        raise RefusalError(
            f"Rave Realm is played by 2 decks, not {len(decks)}.", "deck_count", "decks"
        )
    return PLAYERS


def table(decks: Sequence[Decklist[RealmCard]], vocabulary: Vocabulary | None = None) -> Table:
    vocabulary = vocabulary or vocabulary_of([card for deck in decks for card, _ in deck.known])
    changes = decks[0].house_rules
    headliners: list[CardDef] = []
    queues: list[list[CardDef]] = []
    for deck in decks:
        [headliner] = [card for card, entry in deck.known if entry.zone is Zone.HEADLINER]
        headliners.append(for_a_table(headliner, vocabulary, headliner=True))
        queues.append([])
        read: dict[RealmCard, CardDef] = {}  # copies are one object, whichever entry they are in
        for entry in queue_of(deck):
            assert entry.card is not None
            if (card := read.get(entry.card)) is None:
                card = read[entry.card] = for_a_table(entry.card, vocabulary)
            queues[-1] += [card] * entry.count
    return RealmTable(rules_of_play(changes), headliners, queues, WEIGHTS)


def unread_among(cards: Sequence[RealmCard]) -> Callable[[RealmCard], tuple[Unread, ...]]:
    vocabulary = vocabulary_of(cards)
    return lambda card: read_card(card, vocabulary).unread
