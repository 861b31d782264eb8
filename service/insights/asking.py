"""One measure, split one way."""

from collections import defaultdict
from collections.abc import Mapping
from typing import assert_never

from msgspec.structs import replace

from gurka.domain.cards.names import suit_name
from gurka.domain.errors.bad_input import BadInput
from gurka.domain.errors.bad_value import BadValue
from gurka.domain.errors.not_found import NotFound
from gurka.domain.wording import quoted, suggestion
from gurka.service.insights.insight import Insight
from gurka.service.insights.insight_row import InsightRow
from gurka.service.insights.intervals import estimate
from gurka.service.insights.line_names import LINE_NAMES
from gurka.service.insights.measure import Measure
from gurka.service.insights.measures import MEASURES, find_measure, line_kinds, line_measures
from gurka.service.insights.scope import deck_of, latest_deck, names_of, scope
from gurka.service.insights.split import Split
from gurka.service.insights.sum_reader import Group
from gurka.service.insights.total import Total
from gurka.service.matches.selection import Selection
from gurka.service.ports.match_filter import MatchFilter
from gurka.service.stats.stats import Stats

_PEOPLE = (Split.PLAYER, Split.OPPONENT, Split.PARTNER)
_RECENT = 300  # matches that are looked through for what a game can be measured by


def insight(
    stats: Stats, key: str, by: str, asked: Selection, bots: bool = False, running: bool = False
) -> Insight:
    """For the first player asked for, or else for the club. `running` adds unfinished matches."""
    measure, split = find_measure(key), read_split(by)
    if measure.stored is None and split in (Split.TRUMP, Split.BID):
        words = f"`{measure.key}` goes by the match, and a {split} by the round. Try `points`."
        raise BadInput(words, "bad_split")
    wanted, bots = scope(stats, asked, bots, running and measure.stored is not None)
    totals = stats.sums.split(wanted, measure, split, bots)
    if measure.is_line:
        totals = _in_games_with_line(stats, wanted, measure, totals)
    ids = {str(group) for _, group in totals} if split in _PEOPLE else set()
    names = names_of(stats.matches.roster, {*ids, *wanted.players[:1]})
    if split in _PEOPLE:
        totals = _by_name(totals, names)
    styles = dict.fromkeys((game for game, _ in totals), "")
    if measure.is_line or split is Split.TRUMP:
        styles = {game: deck_of(stats.matches, game).style for game in styles}
        measure = find_measure(key, next(iter(styles.values()), "french"))
    rows = [
        InsightRow(
            game,
            measure.key,
            split.value,
            group,
            _label(split, group, styles[game]),
            total.samples,
            *estimate(total, measure),
        )
        for (game, group), total in totals.items()
    ]
    rows.sort(key=lambda row: (row.game, -row.value if split in _PEOPLE else 0, row.group))
    return Insight(measure, split, names[wanted.players[0]] if wanted.players else None, rows)


def measures_on_offer(stats: Stats, asked: Selection) -> list[Measure]:
    """Those that the latest of these matches have samples of."""
    wanted = scope(stats, asked, bots=True, running=True)[0]
    stored = stats.sums.latest_measures(wanted, _RECENT)
    style = latest_deck(stats.matches, wanted).style
    lines = (measure for kind in line_kinds(stored) for measure in line_measures(kind, style))
    return [*(m for m in MEASURES.values() if m.stored is None or m.stored in stored), *lines]


def latest_game(stats: Stats, asked: Selection, running: bool) -> str | None:
    wanted = scope(stats, asked, bots=True, running=running)[0]
    return next((match.game for match in stats.matches.index.summaries(wanted, 1)), None)


def why_empty(found: Insight) -> str:
    lacking = {
        Split.PARTNER: " with partners",
        Split.TRUMP: " with trumps",
        Split.BID: " with bids",
    }.get(found.by, "")
    if found.measure.is_line:
        return f"No finished match{lacking} has had that scoring line."
    return f"No finished match{lacking} has anything to measure this by."


def is_pooled(found: Insight, row: InsightRow) -> bool:
    return found.player is None and row.by not in (Split.PLAYER, Split.SEAT, Split.PARTNER)


def read_split(text: str) -> Split:
    try:
        return Split(text.strip().lower())
    except ValueError:
        raise BadValue(f"Cannot split by {quoted(text)}. {suggestion(text, list(Split))}") from None


def _by_name(totals: Mapping[Group, Total], names: Mapping[str, str]) -> dict[Group, Total]:
    merged = defaultdict[Group, Total](Total)
    for (game, who), total in totals.items():
        merged[game, names[str(who)]] += total
    return merged


def _in_games_with_line(
    stats: Stats, wanted: MatchFilter, measure: Measure, totals: dict[Group, Total]
) -> dict[Group, Total]:
    """Or another game's line, or a slip in its name, would read as something that never happens."""
    kind, games = measure.key.partition(":")[2], {game for game, _ in totals}
    having = {game for (game, _), total in totals.items() if total.squares}
    for game in games - having:
        ever = stats.sums.split(
            MatchFilter(game), find_measure(f"line:{kind}"), Split.NOTHING, True
        )
        having |= {game for total in ever.values() if total.total}
    if not having and "{}" in LINE_NAMES.get(kind, "{}"):
        kinds = line_kinds(stats.sums.latest_measures(replace(wanted, players=()), _RECENT))
        hint = suggestion(kind, kinds) if kinds else ""
        words = f"These matches have no scoring line {quoted(kind)}. {hint}"
        raise NotFound(words.strip(), "unknown_line")
    return {group: total for group, total in totals.items() if group[0] in having}


def _label(split: Split, group: str | int | None, style: str) -> str:
    match split:
        case Split.NOTHING:
            return "All"
        case Split.SEAT:
            return f"Seat {group}"
        case Split.SEATS:
            return f"{group} players"
        case Split.TRUMP:
            return suit_name(style, str(group))
        case Split.BID:
            return f"Bid {group}"
        case Split.OPPONENT:
            return f"Against {group}"
        case Split.PARTNER:
            return f"With {group}"
        case Split.PLAYER | Split.MONTH | Split.YEAR:
            return str(group)
        case _:
            assert_never(split)
