"""Sample hands and draw odds for a Queue, and a sample deal for a shared pool."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from decks.draws import odds_by_turn
from decks.forms import OddsForm
from decks.views.access import displayed
from decks.views.context import DeckDisplay
from ravebuilder.engine.legality.charts import Bar, Chart
from ravebuilder.engine.legality.decklist import Zone
from ravebuilder.engine.legality.verdict import Verdict
from ravebuilder.engine.realm.cards import Slot
from ravebuilder.engine.realm.deck.draws import ADVISED_VENUES, groups_in, odds, sample_hand
from ravebuilder.engine.realm.play.terms import OPENING_HAND
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.engine.simulation.matchup import choose_seed
from ravebuilder.web.queries import number_in


@never_cache
@require_safe
def hands(request: HttpRequest, deck_id: str) -> HttpResponse:
    shown = displayed(request, deck_id)
    if not shown.deck.rules.has_a_queue:
        raise Http404
    context = {"shown": shown, "deck": shown.deck} | _hand(request, shown) | _odds(request, shown)
    return render(request, "decks/hands.html", context)


def _hand(request: HttpRequest, shown: DeckDisplay) -> dict[str, Any]:
    seed = choose_seed(number_in(request, "seed"))
    mulligans, draws = (number_in(request, name) or 0 for name in ("mulligans", "draws"))
    try:
        hand = sample_hand(shown.verdict.deck, seed, mulligans, draws)
    except RefusalError as error:
        return {"no_hand": str(error)}
    cards = [(name, shown.card_named(name)) for name in (*hand.opening, *hand.drawn)]
    return {
        "hand": hand,
        "seed": seed,
        "mulligans": mulligans,
        "cards": cards,
        "venues": sum(card is not None and card.type == Slot.VENUE.label for _, card in cards),
    }


def _odds(request: HttpRequest, shown: DeckDisplay) -> dict[str, Any]:
    deck, venues = shown.verdict.deck, Slot.VENUE.plural
    advised = {"of": venues, "least": ADVISED_VENUES[0], "most": ADVISED_VENUES[1]}
    form = OddsForm(request.GET if "of" in request.GET else advised, groups=groups_in(deck))
    turns = []
    try:
        turns = odds_by_turn(deck, **form.cleaned_data) if form.is_valid() else []
    except RefusalError as error:
        form.add_error(error.field, str(error))
    spread = [float(odds(deck, venues, n, n, OPENING_HAND)) for n in range(OPENING_HAND + 1)]
    bars = tuple(Bar(str(n), (chance,), f"{chance:.0%}") for n, chance in enumerate(spread))
    good = odds(deck, venues, *ADVISED_VENUES, OPENING_HAND)
    note = (
        f"{float(good):.2%} of hands hold the 2 or 3 that the rules advise, "
        f"and {float(1 - (1 - good) ** 2):.2%} within two deals of seven."
    )
    chart = Chart("venues", "Venues in an opening hand", ("Chance",), bars, note, is_histogram=True)
    return {"form": form, "turns": turns, "chart": chart}


def sample_deal(
    shown: DeckDisplay, players: int | None, seed: int | None
) -> tuple[Verdict, int | None, Mapping[str, Sequence[tuple[str, Zone]]]]:
    """The verdict for that many players, the seed, and the cards in each place if it is legal."""
    rules, listed = shown.deck.rules, shown.verdict.deck
    if rules.sample_deal is None:
        raise RefusalError(f"A {rules.name} is not dealt out.", "not_dealt")
    players = listed.players if players is None else players
    verdict = rules.check(rules.under(listed, players, listed.house_rules))
    if not verdict.is_legal:
        return verdict, seed, {}
    seed = choose_seed(seed)
    return verdict, seed, rules.sample_deal(verdict.deck, seed)


@never_cache
@require_safe
def deal(request: HttpRequest, deck_id: str) -> HttpResponse:
    shown = displayed(request, deck_id)
    if shown.deck.rules.sample_deal is None:
        raise Http404
    players = number_in(request, "players") or shown.verdict.deck.players
    verdict, seed, dealt = sample_deal(shown, players, choose_seed(number_in(request, "seed")))
    context = {
        "deck": shown.deck,
        "shown": shown,
        "verdict": verdict,
        "players": players or 2,
        "seed": seed,
        "places": {
            title: [(shown.card_named(name), zone) for name, zone in cards]
            for title, cards in dealt.items()
        },
    }
    return render(request, "decks/deal.html", context, status=200 if dealt else 400)
