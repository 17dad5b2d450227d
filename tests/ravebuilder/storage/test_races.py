"""Something is deleted in the middle of a request about it."""

from contextlib import suppress

import pytest
from django.db import IntegrityError, connection, transaction
from django.db.models import ProtectedError
from django.db.models.deletion import Collector

from ravebuilder.races import conflict_in
from tests.ravebuilder.storage.writes import WRITES


class Deleter:
    """Deletes it once `is_time`, between two queries and never inside a transaction."""

    def __init__(self, doomed, is_time):
        self.doomed, self.is_time, self.sent, self.is_done = doomed, is_time, [], False

    def __call__(self, run, sql, *more):
        self.step(sql)
        return run(sql, *more)

    def step(self, sql):
        if self.is_done or connection.in_atomic_block or sql.startswith("BEGIN "):
            return
        if self.is_time(self, sql):
            self.is_done = True
            with suppress(ProtectedError):
                type(self.doomed).objects.filter(pk=self.doomed.pk).delete()
        self.sent.append(sql)


def once_found(deleter, sql):
    return any(f'FROM "{deleter.doomed._meta.db_table}"' in each for each in deleter.sent)


def before_the_write(deleter, sql):
    return once_found(deleter, sql) and not sql.startswith("SELECT")


@pytest.fixture
def race(make_things, monkeypatch):
    enter = transaction.Atomic.__enter__

    def send(name, is_time):
        things = make_things()
        request = things.request(name)
        deleter = Deleter(getattr(things, WRITES[name][0]), is_time)

        def entering(self):
            deleter.step("BEGIN")
            enter(self)

        with monkeypatch.context() as patch, connection.execute_wrapper(deleter):
            patch.setattr(transaction.Atomic, "__enter__", entering)
            return request(), deleter

    return send


@pytest.mark.parametrize("name", WRITES)
def test_a_write_to_what_was_just_deleted_is_refused(name, race):
    reply, deleter = race(name, before_the_write)
    assert not type(deleter.doomed).objects.filter(pk=deleter.doomed.pk).exists()
    if name == "use a set":  # made again, when there is no such set
        assert "There is no set" in reply.text
    else:
        assert reply.status_code in (404, 409)


@pytest.mark.parametrize("name", ["publish", "tap"])
def test_a_deck_that_is_deleted_while_it_is_loaded_is_not_taken_for_empty(name, race):
    def before_its_cards_are_loaded_again(deleter, sql):
        return sum('FROM "decks_deckentry"' in each for each in [*deleter.sent, sql]) == 2

    assert race(name, before_its_cards_are_loaded_again)[0].status_code == 404


def test_a_set_that_gains_a_card_while_it_is_deleted_is_a_conflict(make_things, api, monkeypatch):
    card_set, delete = make_things().set, Collector.delete
    card_set.change(withdrawn=True)

    def after_a_new_card(self):
        monkeypatch.setattr(Collector, "delete", delete)
        card_set.cards.create(name="Late", key="late")
        return delete(self)

    monkeypatch.setattr(Collector, "delete", after_a_new_card)
    reply = api.delete(f"/api/v1/sets/{card_set.pk}/?forever=true")
    assert (reply.status_code, card_set.cards.count()) == (409, 3)


def test_another_broken_constraint_is_still_a_fault(make_things):
    card = make_things().card
    with pytest.raises(IntegrityError) as raised:
        card.card_set.cards.create(name=card.name, key=card.key)
    assert conflict_in(raised.value) is None
