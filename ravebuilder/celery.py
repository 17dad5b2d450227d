"""The Celery app. A message only wakes a worker: the work itself waits in the database."""

import logging
import os
import warnings
from typing import Any

import kombu
from celery import Celery
from celery.app.amqp import AMQP
from django.conf import settings

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "ravebuilder.settings")
os.environ.setdefault("CELERY_SKIP_CHECKS", "true")

# Celery would print five lines a worker. Its worry is pickles, and only JSON is accepted here.
warnings.filterwarnings("ignore", "You're running the worker with superuser privileges")

GAME_QUEUE, SCAN_QUEUE = "ravebuilder", "scans"
MESSAGES_LAST = 60  # seconds
# A frozen broker must not hang the web request that publishes.
_IMPATIENT = {"socket_timeout": 0.5, "socket_connect_timeout": 0.5, "max_retries": 0}

logger = logging.getLogger(__name__)


class _Connection(kombu.Connection):
    def ensure_connection(self, *args: Any, **kwargs: Any) -> Any:
        """Celery has no setting for the pause between a worker's tries, which grows to 30 s."""
        kwargs.setdefault("interval_max", 2)
        return super().ensure_connection(*args, **kwargs)


class _Messaging(AMQP):
    Connection = _Connection


app = Celery("ravebuilder", amqp=_Messaging)
app.conf.update(
    task_default_queue=GAME_QUEUE,
    task_ignore_result=True,
    task_publish_retry=False,
    worker_prefetch_multiplier=1,
    worker_proc_alive_timeout=30,  # the default, 4 s, kills a new process on a busy machine
    worker_hijack_root_logger=False,
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
)
if settings.REDIS:
    # Without unlimited retries and remote control, a worker that is busy while Redis restarts
    # stays alive but never consumes again.
    app.conf.update(
        broker_url=settings.REDIS.broker_url,
        broker_use_ssl=settings.REDIS.tls,
        broker_transport_options={"ack_emulation": False, "socket_keepalive": True},
    )
else:
    app.conf.update(
        broker_url="memory://localhost/",
        broker_transport="ravebuilder.runtime.broker:Transport",
        broker_transport_options={"path": str(settings.HOME / "broker.sqlite3")},
        worker_enable_remote_control=False,
    )
app.autodiscover_tasks()


def wake(task: str, messages: int = 1, *, queue: str = GAME_QUEUE) -> None:
    with app.connection_for_write(transport_options=_IMPATIENT) as connection:
        try:
            for _ in range(messages):
                app.send_task(task, connection=connection, queue=queue, expires=MESSAGES_LAST)
        except Exception as error:  # each transport has its own, and none may lose the work
            broker = "Redis" if settings.REDIS_URL else "The embedded broker"
            logger.warning("%s did not take a wake-up (%s). The work is kept.", broker, error)
