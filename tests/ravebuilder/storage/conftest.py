import pytest
from django.contrib.sessions.models import Session
from django.core.cache import cache

from decks.models import Deck
from ravebuilder.accounts.models import User
from tests.ravebuilder.storage.writes import Things


@pytest.fixture
def db(django_db_setup, django_db_blocker):
    """With real commits, which is when foreign keys are checked. It keeps the samples."""
    with django_db_blocker.unblock():
        yield
        Deck.objects.exclude(owner=None).delete()
        User.objects.all().delete()
        Session.objects.all().delete()
        cache.clear()


@pytest.fixture
def make_things(owner, browser, api, make_set, make_deck):
    return lambda: Things(owner, browser, api, make_set, make_deck)
