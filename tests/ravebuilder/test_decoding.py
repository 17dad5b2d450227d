import pytest

from ravebuilder.decoding import decode
from ravebuilder.engine.refusal import RefusalError

TEXTS = ["", "1 Pin", "1 Café", "1 Can’t Sleep\n", "1 Ravers’ Camp\n2 Piñata"]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_a_short_text_is_read(encoding):
    assert [decode(text.encode(encoding)) for text in TEXTS] == TEXTS


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_large_files_only_accent_may_be_its_last_letter(encoding):
    text = "1 Glow Stick\n" * 100_000 + "1 Café"
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    "data", [b"1 Caf\xe9\r\n\x1a", "1 Café\r\0".encode(), "1 \x1b[0mCafé\n".encode("cp1252")]
)
def test_a_few_control_characters_are_allowed(data):
    assert decode(data).replace("\x1b[0m", "") == "1 Café\n"


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"%PDF-1.7", "a PDF"),
        (b"PK\x03\x04", "a workbook or archive"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not text"),
        (b"\0\1\2" * 50, "not text"),
        (b"1 Pin \x81", "not text"),
    ],
)
def test_other_files_are_refused(data, reason):
    with pytest.raises(RefusalError, match=reason):
        decode(data)
