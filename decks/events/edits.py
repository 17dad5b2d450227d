"""Every change to a stored event's lists and corrections."""

from collections.abc import Iterable
from dataclasses import asdict

from django.db import transaction

from decks.events import limits
from decks.events.corrections import Corrections, refuse_idle
from decks.events.intake.files import Advice, Parcel, take_in
from decks.events.models import Bundle, Event, PlayerList
from decks.events.submissions import Intake, as_name
from ravebuilder.accounts.quotas import unlimited
from ravebuilder.engine.names import name_key, tidy
from ravebuilder.engine.refusal import RefusalError

Taken = list[tuple[Parcel, Intake]]


@transaction.atomic
def add_lists(event: Event, taken: Taken, advice: Advice | None = None) -> int:
    """All of them, or past a limit none. Gives their number."""
    event.lock()
    lists = []
    for parcel, intake in taken:
        bundle = None
        if intake.how:
            bundle = event.bundles.create(
                name=parcel.source if parcel.name else "",
                content=_as_bytes(parcel.data),
                how=intake.how,
                doubts=intake.doubts,
                columns=intake.columns,
                advice=asdict(advice or Advice()),
            )
        lists += [
            PlayerList(
                event=event,
                bundle=bundle,
                player=each.player,
                source=each.source,
                content=_as_bytes(each.content),
                error=tidy(str(each.error or "")),
            )
            for each in intake.submissions
        ]
    PlayerList.objects.bulk_create(lists)
    limits.check_lists([*event.contents()])
    return len(lists)


def _as_bytes(content: bytes | str) -> bytes:
    return content if isinstance(content, bytes) else content.encode(errors="replace")


def read_again(bundle: Bundle, advice: Advice) -> int:
    """Its lists make way for the new reading, except those that were replaced since."""
    event, content = bundle.event, bytes(bundle.content)
    taken = take_in([Parcel(bundle.name, content)], event.checker(), advice)
    for _, intake in taken:
        if not intake.how:
            raise intake.submissions[0].error or RefusalError("It cannot be read in that way.")
    with transaction.atomic():
        event.lock()
        is_first = bundle.delete()[0]  # a second tap finds it gone
        return add_lists(event, taken, advice) if is_first else 0


def replace_list(old: PlayerList, player: str, parcels: Iterable[Parcel]) -> None:
    """With no parcel, only its player's name changes."""
    old.player = as_name(player)
    for parcel, intake in take_in(parcels, old.event.checker(), Advice(split="none")):
        new, *others = intake.submissions
        if others or parcel.player:
            raise RefusalError("This file holds several lists. Add it on the event's page.")
        if new.error:
            raise new.error
        old.content, old.error, old.bundle = _as_bytes(new.content), "", None
        old.source = parcel.source if parcel.name else "Edited here"
    with transaction.atomic():
        old.event.lock()
        old.save(update_fields=["player", "content", "error", "bundle", "source"])
        limits.check_lists([*old.event.contents()])
        old.event.bundles.filter(lists=None).delete()


@transaction.atomic
def remove_list(old: PlayerList) -> None:
    old.delete()
    old.event.bundles.filter(lists=None).delete()


def correct(event: Event, old: str, new: str) -> None:
    """Without `new`, the correction is taken back."""
    added = {}
    if new:
        correction = Corrections({old: new}, event.checker().catalogue)
        refuse_idle([correction])
        added[old] = correction.of(old)
    key = name_key(old)
    with transaction.atomic(), unlimited(when=not added):
        event.lock()
        kept = {each: to for each, to in event.corrections.items() if name_key(each) != key}
        event.corrections = kept | added
        limits.check_corrections(len(event.corrections))
        event.save(update_fields=["corrections"])
