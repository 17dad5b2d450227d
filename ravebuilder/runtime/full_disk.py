"""A full disk stops changes, with a clear answer, and does not stop reading."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager

DISK_FULL = (
    "The site's disk is full or cannot be written to, so this was not saved. What was saved "
    "before is safe. Tell whoever runs the site, and try again later."
)
# SQLite reports a quota, or a limit on a file's size, as a failed write.
_SQLITE = {"SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_IOERR_SHMSIZE"}
_POSTGRESQL = "53100"
_SYSTEM = {errno.ENOSPC, errno.EDQUOT, errno.EFBIG}


def is_full_disk(error: BaseException | None) -> bool:
    """Django wraps the database's error, at times more than once."""
    return error is not None and (
        getattr(error, "sqlite_errorname", None) in _SQLITE
        or getattr(error, "sqlstate", None) == _POSTGRESQL
        or (isinstance(error, OSError) and error.errno in _SYSTEM)
        or is_full_disk(error.__cause__ or error.__context__)
    )


@contextmanager
def skipped_on_a_full_disk() -> Iterator[None]:
    """For what a read writes in passing. Use it outside any transaction."""
    try:
        yield
    except Exception as error:
        if not is_full_disk(error):
            raise
