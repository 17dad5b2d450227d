import gc

from django.apps import AppConfig


class RaveBuilderConfig(AppConfig):
    name = "ravebuilder"

    def ready(self) -> None:
        # At Python's default of 700, a quarter of a large import goes on collecting no garbage.
        gc.set_threshold(20_000)
