"""What designers write that the engine cannot play, and what they can write instead."""

from ravebuilder.engine.sentences import Hints

HINTS = Hints(
    {
        r"if|unless|after (?!this)\w+|when(?:ever)? (?!played)\w+": "A Special has no conditions: "
        "it acts when it is played, or 'While active, …'.",
        r"lowest|ties?|wins?": "Who wins a round cannot be changed, only the numbers: "
        "'Your card gets +10 Pink this round.'",
        r"double[ds]?|halve[ds]?|half": "Numbers can only be added to or taken from: "
        "'Your card gets +10 Pink this round.'",
        r"burns?|cancel|block|negate|copy": "A Special cannot act on a Special, itself included.",
        r"(?:of|from) the boom pile": "The Boom Pile is taken whole: 'Take the Boom Pile.'",
        r"battle deck|counts as": "A Special changes neither a Battle Deck nor a Category.",
        r"reverse|direction": "The order of play cannot be changed, but a player can miss a go.",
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
    r"(?:on|to) (?:their|your) stats?": "Pink and Blue",
    r"next round|for (?:the next )?\w+ rounds": "this round",
    r"(\w+ opponent) gives you (\w+ cards?)": r"take \2 from \1",
    r"random|(?:the top )?\w+ cards? (?:of|from)(?= the boom pile)": "",
    r"([+-]\d+ (?:pink|blue|boom score))(?=\.?$)": r"\1 this round",
}
