"""A matchup: legal decks, their bots and a seed. It plays games, and reads their tally."""

import logging
import secrets
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from math import inf
from typing import Any, Self

from ravebuilder.engine.build.sources import engine_version
from ravebuilder.engine.core.batch import Run
from ravebuilder.engine.core.expert import ExpertBot
from ravebuilder.engine.core.state import Bot, RandomBot, Table
from ravebuilder.engine.formats import FORMATS
from ravebuilder.engine.interface import Decks, Format
from ravebuilder.engine.legality.decklist import Decklist, Entry, Zone
from ravebuilder.engine.legality.verdict import Verdict, describe_blanks
from ravebuilder.engine.phrases import counted, listed, quoted, told_apart
from ravebuilder.engine.rates import wilson_interval
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.engine.simulation import breakdown
from ravebuilder.engine.simulation.card_effects import with_effects
from ravebuilder.engine.simulation.notable_games import telling_games
from ravebuilder.engine.simulation.steps import Steps
from ravebuilder.engine.simulation.tally import Tally

logger = logging.getLogger(__name__)

# Each function builds a bot from the table, the bot's seat and the number of seats.
BOTS: dict[str, Callable[[Table, int, int], Bot]] = {
    "standard": lambda table, seat, seats: table.standard_bot(seat),
    "expert": lambda table, seat, seats: ExpertBot([*map(table.standard_bot, range(seats))]),
    "random": lambda table, seat, seats: RandomBot(),
}
DEFAULT_BOT = "standard"
DEFAULT_GAMES = 10_000
MOST_GAMES = 1_000_000
EXPERT = "expert"
DEFAULT_EXPERT_GAMES = 200
MOST_EXPERT_GAMES = 5000
SEEDS = 2**53  # JavaScript holds integers exactly only up to this

MOST_SEATS = 64

# Batches are short because compiled code handles no signals, and can be paused only between them.
_BATCH_SECONDS = 0.05


