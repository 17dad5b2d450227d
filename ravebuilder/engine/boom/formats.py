"""Boom Ravers, as the rest of the code finds it: two modes, each as a table or as hands."""

from dataclasses import fields
from functools import partial
from pathlib import Path

from ravebuilder.engine.boom import findings, house_rules, setup
from ravebuilder.engine.boom.cards import CATEGORIES, KINDS, SECTIONS, BoomCard
from ravebuilder.engine.boom.deck import legality
from ravebuilder.engine.boom.deck.charts import charts
from ravebuilder.engine.boom.deck.drafter import BoomDrafter
from ravebuilder.engine.boom.deck.modes import BATTLE_MODE, TOP_RAVER, Mode
from ravebuilder.engine.boom.play.terms import FINISHER, LAST_STANDING, MOST_CARDS, Cap
from ravebuilder.engine.boom.text.explaining import explain
from ravebuilder.engine.interface import CardWords, Format, Game, Spotlight
from ravebuilder.engine.legality.decklist import Zone
from ravebuilder.engine.legality.house_rules import HouseRule

GAME = Game(
    slug="boom-ravers",
    name="Boom Ravers",
    rulebook=Path(__file__).with_name("rulebook.toml"),
    card_fields=tuple(field.name for field in fields(BoomCard)),
    card_from_json=BoomCard.from_json,
    card_types=(*CATEGORIES, *KINDS),
    sections=SECTIONS,
    may_repeat=lambda card: True,  # BG6
    unread_among=setup.unread_among,
    explain=explain,
    keywords=lambda card: frozenset(),
    charts=charts,
    promise_for=lambda deck: lambda card: card.strength,
    endings={LAST_STANDING: "Last standing", MOST_CARDS: "Most cards", FINISHER: "Finisher"},
    possible_endings=lambda changes: (LAST_STANDING, MOST_CARDS, FINISHER),
    length_unit="round",
    longest=Cap.ROUNDS,
    card_words=CardWords(
        "dealt",
        "dealt early",
        "A card counts for each player who was dealt a copy, and not for one who won it later. "
        "It is dealt early if it starts in the Battle Deck or the top four of the pile. A card "
        "that wins rounds stays with its player, and so is played more often.",
    ),
    summarise=findings.summarise,
    findings=findings.findings,
)

_BATTLE_DECK = Spotlight(
    Zone.BATTLE,
    "Battle Deck",
    admits=lambda card: not card.is_special,
    is_implied=lambda card: False,
    put_in="Put {name} in the Battle Deck",
    take_out="Put {name} back in the pile",
)


def _table(slug: str, mode: Mode, rules: tuple[HouseRule, ...], summary: str) -> Format:
    return Format(
        slug=slug,
        name=f"{mode.name} table",
        summary=summary,
        game=GAME,
        check=partial(legality.check_table, mode),
        seats=partial(setup.table_seats, mode),
        table=partial(setup.shared_table, mode),
        dealt=partial(setup.dealt, mode),
        no_effect=lambda deck, among: legality.without_effect(mode, deck),
        house_rules=rules,
        most_decks=1,
        sample_deal=partial(setup.sample_deal, mode),
    )


def _hand(slug: str, mode: Mode, rules: tuple[HouseRule, ...], summary: str) -> Format:
    return Format(
        slug=slug,
        name=f"{mode.name} hand",
        summary=summary,
        game=GAME,
        check=partial(legality.check_hand, mode),
        seats=partial(setup.hand_seats, mode),
        table=partial(setup.hands_table, mode),
        dealt=partial(setup.dealt, mode),
        no_effect=lambda deck, among: legality.without_effect(mode, deck),
        house_rules=rules,
        most_decks=mode.most_players,
        spotlight=_BATTLE_DECK if mode.face_up else None,
        variant="Hand against hand is our variant: the printed rules deal from one pool.",
        drafter=partial(BoomDrafter, mode),
    )


FORMATS = (
    _table(
        "battle-table",
        BATTLE_MODE,
        house_rules.BATTLE_MODE,
        "The cards that 2 to 8 players share: 32 or more, and 10 a player.",
    ),
    _hand(
        "battle-hand",
        BATTLE_MODE,
        house_rules.BATTLE_MODE,
        "One player's 10 or more cards, four of them face up. Two hands need 16 each.",
    ),
    _table(
        "top-raver-table",
        TOP_RAVER,
        house_rules.TOP_RAVER,
        "The cards that 2 or more players share: at least 7 a player.",
    ),
    _hand("top-raver-hand", TOP_RAVER, house_rules.TOP_RAVER, "One player's stack of 7 to 20."),
)
