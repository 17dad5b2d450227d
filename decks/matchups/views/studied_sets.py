"""What the pages of a balance and a what-if share."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from cards.catalogue import Catalogue
from cards.models import Card, CardSet
from decks.matchups.forms.set_studies import SetStudyForm
from decks.matchups.models import Study
from ravebuilder.accounts.guests import owner_for
from ravebuilder.accounts.models import User
from ravebuilder.engine.refusal import RefusalError


class StudiedSet:
    """A study's set as it is now. It may have been revised or deleted."""

    def __init__(self, study: Study, user: User | None) -> None:
        self.then = study.options["options"]["sets"][0]
        self.now = CardSet.objects.visible_to(user).filter(pk=self.then["id"]).first()
        self._catalogue = Catalogue([self.now], user) if self.now else None

    def card(self, name: str) -> Card | None:
        found = self._catalogue and (self._catalogue.find(name) or self._catalogue.renamed(name))
        return found.row if found and not found.row.is_retired else None


def typed_in(request: HttpRequest) -> dict[str, Any]:
    return (request.POST if request.method == "POST" else request.GET).dict()


def queue_or_show(
    request: HttpRequest, form: SetStudyForm, template: str, **context: Any
) -> HttpResponse:
    if form.is_valid():
        try:
            return redirect(form.queue(owner_for(request)))
        except RefusalError as error:
            form.add_error(None, str(error).splitlines())
    context |= {"form": form, "card_set": form.card_set}
    return render(request, template, context, status=400 if form.is_bound else 200)
