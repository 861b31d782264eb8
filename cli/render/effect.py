from gurka.cli.output import print_table, say
from gurka.domain.state.status import Status
from gurka.domain.wording import counted
from gurka.events.views.view import View
from gurka.service.players.names import labels
from gurka.service.scorepads.effect import Effect


def print_effect(effect: Effect) -> None:
    """A match before and after a correction."""
    for change in effect.changes:
        say(change[:1].upper(), change[1:], ".")
    views = (effect.before, effect.after)
    seat_before = {name: seat for seat, name in enumerate(labels(effect.before.players))}
    rows = [
        [name, _standing(effect.before, seat_before.get(name, seat)), _standing(effect.after, seat)]
        for seat, name in enumerate(labels(effect.after.players))
    ]
    rows.append(["Match", *(f"{view.status}, {counted(view.round, 'round')}" for view in views)])
    print_table(["", "Now", "Corrected"], rows)
    if effect.uncounted:
        later = counted(effect.uncounted, "later round")
        ended = effect.after.status is Status.FINISHED
        say(f"{later} will not count: {'the match ends before' if ended else 'report them again'}.")


def _standing(view: View, seat: int) -> str:
    if view.places and view.only == "places":
        return f"place {view.places[seat]}"
    if view.places:
        return f"{view.scores[seat]}, place {view.places[seat]}"
    return f"{view.scores[seat]}, out" if seat in view.out else str(view.scores[seat])
