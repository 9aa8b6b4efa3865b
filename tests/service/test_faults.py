"""Parts die, fill up and fail. No acknowledged answer is lost, and none counts twice."""

import json
import shutil
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from threading import Event

import psutil
import pytest

import eitheror
from benchmarks.cluster import ADMIN_KEY, Cluster, await_ready, eventually, family, kill, status_of
from benchmarks.service.people import random_problem
from eitheror.problem import Answer, Question, Side
from eitheror_service import problems
from eitheror_service.client import Agent, ApiError
from eitheror_service.launcher.data_folder import DataFolder
from eitheror_service.messages.problems import ProblemSpec
from tests.stack import Server, error_of, taste

AGENTS = 50


class Running:
    def __init__(self, cluster):
        self.cluster, self.redis = cluster, cluster.start_redis()
        self.start_workers()
        self.web, self.url = cluster.start_web()
        await_ready(self.url)
        self.server = Server(self.url)

    def start_workers(self):
        queues = "questions", "results", "slow"
        self.workers = {queue: self.cluster.start_worker("--queue", queue) for queue in queues}

    def metrics(self):
        text = self.server.http.get("/metrics", headers={"Authorization": f"Bearer {ADMIN_KEY}"}).text
        return {
            name: float(value) for name, value in (line.rsplit(" ", 1) for line in text.splitlines() if line[0] != "#")
        }


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with Cluster(tmp_path_factory.mktemp("faults")) as cluster:
        yield Running(cluster)


def port_of(url):
    return int(url.rpartition(":")[2])


def test_results_and_slow_work_give_way_to_questions(running):
    niceness = {queue: max(process.nice() for process in family(worker)) for queue, worker in running.workers.items()}
    assert niceness["results"] == niceness["slow"] == min(niceness["questions"] + 10, 19)


def test_a_job_that_always_fails_ends_in_an_error_that_both_sides_see(running):
    session = running.server.open()
    participant, bystander = session.join(), session.join()
    question = participant.state()["question"]
    log = f"eitheror:session:{session.id}:log:{participant.id}"
    running.cluster.redis.rpush(log, "not an entry")
    participant.send(question["id"], "left")

    with pytest.raises(ApiError, match="computation_failed"):
        participant.finish(1, 1, 1)
    view = eventually(lambda: (view := session.get())["error"] and view)
    assert (view["turnout"]["failed"], view["error"]["code"]) == (1, "computation_failed")
    assert error_of(session.call("GET", "/result")) == (500, "computation_failed")
    bystander.answer()
    assert bystander.state()["status"] == "asking"

    running.cluster.redis.lpop(log)
    session.call("POST", "/retry")
    assert (participant.state()["status"], participant.state()["error"]) == ("asking", None)
    eventually(lambda: (session.get()["result"] or {}).get("answers_counted") == 2)
    records = [json.loads(line) for line in running.cluster.log.read_text().splitlines()]
    assert any(record["event"] == "A job failed every try" and record["session"] == session.id for record in records)


def test_a_full_disk_makes_redis_full_and_answers_are_refused_clearly(running, monkeypatch, tmp_path):
    session, folder = running.server.open(), DataFolder(tmp_path)
    participant, spare = session.join(), running.server.open()
    asked = participant.state()
    with monkeypatch.context() as patch:
        patch.setattr("eitheror_service.launcher.data_folder.SPARE_DISK_BYTES", 2 * shutil.disk_usage(tmp_path).total)
        folder.guard_disk(running.cluster.redis)
        try:
            assert error_of(participant.send(asked["question"]["id"], "left")) == (507, "storage_full")
            assert participant.state() == asked
            assert session.get("/answers") == {"answers": []}
            assert error_of(running.server.http.get("/readyz")) == (507, "storage_full")
            assert "Alder" in session.call("GET", "/exports/results.csv").text
            assert spare.call("DELETE").is_success
        finally:
            patch.undo()
            folder.guard_disk(running.cluster.redis)
    assert participant.send(asked["question"]["id"], "left").json() == {"answered": 1}
    assert participant.state()["status"] == "asking"
    await_ready(running.url)


def test_without_workers_it_is_alive_but_not_ready_and_a_small_session_is_served_first(running):
    running.workers["questions"].terminate()
    assert running.workers["questions"].wait() == 0
    eventually(lambda: status_of(running.url + "/readyz") == 503)
    assert status_of(running.url + "/healthz") == 200
    large, small = running.server.open(), running.server.open()
    for _ in range(200):
        large.join()
    latecomer = small.join()
    before = running.metrics()
    assert before['eitheror_queue_depth{queue="questions"}'] == 201
    assert before['eitheror_queue_age_seconds{queue="questions"}'] > 0

    with running.cluster.redis.pubsub(ignore_subscribe_messages=True) as events:
        events.subscribe("eitheror:events:0")
        running.workers["questions"] = running.cluster.start_worker("--queue", "questions")
        asked = (
            message["data"]
            for message in iter(lambda: events.get_message(timeout=60) or {"data": b""}, None)
            if b'"asking"' in message["data"]
        )
        assert latecomer.id.encode() in b"".join(next(asked) for _ in range(5))
    eventually(lambda: running.metrics()["eitheror_step_seconds_count"] >= before["eitheror_step_seconds_count"] + 201)
    assert running.metrics()['eitheror_queue_depth{queue="questions"}'] == 0
    assert status_of(running.url + "/metrics") == 401


