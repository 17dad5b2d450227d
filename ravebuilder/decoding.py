"""Text from a file, whichever program saved it."""

import re

import chardet

from ravebuilder.engine.phrases import quoted
from ravebuilder.engine.refusal import RefusalError

_ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
# chardet takes a terminal's colour codes and DOS's end-of-file mark for signs of a binary file.
_WITHOUT_CONTROLS = bytes.maketrans(b"\x1a\x1b", b"  ")


def decode(data: bytes, charset: str = "") -> str:
    """With every line ending as a newline. `charset` is what the sender says that it is in."""
    # Programs that write Mac Roman end lines with CR alone. Offered for every file, it is chosen
    # for one short Windows-1252 list in seven.
    is_from_a_mac = data.count(b"\r") > 2 * data.count(b"\n")
    try:
        found = chardet.detect(
            # With nothing after it, a last é in Windows-1252 passes for UTF-8 that was cut short.
            (data + data[:4]).translate(_WITHOUT_CONTROLS),
            max_bytes=len(data) + 5,
            include_encodings=[charset] if charset else _ENCODINGS + ["mac-roman"] * is_from_a_mac,
            no_match_encoding=None,
            empty_input_encoding=charset or "utf-8",
        )
        text = data.decode(found["encoding"] or "no encoding")
    except (ValueError, LookupError) as error:
        encoding = f"the charset {quoted(charset)}" if charset else "a known encoding"
        raise RefusalError(f"This is not text in {encoding}. Save it as UTF-8.", "file") from error
    return re.sub("\r\n?", "\n", text.rstrip("\x1a").replace("\x00", ""))
