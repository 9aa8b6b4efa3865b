from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest

from benchmarks.cluster import eventually
from eitheror_service.client import Agent, ApiError
from tests.stack import VANS, error_of


@pytest.fixture
def session(stack):
    return stack.open()


@pytest.fixture
def participant(session):
    return session.join()


def test_agents_reach_the_alternative_that_their_tastes_favour(stack, session):
    tastes = [(0.1, 0.8, 0.1), (0.2, 0.7, 0.1), (0.1, 0.7, 0.2)]
    people = [session.join() for _ in tastes]
    with stack.socket(session.token) as facilitator, ThreadPoolExecutor() as pool:
        ends = list(pool.map(lambda person, weights: person.finish(*weights), people, tastes))
        finished = facilitator.next("session_finished")
    result = session.get("/result")
    assert result["names"][result["best"]] == finished["result"]["leaders"][0]["name"] == "Beech"
    assert result["answers_counted"] == finished["turnout"]["answers"] == sum(end.answered for end in ends)
    assert all(5 <= end.answered <= 25 for end in ends)
    announced = [data["participant_id"] for event, data in facilitator.heard if event == "participant_finished"]
    assert sorted(announced) == sorted(person.id for person in people)


def test_an_answer_sent_twice_counts_once(session, participant):
    question = participant.answer("left")
    participant.answer("right")
    assert participant.send(question["id"], "left").json() == {"answered": 1}
    assert [answer["choice"] for answer in session.get("/answers")["answers"]] == ["left", "right"]


def test_racing_answers_count_once(session, participant):
    question = participant.state()["question"]
    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(lambda choice: participant.send(question["id"], choice), ["left", "right"] * 4))
    assert sorted(reply.status_code for reply in replies) == [200] * 4 + [409] * 4
    assert len(session.get("/answers")["answers"]) == 1


@pytest.mark.parametrize("other", [{"choice": "right"}, {"choice": "left", "strong": True}])
def test_another_answer_to_an_old_question_is_stale(participant, other):
    question = participant.answer("left")
    assert error_of(participant.send(question["id"], **other)) == (409, "stale_question")


def test_nobody_answers_anothers_question(session, participant):
    assert error_of(participant.send(session.join().state()["question"]["id"], "left")) == (409, "stale_question")


def test_undo_asks_the_same_pair_under_a_new_id(session, participant):
    first, second = participant.answer("left"), participant.answer("right")
    interrupted = participant.state()["question"]
    assert participant.undo(first["id"]).json() == {"answered": 1}
    state = participant.state()
    assert state["question"] == first | {"id": state["question"]["id"]}
    assert state["question"]["id"] not in {first["id"], second["id"], interrupted["id"]}
    assert state["last_question_id"] == second["id"]

    assert participant.undo(first["id"]).json() == {"answered": 1}
    assert participant.state() == state
    assert error_of(participant.send(interrupted["id"], "left")) == (409, "stale_question")
    assert [answer["question_id"] for answer in session.get("/answers")["answers"]] == [second["id"]]
    assert session.get("/result")["answers_counted"] == 1
    assert error_of(participant.undo("no-such-question")) == (404, "not_found")


def test_undo_brings_back_someone_who_was_done(stack):
    session = stack.open(max_questions=2)
    participant = session.join()
    participant.answer(), participant.answer()
    done = participant.state()
    assert (done["status"], done["question"], done["progress"]) == ("done", None, 1)
    participant.undo(done["last_question_id"])
    assert participant.state()["status"] == "asking"
    assert participant.state()["progress"] == 0.5
    assert session.get()["turnout"].items() >= {"joined": 1, "finished": 0, "failed": 0, "answers": 1}.items()


def test_a_long_poll_returns_the_next_version_or_the_same_state(participant):
    state = participant.state()
    assert participant.call("GET", params={"after": state["version"], "wait": 0.05}).json() == state
    with ThreadPoolExecutor() as pool:
        polled = pool.submit(participant.call, "GET", params={"after": state["version"], "wait": 30})
        participant.answer()
    assert polled.result().json()["answered"] == 1


