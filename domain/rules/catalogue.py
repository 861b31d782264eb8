"""Every built-in rule under its permanent name: the one place in the domain that names classes.

Stored matches pin a name and a version. To change what a rule does, append a new class to its
entry and keep the old one: the first class is version 1, the second version 2.
"""

from collections.abc import Callable
from functools import partial

from gurka.domain.hand import Hand
from gurka.domain.rules.dealing.equal_hands import EqualHands
from gurka.domain.rules.decks.french_deck import FrenchDeck
from gurka.domain.rules.decks.subset_deck import SubsetDeck
from gurka.domain.rules.endings.after_rounds import AfterRounds
from gurka.domain.rules.endings.over_limit import OverLimit
from gurka.domain.rules.leads.rotating_lead import RotatingLead
from gurka.domain.rules.orders.by_inclusion import ByInclusion
from gurka.domain.rules.orders.by_rank import ByRank
from gurka.domain.rules.orders.card_order import CardOrder
from gurka.domain.rules.places.lowest_total import LowestTotal
from gurka.domain.rules.playing.beat_if_able import BeatIfAble
from gurka.domain.rules.playing.beat_or_play_lowest import BeatOrPlayLowest
from gurka.domain.rules.rounds.cards_left import CardsLeft
from gurka.domain.rules.rule import Rule
from gurka.domain.rules.scoring.above_lowest_card import AboveLowestCard
from gurka.domain.rules.seating.each_alone import EachAlone
from gurka.domain.rules.tricks.first_highest import FirstHighest
from gurka.domain.rules.tricks.last_highest import LastHighest
from gurka.domain.rules.tricks.trick_rule import TrickRule
from gurka.domain.state.match_state import MatchState
from gurka.domain.table.match import Match
from gurka.domain.table.state_match import StateMatch
from gurka.domain.table.state_seat import StateSeat
from gurka.domain.table.state_table import StateTable
from gurka.domain.table.table import Table
from gurka.domain.trick import Trick

# By slot, in the order in which a rule book would tell them.
CATALOGUE: dict[str, dict[str, list[type[Rule]]]] = {
    "seats": {"each-alone": [EachAlone]},
    "deck": {"french": [FrenchDeck], "subsets": [SubsetDeck]},
    "order": {"by-rank": [ByRank], "by-inclusion": [ByInclusion]},
    "deal": {"equal-hands": [EqualHands]},
    "trump": {},
    "lead": {"rotating": [RotatingLead]},
    "preludes": {},
    "playing": {"beat-or-lowest": [BeatOrPlayLowest], "beat-if-able": [BeatIfAble]},
    "trick": {"last-highest": [LastHighest], "first-highest": [FirstHighest]},
    "round_end": {"cards-left": [CardsLeft]},
    "scoring": {"last-card": [AboveLowestCard]},
    "match_end": {"over-limit": [OverLimit], "after-rounds": [AfterRounds]},
    "places": {"lowest-total": [LowestTotal]},
}
LIST_SLOTS = ("preludes", "playing", "scoring", "match_end")
OPTIONAL_SLOTS = ("trump", "preludes", "playing", "scoring")


def windows(
    order: CardOrder, trick: TrickRule
) -> tuple[Callable[[MatchState], Table], Callable[[MatchState], Match]]:
    """The two functions that show a state to rules."""
    seat = partial(StateSeat, partial(Hand, order))
    return partial(StateTable, seat, partial(Trick, trick)), partial(StateMatch, seat)
