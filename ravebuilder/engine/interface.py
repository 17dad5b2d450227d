"""What the rest of the code needs to know of a game and of a format, whichever they are."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from ravebuilder.engine.core.state import Table
from ravebuilder.engine.legality.charts import Chart
from ravebuilder.engine.legality.decklist import Decklist, Entry, PrintedCard, Zone
from ravebuilder.engine.legality.drafter import Brief, Drafter
from ravebuilder.engine.legality.house_rules import Changes, HouseRule, read_changes
from ravebuilder.engine.legality.repair import Repair, Supply
from ravebuilder.engine.legality.verdict import Verdict
from ravebuilder.engine.rates import Share
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.engine.text.reports import Explained, NoEffect, Unread

MOST_PLAYERS_ASKED = 9999

Decks = Sequence[Decklist[Any]]


@dataclass(frozen=True)
class CardWords:
    """What a report calls a card that was drawn, or drawn early, and what those words cover."""

    drawn: str
    early: str
    note: str


@dataclass(frozen=True)
class Game:
    slug: str
    name: str
    rulebook: Path
    card_fields: tuple[str, ...]
    card_from_json: Callable[[dict[str, Any]], PrintedCard]
    card_types: tuple[str, ...]
    sections: tuple[str, ...]
    may_repeat: Callable[[Any], bool]
    # Given the cards that are used together, what gives each one's text that is not simulated.
    unread_among: Callable[[Sequence[Any]], Callable[[Any], tuple[Unread, ...]]]
    # Each ability of a card, given the cards that it is used with, which need not include it.
    explain: Callable[[Any, Sequence[Any]], tuple[Explained, ...]]
    keywords: Callable[[Any], frozenset[str]]  # that a card has or grants, in lower case
    charts: Callable[[Decklist[Any]], list[Chart]]
    # Given a deck, a rough worth for each card that might join it, or None if it cannot help.
    promise_for: Callable[[Decklist[Any]], Callable[[Any], float | None]]
    endings: dict[str, str]  # each way to win, and its name
    possible_endings: Callable[[Changes], Sequence[str]]
    length_unit: str
    longest: int  # in that unit: a game that lasts so long is unfinished
    card_words: CardWords
    # Whether a report can fairly compare the card with the rest of its deck.
    is_ranked: Callable[[Any], bool] = field(default=lambda card: True)
    # More keys for a result, from the counts of its games' features, and those keys for a reader.
    summarise: Callable[[Mapping[str, int]], dict[str, Any]] = field(default=lambda features: {})
    findings: Callable[[Mapping[str, Any]], Iterable[Share]] = field(default=lambda result: ())


@dataclass(frozen=True)
class Spotlight:
    """A zone that a list sets some of its cards apart in."""

    zone: Zone
    heading: str
    admits: Callable[[Any], bool]
    is_implied: Callable[[Any], bool]  # the card is there whatever the list says
    put_in: str  # what the editor's buttons say, about {name}
    take_out: str


@dataclass(frozen=True)
class Format:
    slug: str
    name: str
    summary: str
    game: Game
    check: Callable[[Decklist[Any]], Verdict]
    # How many players these legal decks seat. Refuses decks that cannot play together.
    seats: Callable[[Decks], int]
    table: Callable[[Decks], Table]
    # The entries that a table deals, in their order before any shuffle.
    dealt: Callable[[Decklist[Any]], list[Entry[Any]]]
    # A deck's abilities that can do nothing under its rules, given all the cards in the game.
    no_effect: Callable[[Decklist[Any], Sequence[Any]], Iterable[NoEffect]]
    house_rules: tuple[HouseRule, ...]
    most_decks: int | None  # in a matchup; 1 for a pool that is dealt out
    spotlight: Spotlight | None = None
    has_a_queue: bool = False  # which `realm.drawing` deals sample hands from
    variant: str = ""  # why its matchups are not quite the printed game
    # For a pool: a title and the cards, with their zones, of each place that a seed deals to.
    sample_deal: Callable[[Decklist[Any], int], dict[str, list[tuple[str, Zone]]]] | None = None
    # The fewest changes that make a list legal.
    repair: Callable[[Decklist[Any], Supply[Any]], Repair] | None = None
    drafter: Callable[[Brief], Drafter] | None = None  # draws its decks, unless it is a pool

    @property
    def is_dealt_out(self) -> bool:
        return self.most_decks == 1

    @property
    def has_a_repair(self) -> bool:
        """For templates, which would call `repair` itself."""
        return self.repair is not None

    def under(
        self, deck: Decklist[Any], players: int | None, house_rules: Mapping[str, object]
    ) -> Decklist[Any]:
        """The list for that many players, with those house rules in place of any it had."""
        if players is not None and not 0 <= players <= MOST_PLAYERS_ASKED:
            message = f"The number of players is a whole number up to {MOST_PLAYERS_ASKED:,}."
            raise RefusalError(message, "limit", "players")
        changes = read_changes(self.house_rules, house_rules, self.name)
        return replace(deck, players=players, house_rules=changes)
