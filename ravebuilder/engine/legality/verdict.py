"""A legality verdict, and the findings that every format shares."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass, field
from typing import Any

from ravebuilder.engine.legality.decklist import Decklist
from ravebuilder.engine.names import name_key
from ravebuilder.engine.phrases import counted, listed, quoted

LEGAL = "legal"
ILLEGAL = "illegal"
UNVERIFIED = "unverified"
SET_ASIDE = "set_aside"

# These problems make a verdict unverified. Any other problem makes it illegal.
_DOUBTS = {"unknown_card", "unreadable_line"}


@dataclass(frozen=True)
class Problem:
    code: str
    message: str
    cards: tuple[str, ...] = ()
    details: dict[str, Any] = field(default_factory=dict)

    def to_json(self) -> dict[str, Any]:
        return {"code": self.code, **self.details, "cards": [*self.cards], "message": self.message}


@dataclass(frozen=True)
class Range:
    """How many of something a deck has, and how many it needs."""

    label: str
    found: int
    least: int
    most: int | None

    @property
    def is_met(self) -> bool:
        return self.least <= self.found and (self.most is None or self.found <= self.most)

    @property
    def needed(self) -> str:
        if self.most is None:
            return f"{self.least} or more"
        return (
            f"exactly {self.least}" if self.least == self.most else f"{self.least} to {self.most}"
        )

    @property
    def remedy(self) -> str:
        if self.found < self.least:
            return f"Add {self.least - self.found:,}."
        return f"Remove {self.found - (self.most or 0):,}."

    @property
    def room(self) -> int:
        """How many more it may have. Below 0 it has too many."""
        return (self.most or 0) - self.found

    @property
    def details(self) -> dict[str, Any]:
        return {"found": self.found, "min": self.least, "max": self.most}


@dataclass(frozen=True)
class Seating:
    """How a shared pool of cards is dealt among the players."""

    players: int
    seats: int  # the most players that it is enough for
    dealt: int
    left_over: int
    left_over_to: str
    next_player_needs: int | None  # more cards; None when the table is full

    @property
    def sentences(self) -> Iterator[str]:
        yield f"It seats {f'up to {self.seats:,} players' if self.seats else 'nobody yet'}."
        if self.players <= self.seats:
            where = "set aside" if self.left_over_to == "set_aside" else "left for the Boom Pile"
            yield (
                f"{self.players:,} players are dealt {self.dealt:,} cards each, "
                f"with {self.left_over or 'none'} {where}."
            )
        if self.next_player_needs is None:
            yield "That is as many as can play."
        elif self.players <= max(self.seats + 1, 2):
            more = counted(self.next_player_needs, "more card")
            yield f"Seating {max(self.seats + 1, 2):,} takes {more}."


@dataclass(frozen=True)
class Verdict:
    deck: Decklist[Any]
    counts: dict[str, int]
    ranges: tuple[Range, ...]
    problems: tuple[Problem, ...]
    warnings: tuple[Problem, ...]
    seating: Seating | None = None
    # The places left after every type's minimum, and how many of them the deck has filled.
    free_slots: Range | None = None

    @classmethod
    def of(
        cls,
        deck: Decklist[Any],
        counts: dict[str, int],
        ranges: Iterable[Range],
        problems: Iterable[Problem],
        warnings: Iterable[Problem],
    ) -> "Verdict":
        """Combine a format's own problems and warnings with those that apply to every format."""
        every_problem = (
            *problems,
            *_banned_cards(deck),
            *_wrong_game_cards(deck),
            *_unknown_cards_and_lines(deck),
        )
        every_warning = (*warnings, *_general_warnings(deck)) if deck.wants_warnings else ()
        return cls(deck, counts, tuple(ranges), every_problem, every_warning)

    @property
    def verdict(self) -> str:
        if any(problem.code not in _DOUBTS for problem in self.problems):
            return ILLEGAL
        return UNVERIFIED if self.problems else LEGAL

    @property
    def is_legal(self) -> bool:
        return not self.problems

    def to_json(self) -> dict[str, Any]:
        return {
            "verdict": self.verdict,
            "total": self.deck.total,
            "counts": self.counts,
            "cards": [
                {"name": entry.name, "count": entry.count, "zone": str(entry.zone)}
                for entry in self.deck.entries
            ],
            "problems": [problem.to_json() for problem in self.problems],
            "warnings": [warning.to_json() for warning in self.warnings],
            "house_rules": dict(self.deck.house_rules),
            **({"table": asdict(self.seating)} if self.seating else {}),
            **({"free_slots": self.free_slots.room} if self.free_slots else {}),
        }


