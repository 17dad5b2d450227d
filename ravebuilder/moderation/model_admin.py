"""Admin pages that only show rows. Each change is a button that calls the product's own write."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

from django.contrib import admin, messages
from django.contrib.admin.utils import quote, unquote
from django.core.exceptions import PermissionDenied
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html, format_html_join

from ravebuilder.engine.phrases import counted
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.moderation.links import parts_of

if TYPE_CHECKING:
    ModelAdmin = admin.ModelAdmin[Any]
else:
    ModelAdmin = admin.ModelAdmin

MOST_WORDS = 10


@dataclass(frozen=True)
class Button:
    """One with a `warning` asks first. The others also act on the rows ticked in a list."""

    name: str
    label: str
    done: str  # the message afterwards, such as "{rows} {was} hidden."
    run: Callable[[Any], object]
    suits: Callable[[Any], object] = lambda row: True
    warning: str = ""


def admin_url(model: type[Model], view: str, *arguments: str | int) -> str:
    name = f"admin:{model._meta.app_label}_{model._meta.model_name}_{view}"
    return reverse(name, args=[quote(each) for each in arguments])


def link_to(row: Model | None, text: object = "") -> str:
    if row is None:
        return "nobody"
    return format_html('<a href="{}">{}</a>', admin_url(type(row), "change", row.pk), text or row)


def link_to_list(model: type[Model], query: str, text: str) -> str:
    return format_html('<a href="{}?{}">{}</a>', admin_url(model, "changelist"), query, text)


def lines(texts: Iterable[object]) -> str:
    return format_html_join("", '<div class="line">{}</div>', ([text] for text in texts))


def yes_or_no(field: str, title: str) -> tuple[str, type[admin.FieldListFilter]]:
    """A filter whose heading is "By" and `title`, in place of the field's name."""

    class Filter(admin.BooleanFieldListFilter):
        def __init__(self, *args: Any, **kwargs: Any) -> None:
            super().__init__(*args, **kwargs)
            self.title = title

    return field, Filter


class ModerationAdmin(ModelAdmin):
    """All staff are moderators."""

    buttons: Sequence[Button] = ()
    # For each part of a link, the field to find it in. The first that the link has is used.
    link_lookups: dict[str, str] = {}
    change_form_template = "admin/row.html"
    list_per_page = 50
    show_facets = admin.ShowFacets.NEVER

    def has_module_permission(self, request: HttpRequest) -> bool:
        return self.has_view_permission(request)

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.is_active and request.user.is_staff

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    has_change_permission = has_delete_permission = has_add_permission

    def allows(self, request: HttpRequest, button: Button, row: Any) -> bool:
        return bool(button.suits(row))

    def summary(self, row: Any) -> str:
        return link_to(row)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        parts = parts_of(search_term)
        for part, lookup in self.link_lookups.items():
            if part in parts:
                linked = self.model._base_manager.filter(**{lookup: parts[part]})
                return queryset.filter(pk__in=linked), False
        words = " ".join(search_term.split()[:MOST_WORDS])
        return super().get_search_results(request, queryset, words)

    def get_actions(self, request: HttpRequest) -> dict[str, Any]:
        return {
            each.name: (partial(ModerationAdmin._press, button=each), each.name, each.label)
            for each in self.buttons
            if not each.warning
        }

    def get_urls(self) -> list[URLPattern]:
        name = f"{self.opts.app_label}_{self.opts.model_name}_press"
        view = self.admin_site.admin_view(self.press_view)
        return [path("<str:pk>/do/<slug:name>/", view, name=name), *super().get_urls()]

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        row = context["original"]
        allowed = [each for each in self.buttons if self.allows(request, each, row)]
        context |= {"buttons": self.buttons_html(row, allowed), "title": row, "subtitle": None}
        return super().render_change_form(request, context, *args, **kwargs)

    def buttons_html(self, row: Any, buttons: Iterable[Button]) -> str:
        """For the inside of a form that posts."""
        html = '<button class="button press {}" formaction="{}">{}</button>'
        url = partial(admin_url, self.model, "press", row.pk)
        return format_html_join(" ", html, ((b.name, url(b.name), b.label) for b in buttons))

    def press_view(self, request: HttpRequest, pk: str, name: str) -> HttpResponse:
        button = next((each for each in self.buttons if each.name == name), None)
        if button is None or request.method != "POST":
            raise PermissionDenied
        row = self.get_object(request, unquote(pk))
        if row is None:
            messages.info(request, f"That {self.opts.verbose_name} has already gone.")
        elif button.warning and "sure" not in request.POST:
            context = {"title": f"{button.label}: {row}", "button": button, "row": row}
            context |= {"opts": self.opts, **self.admin_site.each_context(request)}
            return render(request, "admin/confirm.html", context)
        else:
            self._press(request, self.model._base_manager.filter(pk=row.pk), button)
        if self.get_object(request, unquote(pk)):
            return redirect(admin_url(self.model, "change", unquote(pk)))
        return redirect(admin_url(self.model, "changelist"))

    def _press(self, request: HttpRequest, rows: QuerySet[Any], button: Button) -> None:
        done = []
        for pk in rows.values_list("pk", flat=True):
            row = self.get_object(request, pk)
            if row is None:  # it went with an earlier row
                continue
            name = str(row)
            try:
                if not self.allows(request, button, row):
                    raise RefusalError(f"“{button.label}” does not apply to {name}.")
                button.run(row)
            except RefusalError as error:
                messages.error(request, str(error))
            else:
                row.pk = pk  # deleting clears it
                self.log_change(request, row, button.label)
                done.append(name)
        if done:
            which = done[0] if len(done) == 1 else counted(len(done), str(self.opts.verbose_name))
            was = "was" if len(done) == 1 else "were"
            messages.success(request, button.done.format(rows=which, was=was))