@dataclass(frozen=True)
class Contender:
    """A legal deck with a copy of its cards' data, so that later edits do not affect it."""

    name: str
    format: Format
    deck: Decklist[Any]

    def to_json(self) -> dict[str, Any]:
        cards = [
            {"card": card.to_json(), "count": entry.count, "zone": entry.zone.value}
            | ({"place": entry.place} if entry.place else {})
            for card, entry in self.deck.known
        ]
        return {
            "name": self.name,
            "format": self.format.slug,
            "cards": cards,
            "players": self.deck.players,
            "house_rules": dict(self.deck.house_rules),
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        deck_format = FORMATS[data["format"]]
        entries = []
        for line in data["cards"]:
            card = deck_format.game.card_from_json(line["card"])
            zone, place = Zone(line["zone"]), line.get("place", 0)
            entries.append(Entry(card.name, line["count"], zone, card, place=place))
        deck = Decklist(tuple(entries), players=data["players"], house_rules=data["house_rules"])
        return cls(data["name"], deck_format, deck)


class IllegalDecksError(RefusalError):
    """`decks` holds the place, name and verdict of each deck that is not legal."""

    def __init__(self, decks: list[tuple[int, str, Verdict]]) -> None:
        reasons = (
            f"{name} is {verdict.verdict}. {' '.join(p.message for p in verdict.problems)}"
            for _, name, verdict in decks
        )
        super().__init__("\n".join(reasons), "illegal_deck")
        self.decks = decks


@dataclass(frozen=True)
class Matchup:
    contenders: tuple[Contender, ...]
    bots: tuple[str, ...]  # one for each seat
    games: int
    seed: int
    detailed: bool = True  # with lengths, mulligans, each card's figures and telling games
    keeps_winners: bool = False  # whether its tallies record each game's winner
    set_table: Callable[[Decks], Table] | None = None  # in place of its format's way

    @classmethod
    def arrange(
        cls,
        decks: Sequence[Contender],
        bots: Sequence[str] = (),
        games: int | None = None,
        seed: int | None = None,
        house_rules: Mapping[str, object] | None = None,
        players: int | None = None,
    ) -> Self:
        """The matchup, if these decks are legal under its house rules and can play together."""
        if not decks:
            raise RefusalError("A matchup needs decks.", "deck_count", "decks")
        games = checked_game_count(games, bots)
        seed = choose_seed(seed)
        contenders = cls.legal(decks, players, house_rules or {})
        seats = _checked_seat_count(contenders, players)
        matchup = cls(contenders, bots_for(seats, bots), games, seed)
        incomplete = [card for card in matchup.cards if card.blanks]
        if incomplete:
            message = f"These cards lack numbers that a game needs: {describe_blanks(incomplete)}."
            raise RefusalError(message, "incomplete_card", "decks")
        matchup.format.game.unread_among(matchup.cards)  # refuses cards of too many colours
        return matchup

    @staticmethod
    def legal(
        decks: Sequence[Contender], players: int | None, house_rules: Mapping[str, object]
    ) -> tuple[Contender, ...]:
        """The decks under these conditions. If any is illegal, raises with all their problems."""
        _refuse_mixed_formats(decks)
        return _checked_decks([_with_conditions(each, players, house_rules) for each in decks])

    @property
    def format(self) -> Format:
        return self.contenders[0].format

    @cached_property
    def cards(self) -> list[Any]:
        cards = {card for each in self.contenders for card, _ in each.deck.known}
        are_namesakes = len({card.name for card in cards}) < len(cards)
        return sorted(cards, key=lambda card: (card.name, repr(card) if are_namesakes else ""))

    @property
    def decks(self) -> list[Decklist[Any]]:
        return [contender.deck for contender in self.contenders]

    def reading(self) -> Steps[None]:
        """After this, `table` and `result` are quick."""
        return reading(self.format, self.cards)

    @cached_property
    def table(self) -> Table:
        return (self.set_table or self.format.table)(self.decks)

    def at(self, game: int) -> Self:
        """The matchup in which that game is played."""
        return self

    def play(self, first: int, count: int, seconds: float = inf) -> Iterator[Tally]:
        """Play games from number `first`, yielding a tally for each short batch.

        The size of the batches does not affect any game. The details of all the games come with the
        last tally, since they are slow to add up. After `seconds` of CPU time it ends the game in
        hand, which may be the first, and leaves the rest.
        """
        seats = len(self.bots)
        bots = [BOTS[name](self.table, seat, seats) for seat, name in enumerate(self.bots)]
        run = Run(self.table, bots, self.seed, first, count, self.detailed)
        deadline = time.thread_time() + seconds
        while run.game < run.end:
            counts = run.play(_BATCH_SECONDS)
            if time.thread_time() >= deadline:
                run.start_no_more()
            for game, error in counts.errors[:1]:
                logger.error("Game %d of seed %d raised.", game, self.seed, exc_info=error)
            ledger = run.ledger if run.game == run.end else None
            yield Tally.of(counts, ledger, keeps_winners=self.keeps_winners)

    def not_simulated(self) -> list[dict[str, str]]:
        unread = self.format.game.unread_among(self.cards)
        return [
            {"card": card.name, "text": each.text, **({"hint": each.hint} if each.hint else {})}
            for card in self.cards
            for each in unread(card)
        ]

    def no_effect(self) -> list[dict[str, str]]:
        found = (each for deck in self.decks for each in self.format.no_effect(deck, self.cards))
        return [asdict(each) for each in dict.fromkeys(found)]

    def plays_as(self) -> list[dict[str, str]]:
        return [{"card": card.name, "text": card.plays_as} for card in self.cards if card.plays_as]

    def result(self, tally: Tally) -> dict[str, Any]:
        return {
            "games": tally.games,
            "seed": self.seed,
            "engine_version": engine_version(),
            "format": self.format.slug,
            "variant": self.format.variant or None,
            "house_rules": dict(self.decks[0].house_rules),
            "decks": [self._share(seat, tally) for seat in range(len(self.bots))],
            "wins_by_turn_order": tally.wins_by_place,
            "draws": tally.draws,
            "unfinished": tally.unfinished,
            "errors": tally.errors,
            "error_games": tally.error_games,
            "mean_length": round(tally.length / max(tally.games - tally.errors, 1), 3),
            "choices": tally.choices,
            "not_simulated": self.not_simulated(),
            "no_effect": self.no_effect(),
            "plays_as": self.plays_as(),
            **self.format.game.summarise(tally.features),
            **(self._details(tally) if self.detailed else {}),
        }

    def _name(self, seat: int) -> str:
        return f"Seat {seat + 1}" if self.format.is_dealt_out else self.contenders[seat].name

    def _details(self, tally: Tally) -> dict[str, Any]:
        names = told_apart([self._name(seat) for seat in range(len(self.bots))])
        outcomes = tally.details.shortest_first()
        return {
            "lengths": breakdown.lengths(tally.details, len(self.bots)),
            "telling_games": telling_games(outcomes, names, self.format.game.endings),
        }

    def _details_of(self, seat: int, tally: Tally) -> dict[str, Any]:
        """One seat's mulligans and cards. A table's cards are all counted under the first seat."""
        cards = []
        if seat < len(self.decks):
            wins_by = tally.wins_by if self.format.is_dealt_out else [tally.wins_by[seat]]
            wins = sum(sum(each.values()) for each in wins_by)
            games = (tally.games - tally.errors) * len(wins_by)
            cards = breakdown.cards(tally.details, seat, self.decks[seat], wins, games)
            cards = with_effects(cards, self.format, self.decks[seat], len(self.decks))
        return {"mulligans": breakdown.mulligans(tally.details, seat), "cards": cards}

    def _share(self, seat: int, tally: Tally) -> dict[str, Any]:
        wins = sum(tally.wins_by[seat].values())
        endings = self.format.game.possible_endings(self.decks[0].house_rules)
        return {
            "name": self._name(seat),
            "bot": self.bots[seat],
            "wins": wins,
            "win_rate": wins / tally.games,
            "interval": [round(end, 6) for end in wilson_interval(wins, tally.games)],
            "wins_by": {key: tally.wins_by[seat].get(key, 0) for key in endings},
            "going_first": {
                "games": len(range(seat, tally.games, len(self.bots))),
                "wins": tally.wins_starting[seat],
            },
            **(self._details_of(seat, tally) if self.detailed else {}),
        }


def reading(deck_format: Format, cards: Sequence[Any]) -> Steps[None]:
    """Reads the text of cards that are used together. The process keeps what it has read."""
    unread = deck_format.game.unread_among(cards)
    for card in cards:
        unread(card)
        yield


def checked_game_count(games: int | None, bots: Sequence[str], what: str = "matchup") -> int:
    if games is None:
        return DEFAULT_EXPERT_GAMES if EXPERT in bots else DEFAULT_GAMES
    most, which = (MOST_EXPERT_GAMES, " with an expert bot") if EXPERT in bots else (MOST_GAMES, "")
    if not 1 <= games <= most:
        message = f"A {what}{which} is 1 to {most:,} games, not {games:,}."
        raise RefusalError(message, "limit", "games")
    return games


def choose_seed(seed: int | None) -> int:
    if seed is not None and not 0 <= seed < SEEDS:
        raise RefusalError(f"A seed is a whole number from 0 to {SEEDS - 1}.", "limit", "seed")
    return secrets.randbelow(SEEDS) if seed is None else seed


def _refuse_mixed_formats(decks: Sequence[Contender]) -> None:
    formats = {each.format.name: each.name for each in reversed(decks)}
    if len(formats) > 1:
        kinds = listed(f"{name} ({deck_format})" for deck_format, name in reversed(formats.items()))
        message = f"Decks of different formats cannot play together: {kinds}."
        raise RefusalError(message, "mixed_formats", "decks")


def _with_conditions(
    each: Contender, players: int | None, house_rules: Mapping[str, object]
) -> Contender:
    players = each.deck.players if players is None else players
    return replace(each, deck=each.format.under(each.deck, players, house_rules))


def _checked_seat_count(contenders: Sequence[Contender], players: int | None) -> int:
    seats = contenders[0].format.seats([contender.deck for contender in contenders])
    if players not in (None, seats):
        message = f"{seats} hands seat {seats} players, not {players}. Name a hand for each."
        raise RefusalError(message, "player_count", "players")
    if seats > MOST_SEATS:
        raise RefusalError(f"A matchup seats at most {MOST_SEATS} players.", "limit", "players")
    return seats


def _checked_decks(decks: Sequence[Contender]) -> tuple[Contender, ...]:
    verdicts = [each.format.check(replace(each.deck, wants_warnings=False)) for each in decks]
    illegal = [(n, decks[n].name, v) for n, v in enumerate(verdicts) if not v.is_legal]
    if illegal:
        raise IllegalDecksError(illegal)
    return tuple(Contender(d.name, d.format, v.deck) for d, v in zip(decks, verdicts, strict=True))


def bots_for(seats: int, bots: Sequence[str]) -> tuple[str, ...]:
    for name in bots:
        if name not in BOTS:
            message = f"There is no bot {quoted(name)}. Choose {listed(BOTS, 'or')}."
            raise RefusalError(message, "unknown_bot", "bots")
    if len(bots) not in (0, 1, seats):
        message = f"{counted(len(bots), 'bot')} for {seats} players: name one for all, or one each."
        raise RefusalError(message, "bot_count", "bots")
    return tuple(bots) if len(bots) == seats else (bots[0] if bots else DEFAULT_BOT,) * seats
