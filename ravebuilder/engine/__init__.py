"""The shared engine: plain Python that imports neither Django nor Celery."""

from ravebuilder.engine.build.loader import install

install()
