"""Checks whom each word of an effect means: its subject, "they", and players to be chosen."""

from dataclasses import dataclass, replace

from ravebuilder.engine.boom.text.meaning import (
    Cards,
    Duration,
    Effect,
    Event,
    Lot,
    Moved,
    N,
    Pips,
    Stat,
    Who,
    players_in,
    with_players,
    within,
)
from ravebuilder.engine.boom.text.operations import (
    DIE,
    Boost,
    Choose,
    Draw,
    Lasting,
    MissGo,
    Move,
    Peek,
)
from ravebuilder.engine.boom.text.parts import Both, If, Part, Several, Voice, When
from ravebuilder.engine.text.lexicon import Form
from ravebuilder.engine.text.reports import UnreadError

ONE_PLAYER = (Who.YOU, Who.NEXT, Who.PREVIOUS, Who.CHOSEN, Who.ATTACKER, Who.ANNOUNCER)
_TO_CHOOSE = (Who.AN_OPPONENT, Who.A_PLAYER, Who.MOST, Who.TOP_RIVAL, Who.LOW_RIVAL, Who.FEWEST)
_NO_ANTECEDENT = (Who.YOU, Who.NOBODY, Who.UNSAID, Who.THEY, Who.THAT, Who.IT)
_UNCLEAR = "Who does the second part is unclear. Name them, or give it its own sentence."


@dataclass
class Focus:
    """What the text so far lets a word refer to."""

    that: Who | None = None  # the other player who was named last
    has_chosen: bool | None = False  # None if that depends on a condition
    subject: Who | Cards = Who.YOU
    is_plural: bool = False  # the subject's verb looks like an order
    peek: Peek | None = None
    has_looked: bool = False
    is_browsing: bool = False  # the Boom Pile
    selected: Lot | None = None  # cards that have yet to be put somewhere
    taken: Move | None = None  # cards that can still be put somewhere else
    counted: Lot | None = None  # the Boom Pile, after a condition about it
    rest: Lot | None = None  # of the cards that were looked at
    naming: Stat | None = None  # a choice that has yet to be used
    faces: tuple[str, ...] = ()  # of the coin or die
    usual: Duration | None = None  # of a change that does not say how long it lasts
    held: Cards | None = None  # your own, after a condition that you have some
    scaled: Lasting | None = None  # the effect before, if it doubled or halved a number
    cue: Event | None = None  # of a reaction
    lasted: Duration | None = None  # of the last change
    is_alone: bool = False  # the text has nothing but changes
    has_category: bool = False
    has_moved: bool = False
    stats: Stat | None = None  # that were last boosted or asked about
    has_one_card: bool = False  # that has just been moved or shown
    has_guessed: bool = False  # who will win
    is_decided: bool = False  # the words are about the time after a round
    is_card: bool = False  # "it" is the player's card, which has just been changed


def player_of(subject: Who | Cards) -> Who:
    return subject.who if isinstance(subject, Cards) else subject


def unfolded(part: Part) -> list[Part]:
    """One part for each subject, or for each effect."""
    if not (isinstance(part.subject, Both) or isinstance(part.effect, Several)):
        return [part]
    if any(isinstance(tail.modifier, If | When) for tail in part.tails):
        raise UnreadError
    if not isinstance(part.subject, Both):
        assert isinstance(part.effect, Several)
        first, second = part.effect.effects
        voice = Voice.MODAL if part.subject else part.voice
        return [replace(part, effect=first), Part(second, voice, tails=part.tails)]
    if isinstance(part.effect, Several):
        raise UnreadError
    yours = with_players(replace(part, subject=Who.YOU), {Who.THEY: Who.YOU})
    return [yours, replace(part, subject=part.subject.who, leads=())]


def subject_of(part: Part, focus: Focus) -> Who | Cards:
    """Without one, "misses a go" goes on about the last subject, and "miss a go" is an order."""
    if focus.held and isinstance(part.effect, Lasting) and not (focus.that or focus.peek):
        if part.subject is Who.THEY and isinstance(part.effect.change, Boost):
            return focus.held
        if part.subject == Cards(Who.IT):
            return replace(focus.held, just_one=True, is_plural=False)
    if isinstance(part.subject, Who | Cards):
        return part.subject
    named = players_in(part.effect)
    is_open = Who.UNSAID in named or Who.THEY in named
    carries_on = part.voice in (Form.WITH_S, Voice.MODAL)
    if part.voice is Form.BARE and focus.is_plural and is_open and focus.subject is not Who.YOU:
        if isinstance(focus.subject, Cards):
            carries_on = isinstance(part.effect, Lasting)
        elif Who.THEY in named or Who.IT in named or isinstance(part.effect, MissGo | Draw):
            carries_on = True
        else:
            raise UnreadError(_UNCLEAR)
    if carries_on and player_of(focus.subject) is Who.AHEAD:
        raise UnreadError(_UNCLEAR)
    return focus.subject if carries_on else Who.YOU


