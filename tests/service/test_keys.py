"""Facilitators' keys. `test_roles` tries them against every call."""

from io import StringIO

from eitheror_service.store import Store, backup
from tests.stack import VANS, error_of


def issue(stack, name):
    return stack.call("POST", "/keys", stack.admin_key, json={"name": name}).json()


def open_with(stack, key):
    headers = {"Idempotency-Key": "the same for everyone"}
    return stack.session(stack.call("POST", "/sessions", key["key"], headers, json={"problem": VANS}))


def listed(stack, key):
    return {session["id"]: session["owner"] for session in stack.call("GET", "/sessions", key).json()["sessions"]}


def test_a_key_opens_lists_copies_and_imports_only_its_own(stack):
    kim, lee = issue(stack, "Kim"), issue(stack, "Lee")
    kims, lees = open_with(stack, kim), open_with(stack, lee)
    copy = stack.session(kims.call("POST", "/duplicate", kim["key"]))
    imported = stack.session(stack.call("POST", "/imports", lee["key"], json=kims.get("/exports/session.json")))
    assert listed(stack, kim["key"]).keys() == {kims.id, copy.id}
    assert listed(stack, lee["key"]).keys() == {lees.id, imported.id}
    assert listed(stack, stack.admin_key).items() >= {kims.id: "Kim", imported.id: "Lee"}.items()
    assert {"id": kim["id"], "name": "Kim", "sessions": 2} in stack.call("GET", "/keys", stack.admin_key).json()["keys"]
    assert stack.call("GET", "/key", kim["key"]).json() == {"admin": False, "name": "Kim"}
    assert not stack.has_on_disk(kim["key"].rpartition("-")[2].encode())
    assert stack.http.get("/metrics", headers={"Authorization": f"Bearer {kim['key']}"}).status_code == 403


def test_handing_over_and_revoking_leave_the_earlier_owner_no_way_in(stack):
    kim, lee = issue(stack, "Kim"), issue(stack, "Lee")
    session = open_with(stack, kim)
    participant = session.join()
    assert error_of(session.call("PUT", "/owner", stack.admin_key, json={"to": "nobody"})) == (404, "not_found")
    with stack.socket(kim["key"], session_id=session.id) as socket:
        socket.next("session")
        stack.call("POST", f"/keys/{kim['id']}/handover", stack.admin_key, json={"to": lee["id"]})
        socket.next("revoked")
    assert [session.call("GET", token=token).status_code for token in (kim["key"], session.token, lee["key"])] == [
        403,
        401,
        200,
    ]

    link = session.get("/links", lee["key"])["facilitator"]
    assert stack.call("DELETE", f"/keys/{lee['id']}", stack.admin_key).status_code == 204
    assert [session.call("GET", token=token).status_code for token in (lee["key"], link)] == [401, 401]
    assert listed(stack, stack.admin_key)[session.id] is None
    assert participant.state()["status"] == "asking"


def test_a_backup_brings_back_no_key_that_was_revoked_since(stack):
    kim, lee = issue(stack, "Kim"), issue(stack, "Lee")
    kims, lees = open_with(stack, kim), open_with(stack, lee)
    database, file = Store((stack.data / "redis-url").read_text()).database, StringIO()
    backup.dump(database, file)
    kims.call("DELETE"), lees.call("DELETE")
    stack.call("DELETE", f"/keys/{kim['id']}", stack.admin_key)
    database.redis.hdel("eitheror:keys", lee["id"])  # lost, as with a server's disk

    assert backup.load(database, file.getvalue().splitlines())[0] == 2
    assert [kims.call("GET", token=token).status_code for token in (kim["key"], kims.token)] == [401, 401]
    assert [lees.call("GET", token=token).status_code for token in (lee["key"], lees.token)] == [200, 200]
    assert listed(stack, stack.admin_key).items() >= {kims.id: None, lees.id: "Lee"}.items()