def test_every_socket_of_a_participant_follows_along(stack, participant):
    with stack.socket(participant.token) as phone, stack.socket(participant.token) as laptop:
        asked = phone.next("state", lambda state: state["status"] == "asking")
        assert phone.call("answer", {"question_id": asked["question"]["id"], "choice": "equal"}) == {"answered": 1}
        later = laptop.next("state", lambda state: state["status"] == "asking" and state["answered"] == 1)
        assert later["version"] > asked["version"]
        laptop.client.emit("sync")
        assert laptop.next("state", lambda state: state["version"] >= later["version"]) == later
        assert laptop.call("undo", {"question_id": asked["question"]["id"]}) == {"answered": 0}


@pytest.mark.parametrize(
    ("event", "payload", "cause"),
    [
        ("answer", None, "dictionary"),
        ("answer", {"choice": "left"}, "question_id"),
        ("answer", {"question_id": "x", "choice": "up"}, "choice"),
        ("answer", {"question_id": "x", "choice": "left", "strong": "yes"}, "strong"),
        ("answer", {"question_id": "x", "choice": "left", "strng": True}, "strng"),
        ("vote", {}, "no such event"),
    ],
)
def test_a_malformed_event_names_its_cause_and_the_session_goes_on(stack, participant, event, payload, cause):
    with stack.socket(participant.token) as socket:
        error = socket.call(event, payload)["error"]
        assert error["code"] == "invalid_request"
        assert cause in error["message"]
        question = participant.state()["question"]
        assert socket.call("answer", {"question_id": question["id"], "choice": "left"}) == {"answered": 1}


def test_a_closed_session_takes_no_answers_until_it_reopens(stack, session, participant):
    asked = participant.state()
    with stack.socket(participant.token) as socket:
        socket.next("state")
        session.change(status="closed")
        closed = socket.next("state", lambda state: state["status"] == "closed")
    assert closed["version"] > asked["version"]
    assert closed["question"] is None
    assert error_of(participant.send(asked["question"]["id"], "left")) == (409, "stale_question")
    assert error_of(stack.call("POST", "/join", json={"join_code": session.join_code})) == (409, "session_closed")
    session.change(status="open")
    assert participant.answer() == asked["question"]


def test_an_agent_with_a_wrong_token_is_told_so(stack, participant):
    with pytest.raises(ApiError, match="unauthorized"):
        Agent(stack.url, participant.token[:-2]).run(lambda question: "left")


def test_a_worker_that_starts_anew_reads_the_whole_of_a_long_log(stack):
    session = stack.open(min_questions=10, max_questions=10)
    participant = session.join()
    for _ in range(7):
        participant.answer()
    session.change(settings={"rule": "fair"})
    participant.finish(1, 1, 1)
    assert participant.state()["answered"] == 10


def test_a_changed_answer_takes_the_old_ones_place_and_the_open_question_stays(session, participant):
    first, second = participant.answer("left"), participant.answer("left")
    asked, change = participant.state()["question"], {"question_id": first["id"], "choice": "right"}
    for _ in range(3):
        assert participant.call("PUT", "/answers", json=change).json() == {"answered": 2}
    given = [(answer["question_id"], answer["choice"]) for answer in session.get("/answers")["answers"]]
    assert given == [(first["id"], "right"), (second["id"], "left")]
    assert (participant.state()["question"], session.get("/result")["answers_counted"]) == (asked, 2)
    assert participant.undo(first["id"]).json() == {"answered": 1}
    for gone in (first, asked):
        assert error_of(participant.call("PUT", "/answers", json=change | {"question_id": gone["id"]}))[0] == 404


def test_an_edit_renews_the_open_question_and_undo_brings_back_no_withdrawn_row(stack):
    session = stack.open(what_if=False)
    participant = session.join()
    answered, shown = participant.answer(), participant.state()["question"]
    gone = {answered["left"]["index"], shown["left"]["index"]}
    rows = [row | {"withdrawn": index in gone} for index, row in enumerate(VANS["alternatives"])]
    assert session.call("PATCH", "/problem", json={"alternatives": rows}).is_success
    assert error_of(participant.send(shown["id"], "left")) == (409, "stale_question")
    for _ in range(2):
        question = participant.state()["question"]
        assert not gone & {question["left"]["index"], question["right"]["index"]}
        participant.undo(answered["id"])


