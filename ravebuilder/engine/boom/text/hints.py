"""What designers write that the engine cannot play, and what they can write instead."""

from ravebuilder.engine.sentences import Hints

HINTS = Hints(
    {
        r"if|unless|after (?!this)\w+|when(?:ever)? (?!played)\w+": "The only condition is "
        "'If you lose this round, keep your card.'",
        r"wins?": "Who wins is changed by 'You win ties' or 'Lowest number wins this round'.",
        r"triple[ds]?|halve[ds]?|half": "Numbers can only be added to, taken from or doubled: "
        "'Your card gets +10 Pink this round.'",
        r"burns?|cancel|block|negate|copy": "A Special can only burn itself, or one of an "
        "opponent's Specials.",
        r"(?:of|from) the boom pile": "The Boom Pile is taken whole: 'Take the Boom Pile.'",
        r"battle deck|counts as": "A Special changes neither a Battle Deck nor a Category.",
        r"gives? you|random": "Only top cards change hands: 'Take the top card of an opponent's "
        "pile.'",
        r"look at|peek|reveals?": "Looking at hidden cards is not simulated.",
        r"next round|(?:\d|two|three) rounds": "A change lasts 'this round' or 'While active, …'.",
        r"(?<!pink )(?<!blue )(?<!style )(?<!skill )stats?": "Name the stat: Pink, Blue, both, or "
        "Boom Score.",
    }
)

# Wordings that differ in meaning, so they are only ever suggested.
SWAPS = {
    r"next round|for (?:the next )?\w+ rounds": "this round",
    r"random|(?:the top )?\w+ cards? (?:of|from)(?= the boom pile)": "",
    r"([+-]\d+ (?:pink|blue|boom score))(?=\.?$)": r"\1 this round",
}
