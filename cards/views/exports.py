"""A set as a sheet, and a set or a search as proxies or images."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from cards.print_runs import EXTENSIONS, SET_EXPORTS, PrintRun
from cards.printing.proxies import DEFAULT_PAPER
from cards.sheets.exporter import export_set
from cards.views.access import visible_set
from cards.views.browser import filter_context
from ravebuilder.web.downloads import check_kind, download
from ravebuilder.web.queries import is_ticked, number_in

FACES_SHOWN = 18
REVISIONS_IN_A_MENU = 100


@require_safe
def export(request: HttpRequest, set_id: str | None = None) -> HttpResponse:
    """Without a set, of the card browser's search."""
    card_set = visible_set(request, set_id) if set_id else None
    kind = request.GET.get("as", "csv")
    if card_set and check_kind(kind, SET_EXPORTS) not in EXTENSIONS:
        return download(export_set(card_set, kind), card_set.name, kind)
    search = filter_context(request, card_set)
    run = PrintRun(search["filter"], search["searched_set"], number_in(request, "since"))
    part, paper = number_in(request, "part"), request.GET.get("paper", DEFAULT_PAPER)
    return download(*run.export(kind, part, paper, backs=is_ticked(request, "backs")))


@never_cache
@require_safe
def print_page(request: HttpRequest, set_id: str | None = None) -> HttpResponse:
    context = filter_context(request, visible_set(request, set_id) if set_id else None)
    card_set, since = context["searched_set"], number_in(request, "since")
    if card_set:
        recent = range(card_set.revision - REVISIONS_IN_A_MENU, card_set.revision)
        revisions = card_set.revisions.filter(number__in=[*recent, since])
        context |= {"card_set": card_set, "revisions": revisions, "since": since}
    if not context["filter"].error:
        run = PrintRun(context["filter"], card_set, since)
        asked = number_in(request, "part")
        part = asked if asked and asked in run.parts else 1  # the search may have narrowed
        context |= {"run": run, "part": part, "cards": run.first(FACES_SHOWN, part)}
    return render(request, "cards/print.html", context)
