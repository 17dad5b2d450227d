"""Mail over TLS with a sign-in, through a real SMTP server on loopback."""

import ssl

import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from tests.processes import free_port
from tests.ravebuilder.accounts.test_reset import UNKNOWN, Inbox, ask
from tests.servers import certificate

pytestmark = pytest.mark.filterwarnings("ignore:Requiring AUTH", "ignore:Session.login_data")


@pytest.fixture(params=["smtp+tls", "smtp+ssl"])
def mail_server(request, tmp_path, db):
    inbox = Inbox()
    inbox.scheme, inbox.passwords = request.param, []
    inbox.certificate, key = certificate(tmp_path)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(inbox.certificate, key)

    def sign_in(server, session, envelope, mechanism, sent):
        inbox.passwords.append(sent.password)
        return AuthResult(success=sent == (b"dj@club", b"p/w"), handled=False)

    tls = {
        "smtp+tls": {"tls_context": context, "require_starttls": True},
        "smtp+ssl": {"ssl_context": context, "auth_require_tls": False},
    }[inbox.scheme]
    options = {"server_hostname": "localhost", "auth_required": True, "authenticator": sign_in}
    inbox.port = free_port()
    server = Controller(inbox, "127.0.0.1", inbox.port, **options, **tls)
    server.start()
    yield inbox
    server.stop()


@pytest.fixture
def reset_with(mail_server, configure, monkeypatch):
    def reset(password, trusted=True):
        if trusted:
            monkeypatch.setenv("SSL_CERT_FILE", mail_server.certificate)
        place = f"dj%40club:{password}@127.0.0.1:{mail_server.port}"
        configure(EMAIL_URL=f"{mail_server.scheme}://{place}")
        return ask(UNKNOWN).text

    return reset


def test_it_signs_in_and_sends(mail_server, reset_with):
    assert "Check your mail" in reset_with("p%2Fw")
    assert [mail["To"] for mail in mail_server] == [UNKNOWN]


def test_a_wrong_password_sends_nothing(mail_server, reset_with, caplog):
    assert "The mail was not sent" in reset_with("wrong")
    assert (mail_server, "credentials invalid" in caplog.text) == ([], True)


def test_a_server_that_is_not_trusted_never_gets_the_password(mail_server, reset_with, caplog):
    assert "The mail was not sent" in reset_with("p%2Fw", trusted=False)
    assert (mail_server.passwords, "CERTIFICATE_VERIFY_FAILED" in caplog.text) == ([], True)
