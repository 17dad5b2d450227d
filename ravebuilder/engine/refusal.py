class RefusalError(ValueError):
    """Input that cannot be used. The message names the cause, and is fit to show to the user."""

    def __init__(self, message: str, code: str = "invalid", field: str = "") -> None:
        super().__init__(message)
        self.code = code
        self.field = field  # the argument at fault, where it is just one
