"""Matchups that between them use every format, every Rave Realm starter and every house rule."""

import json
from dataclasses import dataclass, field


@dataclass
class Setup:
    decks: tuple[str, ...]
    house_rules: dict[str, str] = field(default_factory=dict)
    designed: bool = False  # the decks hold the designer's cards

    @property
    def id(self):
        return "-".join(
            (*self.decks[:2], *list(self.house_rules)[:1], *["designed"] * self.designed)
        )

    def contenders(self, starter):
        from tests.ravebuilder.engine.designer_decks import with_designer_cards

        decks = [starter(name) for name in self.decks]
        return with_designer_cards(decks) if self.designed else decks


def _rules(words):
    return dict(word.split("=") for word in words.split())


SETUPS = [
    Setup(("forest-family", "smoke-and-lasers")),
    Setup(
        ("midnight-traders", "mosh-pit"),
        _rules(
            "attack_headliner=anywhere battle_drops=any win_timing=immediate mulligans=none_free "
            "empty_queue=lose fatigue_heals=never headliner_in_deck=true stomp_defends=false"
        ),
    ),
    Setup(
        ("bead-bazaar", "all-hands"),
        _rules(
            "token_cards=set_aside empty_queue=reshuffle refill=replaces_draw mulligans=one_only "
            "fatigue_heals=recharge shielding_stops_instants=true"
        ),
    ),
    Setup(("house-party",)),
    Setup(
        ("all-nighter",),
        _rules("responder_card=before_call failed_boom_score=full_win round_limit=12"),
    ),
    Setup(("short-fuses", "bag-of-tricks")),
    Setup(
        ("deck-wreckers", "short-fuses", "bag-of-tricks"),
        _rules(
            "responder_card=attacker_picks caller_may_defend=false rearrange=turns "
            "four_of_a_category=owned first_boom_turn=4 defend_stake=two_more"
        ),
    ),
    Setup(("car-share",), _rules("defend=true boom_score=both specials=true round_limit=40")),
    Setup(("all-style", "all-skill")),
    Setup(("forest-family", "mosh-pit"), designed=True),
    Setup(("house-party",), _rules("first_boom_turn=6 round_limit=40"), designed=True),
    Setup(("car-share",), _rules("defend=true specials=true round_limit=40"), designed=True),
]


def print_results():
    """For comparing the builds."""
    from tests.starters import arranged, result, starter

    def show(setup, bots, games):
        decks = setup.contenders(starter)
        print(json.dumps(result(arranged(decks, bots, house_rules=setup.house_rules), games)))

    for setup in SETUPS:
        for bot in ("standard", "random"):
            show(setup, [bot], 25)
    for setup in (SETUPS[0], SETUPS[5]):
        show(setup, ["expert", "random"], 1)


if __name__ == "__main__":
    print_results()
