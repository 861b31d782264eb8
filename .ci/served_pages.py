"""An installed Gurka must serve its front page, and every static file that the checkout has."""

import subprocess
import sys
from http.client import HTTPConnection
from pathlib import Path

static = Path(sys.argv[1])
command = [sys.executable, "-m", "gurka", "serve", "--port", "0"]
with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
    try:
        connection = HTTPConnection("127.0.0.1", int(server.stdout.readline().split(":")[-1]))
        files = [f"/static/{p.relative_to(static)}" for p in static.rglob("*") if p.is_file()]
        for path in ["/", *files]:
            connection.request("GET", path)
            answer = connection.getresponse()
            assert (answer.status, bool(answer.read())) == (200, True), path
    finally:
        server.terminate()
print(f"It serves the front page and {len(files)} static files.")
