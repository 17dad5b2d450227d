"""The card form, and adding many cards by name."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import urlencode
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from cards import collection, edits
from cards.catalogue import shelf_of
from cards.deletion import delete_card, uses_of
from cards.errata import Erratum
from cards.forms import CardForm, QuickAddForm
from cards.models import Card, CardSet
from cards.quick_add import Added, add_names, pile_of
from cards.sheets.columns import key_of
from cards.sheets.rows import Fault, FaultyRowsError
from cards.views.access import card_in, own_set
from ravebuilder.accounts.guests import owner_for
from ravebuilder.engine.phrases import listed, quoted
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.web.resending import is_resent, mark_applied

RECENT = 30
_COUNTS_PILES = "counts_piles"  # in the session: the last choice of "Count them"


def _card(request: HttpRequest, set_id: str, card_id: int | None) -> Card:
    card_set = own_set(request, set_id)
    return Card(card_set=card_set) if card_id is None else card_in(request, card_set, card_id)


def _live(card: Card, form: CardForm) -> dict[str, Any]:
    """The face and the reading of what has been typed so far."""
    cells = form.cells if form.is_bound else {}
    draft, faults = edits.draft(card, cells)
    if form.whole is not None:
        draft.mark_picture(whole=form.whole)
    faults = [fault for fault in faults if cells.get(fault.column)]  # not what is still blank
    if not draft.name:
        draft.name = "New card"
    draft.type = draft.type or "Being"
    try:
        abilities = card.card_set.rules.explain(draft.printed, shelf_of(card.card_set).printed)
    except RefusalError as error:
        abilities, faults = (), [*faults, Fault(1, "Colour", str(error))]
    return {"draft": draft, "faults": faults, "abilities": abilities}


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def card_form(request: HttpRequest, set_id: str, card_id: int | None = None) -> HttpResponse:
    card = _card(request, set_id, card_id)
    form = CardForm(request.POST or None, request.FILES or None, card=card)
    if "HX-Request" in request.headers:
        return render(request, "cards/_live.html", _live(card, form))
    if form.is_valid():
        try:
            saved = edits.save_card(card, form.cells, webp=form.webp, whole=form.whole)
        except edits.FaultyCardError as error:
            form.add_faults(error.faults)
        except RefusalError as error:
            form.add_error("picture" if error.field == "picture" else None, str(error))
        else:
            if "owned" in form.changes:
                collection.set_counts(owner_for(request), {saved.pk: form.changes["owned"] or 0})
            messages.success(request, f"{saved.name} is saved.")
            return _after_saving(saved, is_new=card_id is None, goes_on="next" in request.POST)
    if form.errors and request.FILES and "picture" not in form.errors:
        form.add_error("picture", "Choose the picture again: a page cannot keep it.")
    context = {"card_set": card.card_set, "card": card, "form": form}
    context |= _live(card, form)
    return render(request, "cards/form.html", context, status=400 if form.errors else 200)


def _after_saving(card: Card, *, is_new: bool, goes_on: bool) -> HttpResponse:
    if goes_on and is_new:
        return redirect("card-new", card.card_set_id)
    following = card.card_set.cards.current().filter(position__gt=card.position).first()
    if goes_on and following:
        return redirect("card-edit", card.card_set_id, following.pk)
    return redirect(card.card_set)


@require_POST
def retire(request: HttpRequest, set_id: str, card_id: int, retired: bool) -> HttpResponse:
    return redirect(edits.save_card(_card(request, set_id, card_id), {}, retired=retired))


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def delete(request: HttpRequest, set_id: str, card_id: int) -> HttpResponse:
    card, is_sent = _card(request, set_id, card_id), request.method == "POST"
    uses = delete_card(card) if is_sent else uses_of(card)
    if is_sent and not uses:
        messages.info(request, f"{card} was deleted.")
        return redirect(card.card_set)
    context = {"card_set": card.card_set, "card": card, "uses": uses}
    return render(request, "cards/delete.html", context, status=409 if is_sent else 200)


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def quick_add(request: HttpRequest, set_id: str) -> HttpResponse:
    card_set = own_set(request, set_id)
    if "done" in request.POST and not request.POST.get("names", "").strip():
        return redirect(card_set)
    initial = request.GET.dict() | {"owned": request.session.get(_COUNTS_PILES, True)}
    form = QuickAddForm(request.POST or None, card_set=card_set, initial=initial)
    if form.is_valid():
        try:
            return _add(request, card_set, form)
        except FaultyRowsError as error:
            form.add_error("names", [f"Line {each.row}: {each.message}" for each in error.faults])
        except RefusalError as error:
            form.add_error("names", str(error))
    recent = card_set.cards.current().with_owned(card_set.owner).order_by("-pk")[:RECENT]
    context = {"card_set": card_set, "form": form, "recent": recent}
    return render(request, "sets/add.html", context, status=400 if form.errors else 200)


def _add(request: HttpRequest, card_set: CardSet, form: QuickAddForm) -> HttpResponse:
    owned = request.session[_COUNTS_PILES] = form.cleaned_data["owned"]
    if is_resent(request):
        messages.success(request, "That pile had already arrived, so it was added only once.")
    else:
        added = add_names(card_set, form.cleaned_data["names"], form.cells, owned=owned)
        mark_applied(request)
        _report(request, added, owned=owned)
    if "done" in request.POST:
        return redirect(card_set)
    # The next pile starts from the same choices.
    kept = {key_of(column): cell for column, cell in form.cells.items()}
    return redirect(f"{reverse('set-add', args=[card_set.pk])}?{urlencode(kept)}")


def _report(request: HttpRequest, added: Added, *, owned: bool) -> None:
    if added.new:
        messages.success(request, f"Added {listed(quoted(card.name) for card in added.new)}.")
    if added.corrected:
        counted = ", and the count that you just typed replaces the old one" if owned else ""
        messages.warning(request, f"Corrected{counted}: {listed(map(_was, added.corrected))}.")
    if added.known:
        counted = ", and now counted again" if owned else ""
        messages.info(request, f"Already in the set{counted}: {listed(map(str, added.known))}.")


def _was(change: Erratum) -> str:
    before = "retired" if change.before.is_retired else pile_of(change.before) or "None"
    return f"{change.after} (was {before}, now {pile_of(change.after) or 'None'})"
