"""Tells a designer how each ability of a card reads, or why it does not."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from lark import Token

from ravebuilder.engine.names import fold
from ravebuilder.engine.realm.cards import CardType, RealmCard
from ravebuilder.engine.realm.text.abilities import Passage
from ravebuilder.engine.realm.text.clauses import GRAMMAR, TURNS
from ravebuilder.engine.realm.text.hints import SWAPS
from ravebuilder.engine.realm.text.idioms import EFFECTS, SHORTHAND
from ravebuilder.engine.realm.text.meaning import Meaning
from ravebuilder.engine.realm.text.nouns import is_subtype
from ravebuilder.engine.realm.text.openings import OPENINGS
from ravebuilder.engine.realm.text.reader import is_played_unattached, read_passages
from ravebuilder.engine.realm.text.words import SYNONYMS, stem
from ravebuilder.engine.realm.vocabulary import COMMON_COLOURS, Vocabulary, vocabulary_of
from ravebuilder.engine.stops import stop_in
from ravebuilder.engine.suggestions import Suggester
from ravebuilder.engine.text.reports import Explained

# The first that reads on a card is what is suggested for a text that is like none of them.
_EXAMPLES = (
    "Draw 2 cards.",
    "Your opponent discards a card.",
    "Deal 2 fatigue to target Being.",
    "Deal 2 fatigue to your opponent.",
    "Deal 1 fatigue to each opposing Being.",
    "Gain 2 Stamina Points.",
    "Your opponent loses 2 Stamina Points.",
    "Stun target Being.",
    "Tap target Being.",
    "Untap target Venue.",
    "Return target Being to its owner's hand.",
    "Send target Being to Camp.",
    "Cancel target Drop.",
    "Return a Being from your Camp to your hand.",
    "Search your Queue for a card and put it into your hand.",
    "Create a 1/1 Being token with Crew 1.",
    "Create 2 Kandi Bracelet Tokens.",
    "Receive 2 Kandi from your opponent.",
    "Give 1 Kandi to your opponent.",
    "Create a Ground Score.",
    "Target Being gets +1/+1 until end of turn.",
    "Your Beings get +1 Crew.",
    "Equipped Being gets +1/+1.",
    "Deal 2 fatigue to any target.",
    "Your opponent discards a card at random.",
    "Look at the top 3 cards of your Queue. Put one into your hand and the rest on the bottom.",
    "Target Being you control fights target opposing Being.",
    "Drops you play cost 1 less.",
    "This can't attack.",
    "This can't be blocked.",
    "This enters tapped.",
    "This can battle Beings directly.",
    "Tap: add 1 Energy.",
    *("Rush.", "Stomp.", "Shielding.", "Extend.", "Opener.", "Guard.", "Evade."),
)
_BEFORE_A_SUBTYPE = ("a", "target", "each", "your", "other", "opposing", "another")
_WORD = re.compile(r"[^\W\d][\w'-]*")


def explain(card: RealmCard, among: Sequence[RealmCard]) -> tuple[Explained, ...]:
    cards = [*among, card]
    vocabulary = vocabulary_of(cards)
    subtypes = " ".join(sorted({each.subtypes for each in cards}))
    hues = sorted({hue for each in cards for hue in each.hues})
    meaning = Meaning(
        {stem(fold(word)): word for word in _WORD.findall(f"{card.text} DJ {subtypes}")},
        {vocabulary.bit(colour): colour for colour in (*COMMON_COLOURS, *hues)},
        vocabulary.bits(card.colours) if card.type is CardType.VENUE else 0,
    )
    own_words = _WORD.findall(fold(" ".join((card.name, subtypes, *hues, *COMMON_COLOURS))))
    suggester = Suggester(
        lambda text: _reads(replace(card, text=text), vocabulary),
        _examples(card.type),
        SWAPS,
        _spellings(),
        {*own_words, *SHORTHAND.words, *OPENINGS.words, *EFFECTS.words},
    )
    found = read_passages(card, vocabulary)
    return tuple(
        Explained(each.text, meaning.of(each.ability, is_played_unattached(found)))
        if each.ability is not None
        else Explained(
            each.text, "", each.hint, _stop(each, vocabulary), suggester.nearest(each.text)
        )
        for each in found
    )


def _reads(card: RealmCard, vocabulary: Vocabulary) -> bool:
    """And names no subtype that no card has, which would be a poor thing to suggest."""
    abilities = [passage.ability for passage in read_passages(card, vocabulary)]
    effects = [effect for ability in abilities if ability for effect in ability.effects]
    groups = [group for effect in effects for group in (effect.group, effect.measure.group)]
    strays = {s for group in groups for s in group.subtypes if not is_subtype(s, vocabulary)}
    return bool(effects) and all(abilities) and not (strays and vocabulary.subtypes)


@cache
def _examples(card_type: CardType) -> list[str]:
    blank, vocabulary = RealmCard("", card_type), Vocabulary()
    return [text for text in _EXAMPLES if _reads(replace(blank, text=text), vocabulary)]


@cache
def _spellings() -> set[str]:
    more = "damage destroy battlefield beginning counter two three four five"
    return GRAMMAR.words | SYNONYMS.words | set(more.split())


def _stop(passage: Passage, vocabulary: Vocabulary) -> tuple[int, int] | None:
    if passage.failure is None:
        return None
    which, text = passage.failure
    head, colon, body = text.rpartition(":")
    parts = [(body, "sentence", len(head + colon))]
    if colon and not TURNS.fullmatch(head.strip()):
        parts.insert(0, (head, "prices", 0))
    for part, start, offset in parts:
        accepted, at = GRAMMAR.progress(part, start)
        if at is not None:
            stray = _stray(accepted, vocabulary)
            at = at if stray is None else stray.start_pos or 0
            return stop_in(passage.sentences, which, text, offset + at)
    return None


def _stray(accepted: list[Token], vocabulary: Vocabulary) -> Token | None:
    """The grammar takes any word for a subtype, so it gives up later than a reader would."""
    for place, token in enumerate(accepted):
        if token.type != "WORD" or is_subtype(stem(token), vocabulary):
            continue
        before = accepted[place - 1] if place else Token("", "")
        if not (
            before in _BEFORE_A_SUBTYPE or before.type == "STATS" or vocabulary.has_colour(token)
        ):
            return token
    return None
