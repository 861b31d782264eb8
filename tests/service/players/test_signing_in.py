from dataclasses import replace

import pytest

from gurka.domain.errors.refused import Refused
from gurka.service.players.signing_in import add_player, link_for, sign_in, sign_in_code

WEEK = 604_800_000_000


def at(services, microseconds):
    engine = replace(services.engine, clock=lambda: 10**15 + microseconds)
    return replace(services.accounts, engine=engine)


def test_a_link_lasts_for_a_week(services):
    (ann, early), (_, late) = (link_for(at(services, 0), "Ann") for _ in range(2))
    assert sign_in(at(services, WEEK - 1), early, None)[0] == ann
    with pytest.raises(Refused, match="too old"):
        sign_in(at(services, WEEK + 1), late, None)


def test_a_newcomers_link_gives_nobody_elses_name_and_survives_the_attempt(services):
    accounts = services.accounts
    add_player(accounts, "Ann")
    code = sign_in_code(accounts, None)
    with pytest.raises(Refused, match="called 'ann' already"):
        sign_in(accounts, code, "ann")
    bo, token = sign_in(accounts, code, "Bo")
    assert (bo.name, len(token)) == ("Bo", 40)
    assert sign_in(accounts, token, "Ann") == (bo, token)
