"""Accepting a study writes it, its decks and its first stage in one transaction."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from django.db import transaction

from decks.matchups.contenders import Player, contenders_of, supply_for
from decks.matchups.models import Entrant, Source, Study
from decks.matchups.queue.quotas import check_room, within_cap, work_of
from decks.matchups.queue.stages import add_stage
from decks.models import Deck, DeckVersion
from ravebuilder.accounts.models import User
from ravebuilder.engine.build.sources import engine_version
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.engine.studies.design import Design
from ravebuilder.engine.studies.kinds import Arranger
from ravebuilder.sharing import Visibility


@dataclass(frozen=True)
class Side:
    """Of a comparison. The rules and the revisions hold for the field too."""

    deck: Player
    house_rules: Mapping[str, object] = field(default_factory=dict)
    set_revisions: Mapping[str, int] = field(default_factory=dict)


class Order:
    """Somebody's request for a study. Each kind's method queues it, or refuses."""

    def __init__(
        self,
        owner: User,
        *,
        visibility: str = Visibility.PRIVATE,
        idempotency_key: str = "",
        request_digest: str = "",
        **conditions: Any,
    ) -> None:
        self.owner = owner
        self.arrange = Arranger(**conditions)
        self.details = {
            "visibility": visibility,
            "idempotency_key": idempotency_key,
            "request_digest": request_digest,
        }

    def matchup(self, decks: Sequence[Player]) -> Study:
        return self.queue(self.arrange.matchup(self._contenders(decks)), decks)

    def grid(self, decks: Sequence[Player]) -> Study:
        return self.queue(self.arrange.grid(self._contenders(decks)), decks)

    def gauntlet(self, deck: Player, field: Sequence[Player]) -> Study:
        first, *rivals = self._contenders([deck, *field])
        return self.queue(self.arrange.gauntlet(first, rivals), [deck, *field])

    def tune(
        self, deck: Player, field: Sequence[Player], *, owned: bool = False, **options: Any
    ) -> Study:
        supply = supply_for(deck, self.owner, owned=owned)
        first, *rivals = self._contenders([deck, *field])
        design = self.arrange.tune(first, rivals, supply, **options)
        if self.arrange.games is None:
            design = within_cap(self.owner, design)
        return self.queue(design, [deck, *field])

    def compare(self, before: Side, after: Side, field: Sequence[Player]) -> Study:
        old, new = (self._contenders([s.deck, *field], s.set_revisions) for s in (before, after))
        revisions = [dict(before.set_revisions), dict(after.set_revisions)]
        design = self.arrange.compare(old, new, (before.house_rules, after.house_rules), revisions)
        return self.queue(design, [before.deck, *field, after.deck, *field])

    def _contenders(
        self, decks: Sequence[Player], revisions: Mapping[str, int] | None = None
    ) -> list[Any]:
        return contenders_of(decks, self.owner, revisions or {})

    def queue(self, design: Design, decks: Sequence[Player]) -> Study:
        entrants = [
            _entrant(position, deck, design.contenders[position].to_json())
            for position, deck in enumerate(decks)
        ]
        return store_study(self.owner, design, entrants, **self.details)


def store_study(owner: User, design: Design, entrants: Sequence[Entrant], **details: Any) -> Study:
    study = Study(
        owner=owner,
        kind=design.kind,
        options={"bots": design.bots, "games": design.games, "options": design.options},
        planned=design.planned,
        work=work_of(design),
        seed=design.seed,
        engine_version=engine_version(),
        **details,
    )
    check_visibility(study, study.visibility)
    for entrant in entrants:
        entrant.pk, entrant.study = None, study
    with transaction.atomic():
        check_room(owner, design)
        study.save(force_insert=True)
        Entrant.objects.bulk_create(entrants)
        Source.objects.bulk_create(Source(study=study, card_set_id=pk) for pk in design.set_ids)
        add_stage(study, design.first_stage(), design.bots)
    return study


def _entrant(position: int, deck: Player, contender: dict[str, Any]) -> Entrant:
    saved = deck.deck if isinstance(deck, DeckVersion) else deck
    return Entrant(
        position=position,
        deck=saved if isinstance(saved, Deck) else None,
        was_saved=isinstance(saved, Deck),
        deck_revision=deck.revision if isinstance(deck, Deck) else None,
        deck_version=deck.number if isinstance(deck, DeckVersion) else None,
        contender=contender,
    )


def queue_matchup(owner: User, decks: Sequence[Player], **order: Any) -> Study:
    return Order(owner, **order).matchup(decks)


def check_visibility(study: Study, visibility: str) -> None:
    if study.is_always_private and visibility != Visibility.PRIVATE:
        message = "A tuning is always private: it shows cards from your sets that are in no deck."
        if study.is_of_sets:
            message = "A study of your collection is always private."
        raise RefusalError(message, field="visibility")


@transaction.atomic
def share(study: Study, visibility: str) -> None:
    """A matchup and its second opinion are shared together."""
    check_visibility(study, visibility)
    first = Study.objects.filter(second_opinion=study.pk).values_list("pk", flat=True).first()
    # In two statements, so that the second sees an opinion that the first had to wait for.
    Study.objects.filter(pk=first or study.pk).update(visibility=visibility)
    Study.objects.filter(second_opinion_of=first or study.pk).update(visibility=visibility)
