"""A sheet is uploaded, previewed as often as the user likes, and then imported."""

from contextlib import suppress
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from cards import uploads
from cards.errata import StaleSetError
from cards.forms import SheetForm
from cards.sheets.grid import IGNORE, KEEP
from cards.sheets.importer import ImportPlan, Sheet
from cards.sheets.renames import MOST_GUESSES, guess_renames
from cards.views.access import own_set
from ravebuilder.engine.names import tidy
from ravebuilder.engine.phrases import counted, listed
from ravebuilder.engine.refusal import RefusalError

COLUMNS_SHOWN = 100
UNREAD_SHOWN = 30
RENAME_CHOICES = 400  # past this many pairs, only the likely ones are offered
UNDECIDED = " "  # in a menu of new names, none of which is blank


@require_http_methods(["GET", "HEAD", "POST"])
def upload(request: HttpRequest, set_id: str) -> HttpResponse:
    card_set = own_set(request, set_id)
    form = SheetForm(request.POST or None, request.FILES or None)
    if form.is_valid():
        data = form.read()
        name = tidy(getattr(form.cleaned_data["file"], "name", "the pasted cells"))
        try:
            Sheet(data, card_set)
            return redirect("set-preview", card_set.pk, uploads.keep(card_set, name, data).pk)
        except RefusalError as error:
            form.add_error(None, str(error))
    context = {"card_set": card_set, "form": form}
    return render(request, "sets/upload.html", context, status=400 if form.errors else 200)


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def preview(request: HttpRequest, set_id: str, upload_id: str) -> HttpResponse:
    card_set = own_set(request, set_id)
    sent = card_set.uploads.filter(pk=upload_id).first()
    if sent is None:
        messages.info(request, "That sheet has been imported, or its preview has expired.")
        return redirect(card_set)
    asked = request.POST
    sheet = Sheet(
        bytes(sent.data), card_set, asked.get("worksheet", ""), has_headings="bare" not in asked
    )
    context: dict[str, Any] = {"card_set": card_set, "upload": sent, "grid": sheet.grid}
    context["columns"] = columns = _map_columns(sheet, asked)
    mapped = {
        each["title"]: each["meaning"] for each in columns if each["meaning"] != each["guess"]
    }
    context["remapped"] = any(each["is_known"] and each["title"] in mapped for each in columns)
    try:
        plan, context["renames"] = _plan(sheet, asked)
    except RefusalError as error:
        return render(request, "sets/preview.html", context | {"error": error})
    context["undecided"] = any(menu["new"] == UNDECIDED for menu in context["renames"])
    made = (menu for menu in context["renames"] if menu["new"])
    context["renamed"] = listed(f"{menu['old']} to {menu['new']}" for menu in made)
    if "import" in asked and not context["undecided"]:
        with suppress(StaleSetError):
            if asked["import"] == str(card_set.revision):
                plan.save()
                sent.delete()
                card_set.change(column_meanings=mapped)
                messages.success(request, _outcome(plan))
                return redirect(card_set)
        own_set(request, set_id)  # it may have been deleted
        messages.info(request, "The set has changed since that preview. Check this one first.")
    context |= {"plan": plan, "unread": _unread(plan), "twins": _twins(plan)}
    return render(request, "sets/preview.html", context)


def _map_columns(sheet: Sheet, asked: QueryDict) -> list[dict[str, Any]]:
    """Columns go by their titles, so a choice made for another worksheet's column is dropped."""
    grid = sheet.grid
    guessed = dict(grid.meanings)
    sent = zip(asked.getlist("title"), asked.getlist("meaning"), strict=False)
    chosen = sheet.card_set.column_meanings | dict(sent)
    offered = {*grid.choices, KEEP, IGNORE}
    grid.assign({t: m for t, m in chosen.items() if t in guessed and m in offered})
    found = grid.examples
    examples = {title: found.get(title, "") for title in list(guessed)[:COLUMNS_SHOWN]}
    return [
        {
            "title": t,
            "meaning": grid.meanings[t],
            "example": example,
            "guess": guessed[t],
            "is_known": guessed[t] != KEEP,
        }
        for t, example in examples.items()
        if example or not t.startswith("Column ")
    ]


def _plan(sheet: Sheet, asked: QueryDict) -> tuple[ImportPlan, list[dict[str, Any]]]:
    """The plan, and for missing cards a menu of the new names that each may have taken.

    Once a renamed card is saved twice, decks may hold either. So a sure guess is made unless it is
    declined. Any other must be answered, as must every guess in a sheet of a few additions.
    """
    retire = "retire" in asked
    plan = sheet.plan(retire_missing=retire)
    guesses = guess_renames(plan.missing, plan.new)
    new = [card.name for card in plan.new]
    is_small = len(plan.missing) * len(new) <= RENAME_CHOICES
    is_most_of_the_set = len(plan.cards) - len(new) + 2 * len(guesses) >= len(plan.missing)
    chosen = {
        old: guess.new if guess.is_sure and is_most_of_the_set else UNDECIDED
        for old, guess in guesses.items()
    }
    chosen |= dict(zip(asked.getlist("old"), asked.getlist("new"), strict=False))
    menus, accepted = [], dict[str, str]()
    for old in (card.name for card in plan.missing):
        guess = guesses[old].new if old in guesses else ""
        names = [name for name in dict.fromkeys([guess, *new] if is_small else [guess]) if name]
        if chosen.get(old) in names and chosen[old] not in accepted.values():
            accepted[old] = chosen[old]
        if names:
            answer = UNDECIDED if chosen.get(old) == UNDECIDED else accepted.get(old)
            menus.append({"old": old, "names": names, "guess": guess, "new": answer})
    menus.sort(key=lambda menu: not menu["guess"])
    return sheet.plan(accepted, retire_missing=retire) if accepted else plan, menus[:MOST_GUESSES]


def _twins(plan: ImportPlan) -> str:
    """Missing cards that an earlier import may have saved again, under their new names."""
    is_most_of_the_set = len(plan.unchanged) >= len(plan.missing)
    guesses = guess_renames(plan.missing, plan.unchanged) if is_most_of_the_set else {}
    return listed(f"{old} looks like {each.new}" for old, each in guesses.items() if each.is_sure)


def _unread(plan: ImportPlan) -> dict[str, Any]:
    names = dict.fromkeys(name for name, _ in plan.not_simulated)
    among = [card.printed for card in plan.cards + plan.missing] if names else []
    shown = [card for card in among if card.name in names][:UNREAD_SHOWN]
    return {
        "count": len(names),
        "simulated": sum(bool(card.printed.rules_text) for card in plan.cards) - len(names),
        "cards": [(card.name, plan.card_set.rules.explain(card, among)) for card in shown],
        "more": len(names) - len(shown),
    }


def _outcome(plan: ImportPlan) -> str:
    counts = {"new": len(plan.new), "changed": len(plan.changed), "retired": len(plan.retired)}
    done = ", ".join(f"{count:,} {word}" for word, count in counts.items() if count)
    outcome = f"Imported: {done}." if done else "No card has changed."
    if plan.quantities:
        outcome += f" Your collection has the counts of {counted(len(plan.quantities), 'card')}."
    return outcome
