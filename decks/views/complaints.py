"""Reporting a deck or a set to the moderators. It needs no account, and makes no guest."""

import math

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from cards.models import CardSet
from cards.views.access import visible_set
from decks.models import LONGEST_REASON, Complaint, Deck
from decks.views.access import visible_deck
from ravebuilder.accounts.allowances import UsedUpError, address_of, spend
from ravebuilder.accounts.guests import visitor
from ravebuilder.engine.phrases import counted


class ComplaintForm(forms.Form):
    reason = forms.CharField(
        label="What is wrong with it?",
        help_text=f"Name the card or picture, if it is one. Up to {LONGEST_REASON} characters.",
        max_length=LONGEST_REASON,
        widget=forms.Textarea({"rows": 4}),
    )


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def about_deck(request: HttpRequest, deck_id: str) -> HttpResponse:
    return _complain(request, visible_deck(request, deck_id))


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def about_set(request: HttpRequest, set_id: str) -> HttpResponse:
    return _complain(request, visible_set(request, set_id))


def _complain(request: HttpRequest, subject: Deck | CardSet) -> HttpResponse:
    if subject.is_bundled or subject.is_owned_by(visitor(request)):
        raise Http404
    form = ComplaintForm(request.POST if request.method == "POST" else None)
    context = {"form": form, "subject": subject, "kind": subject._meta.verbose_name}
    if not form.is_valid():
        return render(request, "decks/complaint.html", context, status=400 if form.errors else 200)
    address = address_of(request)
    try:
        spend("complaints", address)
    except UsedUpError as error:
        wait = counted(math.ceil(error.wait / 60), "minute")
        form.add_error(None, f"One network may send {error.most} reports an hour. Wait {wait}.")
        response = render(request, "decks/complaint.html", context, status=429)
        response["Retry-After"] = error.wait
        return response
    Complaint.file(subject, str(request.user.pk or address), form.cleaned_data["reason"])
    messages.success(request, "Thank you. A moderator will look at it.")
    return redirect(subject)
