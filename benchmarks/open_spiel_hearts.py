"""`hard` against OpenSpiel's C++ ISMCTS bot in Hearts, two seats each, at equal play-outs.

./run bench open_spiel_hearts [DEALS [PLAY-OUTS [UCT_C [SEED]]]]

Both engines play every move, and must agree on the legal cards and the points.
"""

import sys
from itertools import chain
from random import Random

import pyspiel

from gurka.bots.effort import Effort
from gurka.bots.greedy_policy import GreedyPolicy
from gurka.bots.naive_policy import NaivePolicy
from gurka.bots.search_bot import SearchBot
from gurka.domain.cards.card import RANKS, SUITS, Card
from gurka.domain.state.move import Move
from gurka.domain.state.occupant import Occupant
from gurka.domain.state.origin import Origin
from gurka.events.commands.make_move import MakeMove
from gurka.events.decide import decide
from gurka.events.views.redact import view_of
from gurka.service.lab.estimates import mean_of
from gurka.service.lab.parallel import each
from gurka.service.matches.starting import opening, seeded_secret, table_setup
from gurka.service.ports.engine import Engine
from gurka.wiring import make_engine
from gurka.workers import cores

# Nobody passes, so only the play of the cards is compared.
RULES = {"pass_cards": False, "qs_breaks_hearts": False}
UCT_C = 10


def action(card: Card) -> int:
    return RANKS.index(card.rank) * 4 + SUITS.index(card.suit)


def lead(engine: Engine, asked: tuple[int, int, float]) -> float:
    """Our points a round less theirs, over both seatings of one deal."""
    seed, playouts, exploration = asked
    setup = table_setup(engine, "hearts", {"passing": False}, 4, Origin.SIMULATED)
    rules, dealer, gap = (
        engine.games.rules(setup.rules),
        engine.secret_dealer(seeded_secret(seed)),
        0,
    )
    ours = SearchBot(
        rules, GreedyPolicy, NaivePolicy, Effort(playouts, playouts, 10**9, infers=True)
    )
    for own in (0, 1):
        state, _ = opening(engine, setup, [Occupant(seat) for seat in range(4)], dealer)
        mirror, rng = pyspiel.load_game("hearts", RULES).new_initial_state(), Random(seed)
        mirror.apply_action(0)  # the direction of the pass: none
        for card in chain(*zip(*state.hands, strict=True)):
            mirror.apply_action(action(card))
        theirs = pyspiel.ISMCTSBot(
            seed,
            pyspiel.RandomRolloutEvaluator(1, seed),
            exploration,
            playouts,
            -1,
            pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT,
            False,
            False,
        )
        while not state.results:
            view = view_of("", state, rules, [None] * 4, seat := state.to_act[0])
            assert view.ask is not None
            legal = {action(Card(str(card))): card for card in view.ask.options}
            assert (seat, sorted(legal)) == (mirror.current_player(), mirror.legal_actions())
            card = ours.choose(view, rng).value if seat % 2 == own else legal[theirs.step(mirror)]
            mirror.apply_action(action(Card(str(card))))
            state, _ = decide(state, MakeMove(seat, Move("play", card)), rules, dealer)
        assert [26 - points for points in state.totals] == mirror.returns()
        gap += sum(state.totals[own::2]) - sum(state.totals[1 - own :: 2])
    return gap / 4


if __name__ == "__main__":
    from benchmarks import open_spiel_hearts as importable

    defaults = (100, 200, UCT_C, 2026)
    deals, playouts, uct_c, seed = (*map(int, sys.argv[1:]), *defaults[len(sys.argv) - 1 :])
    asked = [(seed + number, playouts, float(uct_c)) for number in range(deals)]
    found = mean_of(list(each(make_engine(), importable.lead, asked, cores())))
    print(f"{deals} deals at {playouts} play-outs, hard's points a round less ISMCTS's:")
    print(f"{found.value:+.2f} ±{found.margin:.2f}")
