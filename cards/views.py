from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from cards.browsing import CardFilter
from cards.catalogue import Catalogue
from cards.models import CardSet
from ravebuilder.accounts.guests import visitor
from ravebuilder.engine.formats import GAMES, RAVE_REALM

CARDS_A_PAGE = 48


@require_safe
def browse(request: HttpRequest) -> HttpResponse:
    user = visitor(request)
    game = GAMES.get(request.GET.get("game", ""), RAVE_REALM)
    chosen = []
    if request.GET.get("set"):
        chosen = [get_object_or_404(CardSet.objects.visible_to(user), pk=request.GET["set"])]
        game = GAMES[chosen[0].game]
    sets = list(CardSet.objects.visible_to(user, listed=True).filter(game=game.slug))
    chosen = chosen or sets
    cards = [listed for each in chosen for listed in Catalogue([each]).by_key.values()]
    card_filter = CardFilter(request.GET, game, cards)
    context = {
        "game": game,
        "games": GAMES.values(),
        "sets": sets,
        "has_samples": any(each.is_sample for each in chosen),
        "filter": card_filter,
        "page": Paginator(card_filter.found(), CARDS_A_PAGE).get_page(request.GET.get("page")),
    }
    return render(request, "cards/browse.html", context)


@require_safe
def detail(request: HttpRequest, set_id: str, card_id: int) -> HttpResponse:
    card_set = get_object_or_404(CardSet.objects.visible_to(visitor(request)), pk=set_id)
    cards = list(Catalogue([card_set]).by_key.values())
    listed = next((each for each in cards if each.row.pk == card_id), None)
    if listed is None:
        raise Http404
    unread = GAMES[card_set.game].unread_among([each.card for each in cards])(listed.card)
    context = {"card": listed.row, "card_set": card_set, "unread": unread}
    in_dialog = "HX-Request" in request.headers
    response = render(request, "cards/_reading.html" if in_dialog else "cards/detail.html", context)
    response["Vary"] = "HX-Request"
    return response
