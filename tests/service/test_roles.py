"""Every role against every call and event, in its own session and in another."""

from functools import cached_property, partial

import pytest

from tests.service.samples import FORM, PANEL, TRIAGE, picture_file
from tests.stack import VANS

ADMIN, KEYS = {"admin"}, {"admin", "key"}
FACILITATORS = KEYS | {"facilitator"}
WATCHERS, PARTICIPANT = FACILITATORS | {"observer", "projector"}, {"participant"}
RESULTS = FACILITATORS | {"observer"}
ANYONE = None
SESSION, MEMBER = "/sessions/{id}", "/sessions/{id}/participants/{participant_id}"

CALLS = [
    ("POST", "/keys", ADMIN, {"name": "Another"}),
    ("GET", "/keys", ADMIN, None),
    ("DELETE", "/keys/{key_id}", ADMIN, None),
    ("POST", "/keys/{key_id}/handover", ADMIN, {"to": None}),
    ("PUT", SESSION + "/owner", ADMIN, {"to": None}),
    ("GET", "/key", KEYS, None),
    ("POST", "/tables", KEYS, b"Van,Range\nAlder,1\nBeech,2\n"),
    ("POST", "/plans", KEYS, {}),
    ("POST", "/cells", FACILITATORS, {"cells": []}),
    ("POST", "/pictures", FACILITATORS, picture_file()),
    ("GET", "/pictures/{picture}", ANYONE, None),
    ("GET", SESSION + "/pictures/{picture}", ANYONE, None),
    ("POST", "/trials", KEYS, {"problem": VANS}),
    ("POST", "/sessions", KEYS, {"problem": VANS}),
    ("POST", "/imports", KEYS, lambda cast: cast.export),
    ("GET", "/sessions", KEYS, None),
    ("POST", SESSION + "/duplicate", KEYS, None),
    ("GET", SESSION, WATCHERS, None),
    ("PATCH", SESSION, FACILITATORS, {"title": "New"}),
    ("DELETE", SESSION, FACILITATORS, None),
    ("GET", SESSION + "/problem", FACILITATORS, None),
    ("PATCH", SESSION + "/problem", FACILITATORS, {"must_haves": []}),
    ("POST", SESSION + "/finalise", FACILITATORS, None),
    ("GET", SESSION + "/links", FACILITATORS, None),
    ("DELETE", SESSION + "/links/{role}", FACILITATORS, None),
    ("POST", SESSION + "/tickets", FACILITATORS, {"count": 1}),
    ("POST", SESSION + "/retry", FACILITATORS, None),
    ("GET", SESSION + "/result", RESULTS, None),
    ("GET", SESSION + "/verdict", RESULTS, None),
    ("GET", SESSION + "/explanation", RESULTS, None),
    ("GET", SESSION + "/breakdown", RESULTS, None),
    ("GET", SESSION + "/segments", RESULTS, None),
    ("GET", SESSION + "/changes", RESULTS, None),
    ("GET", SESSION + "/answers", FACILITATORS, None),
    ("GET", SESSION + "/exports/{name}", FACILITATORS, None),
    ("GET", SESSION + "/participants", FACILITATORS, None),
    ("POST", SESSION + "/participants", FACILITATORS, {}),
    ("PATCH", MEMBER, FACILITATORS, {"weight": 1}),
    ("DELETE", MEMBER, FACILITATORS, None),
    ("POST", SESSION + "/removals", FACILITATORS, {"participant_ids": ["gone"]}),
    ("GET", MEMBER + "/result", FACILITATORS, None),
    ("POST", SESSION + "/simulated", FACILITATORS, {"count": 1}),
    ("DELETE", SESSION + "/simulated", FACILITATORS, None),
    ("GET", SESSION + "/ratings", FACILITATORS, None),
    ("POST", SESSION + "/ratings", FACILITATORS, FORM),
    ("GET", SESSION + "/comments", FACILITATORS, None),
    ("GET", SESSION + "/points", RESULTS, None),
    ("PUT", SESSION + "/points", FACILITATORS, None),
    ("DELETE", SESSION + "/points", FACILITATORS, None),
    ("POST", SESSION + "/scores", FACILITATORS, {"cases": [{"values": [0, 0, 3]}]}),
    ("POST", SESSION + "/scores/upload", FACILITATORS, b"Case,Pain,Risk,Wait\nOne,Mild,Low,3\n"),
    ("POST", "/invitation", ANYONE, lambda cast: {"join_code": cast.session.join_code}),
    ("POST", "/join", ANYONE, lambda cast: {"join_code": cast.session.join_code}),
    ("GET", "/me", PARTICIPANT, None),
    ("GET", "/me/session", PARTICIPANT, None),
    ("POST", "/me/merge", PARTICIPANT, lambda cast: {"token": cast.guest.token}),
    ("GET", "/me/ratings", PARTICIPANT, None),
    ("POST", "/me/ratings", PARTICIPANT, {"done": True}),
    ("POST", "/me/answers", PARTICIPANT, lambda cast: cast.answer),
    ("PUT", "/me/answers", PARTICIPANT, lambda cast: cast.answer),
    ("POST", "/me/undo", PARTICIPANT, lambda cast: {"question_id": cast.answer["question_id"]}),
    ("GET", "/me/answers", PARTICIPANT, None),
    ("GET", "/me/result", PARTICIPANT, None),
    ("GET", "/me/comment", PARTICIPANT, None),
    ("PUT", "/me/comment", PARTICIPANT, {"text": "Fine"}),
]
EVENTS = {"answer": PARTICIPANT, "replace": PARTICIPANT, "undo": PARTICIPANT, "sync": WATCHERS | PARTICIPANT}
# These leave a session unfit for other calls.
SPOILING = ("/keys/{key_id}", "/handover", "/owner", "/finalise", "/undo", "/merge", "/simulated")


