"""What an ability would gain on the table as it stands, from the changes that it reports.

Nothing here reads a Queue or the opponent's hand, only their sizes.
"""

from typing import Final, final

from mypy_extensions import i64

from ravebuilder.engine.realm.bots.boosts import boost_gain, stun_gain, untap_gain
from ravebuilder.engine.realm.bots.dangers import is_doomed, rule_gain
from ravebuilder.engine.realm.bots.worth import (
    DEEPEST,
    ONCE,
    Plan,
    body,
    crew_change,
    energy_worth,
    kandi_change,
    loss,
    rough_worth,
    stamina_change,
    venues_in,
)
from ravebuilder.engine.realm.play.board import Board, InForce, Job
from ravebuilder.engine.realm.play.definitions import UNKNOWN, Ability, Boost, CardDef
from ravebuilder.engine.realm.play.judge import CARD, Judge
from ravebuilder.engine.realm.play.payment import survey
from ravebuilder.engine.realm.play.piece import Piece
from ravebuilder.engine.realm.play.terms import Kind, Step, Stock, When, Zone

TRIES: Final = 300  # for each ability, which bounds the work where choices follow choices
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
        self.wound = Boost(0, 0, 0, 0)  # scratch

    def ability(self, piece: Piece, ability: Ability) -> i64:
        if self.depth > DEEPEST:
            return 0
        return self.job(self.plan.trials[self.depth].job(piece, ability))

    def _imagined(self, card: CardDef, seat: i64, zone: i64) -> Piece:
        return self.plan.trials[min(self.depth, DEEPEST + 1)].piece(card, seat, zone)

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
        operations = job.ability.operations
        gain: i64 = 0
        job.position = position
        board = self.board
        while job.position < len(operations):
            gain += operations[job.position].weigh(self, board, job)
            job.position += 1
        return gain

    def only(self, slot: i64, piece: Piece) -> list[Piece]:
        return self.plan.trials[self.depth].only(slot, piece)

    def card(self, card: CardDef) -> i64:
        """The gain from playing one of the bot's own cards."""
        me = self.board.player(self.seat)
        gain: i64 = 0
        if card.on_play.aims or card.kind & Kind.ONE_SHOT:
            gain = self.ability(self._imagined(card, self.seat, Zone.HAND), card.on_play)
        if card.kind & Kind.BEING:
            gain += body(card.vibe, card.stamina, card.keywords)
            gain += crew_change(self.plan, me, card.crew)
        elif not card.kind & Kind.DROP:
            gain += 20 + self.kandi(self.seat, i64(card.counts_as == Stock.KANDI))
        if card.source is not None:
            gain += energy_worth(me)
        for ability in card.abilities:
            gain += self._text(card, ability)
        return gain

    def _text(self, card: CardDef, ability: Ability) -> i64:
        if ability.when & _AT_ONCE:
            piece = self._imagined(card, self.seat, Zone.PLAY)
            piece.entered = self.board.turn
            return self.ability(piece, ability) + 40 * i64(ability.when == When.ALWAYS)
        # It pays later, on a table that will have changed.
        gain = self.ability(self._imagined(card, self.seat, Zone.NOWHERE), ability)
        is_drawback = gain < 0 and not ability.when & (When.ACTIVATED | When.AWAY)
        later = gain if is_drawback else max(40, min(gain, 2 * CARD))
        return later * 3 // 4 if ability.when & ONCE else later * 3 // 2

    def stamina(self, seat: i64, change: i64) -> i64:
        return stamina_change(self.plan, self.board.player(seat), change)

    def kandi(self, seat: i64, change: i64) -> i64:
        return kandi_change(self.plan, self.board.player(seat), change) if change else i64(0)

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
        worth = body(card.vibe, card.stamina, card.keywords) + 40 * i64(len(card.abilities))
        crew = crew_change(self.plan, self.board.player(seat), count * card.crew)
        return self.own(seat, count * worth) + crew

    def in_hand(self, seat: i64, card: CardDef) -> i64:
        player = self.board.player(seat)
        if seat != self.seat:
            return energy_worth(player) if card.kind == Kind.VENUE else rough_worth(card)
        venues = venues_in(player.hand)
        if card.kind == Kind.VENUE:
            new_colour = all(card.makes & ~piece.card.makes for piece in player.sources)
            return energy_worth(player) * 2 // (1 + venues) + (40 if new_colour else 0)
        worth = max(self._roughly(card), rough_worth(card) * 2 // 3)
        return worth if card.cost.total <= len(player.sources) + venues else worth // 2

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
            gain = loss(self.plan, self.board, piece) if is_lost else i64(0)
            is_kept = zone == Zone.HAND and not card.created and not card.headliner
            return gain + self.own(piece.owner, CARD * i64(is_kept))
        if piece.zone == Zone.WAITING:
            return -self.own(piece.owner, self._threat(piece))
        if zone == Zone.PLAY:
            is_known = self.is_picking and seat == self.seat and card.kind != Kind.VENUE
            gain = self._roughly(card) if is_known else self.own(seat, self._held(piece) + CARD)
            return gain - self.own(piece.owner, CARD * 2 // 3 * i64(piece.zone == Zone.HAND))
        return self.own(piece.owner, self._moved(piece, zone))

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
            return loss(self.plan, self.board, piece) if piece.id else i64(-10 * CARD)
        self.wound.stamina = -amount
        return boost_gain(self.plan, self.board, piece, self.wound, False)

    def boost(self, pieces: list[Piece], boost: Boost, lasts: bool) -> i64:
        gain: i64 = 0
        mates: i64 = 0
        for piece in pieces:
            if piece.zone == Zone.PLAY and piece.card.kind & Kind.BEING:
                gain += boost_gain(self.plan, self.board, piece, boost, lasts)
                mates += i64(piece.controller == self.seat)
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
