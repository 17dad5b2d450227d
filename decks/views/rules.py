from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from ravebuilder.engine.formats import GAMES, RAVE_REALM
from ravebuilder.engine.rule_search import search_rules
from ravebuilder.engine.rulebook import WHOSE, all_rules, rulebook


@require_safe
def rules(request: HttpRequest, game: str = RAVE_REALM.slug) -> HttpResponse:
    if game not in GAMES:
        raise Http404
    question = request.GET.get("q", "").strip()
    context = {
        "game": GAMES[game],
        "games": GAMES.values(),
        "q": question,
        "sections": rulebook(game),
        "answers": search_rules(question, all_rules(), game),
        "whose": WHOSE,
    }
    return render(request, "decks/rules.html", context)
