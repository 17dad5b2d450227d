"""The data about a game that is sent to a browser or an API client."""

from typing import Any

from cards.models import Card, CardSet
from cards.templatetags.card_faces import card_face
from decks.games.models import ENGINE_CHANGED, Game
from ravebuilder.engine.narration.events import Recording, unpacked


def as_seen(game: Game) -> Recording:
    """Only what the player has seen. It omits `progress`, and the seed until the game is over."""
    seen = _with_display_fields(game, unpacked(game.recording))
    if game.status == "outdated":
        seen |= {"prompt": ENGINE_CHANGED, "actions": []}
    seed = game.seed if game.finished_at else None
    return seen | {"status": game.status, "move": game.move, "seed": seed}


def as_replayed(game: Game) -> Recording:
    """A finished game. It shows every hand, unless it was conceded and could not be resumed."""
    return _with_display_fields(game, unpacked(game.open_recording or game.recording))


def _with_display_fields(game: Game, recording: Recording) -> Recording:
    cards = {key: game.trimmings.get(key, {}) | card for key, card in recording["cards"].items()}
    return recording | {"cards": cards}


def for_the_board(recording: Recording, since: int = 0) -> dict[str, Any]:
    """Add each card's rendered face, and leave out the events that the page already has."""
    card_set = CardSet(game=recording["game"])
    faces = {
        key: card_face(Card(card_set=card_set, **card)) for key, card in recording["cards"].items()
    }
    return recording | {"faces": faces, "since": since, "events": recording["events"][since:]}
