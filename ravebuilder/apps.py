import gc

from django.apps import AppConfig
from django.db.models import CharField, TextField, signals

from ravebuilder.postgresql.columns import align_columns
from ravebuilder.runtime.lookups import IContains


class RaveBuilderConfig(AppConfig):
    name = "ravebuilder"

    def ready(self) -> None:
        # At Python's default of 700, a quarter of a large import goes on collecting no garbage.
        gc.set_threshold(20_000)
        CharField.register_lookup(IContains)
        TextField.register_lookup(IContains)
        signals.pre_migrate.connect(align_columns)
        signals.post_migrate.connect(align_columns)
