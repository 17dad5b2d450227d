"""Every kind of study, and checking one before it is played."""

from collections.abc import Mapping, Sequence
from typing import Any

from ravebuilder.engine.legality.repair import Supply
from ravebuilder.engine.names import name_key
from ravebuilder.engine.phrases import listed, quoted
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.engine.simulation.matchup import (
    DEFAULT_EXPERT_GAMES,
    EXPERT,
    Contender,
    Matchup,
    choose_seed,
)
from ravebuilder.engine.studies.balance import Balance
from ravebuilder.engine.studies.builder import Building
from ravebuilder.engine.studies.comparison import Comparison
from ravebuilder.engine.studies.design import Design, Single
from ravebuilder.engine.studies.fields import Gauntlet, Grid
from ravebuilder.engine.studies.swaps import candidates
from ravebuilder.engine.studies.tuner import MOST_SWAPS, Tuning
from ravebuilder.engine.studies.what_if import WhatIf

KINDS: dict[str, type[Design]] = {
    each.kind: each
    for each in (Single, Gauntlet, Grid, Comparison, Tuning, Balance, WhatIf, Building)
}
MOST_DECKS = 16

Rules = Mapping[str, object]


class Arranger:
    """Each method returns a design whose pairings can all be played, or raises `RefusalError`."""

    def __init__(
        self,
        games: int | None = None,
        seed: int | None = None,
        bots: Sequence[str] = (),
        house_rules: Rules | None = None,
        players: int | None = None,
    ) -> None:
        self.games = games
        self.seed = choose_seed(seed)
        self.bots = bots
        self.house_rules = house_rules or {}
        self.players = players

    def matchup(self, decks: Sequence[Contender]) -> Design:
        made = Matchup.arrange(
            decks, self.bots, self.games, self.seed, self.house_rules, self.players
        )
        return Single(made.contenders, made.bots, made.games, made.seed)

    def gauntlet(self, deck: Contender, field: Sequence[Contender]) -> Design:
        return Gauntlet(*self._check_pairings(Gauntlet, deck, field, self.house_rules), self.seed)

    def grid(self, decks: Sequence[Contender]) -> Design:
        if not 2 <= len(decks) <= MOST_DECKS:
            message = f"A grid is 2 to {MOST_DECKS} decks, not {len(decks)}."
            raise RefusalError(message, "deck_count", "decks")
        if len(set(self.bots)) > 1:
            raise RefusalError("One bot plays every deck of a grid.", "bot_count", "bots")
        return Grid(*self._check_pairings(Grid, decks[0], decks[1:], self.house_rules), self.seed)

    def compare(
        self,
        before: Sequence[Contender],
        after: Sequence[Contender],
        rules: tuple[Rules, Rules],
        set_revisions: Sequence[Mapping[str, int]],
    ) -> Design:
        """Each side is the deck and then its field."""
        if before[0].format is not after[0].format:
            message = "Only decks of one format can be compared."
            raise RefusalError(message, "mixed_formats", "after")
        (old, bots, games), (new, other_bots, _) = (
            self._check_pairings(Comparison, side[0], side[1:], {**self.house_rules, **own})
            for side, own in zip((before, after), rules, strict=True)
        )
        if len(bots) != len(other_bots):
            message = "The two tables are for different numbers of players. Give one number."
            raise RefusalError(message, "player_count", "players")
        return Comparison([*old, *new], bots, games, self.seed, {"set_revisions": set_revisions})

    def tune(
        self,
        deck: Contender,
        field: Sequence[Contender],
        supply: Supply[Any],
        locked: Sequence[str] = (),
        most_swaps: int = 1,
    ) -> Design:
        """Every copy of a locked card stays."""
        if not 1 <= most_swaps <= MOST_SWAPS:
            message = f"A tuning makes 1 to {MOST_SWAPS} swaps, not {most_swaps:,}."
            raise RefusalError(message, "limit", "most_swaps")
        decks, bots, games = self._check_pairings(Tuning, deck, field, self.house_rules)
        staying, owned = _names_to_lock(decks[0], locked), supply.owned
        cards = candidates(deck.format, decks[0].deck, supply, staying)
        if not cards:
            where = "the deck's sets" if owned is None else "your collection"
            but = " Lock fewer cards, or add more to try." if staying else ""
            message = f"No card in {where} could be swapped in, paid for and simulated.{but}"
            raise RefusalError(message, "no_candidates")
        options = {
            "candidates": [card.to_json() for card in cards],
            "owned": owned is not None,
            "copies": None if owned is None else {card.name: owned[card.name] for card in cards},
            "locked": staying,
            "most_swaps": most_swaps,
        }
        return Tuning(decks, bots, games, self.seed, options)

    def _check_pairings(
        self, kind: type[Design], deck: Contender, field: Sequence[Contender], rules: Rules
    ) -> tuple[list[Contender], tuple[str, ...], int]:
        """Check the deck against each of the field. Returns the decks, bots and number of games."""
        if deck.format.is_dealt_out and (kind is not Comparison or field):
            message = "A table is dealt out to its players, so it has no field to play against."
            raise RefusalError(message, "deck_count", "field")
        if not deck.format.is_dealt_out and not 1 <= len(field) <= MOST_DECKS:
            message = f"A field is 1 to {MOST_DECKS} decks, not {len(field)}."
            raise RefusalError(message, "deck_count", "field")
        usual = DEFAULT_EXPERT_GAMES if EXPERT in self.bots else kind.usual_games
        games = usual if self.games is None else self.games
        decks = Matchup.legal([deck, *field], self.players, rules)
        for seating in [[decks[0], rival] for rival in decks[1:]] or [[*decks]]:
            made = Matchup.arrange(seating, self.bots, games, self.seed, rules, self.players)
        return list(decks), made.bots, games


def _names_to_lock(deck: Contender, typed: Sequence[str]) -> list[str]:
    """As the deck spells them."""
    names = {name_key(name): name for name in deck.deck.copies()}
    if unknown := [quoted(each) for each in typed if name_key(each) not in names]:
        message = f"{deck.name} has no card {listed(unknown, 'or')} to lock."
        raise RefusalError(message, "unknown_card", "locked")
    return sorted({names[name_key(each)] for each in typed})
