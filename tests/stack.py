"""A running eitheror, as its users reach it."""

import queue
import re
import subprocess
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import httpx
import numpy as np
import socketio

from benchmarks.cluster import ADMIN_KEY, EITHEROR, clean_environment, eventually, family, kill
from eitheror_service.client import Agent

VANS = {
    "kind": "criteria",
    "criteria": [{"name": name, "direction": "max"} for name in ("Range", "Load", "Comfort")],
    "alternatives": [
        {"name": "Alder", "values": [95, 20, 30]},
        {"name": "Beech", "values": [20, 95, 25]},
        {"name": "Cedar", "values": [25, 30, 95]},
        {"name": "Damson", "values": [55, 55, 50]},
        {"name": "Elm", "values": [70, 45, 10]},
        {"name": "Fir", "values": [10, 60, 70]},
    ],
}


def taste(*weights):
    """Decides a question by a weighted sum."""
    return lambda question: (
        "left" if np.dot(weights, np.subtract(question.left.values, question.right.values)) > 0 else "right"
    )


def error_of(response):
    return response.status_code, response.json()["error"]["code"]


def run(*arguments, **variables):
    """One `eitheror` command, to its end."""
    command = [EITHEROR, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, env=clean_environment() | variables)


class Server:
    def __init__(self, url, admin_key=ADMIN_KEY):
        self.url, self.admin_key = url, admin_key
        self.http = httpx.Client(base_url=url, timeout=120, verify=False)

    def call(self, method, path, token=None, headers=None, **options):
        headers = (headers or {}) | ({"Authorization": f"Bearer {token}"} if token else {})
        return self.http.request(method, "/api/v1" + path, headers=headers, **options)

    def open(self, problem=None, **settings):
        body = {"title": "Vans", "problem": problem or VANS, "settings": settings}
        return self.session(self.call("POST", "/sessions", self.admin_key, json=body))

    def session(self, response):
        assert response.status_code == 201, response.text
        opened = response.json()
        return Session(self, opened["id"], opened["facilitator_token"], opened["join_code"])

    def has_on_disk(self, text):
        """For a server from `serving`. A rewrite may take a file away before it is read."""
        while True:
            with suppress(FileNotFoundError):
                return any(text in file.read_bytes() for file in self.data.glob("redis/appendonlydir/*"))

    @contextmanager
    def socket(self, token, **auth):
        listener = Listener(self.url, {"token": token} | auth)
        try:
            yield listener
        finally:
            listener.client.disconnect()


@dataclass
class Session:
    server: Server
    id: str
    token: str
    join_code: str

    def call(self, method, path="", token=None, **options):
        return self.server.call(method, f"/sessions/{self.id}{path}", token or self.token, **options)

    def get(self, path="", token=None):
        return _content(self.call("GET", path, token))

    def change(self, **fields):
        return _content(self.call("PATCH", json=fields))

    def join(self, name="Someone"):
        joined = _content(self.server.call("POST", "/join", json={"join_code": self.join_code, "name": name}))
        return Participant(self.server, joined["participant_id"], joined["token"])

    def invite(self, **fields):
        joined = _content(self.call("POST", "/participants", json=fields))
        return Participant(self.server, joined["participant_id"], joined["token"])


@dataclass
class Participant:
    server: Server
    id: str
    token: str

    def call(self, method, path="", **options):
        return self.server.call(method, f"/me{path}", self.token, **options)

    def state(self):
        """The state once the server has done thinking."""
        state = _content(self.call("GET"))
        while state["status"] == "thinking":
            state = _content(self.call("GET", params={"after": state["version"], "wait": 30}))
        return state

    def send(self, question_id, choice, **more):
        return self.call("POST", "/answers", json={"question_id": question_id, "choice": choice} | more)

    def answer(self, choice="left"):
        """Answers the open question, and returns it."""
        question = self.state()["question"]
        _content(self.send(question["id"], choice))
        return question

    def undo(self, question_id):
        return self.call("POST", "/undo", json={"question_id": question_id})

    def finish(self, *weights):
        return Agent(self.server.url, self.token).run(taste(*weights))


class Listener:
    """A plain Socket.IO client that keeps what it hears."""

    def __init__(self, url, auth):
        self.heard, self._unread = [], queue.Queue()
        self.client = socketio.Client(reconnection=False, handle_sigint=False)
        self.client.on("*", self._hear)
        self.client.on("connect_error", lambda error: self._hear("connect_error", error["data"]))
        try:
            self.client.connect(url, auth=auth, transports=["websocket"], wait_timeout=30)
        except socketio.exceptions.ConnectionError:
            assert self.heard, "the connection failed without a reason"

    def _hear(self, event, data):
        self.heard.append((event, data))
        self._unread.put((event, data))

    def next(self, event, wanted=lambda data: True):
        while True:
            name, data = self._unread.get(timeout=60)
            if name == event and wanted(data):
                return data

    def call(self, event, payload=None):
        return self.client.call(event, payload, timeout=60)


@contextmanager
def serving(folder, *options, program=EITHEROR, **variables):
    """`eitheror serve`, with its output in the file `log` of the server that it yields."""
    folder.mkdir(exist_ok=True)
    log = folder / "output"
    command = [program, "serve", "--port", "0", "--data-dir", str(folder / "data"), *options]
    with log.open("w") as output:
        process = subprocess.Popen(
            command, cwd=folder, env=clean_environment() | variables, stdout=output, stderr=output
        )

    def link():
        assert process.poll() is None, log.read_text()
        return re.search(r"Open (http://\S+)/#key=(\S+)\n", log.read_text())

    try:
        server = Server(*eventually(link, 180).groups())
        server.process, server.log, server.data = process, log, folder / "data"
        yield server
    finally:
        if process.poll() is None:
            kill(family(process))
        process.wait()


def _content(response):
    assert response.is_success, response.text
    return response.json()
