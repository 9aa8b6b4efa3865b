import json
from copy import deepcopy

import pytest

from benchmarks.cluster import eventually
from benchmarks.service.people import random_problem
from tests.stack import VANS, error_of


def vans_with(first_row=None, **fields):
    problem = deepcopy(VANS) | fields
    if first_row is not None:
        problem["alternatives"][0]["values"] = first_row
    return problem


@pytest.mark.parametrize(
    ("problem", "settings", "cause"),
    [
        (vans_with(alternatives=VANS["alternatives"][:1]), {}, "from 2 to 50,000 alternatives"),
        (vans_with(alternatives=[]), {}, "alternatives"),
        (vans_with([1, 2]), {}, "ragged: 'Alder' has 2 values"),
        (vans_with([1, float("nan"), 3]), {}, "alternatives.0.values.1: Input should be a finite number"),
        (vans_with([1, "2", 3]), {}, "alternatives.0.values.1"),
        (vans_with(must_haves=[{"column": 0, "at_least": 1000}]), {}, "No alternative is left"),
        (vans_with([5e-324, 0, 0]), {}, "too close to 0"),
        (vans_with(budget={"costs": [1] * 6, "limit": 5e-324}), {}, "too close to 0"),
        (vans_with(budget={"costs": [1] * 6, "limit": 2, "max_count": 10**400}), {}, "max_count must be at most"),
        (vans_with(must_haves=[{"column": 0, "allowed": [10**400]}]), {}, "no levels"),
        (VANS, {"goal": "weights"}, "criteria alone"),
        ({"alternatives": [{"name": "Tea"}, {"name": "Coffee"}]}, {"hide_names": True}, "list"),
        (vans_with(kind="vibes"), {}, "problem.kind"),
        (VANS, {"rule": "dictator"}, "rule"),
        (VANS, {"model": "crystal-ball"}, "model"),
        (VANS, {"min_questions": 9, "max_questions": 3}, "min_questions"),
        (VANS, {"shortlist": 7}, "shortlist"),
        (VANS, {"max_question": 3}, "settings.max_question"),
    ],
)
def test_an_impossible_problem_names_its_cause(stack, problem, settings, cause):
    for path in ("/sessions", "/trials"):
        response = stack.call(
            "POST", path, stack.admin_key, content=json.dumps({"problem": problem, "settings": settings})
        )
        assert response.status_code in (400, 422)
        assert cause in response.json()["error"]["message"]


def test_a_large_problem_is_checked_by_a_worker_with_the_same_errors(stack):
    problem = random_problem(5_000, 6)
    assert len(stack.open(problem, max_questions=3).get("/result")["ranking"]) == 5_000
    problem["alternatives"][-1]["values"].pop()
    response = stack.call("POST", "/sessions", stack.admin_key, json={"problem": problem})
    assert error_of(response) == (422, "invalid_problem")
    assert "Row 4999" in response.text


def test_creation_is_idempotent(stack):
    def create(title):
        key = {"Idempotency-Key": "order 17: ünïcode".encode()}
        return stack.call("POST", "/sessions", stack.admin_key, key, json={"title": title, "problem": VANS})

    assert create("Once").json() == create("Once").json()
    assert error_of(create("Other")) == (409, "conflict")
    titles = [session["title"] for session in stack.call("GET", "/sessions", stack.admin_key).json()["sessions"]]
    assert (titles[0], titles.count("Once")) == ("Once", 1)


def test_joining_is_idempotent_by_outside_id_or_key(stack):
    session = stack.open()
    assert session.invite(external_id="user:*\r\n7") == session.invite(external_id="user:*\r\n7")
    body = {"join_code": f"{session.join_code[:4]}- {session.join_code[4:]}".lower()}
    first, again = (stack.call("POST", "/join", headers={"Idempotency-Key": "k" * 16}, json=body) for _ in range(2))
    assert first.json() == again.json()
    assert [person["external_id"] for person in session.get("/participants")["participants"]] == ["user:*\r\n7", None]
    guessable = stack.call("POST", "/join", headers={"Idempotency-Key": "1"}, json=body)
    assert error_of(guessable) == (400, "invalid_request")


def test_edits_keep_the_answers(stack):
    session = stack.open()
    answered = session.join().finish(0.8, 0.1, 0.1).answered

    def winner_after(**edit):
        assert session.call("PATCH", "/problem", json=edit).status_code == 204
        result = session.get("/result")
        assert result["answers_counted"] == answered
        return result["names"][result["best"]]

    rows = deepcopy(VANS["alternatives"])
    assert winner_after() == "Alder"
    assert winner_after(must_haves=[{"column": 1, "at_least": 90}]) == "Beech"
    rows.append({"name": "Gum", "values": [120, 60, 60]})
    assert winner_after(alternatives=rows, must_haves=[]) == "Gum"
    rows[6]["withdrawn"] = True
    assert winner_after(alternatives=rows) == "Alder"
    rows[5]["values"][0] = 100
    assert winner_after(alternatives=rows) == "Fir"
    assert error_of(session.call("PATCH", "/problem", json={"alternatives": rows[:3]})) == (422, "invalid_problem")
    assert len(session.get("/problem")["alternatives"]) == 7


