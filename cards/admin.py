"""Pictures. Sets are in `decks.admin`, since deleting one depends on the decks that use it."""

from functools import partial
from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import URLPattern, path
from django.utils.html import format_html

from cards.models import HiddenPicture, Picture
from cards.picture_hiding import erase_picture, hide_picture, unhide_picture
from ravebuilder.moderation.model_admin import Button, ModerationAdmin, admin_url, link_to

FOR_GOOD = "It goes for good, from every card that has it, and cannot be uploaded again."


class BasePictureAdmin(ModerationAdmin):
    list_display = ["picture", "card_name", "card_set"]
    list_display_links = ["picture", "card_name"]
    search_fields = ["card__name", "card__card_set__name", "card__card_set__owner__username"]
    search_fields += ["=card__card_set__id"]
    link_lookups = {"card": "card", "set": "card__card_set"}
    fields = ["picture", "card_name", "card_set", "owner"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        rows = self.model.objects.select_related("card__card_set").order_by("-pk")
        found: QuerySet[Any] = rows.defer("webp").annotate(is_kept=Q(webp__isnull=False))
        return found

    def get_urls(self) -> list[URLPattern]:
        name = f"cards_{self.opts.model_name}_file"
        view = self.admin_site.admin_view(self.file_view)
        return [path("<int:pk>/file/", view, name=name), *super().get_urls()]

    def file_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        row = get_object_or_404(self.model, pk=pk, webp__isnull=False)
        return HttpResponse(bytes(row.webp), content_type="image/webp")

    def summary(self, row: Any) -> str:
        return link_to(row, format_html("{} {}", self.picture(row), self.card_name(row)))

    def picture(self, row: Any) -> str:
        if not row.is_kept:
            return "Deleted"
        url = admin_url(self.model, "file", row.pk)
        return format_html('<img class="picture" src="{}" alt="The picture" loading="lazy">', url)

    @admin.display(description="card")
    def card_name(self, row: Any) -> str:
        return str(row.card or "A deleted card")

    @admin.display(description="set")
    def card_set(self, row: Any) -> str | None:
        return link_to(row.card.card_set) if row.card else None

    def owner(self, row: Any) -> str:
        return link_to(row.card and row.card.card_set.owner)


@admin.register(Picture)
class PictureAdmin(BasePictureAdmin):
    buttons = [
        Button("hide", "Hide", "{rows} {was} hidden.", hide_picture),
        Button(
            "delete",
            "Delete",
            "{rows} {was} deleted.",
            partial(hide_picture, keep=False),
            warning=FOR_GOOD,
        ),
    ]


@admin.register(HiddenPicture)
class HiddenPictureAdmin(BasePictureAdmin):
    buttons = [
        Button("unhide", "Allow again", "{rows} {was} allowed again.", unhide_picture),
        Button(
            "delete",
            "Delete",
            "{rows} {was} deleted.",
            erase_picture,
            lambda row: row.is_kept,
            FOR_GOOD,
        ),
    ]
