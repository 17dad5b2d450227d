from contextlib import suppress

from django.core.paginator import Paginator
from django.db.models import F
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from decks.games.forms import ActionForm, StartForm
from decks.games.live_play import OutOfStepError, act, concede, start_game
from decks.games.models import Game
from decks.games.payloads import as_replayed, as_seen, for_the_board
from decks.matchups.forms.deck_menus import Option
from decks.models import Deck
from ravebuilder.accounts.guests import owner_for, visitor
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.web.queries import number_in

GAMES_A_PAGE = 30


def _own_game(request: HttpRequest, game_id: str) -> Game:
    return get_object_or_404(Game.objects.owned_by(visitor(request)), pk=game_id)


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def start(request: HttpRequest, deck_id: str) -> HttpResponse:
    user = visitor(request)
    deck = get_object_or_404(Deck.objects.visible_to(user).with_lists(), pk=deck_id)
    opponent = (request.POST or request.GET).get("opponent", "").replace("\0", "")
    mine = Option(deck, deck.version(number_in(request, "version")))
    form = StartForm(request.POST or None, mine, user, opponent)
    if form.is_valid():
        try:
            return redirect(start_game(owner_for(request), **form.arguments()))
        except RefusalError as error:
            form.add_error(None, str(error).splitlines())
    unfinished = Game.objects.owned_by(user).unfinished().for_a_list()
    context = {"deck": deck, "form": form, "games": unfinished}
    return render(request, "games/start.html", context, status=400 if form.errors else 200)


@never_cache
@require_safe
def games(request: HttpRequest) -> HttpResponse:
    mine = Game.objects.owned_by(visitor(request)).for_a_list()
    mine = mine.order_by(F("finished_at").desc(nulls_first=True), "-played_at")
    page = Paginator(mine, GAMES_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "games/list.html", {"page": page, "games": page})


@never_cache
@require_safe
def board(request: HttpRequest, game_id: str) -> HttpResponse:
    game = _own_game(request, game_id)
    return render(request, "games/play.html", {"game": game, "data": for_the_board(as_seen(game))})


@require_POST
def actions(request: HttpRequest, game_id: str) -> HttpResponse:
    """Take an action for the board's script. Even a refusal includes the game's current state."""
    game = _own_game(request, game_id)
    form = ActionForm(request.POST)
    if not form.is_valid():
        raise RefusalError("An action needs its number and the game's move. Reload the page.")
    since, refusal = form.cleaned_data.pop("since"), ""
    try:
        act(game, **form.cleaned_data)
    except RefusalError as error:
        game, refusal = _own_game(request, game_id), str(error)
    return JsonResponse(for_the_board(as_seen(game), since) | {"refusal": refusal})


@require_POST
def give_up(request: HttpRequest, game_id: str) -> HttpResponse:
    game = _own_game(request, game_id)
    with suppress(OutOfStepError):  # the page then shows how the game stands
        concede(game)
    return redirect(game)


@never_cache
@require_safe
def watch(request: HttpRequest, game_id: str) -> HttpResponse:
    game = _own_game(request, game_id)
    if not game.finished_at:
        return redirect(game)
    context = {"game": game, "data": for_the_board(as_replayed(game))}
    return render(request, "games/own_replay.html", context)
