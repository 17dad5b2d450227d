"""A Boom Ravers table that a test lays out, and then plays through the public state machine.

A card is written "Name pink/blue/boom", with a Category or a Kind after it if need be. A Special
is written "Name: its text". In Battle Mode a "|" ends the Battle Deck. Seat 0 starts.
"""

import re

from ravebuilder.engine.boom.cards import CATEGORIES, KINDS, BoomCard
from ravebuilder.engine.boom.house_rules import battle_mode_rules, top_raver_rules
from ravebuilder.engine.boom.narration.narrator import BoomNarrator
from ravebuilder.engine.boom.play.board import Player
from ravebuilder.engine.boom.play.pile import Pile
from ravebuilder.engine.boom.play.table import BoomTable
from ravebuilder.engine.boom.play.terms import Phase
from ravebuilder.engine.boom.setup import WEIGHTS
from ravebuilder.engine.boom.text.reader import define, read_text
from ravebuilder.engine.core.rng import Rng
from ravebuilder.engine.replays.slow_motion import narrate


def card(spec):
    if ":" in spec:
        name, _, text = spec.partition(":")
        return BoomCard(name, kind="Special", text=text.strip())
    name, pink, blue, boom, rest = re.fullmatch(r"(\w+) (\d+)/(\d+)/?(\d*) ?(.*)", spec).groups()
    category = next((each for each in CATEGORIES if each in rest.split()), "")
    kind = next((each for each in KINDS if rest.removeprefix(category).strip() == each), "")
    return BoomCard(name, category, kind, int(pink), int(blue), int(boom) if boom else None)


def names(cards):
    return " ".join(each.name for each in cards)


class Table:
    def __init__(self, rules, hands):
        self.known = {}
        players = []
        for seat, hand in enumerate(hands):
            face_up, _, pile = hand.rpartition("|")
            players.append(Player(seat, self.cards(pile), self.cards(face_up)))
        self.source = BoomTable(rules, WEIGHTS, list(self.known.values()))
        self.game = self.source.seat(players, 1, 0)
        self.players = self.game.players
        self.game.phase = Phase.TURN if rules.face_up else Phase.CALL
        self.game.turns = self.players[0].turns = 1
        self._laid_out = True

    def cards(self, specs):
        cards = [card(spec.strip()) for spec in specs.split(";") if spec.strip()]
        assert not any(read_text(each).unread for each in cards)
        return [self.known.setdefault(each, define(each)) for each in cards]

    def draw_specials(self, seat):
        """Move the seat's Specials from the pile to the row, as if they had been drawn."""
        player = self.players[seat]
        player.row += [each for each in player.pile.cards() if each.special]
        player.pile = Pile([each for each in player.pile.cards() if not each.special])
        return self

    @property
    def choices(self):
        if self._laid_out:
            self._laid_out = False
            self.game.advance()
        return {self.game.label(action): action for action in self.game.legal_actions()}

    def can(self, pattern):
        return any(re.match(pattern, label) for label in self.choices)

    def do(self, *patterns):
        for pattern in patterns:
            matching = [a for label, a in self.choices.items() if re.match(pattern, label)]
            assert matching, f"No {pattern!r} among {list(self.choices)}"
            self.game.apply(matching[0])
        return self

    def attack(self, name, stat, *answers):
        self.do(f"Call {stat} .* on {name}$")
        return self.do(*(f".*nswer with {answer}$" for answer in answers))

    def pass_turns(self, count):
        """Play rounds with the first call and the first answers, and no Defend."""
        for _ in range(count):
            began = self.game.rounds
            while self.choices and self.game.rounds == began:
                self.do("Call|.*nswer|Accept|Go on")
        return self

    def bot(self):
        """The standard bot makes one choice for whoever is to act. Returns what it chose."""
        assert self.choices
        action = self.source.standard_bot(self.game.actor).choose(self.game, Rng(1, 2, 3, 4))
        label = self.game.label(action)
        self.game.apply(action)
        return label

    def narrator(self):
        """Seat 0's."""
        narrator = BoomNarrator([f"Seat {each.seat + 1}" for each in self.players], 0, {})
        narrator.board = narrator.look(self.game)
        return narrator

    def told(self, label):
        """Make that choice, and return what seat 0 is told."""
        action = self.choices[label]
        return narrate(self.narrator(), self.game, action)

    def log(self, label):
        return [line for each in self.told(label) for line in each.says]

    def pile(self, seat):
        return names(self.players[seat].pile.cards())

    def face_up(self, seat):
        return names(self.players[seat].battle_deck)

    def active(self, seat):
        return names(play.card for play in self.players[seat].active)

    def held(self):
        return [player.held() for player in self.players]

    @property
    def boom_pile(self):
        return names(self.game.boom_pile)

    @property
    def outcome(self):
        result = self.game.result
        return result and (result.winner, result.ending)


def top_raver(*hands, **house_rules):
    return Table(top_raver_rules(house_rules), hands)


def battle(*hands, **house_rules):
    return Table(battle_mode_rules(house_rules), hands)


def filler(prefix, count):
    """Weak cards, named a1, a2 and so on."""
    return "".join(f"; {prefix}{n} 1/1/1" for n in range(1, count + 1))
