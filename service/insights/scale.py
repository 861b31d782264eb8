from enum import StrEnum


class Scale(StrEnum):
    """How a measure's samples come to one figure."""

    SHARE = "share"  # each is 0 or 1
    MEAN = "mean"
    SECONDS = "seconds"  # a geometric mean
    LUCK = "luck"  # the mean of how far each is above what a fair shuffle gives
