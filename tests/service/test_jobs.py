"""What Celery carries, what an operator sees of it, and that nobody's work stalls another's."""

import json
import os
import secrets
import subprocess
import sys
import threading
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socket import gethostname

import pytest
from standardwebhooks import Webhook

from benchmarks.cluster import ADMIN_KEY, Cluster, await_ready, eventually, family, kill
from eitheror.errors import InputError
from eitheror_service.store import Store
from eitheror_service.store.broker import celery_app
from eitheror_workers import capped
from tests.stack import Server

SECRET = "whsec_" + b64encode(secrets.token_bytes(24)).decode()
TABLE = b"Name,Price,Range\nA,1,2\nB,2,5\n"


class Receiver(BaseHTTPRequestHandler):
    """Fails each event's first delivery."""

    def do_POST(self):
        event = Webhook(SECRET).verify(self.rfile.read(int(self.headers["content-length"])), dict(self.headers))
        is_first = self.headers["webhook-id"] not in self.server.tried
        self.server.tried.add(self.headers["webhook-id"])
        if not is_first:
            self.server.events[self.headers["webhook-id"]] = event
        self.send_response(500 if is_first else 204)
        self.end_headers()

    def log_message(self, *_):
        pass


class Running:
    def __init__(self, cluster, receiver):
        self.cluster, self.receiver, self.redis = cluster, receiver, cluster.start_redis()
        address = f"http://127.0.0.1:{receiver.server_port}/hook"
        cluster.environment |= {"EITHEROR_WEBHOOK_URL": address, "EITHEROR_WEBHOOK_SECRET": SECRET}
        self.worker, (_, url) = cluster.start_worker(), cluster.start_web()
        await_ready(url)
        self.server, self.store = Server(url), Store(cluster.redis_url)

    def processes(self, queue):
        """The Celery worker of a queue, and then its child."""
        return [process for process in family(self.worker) if f"celeryd: {queue}-" in " ".join(process.cmdline())]

    @contextmanager
    def paused(self, queue):
        """Pauses the child, so that the worker still beats."""
        child = eventually(lambda: self.processes(queue)[1:])[0]
        child.suspend()
        try:
            yield child
        finally:
            if child.is_running():
                child.resume()

    def node(self, queue):
        return f"{queue}-{self.worker.pid}@{gethostname()}"

    def tasks_taken(self, queue, name):
        inspect = celery_app(self.cluster.redis_url).control.inspect([self.node(queue)], timeout=2)
        [stats] = eventually(inspect.stats).values()
        return stats["total"].get(f"eitheror.{name}", 0)

    def events(self, session):
        return [event for event in list(self.receiver.events.values()) if event["data"]["session_id"] == session.id]

    def open_requests(self):
        return self.cluster.redis.zcard("eitheror:requests")

    def start_call(self, method, path, token, body=None):
        connection = HTTPConnection(self.server.url.removeprefix("http://"), timeout=120)
        connection.request(method, f"/api/v1{path}", body, {"Authorization": f"Bearer {token}"})
        return closing(connection)


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with (
        ThreadingHTTPServer(("127.0.0.1", 0), Receiver) as receiver,
        Cluster(tmp_path_factory.mktemp("jobs")) as cluster,
    ):
        receiver.tried, receiver.events = set(), {}
        threading.Thread(target=receiver.serve_forever, daemon=True).start()
        yield Running(cluster, receiver)
        receiver.shutdown()


def test_celery_shows_a_participants_job_and_a_backlog_is_not_sent_twice(running):
    session, before = running.server.open(), running.tasks_taken("questions", "next_question")
    with running.paused("questions"):
        people = [session.join() for _ in range(12)]
        inspect = [sys.executable, "-m", "celery", "-A", "eitheror_workers.app", "inspect", "reserved", "--json"]
        inspect += ["--destination", running.node("questions"), "--timeout", "60"]
        held = subprocess.check_output(inspect, env=os.environ | running.cluster.environment)
        [task] = [task for tasks in json.loads(held).values() for task in tasks if people[0].id in task["args"]]
        assert (task["name"], task["args"][:2]) == ("eitheror.next_question", [session.id, people[0].id])
        assert running.store.jobs.backlog("questions")[0] in (10, 11)
    assert {person.state()["status"] for person in people} == {"asking"}
    assert running.tasks_taken("questions", "next_question") == before + 12
    eventually(lambda: running.cluster.redis.keys("eitheror:backlog:questions:*") == [])


def test_a_task_that_the_broker_lost_is_sent_again(running):
    session = running.server.open()
    with running.paused("questions"):
        people = [session.join() for _ in range(4)]
        assert running.cluster.redis.delete("eitheror.questions")
    assert {person.state()["status"] for person in people} == {"asking"}


def test_equal_requests_are_merged_and_the_reply_is_kept_until_it_changes(running):
    participant = running.server.open().join()
    participant.answer()
    before = running.tasks_taken("requests", "explain_alone")
    with ThreadPoolExecutor(20) as pool:
        replies = set(pool.map(lambda _: participant.call("GET", "/result").text, range(60)))
    assert (len(replies), running.tasks_taken("requests", "explain_alone")) == (1, before + 1)
    participant.answer()
    assert participant.call("GET", "/result").json()["result"]["answers_counted"] == 2


def test_requests_whose_callers_hung_up_are_dropped(running):
    with running.paused("requests"):
        with ExitStack() as calls:
            for _ in range(10):
                calls.enter_context(running.start_call("POST", "/tables", ADMIN_KEY, TABLE))
            eventually(lambda: running.open_requests() == 10)
        eventually(lambda: running.open_requests() == 0)
        assert running.cluster.redis.keys("eitheror:request:*") == []


