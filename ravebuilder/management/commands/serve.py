import gc
import os
import signal
import sys
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.db import connections

from ravebuilder import platforms
from ravebuilder.launcher.address import Address, add_address_arguments
from ravebuilder.launcher.supervisor import SUPERVISED, stop_with_supervisor
from ravebuilder.management import base
from ravebuilder.runtime.server import MOST_CONNECTIONS, web_server


class Command(base.Command):
    help = "Runs the site alone, beside ordinary Celery workers and `sweep`."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_address_arguments(parser)

    def handle(self, host: str, port: int, **options: Any) -> None:
        address = Address.free(host, port)
        settings.ALLOWED_HOSTS += address.hosts
        stop_with_supervisor()
        from ravebuilder.wsgi import application

        gc.freeze()  # the views last to the end, and need not lengthen every collection
        connections.close_all()
        # After each query a quick request waits this long for a slow one. The default is 5 ms.
        sys.setswitchinterval(0.001)
        platforms.allow_open_files(4 * MOST_CONNECTIONS)  # each may have two temporary files
        platforms.share_freed_memory()
        server = web_server(application, address.listen())
        # On this exception the server gives its running requests five seconds to finish.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        if SUPERVISED not in os.environ:
            self.stderr.write(f"Serving {' and '.join(address.urls)}", str)
        server.run()
