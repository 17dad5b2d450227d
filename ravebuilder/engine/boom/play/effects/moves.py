"""Every move of cards between zones that a Special makes: taking, giving, burning and swapping.

All the cards are picked, then all are taken out, and then all are put down. So cards that pass
round the table do so at the same time.
"""

from typing import final

from mypy_extensions import i64, mypyc_attr

from ravebuilder.engine.boom.play import journal, zones
from ravebuilder.engine.boom.play.board import Board, Player
from ravebuilder.engine.boom.play.definitions import CardDef
from ravebuilder.engine.boom.play.effects.control import Question
from ravebuilder.engine.boom.play.scene import Scene
from ravebuilder.engine.boom.play.standing import drop_ended
from ravebuilder.engine.boom.play.terms import Cap, Move, Pick, Twist, Whom, Zone
from ravebuilder.engine.core.state import MOVE_BITS


@final
class Lot:
    """Some cards, as the text describes them."""

    def __init__(self, whom: i64, zone: i64, count: i64, pick: i64, traits: i64) -> None:
        self.whom = whom
        self.zone = zone
        self.count = count  # Cap.NUMBER for all, and -1 for half
        self.pick = pick
        self.traits = traits  # 0 for any card
        self.rival_picks = False  # the other player involved, and not the Special's
        self.up_to = False
        self.stat: i64 = 0  # that is highest or lowest
        self.depth: i64 = Cap.NUMBER  # how far down the pile they may be

    def vacated(self) -> i64:
        """Where the cards go that are swapped for these."""
        is_top = self.zone == Zone.PILE and self.pick == Pick.TOP and self.count != Cap.NUMBER
        return i64(Zone.TOP) if is_top else self.zone


@final
@mypyc_attr(acyclic=True)
class Haul:
    """A lot on its way from one player to another. The owner stands in for the shared zones."""

    def __init__(self, scene: Scene, lot: Lot, source: Player, zone: i64, to: Player) -> None:
        self.board: Board = scene.board
        self.lot = lot
        self.source = source
        self.zone = zone
        self.to = to
        self.chooser = scene.owner
        if lot.rival_picks:
            self.chooser = to if lot.whom == Whom.YOU or lot.whom == Whom.NOBODY else source
        is_top_card = lot.zone == Zone.BATTLE_DECK and not scene.board.rules.face_up  # BX15
        self.origin = i64(Zone.PILE) if is_top_card else lot.zone
        self.depth = i64(1) if is_top_card else lot.depth
        self.chosen = lot.pick == Pick.CHOSEN and (lot.up_to or not is_top_card)
        self.ranked = lot.pick == Pick.HIGHEST or lot.pick == Pick.LOWEST
        self.cards: list[CardDef] = []
        self.left = self.cards  # to choose from, once there is a choice
        self.count = min(zones.count_in(self.board, source, self.origin), self.depth)
        if self.chosen or self.ranked or lot.traits:
            self.count = len(self.options(self.is_open_to(self.chooser)))
        self.count = self.count // 2 if lot.count < 0 else min(self.count, lot.count)

    def is_open_to(self, player: Player) -> bool:
        """Whether they know, before anything moves, which cards it can take."""
        if self.origin == Zone.PILE:
            return self.chosen and player is self.source and self.depth == Cap.NUMBER
        if self.origin == Zone.PLAYED:
            return self.board.rules.face_up or player is self.source
        return self.chosen or self.origin != Zone.BOOM_PILE

    def is_searched(self) -> bool:
        """Its chooser has to look at cards that they did not know."""
        return self.chosen and self.origin == Zone.PILE and not self.is_open_to(self.chooser)

    def _fits(self, card: CardDef) -> bool:
        return not self.lot.traits or self.source.traits(card) & self.lot.traits != 0

    def options(self, filtered: bool = True) -> list[CardDef]:
        cards = zones.cards_in(self.board, self.source, self.origin)[: self.depth]
        if self.chosen and self.origin == Zone.BOOM_PILE:  # BX14
            cards = cards[: len(cards) - self.board.face_down]
        cards = [card for card in cards if not filtered or self._fits(card)]
        if cards and self.ranked:  # BX14
            numbers = [int(card.printed(self.lot.stat)) for card in cards]
            number = max(numbers) if self.lot.pick == Pick.HIGHEST else min(numbers)
            return [cards[numbers.index(number)]]
        return cards

    def take_out(self) -> None:
        board = self.board
        wanted = self.options()[: self.count] if self.ranked else self.cards
        is_named = self.chosen or self.ranked
        self.cards = []
        if self.lot.pick == Pick.TOP and not self.lot.traits:  # the usual case, and a quick one
            self.cards = zones.cards_in(board, self.source, self.origin)[: self.count]
            board.steps += self.count
            for _ in range(i64(len(self.cards))):
                zones.remove(board, self.source, self.origin, 0)
            return
        for number in range(i64(len(wanted)) if is_named else self.count):
            cards = zones.cards_in(board, self.source, self.origin)
            board.steps += len(cards)
            places = [
                place
                for place in range(len(cards))
                if (cards[place] is wanted[number] if is_named else self._fits(cards[place]))
                and place < self.depth
            ]
            if places:
                place = places[-1] if self.lot.pick == Pick.BOTTOM else places[0]
                if self.lot.pick == Pick.RANDOM:
                    place = places[board.rng.below(len(places))]
                zones.remove(board, self.source, self.origin, place)
                self.cards.append(cards[place])

    def put_down(self) -> None:
        """The Boom Pile comes oldest first (BT7), and the first card put on top ends there."""
        if self.zone == Zone.TOP or (self.origin == Zone.BOOM_PILE and not self.chosen):
            self.cards.reverse()
        for card in self.cards:
            zones.put(self.board, "special", card, self.source, self.origin, self.to, self.zone)
        if self.zone == Zone.SHUFFLED:
            zones.shuffle_pile(self.board, self.to)


