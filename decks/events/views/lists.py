"""One player's list, and one paste or sheet of them."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from decks.events import edits
from decks.events.checks import Checker, Result
from decks.events.forms import PlayerListForm
from decks.events.intake.files import Advice
from decks.events.views.access import own_event
from decks.lists.files import opened
from decks.lists.writer import as_text
from ravebuilder.engine.phrases import counted
from ravebuilder.engine.refusal import RefusalError


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: HttpRequest, event_id: str, list_id: int) -> HttpResponse:
    event = own_event(request, event_id)
    stored = get_object_or_404(event.lists, pk=list_id)
    checker = event.checker()
    result = checker.check(stored.submission)
    initial = {"player": stored.player, "text": _text_of(result, checker)}
    form = PlayerListForm(request.POST or None, request.FILES or None, initial=initial)
    context = {"event": event, "stored": stored, "title": str(stored), "result": result}
    if form.is_valid():
        try:
            edits.replace_list(stored, form.cleaned_data["player"], form.parcels)
            now = checker.check(stored.submission).status
            messages.success(request, f"Saved. {stored}: {now}.")
            return redirect(event)
        except RefusalError as error:
            form.add_error(None, str(error))
    status = 400 if form.errors else 200
    return render(request, "events/list.html", context | {"form": form}, status=status)


def _text_of(result: Result, checker: Checker) -> str:
    """As it was written, or for a workbook as it was understood."""
    content = opened(result.submission.content)
    if isinstance(content, str):
        return content
    return as_text(result.verdict.deck, checker.format, checker.catalogue) if result.verdict else ""


@require_POST
def remove(request: HttpRequest, event_id: str, list_id: int) -> HttpResponse:
    event = own_event(request, event_id)
    stored = get_object_or_404(event.lists, pk=list_id)
    edits.remove_list(stored)
    messages.info(request, f"Removed: {stored}.")
    return redirect(event)


@require_POST
def read_again(request: HttpRequest, event_id: str, bundle_id: int) -> HttpResponse:
    event = own_event(request, event_id)
    bundle = get_object_or_404(event.bundles, pk=bundle_id)
    if "remove" in request.POST:
        bundle.delete()
        messages.info(request, f"Removed, with its lists: {bundle}.")
    else:
        advice = Advice(**{name: request.POST.get(name, "") for name in vars(Advice())})
        lists = edits.read_again(bundle, advice)
        messages.success(request, f"{bundle} was read again, as {counted(lists, 'list')}.")
    return redirect(event)
