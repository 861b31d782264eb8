"""The views and the samples, with none of Gurka's code: only the events' JSON and the players."""

import json
import math
from collections import Counter, defaultdict
from types import SimpleNamespace

MOVES = {"card_played": "play", "bid_made": "bid", "cards_passed": "pass", "trump_named": "trump"}


def read_matches(club):
    """Those that are not void, each with its finished rounds."""
    rows = club.sql("SELECT a.id, p.name FROM players a JOIN players p ON p.id = a.person")
    names, matches = {row["id"]: row["name"] for row in rows}, {}
    query = "SELECT h.id, e.* FROM events e JOIN heads h ON h.key = e.match_key"
    for row in club.sql(query + " ORDER BY e.match_key, e.version"):
        data, kind = json.loads(row["data"]), row["type"]
        if kind == "match_started":
            m = SimpleNamespace(id=row["id"], **data, who={}, rounds=[], places=None, void=False)
            matches[m.id], m.reports, m.deal, m.moves = m, [], None, []
        match kind:
            case "seat_taken":
                m.who[data["seat"]] = names.get(data.get("player")) or f"bot:{data.get('bot')}"
            case "round_dealt":
                m.deal, m.moves = data | {"drawn": []}, []
            case "cards_drawn":
                m.deal["drawn"] += zip(data["seats"], data["cards"], strict=True)
            case "round_reported":
                m.reports.append(data)
            case "rounds_corrected":
                first = data["round"] - 1
                m.reports[first : first + len(data["old"])] = data["new"]
                del m.rounds[first:]
            case "round_scored":
                m.rounds.append(_round(m, data))
            case "match_ended":
                m.places = data["places"]
            case "match_voided":
                m.void = True
            case _ if kind in MOVES:
                m.moves.append(data | {"kind": MOVES[kind], "us": row["at"] - m.turn})
        if kind != "cards_passed":  # the others are passing at the same time
            m.turn = row["at"]
    return [m for m in matches.values() if not m.void]


def _round(m, scored):
    r = SimpleNamespace(**{"kept": ()} | scored, deal=m.deal, moves=m.moves)
    named = [move["suit"] for move in r.moves if move["kind"] == "trump"]
    r.trump = named[0] if named else (r.deal or {}).get("trump", {}).get("suit")
    r.bids = {move["seat"]: move["bid"] for move in r.moves if move["kind"] == "bid"}
    if r.deal is None:
        r.bids = dict(enumerate(m.reports[r.round - 1].get("bids", ())))
    r.seats = [seat for seat in m.who if r.deal is None or r.deal["hands"][seat]]
    return r


def made(m, r, seat):
    """By the rule book: partners' bids in Spades are one contract, and any other bid is exact."""
    if m.game != "spades" or r.bids[seat] == 0:
        return int(r.tricks[seat] == r.bids[seat])
    side = [s for s in r.seats if m.sides[s] == m.sides[seat] and r.bids[s]]
    return int(sum(r.tricks[s] for s in side) >= sum(r.bids[s] for s in side))


