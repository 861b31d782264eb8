from msgspec import Struct


class FileProblem(Struct, frozen=True):
    """A fault in a file."""

    where: str  # such as "line 4, cell C4"
    message: str
    code: str = "bad_file"

    def __str__(self) -> str:
        return f"{self.where[:1].upper()}{self.where[1:]}: {self.message}"
