"""Who gets in, and what a facilitator can do about those who should not have."""

import json

from tests.service.samples import PANEL, client_of, copy_of, reason_of
from tests.stack import VANS, Participant, error_of


def join(stack, code, key=None, **fields):
    headers = {"Idempotency-Key": key * 16} if key else {}
    return stack.call("POST", "/join", headers=headers, json={"join_code": code} | fields)


def test_a_flood_of_joiners_is_seen_stopped_and_removed(stack):
    session = stack.open(max_questions=1)
    invited, honest = session.invite(name="Invited"), join(stack, session.join_code, "h").json()
    flood = [session.join() for _ in range(12)]
    flood[0].answer()
    assert session.get()["turnout"]["burst"] >= 7  # a window may end among them

    session.change(settings={"personal_links_only": True})
    assert reason_of(join(stack, session.join_code)) == (403, "joining-stopped")
    assert join(stack, session.join_code, "h").json() == honest
    edition, code = session.get()["edition"], session.call("DELETE", "/links/join").json()["join_code"]
    assert session.get()["edition"] > edition

    with stack.socket(flood[0].token, language="fr") as socket:
        socket.next("state")
        session.call("POST", "/removals", json={"participant_ids": [person.id for person in flood]})
        notice = socket.next("revoked")
    assert (notice["reason"], "retiré" in notice["message"]) == ("removed", True)
    assert reason_of(flood[1].call("GET")) == (401, "removed")
    assert [person["participant_id"] for person in session.get("/participants")["participants"]] == [
        invited.id,
        honest["participant_id"],
    ]
    turnout = session.change(settings={"personal_links_only": False})["turnout"]
    assert (turnout["joined"], turnout["invited"], turnout["burst"], turnout["answers"]) == (2, 1, 0, 0)
    assert error_of(join(stack, session.join_code)) == (404, "unknown_join_code")
    assert join(stack, code).status_code == 201


def test_a_ticket_admits_one_person_and_is_not_tied_to_them(stack):
    session = stack.open(anonymous=True, personal_links_only=True, max_questions=1)
    first, second = (each["ticket"] for each in session.call("POST", "/tickets", json={"count": 2}).json()["tickets"])

    def look_up(ticket):
        return stack.call("POST", "/invitation", json={"join_code": ticket})

    joined = join(stack, first.lower(), "a").json()
    assert join(stack, first, "a").json() == joined
    assert reason_of(join(stack, first, "b")) == (403, "ticket-used")
    assert look_up(first).json() == look_up(second).json()
    assert error_of(join(stack, first[:16] + second[16:28] + first[28:])) == (404, "unknown_join_code")
    assert join(stack, session.join_code).status_code == 403
    Participant(stack, joined["participant_id"], joined["token"]).answer()
    assert first[16:28] not in session.call("GET", "/exports/session.json").text.upper()
    assert not stack.has_on_disk(first.encode())


def test_an_invitation_says_what_there_is_to_know_before_joining(stack):
    context = {
        "introduction": "We are replacing the van.",
        "closes_at": "2999-01-01T09:00:00+01:00",
        "segment_questions": [{"name": "Site", "options": ["Leeds", "York"]}],
    }
    session = stack.session(stack.call("POST", "/sessions", stack.admin_key, json={"problem": VANS} | context))
    assert error_of(join(stack, session.join_code, tags={"Site": "Hull"})) == (400, "invalid_request")
    joined = join(stack, session.join_code, "k", tags={"Site": "York"}).json()
    assert session.get("/participants")["participants"][0]["tags"] == {"Site": "York"}
    assert error_of(session.call("PATCH", json={"closes_at": "2001-01-01T00:00:00Z"})) == (422, "invalid_problem")
    session.change(status="closed", question="Which van should we buy?")
    invitation = stack.call("POST", "/invitation", json={"join_code": session.join_code}).json()
    assert invitation.items() >= (context | {"status": "closed", "id": session.id}).items()
    assert join(stack, session.join_code, "k").json() == joined
    assert session.change(closes_at=None).items() >= {"closes_at": None, "question": "Which van should we buy?"}.items()


