"""A PostgreSQL and a Redis of the tests' own, on free loopback ports."""

import os
import shutil
import signal
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

import psutil
import psycopg
import redis

from tests.processes import free_port, program, wait_for


class Server:
    stop_signal = signal.SIGTERM

    def __init__(self):
        self.port = free_port()
        self.process = None

    def __enter__(self):
        # Not under pytest's own folder, which only its owner may enter.
        self.folder = Path(tempfile.mkdtemp(prefix="ravebuilder-server-"))
        try:
            self.create()
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *error):
        if self.process and self.process.poll() is None:
            self.process.resume()
            self.stop()
        shutil.rmtree(self.folder)

    def create(self):
        self.options = {}

    def start(self):
        log = self.folder / "log"
        with log.open("a") as file:
            self.process = psutil.Popen(
                self.command(), stdout=file, stderr=file, cwd=self.folder, **self.options
            )
        wait_for(lambda: self.process.poll() is not None or self.answers(), every=0.05)
        assert self.process.poll() is None, log.read_text()

    def stop(self):
        self.process.send_signal(self.stop_signal)
        self.process.wait(60)


class Redis(Server):
    """It saves nothing, so it always starts empty."""

    stop_signal = signal.SIGKILL

    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def command(self):
        server = program("redis-server", "valkey-server")
        return [server, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]

    def answers(self):
        with suppress(redis.RedisError), redis.Redis.from_url(self.url) as client:
            return client.ping()


def certificate(folder):
    """The paths of a new certificate for 127.0.0.1, which signs itself, and of its key."""
    paths = str(folder / "certificate.pem"), str(folder / "key.pem")
    command = [program("openssl"), "req", "-x509", "-nodes", "-subj", "/CN=test"]
    command += ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1"]
    command += ["-addext", "subjectAltName=IP:127.0.0.1", "-out", paths[0], "-keyout", paths[1]]
    subprocess.run(command, check=True, capture_output=True)
    return paths


class SecureRedis(Redis):
    """It takes a password, over TLS or through a socket in its folder."""

    @property
    def url(self):
        return f"rediss://:p;w%2Fd@127.0.0.1:{self.port}/2"

    def create(self):
        super().create()
        self.certificate, self.key = certificate(self.folder)
        self.socket = str(self.folder / "socket")

    def command(self):
        tls = ["--port", "0", "--tls-port", str(self.port), "--tls-auth-clients", "no"]
        tls += ["--tls-cert-file", self.certificate, "--tls-key-file", self.key]
        return [*super().command(), *tls, "--unixsocket", self.socket, "--requirepass", "p;w/d"]

    def answers(self):
        return Path(self.socket).exists()


class PostgreSQL(Server):
    """It sorts text as English does, as most installations do and SQLite does not."""

    stop_signal = signal.SIGQUIT  # as in a crash: no goodbyes, and recovery at the next start

    @property
    def url(self):
        return f"postgresql://ravebuilder@127.0.0.1:{self.port}/postgres"

    def create(self):
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)
        self.programs = Path(program("initdb", *debian)).resolve().parent
        self.options = {}
        if os.geteuid() == 0:  # which PostgreSQL refuses
            shutil.chown(self.folder, "nobody")
            self.options = {"user": "nobody", "group": 65534, "extra_groups": []}
        command = [self.programs / "initdb", "data", "--no-sync", "--username=ravebuilder"]
        command += ["--auth=trust", "--encoding=UTF8", "--locale=C.UTF-8"]
        command += ["--locale-provider=icu", "--icu-locale=en-US"]
        run = subprocess.run(command, cwd=self.folder, capture_output=True, **self.options)
        assert run.returncode == 0, run.stderr

    def command(self):
        where = ["-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        return [self.programs / "postgres", "-D", "data", "-F", *where]

    def answers(self):
        with suppress(psycopg.OperationalError), psycopg.connect(self.url):
            return True
