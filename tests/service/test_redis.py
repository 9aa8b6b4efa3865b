"""An operator's own Redis."""

import subprocess
from contextlib import closing
from urllib.parse import urlsplit

import pytest

from benchmarks.cluster import Cluster, await_ready, eventually
from eitheror.errors import InputError
from eitheror_service.client import Agent
from eitheror_service.launcher.data_folder import free_port
from eitheror_service.launcher.tiers import check_redis
from eitheror_service.settings import ServerSettings
from eitheror_service.store.database import Database
from tests.service.gateway import Gateway
from tests.stack import Server


def test_a_redis_with_tls_a_password_and_no_disk(cluster, tmp_path):
    key, certificate, port = tmp_path / "key.pem", tmp_path / "certificate.pem", free_port()
    subject = ["-subj", "/CN=127.0.0.1", "-addext", "subjectAltName=IP:127.0.0.1"]
    files = ["-keyout", key, "-out", certificate]
    subprocess.run(
        ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", *subject, *files], check=True, capture_output=True
    )
    tls = f"--tls-port {port} --tls-cert-file {certificate} --tls-key-file {key} --tls-auth-clients no"
    cluster.start_redis(*tls.split(), "--appendonly", "no")
    untrusted = cluster.redis_url.replace("redis:", "rediss:").rpartition(":")[0] + f":{port}/3"

    cluster.environment["EITHEROR_REDIS_URL"] = untrusted
    assert cluster.start_worker().wait() == 1
    assert "certificate verify failed" in cluster.log.read_text()

    cluster.environment["EITHEROR_REDIS_URL"] = f"{untrusted}?ssl_ca_certs={certificate}"
    cluster.start_worker()
    _, url = cluster.start_web(
        EITHEROR_PUBLIC_URL="https://choose.example/", EITHEROR_EMBED_ORIGINS="https://intranet.example"
    )
    await_ready(url)
    server = Server(url)
    session = server.open()
    session.join().finish(0.1, 0.8, 0.1)
    assert session.get("/result")["best"] == 1

    view = session.get()
    assert [warning["code"] for warning in view["warnings"]] == ["no_persistence"]
    assert "keeps no append-only file" in cluster.log.read_text()
    assert view["join_url"] == f"https://choose.example/join#code={session.join_code}"
    framed = {
        page: server.http.get(page).headers["Content-Security-Policy"].rpartition(" ")[2] for page in ("/", "/join")
    }
    assert framed == {"/": "'none'", "/join": "https://intranet.example"}
    for origin, is_refused in (("https://choose.example", False), ("https://elsewhere.example", True)):
        handshake = server.http.get("/socket.io/?EIO=4&transport=websocket", headers={"Origin": origin})
        assert ("Not an accepted origin" in handshake.text) == is_refused


def test_a_redis_that_cannot_keep_the_promises_is_refused_with_the_cause(cluster, monkeypatch):
    cluster.start_redis()
    redis, port = cluster.redis, urlsplit(cluster.redis_url).port

    def refusal(url=cluster.redis_url):
        with pytest.raises(InputError) as caught:
            check_redis(ServerSettings(redis_url=url))
        return str(caught.value)

    def user(*rules):
        redis.execute_command("ACL", "SETUSER", "app", "reset", "on", ">secret", "~*", "+@all", *rules)
        return f"redis://app:secret@127.0.0.1:{port}"

    assert "every channel" in refusal(user("resetchannels"))
    assert "colour" in refusal(cluster.redis_url + "?colour=red")
    redis.config_set("maxmemory-policy", "allkeys-lru")
    assert "may evict answers (allkeys-lru)" in refusal()
    assert "may evict answers (allkeys-lru)" in refusal(user("&*", "-info"))
    redis.config_set("maxmemory-policy", "noeviction")
    redis.set("eitheror:format", 99)
    assert "format 99" in refusal()
    monkeypatch.setattr(Database, "info", lambda *_: {"redis_version": "6.2.14"})
    assert "version 6.2.14, and eitheror needs 7.0" in refusal()


def test_a_hosted_redis_with_few_rights_that_drops_connections_and_fails_over(cluster, tmp_path):
    (tmp_path / "second").mkdir()
    with Cluster(tmp_path / "second") as second, closing(Gateway(urlsplit(cluster.redis_url).port)) as gateway:
        first_port, second_port = gateway.target, urlsplit(second.redis_url).port
        rights = ("--user", "app", "on", ">secret", "~*", "&*", "+@all", "-info", "-config")
        cluster.start_redis(*rights, "--repl-diskless-sync-delay", "0")
        second.start_redis(*rights, "--masterauth", urlsplit(cluster.redis_url).password)
        second.redis.replicaof("127.0.0.1", first_port)
        cluster.environment["EITHEROR_REDIS_URL"] = f"redis://app:secret@127.0.0.1:{gateway.port}?db=3&socket_timeout=2"
        cluster.environment["CELERY_BROKER_URL"] = "redis://127.0.0.1:1"
        cluster.start_worker()
        _, url = cluster.start_web()
        await_ready(url)
        assert "forbids INFO and CONFIG GET" in cluster.log.read_text()
        server = Server(url)
        session = server.open(min_questions=10)
        participant = session.join()
        assert set(cluster.redis.info("keyspace")) == {"db3"}

        assert session.call("DELETE", f"/participants/{session.join('Zebedee').id}").is_success
        server.data = tmp_path
        eventually(lambda: not server.has_on_disk(b"Zebedee"))

        with server.socket(participant.token) as socket, Agent(url, participant.token, patience=120) as agent:

            def answers_and_hears():
                answered = agent.answer(agent.wait().question.id, "left")
                socket.next("state", lambda state: (state["status"], state["answered"]) == ("asking", answered))

            answers_and_hears()
            gateway.silence()
            answers_and_hears()

            eventually(lambda: second.redis.info("replication")["master_link_status"] == "up")
            written = cluster.redis.info("replication")["master_repl_offset"]
            eventually(lambda: second.redis.info("replication")["master_repl_offset"] >= written)
            second.redis.replicaof("no", "one")
            gateway.target = second_port
            cluster.redis.replicaof("127.0.0.1", 1)
            answers_and_hears()
        eventually(lambda: session.call("GET", "/result").json().get("answers_counted") == 3)

        second.redis.execute_command("ACL", "SETUSER", "app", "resetchannels")
        assert "carries no events" in eventually(lambda: (ready := server.http.get("/readyz")).is_error and ready).text
        eventually(lambda: "The relay cannot hear Redis: No permissions" in cluster.log.read_text())