def test_only_the_facilitator_learns_who_is_waited_for(stack):
    session = stack.open(max_questions=2, expected=4)
    early, late = session.invite(name="Early"), session.invite(name="Latimer")
    early.finish(1, 1, 1)
    result, observer = session.get("/result"), session.get("/links")["observer"]
    assert (result["waiting"], result["waiting_for"], result["settled"]) == (3, ["Latimer"], False)
    seen = [session.get(path, observer) for path in ("", "/result", "/explanation")]
    assert (seen[1]["waiting"], "Latimer" in json.dumps(seen)) == (3, False)
    [unfinished] = session.get("/participants?unfinished=true")["participants"]
    assert unfinished["url"] == f"{stack.url}/join#token={late.token}"


def test_comments_reach_the_facilitator_and_go_with_their_author(stack):
    session = stack.open()
    ana, ben = session.join("Ana"), session.join("Ben")
    for person, text in ((ana, "First thought"), (ana, "=Second thought"), (ben, "Too dear")):
        assert person.call("PUT", "/comment", json={"text": text}).status_code == 204
    assert ana.call("GET", "/comment").json() == {"text": "=Second thought"}
    session.call("DELETE", f"/participants/{ben.id}")
    assert session.get("/comments") == {"comments": [{"name": "Ana", "text": "=Second thought"}]}
    assert ana.call("PUT", "/comment", json={"text": "x" * 2001}).status_code == 400


def test_someone_who_joined_by_code_and_has_a_personal_link_counts_once_and_loses_nothing(stack):
    questions = [{"name": name, "options": ["Leeds", "York"]} for name in ("Site", "Home")]
    body = {"problem": VANS, "segment_questions": questions}
    session = stack.session(stack.call("POST", "/sessions", stack.admin_key, json=body))
    invited = session.invite(name="Ana", weight=2, tags={"Site": "Leeds"})
    joined = join(stack, session.join_code, tags={"Site": "York", "Home": "York"}).json()
    guest = Participant(stack, joined["participant_id"], joined["token"])
    asked = [invited.answer(), guest.answer("right"), guest.answer(), guest.answer("equal")]
    guest.undo(asked.pop(2)["id"])
    guest.call("PUT", "/comment", json={"text": "Mine"})
    with client_of(invited) as client:
        client.merge(guest.token), client.merge(guest.token)
    [person] = session.get("/participants")["participants"]
    assert (person["name"], person["answered"], person["tags"]) == ("Ana", 3, {"Site": "Leeds", "Home": "York"})
    assert session.get("/comments")["comments"] == [{"name": "Ana", "text": "Mine"}]
    assert reason_of(guest.call("GET")) == (401, "link-lapsed")
    assert [(each["field"], each["old"]) for each in session.get("/changes")["changes"]] == [("merged", 0)]

    assert invited.call("PUT", "/answers", json={"question_id": asked[1]["id"], "choice": "left"}).is_success
    assert invited.undo(invited.state()["last_question_id"]).json() == {"answered": 2}
    asked[2] = invited.answer()
    answers = session.get("/answers")["answers"]
    assert [(each["participant_id"], each["left"], each["right"], each["choice"]) for each in answers] == [
        (invited.id, question["left"], question["right"], "left") for question in asked
    ]
    result = session.get("/result")
    assert (result["members_counted"], result["answers_counted"], session.get()["turnout"]["answers"]) == (1, 3, 3)
    assert copy_of(session).get("/result") == result


def test_merging_keeps_ratings_and_takes_only_a_guest_of_the_same_open_session(stack):
    session, rating = stack.open(PANEL), {"row": 1, "column": 0, "level": 2}
    invited, guest, late = session.invite(), session.join(), session.join()
    guest.call("POST", "/ratings", json={"ratings": [rating], "done": True})
    for token in (session.invite().token, stack.open().join().token, session.token, invited.token, guest.token[:-2]):
        assert error_of(invited.call("POST", "/merge", json={"token": token})) == (403, "forbidden")
    invited.call("POST", "/merge", json={"token": guest.token})
    assert (invited.state()["status"], invited.call("GET", "/ratings").json()["ratings"]) == ("asking", [rating])
    session.change(status="closed")
    assert error_of(invited.call("POST", "/merge", json={"token": late.token})) == (409, "session_closed")
