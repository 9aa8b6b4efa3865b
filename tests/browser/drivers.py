"""Debian's Firefox and WebKit, which Playwright cannot drive, through the W3C's two protocols.

Each driver can open an address, evaluate an expression, and perform WebDriver's input actions.
"""

import json
import os
import re
import socket
import subprocess
from contextlib import contextmanager, suppress
from itertools import count

import httpx
import websocket

from benchmarks.cluster import eventually, family, kill

STARTING = 120  # seconds, on a busy machine


@contextmanager
def _running(command, folder, **variables):
    log = folder / "output"
    with log.open("w") as output:
        environment = os.environ | {"HOME": str(folder)} | variables
        process = subprocess.Popen(command, env=environment, stdout=output, stderr=output)
    try:
        yield log
    finally:
        kill(family(process))
        process.wait()


class Firefox:
    """Speaks WebDriver BiDi, for which Firefox needs no other program."""

    def __init__(self, address):
        self._socket = websocket.create_connection(f"{address}/session", timeout=STARTING, suppress_origin=True)
        self._ids = count(1)
        self._send("session.new", capabilities={})
        self._tab = self._send("browsingContext.getTree")["contexts"][0]["context"]

    def _send(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        reply = json.loads(self._socket.recv())
        assert reply["type"] == "success", reply
        return reply["result"]

    def open(self, url):
        self._send("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def evaluate(self, expression):
        source = f"JSON.stringify(({expression}) ?? null)"
        reply = self._send("script.evaluate", expression=source, target={"context": self._tab}, awaitPromise=False)
        assert reply["type"] == "success", reply
        return json.loads(reply["result"]["value"])

    def perform(self, source):
        self._send("input.performActions", context=self._tab, actions=[source])


class WebKit:
    """Speaks classic WebDriver."""

    def __init__(self, address):
        self._http, self._session = httpx.Client(base_url=address, timeout=STARTING), "/session"
        eventually(self._is_up, STARTING)
        self._session += "/" + self._send("", capabilities={})["sessionId"]

    def _is_up(self):
        with suppress(httpx.ConnectError):
            return self._http.get("/status").is_success

    def _send(self, path, **body):
        reply = self._http.post(self._session + path, json=body)
        assert reply.is_success, reply.text
        return reply.json()["value"]

    def open(self, url):
        self._send("/url", url=url)

    def evaluate(self, expression):
        return self._send("/execute/sync", script=f"return {expression}", args=[])

    def perform(self, source):
        self._send("/actions", actions=[source])


@contextmanager
def firefox(folder):
    command = ["firefox-esr", "--headless", "--no-remote", "--profile", folder, "--remote-debugging-port", "0"]
    with _running(command, folder) as log:
        yield Firefox(eventually(lambda: re.search(r"listening on (ws://\S+)\n", log.read_text()), STARTING)[1])


@contextmanager
def webkit(folder):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"]
    with _running(command, folder, WEBKIT_DISABLE_COMPOSITING_MODE="1"):
        yield WebKit(f"http://127.0.0.1:{port}")
