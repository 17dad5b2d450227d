"""What an ability would gain on the table as it stands, from the changes that it reports.

Nothing here reads a Queue or the opponent's hand, only their sizes.
"""

from typing import Final, final

from mypy_extensions import i64

from ravebuilder.engine.realm.bots.boosts import (
    boost_gain,
    removal_gain,
    stun_gain,
    untap_gain,
    waits_for_defenders,
)
from ravebuilder.engine.realm.bots.dangers import is_doomed, rule_gain
from ravebuilder.engine.realm.bots.plan import Plan
from ravebuilder.engine.realm.bots.venues import can_colour, colours_gain
from ravebuilder.engine.realm.bots.weights import WHOLE
from ravebuilder.engine.realm.bots.worth import (
    WIN,
    body,
    crew_change,
    energy_worth,
    held_worth,
    kandi_change,
    loss,
    rough_worth,
    stamina_change,
    text_worth,
    venues_in,
)
from ravebuilder.engine.realm.play.board import Board, InForce, Job, Memory, Trial
from ravebuilder.engine.realm.play.definitions import NO_BOOST, UNKNOWN, Ability, Boost, CardDef
from ravebuilder.engine.realm.play.judge import CARD, Judge
from ravebuilder.engine.realm.play.payment import survey
from ravebuilder.engine.realm.play.piece import NO_PIECE, Piece, avatar
from ravebuilder.engine.realm.play.rules_in_force import is_about
from ravebuilder.engine.realm.play.subjects import Matching
from ravebuilder.engine.realm.play.terms import Kind, Step, Stock, When, Zone

TRIES: Final = 300  # for each ability, which bounds the work where choices follow choices
DEEPEST: Final = 2  # cards that are weighed within the weighing of another
_AT_ONCE: Final = When.ENTERS | When.CHAPTER_1 | When.ALWAYS | When.ARRIVING


