"""Starting, playing and conceding a game. Each move is one conditional write."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any

from django.db import transaction
from django.utils import timezone

from decks.games.models import ENGINE_CHANGED, Game
from decks.models import Deck
from ravebuilder.accounts.models import User
from ravebuilder.engine.build.sources import engine_version
from ravebuilder.engine.narration.events import Recording, packed, unpacked
from ravebuilder.engine.phrases import counted, listed
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.engine.replays.live_game import Sitting
from ravebuilder.engine.replays.recorder import end
from ravebuilder.engine.simulation.matchup import DEFAULT_BOT, Matchup

MOST_UNFINISHED = 20
MOST_PLAYERS = 8
_TRIMMINGS = ("flavour", "pink_label", "blue_label")


class OutOfStepError(RefusalError):
    """The game is not where the caller thinks it is."""


def start_game(
    owner: User,
    decks: Sequence[Deck],
    *,
    bot: str = DEFAULT_BOT,
    first: int | None = None,
    players: int | None = None,
    house_rules: Mapping[str, object] | None = None,
) -> Game:
    """The owner plays the first deck, or a table's first seat. Without `first`, lots decide."""
    contenders = [deck.contender(owner) for deck in decks]
    matchup = Matchup.arrange(contenders, [bot], 1, None, house_rules, players)
    seats = len(matchup.bots)
    if seats > MOST_PLAYERS:
        raise RefusalError(f"The board seats at most {MOST_PLAYERS} players.", "limit", "players")
    if first is not None and not 0 <= first < seats:
        raise RefusalError(f"The first player is a seat from 0 to {seats - 1}.", "limit", "first")
    sitting = Sitting(matchup, secrets.randbelow(seats) if first is None else first)
    mine, *others = (each.name for each in decks)
    game = Game(
        owner=owner,
        title=f"{mine} vs {listed(others)}" if others else f"{mine}, {counted(seats, 'player')}",
        format=matchup.format.slug,
        contenders=[each.to_json() for each in matchup.contenders],
        trimmings=_trimmings(decks, owner),
        bot=bot,
        seats=seats,
        first=sitting.first,
        seed=matchup.seed,
        engine_version=engine_version(),
        **_stored(sitting.play_on(), sitting),
    )
    with transaction.atomic():
        User.objects.select_for_update().get(pk=owner.pk)  # so that two starts count each other
        if Game.objects.owned_by(owner).unfinished().count() >= MOST_UNFINISHED:
            message = f"You have {MOST_UNFINISHED} unfinished games. Finish or concede one first."
            raise RefusalError(message, "limit")
        game.save(force_insert=True)
    return game


def _trimmings(decks: Sequence[Deck], owner: User) -> dict[str, dict[str, str]]:
    found = {}
    for deck in reversed(decks):
        catalogue = deck.catalogue(owner)
        for card, _ in deck.list_in(catalogue).known:
            if each := catalogue.find(card.name):
                found[card.name] = {field: getattr(each.row, field) for field in _TRIMMINGS}
    return found


def act(game: Game, move: int, action: int, *, every_chance: bool = False) -> None:
    """`move` is the game's as the caller last saw it, so that no action is taken twice."""
    _refuse_if_over(game)
    if not game.is_current:
        raise OutOfStepError(ENGINE_CHANGED, "engine_changed")
    if move != game.move:
        raise _stale()
    sitting = _sitting(game)
    _advance(game, _stored(sitting.act(action, every_chance), sitting))


def concede(game: Game) -> None:
    _refuse_if_over(game)
    seen = unpacked(game.recording) | {"prompt": "", "actions": []}
    winner = 1 if game.seats == 2 else None
    end(seen, "conceded", "You conceded.", winner)
    fields = {"recording": packed(seen), "result": seen["result"], "finished_at": timezone.now()}
    if game.is_current:
        whole = _sitting(game).with_open_hands()
        end(whole, "conceded", f"{whole['seats'][0]} conceded.", winner)
        fields["open_recording"] = packed(whole)
    _advance(game, fields)


def _sitting(game: Game) -> Sitting:
    return Sitting(game.matchup(), game.first, game.progress, unpacked(game.recording))


def _stored(seen: Recording, sitting: Sitting) -> dict[str, Any]:
    now = timezone.now()
    fields = {"progress": sitting.progress, "recording": packed(seen), "played_at": now}
    if seen["result"]:
        whole = packed(sitting.with_open_hands())
        fields |= {"result": seen["result"], "finished_at": now, "open_recording": whole}
    return fields


def _advance(game: Game, fields: dict[str, Any]) -> None:
    if not Game.objects.filter(pk=game.pk, move=game.move).update(move=game.move + 1, **fields):
        raise _stale()
    game.refresh_from_db()


def _refuse_if_over(game: Game) -> None:
    if game.finished_at:
        raise OutOfStepError("This game is over.", "game_over")


def _stale() -> OutOfStepError:
    return OutOfStepError("The game had already moved on, so nothing was done.", "stale_move")
