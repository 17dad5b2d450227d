"""Rave Realm, as the rest of the code finds it."""

from dataclasses import fields
from pathlib import Path

from ravebuilder.engine.interface import CardWords, Format, Game, Spotlight
from ravebuilder.engine.legality.decklist import Zone
from ravebuilder.engine.realm import house_rules, setup
from ravebuilder.engine.realm.cards import CardType, RealmCard, Slot
from ravebuilder.engine.realm.deck import legality
from ravebuilder.engine.realm.deck.advice import without_effect
from ravebuilder.engine.realm.deck.card_worth import promise_for
from ravebuilder.engine.realm.deck.charts import charts
from ravebuilder.engine.realm.deck.drafter import RealmDrafter
from ravebuilder.engine.realm.deck.draws import queue_of
from ravebuilder.engine.realm.deck.repair.smallest import repair
from ravebuilder.engine.realm.play.terms import Cap
from ravebuilder.engine.realm.text.explaining import explain
from ravebuilder.engine.realm.text.keywords import keywords_of

GAME = Game(
    slug="rave-realm",
    name="Rave Realm",
    rulebook=Path(__file__).with_name("rulebook.toml"),
    card_fields=tuple(field.name for field in fields(RealmCard)),
    card_from_json=RealmCard.from_json,
    card_types=tuple(each.value for each in CardType),
    sections=tuple(slot.heading for slot in Slot),
    may_repeat=legality.may_repeat,
    unread_among=setup.unread_among,
    explain=explain,
    keywords=keywords_of,
    charts=charts,
    promise_for=promise_for,
    endings=house_rules.WINS,
    possible_endings=house_rules.possible_endings,
    length_unit="player-turn",
    longest=Cap.TURNS,
    card_words=CardWords(
        "drawn",
        "in the opening hand",
        "An opening hand favours cheap cards. Venues are not compared, since holding one mostly "
        "shows how many Venues the hand had.",
    ),
    is_ranked=lambda card: card.type is not CardType.VENUE,
)

FORMATS = (
    Format(
        slug="rave-realm",
        name="Rave Realm",
        summary="Forty cards with a Headliner, to complete the Crew, collect ten Kandi or empty "
        "the venue.",
        game=GAME,
        check=legality.check,
        seats=setup.seats,
        table=setup.table,
        dealt=queue_of,
        no_effect=without_effect,
        house_rules=house_rules.ALL,
        most_decks=legality.PLAYERS,
        has_a_queue=True,
        spotlight=Spotlight(
            Zone.HEADLINER,
            Slot.HEADLINER.heading,
            admits=lambda card: card.can_headline,
            is_implied=lambda card: card.type is CardType.HEADLINER,
            put_in="Make {name} the Headliner",
            take_out="Move {name} out of the Booth",
        ),
        repair=repair,
        drafter=RealmDrafter,
    ),
)
