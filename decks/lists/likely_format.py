"""The format of a list for which nobody chose one."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from cards.catalogue import Catalogue
from cards.models import CardSet
from ravebuilder.engine.formats import DEFAULT_FORMAT, FORMATS
from ravebuilder.engine.interface import Format, Game
from ravebuilder.engine.legality.decklist import Decklist


def likely_format(
    read: Callable[[Catalogue], Decklist[Any]], sets: Sequence[CardSet], players: int | None
) -> Format:
    return format_for(lambda game: read(Catalogue(sets, game=game).without_suggestions()), players)


def format_for(read_as: Callable[[Game], Decklist[Any]], players: int | None) -> Format:
    """One of the game that most of its cards are from."""
    usual = FORMATS[DEFAULT_FORMAT].game
    games = Counter({usual.name: 0})
    for entry in read_as(usual).entries:
        if entry.card or entry.other_game:
            games[entry.other_game or usual.name] += entry.count
    formats = [each for each in FORMATS.values() if each.game.name == games.most_common(1)[0][0]]
    game = formats[0].game
    return formats[0] if len(formats) == 1 else best_format(game, read_as(game), players)


def best_format(game: Game, decklist: Decklist[Any], players: int | None) -> Format:
    zones = {entry.zone for entry in decklist.entries}

    def fit(each: Format) -> tuple[bool, ...]:
        is_legal = each.check(each.under(decklist, players, {})).is_legal
        has_its_zone = each.spotlight is not None and each.spotlight.zone in zones
        # Many a hand would also do as a small table, but only a table has players.
        return has_its_zone, is_legal, is_legal and each.is_dealt_out == (players is not None)

    return max((each for each in FORMATS.values() if each.game is game), key=fit)
