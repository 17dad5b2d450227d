"""Cards and rules as data. They are built once for a matchup and never change during play."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from ravebuilder.engine.boom.play.terms import FailedBoom, Responder, Stat, Whom


@final
@mypyc_attr(acyclic=True)
class Effect:
    def __init__(self, op: i64, amount: i64 = 1, whom: i64 = Whom.YOU) -> None:
        self.op = op
        self.amount = amount
        self.whom = whom
        self.pink: i64 = 0  # what a boost adds
        self.blue: i64 = 0
        self.boom: i64 = 0
        self.categories: i64 = 0  # the cards that it adds to, as bits; 0 for any card
        self.lasting = False

    def bonus(self, stat: i64) -> i64:
        return self.pink if stat == Stat.PINK else self.blue if stat == Stat.BLUE else self.boom


@final
@mypyc_attr(acyclic=True)
class CardDef:
    def __init__(self, name: str, category: i64, pink: i64, blue: i64, boom: i64) -> None:
        self.id: i64 = 0
        self.name = name
        self.category = category  # a bit, or 0 for none
        self.pink = pink
        self.blue = blue
        self.boom = boom
        self.special = False
        self.has_stats = True
        self.booms = False  # a Boom or Super Boom card (BG8)
        self.effects: list[Effect] = []
        self.lasts = False
        self.burns = False  # once it is played

    def printed(self, stat: i64) -> i64:
        return self.pink if stat == Stat.PINK else self.blue if stat == Stat.BLUE else self.boom


@final
class Rules:
    """What the mode and the house rules decide."""

    def __init__(self, face_up: bool, round_limit: i64, stake: i64) -> None:
        self.face_up = face_up  # Battle Mode, where cards are played from a Battle Deck
        self.round_limit = round_limit
        self.stake = stake  # what a lost Defend costs besides the played card
        self.failed_boom: i64 = FailedBoom.TO_TOP_SCORER
        self.defend = False
        self.caller_may_defend = False
        self.boom_attack = False
        self.finisher = False
        self.responder: i64 = Responder.AFTER_CALL
        self.rearrange_by_circuits = True
        self.any_four_owned = False
        self.first_boom_turn: i64 = 1
