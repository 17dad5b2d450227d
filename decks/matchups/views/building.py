"""Build me a deck: its form, the decks that it found, and saving one."""

from contextlib import suppress
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from cards.catalogue import Catalogue
from decks.lists.writer import groups
from decks.matchups.adopting import catalogue_of, save_built_deck, saved_copy
from decks.matchups.forms.building import BuildForm, link_to_another_build
from decks.matchups.forms.deck_menus import with_version_in_deck
from decks.matchups.models import Study
from decks.models import Deck
from decks.views.context import Row, Section
from ravebuilder.accounts.guests import owner_for, visitor
from ravebuilder.accounts.models import User
from ravebuilder.engine.formats import FORMATS
from ravebuilder.engine.legality.decklist import Decklist, Entry, Zone
from ravebuilder.engine.refusal import RefusalError


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def new(request: HttpRequest) -> HttpResponse:
    asked = with_version_in_deck(request.GET)
    form = BuildForm(request.POST or None, asked=asked, user=visitor(request))
    if form.is_valid():
        try:
            return redirect(form.queue(owner_for(request)))
        except RefusalError as error:
            form.add_error("locked" if error.field == "locked" else None, str(error).splitlines())
    status = 400 if form.is_bound else 200
    return render(request, "matchups/build.html", {"form": form}, status=status)


@require_POST
def save(request: HttpRequest, study_id: str, number: int) -> HttpResponse:
    study = get_object_or_404(Study.objects.visible_to(visitor(request)), pk=study_id)
    try:
        save_built_deck(study, number, owner_for(request))
    except RefusalError as error:
        messages.error(request, f"The deck was not saved. {error}")
        return redirect(study)
    return redirect(f"{study.get_absolute_url()}#built-{number}")


def build_context(study: Study, user: User | None, decks: dict[str | None, Deck]) -> dict[str, Any]:
    another = link_to_another_build(study, decks, is_mine=study.is_owned_by(user))
    if (result := study.result) is None:
        return {"another": another}
    catalogue = None
    with suppress(RefusalError):  # a set has been deleted, so cards are shown by name alone
        catalogue = catalogue_of(study, user)
    built = [
        each
        | {"sections": _sections(study, each["cards"], catalogue)}
        | {"rivals": list(zip(result["field"], each["against"], strict=True))}
        | {"saved": saved_copy(study, number, user)}
        for number, each in enumerate(result["decks"])
    ]
    rates = [rate for each in result["decks"] for rate in each["against"]]
    return {
        "another": another,
        "built": built,
        "rates": rates,
        "kept": [*dict.fromkeys(result["locked"])],
    }


def _sections(study: Study, cards: list[Any], catalogue: Catalogue | None) -> list[Section]:
    """As they were played, each with today's card of that name."""
    options = study.options["options"]
    rules, played = FORMATS[options["format"]], {card["name"]: card for card in options["cards"]}
    entries = tuple(
        Entry(c["name"], c["count"], Zone(c["zone"]), rules.game.card_from_json(played[c["name"]]))
        for c in cards
    )

    def row(entry: Entry[Any]) -> Row:
        listed = catalogue.find(entry.name) if catalogue else None
        return Row(entry, listed.row if listed else None, move=None, repeats=False)

    found = groups(Decklist(entries), rules)
    return [Section(each.title, each.total, [*map(row, each.entries)]) for each in found]