@final
class Appraiser(Judge):
    def __init__(self, plan: Plan, board: Board) -> None:
        super().__init__(plan.seat)
        self.plan = plan
        self.board = board
        self.is_picking = False  # between cards, which are then told apart with more care
        self.energy_spent: i64 = 0  # on the ability that is being weighed
        self.depth: i64 = 0
        self.weighings: i64 = 0  # in all, for the budgets
        self.wound = Boost(0, 0, 0, 0)  # scratch
        self.trials = [Trial() for _ in range(DEEPEST + 2)]  # for each depth
        self.had_better_wait = False  # what was weighed would do as well once defenders are chosen

    def ability(self, piece: Piece, ability: Ability) -> i64:
        if self.depth > DEEPEST:
            return 0
        return self.job(self.trials[self.depth].job(piece, ability))

    def _imagined(self, card: CardDef, seat: i64, zone: i64) -> Piece:
        return self.trials[min(self.depth, DEEPEST + 1)].piece(card, seat, zone)

    def job(self, job: Job) -> i64:
        """Weighing a card can mean weighing another, so this limits how deep that goes."""
        if len(job.ability.operations) == 0 or self.depth > DEEPEST:
            return 0
        tries = self.tries
        self.tries = TRIES >> 3 * self.depth
        self.depth += 1
        gain = self.rest(job, job.position)
        self.depth -= 1
        self.tries = tries
        return gain

    def rest(self, job: Job, position: i64) -> i64:
        self.tries -= 1
        self.weighings += 1
        operations = job.ability.operations
        gain: i64 = 0
        job.position = position
        board = self.board
        while job.position < len(operations):
            gain += operations[job.position].weigh(self, board, job)
            job.position += 1
        return gain

    def only(self, slot: i64, piece: Piece) -> list[Piece]:
        return self.trials[self.depth].only(slot, piece)

    def card(self, card: CardDef) -> i64:
        """The gain from playing one of the bot's own cards."""
        me = self.board.player(self.seat)
        weights = self.plan.weights
        gain: i64 = 0
        if card.on_play.aims or card.kind & Kind.ONE_SHOT:
            gain = self.ability(self._imagined(card, self.seat, Zone.HAND), card.on_play)
            gain += weights.equipment * i64(card.kind == Kind.EQUIPMENT and gain > 0)
        if card.kind & Kind.BEING:
            gain += body(self.plan, self.seat, card.vibe, card.stamina, card.keywords)
            gain += crew_change(self.plan, me, card.crew) + weights.booth * i64(card.headliner)
        elif not card.kind & Kind.DROP:
            gain += weights.quest if card.kind == Kind.QUEST else weights.permanent
            gain += self.kandi(self.seat, i64(card.counts_as == Stock.KANDI))
        if card.source is not None:
            gain += energy_worth(self.plan, me) * weights.extra_source // WHOLE
        for ability in card.abilities:
            gain += self._text(card, ability)
        return gain + self._welcome(card) if self.board.hears(When.PLAYS | When.ENTERS) else gain

    def _welcome(self, card: CardDef) -> i64:
        """From the triggers that wait for a card to be played, or to enter."""
        gain: i64 = 0
        for seat in range(i64(2)):
            for listener in self.board.player(seat).listeners:
                for ability in listener.card.abilities:
                    if may_welcome(ability, card) and not listener.spent:
                        gain += self._heard(Job(listener, ability), card)
        return gain

    def _heard(self, job: Job, card: CardDef) -> i64:
        piece = Piece(card, 0, self.seat, Zone.PLAY)
        event = Memory(0, When.PLAYS, avatar(self.seat), piece, 1)
        if not job.ability.when & When.PLAYS and not card.kind & Kind.ONE_SHOT:
            event = Memory(0, When.ENTERS, piece, NO_PIECE, 1)
        job.cause, job.other, job.amount = event.subject, event.other, 1
        return self.job(job) if is_about(self.board, job, job.ability.trigger, event) else i64(0)

    def _text(self, card: CardDef, ability: Ability) -> i64:
        weights = self.plan.weights
        if ability.when & _AT_ONCE and ability.trigger.subject is None:
            piece = self._imagined(card, self.seat, Zone.PLAY)
            piece.entered = self.board.turn
            is_standing = ability.when == When.ALWAYS and not ability.is_about_host
            return self.ability(piece, ability) + weights.standing * i64(is_standing)
        # It pays later, on a table that will have changed.
        gain = self.ability(self._imagined(card, self.seat, Zone.NOWHERE), ability)
        is_drawback = gain < 0 and not ability.when & (When.ACTIVATED | When.AWAY)
        later = gain if is_drawback else max(weights.later_least, min(gain, weights.later_most))
        return later * (weights.later_again if ability.repeats() else weights.later_once) // WHOLE

    def stamina(self, seat: i64, change: i64) -> i64:
        return stamina_change(self.plan, self.board.player(seat), change)

    def kandi(self, seat: i64, change: i64) -> i64:
        return kandi_change(self.plan, self.board.player(seat), change) if change else i64(0)

    def ground_score(self, seat: i64, change: i64) -> i64:
        return self.own(seat, change * self.plan.weights.ground_score)

    def draws(self, seat: i64, count: i64) -> i64:
        return self.own(seat, count * self.plan.weights.draw)

    def energy(self, seat: i64, change: i64) -> i64:
        """More is worth something only if it pays for a card that the Energy did not cover."""
        board = self.board
        if change < 0 or seat != self.seat:
            return self.own(seat, 15 * max(-20, min(change, 20)))
        if board.active != seat or board.step > Step.RE_GROUP:
            return 0
        me = board.player(seat)
        now = survey(board, me)
        gain: i64 = 0
        for card in me.hand:
            if now < card.cost.total and card.cost.total <= now + change - self.energy_spent:
                gain = max(gain, rough_worth(card))
        return gain

    def tokens(self, seat: i64, card: CardDef, count: i64) -> i64:
        worth = body(self.plan, seat, card.vibe, card.stamina, card.keywords)
        worth += text_worth(self.plan, seat, card)
        crew = crew_change(self.plan, self.board.player(seat), count * card.crew)
        return self.own(seat, count * worth) + crew

    def in_hand(self, seat: i64, card: CardDef) -> i64:
        player = self.board.player(seat)
        if seat != self.seat:
            return energy_worth(self.plan, player) if card.kind == Kind.VENUE else rough_worth(card)
        weights = self.plan.weights
        venues = venues_in(player.hand)
        if card.kind == Kind.VENUE:
            worth = energy_worth(self.plan, player) * weights.venue_held // (WHOLE * (1 + venues))
            return (
                worth + colours_gain(weights, player, card) - i64(card.events & When.ARRIVING != 0)
            )
        worth = max(self._roughly(card), rough_worth(card) * 2 // 3)
        for _ in range(min(card.cost.total - i64(len(player.sources)) - min(venues, 1), 3)):
            worth = worth * weights.too_dear // WHOLE
        has_colours = venues > 0 or can_colour(player, UNKNOWN, card)
        return worth if has_colours else worth * weights.too_dear // WHOLE

    def _roughly(self, card: CardDef) -> i64:
        was_picking = self.is_picking
        self.is_picking = False
        gain = self.card(card)
        self.is_picking = was_picking
        return gain

    def move(self, piece: Piece, zone: i64, seat: i64) -> i64:
        card = piece.printed
        if piece.zone == Zone.PLAY:
            if not piece.id and zone == Zone.HAND:  # it would be played only to come straight back
                return -10 * CARD
            is_lost = zone != Zone.PLAY and not is_doomed(self.board, piece)
            gain = removal_gain(self.plan, self.board, piece) if is_lost else i64(0)
            if zone != Zone.HAND or card.created or card.headliner:
                return gain
            gain += self.own(piece.owner, held_worth(self.plan, piece.owner, card))
            return max(gain, self._encore(piece))
        if piece.zone == Zone.WAITING:
            return -self.own(piece.owner, self._threat(piece))
        if zone == Zone.PLAY:
            is_known = self.is_picking and seat == self.seat and card.kind != Kind.VENUE
            gain = self._roughly(card) if is_known else self.own(seat, self._held(piece) + CARD)
            return gain - self.own(piece.owner, CARD * 2 // 3 * i64(piece.zone == Zone.HAND))
        return self.own(piece.owner, self._moved(piece, zone))

    def _encore(self, piece: Piece) -> i64:
        """From taking its own idle Being back in the Dance Off, to play it again afterwards."""
        board, card = self.board, piece.printed
        is_idle = (
            piece.owner == self.seat and not piece.battling and piece.lasting_boost is NO_BOOST
        )
        if not is_idle or board.active != self.seat or board.step != Step.ABILITIES:
            return -WIN
        if card.cost.total + self.energy_spent > survey(board, board.player(self.seat)):
            return -WIN
        gain = self._welcome(card)
        for ability in card.abilities:
            if ability.when & When.ENTERS and ability.trigger.subject is None:
                gain += self._text(card, ability)
        return gain

    def _held(self, piece: Piece) -> i64:
        if self.is_picking and piece.card is not UNKNOWN:
            return self.in_hand(piece.owner, piece.card)
        if piece.zone == Zone.CAMP:  # two free Drops that fetch each other would never stop
            return CARD * 3 // 2 * i64(piece.card.cost.total > 0 or not piece.card.kind & Kind.DROP)
        return CARD * 2 // 3 if piece.zone == Zone.HAND else i64(CARD * 9 // 10)

    def _moved(self, piece: Piece, zone: i64) -> i64:
        """From one zone outside play to another, for the card's owner."""
        if zone == Zone.HAND:
            return self._held(piece) * i64(piece.zone != Zone.HAND)
        if piece.zone == Zone.HAND:
            return -self._held(piece)
        if zone == Zone.TOP and piece.zone != Zone.TOP:
            return self._held(piece) // 2
        if zone == Zone.EXILE or zone == Zone.CAMP:
            is_poor = self.is_picking and self._held(piece) < CARD and piece.zone == Zone.TOP
            return i64(5) if is_poor else i64(-5)
        return 5 * i64(piece.zone == Zone.CAMP)

    def _threat(self, piece: Piece) -> i64:
        """What a waiting card is worth to the player who played it."""
        for job in self.board.waiting:
            if job.source is piece:
                if not piece.card.kind & Kind.DROP or self.depth > 1:
                    return rough_worth(piece.card) + CARD
                return max(self.own(job.owner, self.job(job.copy())), 1)
        return 0

    def fatigue(self, piece: Piece, amount: i64) -> i64:
        """Fatigue that does not tire a Being counts as a passing loss of Stamina."""
        if piece.zone == Zone.PLAYER:
            return self.stamina(piece.owner, -amount)
        if piece.zone != Zone.PLAY or not piece.card.kind & Kind.BEING:
            return 0
        if piece.fatigue + amount >= piece.stamina:  # with no id, it would be played only to die
            return removal_gain(self.plan, self.board, piece) if piece.id else i64(-10 * CARD)
        self.wound.stamina = -amount
        return boost_gain(self.plan, self.board, piece, self.wound, False)

    def boost(self, pieces: list[Piece], boost: Boost, lasts: bool) -> i64:
        gain: i64 = 0
        mates: i64 = 0
        for piece in pieces:
            if piece.zone == Zone.PLAY and piece.card.kind & Kind.BEING:
                gain += boost_gain(self.plan, self.board, piece, boost, lasts)
                mates += i64(piece.controller == self.seat)
                self.had_better_wait |= not lasts and waits_for_defenders(self.board, piece, boost)
        if boost.crew and lasts and mates > 1:  # Crew is worth more together than one at a time
            me = self.board.player(self.seat)
            gain += crew_change(self.plan, me, boost.crew * mates)
            gain -= mates * crew_change(self.plan, me, boost.crew)
        return gain

    def tap(self, piece: Piece, now: bool, next_turn: bool) -> i64:
        return stun_gain(self.plan, self.board, piece, now, next_turn)

    def untap(self, piece: Piece) -> i64:
        return untap_gain(self.plan, piece)

    def attach(self, equipment: Piece, host: Piece) -> i64:
        """Of two equal hosts, the sturdier keeps the Equipment longer."""
        gain = self.own(host.controller, min(host.stamina, 5) * 4)
        worn = self._imagined(equipment.card, equipment.controller, Zone.NOWHERE)
        worn.host = host.id
        is_rivals = host.controller != equipment.controller
        for ability in equipment.card.abilities:
            if ability.is_about_host and (ability.when == When.ALWAYS or not is_rivals):
                gain += self.ability(worn, ability)
        is_a_gift = is_rivals and self.own(equipment.controller, gain) < 0
        return gain + self.own(host.controller, 3 * CARD * i64(is_a_gift))

    def control(self, piece: Piece, seat: i64, lasts: bool) -> i64:
        board = self.board
        if lasts:
            return loss(self.plan, board, piece) + self.tokens(seat, piece.card, 1)
        if board.active != seat or board.step > Step.MAIN:
            return 0
        crew = crew_change(self.plan, board.player(seat), piece.crew) // 8
        return self.stamina(1 - seat, -piece.vibe) + self.tap(piece, True, False) + crew

    def fatigue_rule(self, rule: InForce) -> i64:
        return rule_gain(self.plan, self.board, rule)


def may_welcome(ability: Ability, card: CardDef) -> bool:
    """Whether it waits for other cards of that type to be played, or to enter."""
    if not ability.when & (When.PLAYS | When.ENTERS) or ability.trigger.subject is None:
        return False
    cards = ability.trigger.other if ability.when & When.PLAYS else ability.trigger.subject
    return not isinstance(cards, Matching) or cards.kinds & card.kind != 0
