"""Every role against every call and event, in its own session and in another."""

from functools import partial

import pytest

from tests.stack import VANS

ADMIN, FACILITATORS = {"admin"}, {"admin", "facilitator"}
WATCHERS, PARTICIPANT = FACILITATORS | {"observer", "projector"}, {"participant"}
RESULTS = FACILITATORS | {"observer"}
ANYONE = None
SESSION, MEMBER = "/sessions/{id}", "/sessions/{id}/participants/{participant_id}"

CALLS = [
    ("POST", "/tables", ADMIN, b"Van,Range\nAlder,1\nBeech,2\n"),
    ("POST", "/trials", ADMIN, {"problem": VANS}),
    ("POST", "/sessions", ADMIN, {"problem": VANS}),
    ("POST", "/imports", ADMIN, lambda cast: cast.session.get("/exports/session.json")),
    ("GET", "/sessions", ADMIN, None),
    ("POST", SESSION + "/duplicate", ADMIN, None),
    ("GET", SESSION, WATCHERS, None),
    ("PATCH", SESSION, FACILITATORS, {"title": "New"}),
    ("DELETE", SESSION, FACILITATORS, None),
    ("GET", SESSION + "/problem", FACILITATORS, None),
    ("PATCH", SESSION + "/problem", FACILITATORS, {"must_haves": []}),
    ("GET", SESSION + "/links", FACILITATORS, None),
    ("DELETE", SESSION + "/links/{role}", FACILITATORS, None),
    ("POST", SESSION + "/retry", FACILITATORS, None),
    ("GET", SESSION + "/result", RESULTS, None),
    ("GET", SESSION + "/verdict", RESULTS, None),
    ("GET", SESSION + "/explanation", RESULTS, None),
    ("GET", SESSION + "/answers", FACILITATORS, None),
    ("GET", SESSION + "/exports/{name}", FACILITATORS, None),
    ("GET", SESSION + "/participants", FACILITATORS, None),
    ("POST", SESSION + "/participants", FACILITATORS, {}),
    ("PATCH", MEMBER, FACILITATORS, {"weight": 2}),
    ("DELETE", MEMBER, FACILITATORS, None),
    ("GET", MEMBER + "/result", FACILITATORS, None),
    ("POST", SESSION + "/simulated", FACILITATORS, {"count": 1}),
    ("DELETE", SESSION + "/simulated", FACILITATORS, None),
    ("POST", "/invitation", ANYONE, lambda cast: {"join_code": cast.session.join_code}),
    ("POST", "/join", ANYONE, lambda cast: {"join_code": cast.session.join_code}),
    ("GET", "/me", PARTICIPANT, None),
    ("GET", "/me/session", PARTICIPANT, None),
    ("POST", "/me/answers", PARTICIPANT, lambda cast: cast.answer),
    ("POST", "/me/undo", PARTICIPANT, lambda cast: {"question_id": cast.answer["question_id"]}),
    ("GET", "/me/answers", PARTICIPANT, None),
    ("GET", "/me/result", PARTICIPANT, None),
]
EVENTS = {"answer": PARTICIPANT, "undo": PARTICIPANT, "sync": WATCHERS | PARTICIPANT}


class Cast:
    """A session with one answer, and a token for each role."""

    def __init__(self, stack):
        self.stack, self.session = stack, stack.open(max_questions=2)
        self.participant = self.session.join()
        self.answer = {"question_id": self.participant.answer("left")["id"], "choice": "left"}
        self.session.get("/result")
        self.tokens = {"admin": stack.admin_key, "participant": self.participant.token} | self.session.get("/links")

    def status(self, method, path, body, token):
        path = path.format(id=self.session.id, participant_id=self.participant.id, role="observer", name="answers.csv")
        body = body(self) if callable(body) else body
        content = {"content": body} if isinstance(body, bytes) else {"json": body}
        return self.stack.call(method, path, token, **content).status_code

    def forgeries(self, other):
        participant = self.tokens["participant"]
        return {
            "none": "",
            "nonsense": "let-me-in",
            "promoted": self.tokens["observer"].replace("observer", "facilitator"),
            "moved": other.tokens["facilitator"].replace(other.session.id, self.session.id),
            "unsigned": participant[: participant.rindex(".") + 1],
        }


@pytest.fixture(scope="module")
def other(stack):
    return Cast(stack)


def test_the_table_lists_every_call_and_event(stack):
    document = stack.call("GET", "/openapi.json").json()
    served = {(method.upper(), path) for path, methods in document["paths"].items() for method in methods}
    assert served == {(method, "/api/v1" + path) for method, path, *_ in CALLS}
    events = document["x-socketio"]["events"]
    assert {name for name, event in events.items() if event["direction"] == "from client"} == set(EVENTS)


@pytest.mark.parametrize(("method", "path", "allowed", "body"), CALLS, ids=[f"{call[0]} {call[1]}" for call in CALLS])
def test_each_role_against_each_call(stack, other, method, path, allowed, body):
    cast = Cast(stack)
    status = partial(cast.status, method, path, body)
    if allowed is ANYONE:
        assert status("") in (200, 201)
        return
    assert {status(token) for token in cast.forgeries(other).values()} == {401}
    assert {role: status(token) for role, token in cast.tokens.items() if role not in allowed} == dict.fromkeys(
        cast.tokens.keys() - allowed, 403
    )
    if allowed != PARTICIPANT:
        assert {status(token) for role, token in other.tokens.items() if role != "admin"} == {403}
    for role in allowed:
        cast = Cast(stack) if method == "DELETE" else cast
        assert cast.status(method, path, body, cast.tokens[role]) in (200, 201, 204)


@pytest.mark.parametrize("role", sorted(WATCHERS | PARTICIPANT))
def test_each_role_against_each_event(stack, other, role):
    cast = Cast(stack)
    payloads = {"answer": cast.answer, "undo": {"question_id": cast.answer["question_id"]}, "sync": None}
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
    with stack.socket(other.tokens["facilitator"], session_id=cast.session.id) as socket:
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
