"""A player's choice among some cards or players."""

from dataclasses import replace

from ravebuilder.engine.realm.play import program as runtime
from ravebuilder.engine.realm.play import subjects
from ravebuilder.engine.realm.play.operations.choosing import Choose
from ravebuilder.engine.realm.play.operations.queue import Shuffle
from ravebuilder.engine.realm.play.terms import Zone
from ravebuilder.engine.realm.text.meaning.nouns import Cards
from ravebuilder.engine.realm.text.meaning.terms import Deed, How
from ravebuilder.engine.realm.text.program.scope import ONE, YOU, Mention, Program, Use


def choose(
    among: Mention,
    cards: Cards,
    number: runtime.Amount,
    program: Program,
    use: Use,
    unknowns: int,
    late_unknowns: int,
) -> Mention:
    """The last two are the program's counts from before the cards were described."""
    choice = Choose(program.new_slot(), among.subject, number, use.actor.subject)
    is_public = among.zone in (Zone.PLAY, Zone.WAITING, Zone.PLAYER)
    is_picked = cards.how is How.SOME and (use.is_own or use.actor is not YOU or cards.at_random)
    is_among = getattr(among.subject, "among", None) is not None
    choice.is_target = is_public and not (is_picked or is_among or program.is_paying)
    choice.is_cost = program.is_paying
    choice.may_stop = cards.up_to
    choice.at_random = cards.at_random
    choice.aims = choice.is_target and program.can_aim and program.late_unknowns == late_unknowns
    choice.text = "Target" if choice.is_target and among.zone != Zone.WAITING else use.verb
    if cards.how is How.TARGET and not use.is_own:
        choice.player = YOU.subject
    program.add(choice)
    if (choice.is_target or among.zone == Zone.CAMP) and program.unknowns == unknowns:
        program.needed.append(choice)
    if among.zone == Zone.QUEUE:
        program.add(
            Shuffle(subjects.Players(among.whose) if use.actor is YOU else use.actor.subject, ONE)
        )
        program.has_searched = True
    return replace(
        among,
        subject=subjects.Slot(choice.slot),
        is_plural=cards.amount != 1,
        is_chosen=True,
        is_late=not choice.aims,
        deeds=frozenset((Deed.CHOSEN,)),
    )
