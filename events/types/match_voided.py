from gurka.events.types.amendment import Amendment


class MatchVoided(Amendment, frozen=True):
    """The match counts for nothing, and takes no moves."""
