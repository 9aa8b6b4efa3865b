import io
import json
import re
from datetime import UTC, datetime
from zipfile import ZipFile

import pytest

from eitheror_service.client import Agent, Client
from tests.service.samples import copy_of, reason_of, rows_of
from tests.stack import VANS, error_of, taste

NAMES = [alternative["name"] for alternative in VANS["alternatives"]]


def test_others_get_aggregates_only(stack):
    session = stack.open(max_questions=6)
    people = [session.join(f"Person {number}") for number in range(3)]
    for person in people:
        person.finish(0.6, 0.3, 0.1)
    session.change(results_shown=True)
    links = session.get("/links")
    assert all(person.id in json.dumps(session.get("/explanation")) for person in people)
    for token in (links["observer"], links["projector"], people[0].token):
        seen = json.dumps([session.get(path, token) for path in ("/result", "/explanation")])
        assert not any(person.id in seen for person in people)
        assert "Person" not in seen
        assert session.get("/explanation", token)["aggregate"]["taste"]
    assert {answer["participant_id"] for answer in people[0].call("GET", "/answers").json()["answers"]} == {
        people[0].id
    }
    assert session.get(token=links["observer"])["join_code"] is None


def test_ones_own_result_does_not_give_away_the_groups(stack):
    session = stack.open(max_questions=8)
    spy = session.join()
    before = spy.call("GET", "/result").json()
    for _ in range(3):
        session.join().finish(0.9, 0.05, 0.05)
    assert session.get("/result")["best"] == 0
    assert spy.call("GET", "/result").json() == before
    assert error_of(session.call("GET", "/result", spy.token)) == (403, "results_hidden")


def test_hidden_names_reach_the_facilitator_alone(stack):
    session = stack.open(hide_names=True, what_if=False, max_questions=5)
    people = [session.join() for _ in range(3)]
    links = session.get("/links")
    with stack.socket(people[0].token) as own, stack.socket(links["projector"]) as projector:
        for person in people:
            person.finish(0.2, 0.7, 0.1)
        session.change(results_shown=True)
        projector.next("session", lambda update: update["result"] and update["finished"])
    seen = [own.heard, projector.heard]
    seen += [people[0].call("GET", path).json() for path in ("/session", "/answers", "/result")]
    seen += [
        session.get(path, token)
        for path in ("/result", "/explanation")
        for token in (people[0].token, links["observer"])
    ]
    assert "Option 2" in json.dumps(seen)
    assert not re.search("|".join(NAMES), json.dumps(seen))
    assert session.get("/result")["names"] == NAMES
    assert "Beech" in session.get("/explanation")["aggregate"]["sentence"]
    assert "Option" not in session.call("GET", "/exports/answers.csv").text
    assert error_of(session.call("PATCH", json={"settings": {"hide_names": False}})) == (422, "invalid_problem")


def test_an_anonymous_session_keeps_no_names_times_or_order(stack):
    session = stack.open(anonymous=True, max_questions=1)
    with stack.socket(session.token) as socket:
        people = [session.join("Quentin") for _ in range(8)]
        for person in people:
            person.answer()
        socket.next("session_finished")
    paths = ["", "/participants", "/answers", "/explanation", "/exports/session.json", "/exports/answers.csv"]
    texts = {path: session.call("GET", path).text for path in paths}
    workbook = ZipFile(io.BytesIO(session.call("GET", "/exports/session.xlsx").content))
    texts["xlsx"] = workbook.read("xl/sharedStrings.xml").decode()
    for text in [*texts.values(), json.dumps(socket.heard)]:
        assert "Quentin" not in text
        assert datetime.now(UTC).date().isoformat() not in text
    by_id = sorted(person.id for person in people)
    for path in texts.keys() - {"", "/explanation"}:
        assert sorted(by_id, key=texts[path].index) == by_id
    assert not any(person.id in json.dumps(socket.heard) + stack.log.read_text() for person in people)
    assert not stack.has_on_disk(b"Quentin")
    assert {person["token"] for person in session.get("/participants")["participants"]} == {None}


def test_an_anonymous_session_refuses_what_would_identify(stack):
    session = stack.open(anonymous=True)
    assert error_of(session.call("POST", "/participants", json={"external_id": "7"})) == (403, "forbidden")
    assert error_of(session.call("PATCH", f"/participants/{session.join().id}", json={"weight": 2})) == (
        403,
        "forbidden",
    )
    assert error_of(session.call("PATCH", json={"settings": {"anonymous": False}})) == (422, "invalid_problem")


def test_with_personal_links_only_the_code_admits_nobody(stack):
    session = stack.open(personal_links_only=True)
    assert error_of(stack.call("POST", "/join", json={"join_code": session.join_code})) == (403, "forbidden")
    assert session.invite(name="Invited").state()["status"] == "asking"


