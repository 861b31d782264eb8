"""Agurk and Swedish Gurka. With one card each, a round is its last trick."""

import json
from itertools import pairwise

import pytest

from gurka.domain.cards.card import RANKS, Card
from gurka.domain.state.deal import Deal
from gurka.domain.state.move import Move
from gurka.domain.state.occupant import Occupant
from gurka.domain.state.origin import Origin
from gurka.events.commands.make_move import MakeMove
from gurka.events.decide import decide
from gurka.service.matches.starting import opening, table_setup
from tests import ROOT
from tests.support.playing import ENGINE, Round, play_on

CASES = ROOT.parent / "shared/cases/agurk-scoring.jsonl"


def last_trick(game, cards, totals, **before):
    return Round(game, *cards.split(), before={"totals": totals, **before}).play_out()


def test_the_taker_re_enters_before_equal_ranks_are_subtracted():
    table = last_trick("agurk", "9H 9C 2D", (15, 12, 3))
    assert (table.row.totals, table.row.counters) == ((6, 15, 3), {"lives": (2, 1, 2)})
    assert [line.reason for line in table.row.lines] == [
        "took the last trick with the 9",
        "21 costs a life: re-enters at 15",
        "also played the 9 in the last trick",
    ]


def test_twenty_survives_and_a_bonus_stops_at_zero():
    row = last_trick("agurk", "9H 9C", (4, 11)).row
    assert (row.totals, row.counters) == ((0, 20), {"lives": (2, 2)})


def test_the_second_life_lost_is_the_end():
    outcome = last_trick("agurk", "2H KC", (20, 8), counters={"lives": (2, 1)}).state.outcome
    assert (outcome.reason, outcome.places) == ("last-in", (1, 2))


def test_in_sweden_all_with_the_highest_rank_pay():
    table = last_trick("swedish-gurka", "QH 3C QD", (18, 0, 17))
    assert (table.row.totals, table.state.out_in) == ((30, 0, 29), (1, 0, 0))


@pytest.mark.parametrize(
    ("totals", "places"), [((25, 20, 22), (3, 1, 2)), ((20, 20, 22), (1, 1, 3))]
)
def test_if_the_last_go_out_together_the_lowest_total_wins(totals, places):
    assert last_trick("swedish-gurka", "QH QC QD", totals).state.outcome.places == places


@pytest.mark.parametrize("game", ["agurk", "swedish-gurka"])
def test_a_seat_that_is_out_gets_no_cards_and_places_by_how_long_it_lasted(club, game):
    view = play_on(club, club.new(["Ann", *["bot:random"] * 4], game=game, seed=1).id)
    deals = [step.view for step in club.replay(view.id) if step.move == 0]
    assert any(deal.out for deal in deals)
    for earlier, deal in pairwise(deals):
        assert [seat for seat, size in enumerate(deal.hand_sizes) if not size] == list(deal.out)
        following = ((earlier.leader + step) % 5 for step in range(1, 6))
        assert deal.leader == next(seat for seat in following if seat not in deal.out)
    lasted = [sum(seat not in deal.out for deal in deals) for seat in range(5)]
    by_place = sorted(range(5), key=view.places.__getitem__)
    assert [lasted[seat] for seat in by_place] == sorted(lasted, reverse=True)


@pytest.mark.skipif(not CASES.exists(), reason="the outside cases are not beside this checkout")
def test_every_outside_agurk_match_is_scored_alike():
    matches = [json.loads(line) for line in CASES.read_text().splitlines()]
    assert matches
    for match in matches:
        seats = range(match["players"])
        setup = table_setup(ENGINE, "agurk", {"hand_size": 1}, len(seats), Origin.IMPORTED)
        deals = []
        for number, deal in enumerate(match["deals"], 1):
            held = dict(zip(deal["seats"], deal["ranks"], strict=True))
            hands = tuple((Card(RANKS[held[s] - 2] + "S"),) if s in held else () for s in seats)
            deals.append(Deal(number, deal["leader"], hands, given=True))
        rules, dealer = ENGINE.games.rules(setup.rules), ENGINE.given_dealer(deals)
        state, _ = opening(ENGINE, setup, list(map(Occupant, seats)), dealer)
        while state.to_act:
            move = MakeMove(state.to_act[0], Move("play", state.hands[state.to_act[0]][0]))
            state, _ = decide(state, move, rules, dealer)
        for deal, result in zip(match["deals"], state.results, strict=True):
            for seat, points, lives in zip(
                deal["seats"], deal["points"], deal["lives"], strict=True
            ):
                assert result.counters["lives"][seat] == lives
                assert not lives or result.totals[seat] == points
        assert state.outcome.reason == "last-in"
        assert [seat for seat in seats if state.outcome.places[seat] == 1] == [match["winner"]]
