"""The games and their formats: the one place where the rest of the code finds a game's rules."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from ravebuilder.engine.core.state import Table
from ravebuilder.engine.decklist import Decklist, PrintedCard
from ravebuilder.engine.phrases import listed, quoted
from ravebuilder.engine.realm import legality as realm_legality
from ravebuilder.engine.realm import seating as realm_seating
from ravebuilder.engine.realm.cards import RealmCard
from ravebuilder.engine.realm.play.terms import BY_CREW, BY_KANDI, BY_STAMINA
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.engine.sentences import Unread
from ravebuilder.engine.verdict import Verdict


@dataclass(frozen=True)
class Game:
    slug: str
    name: str
    card_from_json: Callable[[dict[str, Any]], PrintedCard]
    # Given the cards that are used together, what gives each one's text that is not simulated.
    unread_among: Callable[[Sequence[Any]], Callable[[Any], tuple[Unread, ...]]]
    endings: dict[str, str]
    length_unit: str


@dataclass(frozen=True)
class Format:
    slug: str
    name: str
    game: Game
    check: Callable[[Decklist[Any]], Verdict]
    # How many players these legal decks seat. Refuses decks that cannot play together.
    seats: Callable[[Sequence[Decklist[Any]]], int]
    table: Callable[[Sequence[Decklist[Any]]], Table]


RAVE_REALM = Game(
    slug="rave-realm",
    name="Rave Realm",
    card_from_json=RealmCard.from_json,
    unread_among=realm_seating.unread_among,
    endings={BY_CREW: "Complete the Crew", BY_KANDI: "PLUR Master", BY_STAMINA: "Empty the Venue"},
    length_unit="player-turn",
)

GAMES = {game.slug: game for game in (RAVE_REALM,)}
FORMATS = {
    each.slug: each
    for each in (
        Format(
            "rave-realm",
            "Rave Realm",
            RAVE_REALM,
            realm_legality.check,
            realm_seating.seats,
            realm_seating.table,
        ),
    )
}
DEFAULT_FORMAT = "rave-realm"


def find_format(slug: str) -> Format:
    if slug not in FORMATS:
        message = f"There is no format {quoted(slug)}. Choose {listed(FORMATS, 'or')}."
        raise RefusalError(message, "unknown_format", "format")
    return FORMATS[slug]
