"""Which of a file's matches are stored already, and which contradict stored ones."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from hashlib import sha256

from msgspec.structs import replace

from gurka.domain.cards.notation import folded
from gurka.domain.errors.damaged_match import DamagedMatch
from gurka.domain.state.match_state import MatchState
from gurka.domain.state.status import Status
from gurka.events.log.actors import TABLE
from gurka.events.log.codec import encode
from gurka.events.types.round_dealt import RoundDealt
from gurka.events.types.round_reported import RoundReported
from gurka.events.views.sheet import by_seat
from gurka.service.matches.book_games import as_in_book
from gurka.service.matches.matches import Matches
from gurka.service.matches.selecting import PEOPLES_ORIGINS
from gurka.service.players.names import bot_kind, players_of
from gurka.service.ports.match_filter import MatchFilter
from gurka.service.transfer.checked_match import CheckedMatch

_Scores = list[tuple[str, tuple[int, ...]]]


def source_digests(checked: Iterable[CheckedMatch]) -> list[bytes]:
    """Two equal matches in one file are two matches, so each digest also says which it is."""
    times: Counter[tuple[str, bytes]] = Counter()
    digests = []
    for match in checked:
        setup, names = match.state.setup, [folded(name or "") for name in match.players]
        told = [e for e, actor, _ in match.entries if actor != TABLE or isinstance(e, RoundDealt)]
        # Stored digests are of results without this mark.
        told = [replace(e, judged=False) if isinstance(e, RoundReported) else e for e in told]
        content = repr((setup.game, setup.options, setup.played_on, names, list(map(encode, told))))
        digest = sha256(content.encode()).digest()
        times[match.file, digest] += 1
        digests.append(sha256(digest + b"%d" % times[match.file, digest]).digest())
    return digests


def find_duplicates(
    matches: Matches, checked: Sequence[CheckedMatch], digests: Sequence[bytes], replacing: bool
) -> tuple[dict[int, str], dict[int, list[str]]]:
    """By position in the file: the stored match that is the same, or those that it contradicts."""
    known, rivals = {}, {}
    for number, digest in enumerate(digests):
        match_id = matches.notes.imported_as(digest)
        if match_id and not (replacing and matches.store.load(match_id).state.void):
            known[number] = match_id
    tables = defaultdict(list)
    for number, match in enumerate(checked):
        if (setup := match.state.setup).reported and number not in known:
            tables[setup.game, setup.played_on, tuple(sorted(_names(matches, match)))].append(
                number
            )
    claimed = set(known.values())
    for (_, day, names), numbers in tables.items():
        game = as_in_book(matches, checked[numbers[0]].state.setup).game
        stored = dict(_at_table(matches, game, day, names, claimed))
        for number in numbers:
            for match_id, state in stored.items():
                if _same(matches, checked[number], state):
                    known[number] = match_id
                    del stored[match_id]
                    break
        new = [number for number in numbers if number not in known]
        for place, number in enumerate(new):
            # Without a date, only a likeness says that two sheets are of one match.
            alike = [i for i, state in stored.items() if _alike(matches, checked[number], state)]
            others = alike[:1] or (list(stored) if day else [])
            rivals[number] = others[:1] if len(others) <= len(new) - place else others
            for match_id in rivals[number]:
                del stored[match_id]
    return known, rivals


def _names(matches: Matches, match: CheckedMatch) -> list[str]:
    """As they are spelled here, after any merge."""
    found = ((name or "", matches.roster.find(name or "")) for name in match.players)
    return [player.name if player else name for name, player in found]


def _at_table(
    matches: Matches, game: str, day: str | None, names: Sequence[str], claimed: Collection[str]
) -> Iterator[tuple[str, MatchState]]:
    people = [matches.roster.find(name) for name in names if not bot_kind(name)]
    if not all(people):
        return
    ids = tuple(player.id for player in people if player)
    wanted = MatchFilter(game, ids, origins=PEOPLES_ORIGINS, since=day, until=day, counting=True)
    for match in matches.index.summaries(wanted, None, oldest_first=True):
        if match.id not in claimed and sorted(map(str, match.players)) == list(names):
            with suppress(DamagedMatch):
                state = matches.history.with_all_rounds(matches.store.load(match.id))
                if state.setup.played_on == day and state.results:
                    yield match.id, state


def _same(matches: Matches, match: CheckedMatch, stored: MatchState) -> bool:
    ours, theirs = _both(matches, match, stored)
    if any(state.is_only_result and not state.reports[0].points for state in (match.state, stored)):
        return _places(_names(matches, match), match.state) == _places(
            _stored_names(matches, stored), stored
        )
    if any(state.is_only_result for state in (match.state, stored)):
        return [(n, sum(points)) for n, points in ours] == [
            (n, sum(points)) for n, points in theirs
        ]
    ended = [state.status is Status.FINISHED for state in (match.state, stored)]
    return ours == theirs and ended[0] <= ended[1]


def _alike(matches: Matches, match: CheckedMatch, stored: MatchState) -> bool:
    """Whether most of the stored rounds are the same."""
    ours, theirs = ([*zip(*(p for _, p in s), strict=True)] for s in _both(matches, match, stored))
    return 2 * sum(a == b for a, b in zip(ours, theirs, strict=False)) > max(len(theirs), 2)


def _both(matches: Matches, match: CheckedMatch, stored: MatchState) -> tuple[_Scores, _Scores]:
    names = _stored_names(matches, stored)
    return _scores(_names(matches, match), match.state), _scores(names, stored)


def _stored_names(matches: Matches, stored: MatchState) -> list[str]:
    return [name or "" for name in players_of(matches.roster, stored)]


def _places(names: Sequence[str], state: MatchState) -> list[tuple[str, int]]:
    places = by_seat(state.setup, state.outcome.places) if state.outcome else ()
    return sorted(zip(names, places, strict=False))


def _scores(names: Sequence[str], state: MatchState) -> _Scores:
    rounds = [result.points for result in state.results]
    sides = zip(names, state.setup.sides, strict=True)
    return sorted((name, tuple(points[side] for points in rounds)) for name, side in sides)
