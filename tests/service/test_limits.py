import json
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest

from benchmarks.cluster import Cluster, eventually
from benchmarks.service.people import random_problem
from eitheror_service import limits
from eitheror_service.store import Store
from tests.stack import Server, error_of

PUBLIC_URL = "https://choose.example"


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with Cluster(tmp_path_factory.mktemp("limits")) as cluster:
        cluster.start_redis()
        yield cluster


@pytest.fixture(scope="module")
def server(cluster):
    return Server(cluster.start_web(EITHEROR_TRUSTED_PROXIES="1", EITHEROR_PUBLIC_URL=PUBLIC_URL)[1])


def join(server, code, address):
    return server.call("POST", "/join", headers={"X-Forwarded-For": address}, json={"join_code": code})


def test_a_room_behind_one_address_joins_despite_typos(server):
    session = server.open()
    codes = [session.join_code] * 500 + ["MISTYPED"] * 50
    with ThreadPoolExecutor(8) as pool:
        statuses = list(pool.map(lambda code: join(server, code, "127.0.0.2").status_code, reversed(codes)))
    assert (statuses.count(201), statuses.count(404)) == (500, 50)


def test_guessing_codes_shuts_out_that_address_alone(server):
    session = server.open()
    statuses = [join(server, f"WRNG{number:04}", "127.0.0.3").status_code for number in range(101)]
    assert statuses == [404] * 100 + [429]
    assert error_of(join(server, session.join_code, "127.0.0.3")) == (429, "rate_limited")
    assert join(server, session.join_code, "127.0.0.4").status_code == 201


def test_a_flood_of_events_is_refused_for_that_participant_alone(server):
    session = server.open()
    flooder, other = session.join(), session.join()
    with server.socket(flooder.token) as socket:
        replies = []
        for _ in range(1300):
            socket.client.emit("undo", {"question_id": "none"}, callback=replies.append)
        eventually(lambda: len(replies) == 1300)
    assert {reply["error"]["code"] for reply in replies} == {"not_found", "rate_limited"}
    assert other.call("GET").status_code == 200


def test_an_oversized_frame_closes_the_socket_and_an_oversized_body_is_refused(server):
    participant = server.open().join()
    large = {"question_id": "x" * limits.SMALL_BODY_BYTES, "choice": "left"}
    with server.socket(participant.token) as socket:
        socket.client.emit("answer", large)
        eventually(lambda: not socket.client.connected)
    assert error_of(participant.call("POST", "/answers", json=large)) == (413, "too_large")
    chunks = (b" " * 4096 for _ in range(5))
    assert error_of(participant.call("POST", "/answers", content=chunks)) == (413, "too_large")


def test_a_full_session_refuses_more(cluster, server):
    session = server.open()
    cluster.redis.hset(f"eitheror:session:{session.id}", "joined", limits.PARTICIPANTS - 1)
    assert error_of(session.call("POST", "/simulated", json={"count": 2})) == (409, "session_full")
    session.join()
    assert error_of(join(server, session.join_code, "127.0.0.5")) == (409, "session_full")
    assert session.invite(name="Invited people have room of their own").call("GET").is_success


def test_work_that_needs_a_worker_is_refused_at_once_without_one(server):
    assert error_of(server.call("POST", "/tables", server.admin_key, content=b"a,b")) == (503, "unavailable")
    assert error_of(server.open().call("GET", "/result")) == (503, "unavailable")
    unparsed = json.dumps({"problem": random_problem(2_000, 10)})[:-1]  # parsing it would find the missing brace
    assert error_of(server.call("POST", "/sessions", server.admin_key, content=unparsed)) == (503, "unavailable")


def test_every_link_is_at_the_public_address_also_with_personal_links_only(server):
    session = server.open(personal_links_only=True)
    links = [url for name, url in session.get("/links").items() if name.endswith("_url")]
    links += [session.call("POST", "/participants", json={}).json()["url"]]
    links += [person["url"] for person in session.get("/participants")["participants"]]
    links += [ticket["url"] for ticket in session.call("POST", "/tickets", json={"count": 1}).json()["tickets"]]
    assert [link.startswith(f"{PUBLIC_URL}/") for link in links] == [True] * 6


@pytest.mark.parametrize(("anonymous", "swept"), [(False, True), (True, True), (False, False)])
def test_closing_by_the_clock_is_on_the_record_even_if_no_worker_has_seen_to_it(cluster, server, anonymous, swept):
    session, closes_at = server.open(anonymous=anonymous), datetime.now(UTC).replace(microsecond=0) - timedelta(hours=1)
    store = Store(cluster.redis_url)
    record = store.sessions.get(session.id)
    assert store.sessions.change(record, record.briefing.model_copy(update={"closes_at": closes_at}), [])
    if swept:
        store.database.call("close_due")
    session.change(status="open")
    closed, reopened = (each for each in session.get("/changes")["changes"] if each["kind"] == "status")
    assert (closed["field"], closed["new"], reopened["new"]) == ("closes_at", "closed", "open")
    assert (closed["at"] and datetime.fromisoformat(closed["at"])) == (None if anonymous else closes_at)
