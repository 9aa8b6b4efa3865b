from concurrent.futures import ThreadPoolExecutor

import pytest

from eitheror_service.client import Agent, ApiError
from tests.stack import error_of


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
