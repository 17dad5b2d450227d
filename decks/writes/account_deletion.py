"""When an account or a set is deleted, other people's decks keep the cards that they hold."""

from typing import Any

from django.db import transaction
from django.utils import timezone

from cards.models import CardSet, HiddenPicture, Picture
from decks.models import Deck, DeckEntry, DeckSet, VersionCard
from ravebuilder.accounts.models import User


def release_sets(user: User, **kwargs: Any) -> None:
    """A default set passes to the site whole."""
    Deck.objects.owned_by(user).delete()
    HiddenPicture.objects.filter(card=None).update(webp=None)  # of the sets that have just gone
    for card_set in CardSet.objects.owned_by(user).select_for_update(no_key=True):
        if card_set.is_default:
            card_set.uploads.all().delete()
            card_set.change(owner=None, revised_at=timezone.now())
        else:
            release_set(card_set)


@transaction.atomic
def release_set(card_set: CardSet) -> None:
    """Delete it or, if a deck uses it, leave only the cards in use, with no owner."""
    HiddenPicture.objects.filter(card__card_set=card_set).update(webp=None)
    links = DeckSet.objects.filter(card_set=card_set)
    published = VersionCard.objects.filter(card__card_set=card_set)
    if not (links.exists() or published.exists()):
        card_set.delete()
        return
    held = DeckEntry.objects.filter(card__card_set=card_set).values("card")
    kept = {card_id for ids in links.values_list("kept", flat=True) for card_id in ids}
    unused = card_set.cards.exclude(pk__in=held).exclude(pk__in=kept)
    unused.exclude(pk__in=published.values("card")).delete()
    Picture.objects.filter(card__card_set=card_set).delete()
    card_set.uploads.all().delete()
    card_set.change(withdrawn=True, owner=None, description="", revised_at=timezone.now())
