"""Play a match through the public API, store it, and replay it from the stored log.

python examples/play_and_replay.py club.db
"""

import sys

import gurka

path = sys.argv[1] if len(sys.argv) > 1 else "example.db"

with gurka.open(path) as club:
    match = club.new(
        ["Ann", "bot:highest", "bot:random"], game="oh-hell", options={"hand_sizes": [3, 2, 1]}
    ).id
    while ask := club.view(match, "Ann").ask:
        club.move(match, "Ann", gurka.Move(ask.kind, ask.options[0]))

with gurka.open(path) as club:
    for step in club.replay(match):
        print(f"round {step.round}, move {step.move}: {step.events[0].type}, {step.view.scores}")
    print("Places:", club.view(match).places, "Audit ok:", club.audit(match).ok)
