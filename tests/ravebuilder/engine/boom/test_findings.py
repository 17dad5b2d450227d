from collections import Counter

from ravebuilder.engine.boom.findings import summarise
from tests.ravebuilder.engine.boom.table import battle


def won_by_boom_scores(table):
    while table.choices:
        table.bot()
    return summarise(Counter(table.game.features()))["won_by_boom_scores"]


def test_a_tie_that_strips_both_players_counts_though_a_colour_ends_the_game():
    table = battle("K 1/1/90 Boom | A 1/1; Low 1/1", "Twin 1/1/90 | B 1/1; High 9/9")
    assert won_by_boom_scores(table.attack("K", "Boom Score")) == 1


def test_a_boom_score_that_takes_no_more_than_the_colours_do_does_not_count():
    table = battle("K 9/9/90 Boom | A 9/9", "B 1/1; C 1/1 |")
    assert won_by_boom_scores(table.attack("K", "Boom Score", "B")) == 0


def test_nothing_is_remarked_when_nobody_has_won():
    assert summarise({})["remarks"] == []
