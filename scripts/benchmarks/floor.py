"""The least that this stack can do: commit a row, and push one number to every browser."""

import sqlite3
import sys
import threading
from collections.abc import Iterator

import waitress
from flask import Flask, Response

from companion.server import listen

PAGE = """<!doctype html><meta name="viewport" content="width=device-width">
<b aria-label="Ana: Gold">0</b> <button aria-label="Gold +100">+</button>
<script>
  const [number, button] = document.body.children;
  button.onclick = () => fetch("/tap", {method: "POST"});
  new EventSource("/stream").onmessage = ({data}) => (number.textContent = data);
</script>"""


def main(path: str) -> None:
    app, changed, taps = Flask(__name__), threading.Condition(), [0]
    database = sqlite3.connect(path, check_same_thread=False)
    database.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE taps(n)")

    @app.get("/")
    def page() -> str:
        return PAGE

    @app.post("/tap")
    def tap() -> str:
        with changed:
            with database:
                taps[0] = database.execute("INSERT INTO taps VALUES (1)").lastrowid
            changed.notify_all()
        return "ok"

    @app.get("/stream")
    def stream() -> Response:
        def events() -> Iterator[str]:
            while True:
                sent = taps[0]
                yield f"data: {sent}\n\n"
                with changed:
                    changed.wait_for(lambda sent=sent: taps[0] != sent)

        return Response(events(), mimetype="text/event-stream")

    listener = listen("127.0.0.1", 0)
    print(listener.getsockname()[1], flush=True)
    waitress.serve(app, sockets=[listener], threads=16, _quiet=True)


if __name__ == "__main__":
    main(sys.argv[1])
