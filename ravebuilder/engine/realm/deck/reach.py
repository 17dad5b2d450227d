"""Whether the cards that a player sees in a game of usual length are enough for each win.

It leaves out costs, conditions and the opponent. A matchup measures those.
"""

from collections import Counter

from ravebuilder.engine.legality.charts import Bar, Chart
from ravebuilder.engine.legality.decklist import Decklist, Zone
from ravebuilder.engine.legality.odds import chance_of_a_sum
from ravebuilder.engine.realm.cards import RealmCard
from ravebuilder.engine.realm.deck.draws import cards_seen, queue_of
from ravebuilder.engine.realm.house_rules import WINS
from ravebuilder.engine.realm.play.definitions import CardDef
from ravebuilder.engine.realm.play.terms import (
    BY_CREW,
    BY_KANDI,
    BY_STAMINA,
    CREW_TO_WIN,
    KANDI_TO_WIN,
    STARTING_STAMINA,
    Stock,
    When,
)
from ravebuilder.engine.realm.text.reader import read_card
from ravebuilder.engine.realm.vocabulary import vocabulary_of

TURN = 8
USES = 2  # how often a repeatable ability is assumed to be used
_ONCE = When.PLAYED | When.ENTERS | When.FATIGUED | When.CHAPTERS
_NEEDED = {
    BY_CREW: (CREW_TO_WIN, "Crew"),
    BY_KANDI: (KANDI_TO_WIN, "Kandi"),
    BY_STAMINA: (STARTING_STAMINA, "fatigue"),
}


def reach(deck: Decklist[RealmCard]) -> Chart:
    vocabulary = vocabulary_of([card for card, _ in deck.known])
    yields = {
        e.name: _progress_from(read_card(card, vocabulary).definition) for card, e in deck.known
    }
    booth = [yields[entry.name] for _, entry in deck.known if entry.zone is Zone.HEADLINER][:1]
    queue = [(yields.get(entry.name, Counter()), entry.count) for entry in queue_of(deck)]
    seen = cards_seen(TURN, going_first=False)
    bars = []
    for win, (needed, unit) in _NEEDED.items():
        values = [gives[win] for gives, count in queue for _ in range(count)]
        sure = sum(gives[win] for gives in booth)
        usual = sure + sum(values) * min(seen / max(len(values), 1), 1)
        chance = float(chance_of_a_sum(needed - sure, values, seen))
        bars.append(Bar(WINS[win], (chance,), f"{chance:.0%} · {usual:.0f} of {needed} {unit}"))
    note = (
        f"The chance that the Headliner and the {seen} cards seen by turn {TURN} hold enough, "
        "and what they hold on average. Each Being hits once, and an ability that repeats "
        "counts twice."
    )
    return Chart("wins", "The three wins", ("Chance",), tuple(bars), note, full=1)


def _progress_from(card: CardDef) -> Counter[str]:
    gives = Counter({BY_CREW: card.crew, BY_STAMINA: card.vibe})
    gives[BY_KANDI] += card.counts_as == Stock.KANDI
    for ability in [card.on_play, *card.abilities]:
        repeats = not (ability.when & (_ONCE | When.ALWAYS) or ability.price.sacrifice)
        uses = USES if repeats else 1
        gives[BY_KANDI] -= ability.price.kandi
        gives[BY_KANDI] += ability.hoped.kandi * uses
        gives[BY_CREW] += ability.hoped.crew * uses
        gives[BY_STAMINA] += (ability.hoped.fatigue + ability.hoped.vibe) * uses
    return +gives
