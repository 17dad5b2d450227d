"""The page for scanning a pile, and the part of a page that each photo has."""

from typing import Any

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from cards.catalogue import Catalogue
from cards.forms import NewSetForm
from cards.models import CardSet
from cards.pictures import MOST_BYTES
from cards.scanning import queue, review
from cards.scanning.forms import MOST_COPIES, ScannedCardForm
from cards.scanning.models import SCANS_LAST, Scan, ScannedCard, ScanQuerySet, catalogue_for
from cards.views.access import visible_set
from ravebuilder.accounts.guests import owner_for, visitor
from ravebuilder.engine.realm.vocabulary import COMMON_COLOURS
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.web.downloads import image_response
from ravebuilder.web.error_pages import error_page

MOST_NAMES_OFFERED = 2000
MOST_ROWS = 200
PHOTOS_SHOWN = 40


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def choose_set(request: HttpRequest) -> HttpResponse:
    form = NewSetForm(request.POST or None, initial={"name": "My cards"})
    if form.is_valid():
        card_set = CardSet.objects.create(owner=owner_for(request), **form.cleaned_data)
        return redirect("set-scan", card_set.pk)
    user = visitor(request)
    sets = CardSet.objects.at_hand(user).with_sizes()
    waiting = Scan.objects.visible_to(user).filter(is_deck=False).values_list("card_set", flat=True)
    context = {"form": form, "sets": sets, "owner": user, "unreviewed": set(waiting)}
    context["is_on"] = settings.SCANNING
    return render(request, "scanning/start.html", context, status=400 if form.errors else 200)


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def pile(request: HttpRequest, set_id: str) -> HttpResponse:
    card_set = visible_set(request, set_id)
    if request.method == "POST":
        return take_photo(request, card_set.game, card_set, is_deck=False)
    user, game = visitor(request), card_set.game
    scans = Scan.objects.on_page(user, game, card_set, is_deck=False)
    context = page_context(scans, card_set, catalogue_for(user, game, card_set.pk))
    context["is_mine"] = card_set.is_owned_by(user)
    return render(request, "scanning/pile.html", context)


def page_context(
    scans: ScanQuerySet, card_set: CardSet | None, catalogue: Catalogue
) -> dict[str, Any]:
    shown = list(scans.select_related("owner", "card_set")[:PHOTOS_SHOWN])
    for scan in shown:
        scan.catalogue = catalogue
    return {
        "card_set": card_set,
        "is_on": settings.SCANNING,
        "days": SCANS_LAST.days,
        "sections": [_section(each) for each in shown],
        "more": scans[PHOTOS_SHOWN:].count(),
        "names": [each.row.name for each in catalogue.by_key.values()][:MOST_NAMES_OFFERED],
    }


def take_photo(
    request: HttpRequest, game: str, card_set: CardSet | None, *, is_deck: bool
) -> HttpResponse:
    queue.require_scanning()
    if "photo" not in request.FILES:
        raise RefusalError("Choose a photo.")
    for photo in request.FILES.getlist("photo"):
        data = photo.read(MOST_BYTES + 1)
        scan = queue.submit(owner_for(request), data, game, card_set, is_deck=is_deck)
    if "HX-Request" not in request.headers:
        return redirect(request.get_full_path())
    return render(request, "scanning/_scan.html", {"section": _section(scan)})


def _section(scan: Scan, **more: Any) -> dict[str, Any]:
    cards = [(each, ScannedCardForm(None, each.scanned)) for each in review.outcomes(scan)]
    own = scan.card_set.colours if scan.card_set else []
    return {
        "scan": scan,
        "cards": cards,
        "copies": sum(each.scanned.count for each, _ in cards),
        "colours": list(dict.fromkeys([*COMMON_COLOURS[:9], *(each.title() for each in own)])),
        **more,
    }


def _page_of(scan: Scan) -> str:
    if scan.is_deck or not scan.card_set_id:
        return reverse("deck-scan", query={"game": scan.game, "set": scan.card_set_id or ""})
    return reverse("set-scan", args=[scan.card_set_id])


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def section(request: HttpRequest, scan_id: str) -> HttpResponse:
    """Each edit is kept as it is made, so a review outlasts a reload."""
    scan = Scan.objects.visible_to(visitor(request)).filter(pk=scan_id).first()
    if scan is None:
        reason = "This photo has been accepted or discarded, or has expired, or you are signed out."
        return error_page(404, "Not found", reason, request)
    action = request.POST.get("action")
    if scan.status == request.GET.get("status") and not scan.is_overdue:
        return HttpResponse(status=204)  # nothing new for a page that waits
    is_an_edit = request.method == "POST" and not action
    template, context = f"scanning/{'_kept' if is_an_edit else '_scan'}.html", {}
    try:
        if request.method == "POST" and action != "discard":
            _keep(request, scan, action)
        if action == "discard" or (action and not scan.is_active):
            context = _act(scan, action)
    except RefusalError as error:
        context = {"refusal": str(error)}
    if "HX-Request" not in request.headers:
        if message := context.get("refusal") or context.get("done"):
            messages.info(request, message)
        return redirect(_page_of(scan))
    if "done" in context:
        response = render(request, "scanning/_done.html", context)
    else:
        response = render(request, template, {"section": _section(scan, **context)})
    response["HX-Trigger-After-Settle"] = "scanned"
    return response


def _keep(request: HttpRequest, scan: Scan, action: str | None) -> None:
    """A page with scripts has sent its edits before any action, so any other is an older value."""
    forms = [ScannedCardForm(request.POST, each) for each in scan.cards.defer("webp")]
    if action and "HX-Request" in request.headers and any(each.edits for each in forms):
        raise RefusalError("These cards were changed in another tab. Check them, and try again.")
    for form in forms:
        form.save()
    if action and any(each.has_a_wrong_count for each in forms):
        raise RefusalError(f"Nothing was added. Copies is a number from 0 to {MOST_COPIES}.")


def _act(scan: Scan, action: str) -> dict[str, Any]:
    if action == "discard":
        Scan.objects.filter(pk=scan.pk).only("pk").delete()
        return {"done": "The photo was discarded."}
    if action == "add" and scan.is_deck and scan.cards.count() < MOST_ROWS:
        scan.cards.create(cells={"name": ""})
    if action != "accept" or scan.is_deck:
        return {}
    kept = review.accept(scan.pk)
    # Other photos may show the same cards, which are now known.
    names = {str(each.scanned) for each in kept if each.after}
    others = Scan.objects.visible_to(scan.owner).filter(card_set=scan.card_set_id, is_deck=False)
    waiting = ScannedCard.objects.filter(scan__in=others[:PHOTOS_SHOWN]).defer("webp")
    stale = others.filter(pk__in={each.scan_id for each in waiting if str(each) in names})
    return {
        "done": review.summary(kept),
        "stale": [_section(each) for each in stale],
    }


@require_safe
def picture(request: HttpRequest, scan_id: str, card_id: int | None = None) -> HttpResponse:
    scan = get_object_or_404(Scan.objects.visible_to(visitor(request)), pk=scan_id)
    webp = scan.thumbnail if card_id is None else get_object_or_404(scan.cards, pk=card_id).webp
    return image_response(request, bytes(webp), "webp")
