"""A rule that runs late says nothing about the match."""

from contextlib import closing

import pytest

import gurka
from gurka.domain.errors.too_slow import TooSlow
from gurka.domain.rules.time_limit import TimeLimit
from gurka.service.audit.auditing import audit, examine
from gurka.service.audit.rescoring import rescore
from gurka.wiring import make_engine, open_services
from tests.support.hanging import hanging_game


@pytest.fixture
def late(services, db, tmp_path):
    """A sound match, whose playing rule runs late from now on."""
    rules = hanging_game(tmp_path, "asleep")
    with gurka.open(db, rules=[rules]) as club:
        match = club.new(["bot:random", "bot:random"], game="stuck", seed=1).id
    limit = Switched()
    with closing(open_services(db, make_engine([rules], rule_limit=limit))) as services:
        assert audit(services.matches, match).complete
        limit.late = True
        yield services.matches, match


class Switched(TimeLimit):
    late = False

    def call(self, who, work):
        if self.late and "stubborn" in who:
            raise TooSlow(f"{who} took too long.")
        return work()


def test_audit_leaves_the_match_unchecked(late):
    found = audit(*late)
    assert (found.ok, found.complete, found.checks["chain"]) == (True, False, "ok")
    assert set(found.labels.values()) == {"unchecked"}
    assert "'stuck/stubborn' took too long" in found.notes[0]


def test_a_transcript_is_neither_accepted_nor_called_faulty(late):
    matches, match = late
    with pytest.raises(TooSlow):
        examine(matches.engine, match, *matches.history.whole(match), None)


def test_scoring_as_another_game_does_not_call_a_move_illegal(late):
    with pytest.raises(TooSlow):
        rescore(*late, "stuck", {})