def test_quick_work_goes_on_while_slow_work_stands_still(running):
    session = running.server.open(max_questions=5)
    large = TABLE + b"".join(b"Row %d,1,2\n" % row for row in range(20_000))
    with running.paused("slow"), running.start_call("POST", "/tables", ADMIN_KEY, large):
        eventually(running.open_requests)
        participant = session.join()
        participant.finish(1, 0, 0)
        assert session.get("/result")["up_to_date"]
        assert participant.call("GET", "/result").is_success
        assert running.server.call("POST", "/tables", ADMIN_KEY, content=TABLE).is_success
        assert running.open_requests() == 1
    eventually(lambda: not running.open_requests())


def test_a_large_groups_result_moves_to_the_slow_queue(running):
    archive = running.server.open().get("/exports/session.json")
    archive |= {"status": "closed", "participants": [{"participant_id": f"p{n}", "finished": True} for n in range(501)]}
    crowd = running.server.session(running.server.call("POST", "/imports", ADMIN_KEY, json=archive))
    eventually(lambda: crowd.get()["finished"])
    assert running.store.sessions.get(crowd.id).result_queue == "slow"


def test_an_import_that_runs_twice_or_is_cut_short_makes_one_whole_session(running):
    session = running.server.open()
    for _ in range(3):
        session.join().answer()
    archive, before = session.call("GET", "/exports/session.json").content, set(running.store.sessions.ids())
    with ExitStack() as stack:
        children = [stack.enter_context(running.paused(queue)) for queue in ("requests", "slow")]
        call = stack.enter_context(running.start_call("POST", "/imports", ADMIN_KEY, archive))
        [request] = eventually(lambda: running.cluster.redis.zrange("eitheror:requests", 0, -1))
        _, options = running.store.requests.read(request.decode())
        running.redis.kill()
        running.redis.wait()
        running.redis = running.cluster.start_redis()
        kill(children)
        imported = json.load(call.getresponse())["id"]
    running.store.requests.send("again", "slow", "import_session", archive, options)
    eventually(lambda: running.store.requests.keep("again") and running.store.requests.packed_reply("again"))
    running.store.requests.drop("again")
    assert set(running.store.sessions.ids()) - before == {imported}
    copy = running.server.call("GET", f"/sessions/{imported}/answers", ADMIN_KEY).json()
    assert copy == session.get("/answers")


def test_an_own_result_keeps_clear_of_someone_who_has_only_just_come_to_dominate(running):
    session = running.server.open()
    people = [session.invite() for _ in range(3)]
    for person in people:
        person.answer()
    session.change(results_shown=True)
    assert not session.get("/result")["revealing"]
    assert people[0].call("GET", "/result").json()["with_group"]
    with ExitStack() as calls:
        with running.paused("results"):
            session.call("PATCH", f"/participants/{people[1].id}", json={"weight": 10})
            call = calls.enter_context(running.start_call("GET", "/me/result", people[0].token))
            eventually(running.open_requests)
        assert not json.load(call.getresponse())["with_group"]


def test_finalising_twice_at_once_succeeds_twice_and_is_recorded_once(running):
    session = running.server.open()
    session.join().answer()
    session.change(status="closed")
    session.get("/result")
    with ExitStack() as stack:
        with running.paused("results"):
            path = f"/sessions/{session.id}/finalise"
            calls = [stack.enter_context(running.start_call("POST", path, session.token)) for _ in range(2)]
            eventually(lambda: running.open_requests() == 2)
        assert [call.getresponse().status for call in calls] == [200, 200]
    assert [change["kind"] for change in session.get("/changes")["changes"]] == ["status", "finalised"]


def test_a_waiting_webhook_keeps_no_anonymous_participants_id_beside_its_time(running):
    session = running.server.open(max_questions=1, anonymous=True)
    with running.paused("webhooks"):
        person = session.join()
        person.finish(1, 0, 0)
        jobs = running.cluster.redis.hvals("eitheror:pending")
        [job] = [job.decode() for job in jobs if b"participant_finished" in job and session.id.encode() in job]
        assert person.id not in job


def test_webhooks_are_signed_retried_and_sent_each_time_a_session_finishes(running):
    session, secret = (
        running.server.open(max_questions=2, expected=2),
        running.server.open(max_questions=2, anonymous=True),
    )
    secret.join().finish(1, 0, 0)

    def finishes():
        events = [event["data"] for event in running.events(session) if event["type"] == "session_finished"]
        return len(events)

    for name in ("a", "b", "c"):
        session.invite(external_id=name).finish(1, 0, 0)
        session.get("/result")
        if name == "a":
            assert not session.get()["finished"]
        else:
            eventually(lambda: finishes() == "abc".index(name))  # noqa: B023
    eventually(lambda: len(running.events(session)) == 5)
    assert {event["data"].get("external_id") for event in running.events(session)} == {"a", "b", "c", None}
    [person] = [event["data"] for event in running.events(secret) if event["type"] == "participant_finished"]
    assert person == {"session_id": secret.id, "participant_id": None, "external_id": None}
    eventually(lambda: not running.cluster.redis.keys("eitheror:pending:webhooks:*"))
    assert "/hook" not in running.cluster.log.read_text()


def spin(_file):
    while True:
        pass


@pytest.mark.filterwarnings("ignore:.*fork")
@pytest.mark.parametrize("read", [lambda _: bytearray(3 * 2**30), lambda _: os._exit(1), spin])
def test_a_reader_that_passes_a_cap_or_crashes_is_refused(read, monkeypatch):
    monkeypatch.setattr(capped, "SECONDS", (1, 0, 100))
    with pytest.raises(InputError, match="takes more than 1 s or 400 MB"):
        capped.capped(read, b"tiny")
    assert capped.capped(bytes.upper, b"tiny") == b"TINY"
