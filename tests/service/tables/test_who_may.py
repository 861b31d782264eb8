"""Who may see a table, sit down at it, invite to it and give it up."""

import pytest

from gurka.domain.errors.refused import Refused
from gurka.domain.state.terms import Terms
from gurka.service.matches.starting import start_match
from gurka.service.players.editing import merge_players
from gurka.service.players.signing_in import add_player
from gurka.service.tables.access import is_member, require_scorekeeper, table_view
from gurka.service.tables.invitations import accept_invitation, invite, preview_invitation
from gurka.service.tables.listing import open_tables, visible_matches
from gurka.service.tables.seating import consent, fill_seat, set_scorepad, set_table


@pytest.fixture
def people(services):
    return [add_player(services.accounts, name)[0] for name in ("Host", "Ann", "Bo")]


def table(services, host, *seats, **terms):
    return start_match(services.matches, "cucumber", {}, seats, 1, (), Terms(host.id, **terms))


def refusal(use_case, *arguments):
    with pytest.raises(Refused) as refused:
        use_case(*arguments)
    return refused.value.code


def test_a_host_without_a_seat_watches_a_private_table_and_sees_no_hand(services, people):
    host, ann, bo = people
    match = table(services, host, "Ann", "Cy", private=True)
    watched, seated = (table_view(services.matches, match, who) for who in (host, ann))
    assert (watched.seat, watched.hand, watched.hands) == (None, (), None)
    assert (seated.seat, seated.hand) == (0, ("2C", "2D", "4C", "6D", "9D", "KD"))
    assert refusal(table_view, services.matches, match, bo) == "not_yours"


def test_the_members_of_a_table_are_its_host_and_its_players(services, people):
    match = table(services, people[0], "Ann", "Cy")
    assert [is_member(services.matches, match, who) for who in people] == [True, True, False]


@pytest.mark.parametrize(("seated", "other"), [(1, 2), (2, 1)])
def test_a_merged_player_has_the_seat_of_their_old_name(services, people, seated, other):
    match = table(services, people[0], "Cy", "Old", private=True)
    merge_players(services.matches, "Old", people[seated].name)
    assert table_view(services.matches, match, people[seated]).seat == 1
    assert refusal(table_view, services.matches, match, people[other]) == "not_yours"


def test_only_members_keep_score_and_only_on_a_score_pad(services, people):
    (host, ann, bo), matches = people, services.matches
    pad = set_scorepad(matches, "cucumber", {}, ["Ann", "Cy"], None, (), Terms(host.id), 9)
    require_scorekeeper(matches, pad, host)
    require_scorekeeper(matches, pad, ann)
    assert refusal(require_scorekeeper, matches, pad, bo) == "not_yours"
    played = table(services, host, "Ann", "Cy")
    assert refusal(require_scorekeeper, matches, played, ann) == "not_reported"


def test_sitting_down_again_changes_nothing_and_gives_no_second_seat(club, services, people):
    (host, ann, bo), matches = people, services.matches
    match = table(services, host, None, None, None)
    fill_seat(matches, match, ann, 1, None)
    seated = club.view(match)
    for seat in (None, 1):
        fill_seat(matches, match, ann, seat, None)
    assert club.view(match) == seated
    assert refusal(fill_seat, matches, match, ann, 2, None) == "seat_taken"
    assert refusal(fill_seat, matches, match, bo, 1, None) == "seat_taken"
    fill_seat(matches, match, host, None, "bot:random")
    assert club.view(match).players == ("bot:random", "Ann", None)


def test_an_invitation_to_a_full_table_shows_it_only_to_those_who_sit_there(services, people):
    (host, ann, bo), matches = people, services.matches
    match = table(services, host, "Cy", None, private=True)
    code = invite(matches, match, host)
    assert accept_invitation(matches, services.accounts, code, ann, None, None)[1:] == (ann, None)
    shown = preview_invitation(matches, code, ann)
    assert (shown.host, shown.view.seat) == ("Host", 1)
    assert refusal(preview_invitation, matches, code, bo) == "seat_taken"
    assert refusal(preview_invitation, matches, code, None) == "seat_taken"
    assert refusal(invite, matches, match, host) == "seat_taken"


def test_a_host_without_a_seat_may_abandon_only_a_table_of_bots(club, services, people):
    host, matches = people[0], services.matches
    theirs = table(services, host, "Ann", "bot:random")
    assert refusal(consent, matches, theirs, host, True) == "not_yours"
    bots = table(services, host, "bot:random", "bot:random")
    assert refusal(consent, matches, bots, host, False) == "not_yours"
    consent(matches, bots, host, True)
    assert [club.view(match).status for match in (theirs, bots)] == ["playing", "abandoned"]


def test_only_a_hosts_own_open_tables_count_towards_the_limit(club, services, people):
    def set_by(host):
        return set_table(services.matches, "cucumber", {}, [None, None], (), Terms(host.id), 2)

    first, _ = set_by(people[0]), set_by(people[0])
    assert refusal(set_by, people[0]) == "too_many_tables"
    set_by(people[1])
    club.abandon(first)
    set_by(people[0])


def test_lists_leave_out_other_peoples_private_tables(club, services, people):
    (host, ann, bo), matches = people, services.matches
    hidden = table(services, host, "Ann", None, private=True)
    shown, ended = (table(services, host, "Cy", None) for _ in range(2))
    club.abandon(ended)

    def ids(found):
        return {match.id for match in found}

    assert ids(open_tables(matches, bo, 9)) == {shown}
    assert ids(open_tables(matches, ann, 9)) == {hidden, shown}
    assert ids(visible_matches(matches, bo, (), 9)) == {shown, ended}
    assert ids(visible_matches(matches, ann, (), 9, own=True)) == {hidden}
