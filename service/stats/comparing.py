"""Head to head, and how a game goes."""

import math

from msgspec.structs import replace

from gurka.domain.cards.names import rank_name
from gurka.domain.errors.bad_input import BadInput
from gurka.domain.wording import quoted
from gurka.service.insights.scope import latest_deck
from gurka.service.matches.selecting import counting, match_filter
from gurka.service.matches.selection import Selection
from gurka.service.players.names import player_named
from gurka.service.stats.game_report import GameReport
from gurka.service.stats.rivalry import Rivalry
from gurka.service.stats.stats import Stats


def head_to_head(stats: Stats, one: str, other: str, asked: Selection) -> list[Rivalry]:
    pair = player_named(stats.matches.roster, one), player_named(stats.matches.roster, other)
    if pair[0] == pair[1]:
        raise BadInput(f"{quoted(one)} and {quoted(other)} are one player.", "bad_name")
    wanted = counting(match_filter(stats.matches, replace(asked, players=(one, other))))
    games: dict[str, Rivalry] = {}
    for match in stats.statistics.finished(wanted):
        row = games.setdefault(match.game, Rivalry(match.game, (pair[0].name, pair[1].name)))
        a, b = (next(seat for seat in match.seats if seat.person == who.id) for who in pair)
        row.matches += 1
        if a.side == b.side:
            row.as_partners += 1
            row.wins_as_partners += a.place == 1
        else:
            row.ahead = (row.ahead[0] + (a.place < b.place), row.ahead[1] + (b.place < a.place))
            row.wins = (row.wins[0] + (a.place == 1), row.wins[1] + (b.place == 1))
            row.level += a.place == b.place
    return [games[game] for game in sorted(games)]


def game_report(stats: Stats, game: str, asked: Selection) -> GameReport:
    wanted, figures = (
        counting(match_filter(stats.matches, replace(asked, game=game))),
        stats.statistics,
    )
    lengths, cards = figures.lengths(wanted), figures.last_cards(wanted)
    known = [(rounds, n) for rounds, n in lengths if rounds]  # a bare result has no length
    deck, last = latest_deck(stats.matches, wanted), sum(times for _, times, _ in cards)
    names = {value: rank_name(deck.style, rank) for rank, value in deck.values.items()}
    return GameReport(
        wanted.game or game,
        sum(n for _, n in lengths),
        sum(rounds * n for rounds, n in known) / sum(n for _, n in known) if known else None,
        [{"rounds": rounds, "matches": n} for rounds, n in known],
        [
            {"players": size, "seat": seat, "matches": n, "wins": wins, "share": wins / n}
            | {"margin": share_margin(wins, n), "average_place": places / n}
            for size, seat, n, wins, places in figures.seats(wanted)
        ],
        [
            {"rank": names.get(value, str(value)), "times": n, "share": n / last}
            | {"average_points": points / n}
            for value, n, points in cards
        ],
    )


def share_margin(hits: int, trials: int) -> float:
    """Half the width of a 95% interval (Agresti and Coull's, which holds for few trials too)."""
    share = (hits + 2) / (trials + 4)
    return 1.96 * math.sqrt(share * (1 - share) / (trials + 4))
