class GurkaError(Exception):
    """A refusal with a permanent `code` for programs and a one-line message for people."""

    code = "error"

    def __init__(self, message: str, code: str | None = None) -> None:
        super().__init__(message)
        if code is not None:
            self.code = code
