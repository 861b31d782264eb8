import pytest

from gurka.domain.errors.refused import Refused
from gurka.domain.state.terms import Terms
from gurka.events.types.consent_given import ConsentGiven
from gurka.events.types.hint_given import HintGiven
from gurka.service.matches.moves import decide_notice
from gurka.service.matches.starting import start_match


def table(services, *seats, **terms):
    return start_match(services.matches, "cucumber", {}, seats, 1, terms=Terms(**terms))


def tell(services, match, notice):
    matches = services.matches
    matches.store.commit(matches.store.load(match), lambda now: decide_notice(matches, now, notice))


@pytest.mark.parametrize(
    ("other", "agreed", "allowed"),
    [("bot:random", False, True), ("Bo", False, False), (None, False, False), ("Bo", True, True)],
)
def test_hints_against_a_person_need_the_tables_agreement(club, services, other, agreed, allowed):
    assert club.view(table(services, "Ann", other, hints=agreed)).hints is allowed


@pytest.mark.parametrize(
    ("agreed", "seat", "code"), [(False, 0, "no_hints"), (True, 1, "out_of_turn")]
)
def test_a_hint_is_refused_where_it_is_off_or_out_of_turn(services, agreed, seat, code):
    with pytest.raises(Refused) as refused:
        tell(services, table(services, "Ann", "Bo", hints=agreed), HintGiven(seat))
    assert refused.value.code == code


def test_a_match_is_abandoned_when_all_its_people_consent_at_once(club, services):
    match, found = table(services, "Ann", "Bo", "bot:random"), []
    for seat, given in ((0, True), (0, False), (1, True), (0, True)):
        tell(services, match, ConsentGiven(seat, given))
        found.append(club.view(match).status)
    assert found == ["playing", "playing", "playing", "abandoned"]
