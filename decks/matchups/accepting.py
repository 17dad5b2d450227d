"""Accepting a matchup writes it and all its chunks in one transaction."""

from collections.abc import Mapping, Sequence

from django.db import transaction

from decks.matchups.models import Chunk, Entrant, Pairing, Study
from decks.matchups.waking import wake_workers
from decks.models import Deck, DeckVersion
from ravebuilder.accounts.models import User
from ravebuilder.engine.build.sources import engine_version
from ravebuilder.engine.matchup import EXPERT, MOST_GAMES, Contender, Matchup
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.sharing import Visibility

MOST_GAMES_FOR_A_GUEST = 20_000
MOST_EXPERT_GAMES_FOR_A_GUEST = 200
# Even a small matchup is split, to show progress and to use several workers.
FEWEST_CHUNKS = 8
SMALLEST_CHUNK = 100


def most_games_for(user: User | None) -> int:
    return MOST_GAMES_FOR_A_GUEST if user is None or user.is_guest else MOST_GAMES


def queue_matchup(
    owner: User,
    decks: Sequence[Deck | DeckVersion | Contender],
    *,
    games: int | None = None,
    seed: int | None = None,
    bots: Sequence[str] = (),
    house_rules: Mapping[str, object] | None = None,
    players: int | None = None,
    visibility: str = Visibility.PRIVATE,
    idempotency_key: str = "",
    request_digest: str = "",
) -> Study:
    contenders = [deck if isinstance(deck, Contender) else deck.contender(owner) for deck in decks]
    matchup = Matchup.arrange(contenders, bots, games, seed, house_rules, players)
    most = MOST_EXPERT_GAMES_FOR_A_GUEST if EXPERT in matchup.bots else MOST_GAMES_FOR_A_GUEST
    if owner.is_guest and matchup.games > most:
        raise RefusalError(
            f"A guest's matchup is at most {MOST_GAMES_FOR_A_GUEST:,} games, or "
            f"{MOST_EXPERT_GAMES_FOR_A_GUEST} with an expert bot. Sign up to play more.",
            "limit",
            "games",
        )
    with transaction.atomic():
        study = Study.objects.create(
            owner=owner,
            visibility=visibility,
            seed=matchup.seed,
            engine_version=engine_version(),
            idempotency_key=idempotency_key,
            request_digest=request_digest,
        )
        for position, deck in enumerate(decks):
            saved = deck.deck if isinstance(deck, DeckVersion) else deck
            Entrant.objects.create(
                study=study,
                position=position,
                deck=saved if isinstance(saved, Deck) else None,
                was_saved=isinstance(saved, Deck),
                deck_revision=deck.revision if isinstance(deck, Deck) else None,
                deck_version=deck.number if isinstance(deck, DeckVersion) else None,
                contender=matchup.contenders[position].to_json(),
            )
        _add_pairing(study, list(range(len(decks))), matchup)
        transaction.on_commit(wake_workers, robust=True)
    return study


def _add_pairing(study: Study, positions: list[int], matchup: Matchup) -> None:
    pairing = Pairing.objects.create(
        study=study, entrant_positions=positions, bots=matchup.bots, games=matchup.games
    )
    size = min(max(matchup.games // FEWEST_CHUNKS, SMALLEST_CHUNK), matchup.games_a_second)
    Chunk.objects.bulk_create(
        Chunk(pairing=pairing, first_game=first, games=min(size, matchup.games - first))
        for first in range(0, matchup.games, size)
    )
