"""When an account is closed, other people's decks keep the cards that they hold of its sets."""

from typing import Any

from django.db.models import Q
from django.utils import timezone

from cards.models import CardSet, Picture
from decks.models import Deck, DeckEntry, DeckSet, VersionCard
from ravebuilder.accounts.models import User


def release_sets(user: User, **kwargs: Any) -> None:
    Deck.objects.owned_by(user).delete()
    published = VersionCard.objects.all()
    in_use = Q(pk__in=DeckSet.objects.values("card_set"))
    in_use |= Q(pk__in=published.values("card__card_set"))
    for card_set in CardSet.objects.owned_by(user).filter(in_use):
        links = DeckSet.objects.filter(card_set=card_set)
        held = DeckEntry.objects.filter(card__card_set=card_set).values("card")
        kept = {card_id for ids in links.values_list("kept", flat=True) for card_id in ids}
        unused = card_set.cards.exclude(pk__in=held).exclude(pk__in=kept)
        unused.exclude(pk__in=published.values("card")).delete()
        Picture.objects.filter(card__card_set=card_set).delete()
        card_set.uploads.all().delete()
        card_set.change(withdrawn=True, owner=None, description="", revised_at=timezone.now())
