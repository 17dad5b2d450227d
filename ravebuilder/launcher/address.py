"""The address that the site listens on."""

import errno
import ipaddress
import os
import socket
from argparse import ArgumentParser
from dataclasses import dataclass
from typing import Self

import psutil

from ravebuilder.engine.refusal import RefusalError


def add_address_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets a phone join")
    parser.add_argument("--port", type=int, default=8000)


@dataclass(frozen=True)
class Address:
    ip: str
    port: int

    @classmethod
    def free(cls, host: str, port: int) -> Self:
        """The server shares ports between its processes, so it would not notice one in use."""
        if not 0 < port < 65536:
            raise RefusalError(f"A port is 1 to 65535, not {port}.")
        try:
            found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
            family, _, _, _, where = min(found, key=lambda each: each[0] != socket.AF_INET)
            socket.create_server(where, family=family).close()
        except (OSError, UnicodeError) as error:
            number = getattr(error, "errno", None) or 0
            if number == errno.EADDRINUSE:
                raise RefusalError(f"Port {port} is in use. Choose another with --port.") from error
            reason = os.strerror(number) if number > 0 else "there is no such host"
            raise RefusalError(f"Cannot listen on {host}, port {port}: {reason}.") from error
        return cls(str(where[0]), port)

    @property
    def hosts(self) -> list[str]:
        """The host that reaches the site from this machine, then any that others can use."""
        address = ipaddress.ip_address(self.ip)
        if address.is_unspecified:
            return ["127.0.0.1" if address.version == 4 else "[::1]", *_lan_addresses()]
        return [self.ip if address.version == 4 else f"[{self.ip}]"]

    @property
    def urls(self) -> list[str]:
        return [f"http://{host}:{self.port}/" for host in self.hosts]


def _lan_addresses() -> list[str]:
    return [
        each.address
        for addresses in psutil.net_if_addrs().values()
        for each in addresses
        if each.family == socket.AF_INET and not ipaddress.ip_address(each.address).is_loopback
    ]
