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
    waiting = False
    for message in map(json.loads, socket):
        if message["type"] in ("saved", "refused"):
            waiting = False
        else:
            table = message
        if table["status"] in ("finished", "abandoned"):
            break
        if (ask := table["ask"]) and not waiting:
            choice = ask["options"][: ask["count"]] if ask["kind"] == "pass" else ask["options"][0]
            version, waiting = table["version"], True
            socket.send(json.dumps({"id": str(version), "version": version, ask["kind"]: choice}))
print(f"The match is {table['status']}.")
