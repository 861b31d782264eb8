"""What happened, told from the events that the viewer saw."""

from collections.abc import Iterable, Mapping
from typing import Any

import msgspec
from msgspec.structs import replace

from gurka.cli.output import say, text
from gurka.cli.render.cards import card_text, cards_text, suit_text
from gurka.cli.render.sheet import change_text, print_reasons, print_result
from gurka.cli.render.table import print_hands, print_own_hand, trick_text
from gurka.domain.cards.card import Card
from gurka.domain.wording import counted
from gurka.events.views.seen_event import SeenEvent
from gurka.events.views.sheet_row import SheetRow
from gurka.events.views.view import View
from gurka.service.players.names import labels

_FOR_A_SEAT = {
    "operator": "The operator moves for {}.",
    "stand-in": "A stand-in moves for {}.",
    "deadline": "Time is up, and a bot moves for {}.",
    "lone card": "{}'s only legal card is played for them.",
    "fallback": "{} failed, and a legal move is made for it.",
}


def narrate(view: View, events: Iterable[SeenEvent], hands: bool = False) -> None:
    """Plays are told a trick at a time. With `hands`, each deal shows the cards that were seen."""
    names = labels(view.players)
    for event in events:
        data = event.data
        who = names[data["seat"]] if "seat" in data else ""
        if event.by in _FOR_A_SEAT and who and event.type != "seat_taken":
            say(_FOR_A_SEAT[event.by].format(who), style="dim")
        match event.type:
            case "seat_handed_over":
                say(f"{who} hands the seat to a bot." if data["bot"] else f"{who} is back.")
            case "consent_given":
                say(f"{who} {'agrees' if data['given'] else 'no longer agrees'} to abandon.")
            case "hint_given":
                say(f"{who} takes a hint.", style="dim")
            case "round_dealt":
                _tell_deal(view, data, hands)
            case "trick_taken":
                plays = trick_text(view, data["trick"], data["seats"], data["cards"])
                say(plays, ". ", text(f"{who} takes it.", style="bold"))
            case "bid_made":
                say(f"{who} bids {data['bid']}.")
            case "trump_named":
                say(f"{who} names ", suit_text(view.deck, data["suit"]), " as trumps.")
            case "cards_passed":
                cards = cards_text(view.deck, data.get("cards", ()))
                say(
                    f"{who} passes ",
                    cards or counted(data["count"], "card"),
                    " to ",
                    names[data["to"]],
                )
            case "cards_exchanged" if "received" in data:
                say("You receive ", cards_text(view.deck, data["received"]))
            case "cards_drawn" if "cards" in data:
                draws = zip(data["seats"], data["cards"], strict=True)
                drawn = (text(names[s], " ", card_text(view.deck, card)) for s, card in draws)
                say("  Drawn: ", text(", ").join(drawn), style="dim")
            case "cards_drawn" if data.get("drawn"):
                say("You draw ", cards_text(view.deck, data["drawn"]))
            case "round_scored":
                say()
                row = msgspec.convert(data, SheetRow, dec_hook=lambda _, code: Card(code))
                print_reasons(view.players, row, view.deck)
            case "match_ended":
                say()
                print_result(
                    replace(view, places=data["places"], losers=data["losers"]), data["reason"]
                )
            case "round_reported" if hands:
                told = data["cards"] or [data["points"][side] for side in view.sides]
                cells = (
                    f"{n} {cell}" for n, cell in zip(names, told, strict=True) if cell is not None
                )
                say()
                say(f"Reported {'last cards' if data['cards'] else 'points'}: {', '.join(cells)}")
            case "seat_left":
                say(f"{who} leaves the table.")
            case _ if "what" in data:
                say(change_text(data["author"], data["what"], data["reason"]), style="yellow")
            case "match_abandoned":
                say("The match was abandoned. Its rounds stay, and nobody has a place.")


def _tell_deal(view: View, data: Mapping[str, Any], hands: bool) -> None:
    say()
    say(f"Round {data['round']}", style="bold underline")
    if hands and "hands" in data:
        print_hands(view, data["hands"])
    elif hands and data.get("hand"):
        print_own_hand(view, data["hand"])
    if (trump := data["trump"]) and trump["card"] and not hands:
        say("The ", card_text(view.deck, trump["card"]), " is turned.")
    elif trump and hands:
        turned = (
            text(" (", card_text(view.deck, trump["card"]), " turned)") if trump["card"] else ""
        )
        say("Trumps: ", suit_text(view.deck, trump["suit"]), turned)