class Cast:
    """A session of a facilitator's key, with an answer from each of some people, and a token for each role."""

    def __init__(self, stack, problem=VANS, people=1):
        self.stack, self.key = stack, stack.call("POST", "/keys", stack.admin_key, json={"name": "Kim"}).json()
        self.picture = None
        settings = {"max_questions": 2, "goal": "group" if "alternatives" in problem else "weights"}
        self.session = stack.session(
            stack.call("POST", "/sessions", self.key["key"], json={"problem": problem, "settings": settings})
        )
        for _ in range(people):
            self.participant = self.session.join()
            self.participant.call("POST", "/ratings", json={"done": True})
            self.answer = {"question_id": self.participant.answer("left")["id"], "choice": "left"}
        self.session.get("/result")
        links = {role: token for role, token in self.session.get("/links").items() if role in WATCHERS}
        self.tokens = {"admin": stack.admin_key, "key": self.key["key"], "participant": self.participant.token} | links

    @cached_property
    def export(self):
        return self.session.get("/exports/session.json")

    @cached_property
    def guest(self):
        return self.session.join()

    def show_picture(self):
        self.picture = self.stack.call("POST", "/pictures", self.session.token, content=picture_file()).json()["id"]
        edit = {"op": "replace", "path": "/alternatives/0/details", "value": [self.picture]}
        assert self.session.call("PATCH", "/problem", json={"patch": [edit]}).is_success

    def status(self, method, path, body, token):
        ids = {"id": self.session.id, "participant_id": self.participant.id, "key_id": self.key["id"]}
        path = path.format(**ids, role="projector", name="answers.csv", picture=self.picture)
        body = body(self) if callable(body) else body
        content = {"content": body} if isinstance(body, bytes) else {"json": body}
        query = {"row": 1} if path.endswith("/breakdown") else None
        return self.stack.call(method, path, token, params=query, **content).status_code

    def forgeries(self, other):
        participant = self.tokens["participant"]
        return {
            "none": "",
            "nonsense": "let-me-in",
            "promoted": self.tokens["observer"].replace("observer", "facilitator"),
            "moved": other.tokens["facilitator"].replace(other.session.id, self.session.id),
            "unsigned": participant[: participant.rindex(".") + 1],
            "borrowed": other.key["key"].replace(other.key["id"], self.key["id"]),
            "revoked": other.revoked_key,
        }


@pytest.fixture(scope="module")
def other(stack):
    cast, key = Cast(stack), stack.call("POST", "/keys", stack.admin_key, json={"name": "Gone"}).json()
    assert stack.call("DELETE", f"/keys/{key['id']}", stack.admin_key).status_code == 204
    cast.revoked_key = key["key"]
    return cast


@pytest.fixture(scope="module")
def shared(stack):
    """Enough people for everything to be shown."""
    table, points = Cast(stack, VANS | {"details": [{"name": "Photo", "kind": "picture"}]}, 3), Cast(stack, TRIAGE, 3)
    table.show_picture()
    return {"table": table, "points": points, "ratings": Cast(stack, PANEL)}


