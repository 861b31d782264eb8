"""Where the cards that a seat cannot see may be, and how likely each place is."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import chain
from statistics import fmean

from msgspec.structs import replace

from gurka.bots.policy import Policy
from gurka.bots.positions import holding, plays_in, rewound
from gurka.domain.cards.card import Card
from gurka.domain.rules.dealing.dealing import largest_hands
from gurka.domain.rules.rule_set import RuleSet
from gurka.domain.state.match_state import MatchState
from gurka.events.moves import first_legal
from gurka.events.recorded_handlers import seats_from
from gurka.events.views.view import View

Odds = dict[Card, float]  # for one place: 0 rules a card out, and what is not named has 1
Place = tuple[int, Odds]  # the seat that holds it, or one of these:
STOCK, ASIDE = -1, -2
_PROBES = 4000
_DOUBT = 0.08  # the odds of a card that its holder would surely have played, had they held it
_SHARP = 6.0


def known_position(rules: RuleSet, state: MatchState, view: View) -> MatchState:
    """With the cards that were passed or shown, and have not been played, where they must be."""
    played = Counter(card for _, card in plays_in(state))
    placed = [(p.to, card) for p in view.passes if p.seat == view.seat for card in p.cards]
    unseen = Counter(rules.deck.cards()) - played - Counter(view.hand)
    stock: tuple[Card, ...] = ()
    if view.trump and (card := view.trump.card):
        if view.stock and view.trump.seat is None:
            stock = (card,)
        elif view.trump.seat is None and rules.deal.draws:
            placed.append((_last_drawer(rules, state), card))
        elif view.trump.seat is not None and not view.passes:
            placed.append((view.trump.seat, card))
    gone = Counter(plays_in(state))
    for seat, card in placed:
        if gone[seat, card]:
            gone[seat, card] -= 1
        elif seat != view.seat and unseen[card] and len(state.hands[seat]) < view.hand_sizes[seat]:
            unseen[card] -= 1
            state = holding(state, seat, card)
    return replace(state, stock=stock)


def hidden_cards(rules: RuleSet, known: MatchState) -> list[Card]:
    seen = [*chain(*known.hands), *known.stock, *(card for _, card in plays_in(known))]
    if known.trump and known.trump.card and known.trump.seat is None and not rules.deal.draws:
        seen.append(known.trump.card)
    return list((Counter(rules.deck.cards()) - Counter(seen)).elements())


def hiding_places(
    rules: RuleSet, known: MatchState, view: View, cards: Sequence[Card], model: Policy | None
) -> list[Place]:
    """One for each hidden card. With a `model`, the others are taken to play much as it would."""
    assert view.ask is not None
    # Passes already made are undone, since it is not known what they held.
    passed = view.ask.count if view.ask.kind == "pass" else 0
    odds: dict[int, list[Odds]] = {}
    for seat, size in enumerate(view.hand_sizes):
        size += passed if seat not in (*view.to_act, *view.out) else 0
        count, shared = size - len(known.hands[seat]), Odds()
        odds[seat] = [{} for _ in range(count)] if rules.deal.draws else [shared] * count
    distinct = list(dict.fromkeys(cards))
    past = [play for play in rewound(known, bool(rules.deal.draws)) if odds[play[1]]]
    past = past[: _PROBES // max(1, len(distinct))]
    doubts = dict.fromkeys(odds, _DOUBT)
    for before, seat, card in past if model else ():
        if model and _regret(rules, model, before, seat, card, before.hands[seat]) > 0.1:
            doubts[seat] **= 0.4  # this seat has been seen to play otherwise
    drawn_until = _drawing_tricks(rules, known)
    for before, seat, card in past:
        if not first_legal(before, rules, seat, [card]):
            continue  # some other card must have allowed it: only whole hands can be judged
        draws = rules.deal.draws * max(0, min(len(known.tricks), drawn_until) - len(before.tricks))
        held_then = (
            odds[seat][: max(0, len(odds[seat]) - draws)] if rules.deal.draws else odds[seat][:1]
        )
        for other in distinct if held_then else ():
            world, factor = holding(before, seat, other), 1.0
            if not first_legal(world, rules, seat, [card]):
                factor = 0.0
            elif model and (regret := _regret(rules, model, world, seat, card, [other])):
                factor = max(doubts[seat], math.exp(-_SHARP * regret))
            for place in held_then:
                place[other] = place.get(other, 1.0) * factor
    if model:
        _weigh_bids(model, known, odds, distinct)
    places = [(seat, place) for seat, own in odds.items() for place in own]
    places += [(STOCK, {})] * (view.stock - len(known.stock))
    return places + [(ASIDE, {})] * (len(cards) - len(places))


def _regret(
    rules: RuleSet, model: Policy, state: MatchState, seat: int, card: Card, others: Sequence[Card]
) -> float:
    """How much better than the card played the best legal one of the others looks."""
    own, *scores = model.scores(state, seat, [card, *others])
    better = {other: score for other, score in zip(others, scores, strict=True) if score > own}
    best = first_legal(state, rules, seat, sorted(better, key=better.__getitem__, reverse=True))
    return better[best] - own if best else 0.0


def _weigh_bids(
    model: Policy, known: MatchState, odds: dict[int, list[Odds]], cards: Sequence[Card]
) -> None:
    """Whoever bid more than an average hand would is the likelier to hold strong cards."""
    for seat, bid in enumerate(known.bids):
        if bid is not None and odds[seat]:
            power = {card: model.tricks(known, [card]) for card in cards}
            shown = [*known.hands[seat], *(card for who, card in plays_in(known) if who == seat)]
            expected = model.tricks(known, shown) + fmean(power.values()) * len(odds[seat])
            tilt = max(-2.5, min(2.5, (bid - expected) / (0.5 + 0.1 * len(odds[seat]))))
            for card in cards:
                odds[seat][0][card] = odds[seat][0].get(card, 1.0) * math.exp(tilt * power[card])


def _first_stock(rules: RuleSet, state: MatchState) -> tuple[int, int]:
    """Its size, and how many seats draw from it."""
    sizes = largest_hands(rules.deal, state.round, len(state.hands))
    dealt = [
        size for size, side in zip(sizes, state.setup.sides, strict=True) if not state.out_in[side]
    ]
    return len(rules.deck.cards()) - sum(dealt), len(dealt)


def _drawing_tricks(rules: RuleSet, state: MatchState) -> int:
    stock, seats = _first_stock(rules, state)
    return math.ceil(stock / (seats * rules.deal.draws)) if rules.deal.draws else 0


def _last_drawer(rules: RuleSet, state: MatchState) -> int:
    stock, seats = _first_stock(rules, state)
    taker = state.tricks[: _drawing_tricks(rules, state)][-1].taker
    order = [
        s for s in seats_from(taker, len(state.hands)) if not state.out_in[state.setup.sides[s]]
    ]
    return order[(stock - 1) % seats]