def test_raising_the_cap_asks_those_who_had_reached_it(stack):
    session = stack.open(max_questions=1)
    participant = session.join()
    participant.answer()
    eventually(lambda: session.get()["finished"])
    settings = session.change(settings={"min_questions": 3, "max_questions": 9})["settings"]
    assert (settings["min_questions"], settings["max_questions"]) == (3, 9)
    eventually(lambda: participant.state()["status"] == "asking")


def test_weights_rules_and_removal_move_the_result(stack):
    session = stack.open(min_questions=10, max_questions=10, goal="each")
    ranger, loader = session.invite(name="Ranger", weight=9), session.invite(name="Loader")
    ranger.finish(0.9, 0.05, 0.05), loader.finish(0.05, 0.9, 0.05)
    assert [person.call("GET", "/result").json()["result"]["best"] for person in (ranger, loader)] == [0, 1]
    results = [session.get("/result")]
    for weight in (100, 9):
        session.call("PATCH", f"/participants/{loader.id}", json={"weight": weight})
        results.append(session.get("/result"))
    assert [result["best"] for result in results[:2]] == [0, 1]
    assert [result["weights_decided"] for result in results] == [each["best"] != results[2]["best"] for each in results]
    session.change(settings={"rule": "worst-off"})
    careful, mean = session.get("/result"), results[2]
    # Whom that rule chooses depends on the ids, which are random, and which seed each member's questions.
    assert careful["best"] == mean["choice_by_rule"]["worst-off"]
    assert mean["values"][0] - careful["values"][0] > mean["values"][3] - careful["values"][3] > 0

    with stack.socket(loader.token) as socket:
        socket.next("state")
        session.call("DELETE", f"/participants/{loader.id}")
        assert socket.next("revoked")["code"] == "unauthorized"
    result = session.get("/result")
    assert (result["best"], result["answers_counted"], result["members_counted"]) == (0, 10, 1)
    assert error_of(loader.call("GET")) == (401, "unauthorized")


def test_simulated_participants_finish_are_marked_and_go_in_one_step(stack):
    session = stack.open(max_questions=6)
    session.join("Real")
    session.call("POST", "/simulated", json={"count": 4})
    eventually(lambda: session.get()["turnout"]["finished"] == 4)
    assert [person["simulated"] for person in session.get("/participants")["participants"]] == [False] + [True] * 4
    explanation = session.get("/explanation")
    assert len(explanation["members"]) == session.get("/result")["members_counted"] == 4
    session.call("DELETE", "/simulated")
    assert {name: count for name, count in session.get()["turnout"].items() if count and name != "burst"} == {
        "joined": 1
    }
    assert session.get("/result")["answers_counted"] == 0


def test_a_shortlist_runs_through_the_service(stack):
    session = stack.open(shortlist=2)
    session.join().finish(0.05, 0.15, 0.8)
    result = session.get("/result")
    assert sorted(result["selection"]) == [2, 5]
    assert sum(result["probability_selected"]) == pytest.approx(2)


def test_the_papers_method_runs_through_the_service(stack):
    session = stack.open(method="paper", model="sum")
    session.join().finish(0.1, 0.1, 0.8)
    assert session.get("/result")["best"] == 2
    assert all(answer["right"]["index"] is not None for answer in session.get("/answers")["answers"])


def test_a_duplicate_has_the_problem_and_nobody_in_it(stack):
    session = stack.open(rule="fair")
    session.join().answer()
    copy = stack.session(session.call("POST", "/duplicate", stack.admin_key))
    assert copy.get("/problem") == session.get("/problem")
    assert (copy.get()["settings"]["rule"], copy.get()["turnout"]["joined"]) == ("fair", 0)
    assert copy.join_code != session.join_code


def test_a_deleted_session_leaves_the_disk(stack):
    session = stack.open()
    participant = session.join("Zebedee")
    participant.answer()
    eventually(lambda: stack.has_on_disk(b"Zebedee"))
    with stack.socket(session.token) as socket:
        socket.next("session")
        assert session.call("DELETE").status_code == 204
        socket.next("revoked")
    assert error_of(participant.call("GET")) == (401, "unauthorized")
    assert error_of(session.call("GET", token=stack.admin_key)) == (404, "not_found")
    assert error_of(stack.call("POST", "/join", json={"join_code": session.join_code})) == (404, "unknown_join_code")
    eventually(lambda: not stack.has_on_disk(b"Zebedee"))


def test_an_upload_is_read_and_its_questions_can_be_tried(stack):
    table = stack.call(
        "POST", "/tables", stack.admin_key, content="Van;Price\nAlder;1,5 €\nBeech;2,25 €\n".encode("cp1252")
    )
    assert [(column["values"], column["unit"]) for column in table.json()["columns"]] == [([1.5, 2.25], "€")]
    assert error_of(stack.call("POST", "/tables", stack.admin_key, content=b"")) == (422, "invalid_table")

    trial = {"problem": VANS, "answers": []}
    first = stack.call("POST", "/trials", stack.admin_key, json=trial).json()["question"]
    trial["answers"].append(first | {"choice": "skip"})
    assert stack.call("POST", "/trials", stack.admin_key, json=trial).json()["question"] not in (None, first)
