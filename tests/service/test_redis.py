"""An operator's own Redis."""

import subprocess

from benchmarks.cluster import await_ready
from eitheror_service.launcher.data_folder import free_port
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


def test_a_redis_that_evicts_or_holds_a_later_format_is_refused(cluster):
    cluster.start_redis("--maxmemory-policy", "allkeys-lru")
    assert cluster.start_worker().wait() == 1
    assert "may evict answers (allkeys-lru)" in cluster.log.read_text()
    cluster.redis.config_set("maxmemory-policy", "noeviction")
    cluster.redis.set("eitheror:format", 99)
    assert cluster.start_worker().wait() == 1
    assert "format 99" in cluster.log.read_text()
