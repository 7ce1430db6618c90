"""A SOCKS proxy that gives one loopback server a made-up name, and reaches nothing else."""

import select
import socket
import socketserver
from contextlib import contextmanager, suppress
from threading import Thread

from tests.support.browsers import HOST

BY_NAME = 3
GRANTED, REFUSED = (bytes([5, status, 0, 1, *[0] * 6]) for status in (0, 2))


class Connection(socketserver.BaseRequestHandler):
    def read(self, count):
        return self.request.recv(count, socket.MSG_WAITALL)

    def handle(self):
        with suppress(OSError, IndexError):  # A browser may hang up at any point.
            self.read(self.read(2)[1])
            self.request.sendall(bytes([5, 0]))
            name = self.read(self.read(1)[0]).decode() if self.read(4)[3] == BY_NAME else "an IP"
            if (name, int.from_bytes(self.read(2))) == (HOST, self.server.target):
                self.relay()
            else:
                self.request.sendall(REFUSED)

    def relay(self):
        with socket.create_connection(("127.0.0.1", self.server.target)) as server:
            self.request.sendall(GRANTED)
            other = {server: self.request, self.request: server}
            while data := (ready := select.select(list(other), [], [])[0][0]).recv(65536):
                other[ready].sendall(data)


@contextmanager
def proxy_to(port):
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Connection) as proxy:
        proxy.daemon_threads, proxy.target = True, port
        proxy.socket.listen(64)
        Thread(target=proxy.serve_forever, daemon=True).start()
        try:
            yield proxy
        finally:
            proxy.shutdown()
