"""Which rating model to use: openskill's five, on simulated clubs of known skill.

./run bench ratings

Each model's settings are tuned on one set of clubs, and all are then compared on another.
"""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import accumulate, chain, combinations, pairwise, product
from statistics import NormalDist, fmean, stdev
from typing import Any, NamedTuple

from openskill import models

from benchmarks.simulated_clubs import KINDS, LUCK, PLAYERS, Result, Side, SimulatedClub, clubs

TUNING_SEED, SEED = 1000, 2026
MODELS = (
    "PlackettLuce",
    "BradleyTerryFull",
    "BradleyTerryPart",
    "ThurstoneMostellerFull",
    "ThurstoneMostellerPart",
)
BETAS = (25 / 6, 25 / 4, 25 / 3, 25 / 2, 50 / 3, 25, 100 / 3)
# Uncertainty falls at openskill's own pace, or at that of Bayes' rule. A tempered step is Bayes'
# too, but with less weight at a larger table, as `service/stats/rating.py` explains.
STEPS = ("default", "gamma 1", "tempered")
TAUS = (25 / 300, 25 / 100, 25 / 50)
CAUTIONS = (0, 1, 2, 3)


class Candidate(NamedTuple):
    model: str
    beta: float = BETAS[0]  # how much of a result is luck
    tau: float = TAUS[0]  # how fast skill may change
    step: str = STEPS[0]

    def __str__(self) -> str:
        return f"{self.model}, beta {self.beta:.1f}, tau {self.tau:.2f}, {self.step}"


CHOSEN = Candidate("BradleyTerryFull", 25 / 4, step="tempered")  # a test holds Gurka to it


class Trial(NamedTuple):
    """How a candidate did at one club."""

    club: SimulatedClub
    log_loss: float  # of who places ahead, for each pair of sides in the held-out matches
    called: float  # the percentage of such pairs in which the higher rating placed ahead
    ordered: dict[int, float]  # the percentage of pairs of players in true order, by CAUTIONS
    leader: dict[int, int]  # likewise, the true place of the player who comes first


@cache
def _model(candidate: Candidate, weight: float) -> Any:
    gamma = {} if candidate.step == "default" else {"gamma": lambda *_: weight}
    return getattr(models, candidate.model)(beta=candidate.beta, tau=candidate.tau, **gamma)


def rated(candidate: Candidate, results: Iterable[Result]) -> list[Any]:
    """Each player's rating after those results."""
    ratings = [_model(candidate, 1).rating() for _ in range(PLAYERS)]
    for sides, places in results:
        weight = 3 / (len(sides) + 1) if candidate.step == "tempered" else 1
        teams = [[ratings[player] for player in side] for side in sides]
        after = _model(candidate, weight).rate(teams, ranks=places)
        for player, new in zip(chain(*sides), chain(*after), strict=True):
            new.mu = ratings[player].mu + weight * (new.mu - ratings[player].mu)
            ratings[player] = new
    return ratings


def trial(candidate: Candidate, club: SimulatedClub) -> Trial:
    ratings = rated(candidate, club.record)
    lost = right = pairs = 0.0
    for (ahead, behind), times in _decided_pairs(club).items():
        chance = _chance(candidate, [ratings[p] for p in ahead], [ratings[p] for p in behind])
        lost -= times * math.log(max(chance, 1e-9))
        right += times * _credit(chance - 0.5)
        pairs += times
    figures = {z: [r.mu - z * r.sigma for r in ratings] for z in CAUTIONS}
    ordered = {z: _ordered(figures[z], club.skills) for z in CAUTIONS}
    leader = {z: _leaders_place(figures[z], club.skills) for z in CAUTIONS}
    return Trial(club, lost / pairs, 100 * right / pairs, ordered, leader)


def _decided_pairs(club: SimulatedClub) -> Counter[tuple[Side, Side]]:
    return Counter(
        (ahead, behind)
        for sides, places in club.held_out
        for (better, ahead), (worse, behind) in combinations(
            sorted(zip(places, sides, strict=True)), 2
        )
        if better < worse
    )


def _chance(candidate: Candidate, one: list[Any], other: list[Any]) -> float:
    """That one side places ahead. `predict_win` would use the normal curve for every model."""
    spread = math.sqrt(2 * candidate.beta**2 + sum(r.sigma**2 for r in one + other))
    lead = (sum(r.mu for r in one) - sum(r.mu for r in other)) / spread
    if candidate.model.startswith("Thurstone"):
        return NormalDist().cdf(lead)
    return (1 + math.tanh(lead / 2)) / 2


def _credit(agreement: float) -> float:
    return 0.5 if agreement == 0 else float(agreement > 0)


def _ordered(figures: Sequence[float], skills: Sequence[float]) -> float:
    pairs = combinations(zip(figures, skills, strict=True), 2)
    return 100 * fmean(_credit((a - b) * (s - t)) for (a, s), (b, t) in pairs)


