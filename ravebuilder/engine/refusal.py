class RefusalError(ValueError):
    """Input that cannot be used. The message names the cause, and is fit to show to the user."""

    def __init__(self, message: str, code: str = "invalid") -> None:
        super().__init__(message)
        self.code = code