def test_each_new_result_is_pushed_to_phones_and_projector_under_one_version(stack, session):
    ana, ben = session.invite(), session.invite()
    ana.finish(1, 0, 0), ben.finish(0, 1, 0)
    assert ana.state()["result_version"] is None
    session.change(results_shown=True)
    with stack.socket(ana.token) as phone, stack.socket(session.get("/links")["projector"]) as projector:
        before = session.get("/result")["version"]
        session.call("PATCH", f"/participants/{ben.id}", json={"weight": 6})
        version = phone.next("state", lambda state: (state["result_version"] or 0) > before)["result_version"]
        projector.next("session", lambda update: update["result"]["version"] == version)
    assert session.get("/explanation")["version"] == session.get("/result")["version"] == version


def test_a_finished_session_is_never_left_open_with_nobody_to_ask(stack):
    session = stack.open(min_questions=1, tolerance=0.5)
    people = [session.join(), session.join()]
    for settings in ({"tolerance": 0.5}, {"tolerance": 0.003}):
        session.change(settings=settings)
        while not session.get("/result")["up_to_date"] or not session.get()["finished"]:
            people[0].finish(1, 0.9, 0), people[1].finish(0.9, 1, 0)
        assert session.get("/result")["status"] != "open"


def test_someone_who_was_asked_again_and_has_left_is_released_once_the_result_no_longer_needs_them(stack):
    session = stack.open(min_questions=1, tolerance=0.5)
    participant = session.join()
    participant.finish(1, 0.9, 0)
    eventually(lambda: session.get()["finished"])
    session.change(settings={"tolerance": 0})
    eventually(lambda: participant.state()["status"] == "asking")
    session.change(settings={"tolerance": 0.5})
    eventually(lambda: session.get()["finished"])
    assert participant.state()["status"] == "done"


def test_the_result_waits_for_those_who_are_expected_until_the_session_closes(stack):
    session = stack.open(expected=3)
    session.join().finish(0, 1, 0)
    result = session.get("/result")
    assert (result["status"], result["waiting"], session.get()["finished"]) == ("open", 2, False)
    with stack.socket(session.token) as facilitator:
        session.change(closes_at=(datetime.now(UTC) + timedelta(seconds=1)).isoformat())
        finished = facilitator.next("session_finished")
    assert (finished["status"], finished["result"]["waiting"]) == ("closed", 0)
    assert session.change(status="open")["closes_at"] is None
    assert session.join().state()["status"] == "asking"


def test_ratings_come_before_the_questions_show_on_the_cards_and_count_in_the_result(stack):
    skill = {"name": "Skill", "levels": ["Poor", "Fair", "Good"], "rated": True}
    rows = [{"name": name, "values": [None, None]} for name in "ABC"]
    session = stack.open({"criteria": [skill, skill | {"name": "Fit"}], "alternatives": rows}, what_if=False)
    participant = session.join()

    def rate(levels, **more):
        ratings = [{"row": row, "column": column, "level": level} for (row, column), level in levels.items()]
        return participant.call("POST", "/ratings", json={"ratings": ratings} | more)

    for cell, level in [((3, 0), 0), ((0, 2), 0), ((0, 0), 3)]:
        assert error_of(rate({cell: level})) == (400, "invalid_request")
    levels = {(0, 0): 2, (0, 1): 0, (1, 0): 0, (1, 1): 2, (2, 0): 1, (2, 1): 1}
    assert rate(levels).is_success
    assert participant.state()["status"] == "rating"
    for changed in ({}, {(2, 0): 2, (2, 1): 2}):
        levels |= changed
        assert rate(changed, done=True).is_success
        question = participant.state()["question"]
        for side in (question["left"], question["right"]):
            assert side["values"] == [levels[side["index"], 0], levels[side["index"], 1]]
    assert session.get("/result")["best"] == 2
    session.call("POST", "/simulated", json={"count": 1})
    eventually(lambda: session.get()["turnout"]["answers"])
    assert len(session.get("/ratings")["ratings"]) == 2 * len(levels)
    session.change(status="closed")
