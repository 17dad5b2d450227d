"""Text from a file, whichever program saved it."""

import chardet

from ravebuilder.engine.phrases import quoted
from ravebuilder.engine.refusal import RefusalError

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_ENCODINGS = (*_UNICODE, "cp1252", "mac-roman")


def decode(data: bytes, charset: str = "") -> str:
    """With every line ending as a newline. `charset` is what the sender says that it is in."""
    try:
        found = chardet.detect(
            data,
            max_bytes=len(data) + 1,
            include_encodings=[charset] if charset else _ENCODINGS,
            no_match_encoding=None,
            empty_input_encoding=charset or "utf-8",
        )
        text = data.decode(found["encoding"] or "no encoding")
    except (ValueError, LookupError) as error:
        encoding = f"the charset {quoted(charset)}" if charset else "a known encoding"
        raise RefusalError(f"This is not text in {encoding}. Save it as UTF-8.", "file") from error
    return with_newlines(text.rstrip("\x1a").replace("\x00", ""))


def with_newlines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")
