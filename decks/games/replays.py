"""Opens any game of a pairing."""

from django.http import Http404

from decks.games.models import Replay
from decks.matchups.models import Pairing, Study
from ravebuilder.engine.build.sources import engine_version
from ravebuilder.engine.narration.events import Recording, unpacked
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.engine.replays.playback import replay

LONGEST_REPLAY_SECONDS = 5


class NotReplayableError(RefusalError):
    """The game was played, but cannot be shown."""


def pairing_of(study: Study, place: int) -> Pairing:
    pairing = study.pairings.all()[place : place + 1].first()
    if pairing is None:
        raise Http404(f"This matchup has no pairing {place}.")
    return pairing


def open_replay(pairing: Pairing, game: int) -> tuple[Recording, Replay | None]:
    """A stored game's recording and its row. Any other game is played again, and has no row."""
    if game >= pairing.games:
        raise Http404(f"This matchup's games are numbered 0 to {pairing.games - 1:,}.")
    stored = pairing.replays.filter(game=game).first()
    if stored:
        return unpacked(stored.recording), stored
    if pairing.study.engine_version != engine_version():
        raise NotReplayableError(
            f"Game {game:,} was not stored, and the engine has been updated since it was played, "
            "so its seed might give another game. Open a stored game, or run the matchup again.",
            "engine_changed",
        )
    try:
        return replay(pairing.matchup().at(game), game, LONGEST_REPLAY_SECONDS), None
    except TimeoutError:
        message = f"Game {game:,} takes more than {LONGEST_REPLAY_SECONDS} s to play again."
        raise NotReplayableError(f"{message} Open a stored game instead.", "limit") from None
