"""The keys that a detailed result adds: lengths, mulligans and each card's figures."""

from collections import Counter
from itertools import groupby
from typing import Any

from ravebuilder.engine.core.state import NOBODY
from ravebuilder.engine.legality.decklist import Decklist
from ravebuilder.engine.rates import rate
from ravebuilder.engine.simulation.details import Details


def record(wins: int, games: int) -> dict[str, Any]:
    """Rounded, since a result has several for each card."""
    return rate(wins, games) | {"win_rate": round(wins / games, 6) if games else None}


def lengths(details: Details, seats: int) -> list[dict[str, Any]]:
    rows = []
    for length, outcomes in groupby(details.shortest_first(), lambda outcome: outcome.length):
        games = Counter[int]()
        for outcome in outcomes:
            games[outcome.winner] += outcome.games
        wins = [games[seat] for seat in range(seats)]
        rows.append({"length": length, "games": sum(wins) + games[NOBODY], "wins": wins})
    return rows


def mulligans(details: Details, seat: int) -> list[dict[str, Any]]:
    return [
        {"taken": taken, **record(wins, games)}
        for taken, games, wins in sorted(details.mulligans_of(seat))
    ]


def cards(
    details: Details, place: int, deck: Decklist[Any], wins: int, games: int
) -> list[dict[str, Any]]:
    """Each card's figures. `wins` and `games` cover every seat that this deck is dealt to."""
    copies = Counter[str]()
    for card, entry in deck.known:
        copies[card.name] += entry.count
    rows = []
    for name, count in sorted(copies.items()):
        its = details.card(place, name)
        row = {"name": name, "copies": count, "drawn": its.drawn, "played": its.played}
        for what, its_wins, its_games in (
            ("drawn", its.drawn_wins, its.drawn),
            ("early", its.early_wins, its.early),
            ("played", its.played_wins, its.played),
        ):
            row[f"when_{what}"] = record(its_wins, its_games)
            row[f"when_not_{what}"] = record(wins - its_wins, games - its_games)
        if its.rounds:
            row["rounds"] = {"played": its.rounds, "won": its.rounds_won}
        rows.append(row)
    return rows