def test_sigterm_drains_a_web_process_and_its_clients_move_on(running):
    web, url = running.cluster.start_web()
    participant = running.server.open(max_questions=5).join()
    state, poll = participant.state(), HTTPConnection("127.0.0.1", port_of(url))
    with Server(url).socket(participant.token) as socket, closing(poll):
        socket.next("state")
        reasons = []
        socket.client.on("disconnect", reasons.append)
        authorised = {"Authorization": f"Bearer {participant.token}"}
        poll.request("GET", f"/api/v1/me?after={state['version']}&wait=30", headers=authorised)
        eventually(lambda: _clients(family(web)[1], url) >= 2)
        socket.call("sync")  # by the reply, the process has also read the poll
        web.send_signal(signal.SIGTERM)
        assert json.load(poll.getresponse()) == state
        assert web.wait() == 0
        # A client reconnects by itself after any other reason than the server's own goodbye.
        assert eventually(lambda: reasons) != ["server disconnect"]
    assert participant.finish(1, 1, 1).answered == 5


def _clients(process, url):
    return sum(c.laddr.port == port_of(url) and c.status == psutil.CONN_ESTABLISHED for c in process.net_connections())


class Crowd:
    """Agents who answer as fast as they can, up to a quota, so that the work does not grow with the machine's load."""

    def __init__(self, people, urls, pool):
        self.acknowledged, self._quota, self.stop = [[] for _ in people], 0, Event()
        self.agents = [
            pool.submit(self._answer, urls[number % len(urls)], person.token, number)
            for number, person in enumerate(people)
        ]

    @contextmanager
    def answering(self):
        """The block starts with answers under way, and everyone answers again after it."""
        start = self._quota
        self._quota += 2
        self._await(any, start + 1)
        yield
        self._quota = max(self._quota, max(map(len, self.acknowledged)) + 1)
        self._await(all, self._quota)

    def _await(self, who, count):
        eventually(
            lambda: any(agent.done() for agent in self.agents) or who(len(own) >= count for own in self.acknowledged)
        )

    def _answer(self, url, token, number):
        decide, own = taste(1 + number % 3, 1, 2, 1 + number % 2), self.acknowledged[number]
        with Agent(url, token, patience=120) as agent:
            state = agent.wait()
            while not self.stop.wait(0.1):
                if len(own) < self._quota:
                    choice = decide(state.question)
                    assert agent.answer(state.question.id, choice) == state.answered + 1
                    own.append((state.question.id, choice))
                    state = agent.wait(after=state.version)


def replay(problem, participants, answers):
    group = eitheror.Group(
        problems.build(ProblemSpec(**problem), "{}"), participants, min_questions=200, max_questions=200
    )
    for answer in answers:
        left, right = (Side(tuple(answer[side]["values"]), answer[side]["index"]) for side in ("left", "right"))
        group.sync(
            answer["participant_id"],
            [*group.answers(answer["participant_id"]), Answer(Question(left, right), answer["choice"])],
        )
    return group.result()


def test_killing_each_kind_of_part_loses_no_answer(running):
    """Comes last, as it leaves a second worker for questions."""
    cluster = running.cluster
    spare = cluster.start_worker("--queue", "questions")
    web, url = cluster.start_web()
    eventually(lambda: len(family(spare)) == len(family(running.workers["questions"])))
    problem = random_problem(30, 4)
    session = running.server.open(problem, min_questions=200, max_questions=200)
    people = [session.join() for _ in range(AGENTS)]

    with ThreadPoolExecutor(AGENTS) as pool:
        crowd = Crowd(people, [running.url, url], pool)
        try:
            with crowd.answering():
                processes = [each for worker in (*running.workers.values(), spare) for each in family(worker)]
                kill([each for each in processes if not each.children() and "celery" in str(each.cmdline())])
            with crowd.answering():
                for worker in running.workers.values():
                    worker.kill()
                running.start_workers()
            with crowd.answering():
                kill(family(web))
                web.wait()
                cluster.start_web(port_of(url))
            with crowd.answering():
                running.redis.kill()
                running.redis.wait()
                time.sleep(1)
                running.redis = cluster.start_redis()
        finally:
            crowd.stop.set()
    for agent in crowd.agents:
        agent.result()

    assert "EMERGENCY DUMP" not in cluster.log.read_text()
    answers = session.get("/answers")["answers"]
    stored = [
        [(a["question_id"], a["choice"]) for a in answers if a["participant_id"] == person.id] for person in people
    ]
    assert stored == crowd.acknowledged
    served = eventually(lambda: (result := session.call("GET", "/result").json()).get("up_to_date") and result)
    replayed = replay(problem, [person.id for person in reversed(people)], answers)
    assert (served["answers_counted"], served["ranking"]) == (len(answers), replayed.ranking)
    assert served["expected_loss"] == pytest.approx(replayed.expected_loss, abs=1e-6)
    assert served["probability_best"] == pytest.approx(replayed.probability_best.tolist(), abs=1e-6)
