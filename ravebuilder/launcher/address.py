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
        if not 0 < port < 65536:
            raise RefusalError(f"A port is 1 to 65535, not {port}.")
        try:
            found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        except (OSError, UnicodeError) as error:
            raise RefusalError(f"Cannot listen on {host}: there is no such host.") from error
        *_, where = min(found, key=lambda each: each[0] != socket.AF_INET)
        address = cls(str(where[0]), port)
        address.listen().close()
        return address

    def listen(self) -> socket.socket:
        family = socket.AF_INET6 if ":" in self.ip else socket.AF_INET
        try:
            return socket.create_server((self.ip, self.port), family=family)
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                reason = f"Port {self.port} is in use. Choose another with --port."
            else:
                cause = os.strerror(error.errno or 0)
                reason = f"Cannot listen on {self.ip}, port {self.port}: {cause}."
            raise RefusalError(reason) from error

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
