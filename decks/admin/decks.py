from django.contrib import admin
from django.utils.html import format_html

from decks.admin.hideable import HIDE, UNHIDE, HideableAdmin, StateFilter
from decks.models import Deck
from ravebuilder.engine.phrases import counted
from ravebuilder.moderation.model_admin import Button, lines, link_to, link_to_list


@admin.register(Deck)
class DeckAdmin(HideableAdmin):
    list_filter = [StateFilter, "format"]
    link_lookups = {"deck": "pk", "matchup": "entrants__study", "author": "owner__username"}
    fields = ["by", "state", "reports", "description", "its_sets", "copies", "cards", "notes"]
    buttons = [
        HIDE,
        UNHIDE,
        Button(
            "delete",
            "Delete",
            "{rows} {was} deleted.",
            Deck.delete,
            lambda deck: not deck.is_bundled,
            "The deck and its versions go for good, and its owner is not told. "
            "Other people’s copies stay.",
        ),
    ]

    def notes_on(self, row: Deck) -> list[str]:
        return ["deleted by its owner"] if row.deleted_at else []

    @admin.display(description="sets")
    def its_sets(self, deck: Deck) -> str:
        return lines(link_to(each.card_set) for each in deck.set_links.select_related("card_set"))

    def copies(self, deck: Deck) -> str:
        count = counted(Deck.objects.filter(forked_from=deck).count(), "deck")
        return link_to_list(Deck, f"forked_from={deck.pk}", count)

    def cards(self, deck: Deck) -> str:
        unread = (text for _, text in deck.unreadable)
        return lines([*deck.entries.all(), *unread, *(f"Banned: {name}" for name in deck.banned)])

    @admin.display(description="versions")
    def notes(self, deck: Deck) -> str:
        html = "<details><summary>{}</summary>{}</details>"
        return lines(format_html(html, each, each.notes) for each in deck.versions.defer("stored"))
