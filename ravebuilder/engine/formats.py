"""The games and their formats: the one place where the rest of the code finds a game's rules."""

from ravebuilder.engine.boom import formats as boom
from ravebuilder.engine.interface import Format, Game
from ravebuilder.engine.phrases import listed, quoted
from ravebuilder.engine.realm import formats as realm
from ravebuilder.engine.refusal import RefusalError

RAVE_REALM = realm.GAME
BOOM_RAVERS = boom.GAME
GAMES = {game.slug: game for game in (RAVE_REALM, BOOM_RAVERS)}
FORMATS = {each.slug: each for each in (*realm.FORMATS, *boom.FORMATS)}
DEFAULT_FORMAT = "rave-realm"


def find_game(slug: str) -> Game:
    if slug not in GAMES:
        message = f"There is no game {quoted(slug)}. Choose {listed(GAMES, 'or')}."
        raise RefusalError(message, "unknown_game", "game")
    return GAMES[slug]


def find_format(slug: str) -> Format:
    if slug not in FORMATS:
        message = f"There is no format {quoted(slug)}. Choose {listed(FORMATS, 'or')}."
        raise RefusalError(message, "unknown_format", "format")
    return FORMATS[slug]
