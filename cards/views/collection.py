from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import trigger_client_event

from cards import collection
from cards.forms import SheetForm
from cards.models import CardSet
from cards.sheets.quantities import read_quantities, write_quantities
from cards.views.access import card_in, visible_set
from cards.views.browser import search_context
from ravebuilder.accounts.guests import owner_for, visitor
from ravebuilder.engine.phrases import counted
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.web.downloads import download
from ravebuilder.web.resending import is_resent, mark_applied


@never_cache
@require_safe
def browse(request: HttpRequest) -> HttpResponse:
    totals = collection.totals_of(visitor(request))
    return render(request, "cards/collection.html", search_context(request) | {"totals": totals})


@never_cache
@require_safe
def total(request: HttpRequest) -> HttpResponse:
    return render(request, "cards/_total.html", {"totals": collection.totals_of(visitor(request))})


@require_POST
def count(request: HttpRequest, set_id: str, card_id: int) -> HttpResponse:
    card = card_in(request, visible_set(request, set_id), card_id)
    change = -1 if request.POST.get("change") == "-1" else 1
    if is_resent(request):
        change = 0
    copies = collection.add_copies(owner_for(request), {card.pk: change})[card.pk]
    mark_applied(request)
    if "HX-Request" not in request.headers:
        return redirect(card)
    counted_now = {"card": card.pk, "copies": copies}
    return trigger_client_event(HttpResponse(copies), "counted", counted_now)


@require_http_methods(["GET", "HEAD", "POST"])
def upload(request: HttpRequest) -> HttpResponse:
    user = visitor(request)
    chosen = request.POST.get("set") or request.GET.get("set")
    named = [visible_set(request, chosen)] if chosen else []
    at_hand = list(CardSet.objects.at_hand(user))
    form = SheetForm(request.POST or None, request.FILES or None)
    form.fields["text"].widget.attrs["placeholder"] = "Name\tQuantity"
    if form.is_valid():
        try:
            counts, notes = read_quantities(form.read(), named or at_hand, user)
            collection.set_counts(owner_for(request), counts)
        except RefusalError as error:
            form.add_error(None, str(error).splitlines())
        else:
            messages.success(request, f"Set the counts of {counted(len(counts), 'card')}.")
            for note in notes:
                messages.info(request, note)
            return redirect("collection")
    sets = list(dict.fromkeys(named + at_hand))
    context: dict[str, Any] = {"form": form, "sets": sets, "chosen": chosen}
    return render(request, "cards/quantities.html", context, status=400 if form.errors else 200)


@require_safe
def export(request: HttpRequest) -> HttpResponse:
    return download(write_quantities(visitor(request)), "collection", "csv")