def _antecedent(focus: Focus) -> Who:
    if focus.that is None:
        raise UnreadError("Who 'they' are is unclear. Name them, or begin 'Choose an opponent.'")
    return focus.that


def named(node: N, focus: Focus, effects: list[Effect], keeps_looking: bool = False) -> N:
    """With each player named but for UNSAID and THEY. A choice of player is added to `effects`."""
    players = players_in(node)
    renamed = {Who.THAT: _antecedent(focus)} if Who.THAT in players else {}
    if Who.OTHERS in players and not focus.has_chosen:
        raise UnreadError("Begin with 'Choose an opponent.'")
    if focus.has_chosen is None and Who.CHOSEN in players:
        raise UnreadError("A player who is chosen under a condition can be named only under it.")
    if not focus.has_chosen:
        renamed |= {Who.CHOSEN: Who.AN_OPPONENT, Who.ANOTHER: Who.AN_OPPONENT}
    elif Who.ANOTHER in players:
        raise UnreadError("A second choice of player can be the same one: write 'an opponent'.")
    choosable = _TO_CHOOSE[:2] if keeps_looking else _TO_CHOOSE
    choices = [who for who in players if renamed.get(who, who) in choosable]
    has_one = Who.CHOSEN in map(renamed.get, players, players)
    if len(choices) + has_one > 1 and Who.FEWEST in choices:
        choices.remove(Who.FEWEST)
    if choices:
        if len(choices) + has_one > 1:
            raise UnreadError("One effect can be about only one chosen player.")
        effects.append(Choose(renamed.get(choices[0], choices[0])))
        renamed[choices[0]] = Who.CHOSEN
        focus.has_chosen = True
    return with_players(node, renamed)


def their(actor: Who, effect: Effect, focus: Focus) -> Who:
    """Whoever acts, or else the effect's other player, or else the one who was named last."""
    others = {who for who in players_in(effect) if who not in _NO_ANTECEDENT}
    if actor is not Who.YOU:
        return actor
    return others.pop() if len(others) == 1 else _antecedent(focus)


def remember(effect: Effect, focus: Focus) -> None:
    others = {who for who in players_in(effect) if who not in _NO_ANTECEDENT}
    if others:
        is_clear = len(others) == 1 and Who.AHEAD not in others
        focus.that = others.pop() if is_clear else None


def asked_about(node: N, focus: Focus, may_be_any: bool) -> N:
    """A condition, or something to count. Nobody is chosen for either."""
    found = list(within(node))
    if (Pips() in found and focus.faces != DIE) or (Moved() in found and not focus.has_moved):
        raise UnreadError("What is counted is unclear.")
    players = players_in(node)
    renamed = {Who.AN_OPPONENT: Who.SOME_OPPONENT, Who.ANOTHER: Who.SOME_OPPONENT}
    if Who.THEY in players or Who.THAT in players:
        if _antecedent(focus) not in ONE_PLAYER:
            raise UnreadError("This can't be worked out for each of several players.")
        renamed |= dict.fromkeys((Who.THEY, Who.THAT), _antecedent(focus))
    if Who.IT in players and focus.peek and focus.peek.count == 1 and focus.peek.who in ONE_PLAYER:
        renamed[Who.IT] = focus.peek.who
    node = with_players(node, renamed)
    allowed = {*ONE_PLAYER, Who.NOBODY, Who.EACH_OPPONENT, Who.EVERYONE}
    allowed |= {Who.SOME_OPPONENT} if may_be_any else set()
    allowed -= set() if focus.has_chosen else {Who.CHOSEN}
    if not allowed.issuperset(players_in(node)):
        raise UnreadError("Whom or what this asks about is unclear.")
    return node


def narrowed(choice: Choose, effect: Effect) -> Choose:
    """Nobody picks themselves to miss a go, or to take cards from (BX18)."""
    harms = isinstance(effect, MissGo) or (isinstance(effect, Move) and effect.to.who is Who.YOU)
    players = players_in(effect)
    if choice.who is Who.A_PLAYER and (Who.OTHERS in players or (harms and Who.CHOSEN in players)):
        return replace(choice, who=Who.AN_OPPONENT)
    return choice
