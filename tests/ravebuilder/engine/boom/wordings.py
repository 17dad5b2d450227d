"""Specials to read: sheets of model-written ones, and a seeded generator of odd ones."""

import csv
import random
import re
from functools import cache
from pathlib import Path

from ravebuilder.engine.boom.cards import BoomCard
from ravebuilder.engine.boom.text.explaining import explain
from ravebuilder.engine.boom.text.reader import read_text

HERE = Path(__file__).parent
DESIGNER = HERE.parents[2] / "examples" / "designer-boom.csv"


def rows(path):
    with path.open(encoding="utf-8", newline="") as sheet:
        return list(csv.DictReader(sheet))


def special(text, name="Trick"):
    return BoomCard(name, kind="Special", text=text)


def meaning(text, name="Trick"):
    """None unless all of the text reads."""
    reading = read_text(special(text, name))
    return None if reading.unread else (reading.effects, reading.needs)


def explained(text, name="Trick"):
    return "\n".join(each.meaning for each in explain(special(text, name), []) if each.meaning)


# Each <name> is one of that name's alternatives.
_PHRASES = {
    "n": "1|1|2|2|3|30|9999|0",
    "rival": "an opponent|each opponent|the next player|the previous player",
    "who": "<rival>|<rival>|each player|the player with the most cards",
    "whose": "your|your|<rival>'s|each player's",
    "stat": "Pink|Blue|Boom Score|Pink and Blue",
    "kind": "DJ|MC|Performer|Raver|Boom Card",
    "cards": "<whose> cards|<whose> <kind>s",
    "place": "<whose> pile|<whose> Battle Deck|the Boom Pile|the burned cards",
    "lot": "the top <n> cards of <whose> pile|the bottom card of <whose> pile|the Boom Pile"
    "|<n> cards from <place>|<n> cards at random from <place>|up to <n> <kind>s from <place>"
    "|one of <whose> Specials|<whose> Battle Deck|<whose> pile|half of <whose> pile"
    "|<whose> highest Pink card|<whose> lowest Blue card|all active Specials",
    "to": "into the Boom Pile|under <whose> pile|on top of <whose> pile|into <whose> Battle Deck",
    "span": "this round|this round|next round|for 3 rounds|while this is active"
    "|for the rest of the game|until your next turn|until you lose a round|on your next attack"
    "|on your next Defend|on their next turn|until the end of your next turn",
    "ban": "Defend|call Pink|call Blue|make a Boom Score attack|play Specials|rearrange",
    "change": "<cards> get +<n> <stat>|<cards> get -<n> <stat>|double <whose> <stat>"
    "|halve <whose> <stat>|set <whose> <stat> to <n>|swap <whose> Pink and Blue"
    "|use your Blue instead of your Pink|add your Pink and Blue together|<who> can't <ban>"
    "|<who> can't <ban>|your cards can make a Boom Score attack|your cards count as DJs"
    "|you need only 3 cards of one Category to Boom Score|the lowest number wins|you win ties"
    "|you win whatever the numbers|you keep your card|you can Defend|you can Defend for free"
    "|you block Boom Score attacks|you ignore other players' Specials"
    "|<whose> Specials have no effect|your cards get +<n> Pink or Blue"
    "|your cards get +<n> <stat> for each <kind> in your Battle Deck"
    "|<who> sits out|<who> plays the top card of their pile|<who> must play a <kind>"
    "|<who> plays a random card|<rival> must play their lowest card|<kind>s can't attack"
    "|<whose> <stat> can't go above <n>|<whose> Battle Deck holds <n> cards|you lose no cards"
    "|one of <whose> cards gets -<n> <stat>|one of <whose> cards can't be played"
    "|your <kind>s count as DJs|double your lower stat|losing cards are burned"
    "|your cards get +<n> Pink for each <tally>|your stats can't be lowered|you choose the stat"
    "|you win from <n> or less behind|you keep 3 cards after an opponent's Boom Score attack",
    "tally": "Category in your Battle Deck|round you have won in a row|opponent (at most 2 times)",
    "shown": "you play a <kind>|an opponent plays a <kind>|your Pink is over <n>|Blue is called",
    "cue": "an opponent attacks|an opponent makes a Boom Score attack|the cards are revealed"
    "|you Defend|an opponent Defends|you win a round|you lose a round|you lose a Defend"
    "|nobody wins|an opponent plays a Special|a stat is called|you lose a Boom Score attack",
    "reaction": "when <cue>. <effect>|when <cue>. <effect>|at any time. <effect>"
    "|when you lose a round. <rescue>|when the cards are revealed. <rescue>"
    "|when an opponent plays a Special. Cancel it|when an opponent attacks. You choose the stat"
    "|when an opponent makes a Boom Score attack. Cancel it",
    "rescue": "replay the round|replay the round in the other colour|the round is a tie"
    "|change the call to the other colour|swap your played card with <lot>"
    "|swap your played card with the next player's played card|<rescue>, then <effect>",
    "effect": "<change> <span>|<change> <span>|<change> <span>|<change> <span>|take <lot>"
    "|take <lot>|burn <lot>|put <lot> <to>|put <lot> <to>|swap <lot> with <lot>"
    "|shuffle <lot> into <whose> pile|take <n> extra turns|<who> misses <n> goes|miss a go"
    "|<rival> gives you <n> cards|each player passes a card from their Battle Deck to the left"
    "|each player passes their pile to the right|shuffle <whose> pile|draw <n> cards"
    "|<who> draws a card|rearrange your Battle Deck|look at the top <n> cards of <whose> pile"
    "|reveal the top card of <whose> pile|rearrange the top 3 cards of <whose> pile"
    "|reverse the direction of play|play another Special|copy the last Special played"
    "|burn this card|cancel the next Special that an opponent plays|block a Boom Score attack"
    "|choose which card <rival> plays|take an extra turn for each opponent"
    "|attack with two cards and add their stats together|copy <rival>'s <stat>|skip your attack"
    "|copy any active Special|you go next|deal the Boom Pile out evenly"
    "|the game ends after 30 rounds|take back the last card you lost"
    "|put this card under your pile|each opponent who has a <kind> misses a go"
    "|reveal the top card of your pile and add its Pink to your stat",
    "state": "you have <n> or more cards|you have fewer than <n> cards|you have a <kind>"
    "|you don't have a <kind>|the Boom Pile is empty|you won the last round"
    "|you have the fewest cards|an opponent has more cards than you"
    "|the top card of your pile is a <kind>|you have a DJ and an MC",
    "event": "you win a round|you lose a round|you don't win a round|nobody wins|you attack"
    "|you Defend|you win a Defend|you lose a Defend|you make a Boom Score attack"
    "|you win a Boom Score attack|you lose a Boom Score attack|a round ends"
    "|an opponent makes a Boom Score attack|your turn starts|you win a round with a <kind>"
    "|an opponent attacks|an opponent plays a Special|a round starts|you would go out",
    "sentence": "<effect>.|<effect>.|<effect>.|<effect>, then <effect>.|you may <effect>."
    "|if <state>, <effect>.|<effect> unless <state>.|if <state>, <effect>. Otherwise, <effect>."
    "|whenever <event>, <effect>.|the next time <event>, <effect>.|<change> while <state>."
    "|if you win this round, <effect>.|choose one: <effect>; or <effect>."
    "|flip a coin. If heads, <effect>. If tails, <effect>.|roll a die. On a 5 or 6, <effect>."
    "|burn <lot>. If you do, <effect>.|play this only if you have a <kind>. <effect>."
    "|<effect>. If <state>, <effect> instead.|you may <effect> if <state>."
    "|<change> this round if <shown>.|<rival> must give you a card or miss a go."
    "|roll a die. Take that many cards from the Boom Pile.|after 3 rounds, <effect>."
    "|choose a Category. Each opponent puts a card of that Category into the Boom Pile."
    "|if you lose a Boom Score attack, keep 3 cards instead of 1."
    "|draw a card. If it is a <kind>, <effect>.|if you win by <n> or more, <effect>."
    "|whenever the next player loses a round, <effect>.",
    "special": "<sentence>|<sentence>|<sentence> <sentence>|<sentence>\n<sentence>"
    "|play this <reaction>.",
}


def _phrase(name, chooser):
    choice = chooser.choice(_PHRASES[name].split("|"))
    return re.sub(r"<(\w+)>", lambda inner: _phrase(inner[1], chooser), choice)


@cache
def odd_specials(count, seed):
    """That many texts, all of which read."""
    chooser, found = random.Random(seed), []
    for _ in range(5 * count):
        text = re.sub(r"(^|\. |\n)[a-z]", lambda m: m[0].upper(), _phrase("special", chooser))
        if meaning(text):
            found.append(text)
        if len(found) == count:
            return found
    raise AssertionError(f"Only {len(found)} of {5 * count} generated Specials read.")
