import gc

from django.apps import AppConfig
from django.db.backends.signals import connection_created
from django.db.models import CharField, TextField

from ravebuilder.database import IContains, replace_nul_in_queries


class RaveBuilderConfig(AppConfig):
    name = "ravebuilder"

    def ready(self) -> None:
        # At Python's default of 700, a quarter of a large import goes on collecting no garbage.
        # With the other two at their defaults, garbage piles up until collecting it takes a second.
        gc.set_threshold(20_000, 1, 1)
        CharField.register_lookup(IContains)
        TextField.register_lookup(IContains)
        connection_created.connect(replace_nul_in_queries)