def test_tokens_stay_out_of_the_log(stack):
    session = stack.open()
    participant = session.join()
    participant.answer()
    participant.send("stale", "left")
    with stack.socket(participant.token + "x"), stack.socket(session.token):
        pass
    assert not any(token.rpartition(".")[2] in stack.log.read_text() for token in (session.token, participant.token))


@pytest.mark.parametrize("page", ["/", "/join", "/watch"])
def test_pages_have_a_strict_policy(stack, page):
    response = stack.http.get(page)
    policy = response.headers["Content-Security-Policy"]
    assert response.status_code == 200
    assert all(rule in policy for rule in ("default-src 'none'", "script-src 'self';", "frame-ancestors 'none'"))
    assert "unsafe" not in policy
    assert response.headers["Referrer-Policy"] == "no-referrer"
    assert "Set-Cookie" not in response.headers


def test_a_loopback_link_says_that_phones_cannot_reach_it(stack):
    [warning] = stack.open().get()["warnings"]
    assert warning["code"] == "local_only"
    assert "--host 0.0.0.0" in warning["message"]


@pytest.mark.parametrize("weights", [[1], [3, 1, 1]], ids=["one respondent", "one outweighs the rest"])
def test_a_result_that_is_one_persons_shows_others_the_choice_alone(stack, weights):
    session = stack.open(max_questions=5)
    spy = session.join()
    blank = spy.call("GET", "/result").json()["result"]
    for weight in weights:
        session.invite(weight=weight).finish(0.8, 0.15, 0.05)
    session.change(results_shown=True)
    own, observer = session.get("/result"), session.get("/links")["observer"]
    assert (own["revealing"], own["unequal_weights"], len(own["ranking"])) == (True, len(weights) > 1, 6)
    seen = session.get("/result", observer)
    assert (seen["selection_names"], seen["ranking"], seen["leaders"], seen["values"]) == (["Alder"], [0], [], [])
    assert session.get(token=observer)["result"]["leaders"] == []
    for explanation in (session.get("/explanation", observer), session.get("/explanation?public=true")):
        assert {name for name, part in explanation["aggregate"].items() if part} == {"members_counted", "sentence"}
        assert (explanation["members"], explanation["result"]["leaders"]) == ([], [])
    assert spy.call("GET", "/result").json()["result"] == blank
    assert reason_of(session.call("GET", "/breakdown?row=1", observer)) == (403, "too-few")
    assert session.get("/breakdown?row=5")["margin"].items() >= {"winner": 0, "runner_up": 5}.items()


@pytest.mark.parametrize("anonymous", [False, True])
def test_a_small_segment_is_seen_only_by_a_named_sessions_facilitator(stack, anonymous):
    question = {"name": "Site", "options": ["Leeds", "York", "Hull"]}
    body = {"problem": VANS, "settings": {"anonymous": anonymous, "max_questions": 6}, "segment_questions": [question]}
    session = stack.session(stack.call("POST", "/sessions", stack.admin_key, json=body))

    def take_part(site, *weights):
        with Client(stack.url) as client:
            Agent(stack.url, client.join(session.join_code, tags={"Site": site}).token).run(taste(*weights))

    def sizes(query="", token=None):
        return {
            each.get("name"): each["size"]
            for split in session.get(f"/segments{query}", token)["splits"]
            for each in split["segments"]
        }

    for _ in range(3):
        take_part("Leeds", 0.9, 0.05, 0.05), take_part("York", 0.05, 0.9, 0.05)
    observer = session.get("/links")["observer"]
    assert sizes() == sizes(token=observer) == {"Leeds": 3, "York": 3}
    assert copy_of(session).get("/segments") == session.get("/segments")
    take_part("Hull", 0.05, 0.05, 0.9)
    # The whole less Leeds and York would be the one person in Hull.
    assert sum(sizes(token=observer).values()) <= 4
    assert sizes("?public=true") == sizes(token=observer)
    assert sizes() == (sizes(token=observer) if anonymous else {"Leeds": 3, "York": 3, "Hull": 1})
    told = [
        session.get("/participants"),
        session.get("/exports/session.json")["participants"],
        rows_of(session, "weights.csv"),
    ]
    assert ["Hull" in json.dumps(each) for each in told] == [not anonymous] * 3
    assert sum(bool(person["tags"]) for person in told[1]) == (3 if anonymous else 7)


def test_an_anonymous_export_does_not_tie_a_comment_to_its_writer(stack):
    session = stack.open(anonymous=True)
    people = sorted((session.join() for _ in range(3)), key=lambda person: person.id)
    people[-1].call("PUT", "/comment", json={"text": "I run the night shift"})
    listed = sorted(session.get("/exports/session.json")["participants"], key=lambda each: each["participant_id"])
    assert [each["comment"] for each in listed] == ["I run the night shift", "", ""]
