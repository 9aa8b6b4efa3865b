"""A TCP gateway on loopback before a test's Redis, as a load balancer or a name in DNS would be."""

import socket
from contextlib import suppress
from threading import Event, Thread


class Gateway:
    """New connections go to the port `target`."""

    def __init__(self, target):
        self.target, self._silent = target, Event()
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._sockets, self.port = [self._listener], self._listener.getsockname()[1]
        Thread(target=self._accept, daemon=True).start()

    def silence(self):
        """The connections so far stay open, and carry nothing more."""
        silent, self._silent = self._silent, Event()
        silent.set()

    def close(self):
        for each in self._sockets:
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                ends = self._listener.accept()[0], socket.create_connection(("127.0.0.1", self.target))
                self._sockets += ends
                for source, sink in (ends, ends[::-1]):
                    sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    Thread(target=_carry, args=(source, sink, self._silent), daemon=True).start()


def _carry(source, sink, silent):
    with suppress(OSError):
        while data := source.recv(65536):
            if not silent.is_set():
                sink.sendall(data)
        if not silent.is_set():
            sink.shutdown(socket.SHUT_RDWR)
