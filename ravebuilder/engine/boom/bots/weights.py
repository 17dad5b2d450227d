"""The evaluator's weights as native numbers. `weights.toml` holds and explains them."""

from typing import final

from mypy_extensions import i64


@final
class Weights:
    def __init__(self, values: dict[str, int]) -> None:
        self.turn: i64 = values["turn"]
        self.cards: i64 = values["cards"]
        self.late: i64 = values["late"]
        self.few: i64 = values["few"]
        self.worth: i64 = values["worth"]
        self.stars: i64 = values["stars"]
        self.danger: i64 = values["danger"]
        self.mean_worth: i64 = values["mean_worth"]
        self.face_up: i64 = values["face_up"]
        self.face_up_due: i64 = values["face_up_due"]
        self.best_face_up: i64 = values["best_face_up"]
        self.leads_one: i64 = values["leads_one"]
        self.leads_both: i64 = values["leads_both"]
        self.doomed: i64 = values["doomed"]
        self.wait: i64 = values["wait"]
        self.due: i64 = values["due"]
        self.patience: i64 = values["patience"]
        self.special: i64 = values["special"]
        self.take: i64 = values["take"]
        self.lasting: i64 = values["lasting"]
        self.king: i64 = values["king"]
        self.king_alone: i64 = values["king_alone"]
        self.king_open: i64 = values["king_open"]
        self.king_first: i64 = values["king_first"]
        self.king_face_up: i64 = values["king_face_up"]
        self.covered: i64 = values["covered"]
        self.covered_open: i64 = values["covered_open"]
        self.open: i64 = values["open"]
        self.top: i64 = values["top"]
        self.guard: i64 = values["guard"]
        self.matching: i64 = values["matching"]
        self.safe: i64 = values["safe"]
        self.regained: i64 = values["regained"]
        self.struck_back: i64 = values["struck_back"]
        self.tie: i64 = values["tie"]
        self.last_tie: i64 = values["last_tie"]
        self.next_round: i64 = values["next_round"]
        self.threat: i64 = values["threat"]
