from enum import StrEnum


class Split(StrEnum):
    NOTHING = "nothing"
    PLAYER = "player"
    MONTH = "month"
    YEAR = "year"
    SEAT = "seat"
    OPPONENT = "opponent"
    PARTNER = "partner"
    SEATS = "table-size"
    TRUMP = "trump"
    BID = "bid"
