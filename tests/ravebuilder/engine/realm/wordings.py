"""Odd card text, made at random from the whole grammar."""

import random
import re
from enum import StrEnum

from ravebuilder.engine.realm.text.meaning import terms
from ravebuilder.engine.realm.text.parsing import GRAMMAR

# A name in angle brackets stands for one of its alternatives, which bars divide.
PHRASES = {
    "n": "1|1|2|2|3|0|30|9999",
    "signed": "+<n>|+<n>|-<n>",
    "keyword": "Rush|Stomp|Opener|Guard|Evade|Extend|Shielding",
    "stock": "Kandi|Ground Score",
    "who": "you|your opponent|each player|target player",
    "sort": "||||Red |non-Red |tapped |untapped |stunned |attacking |defending |non-DJ |other ",
    "side": "|| you control| your opponent controls",
    "with": "||||| with <keyword>| without <keyword>| with Vibe <n> or less| with cost <n> or more"
    "| with a +1/+1 counter on it",
    "being": "<sort>Being<side><with>|<sort>DJ<side>",
    "piece": "<being>|<being>|Venue<side>|Gear or Equipment<side>|token<side>|non-Venue permanent",
    "beings": "target <being>|target <being>|each <being>|up to 2 target Beings|your Crew|this",
    "pieces": "<beings>|<beings>|target <piece>|each <piece>",
    "counted": "<piece>|<stock> you have|card in your hand|Being card in your Camp"
    "|glow counter on this|Being that died this turn",
    "per": "|||| for each <counted>",
    "amount": "the number of Beings you control|your Crew Score|the number of Kandi you have"
    "|the greatest Vibe among Beings you control|twice the number of cards in your hand",
    "until": "| until end of turn| until end of turn| this Dance Off| until your next turn",
    "change": "gets <signed>/<signed><per>|gets <signed> Crew|gains <keyword>|loses <keyword>"
    "|can't attack|can't defend|can't be blocked|must attack|must defend|must be blocked"
    "|can't be blocked by Beings with <keyword>|can defend only DJs|can't attack alone"
    "|can defend an additional Being|can battle tapped Beings directly|can't be stunned"
    '|loses all abilities|becomes a <n>/<n> Red Spirit|gains "<short>"'
    "|gains your choice of Rush or Stomp|gets +1/-1 or -1/+1|has no Crew",
    "short": "Tap: Draw a card.|When this dies, create a Kandi.|Tap: Add 1 Energy."
    "|Whenever this attacks, deal 1 fatigue to any target.",
    "place": "to its owner's hand|on top of its owner's Queue|on the bottom of its owner's Queue",
    "by player": "draws <n> cards<per>|discards <n> cards|discards a card at random|mills <n>"
    "|gains <n> Stamina Points<per>|loses <n> Stamina Points|creates <n> <stock><per>|scries <n>"
    "|gives <n> Kandi|receives <n> Kandi|trades a Kandi|loses all Kandi|sacrifices a <piece>"
    "|discards their hand|reveals their hand|shuffles their Camp into their Queue"
    "|discards down to <n> cards|loses half their Kandi, rounded up"
    "|can't play Drops this turn|sacrifices a Being they control with the greatest Vibe",
    "effect": "<who> <by player>|<who> <by player>|<beings> <change><until>"
    "|<beings> <change><until>|deal <n> fatigue to <beings><per>|deal <n> fatigue to any target"
    "|deal fatigue equal to <amount> to your opponent|stun <pieces>|tap <pieces>|untap <pieces>"
    "|deal <n> fatigue divided among any number of targets|unstun <beings>|heal <beings>"
    "|destroy <pieces>|exile <pieces>|put <pieces> <place>|gain control of <pieces><until>"
    "|exile target <being>, then return it to play|exile target <piece> until this leaves play"
    "|put <n> +1/+1 counters on <beings>|put a -1/-1 counter on <beings>"
    "|put a glow counter on this|create <n> <n>/<n> Spirit tokens with <keyword>"
    "|create a token copy of target <piece>|this becomes a copy of target Being<until>"
    "|return <n> cards from your Camp to your hand|return a Being from your Camp to play"
    "|put a Being card from your hand onto the Festival Grounds|cancel target Drop"
    "|put a card from exile into its owner's Camp|cancel target card unless its controller pays 1"
    "|search your Queue for a <sought> and put it <found>|add <n> Green Energy"
    "|look at the top <n> cards of your Queue, put one into your hand and the rest on the bottom"
    "|target Being you control fights another target Being|attach target Equipment to target Being"
    "|prevent all battle fatigue this turn|prevent the next <n> fatigue to any target this turn"
    "|you may play an additional Venue this turn|your next Drop costs <n> less"
    "|look at the top 2 cards of your Queue and put them back in any order|nothing happens"
    "|look at your opponent's hand|shuffle your Queue|choose target <being>"
    "|target Being takes no fatigue this turn|double your Kandi|end the Dance Off"
    "|exchange control of target Being you control and target opposing Being<until>"
    "|remove target battler from the Dance Off"
    "|create a token copy of target Being, except its Crew Score is 1"
    "|target Venue becomes a <n>/<n> Being<until>|target Being doesn't untap at its next Recharge",
    "sought": "Venue|Being|DJ|card",
    "found": "into your hand|into play tapped|on top of your Queue",
    "fact": "you have <n> or more Kandi|you control a DJ|you don't control a DJ|it is your turn"
    "|your opponent has no cards in hand|you have more Kandi than your opponent"
    "|your Crew Score is <n> or more|a Being died this turn|you attacked this turn"
    "|your Headliner is in the DJ Booth|you played 2 or more Drops this turn"
    "|you have the most Kandi|you control neither a DJ nor a Spirit",
    "payment": "pay <n> Kandi|pay <n> Energy|pay <n> Stamina Points|discard a card|give 1 Kandi"
    "|sacrifice a Being|tap a Being you control|exile a card from your Camp",
    "clause": "<effect>.|<effect>.|<effect>.|you may <order>.|if <fact>, <effect>."
    "|<effect> unless <fact>.|you may <payment>. If you do, <effect>.|<effect>, then <effect>."
    "|<effect> unless your opponent pays <n> Kandi.|if <fact>, <effect>. Otherwise, <effect>."
    "|flip a coin. If you win the flip, <effect>.|<effect> at the next Cool Down."
    "|choose one —\n• <effect>.\n• <effect>.|tap target <being>. It <change><until>."
    "|whenever a Being <happens> this turn, <effect>.|gain 2 SP, or <n> if <fact>."
    "|target Being can't attack during its controller's next turn."
    "|the next Being you play this turn gains <keyword>.",
    "order": "draw <n> cards|stun <beings>|destroy <pieces>|create <n> Kandi",
    "happens": "enters|dies|attacks|defends|battles|leaves play|is fatigued|becomes tapped"
    "|becomes untapped|becomes stunned|is blocked|is dealt fatigue|deals fatigue to a player"
    "|defeats a Being|becomes the target of a card|attacks and is not blocked",
    "does": "play a card|play a Drop|draw a card|discard a card|gain Stamina Points|scry"
    "|lose Stamina Points|create Kandi|give Kandi|receive Kandi|pay Kandi|create a Ground Score"
    "|sacrifice a Being|attack|play your second card each turn",
    "step": "Recharge|Get Through Security|Main Phase|Dance Off|Re-Group|Cool Down",
    "start": "||When this <happens>, |When this <happens>, |Whenever a <being> <happens>, "
    "|Whenever you <does>, |At your <step>, |At each <step>, |Tap: |Pay 0 Energy: |<payment>: "
    "|Tap, <payment>: |Sacrifice this: |Once each turn: |Turn 2: |{X}: |Discard this: "
    "|Remove a glow counter from this: |When this returns to the DJ Booth, "
    "|When this attacks alone, |When two or more of your Beings attack, |After this battles, "
    "|When this survives a battle, |When this enters and at your <step>, ",
    "standing": "This|Your Beings|Each <being>|Equipped Being",
    "ability": "<start><clause>|<start><clause>|<start><clause>|<start><clause> <clause>"
    "|<standing> <change>.|As long as <fact>, <standing> <change>.|<keyword>.|Equip <n>."
    "|Tap: add <n> Energy<per>.|<payment>: add <n> Red Energy.|Drops you play cost <n> less."
    "|Your opponent's Beings cost <n> more.|This costs 1 less for each <counted>."
    "|As an additional cost to play this, <payment>.|This enters tapped unless <fact>."
    "|This enters with <n> +1/+1 counters.|Prevent all fatigue to <standing>."
    "|If you would create Kandi, create twice that many instead.|You control equipped Being."
    "|Play only if <fact>.|Attach to a DJ.|The first Drop you play each turn costs <n> less."
    "|This costs 1 less for each <counted> (minimum 1).|You ignore the DJ rider."
    "|Your opponent can't play more than 2 cards each turn.|Your Beings take 1 less fatigue."
    "|Each player chooses a Being to keep and sacrifices the rest."
    "|Tap: The player with the fewest Kandi creates one."
    "|You can play two Venues each turn."
    "|If <fact>, you may pay {R} rather than pay this card's cost."
    "|This costs 1 more for each target beyond the first.\nStun any number of target Beings."
    "|If a Being would die, exile it instead.|You may have this enter as a copy of any Being.",
}


