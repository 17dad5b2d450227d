from django.contrib import admin
from django.db import transaction
from django.utils.html import format_html

from cards.models import Card, CardSet, Picture
from decks.admin.hideable import HIDE, UNHIDE, HideableAdmin, StateFilter
from decks.writes.account_deletion import release_set
from ravebuilder.engine.phrases import counted
from ravebuilder.moderation.model_admin import Button, lines, link_to_list, yes_or_no
from ravebuilder.sharing import Visibility

MOST_CARDS_SHOWN = 1000


@transaction.atomic
def delete_set(card_set: CardSet) -> None:
    card_set.hide()  # for the cards that decks keep
    release_set(card_set)


def _can_be_default(card_set: CardSet) -> bool:
    is_public = card_set.is_shared and card_set.visibility == Visibility.PUBLIC
    return is_public and not card_set.is_default


@admin.register(CardSet)
class CardSetAdmin(HideableAdmin):
    list_filter = [StateFilter, yes_or_no("is_default", "default status"), "game"]
    link_lookups = {"card": "cards", "set": "pk", "author": "owner__username"}
    fields = ["by", "state", "reports", "description", "id", "game", "pictures", "its_cards"]
    buttons = [
        HIDE,
        UNHIDE,
        Button(
            "default",
            "Make a default",
            "{rows} {was} added to the default sets.",
            lambda s: s.change(is_default=True),
            _can_be_default,
        ),
        Button(
            "ordinary",
            "Stop being a default",
            "{rows} {was} removed from the default sets.",
            CardSet.stop_being_default,
            lambda s: s.is_default,
        ),
        Button(
            "delete",
            "Delete",
            "{rows} {was} deleted.",
            delete_set,
            lambda card_set: not card_set.is_bundled,
            "The set and its pictures go for good, and its owner is not told. Decks keep the "
            "cards that they hold, as hidden cards, and events go on without it.",
        ),
    ]

    def notes_on(self, row: CardSet) -> list[str]:
        if row.withdrawn_at:
            return ["withdrawn" if row.owner_id else "deleted but for the cards in decks"]
        return ["default"] if row.is_default else []

    def pictures(self, card_set: CardSet) -> str:
        count = counted(Picture.objects.filter(card__card_set=card_set).count(), "picture")
        return link_to_list(Picture, f"q={card_set.pk}", count)

    @admin.display(description=f"cards (the newest {MOST_CARDS_SHOWN:,})")
    def its_cards(self, card_set: CardSet) -> str:
        return lines(map(_words_on, card_set.cards.order_by("-pk")[:MOST_CARDS_SHOWN]))


def _words_on(card: Card) -> str:
    words = [card.subtypes, card.pink_label, card.blue_label, card.text, card.plays_as]
    words += [card.flavour, *(f"{heading}: {cell}" for heading, cell in card.extra)]
    return format_html("<b>{}</b> {}", card.name, " · ".join(filter(None, words)))
