from gurka.domain.errors.gurka_error import GurkaError


class VersionConflict(GurkaError):
    """Somebody else appended to the match first. Nothing was stored."""

    code = "version_conflict"