def _leaders_place(figures: Sequence[float], skills: Sequence[float]) -> int:
    return 1 + sum(skill > skills[figures.index(max(figures))] for skill in skills)


def outcomes() -> Iterator[list[int]]:
    """Every way for 2 to 8 seats to place, such as 1, 1, 3, 4, 5."""
    for seats in range(2, 9):
        for starts in product(*((0, place) for place in range(2, seats + 1))):
            yield list(accumulate((1, *starts), max))


def is_fair(candidate: Candidate, places: list[int]) -> bool:
    """Whether, among new players, a better place gains no less, and equal places the same."""
    result = Result([(seat,) for seat in range(len(places))], places)
    after = [rating.mu for rating in rated(candidate, [result])[: len(places)]]
    return all(
        math.isclose(one, other) or (better < worse and one > other)
        for (better, one), (worse, other) in pairwise(zip(places, after, strict=True))
    )


def tune(model: str, tuning: Sequence[SimulatedClub]) -> Candidate:
    """The settings with the least log loss: first beta and the step together, and then tau."""
    losses: dict[Candidate, float] = {}

    def best(candidates: Iterable[Candidate]) -> Candidate:
        for candidate in candidates:
            losses[candidate] = fmean(trial(candidate, club).log_loss for club in tuning)
            print(f"  {candidate}: {losses[candidate]:.4f}", flush=True)
        return min(losses, key=losses.__getitem__)

    steps = STEPS if model.endswith("Full") else STEPS[:2]  # only these add up all the pairs
    found = best(Candidate(model, beta, step=step) for step, beta in product(steps, BETAS))
    return best(found._replace(tau=tau) for tau in TAUS[1:])


def interval(values: Iterable[float], digits: int = 1) -> str:
    """The mean over clubs, and half its 95% interval."""
    sample = list(values)
    return f"{fmean(sample):.{digits}f} ±{1.96 * stdev(sample) / math.sqrt(len(sample)):.{digits}f}"


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_comparison(trials: dict[Candidate, list[Trial]], best: Candidate) -> None:
    """The best one's figures, and each other's difference from it at the same clubs."""
    measures: dict[str, tuple[Callable[[Trial], float], int]] = {
        "Log loss": (lambda t: t.log_loss, 4),
        "Results called": (lambda t: t.called, 2),
        "Players in order": (lambda t: t.ordered[0], 2),
    }
    print_row("", *measures, f"Unfair outcomes of {len(list(outcomes()))}")
    for candidate in sorted(trials, key=lambda one: one != best):
        pairs = list(zip(trials[candidate], trials[best], strict=True))
        cells = [
            interval((of(own) - (0 if own is base else of(base)) for own, base in pairs), digits)
            for of, digits in measures.values()
        ]
        print_row(candidate, *cells, sum(not is_fair(candidate, places) for places in outcomes()))


def print_conditions(trials: dict[Candidate, list[Trial]]) -> None:
    print_row("Players in order", *KINDS, *(f"Luck {luck}" for luck in LUCK))
    for candidate, own in trials.items():
        by_kind = ([t for t in own if t.club.kind == kind] for kind in KINDS)
        by_luck = ([t for t in own if t.club.luck == luck] for luck in LUCK)
        groups = (*by_kind, *by_luck)
        print_row(candidate, *(interval(t.ordered[0] for t in group) for group in groups))


def print_cautions(trials: Sequence[Trial]) -> None:
    """Ranking by the rating, and what changes if uncertainties are taken off it."""
    print_row("Uncertainties taken off", *CAUTIONS)
    for label, figures in (
        ("Players in order", [t.ordered for t in trials]),
        ("The leader's true place", [t.leader for t in trials]),
    ):
        changes = (interval((one[z] - one[0] for one in figures), 2) for z in CAUTIONS[1:])
        print_row(label, interval((one[0] for one in figures), 2), *changes)


def main() -> None:
    tuning, testing = list(clubs(TUNING_SEED, 1)), list(clubs(SEED, 3))
    print(f"Log loss at {len(tuning)} clubs, for tuning:")
    candidates = [tune(model, tuning) for model in MODELS] + [Candidate(model) for model in MODELS]
    trials = {one: [trial(one, club) for club in testing] for one in candidates}
    fair = (one for one in trials if all(is_fair(one, places) for places in outcomes()))
    best = min(fair, key=lambda one: fmean(t.log_loss for t in trials[one]))
    print(f"\nAt {len(testing)} other clubs, the best that is fair is {best}.")
    print(f"Gurka uses {CHOSEN}.\n")
    print_comparison(trials, best)
    print()
    print_conditions(trials)
    print()
    print_cautions(trials[best])


if __name__ == "__main__":
    main()
