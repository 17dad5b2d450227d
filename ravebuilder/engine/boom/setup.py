"""Turns legal Boom Ravers lists into a table: one pool dealt out, or a hand each (BG1)."""

import tomllib
from collections.abc import Callable, Sequence
from pathlib import Path

from ravebuilder.engine.boom.bots.weights import Weights
from ravebuilder.engine.boom.cards import BoomCard
from ravebuilder.engine.boom.deck.legality import Census, Deck, players_at
from ravebuilder.engine.boom.deck.modes import FEWEST_PLAYERS, Mode
from ravebuilder.engine.boom.play.definitions import CardDef
from ravebuilder.engine.boom.play.table import HandsTable, SharedTable
from ravebuilder.engine.boom.play.terms import Phase
from ravebuilder.engine.boom.text.reader import define, read_text
from ravebuilder.engine.core.rng import stream
from ravebuilder.engine.legality.decklist import Entry, Zone, in_dealing_order
from ravebuilder.engine.legality.verdict import Range
from ravebuilder.engine.phrases import listed
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.engine.text.reports import Unread

WEIGHTS_FILE = Path(__file__).with_name("bots") / "weights.toml"
WEIGHT_TABLES = tomllib.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))
WEIGHTS = Weights(WEIGHT_TABLES["merits"] | WEIGHT_TABLES["chances"])


def table_seats(mode: Mode, decks: Sequence[Deck]) -> int:
    if len(decks) != 1:
        message = f"A table is one deck, dealt out to its players, not {len(decks)} decks."
        raise RefusalError(message, "deck_count", "decks")
    return players_at(mode, decks[0])


def hand_seats(mode: Mode, decks: Sequence[Deck]) -> int:
    hands = Range("Hands", len(decks), FEWEST_PLAYERS, mode.most_players)
    if not hands.is_met:
        message = f"{mode.name} is played by {hands.needed} hands, not {len(decks)}."
        raise RefusalError(message, "deck_count", "decks")
    sizes = [Census.of(mode, deck).in_play for deck in decks]
    if len(set(sizes)) > 1:
        aside = "" if mode.keeps_specials(decks[0].house_rules) else ", without their Specials"
        message = f"Hands must be equal, and these have {listed(map(str, sizes))} cards{aside}."
        raise RefusalError(message, "unequal_hands", "decks")
    if sum(sizes) < mode.smallest_pool:
        message = (
            f"{mode.name} needs {mode.smallest_pool} or more cards in all, and these hands have "
            f"{sum(sizes)}. Use hands of {mode.share_of_pool(len(sizes))}, or more hands."
        )
        raise RefusalError(message, "deck_size", "decks")
    return len(decks)


def dealt(mode: Mode, deck: Deck) -> list[Entry[BoomCard]]:
    keeps_specials = mode.keeps_specials(deck.house_rules)
    return in_dealing_order(e for card, e in deck.known if keeps_specials or not card.is_special)


def _cards(mode: Mode, deck: Deck, zone: Zone, known: dict[BoomCard, CardDef]) -> list[CardDef]:
    cards = []
    for entry in dealt(mode, deck):
        if entry.zone is zone and entry.card is not None:
            cards += [known.setdefault(entry.card, define(entry.card))] * entry.count
    return cards


def shared_table(mode: Mode, decks: Sequence[Deck]) -> SharedTable:
    [deck] = decks
    pool = _cards(mode, deck, Zone.MAIN, {})
    players = players_at(mode, deck)
    each = mode.dealt(len(pool), players)
    return SharedTable(mode.rules(deck.house_rules), WEIGHTS, pool, players, each)


def hands_table(mode: Mode, decks: Sequence[Deck]) -> HandsTable:
    known: dict[BoomCard, CardDef] = {}
    piles = [_cards(mode, deck, Zone.MAIN, known) for deck in decks]
    battle_decks = [_cards(mode, deck, Zone.BATTLE, known) for deck in decks]
    return HandsTable(mode.rules(decks[0].house_rules), WEIGHTS, piles, battle_decks)


def sample_deal(mode: Mode, deck: Deck, seed: int) -> dict[str, list[tuple[str, Zone]]]:
    """The first game of that seed as it starts, with the standard bot's Battle Decks."""
    table = shared_table(mode, [deck])
    *hands, leftovers = table.hands(seed, 0)
    state, rng = table.deal(seed, 0), stream(seed, 0, 0)
    while state.phase == Phase.SETUP:
        state.apply(table.standard_bot(state.actor).choose(state, rng))
    places = {}
    for player, hand in zip(state.players, hands, strict=True):
        pile = player.pile.cards() if mode.face_up else hand
        places[f"Seat {player.seat + 1}"] = [
            *((card.name, Zone.BATTLE) for card in player.battle_deck),
            *((card.name, Zone.MAIN) for card in pile),
        ]
    title = "Boom Pile" if mode.face_up else "Set aside"
    return places | ({title: [(card.name, Zone.MAIN) for card in leftovers]} if leftovers else {})


def unread_among(cards: Sequence[BoomCard]) -> Callable[[BoomCard], tuple[Unread, ...]]:
    return lambda card: read_text(card).unread
