"""A program that takes a seat on a server, and plays its lowest legal card.

python remote_bot.py 'http://127.0.0.1:8765/join#CODE' Robo
"""

import json
import sys
from urllib.request import urlopen

from websockets.sync.client import connect

link, name = sys.argv[1:]
server, code = link.split("/join#")
asked = json.dumps({"code": code, "name": name}).encode()
with urlopen(f"{server}/api/invitations/accept", asked) as answer:
    seated = json.load(answer)

address = f"ws{server[4:]}/api/matches/{seated['view']['id']}/live"
with connect(address, additional_headers={"Authorization": f"Bearer {seated['token']}"}) as socket:
    waiting = False  # others' passes can arrive before the answer to ours
    for told in map(json.loads, socket):
        if told["type"] == "refused":
            sys.exit(told["message"])
        if told["status"] in ("finished", "abandoned"):
            break
        waiting = waiting and told["type"] != "saved"
        if (ask := told["ask"]) and not waiting:
            choice = ask["options"][: ask["count"]] if ask["kind"] == "pass" else ask["options"][0]
            socket.send(json.dumps({"id": str(told["version"]), ask["kind"]: choice}))
            waiting = True
print(f"The match is {told['status']}.")
