import os
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.db import connections
from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels

from ravebuilder.launcher.address import Address, add_address_arguments
from ravebuilder.launcher.supervisor import SUPERVISED, stop_with_parent, stop_with_supervisor
from ravebuilder.management import base


class Command(base.Command):
    help = "Runs the site alone, beside ordinary Celery workers and `sweep`."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_address_arguments(parser)

    def handle(self, host: str, port: int, **options: Any) -> None:
        address = Address.free(host, port)
        # The server's process may be forked from this one or started afresh.
        settings.ALLOWED_HOSTS += address.hosts
        os.environ["ALLOWED_HOSTS"] = ",".join(settings.ALLOWED_HOSTS)
        connections.close_all()
        stop_with_supervisor()
        if SUPERVISED not in os.environ:
            self.stderr.write(f"Serving {' and '.join(address.urls)}", str)
        Granian(
            "ravebuilder.wsgi:application",
            address=address.ip,
            port=address.port,
            interface=Interfaces.WSGI,
            http=HTTPModes.http1,
            websockets=False,
            blocking_threads=8,
            log_level=LogLevels.error,
            workers_kill_timeout=3,
        ).serve(target_loader=_application, wrap_loader=False)


def _application() -> Any:
    """Runs in the process that holds the port."""
    stop_with_parent()
    from ravebuilder.wsgi import application

    return application
