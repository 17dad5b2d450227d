"""Brings the ways of saying one thing down to the one that the grammar knows."""

from ravebuilder.engine.sentences import LONGEST_LOOSE_SENTENCE, Synonyms, plain_words

# These depend on a plural, which `plain_words` takes away.
_PLURALS = Synonyms(
    {r"(?:(?:all|each)(?: of)? )?(?:your )?opponents": "each opponent", r"&": "and"}
)
SYNONYMS = Synonyms(
    {
        r"(?:while|as long as) (?:this (?:card |special )?is )?(?:active|in play)": "while active",
        r"^when (?:(?:this is )?played|you play this(?: card)?)[,:]": "",
        r"you may": "you",
        r"(?:for )?this (?:round|turn)|until (?:the )?end of (?:the |this )?(?:round|turn)": (
            "this round"
        ),
        r"go again|^extra turn": "take a extra turn",
        r"goe?": "turn",
        r"^skip the next player(?:'s turn)?": "the next player miss a turn",
        r"^choose (?:a|1) (?:player|opponent) to": "a opponent",
        r"misse|skip|lose(?= (?:\w+ |their next )turn)": "miss",
        r"(?<=miss )your(?: next)?": "a",
        r"(?:(?<=player miss )|(?<=opponent miss )|(?<=else miss ))their(?: next)?": "a",
        r"another turn": "a extra turn",
        r"has|have|gain": "get",
        r"^get(?= [+-])": "you get",
        r"^add (\d+) to your": r"you get +\1",
        r"steal": "take",
        r"switch": "swap",
        r"(?:draw pile|stack|deck)": "pile",
        r"(?:all|every) (?:the )?card in the boom pile": "the boom pile",
        r"(?:the )?next player": "the next player",
        r"(?:the )?next player's|the player to your left's": "the next player's",
        r"the player (?:to|on) your left": "the next player",
        r"(?:target|1|any|your) opponent|another player|^opponent": "a opponent",
        r"(?:target|1|any|your) opponent's|another player's": "a opponent's",
        r"(?:all|every) (?:other player|opponent)|each other player|everyone else": "each opponent",
        r"(?:your |all )?opponents'|every opponent's|(?:all )?opposing": "each opponent's",
        r"(?:all|each)(?: of)? your": "your",
        r"(?<=pink )style|(?<=blue )(?:skill|stat)|(?<=\d )to(?= pink| blue| boom| both)": "",
        r"blue and pink|both (?:stat|colou?r)": "pink and blue",
    }
)
_STAT = r"(?:pink and blue|pink|blue|boom score)"
_WHO = r"(?:you|the next player|a opponent|each opponent)"
_WHOSE = r"(?:your|the next player's|a opponent's|each opponent's)"
_CARDS = r"(?:card|dj|mc|performer|raver)"
# Tried only on a sentence that did not read without them: first these, and after `normalise`
# the idioms.
_SHORTHAND = Synonyms(
    {
        r"^(?:on play|when (?:you )?(?:play(?:ed)?|activated?|revealed)(?: this)?)(?:[,:]| -)": "",
        r"^(?:play|use|activate) (?:this(?: card)? )?to": "",
        r"(?:both|all|each)(?: of)? your stats": "your pink and blue",
        r"immediately|instantly|simply|^then": "",
        r"\(play (?:this |it )?before (?:the |a )?stats? (?:are|is) called\)": "",
        r"(?:has to|have to|must) (miss|skip|shuffle|give)": r"\1",
        r"(?:all )?(?:the )?other players|everybody else": "each opponent",
        r"(?:all )?other players'|everyone else's|(?:each|every) other player's": "each opponent's",
        r"(?:the )?player (?:to|on) (?:your|the) left": "the next player",
        r"(?:a|one|any) (?:player|opponent) of your choice|(?:a )?chosen (?:player|opponent)": (
            "an opponent"
        ),
        r"(?:choose|pick) (?:an?|one|any) (?:player|opponent)(?:[.:,;]| -| and)? "
        r"(?:they|that player|who|to)(?: must)?": "an opponent",
        r"for (?:one|1|the|the rest of the|the rest of this|the current) round|this round only": (
            "this round"
        ),
        r"(?:while|as long as) (?:this|it)(?: card| special)? (?:is|stays|remains) "
        r"(?:active|in play|face[- ]up)|^(?:ongoing|passive|active):": "while active",
        r"nick|pinch|swipe|grab|scoop(?: up)?|collect|claim": "take",
        r"(?:play|have|get|take) (?:another|an extra|an additional|a bonus|one more) (?:go|turn)"
        r"(?: (?:straight )?after this(?: one| turn)?)?|play again": "take an extra turn",
    }
)
IDIOMS = Synonyms(
    {
        r"(?:the (?:whole|entire)|everything (?:in|from) the|(?:all|every)(?: of)?(?: the)? card "
        r"(?:currently )?(?:in|from) the) boom pile": "the boom pile",
        r"(?<=pile )and (?:put|add|place) (?:it|them) (?:to|on|at|under)"
        r"(?: the (?:bottom|back) of)? your(?: own)?(?: pile)?": "",
        r"(?<=miss )the next(?= turn)": "a",
        r"(?<=miss )a next(?= \d)": "",
        rf"^({_WHO}) shuffle (?:their|your)(?: own)? pile": lambda match: (
            "shuffle your pile" if match[1] == "you" else f"shuffle {match[1]}'s pile"
        ),
        rf"^({_WHO}) give you (?:their|the) top card(?: of their pile)?": r"take a card from \1",
        rf"^({_WHO}) give you (a|\d+) card": r"take \2 card from \1",  # BX10
        rf"take the top (\d+ )?card from ({_WHO})": r"take the top \1card of \2's pile",
        r"(?:^|(?<=and )|(?<=then ))you (?=take the|take \w+ card|swap|shuffle)(\w+)": r"\1",
        r"(pink|blue|boom score) (?:stat|value|number|score)": r"\1",
        r"(?:each|all|both)(?: of)? (?:your |their )?stat": "pink and blue",
        r"(?<=\d )(?:on|to) (?:their|your) stat": "pink and blue",  # BX4
        rf"({_WHOSE})(?: card's)? stat": r"\1 pink and blue",
        rf"double ({_WHOSE}) card's": r"double \1",
        r"(?:the )?(?:lowest|lower)(?: (?:number|stat|value|score|card))? win": "lowest number win",
        r"win (?:all|any|every) tie": "win tie",
        r"round,? (?:then )?(?:you )?(?:get to )?keep your(?: played)? card": (
            "round, keep your card"
        ),
        r"(?<=reverse )(?:the )?(?:(?:direction|order)(?: of play)?|(?:turn|play) order)": (
            "the direction of play"
        ),
        r"(?:burn|destroy) (?:1 of )?a opponent's (?:active )?special(?: card)?": (
            "burn a opponent's special"
        ),
        r"burn this (?:card|special)": "burn this",
        rf"(?:boost|increase|raise) ({_WHOSE} [\w ]{{1,30}}) by \+?(\d+)": r"\1 get +\2",
        rf"(?:reduce|lower|decrease) ({_WHOSE} [\w ]{{1,30}}) by -?(\d+)": r"\1 get -\2",
        rf"add \+?(\d+) (?=to {_WHOSE})to": r"+\1 to",
        rf"^(?:you get )?([+-]\d+) to ({_WHOSE})(?: card's)? ({_STAT})": r"\2 card get \1 \3",
        rf"(?:add )?([+-]\d+ {_STAT}) (?:to|for|on) (?:all )?({_WHOSE} {_CARDS})": r"\2 get \1",
        rf"({_WHOSE})(?: card's)? ({_STAT}) (?:get|is) ([+-]\d+)": r"\1 card get \3 \2",
        rf"give ({_WHOSE} {_CARDS}|{_WHO}) (?=[+-])([+-]\d+)": r"\1 get \2",
        rf"({_WHO}|{_CARDS}) lose (\d+ {_STAT})": r"\1 get -\2",
        rf"({_WHO}|{_CARDS}) get (\d+ {_STAT})": r"\1 get +\2",
        rf"({_CARDS}) you (?:control|play)": r"your \1",
        r"(?:all|each) your": "your",
        rf"swap ({_WHOSE}) card's": r"swap \1",
        r"swap the pink and blue (?:on|of)": "swap pink and blue on",
        r"^(while active|this round):": r"\1,",
    }
)


def normalise(reading: str) -> str:
    return _spaced(SYNONYMS.applied(plain_words(_PLURALS.applied(reading))))


def loosened(reading: str) -> str:
    if len(reading) > LONGEST_LOOSE_SENTENCE:
        return normalise(reading)
    return _spaced(IDIOMS.applied(normalise(_spaced(_SHORTHAND.applied(reading)))))


def _spaced(text: str) -> str:
    return " ".join(text.split())
