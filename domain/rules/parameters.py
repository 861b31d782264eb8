"""Types for rules' parameters. The catalogue checks values against them."""

from typing import Annotated

from msgspec import Meta

from gurka.domain.limits import MAX_COPIES, MAX_HAND, MAX_POINTS, MAX_ROUNDS, MAX_SEATS

SeatCount = Annotated[int, Meta(ge=2, le=MAX_SEATS)]
SeatNumber = Annotated[int, Meta(ge=0, lt=MAX_SEATS)]
Copies = Annotated[int, Meta(ge=1, le=MAX_COPIES)]
HandSize = Annotated[int, Meta(ge=1, le=MAX_HAND)]
CardCount = Annotated[int, Meta(ge=0, le=MAX_HAND)]
Rounds = Annotated[int, Meta(ge=1, le=MAX_ROUNDS)]
Points = Annotated[int, Meta(ge=-MAX_POINTS, le=MAX_POINTS)]
Target = Annotated[int, Meta(ge=1, le=MAX_POINTS)]
Label = str | int  # a suit or a rank, which needs no quotes if it is a number
Labels = Annotated[tuple[Label, ...], Meta(min_length=1)]
PointsBy = dict[str, Points] | None
Limit = Annotated[int, Meta(ge=0, le=MAX_POINTS)]
