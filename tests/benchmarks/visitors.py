"""A visitor to a running site, with their own address, cookies and token."""

import json
import re
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from http.cookies import SimpleCookie
from itertools import count
from urllib.parse import urlencode

JSON = "application/json"
_numbers = count(1)


class Visitor:
    """The site must believe one proxy, since the address is in X-Forwarded-For."""

    def __init__(self, port):
        self.port, self.number = port, next(_numbers)
        self.cookies = {"csrftoken": "a" * 32}
        self.token = self.location = ""

    def send(self, route, body=b"", media_type=JSON, **headers):
        """`route` is a method and a path. Gives the status, or 0 if none came, and the body."""
        headers |= {
            "Content-Type": media_type,
            "X-Forwarded-For": f"198.51.100.{self.number}",
            "X-CSRFToken": self.cookies["csrftoken"],
            "Cookie": "; ".join(map("=".join, self.cookies.items())),
        }
        headers |= {"Authorization": f"Bearer {self.token}"} if self.token else {}
        try:
            with closing(HTTPConnection("127.0.0.1", self.port, timeout=180)) as connection:
                connection.request(*route.split(" "), body, headers)
                reply = connection.getresponse()
                for header in reply.headers.get_all("Set-Cookie", ()):
                    self.cookies |= {name: c.value for name, c in SimpleCookie(header).items()}
                self.location = reply.headers["Location"]
                return reply.status, reply.read()
        except (OSError, HTTPException):
            return 0, b""

    def api(self, route, body):
        return self.send(route, json.dumps(body).encode())

    def form(self, path, fields, **headers):
        body = urlencode(fields).encode()
        return self.send(f"POST {path}", body, "application/x-www-form-urlencoded", **headers)

    def signed_up(self):
        passwords = dict.fromkeys(("password1", "password2"), "glow-sticks-4")
        self.form("/accounts/signup/", {"username": f"raver{self.number}"} | passwords)
        _, page = self.form("/accounts/tokens/", {"name": "benchmark", "access": "write"})
        self.token = re.search(r"rb_[\w-]{40,}", page.decode())[0]
        return self
