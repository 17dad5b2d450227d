"""Where a site admin marks default sets. It lists only the public ones."""

from typing import TYPE_CHECKING, Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from cards.models import CardSet

ModelAdmin = admin.ModelAdmin[CardSet] if TYPE_CHECKING else admin.ModelAdmin


@admin.register(CardSet)
class CardSetAdmin(ModelAdmin):  # type: ignore[misc,valid-type]
    list_display = ["name", "id", "game", "owner", "revision", "is_default"]
    list_editable = ["is_default"]
    list_filter = ["is_default", "game"]
    search_fields = ["name", "id", "owner__username"]
    readonly_fields = ["name", "game", "owner", "revision"]
    fields = [*readonly_fields, "is_default"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[CardSet]:
        return CardSet.objects.visible_to(None, listed=True).select_related("owner")

    def save_model(self, request: HttpRequest, obj: CardSet, form: Any, change: bool) -> None:
        obj.change(is_default=obj.is_default)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: CardSet | None = None) -> bool:
        return False
