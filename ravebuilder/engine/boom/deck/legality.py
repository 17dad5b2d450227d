"""Boom Ravers' setup rules, for a shared table and for one player's hand.

Nothing limits duplicates, Categories or kinds (BG6). A rule is broken only if it is broken
whatever the unknown cards turn out to be.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain

from ravebuilder.engine.boom.cards import BoomCard
from ravebuilder.engine.boom.deck.modes import FEWEST_PLAYERS, Mode
from ravebuilder.engine.boom.text.no_effect import no_effect_among
from ravebuilder.engine.legality.decklist import Decklist, Zone, merged
from ravebuilder.engine.legality.verdict import (
    Problem,
    Range,
    Seating,
    Verdict,
    no_effect_warning,
    wrong_player_count,
)
from ravebuilder.engine.phrases import counted, listed
from ravebuilder.engine.text.reports import NoEffect

Deck = Decklist[BoomCard]

USUAL_PLAYERS = 4  # in Top Raver (BT1)


@dataclass(frozen=True)
class Census:
    battle: int
    special: int
    unknown: int
    taken_out: int  # the Specials, where they are not played

    @classmethod
    def of(cls, mode: Mode, deck: Deck) -> "Census":
        special = sum(entry.count for card, entry in deck.known if card.is_special)
        unknown = sum(entry.count for entry in deck.unknown)
        taken_out = 0 if mode.keeps_specials(deck.house_rules) else special
        return cls(deck.total - special - unknown, special, unknown, taken_out)

    @property
    def in_play(self) -> int:
        return self.battle + self.special + self.unknown - self.taken_out

    @property
    def counts(self) -> dict[str, int]:
        return {"battle": self.battle, "special": self.special}


def players_at(mode: Mode, deck: Deck) -> int:
    """The number that was asked for, or the nearest that the mode allows."""
    players = max(deck.players or 0, FEWEST_PLAYERS)
    return min(players, mode.most_players or players)


def check_table(mode: Mode, listed_deck: Deck) -> Verdict:
    deck = _zoned(listed_deck, has_battle_deck=False)
    census = Census.of(mode, deck)
    players = players_at(mode, deck)
    size = Range("Cards", census.in_play, mode.pool_for(players), None)
    battlers = Range("Battle cards", census.battle + census.unknown, mode.face_up * players, None)
    problems = [
        *wrong_player_count(deck, mode.name, FEWEST_PLAYERS, mode.most_players),
        *wrong_size(mode, deck, census, size, f"a table of {players:,}"),
        *too_few_battle_cards(deck, battlers, players),
    ]
    warnings = chain(_advice(mode, deck, census), _many_players(mode, players))
    ranges = [size, battlers] if mode.face_up else [size]
    verdict = Verdict.of(deck, census.counts, ranges, problems, warnings)
    is_seatable = deck.players in (None, players)
    return replace(verdict, seating=seating(mode, census, players) if is_seatable else None)


def check_hand(mode: Mode, listed_deck: Deck) -> Verdict:
    deck = _zoned(listed_deck, has_battle_deck=mode.face_up > 0)
    census = Census.of(mode, deck)
    size = Range("Cards", census.in_play, mode.smallest_hand, mode.largest_hand)
    ranges, counts = [size], census.counts
    problems = [
        *wrong_player_count(deck, mode.name, FEWEST_PLAYERS, mode.most_players),
        *wrong_size(mode, deck, census, size, "a hand"),
    ]
    if mode.face_up:
        counts["battle_deck"] = sum(e.count for e in deck.entries if e.zone is Zone.BATTLE)
        ranges.append(Range("Battle Deck", counts["battle_deck"], mode.face_up, mode.face_up))
        problems += [*wrong_battle_deck_size(deck, ranges[-1]), *specials_in_battle_deck(deck)]
    warnings = chain(_advice(mode, deck, census), _small_hand(mode, deck, size))
    return Verdict.of(deck, counts, ranges, problems, warnings)


def _zoned(deck: Deck, *, has_battle_deck: bool) -> Deck:
    entries = (
        entry if has_battle_deck and entry.zone is Zone.BATTLE else replace(entry, zone=Zone.MAIN)
        for entry in deck.entries
    )
    return replace(deck, entries=merged(entries))


def wrong_size(mode: Mode, deck: Deck, census: Census, size: Range, what: str) -> Iterator[Problem]:
    # Where Specials are taken out, the unknown cards could all be Specials.
    fewest = size.found - (0 if mode.keeps_specials(deck.house_rules) else census.unknown)
    too_many = size.most is not None and fewest > size.most
    if too_many or (size.found < size.least and not deck.unreadable):
        message = counted(size.found, "card")
        if census.taken_out:
            message += f", without the {counted(census.taken_out, 'Special')}"
        message += f": {what} needs {size.needed}. {size.remedy}"
        yield Problem("deck_size", message, (), size.details)


def too_few_battle_cards(deck: Deck, battlers: Range, players: int) -> Iterator[Problem]:
    """Every player has to be able to lay out a Battle Deck (BB7)."""
    if not battlers.is_met and not deck.unreadable:
        message = (
            f"{counted(battlers.found, 'battle card')}: {players} Battle Decks need "
            f"{battlers.least} that are not Specials. {battlers.remedy}"
        )
        yield Problem("too_few_battle_cards", message, (), battlers.details)


def wrong_battle_deck_size(deck: Deck, size: Range) -> Iterator[Problem]:
    is_short = size.found < size.least
    if not size.is_met and not (is_short and deck.unreadable):
        message = f"{counted(size.found, 'card')} face up, not {size.least}. {size.remedy}"
        if not size.found or size.found == deck.total:
            message += " In a list they go under 'Battle Deck', with a blank line after."
        names = tuple(entry.name for entry in deck.entries if entry.zone is Zone.BATTLE)
        yield Problem("battle_deck_size", message, () if is_short else names, size.details)


def specials_in_battle_deck(deck: Deck) -> Iterator[Problem]:
    names = tuple(c.name for c, e in deck.known if c.is_special and e.zone is Zone.BATTLE)
    if names:
        message = f"A Special cannot start in the Battle Deck. Move {listed(names)} to the pile."
        yield Problem("special_in_battle_deck", message, names)


def _advice(mode: Mode, deck: Deck, census: Census) -> Iterator[Problem]:
    if census.taken_out:
        names = tuple(card.name for card, _ in deck.known if card.is_special)
        message = f"Taken out unless the house rule for Specials is on: {listed(names)}."
        yield Problem("specials_taken_out", message, names)
    elif census.special and not mode.face_up and not census.battle + census.unknown:
        yield Problem("only_specials", "A player who holds only Specials is out at once.")
    for each in without_effect(mode, deck):
        yield no_effect_warning(each.card, each.text, each.why)


def without_effect(mode: Mode, deck: Deck) -> Iterator[NoEffect]:
    if mode.keeps_specials(deck.house_rules):
        specials = [card for card, _ in deck.known if card.is_special]
        yield from no_effect_among(specials, mode.rules(deck.house_rules))


def _many_players(mode: Mode, players: int) -> Iterator[Problem]:
    if mode.most_players is None and players > USUAL_PLAYERS:
        message = f"{mode.name} is printed for 2 to 4 players, or more with enough cards."
        yield Problem("many_players", message)


def _small_hand(mode: Mode, deck: Deck, size: Range) -> Iterator[Problem]:
    players = players_at(mode, deck)
    if size.is_met and size.found * players < mode.smallest_pool:
        message = (
            f"A game needs {mode.smallest_pool} cards in all, so hands of {size.found} need "
            f"{mode.share_of_pool(size.found)} players. "
            f"For {players}, make it {mode.share_of_pool(players)} cards."
        )
        yield Problem("small_hand", message)


def seating(mode: Mode, census: Census, players: int) -> Seating:
    battlers = census.battle + census.unknown

    def short_for(table: int) -> int:
        return max(mode.pool_for(table) - census.in_play, mode.face_up * table - battlers, 0)

    most = mode.most_players or census.in_play
    seats = max((n for n in range(FEWEST_PLAYERS, most + 1) if not short_for(n)), default=0)
    dealt = mode.dealt(census.in_play, players)
    one_more = max(seats + 1, FEWEST_PLAYERS)
    return Seating(
        players=players,
        seats=seats,
        dealt=dealt,
        left_over=census.in_play - dealt * players,
        left_over_to=mode.leftovers,
        next_player_needs=None if seats == mode.most_players else short_for(one_more),
    )
