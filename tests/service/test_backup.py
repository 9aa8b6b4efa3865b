import json
import tarfile
from pathlib import Path

import pytest

from benchmarks.cluster import eventually
from eitheror_service.launcher.backups import back_up
from eitheror_service.messages.participants import Answers, Question
from eitheror_service.messages.problems import ProblemSpec
from eitheror_service.settings import ServerSettings
from tests.stack import Participant, Server, Session, error_of, run, serving

# Every later release must open these. Add files for a new format, and never change one.
FIXTURES = Path(__file__).with_name("formats")


def test_a_backup_of_a_running_server_restores_into_an_empty_folder(stack, tmp_path):
    session = stack.open()
    participant = session.invite(name="Zoë", external_id="7")
    participant.undo(participant.answer()["id"])
    participant.answer("right")
    state, result, file = participant.state(), session.get("/result"), tmp_path / "backup.jsonl"
    assert run("backup", file, "--data-dir", stack.data).returncode == 0
    assert file.stat().st_mode & 0o077 == 0
    # The other tests' sessions would only take time to compute again.
    header, *entries, _ = file.read_text().splitlines()
    file.write_text("\n".join([header, *(entry for entry in entries if session.id in entry), '{"sessions": 1}']))

    assert "Restored 1 sessions" in run("restore", file, "--data-dir", tmp_path / "data").stdout
    with serving(tmp_path) as server:
        session.server = participant.server = server
        assert (participant.state(), session.get("/result") | {"version": result["version"]}) == (state, result)
        assert session.invite(external_id="7").id == participant.id
        participant.answer()
        assert "left 1 that exist" in run("restore", file, "--data-dir", server.data).stdout
        assert participant.state()["answered"] == 2


def test_a_backup_that_fails_leaves_the_earlier_one_and_nothing_else(stack, tmp_path, monkeypatch):
    def fail_halfway(database, output):
        output.write("secrets")
        raise OSError("No space left on device")

    file = tmp_path / "backup.jsonl"
    file.write_text("earlier")
    monkeypatch.delenv("EITHEROR_REDIS_URL", raising=False)
    monkeypatch.setattr("eitheror_service.store.backup.dump", fail_halfway)
    with pytest.raises(OSError, match="No space"):
        back_up(ServerSettings(data_dir=stack.data), file)
    assert (list(tmp_path.iterdir()), file.read_text()) == ([file], "earlier")


def test_a_cut_or_foreign_backup_is_refused(stack, tmp_path):
    file = tmp_path / "backup.jsonl"
    lines = (FIXTURES / "1-backup.jsonl").read_text().splitlines()
    for content, cause in [(lines[:-1], "cut short"), (["name,price"], "no eitheror backup")]:
        file.write_text("\n".join(content))
        assert cause in run("restore", file, "--data-dir", stack.data).stderr
    assert "There is no data" in run("backup", file, "--data-dir", tmp_path / "typo").stderr


def test_format_1_opens_whole(stack):
    """The participants in these files are simulated."""
    assert run("restore", FIXTURES / "1-backup.jsonl", "--data-dir", stack.data).returncode == 0
    for known in json.loads((FIXTURES / "1-expected.json").read_text()):
        restored = Session(stack, known["id"], known["token"], known["join_code"])
        imported = stack.session(stack.call("POST", "/imports", stack.admin_key, json=known["export"]))
        for session in (restored, imported):
            assert Answers(**session.get("/answers")) == Answers(answers=known["export"]["answers"])
            assert ProblemSpec(**session.get("/problem")) == ProblemSpec(**known["export"]["problem"])
            result = session.get("/result")
            assert result["answers_counted"] + result["skipped"] == len(known["export"]["answers"])
            assert session.get("/result")["selection"] == known["selection"]
        unfinished = Participant(stack, "", known["participant_token"])
        assert Question(**unfinished.answer()) == Question(**known["open_question"])
        assert unfinished.state()["status"] == "asking"


def test_a_data_folder_of_format_1_is_backed_up_untouched_and_opens_with_its_waiting_jobs_done(tmp_path):
    """Release 0.1.0 wrote it, with simulated participants, and took the last answers while its workers were stopped."""
    with tarfile.open(FIXTURES / "1-data.tar.gz") as archive:
        archive.extractall(tmp_path / "data", filter="data")

    def files():
        return {file: file.stat().st_mtime_ns for file in (tmp_path / "data").rglob("*")}

    before = files()
    assert "Backed up 2 sessions" in run("backup", tmp_path / "backup", "--data-dir", tmp_path / "data").stdout
    assert files() == before  # so the folder may be read-only
    with serving(tmp_path) as server:
        for known in json.loads((FIXTURES / "1-data-expected.json").read_text()):
            session = Session(server, known["id"], known["token"], known["join_code"])
            done, asked, waiting = (Participant(server, "", known[name]) for name in ("done", "asked", "waiting"))
            assert (waiting.state()["status"], done.state()["status"]) == ("asking", "done")
            assert Answers(**session.get("/answers")) == Answers(answers=known["answers"])
            assert session.get("/result", known["links"]["observer"])["answers_counted"] == len(known["answers"])
            assert Question(**asked.answer()) == Question(**known["open_question"])
            assert waiting.undo(waiting.state()["last_question_id"]).json() == {"answered": 1}
            assert session.join().state()["status"] == "asking"
        eventually(lambda: not server.has_on_disk(b"eitheror:jobs:"))


def test_retention_deletes_idle_sessions_only(cluster):
    cluster.start_redis()
    _, url = cluster.start_web()
    server = Server(url)
    idle, active = server.open(), server.open()
    two_days = 2 * 24 * 3600 * 1000
    cluster.redis.hincrby(f"eitheror:session:{idle.id}", "active_at", -two_days)
    cluster.start_worker("--queue", "results", "--queue", "slow", "--retention-days", "1")
    eventually(lambda: idle.call("GET").status_code != 200)
    assert error_of(idle.call("GET", token=server.admin_key)) == (404, "not_found")
    assert active.get()["status"] == "open"
    eventually(lambda: not cluster.redis.keys(f"*{idle.id}*"))
