from abc import ABC, abstractmethod

from gurka.service.data.player import Player


class Tokens(ABC):
    """Who holds which token. Only a token's SHA-256 is stored."""

    @abstractmethod
    def add(self, digest: bytes, person: str, at: int) -> None:
        """A person may hold any number."""

    @abstractmethod
    def owner(self, digest: bytes) -> Player | None:
        """None for a token that is unknown or revoked."""

    @abstractmethod
    def revoke(self, person: str, digest: bytes | None = None) -> int:
        """One of a person's tokens, or all. Returns how many there were."""
