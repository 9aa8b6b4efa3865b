"""An import appears whole or not at all, once, and only while someone waits for it."""

import json

import pytest

from eitheror_service.errors import Refusal
from eitheror_service.store import Store, imports
from eitheror_service.store.requests import PLAIN_BYTES
from eitheror_service.store.sessions import new_id
from eitheror_workers.imports import import_archive
from tests.stack import error_of


@pytest.fixture(scope="module")
def archive(stack):
    session = stack.open()
    for _ in range(2):
        session.join().answer()
    return session.get("/exports/session.json")


class Import:
    """A request in a Redis with no workers, so that the test decides when it runs."""

    def __init__(self, cluster, archive):
        cluster.start_redis()
        self.store, self.session, self._body = Store(cluster.redis_url), new_id(), json.dumps(archive).encode()
        self.store.requests.send("request", "slow", "import_session", self._body, {})

    def run(self):
        import_archive(self.store, self._body, self.session, "", "request")

    def run_paused(self, monkeypatch, meanwhile):
        """Paused before its last step."""
        stage = imports._stage

        def stage_and_pause(*arguments):
            stage(*arguments)
            monkeypatch.undo()
            assert self.keys("session") == []
            meanwhile()

        monkeypatch.setattr(imports, "_stage", stage_and_pause)
        self.run()

    def keys(self, kind):
        return self.store.database.redis.keys(f"eitheror:{kind}:{self.session}*")


@pytest.fixture
def job(cluster, archive):
    return Import(cluster, archive)


def test_a_paused_worker_wakes_to_change_nothing_of_what_another_imported(job, monkeypatch):
    seen = []
    job.run_paused(monkeypatch, lambda: (job.run(), seen.append(job.store.database.call("dump", job.session))))
    job.run()
    assert [job.store.database.call("dump", job.session)] == seen
    assert (job.store.sessions.get(job.session).answers, job.keys("import")) == (2, [])
    assert {job.store.database.redis.ttl(key) for key in job.keys("session")} == {-1}


def test_a_paused_worker_brings_back_no_session_that_was_deleted_meanwhile(job, monkeypatch):
    job.run_paused(monkeypatch, lambda: (job.run(), job.store.sessions.delete(job.session)))
    job.run()
    assert job.keys("session") == job.keys("import") == []


def test_an_import_whose_caller_has_gone_leaves_nothing(job, monkeypatch):
    job.run_paused(monkeypatch, lambda: job.store.requests.drop("request"))
    assert job.keys("session") == job.keys("import") == []


def test_an_import_that_has_lost_a_piece_is_refused_whole(job, monkeypatch):
    with pytest.raises(Refusal):
        job.run_paused(monkeypatch, lambda: job.store.database.redis.delete(job.keys("import")[0]))
    assert job.keys("session") == job.keys("import") == []


def test_a_large_and_indented_export_goes_in_and_out_whole(stack, archive):
    answers = [each | {"question_id": f"q{number}"} for each in archive["answers"] for number in range(20)]
    for answer in answers:
        answer["left"] = answer["left"] | {"name": f"{answer['question_id']} {'é' * 60_000}"}
    body = json.dumps(archive | {"answers": answers, "status": "closed"}, indent=2, sort_keys=True)
    session = stack.session(stack.call("POST", "/imports", stack.admin_key, content=body))
    for path, encoding in (("/answers", "br"), ("/exports/session.json", "gzip")):
        response = session.call("GET", path, headers={"Accept-Encoding": encoding})
        assert len(response.content) > max(PLAIN_BYTES, imports.PIECE_BYTES)
        assert (response.headers["Content-Encoding"], response.json()["answers"]) == (encoding, answers)
    session.call("DELETE")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b'"answers": [', b'"answers": [7, ', "answers.0: "),
        (b'"answers": [', b'"answers": ' + b"[" * 100_000, "recursion limit"),
        (b'"answers"', b'"replies"', "answers: Field required"),
        (b'"left": {', b'"lift": {', "answers.0.left: Field required"),
        (b'"left": {', b'"left": {"colour": 1, ', "answers.0.left.colour"),
        (b'"strong": false', b'"strong": 0', "answers.0.strong"),
        (b'"choice"', b'"ch\xffice"', "Invalid JSON"),
        (b"{", b"", "Invalid JSON"),
    ],
    ids=range(8),
)
def test_a_malformed_export_names_the_place_of_its_fault(stack, archive, old, new, cause):
    response = stack.call(
        "POST", "/imports", stack.admin_key, content=json.dumps(archive).encode().replace(old, new, 1)
    )
    assert error_of(response) == (400, "invalid_request")
    assert cause in response.json()["error"]["message"]
