"""What a Boom Ravers result says besides its wins: the round limit, and Boom Scores."""

from collections.abc import Iterator, Mapping
from typing import Any

from ravebuilder.engine.boom.play.game import AT_THE_LIMIT, COMEBACK, STRIPPED_IN
from ravebuilder.engine.rates import Share

MILESTONES = (1, 2, 5, 10, 25)


def summarise(features: Mapping[str, int]) -> dict[str, Any]:
    first_rounds = {
        int(name.removeprefix(STRIPPED_IN)): games
        for name, games in features.items()
        if name.startswith(STRIPPED_IN)
    }

    def by_round(last: int) -> int:
        return sum(games for first, games in first_rounds.items() if first <= last)

    games = sum(first_rounds.values())
    return {
        "at_round_limit": features.get(AT_THE_LIMIT, 0),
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
    yield Share("A Boom Score stripped a player to one card", stripped["games"], games)
    if stripped["games"]:
        for last, count in stripped["by_round"].items():
            yield Share(f"Stripped {'in' if last == '1' else 'by'} round {last}", count, games)
        yield Share("The winner came back from being stripped", stripped["comebacks"], games)
