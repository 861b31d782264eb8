from gurka.events.types.amendment import Amendment


class MatchRestored(Amendment, frozen=True):
    """A void match counts again."""