def test_the_table_lists_every_call_and_event(stack):
    document = stack.call("GET", "/openapi.json").json()
    served = {(method.upper(), path) for path, methods in document["paths"].items() for method in methods}
    assert served == {(method, "/api/v1" + path) for method, path, *_ in CALLS}
    events = document["x-socketio"]["events"]
    assert {name for name, event in events.items() if event["direction"] == "from client"} == set(EVENTS)


@pytest.mark.parametrize(("method", "path", "allowed", "body"), CALLS, ids=[f"{call[0]} {call[1]}" for call in CALLS])
def test_each_role_against_each_call(stack, other, shared, method, path, allowed, body):
    kind = "points" if "/points" in path or "/scores" in path else "ratings" if "/ratings" in path else "table"
    deletes = method == "DELETE" and kind == "table"
    cast = Cast(stack) if deletes or path.endswith(SPOILING) else shared[kind]
    status = partial(cast.status, method, path, body)
    if allowed is ANYONE:
        assert status("") in (200, 201)
        return
    assert {status(token) for token in cast.forgeries(other).values()} == {401}
    assert {role: status(token) for role, token in cast.tokens.items() if role not in allowed} == dict.fromkeys(
        cast.tokens.keys() - allowed, 403
    )
    if "{" in path:
        assert {status(token) for role, token in other.tokens.items() if role != "admin"} == {403}
    for turn, role in enumerate(sorted(allowed)):
        cast = Cast(stack) if deletes and turn else cast
        assert cast.status(method, path, body, cast.tokens[role]) in (200, 201, 204)


@pytest.mark.parametrize("role", sorted(WATCHERS | PARTICIPANT))
def test_each_role_against_each_event(stack, other, role):
    cast = Cast(stack)
    payloads = {
        "answer": cast.answer,
        "replace": cast.answer,
        "undo": {"question_id": cast.answer["question_id"]},
        "sync": None,
    }
    with stack.socket(cast.tokens[role], session_id=cast.session.id) as socket:
        refusals = {event: (socket.call(event, payloads[event]) or {}).get("error", {}).get("code") for event in EVENTS}
        assert refusals == {event: None if role in allowed else "forbidden" for event, allowed in EVENTS.items()}
        other.session.change(title="Elsewhere")
        cast.session.join().finish(1, 1, 1)
        cast.session.get("/result")
        cast.session.change(title="Last")
        socket.next("state" if role == "participant" else "session", lambda data: data["edition"] == 1)
    expected = {"participant": {"state"}, "observer": {"session"}, "projector": {"session"}}
    assert {event for event, _ in socket.heard} == expected.get(role, {"session", "participant_finished"})
    assert other.session.id not in str(socket.heard)
    assert any(data.get("result") for _, data in socket.heard) == (role in RESULTS)


def test_a_socket_needs_a_genuine_token_of_its_session(stack, other):
    cast = Cast(stack)
    for token in cast.forgeries(other).values():
        with stack.socket(token) as socket:
            assert socket.next("connect_error")["code"] == "unauthorized"
    for role in ("facilitator", "key"):
        with stack.socket(other.tokens[role], session_id=cast.session.id) as socket:
            assert socket.next("connect_error")["code"] == "forbidden"


def test_showing_results_opens_them_to_this_sessions_roles_only(stack, other):
    cast = Cast(stack)
    cast.session.change(results_shown=True)
    for path in (SESSION + "/result", SESSION + "/verdict", SESSION + "/explanation"):
        assert {cast.status("GET", path, None, token) for token in cast.tokens.values()} == {200}
        assert cast.status("GET", path, None, other.tokens["participant"]) == 403


def test_a_revoked_link_stops_working_at_once(stack):
    cast = Cast(stack)
    with stack.socket(cast.tokens["observer"]) as socket:
        socket.next("session")
        links = cast.session.call("DELETE", "/links/observer").json()
        socket.next("revoked")
    assert [cast.status("GET", SESSION, None, token) for token in (cast.tokens["observer"], links["observer"])] == [
        401,
        200,
    ]
    assert links["projector"] == cast.tokens["projector"]


def test_a_socket_cannot_outlive_its_token_by_faking_a_disconnect(stack):
    cast = Cast(stack)
    with stack.socket(cast.tokens["facilitator"]) as socket:
        socket.call("disconnect")
        cast.session.call("DELETE", "/links/facilitator")
        cast.participant.finish(1, 1, 1)
        assert socket.call("sync")["error"]["code"] == "unauthorized"
    assert "participant_finished" not in dict(socket.heard)
