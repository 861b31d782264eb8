from enum import StrEnum


class ChangeKind(StrEnum):
    RENAMED = "renamed"
    MERGED = "merged"
    REMOVED = "removed"
    FORGOTTEN = "forgotten"
    TAGGED = "tagged"
    ACCEPTED = "accepted"  # something that was done to the database without Gurka