@final
class Transfer(Question):
    """The lot goes to a zone of `whom`. With a lot in `exchange`, that comes back."""

    def __init__(self, lot: Lot, whom: i64, zone: i64, exchange: Lot | None) -> None:
        super().__init__()
        self.lot = lot
        self.whom = whom
        self.zone = zone
        self.exchange = exchange
        self.records = True

    def _receivers(self, scene: Scene, source: Player) -> list[Player]:
        board = scene.board
        if self.whom == Whom.NOBODY or self.whom == self.lot.whom:
            return [source]
        if self.whom == Whom.LEFT:
            return [board.players[board.next_to_play(source.seat)]]
        if self.whom == Whom.RIGHT:
            turned = board.next_in if board.reversed else board.previous_in
            return [board.players[turned(source.seat)]]
        is_shared = self.lot.whom == Whom.NOBODY
        return [each for each in scene.reached(self.whom) if each is not source or is_shared]

    def _hauls(self, scene: Scene) -> list[Haul]:
        """In an exchange, each is followed by the one that comes back."""
        lot = self.lot
        hauls: list[Haul] = []
        whom = i64(Whom.YOU) if lot.whom == Whom.NOBODY else lot.whom
        for source in scene.players(whom, Twist.PROTECTED | Twist.GUARDED):
            for to in self._receivers(scene, source):
                if self.exchange is not None and to is not scene.owner and to.has(Twist.GUARDED):
                    continue
                if lot.zone == Zone.BOOM_PILE and to.has(Twist.NO_BOOM_PILE):
                    continue
                haul = Haul(scene, lot, source, self.zone, to)
                hauls.append(haul)
                if self.exchange is not None:
                    back = Haul(scene, self.exchange, to, lot.vacated(), source)
                    hauls.append(back)
                    if lot.count != Cap.NUMBER or lot.up_to:
                        haul.count = back.count = min(haul.count, back.count)
        return hauls

    def _unfinished(self, board: Board, hauls: list[Haul]) -> i64:
        """Share out the answers so far. Gives the place of the haul that needs more, or -1."""
        asked = board.asked_for
        reached: i64 = asked[-1] if asked else 0
        for place in range(i64(len(hauls))):
            haul = hauls[place]
            if self.exchange is not None and place % 2 and self.lot.up_to:
                haul.count = min(haul.count, len(hauls[place - 1].cards))
            if not haul.chosen:
                continue
            haul.left = haul.options()
            for other in hauls[:place]:
                is_shared = haul.lot.whom == Whom.NOBODY
                if other.origin == haul.origin and (is_shared or other.source is haul.source):
                    for card in other.cards:
                        if card in haul.left:
                            haul.left.remove(card)
            answers = [board.answers[n] for n in range(len(board.answers)) if asked[n] == place]
            while haul.left and len(haul.cards) < haul.count:
                # Dealing the hidden cards again can leave room in one that has been passed.
                if not answers and place >= reached:
                    return place
                answer = answers.pop(0) if answers else Move.READY
                if answer == Move.READY:
                    break
                card = board.cards[answer >> MOVE_BITS]
                # A secret pick can be missing once the hidden cards have been dealt again.
                haul.cards.append(haul.left.pop(haul.left.index(card) if card in haul.left else 0))
        return -1

    def asking(self, scene: Scene) -> Haul:
        hauls = self._hauls(scene)
        return hauls[self._unfinished(scene.board, hauls)]

    def run(self, scene: Scene) -> None:
        board = scene.board
        hauls = self._hauls(scene)
        for haul in hauls:
            if haul.is_searched():
                haul.source.pile.show(haul.chooser.seat, haul.depth)
        place = self._unfinished(board, hauls)
        if place >= 0:
            board.asked_for = [*board.asked_for[: len(board.answers)], place]
            board.actor = hauls[place].chooser.seat
            board.offer_each_card(Move.PICK, hauls[place].left, True)
            if hauls[place].lot.up_to:
                board.offer(Move.READY)
            return
        for haul in hauls:
            if haul.is_searched():
                journal.looked(board, [haul.chooser], haul.source, haul.depth)
        board.asked_for = []
        board.did = len(hauls) > 0
        board.moved = 0
        for haul in hauls:
            haul.take_out()
            board.moved += len(haul.cards)
            board.handled = haul.cards[-1] if haul.cards else None
            is_exact = not haul.lot.up_to and 0 <= haul.lot.count < Cap.NUMBER
            board.did = board.did and len(haul.cards) >= (haul.lot.count if is_exact else i64(1))
        for haul in hauls:
            haul.put_down()
        drop_ended(board)

    def describe(self, card: CardDef) -> bool:
        """Only the commonest kind: the top card of a rival's pile goes under the player's."""
        lot = self.lot
        is_top_card = lot.zone == Zone.PILE and lot.pick == Pick.TOP and lot.count == 1
        is_taken = lot.whom == Whom.CHOSEN and self.whom == Whom.YOU and self.zone == Zone.PILE
        if is_top_card and is_taken and not lot.traits and self.exchange is None:
            card.takes += 1
            return True
        return False

    def suits(self, scene: Scene) -> bool:
        for haul in self._hauls(scene):
            if haul.count:
                return True
        return False

    def label(self, scene: Scene, action: i64) -> str:
        if action == Move.READY:
            return "Pick no more"
        haul = self.asking(scene)
        is_own = haul.source is haul.chooser or haul.lot.whom == Whom.NOBODY
        whose = "" if is_own else f"seat {haul.source.seat + 1}'s "
        verb = "Burn" if haul.zone == Zone.BURNED else "Pick"
        return f"{verb} {whose}{scene.board.cards[action >> MOVE_BITS].name}"
