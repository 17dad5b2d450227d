"""A Rave Realm table that a test lays out, and then plays through the public state machine."""

import re
from itertools import count

from ravebuilder.engine.core.rng import Rng, stream
from ravebuilder.engine.realm.bots.standard import StandardBot
from ravebuilder.engine.realm.cards import CardType, RealmCard
from ravebuilder.engine.realm.fitted_weights import WEIGHTS
from ravebuilder.engine.realm.house_rules import rules_of_play
from ravebuilder.engine.realm.play.game import RealmGame
from ravebuilder.engine.realm.play.piece import Piece
from ravebuilder.engine.realm.play.player import Player
from ravebuilder.engine.realm.play.terms import Step, When, Zone
from ravebuilder.engine.realm.text.reader import for_a_table, read_card
from ravebuilder.engine.realm.vocabulary import Vocabulary

DEFAULT_MOVES = ("Pass", "Hold ", "Let ", "Keep ")


class Table:
    """It is my first main phase, on turn 3. Hands hold one unpayable card, so nobody refills.

    A card is written as "2/3 Rush." or "Instant: Draw a card.", with any other field by name.
    """

    def __init__(self, **house_rules):
        self._numbers = count(1)
        self._cards = []
        self.subtypes = set()
        self.me, self.opponent = (self._player(seat) for seat in (0, 1))
        self.game = RealmGame(rules_of_play(house_rules), self._cards, self.me, self.opponent, 0)
        if house_rules.get("attack_headliner") == "anywhere":
            self.opponent.open_booth()
        self.game.turn = 3
        self.game.step = Step.MAIN
        self.game.open_window(0)
        self._laid_out = True

    def _player(self, seat):
        headliner = self.card("4/4", cost=99, headliner=True)
        queue = [self.card("1/1", cost=99)] * 20
        player = Player(seat, headliner, queue, stream(1, 0, seat))
        player.hold(queue[0])
        return player

    def card(self, spec, headliner=False, **fields):
        fields = {"name": f"Card {next(self._numbers)}.", "cost": 0} | fields
        if being := re.fullmatch(r"(\d+)/(\d+) ?(.*)", spec, re.DOTALL):
            stats = {"vibe": int(being[1]), "stamina": int(being[2]), "crew": 1}
            card = RealmCard(type=CardType.BEING, text=being[3], **stats | fields)
        else:
            kind, _, text = spec.partition(":")
            card = RealmCard(type=CardType(kind), text=text.strip(), **fields)
        self.subtypes |= card.subtype_stems
        vocabulary = Vocabulary((), self.subtypes)
        assert not (unread := read_card(card, vocabulary).unread), unread
        definition = for_a_table(card, vocabulary, headliner=headliner)
        definition.id = len(self._cards)
        self._cards.append(definition)
        if hasattr(self, "game"):
            self.game.remembered |= definition.remembers
            self.game.carried |= definition.events & (When.COSTING | When.AWAY)
        return definition

    def _place(self, player, spec, on=None, tapped=False, **fields):
        piece = Piece(self.card(spec, **fields), self.game.new_id(), player.seat, Zone.PLAY)
        piece.tapped = tapped
        piece.host = on.id if on else 0
        player.enlist(piece)
        if piece.card.headliner:
            player.headliner = piece.card
            player.in_booth = False
        self._laid_out = True
        return piece

    def mine(self, spec, **fields):
        return self._place(self.me, spec, **fields)

    def theirs(self, spec, **fields):
        return self._place(self.opponent, spec, **fields)

    def venues(self, *colours, player=None):
        return [self._place(player or self.me, "Venue", colours=(*c.split("/"),)) for c in colours]

    def in_hand(self, spec, player=None, **fields):
        card = self.card(spec, **fields)
        (player or self.me).hold(card)
        self._laid_out = True
        return card

    def in_their_hand(self, spec, **fields):
        return self.in_hand(spec, self.opponent, **fields)

    def pause(self):
        """Give me a free Instant that is never played, so that the game stops in every window."""
        return self.in_hand("Instant: Gain 0 Stamina Points.", name="Pause")

    def in_play(self, card):
        pieces = [*self.me.pieces, *self.opponent.pieces]
        return next((piece for piece in pieces if piece.card is card), None)

    @property
    def choices(self):
        if self._laid_out:
            self._laid_out = False
            self.game.unsettled = True
            self.game.advance()
        return {self.game.label(action): action for action in self.game.legal_actions()}

    def can(self, start):
        return any(label.startswith(start) for label in self.choices)

    def do(self, *starts):
        for start in starts:
            matching = [a for label, a in self.choices.items() if label.startswith(start)]
            assert matching, f"No {start!r} among {list(self.choices)}"
            self.game.apply(matching[0])

    def until(self, done):
        """Pass, hold back and let through until `done` or the end of the game."""
        while self.choices and not done():
            self.do(next(label for label in self.choices if label.startswith(DEFAULT_MOVES)))

    def until_offered(self, start):
        turn = self.game.turn
        self.until(lambda: self.can(start) or self.game.turn > turn)
        assert self.game.turn == turn, f"{start!r} was not offered on turn {turn}"

    def until_step(self, step, turn=None):
        goal = (turn or self.game.turn, step)
        self.until(lambda: (self.game.turn, self.game.step) >= goal)

    def aim(self, target):
        if target is not None and self.can("Target "):
            self.do(next(label for label in self.choices if label.endswith(target.card.name)))

    def announce(self, card, target=None):
        self.until_offered(f"Play {card.name}")
        self.do(f"Play {card.name}")
        self.aim(target)

    def resolve(self):
        self.until(lambda: not self.game.waiting or not self.can("Pass"))

    def play(self, spec, target=None, **fields):
        card = self.in_hand(spec, **fields) if isinstance(spec, str) else spec
        self.announce(card, target)
        self.resolve()
        return card

    def use(self, piece, target=None):
        self.until_offered(f"Use {piece.card.name}")
        self.do(f"Use {piece.card.name}")
        self.aim(target)

    def attack(self, attacker, at=None):
        name = attacker.card.name
        label = f"Attack {at.card.name} with {name}" if at else f"Attack with {name}"
        self.until_offered(label)
        self.do(label)

    def defend(self, attacker, defender):
        label = f"Defend against {attacker.card.name} with {defender.card.name}"
        self.until_offered(label)
        self.do(label)

    def battle(self, attacker, defended_by=None, at=None):
        turn = self.game.turn
        self.attack(attacker, at)
        if defended_by:
            self.defend(attacker, defended_by)
        self.until_step(Step.FATIGUE, turn)

    def offered(self):
        """Every choice that comes up in the rest of this turn, if both players do nothing."""
        seen, turn = set(), self.game.turn

        def note():
            if self.game.turn == turn:
                seen.update(self.choices)
            return self.game.turn > turn

        self.until(note)
        return seen

    def bot(self, seat=0):
        return StandardBot(seat, [self._cards] * 2, WEIGHTS)

    def let_bot_play(self, seat=0, until=lambda: False):
        """The standard bot plays one seat to the end of this turn. Returns what it chose."""
        bot, chosen, turn = self.bot(seat), [], self.game.turn
        while True:
            self.until(lambda: self.game.actor == seat or self.game.turn > turn or until())
            if self.game.result or self.game.turn > turn or until():
                return chosen
            action = bot.choose(self.game, Rng(1, 2, 3, 4))
            chosen.append(self.game.label(action))
            self.game.apply(action)

    @property
    def outcome(self):
        result = self.game.result
        return result and (result.winner, result.ending)