def views(matches):
    found = defaultdict(list)
    for m in matches:
        for r in m.rounds:
            at, starts = (m.id, r.round), [x["seat"] for x in r.moves if x["kind"] == "play"]
            found["rounds"].append((*at, starts[0] if starts else None, r.trump))
            for number, move in enumerate(r.moves, 1):
                seat, cards = move["seat"], move.get("cards", ())
                value = " ".join(cards) or str(move.get("card") or move.get("suit") or move["bid"])
                what = (move["kind"], value, "seat", move["us"] // 1000 / 1000)
                found["moves"].append((*at, number, seat, m.who[seat], *what))
                found["passes"] += [(*at, seat, m.who[seat], card, move["to"]) for card in cards]
            for seat, bid in r.bids.items():
                found["bids"].append(
                    (*at, seat, m.who[seat], bid, r.tricks[seat], made(m, r, seat))
                )
            found["score_lines"] += [
                (
                    *at,
                    seat,
                    m.who[seat],
                    line.get("rule", line["reason"]),
                    line["points"],
                    line["reason"],
                )
                for seat in r.seats
                for line in r.lines
                if line["side"] == m.sides[seat]
            ]
    return found


def samples(m, r, seat, forced):
    """A seat's measures in one round, each with its values. Seconds are given as logarithms."""
    lines = [line for line in r.lines if line["side"] == m.sides[seat]]
    found = {"points": [sum(line["points"] for line in lines)]}
    if r.tricks:
        found["tricks"] = [r.tricks[seat]]
    for reason in ("bags", "exact-bid", "lowest") if r.tricks else ():
        had = [line["points"] for line in lines if line["reason"] == reason]
        found |= {f"line:{reason}": [int(bool(had))], f"points:{reason}": [sum(had)]}
    found["bids-made"] = [made(m, r, seat)] if r.bids else []
    own = [(n, move) for n, move in enumerate(r.moves, 1) if move["seat"] == seat]
    found["thinking"] = [
        math.log(move["us"] // 1000 / 1000)
        for number, move in own
        if (m.id, r.round, number) not in forced and move["us"] >= 1000
    ]
    if m.game in ("cucumber", "agurk"):
        last = r.kept[seat][0] if r.kept else own[-1][1]["card"]
        found["last-card"] = [m.deck["values"][last[:-1]]]
    return found | (_luck(m, r, seat) if r.deal else {})


def _luck(m, r, seat):
    hands, trump = [list(hand) for hand in r.deal["hands"]], r.deal.get("trump", {})
    for drawer, card in r.deal["drawn"]:
        hands[drawer].append(card)
    hands = [[card for card in hand if card != trump.get("card")] for hand in hands]
    values = m.deck["values"]

    def over(worth):
        everyones = [worth(card) for hand in hands for card in hand]
        return sum(map(worth, hands[seat])) - sum(everyones) / len(everyones) * len(hands[seat])

    return {
        "cards": [over(lambda card: values[card[:-1]]) / len(hands[seat])],
        "highest-cards": [over(lambda card: values[card[:-1]] == max(values.values()))],
        "lowest-cards": [over(lambda card: values[card[:-1]] == min(values.values()))],
        "trumps": [over(lambda card: card[-1] == trump["suit"])] if trump else [],
    }


def insight(matches, measure, by, player, forced, bots=False):
    """By game and group: the number of samples, their figure, and the matches that gave them."""
    values, ids = defaultdict(list), defaultdict(set)
    for m in (m for m in matches if m.places):
        for seat, name in m.who.items():
            if name != player if player else name.startswith("bot:") and not bots:
                continue
            place = m.places[m.sides[seat]]
            final = m.rounds[-1].totals[m.sides[seat]]
            results = {"wins": int(place == 1), "place": place, "total": final}
            if measure in results:
                taken = [(None, [results[measure]])]
            else:
                rounds = [r for r in m.rounds if seat in r.seats]
                taken = [(r, samples(m, r, seat, forced).get(measure, [])) for r in rounds]
            for r, some in taken:
                for group in _groups(m, r, seat, by) if some else ():
                    values[m.game, group] += some
                    ids[m.game, group].add(m.id)
    if ":" in measure:
        lines = [(m.game, line["reason"]) for m in matches for r in m.rounds for line in r.lines]
        values = {k: v for k, v in values.items() if (k[0], measure.split(":")[1]) in lines}
    scale = math.exp if measure == "thinking" else float
    return {key: (len(v), scale(sum(v) / len(v)), ids[key]) for key, v in values.items()}


def _groups(m, r, seat, by):
    others = Counter((m.sides[s] == m.sides[seat], n) for s, n in m.who.items() if s != seat)
    return {
        "nothing": [None],
        "player": [m.who[seat]],
        "month": [m.played_on[:7]],
        "year": [m.played_on[:4]],
        "seat": [seat],
        "opponent": [name for together, name in others if not together],
        "partner": [name for together, name in others if together],
        "table-size": [len(m.who)],
        "trump": [r.trump] if r and r.trump else [],
        "bid": [r.bids[seat]] if r and r.bids else [],
    }[by]
