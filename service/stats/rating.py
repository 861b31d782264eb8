"""The rating model: Bradley-Terry, in which each pair of sides at a table is a little match.

`benchmarks/ratings.py` chose it and its settings. Stored tallies come from it, so a change here
needs a migration that marks them stale.
"""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from openskill.models import BradleyTerryFull

Skill = tuple[float, float]  # a rating and its uncertainty

_LUCK = 25 / 4  # openskill's beta


def rate(sides: Sequence[Sequence[Skill]], places: Sequence[int]) -> list[list[Skill]]:
    """Everyone's skill after a match in which the sides placed so."""
    # One lucky deal beats every rival at once. Among n equal sides, the count of those beaten
    # varies (n + 1) / 3 times as much as in separate matches, so it is that much less evidence.
    weight = 3 / (len(sides) + 1)
    model = _model(weight)
    teams = [[model.rating(*skill) for skill in side] for side in sides]
    after = model.rate(teams, ranks=[float(place) for place in places])
    return [
        [(mu + weight * (new.mu - mu), new.sigma) for (mu, _), new in zip(side, team, strict=True)]
        for side, team in zip(sides, after, strict=True)
    ]


def cautious_rating(rating: float, uncertainty: float) -> float:
    """What the leaderboard goes by, so that a lucky start counts for less than a long record."""
    return rating - uncertainty


@cache
def _model(weight: float) -> "BradleyTerryFull":
    from openskill.models import BradleyTerryFull  # only what rates a match pays for the import

    return BradleyTerryFull(beta=_LUCK, gamma=lambda *_: weight)
