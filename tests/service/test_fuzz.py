import subprocess
import sys
from pathlib import Path

import jsonschema_rs
import websocket
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.cluster import eventually

SCHEMATHESIS = Path(sys.executable).with_name("schemathesis")
CHECKS = (
    "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance,"
    "negative_data_rejection"
)
LAST = "/simulated|/finalise"  # with the deletions, since the other calls would get no further than a refusal

JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-(2**63), 2**63) | st.floats() | st.text(max_size=20),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=8), inner, max_size=3),
    max_leaves=5,
)
NEARLY_AN_ANSWER = st.fixed_dictionaries(
    {"question_id": st.text(max_size=20) | JSON}, optional={"choice": st.just("left") | JSON, "strong": JSON}
)


def test_schemathesis_finds_no_500_and_no_breach_of_the_document(stack, tmp_path):
    session = stack.open(max_questions=3)
    participant, doomed = session.join(), session.join()
    participant.answer()
    # Real ids take the calls past "not found", and a version that has passed keeps long polls short.
    parameters = f'id = "{session.id}"\nparticipant_id = "{doomed.id}"\nafter = -1\n'
    (tmp_path / "schemathesis.toml").write_text(f"[parameters]\n{parameters}")
    run = [SCHEMATHESIS, "run", f"{stack.url}/api/v1/openapi.json", "--url", stack.url, "--checks", CHECKS]
    run += ["--seed", "1", "--max-examples", "12", "--phases", "coverage,fuzzing", "--generation-database", "none"]
    run += ["--suppress-health-check", "all", "--request-timeout", "120"]
    for token, selection in [
        (participant.token, ["--include-path-regex", "/me"]),
        (stack.admin_key, ["--exclude-path-regex", f"/me|{LAST}", "--exclude-method", "DELETE"]),
        (stack.admin_key, ["--include-path-regex", LAST, "--include-method", "DELETE"]),
    ]:
        header = ["--header", f"Authorization: Bearer {token}"]
        fuzzed = subprocess.run([*run, *header, *selection], cwd=tmp_path, capture_output=True, text=True)
        assert fuzzed.returncode == 0, fuzzed.stdout[-6000:]


def test_no_socket_event_crashes_the_server(stack):
    participant = stack.open().join()
    with stack.socket(participant.token) as socket:

        @settings(max_examples=300, derandomize=True, deadline=None, database=None)
        @given(
            st.sampled_from(["answer", "replace", "undo"]) | st.text(max_size=8).filter(lambda name: name != "connect"),
            st.lists(NEARLY_AN_ANSWER | JSON | st.binary(max_size=8), max_size=2),
        )
        def send(event, payloads):
            reply = socket.call(event, tuple(payloads))
            assert event == "sync" or reply["error"]["code"] in ("invalid_request", "stale_question", "not_found")

        send()
        question = participant.state()["question"]
        assert socket.call("answer", {"question_id": question["id"], "choice": "left"}) == {"answered": 1}


def test_broken_packets_harm_only_their_sender(stack):
    participant = stack.open().join()
    packets = [
        "",
        "9",
        "4",
        "40[",
        "40[1]",
        '40{"token":5}',
        "40/other,{}",
        "42",
        "42[]",
        "42[[1]]",
        '42["connect"]',
        '451-["answer"]',
        b"\xff",
    ]
    for packet in packets:
        raw = websocket.create_connection(stack.url.replace("http", "ws") + "/socket.io/?EIO=4&transport=websocket")
        raw.send(packet, websocket.ABNF.OPCODE_BINARY if isinstance(packet, bytes) else websocket.ABNF.OPCODE_TEXT)
        raw.close(timeout=0.1)
    assert participant.finish(1, 1, 1).status == "done"
    assert "Traceback" not in stack.log.read_text()


def test_socket_events_match_their_schemas(stack):
    document = stack.call("GET", "/openapi.json").json()
    session = stack.open(max_questions=2)
    participant = session.join()
    with stack.socket(session.token) as facilitator, stack.socket(participant.token) as own:
        participant.finish(1, 1, 1)
        facilitator.next("session_finished")
        session.call("DELETE")
        eventually(lambda: not own.client.connected and own.heard[-1][0] == "revoked")
    events, heard = document["x-socketio"]["events"], facilitator.heard + own.heard
    assert {event for event, _ in heard} == {
        name for name, event in events.items() if event["direction"] == "to client"
    }
    for event, data in heard:
        jsonschema_rs.validate(events[event]["payload"] | {"components": document["components"]}, data)
