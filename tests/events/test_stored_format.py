"""Deals and hashes, worked out here a second time from the words of docs/storage.md."""

import hashlib
import hmac
import json
from itertools import count

import pytest

from gurka.domain.cards.card import Card
from gurka.events.dealing.shuffle import chance_from
from gurka.events.log.codec import decode
from gurka.events.types.card_played import CardPlayed
from tests.support.playing import play_on

DECK = [rank + suit for suit in "CDHS" for rank in [*map(str, range(2, 11)), *"JQKA"]]


def shuffle_by_the_book(key):
    blocks = (hmac.digest(key, n.to_bytes(8, "big"), "sha256") for n in count())
    words = (int.from_bytes(block[i : i + 4], "big") for block in blocks for i in range(0, 32, 4))
    deck = DECK.copy()
    for i in range(51, 0, -1):
        j = next(word for word in words if word < 2**32 - 2**32 % (i + 1)) % (i + 1)
        deck[i], deck[j] = deck[j], deck[i]
    return deck


def test_anyone_can_check_the_deals_from_what_the_log_reveals(club):
    play_on(club, club.new(["Ann", "Bo"]).id)
    events = [(row["type"], json.loads(row["data"])) for row in club.sql("SELECT * FROM events")]
    secret = bytes.fromhex(events[-1][1]["secret"])
    assert hashlib.sha256(secret).hexdigest() == events[0][1]["commitment"]
    deals = [data for kind, data in events if kind == "round_dealt"]
    keys = [bytes.fromhex(data["key"]) for kind, data in events if kind == "round_scored"]
    assert len(deals) > 1
    for deal, key in zip(deals, keys, strict=True):
        assert key == hmac.digest(secret, b"round %d" % deal["round"], "sha256")
        deck = shuffle_by_the_book(key)
        assert deal["hands"] == [deck[:6], deck[6:12]]


def test_anyone_can_check_the_chain(club):
    match = club.new(["Ann", "bot:random"]).id
    club.move(match, "Ann", club.view(match, "Ann").ask.options[0], move_id="first")
    previous, rows = bytes(32), club.sql("SELECT * FROM events")
    for row in rows:
        numbers = [row[name] for name in ("version", "type", "schema_version", "at", "actor")]
        fields = [match, *numbers, (row["move_id"] or b"").hex(), row["data"]]
        previous = hashlib.sha256(previous + "\n".join(map(str, fields)).encode()).digest()
        assert row["hash"] == previous
    assert hashlib.sha256(b"0\nfirst").digest()[:16] in [row["move_id"] for row in rows]


def test_a_seed_deals_the_same_cards_for_good(club):
    match = club.new(["Ann", "Bo"], seed=1).id
    assert club.view(match, "Ann").hand == ("2C", "2D", "4C", "6D", "9D", "KD")


def test_chance_draws_again_rather_than_favour_low_numbers():
    chance, bound = chance_from(b"key"), 3 * 2**30
    low = sum(chance(bound) < 2**30 for _ in range(3000))
    assert 900 < low < 1100  # a plain remainder would give about 1500


def test_an_old_schema_version_is_upcast_on_reading():
    upcasters = {("card_played", 0): lambda old: {"seat": old["who"], "card": old["card"]}}
    event = decode("card_played", 0, '{"who":2,"card":"QS"}', upcasters)
    assert event == CardPlayed(2, Card("QS"))


@pytest.mark.parametrize(("name", "schema"), [("card_played", 2), ("os.system", 1)])
def test_an_unknown_type_or_version_is_not_guessed_at(name, schema):
    with pytest.raises(ValueError, match="unknown event type"):
        decode(name, schema, '{"seat":2,"card":"QS"}')
