"""Starting, playing and conceding a game. Each move is one conditional write."""

import secrets
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from django.db import transaction
from django.utils import timezone

from decks.games.models import ENGINE_CHANGED, Game
from decks.models import Deck, DeckVersion
from ravebuilder.accounts.models import User
from ravebuilder.engine.build.sources import engine_version
from ravebuilder.engine.narration.events import Recording, packed, unpacked
from ravebuilder.engine.phrases import counted, listed
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.engine.replays.live_game import LiveGame, TooSlowError
from ravebuilder.engine.replays.recorder import end
from ravebuilder.engine.simulation.matchup import DEFAULT_BOT, Matchup

MOST_UNFINISHED = 20
MOST_PLAYERS = 8
_TRIMMINGS = ("flavour", "pink_label", "blue_label")


class OutOfStepError(RefusalError):
    """The game's state is not the one that the caller last saw."""


def start_game(
    owner: User,
    decks: Sequence[Deck | DeckVersion],
    *,
    bot: str = DEFAULT_BOT,
    first: int | None = None,
    players: int | None = None,
    house_rules: Mapping[str, object] | None = None,
) -> Game:
    """Start a game in which the owner plays the first deck, or a table's first seat.

    Without `first`, the player who starts is chosen at random.
    """
    contenders = [deck.contender(owner) for deck in decks]
    matchup = Matchup.arrange(contenders, [bot], 1, None, house_rules, players)
    seats = len(matchup.bots)
    if seats > MOST_PLAYERS:
        raise RefusalError(f"The board seats at most {MOST_PLAYERS} players.", "limit", "players")
    if first is not None and not 0 <= first < seats:
        raise RefusalError(f"The first player is a seat from 0 to {seats - 1}.", "limit", "first")
    live = LiveGame(matchup, secrets.randbelow(seats) if first is None else first)
    mine, *others = (each.name for each in contenders)
    game = Game(
        owner=owner,
        title=f"{mine} vs {listed(others)}" if others else f"{mine}, {counted(seats, 'player')}",
        format=matchup.format.slug,
        contenders=[each.to_json() for each in matchup.contenders],
        trimmings=_display_fields(decks, owner),
        bot=bot,
        seats=seats,
        first=live.first,
        seed=matchup.seed,
        engine_version=engine_version(),
        **_fields_to_store(live.play_on(), live),
    )
    with transaction.atomic():
        # Lock the owner, so that two requests at once cannot both pass the limit.
        User.objects.select_for_update(no_key=True).get(pk=owner.pk)
        if Game.objects.owned_by(owner).unfinished().count() >= MOST_UNFINISHED:
            message = f"You have {MOST_UNFINISHED} unfinished games. Finish or concede one first."
            raise RefusalError(message, "limit")
        game.save(force_insert=True)
    return game


def _display_fields(decks: Sequence[Deck | DeckVersion], owner: User) -> dict[str, dict[str, str]]:
    found = {}
    for deck in reversed(decks):
        catalogue = deck.catalogue if isinstance(deck, DeckVersion) else deck.catalogue(owner)
        decklist = deck.decklist() if isinstance(deck, DeckVersion) else deck.list_in(catalogue)
        for card, _ in decklist.known:
            if each := catalogue.find(card.name):
                found[card.name] = {field: getattr(each.row, field) for field in _TRIMMINGS}
    return found


def act(game: Game, move: int, action: int, *, every_chance: bool = False) -> None:
    """Take an action. `move` is the count that the caller last saw, so a repeat is refused."""
    _refuse_if_over(game)
    if not game.is_current:
        raise OutOfStepError(ENGINE_CHANGED, "engine_changed")
    if move != game.move:
        raise _stale_move_error()
    live = _resume(game)
    _save_move(game, _fields_to_store(live.act(action, every_chance), live))


def concede(game: Game) -> None:
    _refuse_if_over(game)
    seen = unpacked(game.recording) | {"prompt": "", "actions": []}
    winner = 1 if game.seats == 2 else None
    end(seen, "conceded", "You conceded.", winner)
    fields = {"recording": packed(seen), "result": seen["result"], "finished_at": timezone.now()}
    if game.is_current:
        with suppress(TooSlowError):  # the replay then shows only what the person saw
            whole = _resume(game).with_open_hands()
            end(whole, "conceded", f"{whole['seats'][0]} conceded.", winner)
            fields["open_recording"] = packed(whole)
    _save_move(game, fields)


def _resume(game: Game) -> LiveGame:
    return LiveGame(game.matchup(), game.first, game.progress, unpacked(game.recording))


def _fields_to_store(seen: Recording, live: LiveGame) -> dict[str, Any]:
    now = timezone.now()
    fields = {"progress": live.progress, "recording": packed(seen), "played_at": now}
    if seen["result"]:
        whole = packed(live.with_open_hands())
        fields |= {"result": seen["result"], "finished_at": now, "open_recording": whole}
    return fields


def _save_move(game: Game, fields: dict[str, Any]) -> None:
    if not Game.objects.filter(pk=game.pk, move=game.move).update(move=game.move + 1, **fields):
        raise _stale_move_error()
    game.refresh_from_db()


def _refuse_if_over(game: Game) -> None:
    if game.finished_at:
        raise OutOfStepError("This game is over.", "game_over")


def _stale_move_error() -> OutOfStepError:
    return OutOfStepError("The game had already moved on, so nothing was done.", "stale_move")
