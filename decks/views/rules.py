from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from ravebuilder.engine.formats import GAMES, RAVE_REALM
from ravebuilder.engine.rulebook import WHOSE, rulebook


@require_safe
def rules(request: HttpRequest, game: str = RAVE_REALM.slug) -> HttpResponse:
    if game not in GAMES:
        raise Http404
    search = request.GET.get("q", "")
    context = {
        "game": GAMES[game],
        "games": GAMES.values(),
        "q": search,
        "sections": rulebook(GAMES[game], search),
        "whose": WHOSE,
    }
    return render(request, "decks/rules.html", context)
