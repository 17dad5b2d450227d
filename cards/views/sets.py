"""Making, showing and withdrawing a set."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from cards.forms import NewSetForm, SetForm
from cards.models import CardSet
from cards.views.access import own_set, visible_set
from cards.views.browser import search_context
from ravebuilder.accounts.guests import owner_for, visitor
from ravebuilder.engine.refusal import RefusalError

SETS_A_PAGE = 24


@never_cache
@require_safe
def set_list(request: HttpRequest) -> HttpResponse:
    user = visitor(request)
    listed = CardSet.objects.visible_to(user, listed=True).with_sizes()
    mine = listed.owned_by(user).order_by("-revised_at")
    others = listed.exclude(pk__in=mine.values("pk")).order_by("-is_default", "-revised_at", "pk")
    context = {
        "mine": mine,
        "page": Paginator(others, SETS_A_PAGE).get_page(request.GET.get("page")),
        "withdrawn": CardSet.objects.owned_by(user).exclude(withdrawn_at=None),
    }
    return render(request, "sets/list.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def create(request: HttpRequest) -> HttpResponse:
    form = NewSetForm(request.POST or None, initial={"name": "My cards"})
    if form.is_valid():
        try:
            card_set = CardSet.objects.create(owner=owner_for(request), **form.cleaned_data)
        except RefusalError as error:
            form.add_error(None, str(error))
        else:
            return redirect("set-add" if "by_name" in request.POST else "set-import", card_set.pk)
    return render(request, "sets/new.html", {"form": form}, status=400 if form.errors else 200)


@never_cache
@require_safe
def detail(request: HttpRequest, set_id: str) -> HttpResponse:
    card_set = visible_set(request, set_id)
    context = {"card_set": card_set, "is_mine": card_set.is_owned_by(visitor(request))}
    return render(request, "sets/detail.html", context | search_context(request, card_set))


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def settings(request: HttpRequest, set_id: str) -> HttpResponse:
    card_set = own_set(request, set_id)
    initial = {name: getattr(card_set, name) for name in SetForm.base_fields}
    form = SetForm(request.POST or None, initial=initial)
    if form.is_valid():
        try:
            card_set.change(**form.changes)
        except RefusalError as error:
            form.add_error(None, str(error))
        else:
            messages.success(request, "Saved.")
            return redirect(card_set)
    context = {"card_set": card_set, "form": form}
    return render(request, "sets/settings.html", context, status=400 if form.errors else 200)


@require_POST
def withdraw(request: HttpRequest, set_id: str, withdrawn: bool) -> HttpResponse:
    card_set = own_set(request, set_id)
    card_set.change(withdrawn=withdrawn)
    return redirect(card_set)


@require_POST
def delete(request: HttpRequest, set_id: str) -> HttpResponse:
    card_set = own_set(request, set_id)
    if not card_set.erase():
        messages.info(request, "A deck still uses this set, so it stays here, withdrawn.")
        return redirect(card_set)
    messages.info(request, f"{card_set.name} was deleted.")
    return redirect("sets")