def wrong_player_count(
    deck: Decklist[Any], game: str, least: int, most: int | None
) -> Iterator[Problem]:
    players = Range("Players", least if deck.players is None else deck.players, least, most)
    if not players.is_met:
        message = f"{counted(players.found, 'player')}: {game} is for {players.needed}."
        yield Problem("player_count", message, (), players.details)


def _banned_cards(deck: Decklist[Any]) -> Iterator[Problem]:
    if deck.banned:
        banned = {name_key(name) for name in deck.banned}
        for name in dict.fromkeys(e.name for e in deck.entries if name_key(e.name) in banned):
            yield Problem("banned_card", f"{name} is banned here. Replace it.", (name,))


def _wrong_game_cards(deck: Decklist[Any]) -> Iterator[Problem]:
    strays = [entry for entry in deck.unknown if entry.other_game]
    if strays:
        names = tuple(dict.fromkeys(entry.name for entry in strays))
        advice = "Check the list's format." if not deck.known else "Take that game's cards out."
        message = f"From {strays[0].other_game}: {listed(names)}. {advice}"
        yield Problem("wrong_game", message, names)


def _unknown_cards_and_lines(deck: Decklist[Any]) -> Iterator[Problem]:
    for entry in deck.unknown:
        if entry.other_game:
            continue
        message = f"No card named {quoted(entry.name)} is in this deck's sets."
        if entry.other_sets:
            message += f" It is in {listed(quoted(title) for _, title in entry.other_sets)}."
        elif entry.suggestions:
            message += f" Did you mean {listed(map(quoted, entry.suggestions), 'or')}?"
        sets = [set_id for set_id, _ in entry.other_sets]
        details = {"suggestions": [*entry.suggestions], "sets": sets}
        yield Problem("unknown_card", message, (entry.name,), details)
    for line in deck.unreadable:
        message = f"Line {line.line}, {quoted(line.text)}, is not a whole count and a card's name."
        yield Problem("unreadable_line", message, (), {"line": line.line, "text": line.text})


def no_effect_warning(card: str, text: str, why: str) -> Problem:
    return Problem("no_effect", f"No effect, on {card}: “{text}” {why}", (card,), {"text": text})


def possible_sideboard(deck: Decklist[Any]) -> Iterator[Problem]:
    if names := deck.possible_sideboard:
        message = (
            f"Counted in the deck, though after its only blank line: {listed(names)}. "
            "If that is a sideboard, write 'Sideboard' above it."
        )
        yield Problem("possible_sideboard", message, names)


def _general_warnings(deck: Decklist[Any]) -> Iterator[Problem]:
    for text in deck.set_aside:
        message = f"Set aside: {quoted(text)}. To include a card from it, list it with a count."
        yield Problem(SET_ASIDE, message, (), {"text": text})
    yield from possible_sideboard(deck)
    if deck.left_out:
        message = f"Left out, as a sideboard or with a count of 0: {listed(deck.left_out)}."
        yield Problem("left_out", message, deck.left_out)
    if deck.unknown_bans:
        names = listed(map(quoted, deck.unknown_bans))
        message = f"This bans no card in this deck's sets: {names}. Check the spelling."
        yield Problem("unknown_ban", message, deck.unknown_bans)
    if retired := tuple(dict.fromkeys(entry.name for entry in deck.entries if entry.is_retired)):
        message = f"Retired from its set, but still counted and played here: {listed(retired)}."
        yield Problem("retired_card", message, retired)
    incomplete = [card for card, _ in deck.known if card.blanks]
    if incomplete:
        message = f"A matchup needs numbers that are not given: {describe_blanks(incomplete)}."
        yield Problem("incomplete_card", message, tuple(card.name for card in incomplete))


def describe_blanks(cards: Iterable[Any]) -> str:
    return listed((f"{card.name} ({', '.join(card.blanks)})" for card in cards), most=40)
