LONGEST_SEARCH = 500


class RefusalError(ValueError):
    """Input that cannot be used. The message names the cause, and is fit to show to the user."""

    def __init__(self, message: str, code: str = "invalid", field: str = "") -> None:
        super().__init__(message)
        self.code = code
        self.field = field  # the argument at fault, where it is just one


def checked_search(search: str) -> str:
    if len(search) > LONGEST_SEARCH:
        raise RefusalError(f"A search is at most {LONGEST_SEARCH} characters.", "limit", "q")
    return search
