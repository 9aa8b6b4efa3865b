import signal
import subprocess
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path

import psutil
import pytest
import yaml

from benchmarks.cluster import EITHEROR, clean_environment, eventually, family
from eitheror_service.settings import ServerSettings
from tests.stack import run, serving


def alive(processes):
    statuses = {each.pid: each.info["status"] for each in psutil.process_iter(["status"])}
    return [
        each for each in processes if each.is_running() and statuses.get(each.pid) not in (None, psutil.STATUS_ZOMBIE)
    ]


def test_however_it_is_stopped_it_leaves_no_process_and_carries_on(tmp_path):
    session = participant = state = key = timed = None
    for stop in (signal.SIGINT, signal.SIGKILL, signal.SIGTERM):
        with serving(tmp_path) as server:
            session, key = session or server.open(), key or server.admin_key
            participant = participant or session.join()
            session.server = participant.server = server
            assert server.admin_key == key
            assert state in (None, participant.state())
            participant.answer()
            state, processes = participant.state(), family(server.process)
            assert session.get("/result")["answers_counted"] == state["answered"]
            if timed:
                timed.server = server
                eventually(lambda: timed.get()["status"] == "closed")  # noqa: B023
            timed = server.open()
            timed.change(closes_at=(datetime.now(UTC) + timedelta(seconds=3)).isoformat())
            was_repaired = "ended in 5000 zero bytes" in server.log.read_text()
            assert was_repaired == (stop == signal.SIGTERM) == bool(list(server.data.glob("damaged/*/*/*.incr.aof")))
            server.process.send_signal(stop)
            status = server.process.wait()
            if stop == signal.SIGKILL:
                eventually(lambda: not alive(processes))  # noqa: B023
                # As a power cut can leave it: an unfinished command, and then blocks that were never written.
                newest = max(server.data.glob("redis/appendonlydir/*.incr.aof"), key=lambda file: file.stat().st_mtime)
                newest.write_bytes(newest.read_bytes() + b"*3\r\n$3\r\nSE" + bytes(5000))
            else:
                assert (status, alive(processes)) == (0, [])
                assert "Traceback" not in server.log.read_text()
    assert state["answered"] == 3


def test_a_stop_while_the_workers_are_loading_leaves_no_process(tmp_path):
    command = [EITHEROR, "serve", "--port", "0", "--data-dir", tmp_path]
    with subprocess.Popen(command, env=clean_environment()) as server:
        processes = eventually(lambda: len(found := family(server)) > 3 and found)  # the reaper, Redis and the web tier
        server.send_signal(signal.SIGINT)
    assert (server.returncode, alive(processes)) == (0, [])


def test_it_names_its_workers_and_restarts_each_part_that_dies(tmp_path, monkeypatch):
    # Titles are easily lost when the launcher replaces the first variable.
    monkeypatch.setattr("tests.stack.clean_environment", lambda: {"OMP_NUM_THREADS": "4"} | clean_environment())
    with serving(tmp_path) as server:
        session = server.open(min_questions=12, max_questions=12)
        participant = session.join()
        participant.answer()
        parts = [part for part in psutil.Process(server.process.pid).children() if "reaper" not in str(part.cmdline())]
        orphans = [child for part in parts for child in part.children()]
        assert (len(parts), sum("celeryd: " in " ".join(part.cmdline()) for part in parts)) == (6, 4)
        for part in parts:
            part.kill()
        assert participant.finish(1, 0, 0).answered == 12
        eventually(lambda: session.get()["finished"])
        assert alive(orphans) == []


def test_a_taken_port_or_data_folder_gets_one_line(stack, tmp_path):
    port = stack.url.rpartition(":")[2]
    for arguments, cause in [
        (["--port", port, "--data-dir", tmp_path], f"Port {port} is already in use"),
        (["--port", 0, "--data-dir", stack.data], "is in use by another eitheror"),
        (["--port", 99999], "EITHEROR_PORT"),
    ]:
        refused = run("serve", *arguments)
        [line] = refused.stderr.splitlines()
        assert (refused.returncode, refused.stdout) == (1, "")
        assert cause in line


@pytest.mark.parametrize(
    ("command", "variables", "cause"),
    [
        ("web", {"EITHEROR_REDIS_URL": "redis://127.0.0.1:1"}, "EITHEROR_ADMIN_KEY"),
        ("web", {"EITHEROR_ADMIN_KEY": "clé"}, "EITHEROR_ADMIN_KEY: a browser can send only"),
        ("worker", {"EITHEROR_WEBHOOK_URL": "http://127.0.0.1:1/"}, "EITHEROR_WEBHOOK_SECRET"),
        ("worker", {}, "Set EITHEROR_REDIS_URL"),
        ("worker", {"EITHEROR_REDIS_URL": "localhost"}, "EITHEROR_REDIS_URL"),
    ],
)
def test_a_tier_names_the_setting_that_it_lacks(command, variables, cause):
    [line] = run(command, **variables).stderr.splitlines()
    assert cause in line


def test_secrets_in_the_data_folder_are_the_owners_alone(stack):
    for name in ("admin-key", "redis-url", "redis"):
        assert (stack.data / name).stat().st_mode & 0o077 == 0


def test_help_loads_neither_the_maths_nor_the_web_stack():
    loaded = subprocess.run([sys.executable, "-X", "importtime", EITHEROR, "--help"], capture_output=True, text=True)
    modules = {line.rpartition("|")[2].strip() for line in loaded.stderr.splitlines()}
    assert "typer" in modules
    assert not modules & {"numpy", "scipy", "numba", "flask", "celery", "redis", "pydantic"}


def test_the_web_tier_loads_no_solver_and_no_spreadsheet_reader():
    code = "import sys, eitheror_service.web.app; print(*sys.modules)"
    modules = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert "flask_socketio" in modules
    assert not modules & {"scipy", "numba", "highspy", "python_calamine", "eitheror_workers"}


def test_simulate_runs_in_process_and_against_a_server(stack):
    for where in ([], ["--url", stack.url, "--token", stack.admin_key]):
        simulated = run("simulate", "--participants", 3, "--alternatives", 4, "--criteria", 2, *where)
        assert "With 3 simulated participants, the group chose 'Alternative" in simulated.stdout, simulated.stderr
    assert "(unauthorized)" in run("simulate", "--url", stack.url, "--token", "wrong").stderr


def test_compose_passes_on_every_setting_that_applies_to_it():
    compose = yaml.safe_load((Path(__file__).parents[2] / "docker-compose.yml").read_text())
    passed = compose["services"]["web"]["environment"] | compose["services"]["worker"]["environment"]
    for name in ServerSettings.model_fields.keys() - {"host", "port", "data_dir", "redis_url"}:
        assert passed[f"EITHEROR_{name.upper()}"].startswith(f"${{EITHEROR_{name.upper()}:")
    assert "trusted_proxies" in compose["configs"]["caddyfile"]["content"]
