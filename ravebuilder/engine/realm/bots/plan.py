"""What each deck is after, which sets the price of progress in each of the three races."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from ravebuilder.engine.realm.bots.weights import WHOLE, Weights
from ravebuilder.engine.realm.play.definitions import CardDef, Progress
from ravebuilder.engine.realm.play.terms import CREW_TO_WIN, KANDI_TO_WIN, STARTING_STAMINA, Stock

LEAST_AIM: Final = 16
LEAST_STEP: Final = 16  # so that even a race that does not suit a deck is worth a spare Energy
NEAR: Final = 6
USES: Final = 3  # of an ability that repeats


@final
class Aims:
    """One deck's. Each race has its worth at every step of the way."""

    def __init__(self, deck: list[CardDef], weights: Weights, share: i64) -> None:
        total = Progress()
        for card in deck:
            total = total.plus(Progress(card.crew, i64(card.counts_as == Stock.KANDI), card.vibe))
            for ability in [card.on_play, *card.abilities]:
                total = total.plus(ability.hoped, i64(USES) if ability.repeats() else i64(1))
        w = weights
        self.crew = _aim(w, w.crew_aim, w.crew_aim_each * total.crew, share)
        self.kandi = _aim(w, w.kandi_aim, w.kandi_aim_each * total.kandi, share)
        self.fatigue = _aim(
            w, w.fatigue_aim, w.fatigue_aim_each * (total.fatigue + total.vibe), share
        )
        self.crew_race = _race(w, CREW_TO_WIN, self.crew, w.crew_a, w.crew_b, w.crew_c)
        self.kandi_race = _race(w, KANDI_TO_WIN, self.kandi, w.kandi_a, w.kandi_b, w.kandi_c)
        self.fatigue_race = _race(
            w, STARTING_STAMINA, self.fatigue, w.fatigue_a, w.fatigue_b, w.fatigue_c
        )
        self.vibe = w.vibe + w.vibe_aim * self.fatigue // WHOLE
        self.stamina: i64 = 0  # it depends on the other deck


def _aim(weights: Weights, base: i64, sixteenths: i64, share: i64) -> i64:
    return max(LEAST_AIM, min(base + sixteenths // 16, weights.most_aim)) * share // WHOLE


def _race(weights: Weights, finish: i64, aim: i64, a: i64, b: i64, c: i64) -> vec[i64]:
    race = vec[i64]([i64(0) for _ in range(finish)])
    for n in range(i64(1), finish):
        share = aim + max(WHOLE - aim, 0) * n * weights.late_aim // (finish * WHOLE)
        worth = (a * n + b * n * n // 4 + c * n * n * n // 64) * share // WHOLE
        race[n] = max(worth, race[n - 1] + LEAST_STEP)
    return race


@final
class Plan:
    """The prices as one seat sees them. A bot knows both lists."""

    def __init__(self, seat: i64, decks: list[list[CardDef]], weights: Weights) -> None:
        self.seat = seat
        self.weights = weights
        self.mine = Aims(decks[seat], weights, WHOLE)
        self.theirs = Aims(decks[1 - seat], weights, weights.rival_aim)
        self.mine.stamina = weights.stamina + weights.stamina_aim * self.theirs.fatigue // WHOLE
        self.theirs.stamina = weights.stamina + weights.stamina_aim * self.mine.fatigue // WHOLE
        self.cancels = False  # it has a card that can answer more than a Drop
        self.echoes = False
        self.combines = False  # it has a card that could win from far off
        self.near: i64 = NEAR  # how short of a race cards alone may be
        for card in decks[seat]:
            adds = card.on_play.hoped.plus(card.arriving)
            self.near = max(self.near, 2 * max(adds.crew, adds.kandi, adds.fatigue + adds.vibe))
            self.cancels |= card.on_play.cancels_more
            self.echoes |= card.echoes
            self.combines |= card.may_loop or card.on_play.scales

    def aims(self, seat: i64) -> Aims:
        return self.mine if seat == self.seat else self.theirs

    def own(self, seat: i64, worth: i64) -> i64:
        """The gain for the bot when the player in `seat` gains `worth`."""
        return worth if seat == self.seat else -worth
