"""What a browser or a program is sent of a game."""

from typing import Any

from cards.models import Card, CardSet
from cards.templatetags.card_faces import card_face
from decks.games.models import ENGINE_CHANGED, Game
from ravebuilder.engine.narration.events import Recording, unpacked


def as_seen(game: Game) -> Recording:
    """Only what its player has seen: never `progress`, nor the seed until the game is over."""
    seen = _trimmed(game, unpacked(game.recording))
    if game.status == "outdated":
        seen |= {"prompt": ENGINE_CHANGED, "actions": []}
    seed = game.seed if game.finished_at else None
    return seen | {"status": game.status, "move": game.move, "seed": seed}


def as_replayed(game: Game) -> Recording:
    """A finished game, with every hand unless it was given up after the engine changed."""
    return _trimmed(game, unpacked(game.open_recording or game.recording))


def _trimmed(game: Game, recording: Recording) -> Recording:
    cards = {key: game.trimmings.get(key, {}) | card for key, card in recording["cards"].items()}
    return recording | {"cards": cards}


def for_the_board(recording: Recording, since: int = 0) -> dict[str, Any]:
    """With the cards drawn, and without the events that the page already has."""
    card_set = CardSet(game=recording["game"])
    faces = {
        key: card_face(Card(card_set=card_set, **card)) for key, card in recording["cards"].items()
    }
    return recording | {"faces": faces, "since": since, "events": recording["events"][since:]}
