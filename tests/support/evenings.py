"""A club's mixed history, over several months."""

from contextlib import suppress
from dataclasses import replace
from itertools import count

from gurka.domain.errors.refused import Refused
from gurka.service.players.editing import merge_players
from gurka.service.scorepads.correcting import correct
from gurka.service.scorepads.correction import Correction
from gurka.service.scorepads.scorekeeping import call_match
from gurka.service.scorepads.written_round import WrittenRound
from tests.support.playing import ENGINE, play_on

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed"]
SHORT = {
    "cucumber": {"limit": 8, "hand_size": 3},
    "agurk": {"limit": 10, "hand_size": 2},
    "hearts": {"limit": 1},
    "spades": {"target": 1},
    "oh-hell": {"hand_sizes": [3, 2, 1]},
    "whist": {"target": 1},
    "briscola": {"wins": 1},
    "marafone": {"target": 1},
}
KINDS = [*SHORT, "pad", "corrected pad", "running", "void", "merge"]


def slow_engine(rng):
    """Its clock moves on by up to a minute at each reading, and its calendar wanders."""
    ticks = (minute * 60_000_000 + rng.randrange(50_000_000) for minute in count(29_000_000))
    return replace(ENGINE, clock=lambda: next(ticks), today=lambda: f"2025-0{rng.randint(1, 4)}-15")


def hold_evening(services, club, kind, rng):
    seats = rng.sample(NAMES, 4)
    with suppress(Refused), services.matches.store.transaction():
        match kind:
            case "pad" | "corrected pad":
                pad = club.keep_score(seats, game="spades").id
                for _ in range(2):
                    club.report(pad, **_spades_round(rng))
                club.report(pad, points=[50, 60])
                if kind == "corrected pad":
                    written = WrittenRound(**_spades_round(rng))
                    correct(
                        services.matches, pad, Correction(round=1, written=written), "Ann", "a slip"
                    )
                call_match(services.matches, pad)
            case "running":
                play_on(club, club.new(seats, game="oh-hell", seed=1).id, 60)
            case "void":
                club.void(rng.choice(list(club.matches())).id, "a slip", by="Ann")
            case "merge":
                club.keep_score([seats[0], "Guest"], game="points")
                merge_players(services.matches, seats[0], "Guest")
            case game:
                bots = ["bot:random"] * rng.choice([0, 0, 1, 2])
                seats = rng.sample([*seats[len(bots) :], *bots], 4)
                seats = seats[: rng.choice([3, 4])] if game in ("cucumber", "oh-hell") else seats
                seed = rng.randrange(10**6)
                match = club.new(seats, game=game, options=SHORT[game], seed=seed).id
                play_on(club, match, seed=seed)


def _spades_round(rng):
    tricks = [rng.randint(0, 4) for _ in range(3)]
    return {"bids": [rng.randint(0, 4) for _ in range(4)], "tricks": [*tricks, 13 - sum(tricks)]}
