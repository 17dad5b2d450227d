"""What the admin's pages of decks and of sets share."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html

from ravebuilder.moderation.model_admin import Button, ModerationAdmin, lines, link_to
from ravebuilder.sharing import Visibility

HIDE = Button(
    "hide",
    "Hide",
    "{rows} {was} hidden.",
    lambda row: row.hide(),
    lambda r: not (r.is_hidden or r.is_bundled),
)
UNHIDE = Button(
    "unhide",
    "Show again",
    "{rows} {was} shown again.",
    lambda row: row.unhide(),
    lambda row: row.is_hidden,
)


class StateFilter(admin.SimpleListFilter):
    title = parameter_name = "state"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(each, each.title()) for each in ("hidden", *Visibility.values)]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        if self.value() == "hidden":
            return queryset.exclude(former_visibility="")
        if self.value():
            return queryset.filter(visibility=self.value(), former_visibility="")
        return queryset


class HideableAdmin(ModerationAdmin):
    list_display = ["name", "by", "state"]
    search_fields = ["name", "=id", "owner__username"]
    ordering = ["-created_at"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return super().get_queryset(request).select_related("owner")

    def get_view_on_site_url(self, obj: Any = None) -> str | None:
        """Staff see no more of the site's own pages than anybody else."""
        is_open = obj and self.model.objects.visible_to(None).filter(pk=obj.pk).exists()
        return obj.get_absolute_url() if is_open else None

    def summary(self, row: Any) -> str:
        return format_html("{}, by {} ({})", link_to(row), self.by(row), self.state(row))

    @admin.display(description="owner", ordering="owner__username")
    def by(self, row: Any) -> str:
        return link_to(row.owner) if row.owner else "the site"

    def state(self, row: Any) -> str:
        return ", ".join(["hidden" if row.is_hidden else row.visibility, *self.notes_on(row)])

    def notes_on(self, row: Any) -> list[str]:
        raise NotImplementedError

    def reports(self, row: Any) -> str:
        return lines(link_to(each, each.reason) for each in row.complaints.all()) or "None waiting"
