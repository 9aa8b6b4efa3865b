"""What the data folder's files must not hold."""

import re
import signal
import time

from benchmarks.cluster import eventually
from tests.stack import serving


def on_disk(server):
    return b"".join(file.read_bytes() for file in sorted(server.data.rglob("*")) if file.is_file())


def test_removed_names_stray_uploads_and_exports_leave_the_disk_while_it_runs(stack):
    session = stack.open()
    leaver = session.join("Zebedee Quill")
    leaver.answer()
    assert session.call("GET", "/exports/answers.csv").is_success
    assert stack.has_on_disk(b"Zebedee Quill")
    session.call("DELETE", f"/participants/{leaver.id}")
    assert stack.call("POST", "/tables", stack.admin_key, content=b"Name,Price\nUnopened,1\nOther,2\n").is_success
    eventually(lambda: not any(stack.has_on_disk(text) for text in (b"Zebedee Quill", b"Unopened")))


def test_an_anonymous_sessions_files_tell_neither_times_nor_the_order_of_joining(tmp_path):
    with serving(tmp_path) as server:
        session = server.open(anonymous=True)
        began, people = time.time(), [session.join() for _ in range(7)]
        while (ids := [person.id.encode() for person in people]) in (sorted(ids), sorted(ids, reverse=True)):
            people.append(session.join())
        for person in people[:5]:
            person.answer()
        assert {person.state()["status"] for person in people} == {"asking"}
        assert people[0].call("GET", "/result").is_success
        session.get("/result")
        server.process.send_signal(signal.SIGTERM)
        server.process.wait()
    commands = re.split(rb"\*\d+\r\n", on_disk(server))
    about_people = [command for command in commands if any(who in command for who in ids)]
    assert about_people
    for command in about_people:
        times = [int(number[:10]) for number in re.findall(rb"(?<![\w.])\d{10}(?:\d{3})?(?!\w)", command)]
        assert not [moment for moment in times if abs(moment - began) < 3600]
        assert not re.search(rb"\d\d:\d\d:\d\d", command)
        if all(who in command for who in ids):
            assert sorted(ids, key=command.index) not in (ids, ids[::-1])
    [changes] = [command for command in about_people if b":changes" in command]
    assert len(set(changes.split(b"\r\n")[5:-1:4])) == 1
