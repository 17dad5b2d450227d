import pytest

from ravebuilder.decoding import decode
from ravebuilder.engine.refusal import RefusalError
from tests.examples import DECK_TEXT

LAST_LINES = ["1 Pin", "1 Café", "1 Can’t Sleep\n", "1 Ravers’ Camp\n2 Piñata"]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_a_list_is_read(encoding):
    texts = ["", *(DECK_TEXT + line for line in LAST_LINES)]
    assert [decode(text.encode(encoding)) for text in texts] == texts


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_large_files_only_accent_may_be_in_its_last_line(encoding):
    text = "1 Glow Stick\n" * 20_000 + "1 Café\n"
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    "end", [b"1 Caf\xe9\r\n\x1a", "1 Café\r\0".encode(), "1 \x1b[0mCafé\n".encode("cp1252")]
)
def test_a_few_control_characters_are_allowed(end):
    start = DECK_TEXT.replace("é", "e")
    assert decode(start.encode("ascii") + end).replace("\x1b[0m", "") == f"{start}1 Café\n"


@pytest.mark.parametrize("ending", ["\r", "\r\n"])
def test_mac_roman_is_read(ending):
    text = "Name,Type,Colour\nCafé Stage,Venue,Green\nPromoter’s Tent,Venue,Green\n"
    assert decode(text.replace("\n", ending).encode("mac-roman")) == text


@pytest.mark.parametrize("charset", ["macintosh", "ISO-8859-2", "cp850", "UTF-8", "utf-16"])
def test_a_declared_charset_is_obeyed(charset):
    texts = ["", "1 Pin", "1 Café"]
    assert [decode(text.encode(charset), charset) for text in texts] == texts


@pytest.mark.parametrize(
    ("data", "charset"),
    [(b"\0\1\2" * 50, ""), (b"1 Caf\xe9", "utf-8"), (b"1 Pin", "punycode")],
)
def test_what_is_not_text_is_refused(data, charset):
    with pytest.raises(RefusalError, match="not text"):
        decode(data, charset)
