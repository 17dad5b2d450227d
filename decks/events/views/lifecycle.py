"""Starting an event, changing its conditions and deleting it."""

from django.contrib import messages
from django.db import transaction
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from cards.views.access import visible_set
from decks.events import edits
from decks.events.forms import ConditionsForm, ListsForm
from decks.events.intake.files import take_in
from decks.events.models import Event
from decks.events.views.access import own_event
from ravebuilder.accounts.guests import owner_for, visitor
from ravebuilder.engine.formats import FORMATS
from ravebuilder.engine.refusal import RefusalError


@require_http_methods(["GET", "HEAD", "POST"])
def start(request: HttpRequest) -> HttpResponse:
    user = visitor(request)
    event = Event(owner=user)
    if "set" in request.GET and request.method == "GET":
        card_set = visible_set(request, request.GET["set"])
        event.sets = [card_set.pk]
        event.format = next(slug for slug, each in FORMATS.items() if each.game is card_set.rules)
    conditions = ConditionsForm(request.POST or None, event, user)
    lists = ListsForm(request.POST or None, request.FILES or None)
    if conditions.is_valid() and lists.is_valid():
        try:
            conditions.fill(event)
            taken = take_in(lists.parcels, event.checker())
            event.owner = owner_for(request)
            with transaction.atomic():
                event.save()
                edits.add_lists(event, taken)
            return redirect(event)
        except RefusalError as error:
            lists.add_error(None, str(error))
    mine = Event.objects.owned_by(user).annotate(size=Count("lists")).order_by("-created_at")
    context = {"conditions": conditions, "lists": lists, "mine": mine}
    return render(request, "events/start.html", context, status=400 if lists.is_bound else 200)


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def change_conditions(request: HttpRequest, event_id: str) -> HttpResponse:
    event = own_event(request, event_id)
    conditions = ConditionsForm(request.POST or None, event, event.owner)
    if conditions.is_valid():
        try:
            event.save(update_fields=conditions.fill(event))
            return redirect(event)
        except RefusalError as error:
            conditions.add_error(None, str(error))
    context = {"event": event, "conditions": conditions}
    status = 400 if conditions.errors else 200
    return render(request, "events/conditions.html", context, status=status)


@require_POST
def delete(request: HttpRequest, event_id: str) -> HttpResponse:
    event = own_event(request, event_id)
    event.delete()
    messages.info(request, f"{event} was deleted, with its lists.")
    return redirect("events")
