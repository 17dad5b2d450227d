from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from cards import errata
from cards.views.access import visible_set

ROWS_A_PAGE = 100


@never_cache
@require_safe
def history(request: HttpRequest, set_id: str) -> HttpResponse:
    card_set = visible_set(request, set_id)
    page = Paginator(card_set.revisions.all(), ROWS_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "sets/history.html", {"card_set": card_set, "page": page})


@never_cache
@require_safe
def revision(request: HttpRequest, set_id: str, number: int) -> HttpResponse:
    card_set = visible_set(request, set_id)
    shown = get_object_or_404(card_set.revisions, number=number)
    page = Paginator(errata.changes_to(card_set).filter(revision=shown), ROWS_A_PAGE).get_page(
        request.GET.get("page")
    )
    context = {
        "card_set": card_set,
        "revision": shown,
        "page": page,
        "errata": errata.errata_in(page),
        "added": card_set.cards.filter(added_in=number).values_list("name", flat=True),
    }
    return render(request, "sets/revision.html", context)
