class GurkaError(Exception):
    """A refusal with a permanent `code` for programs and a one-line message for people."""

    code = "error"
    stored = False  # what was asked for is stored all the same: only what should follow it failed

    def __init__(self, message: str, code: str | None = None) -> None:
        super().__init__(message)
        if code is not None:
            self.code = code
