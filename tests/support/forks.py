"""Playing forks out."""

from gurka.domain.state.move import move_of


def play_round(club, match, rng):
    """People choose at random until the round in play is scored."""
    number = (now := club.view(match)).round
    while now.to_act and now.round == number:
        ask = club.view(match, seat := now.to_act[0]).ask
        now = club.move(match, seat, move_of(ask.kind, rng.sample(ask.options, ask.count)))
