"""What a Boom Ravers result says besides its wins: the round limit, and Boom Scores."""

from collections.abc import Iterator, Mapping
from typing import Any

from ravebuilder.engine.boom.play.game import (
    AT_THE_LIMIT,
    COMEBACK,
    STRIPPED_IN,
    WON_BY_BOOM,
    WON_BY_COLOURS,
)
from ravebuilder.engine.rates import Share

MILESTONES = (1, 2, 5, 10, 25)


def _under(prefix: str, features: Mapping[str, int]) -> dict[str, int]:
    return {
        name.removeprefix(prefix): games
        for name, games in sorted(features.items())
        if name.startswith(prefix)
    }


def _remarks(by_card: dict[str, int], by_colours: int) -> Iterator[str]:
    """Only if Boom Scores won clearly over half of the games that anyone won."""
    wins = sum(by_card.values())
    share = Share("", wins, wins + by_colours)
    if share.interval[0] > 0.5:
        card = max(by_card, key=by_card.__getitem__)
        mostly = f", most of them with {card}" if card and 2 * by_card[card] > wins else ""
        yield (
            "Boom Scores decided this matchup, and not Pink and Blue: "
            f"they brought {share.text} of the wins{mostly}."
        )


def summarise(features: Mapping[str, int]) -> dict[str, Any]:
    first_rounds = {int(first): games for first, games in _under(STRIPPED_IN, features).items()}
    by_card = _under(WON_BY_BOOM, features)

    def by_round(last: int) -> int:
        return sum(games for first, games in first_rounds.items() if first <= last)

    games = sum(first_rounds.values())
    return {
        "at_round_limit": features.get(AT_THE_LIMIT, 0),
        "won_by_boom_scores": sum(by_card.values()),
        "remarks": list(_remarks(by_card, features.get(WON_BY_COLOURS, 0))),
        "stripped": {
            "games": games,
            "median_round": next(
                (n for n in sorted(first_rounds) if 2 * by_round(n) >= games), None
            ),
            "by_round": {str(last): by_round(last) for last in MILESTONES},
            "comebacks": features.get(COMEBACK, 0),
        },
    }


def findings(result: Mapping[str, Any]) -> Iterator[Share]:
    games, stripped = result["games"], result["stripped"]
    yield Share("Decided at the round limit", result["at_round_limit"], games)
    if "won_by_boom_scores" in result:
        yield Share("Won by Boom Scores", result["won_by_boom_scores"], games)
    yield Share("A Boom Score stripped a player to one card", stripped["games"], games)
    if stripped["games"]:
        for last, count in stripped["by_round"].items():
            yield Share(f"Stripped {'in' if last == '1' else 'by'} round {last}", count, games)
        yield Share("The winner came back from being stripped", stripped["comebacks"], games)
