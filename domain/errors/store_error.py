from gurka.domain.errors.gurka_error import GurkaError


class StoreError(GurkaError):
    """The database is locked, read-only, full, damaged, newer or not Gurka's."""

    code = "store_error"
