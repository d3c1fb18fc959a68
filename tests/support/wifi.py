"""Bad Wi-Fi: a relay on loopback that delays, loses or silently drops what passes through."""

import socket
import threading
import time
from contextlib import suppress


class WiFi:
    def __init__(self):
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self.delay = 0.0
        self.replies_to_lose = 0
        self.taps_seen = 0
        self.bytes_down = 0
        """Everything sent to browsers, headers included, except on event streams."""
        self.stream_bytes = 0
        self._links = []

    def connect_to(self, port):
        threading.Thread(target=self._accept, args=[port], daemon=True).start()

    def go_silent(self):
        """Open connections stay open and carry nothing more, as after a phone's sleep."""
        for link in self._links:
            link["silent"] = True

    def close(self):
        for end in [self._listener, *(end for link in self._links for end in link["ends"])]:
            with suppress(OSError), end:
                end.shutdown(socket.SHUT_RDWR)

    def _accept(self, port):
        with suppress(OSError):
            while True:
                phone, _ = self._listener.accept()
                laptop = socket.create_connection(("127.0.0.1", port))
                link = {"ends": (phone, laptop), "silent": False, "stream": False, "post": False}
                self._links.append(link)
                for ends in ((phone, laptop, True), (laptop, phone, False)):
                    ends[1].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    threading.Thread(target=self._carry, args=[link, *ends], daemon=True).start()

    def _carry(self, link, source, sink, upward):
        with suppress(OSError):
            while data := source.recv(65536):
                if upward and data.startswith((b"GET ", b"POST ")):
                    target = data.split(b" ")[1]
                    link.update(stream=b"/stream" in target, post=data.startswith(b"POST "))
                    self.taps_seen += target.endswith(b"/tap")
                    time.sleep(self.delay)
                elif not upward and link["post"] and self.replies_to_lose:
                    self.replies_to_lose -= 1
                    break
                elif not upward:
                    self.stream_bytes += len(data) * link["stream"]
                    self.bytes_down += len(data) * (not link["stream"])
                if not link["silent"]:
                    sink.sendall(data)
        if not link["silent"]:
            with suppress(OSError):
                sink.shutdown(socket.SHUT_RDWR)
