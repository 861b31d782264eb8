"""The scheme that is saved with a season."""

from gurka.domain.cards.notation import folded
from gurka.domain.errors.bad_input import BadInput
from gurka.domain.errors.not_found import NotFound
from gurka.domain.errors.refused import Refused
from gurka.domain.wording import quoted
from gurka.service.changes.book_change import BookChange
from gurka.service.changes.change_kind import ChangeKind
from gurka.service.changes.recording import in_words, record_change
from gurka.service.matches.matches import Matches
from gurka.service.matches.selecting import counting, match_filter
from gurka.service.matches.selection import Selection
from gurka.service.matches.tagging import MAX_TAG
from gurka.service.players.names import clean_text
from gurka.service.ports.match_filter import MatchFilter
from gurka.service.seasons.entries import scheme_entry, scheme_in
from gurka.service.seasons.reading import DEFAULT_SCHEME, read_scheme
from gurka.service.seasons.saved_scheme import SavedScheme
from gurka.service.seasons.wording import scheme_words
from gurka.service.seasons.written_scheme import WrittenScheme
from gurka.service.stats.season_cache import OUTSIDER


def saved_schemes(matches: Matches, viewer: str | None = None) -> list[SavedScheme]:
    """By tag. A `viewer` gets those of the seasons in which they may see a match."""
    found = (_saved(matches, entry, viewer) for _, entry in sorted(_latest(matches).items()))
    return [saved for saved in found if saved]


def saved_scheme(matches: Matches, tag: str, viewer: str | None = None) -> SavedScheme | None:
    entry = _latest(matches).get(folded(tag))
    return _saved(matches, entry, viewer) if entry else None


def save_scheme(
    matches: Matches, tag: str, written: WrittenScheme, by: str | None, viewer: str | None = None
) -> SavedScheme:
    """The operator may save one before the season has a match."""
    with matches.store.transaction():
        _require_member(matches, tag, viewer)
        # As the matches spell it, so that forgetting a name in it rewords both alike.
        known = (one for one in matches.notes.all_tags(viewer) if folded(one) == folded(tag))
        tag, had = next(known, None) or clean_text(tag, "tag", MAX_TAG), saved_scheme(matches, tag)
        if not written.points and not had:
            words = f"{quoted(tag)} has no scheme yet, so it needs points by place, such as 5,3,1."
            raise BadInput(words, "bad_scheme")
        base = had.scheme if had else DEFAULT_SCHEME
        scheme = read_scheme(matches, written, base, paths=viewer is None)
        if not had or scheme != had.scheme:
            record_change(matches, by, scheme_entry(tag, scheme))
        saved = saved_scheme(matches, tag)
    assert saved is not None
    return saved


def remove_scheme(
    matches: Matches, tag: str, by: str | None, viewer: str | None = None
) -> SavedScheme:
    """Returns the one that it had."""
    with matches.store.transaction():
        _require_member(matches, tag, viewer)
        if (had := saved_scheme(matches, tag)) is None:
            raise NotFound(f"No scheme is saved for {quoted(tag)}.", "unknown_scheme")
        record_change(matches, by, scheme_entry(had.tag, None))
    return had


def may_change_scheme(matches: Matches, tag: str, viewer: str) -> bool:
    """Those may who have played or hosted a match that counts in the season."""
    theirs = counting(MatchFilter(tags=(tag,), involving=viewer))
    return any(matches.index.summaries(theirs, 1))


def games_to_choose(matches: Matches, tag: str, viewer: str) -> list[str]:
    """Those that are played in the season, and any others that its scheme names."""
    saved = saved_scheme(matches, tag)
    played = matches.index.games(MatchFilter(tags=(tag,), visible_to=viewer))
    return sorted({*played, *(saved.scheme.games if saved else ())})


def has_matches(matches: Matches, tag: str) -> bool:
    return matches.notes.has_tag(tag, None)


def has_public_matches(matches: Matches, tag: str) -> bool:
    return matches.notes.has_tag(tag, OUTSIDER)


def _require_member(matches: Matches, tag: str, viewer: str | None) -> None:
    if viewer is None:
        return
    match_filter(matches, Selection(tags=(tag,), viewer=viewer))  # refuses an unknown tag
    if not may_change_scheme(matches, tag, viewer):
        words = f"Only those who have played or hosted a finished match of {quoted(tag)}"
        raise Refused(f"{words} may change its scheme.", "not_yours")


def _latest(matches: Matches) -> dict[str, BookChange]:
    return {folded(str(e.old)): e for e in matches.change_log.of_kind(ChangeKind.SCHEME)}


def _saved(matches: Matches, entry: BookChange, viewer: str | None) -> SavedScheme | None:
    scheme = scheme_in(entry)
    if scheme is None or (viewer is not None and not matches.notes.has_tag(entry.old, viewer)):
        return None
    (change,) = in_words(matches.roster, [entry])
    return SavedScheme(entry.old, scheme_words(scheme), change.author, change.at, scheme)
