"""A matchup: legal decks, their bots and a seed. It plays games, and reads their tally."""

import logging
import secrets
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from ravebuilder.engine.build.loader import build_name
from ravebuilder.engine.build.sources import engine_version
from ravebuilder.engine.core.batch import Batch
from ravebuilder.engine.core.state import Bot, RandomBot, Table
from ravebuilder.engine.decklist import Decklist, Entry, Zone
from ravebuilder.engine.formats import FORMATS, Format
from ravebuilder.engine.phrases import counted, listed, quoted
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.engine.tally import ERRORS_KEPT, Tally, wilson_interval
from ravebuilder.engine.verdict import Verdict, describe_blanks

logger = logging.getLogger(__name__)

BOTS: dict[str, Callable[[Table, int], Bot]] = {
    "standard": lambda table, seat: table.standard_bot(seat),
    "random": lambda table, seat: RandomBot(),
}
DEFAULT_BOT = "standard"
DEFAULT_GAMES = 10_000
MOST_GAMES = 1_000_000
SEEDS = 2**53  # what JavaScript holds exactly

# Games that a slow machine plays in a second, with either bot.
_GAMES_A_SECOND = {"compiled": 2500, "interpreted": 100}


@dataclass(frozen=True)
class Contender:
    """A legal deck with its cards' data, so that later changes to either do not reach it."""

    name: str
    format: Format
    deck: Decklist[Any]

    def to_json(self) -> dict[str, Any]:
        cards = [
            {"card": card.to_json(), "count": entry.count, "zone": entry.zone.value}
            for card, entry in self.deck.known
        ]
        return {"name": self.name, "format": self.format.slug, "cards": cards}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        deck_format = FORMATS[data["format"]]
        entries = []
        for line in data["cards"]:
            card = deck_format.game.card_from_json(line["card"])
            entries.append(Entry(card.name, line["count"], Zone(line["zone"]), card))
        return cls(data["name"], deck_format, Decklist(tuple(entries)))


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

    @classmethod
    def arrange(
        cls,
        decks: Sequence[Contender],
        bots: Sequence[str] = (),
        games: int = DEFAULT_GAMES,
        seed: int | None = None,
    ) -> Self:
        """The matchup, if these decks are legal and can play; otherwise a refusal."""
        if not decks:
            raise RefusalError("A matchup needs decks.", "deck_count", "decks")
        if not 1 <= games <= MOST_GAMES:
            raise RefusalError(
                f"A matchup is 1 to {MOST_GAMES:,} games, not {games:,}.", "limit", "games"
            )
        if seed is not None and not 0 <= seed < SEEDS:
            raise RefusalError(f"A seed is a whole number from 0 to {SEEDS - 1}.", "limit", "seed")
        contenders = _legal(decks)
        seats = decks[0].format.seats([contender.deck for contender in contenders])
        seed = secrets.randbelow(SEEDS) if seed is None else seed
        matchup = cls(contenders, _bots_for(seats, bots), games, seed)
        incomplete = [card for card in matchup.cards if card.blanks]
        if incomplete:
            message = f"These cards lack numbers that a game needs: {describe_blanks(incomplete)}."
            raise RefusalError(message, "incomplete_card", "decks")
        matchup.not_simulated()  # reads every card, so that what cannot be seated is refused now
        return matchup

    @property
    def format(self) -> Format:
        return self.contenders[0].format

    @property
    def cards(self) -> list[Any]:
        cards = {card for each in self.contenders for card, _ in each.deck.known}
        return sorted(cards, key=lambda card: (card.name, repr(card)))

    @property
    def games_a_second(self) -> int:
        return _GAMES_A_SECOND[build_name()]

    @cached_property
    def table(self) -> Table:
        return self.format.table([contender.deck for contender in self.contenders])

    def play(self, first: int, count: int) -> Iterator[Tally]:
        """Play games `first` onwards, in batches short enough for signals to be answered."""
        bots = [BOTS[name](self.table, seat) for seat, name in enumerate(self.bots)]
        size = max(self.games_a_second // 5, 1)
        for start in range(first, first + count, size):
            games = min(size, first + count - start)
            batch = Batch(self.table, bots, self.seed)
            batch.play(start, games)
            for game, error in batch.errors[:1]:
                logger.error("Game %d of seed %d raised.", game, self.seed, exc_info=error)
            yield Tally(
                games=games,
                wins_by=batch.wins_by,
                wins_starting=batch.wins_starting,
                draws=batch.draws,
                unfinished=batch.unfinished,
                errors=len(batch.errors),
                error_games=[game for game, _ in batch.errors[:ERRORS_KEPT]],
                length=batch.length,
                choices=batch.choices,
            )

    def not_simulated(self) -> list[dict[str, str]]:
        unread = self.format.game.unread_among(self.cards)
        return [
            {"card": card.name, "text": each.text, **({"hint": each.hint} if each.hint else {})}
            for card in self.cards
            for each in unread(card)
        ]

    def result(self, tally: Tally) -> dict[str, Any]:
        return {
            "games": tally.games,
            "seed": self.seed,
            "engine_version": engine_version(),
            "format": self.format.slug,
            "decks": [self._share(seat, tally) for seat in range(len(self.bots))],
            "draws": tally.draws,
            "unfinished": tally.unfinished,
            "errors": tally.errors,
            "error_games": tally.error_games,
            "mean_length": round(tally.length / max(tally.games - tally.errors, 1), 3),
            "choices": tally.choices,
            "not_simulated": self.not_simulated(),
        }

    def _share(self, seat: int, tally: Tally) -> dict[str, Any]:
        wins = sum(tally.wins_by[seat].values())
        return {
            "name": self.contenders[seat].name,
            "bot": self.bots[seat],
            "wins": wins,
            "win_rate": wins / tally.games,
            "interval": [round(end, 6) for end in wilson_interval(wins, tally.games)],
            "wins_by": {key: tally.wins_by[seat].get(key, 0) for key in self.format.game.endings},
            "going_first": {
                "games": len(range(seat, tally.games, len(self.bots))),
                "wins": tally.wins_starting[seat],
            },
        }


def _legal(decks: Sequence[Contender]) -> tuple[Contender, ...]:
    verdicts = [each.format.check(each.deck) for each in decks]
    illegal = [(n, decks[n].name, v) for n, v in enumerate(verdicts) if not v.is_legal]
    if illegal:
        raise IllegalDecksError(illegal)
    return tuple(Contender(d.name, d.format, v.deck) for d, v in zip(decks, verdicts, strict=True))


def _bots_for(seats: int, bots: Sequence[str]) -> tuple[str, ...]:
    for name in bots:
        if name not in BOTS:
            message = f"There is no bot {quoted(name)}. Choose {listed(BOTS, 'or')}."
            raise RefusalError(message, "unknown_bot", "bots")
    if len(bots) not in (0, 1, seats):
        message = f"{counted(len(bots), 'bot')} for {seats} players: name one for all, or one each."
        raise RefusalError(message, "bot_count", "bots")
    return tuple(bots) if len(bots) == seats else (bots[0] if bots else DEFAULT_BOT,) * seats
