from msgspec import Struct


class Imported(Struct, frozen=True):
    id: str
    game: str
    status: str
    players: tuple[str | None, ...]
    scores: tuple[int, ...]
    played_on: str | None
    action: str  # added, extended, replaced (another) or known (already)
    places: tuple[int, ...] | None = None
    import_id: str | None = None  # to undo it by