def _expanded(text, chooser):
    def one(name):
        return _expanded(chooser.choice(PHRASES[name[1]].split("|")), chooser)

    return re.sub(r"<([a-z ]+)>", one, text)


def odd_abilities(count, seed):
    chooser = random.Random(seed)
    return [_expanded("<ability>", chooser) for _ in range(count)]


def one_of_each(seed):
    """So that no rare phrase depends on luck."""
    chooser = random.Random(seed)
    frames = {"effect": "{}.", "by player": "Your opponent {}.", "clause": "{}", "ability": "{}"}
    return [
        _expanded(frame.format(phrase), chooser)
        for name, frame in frames.items()
        for phrase in PHRASES[name].split("|")
    ]


# Some words for each label that the grammar does not spell out.
_TERMINALS = {
    **{"NUMBER": "1|2|3", "NAME": "Glow Vendor", "SUBTYPE": "DJ|Headliner", "COLOUR": "Red"},
    **{"SYMBOL": "{R}|{2}|{X}", "TAP_SYMBOL": "{T}", "QUOTED": '"Tap: Draw a card."'},
    **{"ORDINAL": "second", "ROMAN": "II", "COUNTER_NAME": "glow", "ROLE": "battlers"},
    **{"NEGATED": "nontoken", "PROPER": "Bob", "NEW_SUBTYPE": "elf", "DUE": ""},
    **{
        name.upper(): "|".join(words)
        for name, words in vars(terms).items()
        if isinstance(words, type) and issubclass(words, StrEnum)
    },
}


def derived_sentences(count, seed):
    """Straight from the rules of the grammar, so most are nonsense."""
    chooser = random.Random(seed)
    rules = {
        str(rule.children[0]): rule.children[-1]
        for tree in GRAMMAR.trees
        for rule in tree.find_data("rule")
    }

    def words(tree, depth):
        head, *rest = tree.children or [None]
        if depth > 60:
            raise RecursionError
        if tree.data == "literal":
            return [head[1:-1]]
        if tree.data == "name" and head.isupper():
            return [chooser.choice(_TERMINALS.get(head, "").split("|"))]
        if tree.data == "name":
            return words(rules[head], depth + 1)
        parts = [head] if tree.data in ("alias", "expr") else tree.children
        if tree.data == "expansions":
            parts = [chooser.choice(parts[:2] if chooser.random() < depth / 14 else parts)]
        elif tree.data == "expr" and rest[0] in ("?", "*") and chooser.random() < 0.5 + depth / 20:
            parts = []
        return [word for part in parts for word in words(part, depth)]

    return [" ".join(filter(None, words(rules["sentence"], 0))) for _ in range(count)]
