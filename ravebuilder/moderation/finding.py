"""The admin's one search box, which looks through every kind of row."""

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from ravebuilder.moderation.model_admin import ModerationAdmin

MOST_OF_A_KIND = 10
LONGEST_SEARCH = 500


def find(request: HttpRequest) -> HttpResponse:
    wanted = request.GET.get("q", "").strip()[:LONGEST_SEARCH]
    found = []
    for each in admin.site._registry.values():
        if wanted and isinstance(each, ModerationAdmin) and each.link_lookups:
            rows, _ = each.get_search_results(request, each.get_queryset(request), wanted)
            if shown := [each.summary(row) for row in rows[:MOST_OF_A_KIND]]:
                found.append((each.opts, shown))
    context = {"title": "Find", "wanted": wanted, "found": found}
    return render(request, "admin/find.html", admin.site.each_context(request) | context)
