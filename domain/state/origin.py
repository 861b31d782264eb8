from enum import StrEnum


class Origin(StrEnum):
    PLAYED = "played"
    SIMULATED = "simulated"
    REPORTED = "reported"
    IMPORTED = "imported"
