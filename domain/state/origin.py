from enum import StrEnum


class Origin(StrEnum):
    PLAYED = "played"
    SIMULATED = "simulated"
    REPORTED = "reported"
    IMPORTED = "imported"
    FORKED = "forked"  # played on from a position of another match, so its cards were known
