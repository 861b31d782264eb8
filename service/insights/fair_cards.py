""" "I always get bad cards": each player's cards against what a fair shuffle gives."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from math import ceil, erfc, floor, sqrt

from gurka.domain.cards.legend import Legend
from gurka.domain.cards.names import rank_name
from gurka.events.projection.luck import HIGHEST, LOWEST, RANK, TRUMPS
from gurka.service.insights.fairness import Fairness
from gurka.service.insights.measures import MEASURES
from gurka.service.insights.scale import Scale
from gurka.service.insights.scope import deck_of, names_of, scope
from gurka.service.insights.split import Split
from gurka.service.insights.total import Total
from gurka.service.matches.selection import Selection
from gurka.service.stats.stats import Stats

LUCK = [measure for measure in MEASURES.values() if measure.scale is Scale.LUCK]
FEWEST_HANDS = 10
_LEAST_VARIANCE = 5  # of a count. With less, the normal curve would overstate its luck.
_RARE = 0.01  # each player is compared in up to four ways, so 1 in 20 would be common
ABOUT_FAIRNESS = (
    "A fair share is that of all the cards given out in the same rounds. "
    "Among many figures, about 1 in 100 is unusual by chance alone."
)
NO_DEALS = "Gurka has dealt no hands in these matches. Of real cards it knows nothing."


def fair_cards(
    stats: Stats, asked: Selection, bots: bool = False, running: bool = False
) -> list[Fairness]:
    """By game and player: of the first player asked for, or else of everyone."""
    wanted, bots = scope(stats, asked, bots, running)
    found = defaultdict[tuple[str, str], defaultdict[str, Total]](lambda: defaultdict(Total))
    for measure in LUCK:
        totals = stats.sums.split(wanted, measure, Split.PLAYER, bots)
        names = names_of(stats.matches.roster, {str(who) for _, who in totals})
        for (game, who), total in totals.items():
            found[game, names[str(who)]][measure.stored or ""] += total
    decks = {game: deck_of(stats.matches, game) for game in {game for game, _ in found}}
    return [
        row
        for game, name in sorted(found, key=lambda owner: (owner[0], owner[1].casefold()))
        for row in compared(game, name, found[game, name], decks[game])
    ]


def compared(game: str, name: str, totals: Mapping[str, Total], deck: Legend) -> Iterator[Fairness]:
    """`totals` go by the measures' stored keys."""
    ranks = [rank_name(deck.style, rank) for rank in deck.values] or ["?"]
    titles = {
        RANK: "Average rank",
        HIGHEST: f"Highest cards ({ranks[-1]})",
        LOWEST: f"Lowest cards ({ranks[0]})",
        TRUMPS: "Trumps",
    }
    for measure in LUCK:
        if measure.stored is None or (found := totals.get(measure.stored)) is None:
            continue
        per, spread = found.samples if measure.stored == RANK else 1, sqrt(found.squares)
        got, fair = found.total / per, found.fair / per
        about = (game, name, measure.key, titles[measure.stored], found.samples, got, fair)
        is_count = measure.stored != RANK
        if found.samples < FEWEST_HANDS or found.squares <= (_LEAST_VARIANCE if is_count else 0):
            yield Fairness(*about, None, None, None, "too few hands to say")
            continue
        step = 0.5 if is_count else 0  # a whole number stands for those within a half of it
        chance = erfc(max(0, abs(found.total - found.fair) - step) / spread / sqrt(2))
        low, high = ((found.fair + way * (1.96 * spread + step)) / per for way in (-1, 1))
        if is_count:
            low, high = max(0, ceil(low)), floor(high)
        yield Fairness(*about, low, high, chance, _verdict(got > fair, chance))


def _verdict(above: bool, chance: float) -> str:
    side = "high" if above else "low"
    if chance >= _RARE:
        return "as a fair shuffle gives" if chance >= 0.05 else f"on the {side} side, within chance"
    odds = f"1 in {float(f'{1 / chance:.2g}'):,.0f}" if chance > 1e-6 else "under 1 in a million"
    return f"unusually {side}: {odds}"


def in_figures(row: Fairness) -> tuple[str, str]:
    """What the player got, and what is fair with its range."""
    digits = 2 if MEASURES[row.measure].stored == RANK else 0
    fair = f"{row.fair:,.{digits or 1}f}"
    usual = "" if row.low is None else f" ({row.low:,.{digits}f} to {row.high:,.{digits}f})"
    return f"{row.got:,.{digits}f}", fair + usual
