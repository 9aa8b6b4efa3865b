"""The participant's page."""

import json
import re
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.stack import VANS

LONG = {"min_questions": 20}


def choices(session):
    return [(answer["choice"], answer["strong"]) for answer in session.get("/answers")["answers"]]


def progress(phone):
    return phone.page.get_by_role("progressbar").evaluate("bar => bar.position")


def test_the_keyboard_alone_joins_and_gives_every_kind_of_answer(stack, phone):
    session = stack.open(**LONG)
    keyboard = phone.page.keyboard
    phone.page.goto(f"{stack.url}/join")
    expect(phone.field("The code on the screen")).to_be_focused()
    keyboard.type(f"{session.join_code[:4]} {session.join_code[4:]}\n".lower())
    expect(phone.field("Your name")).to_be_focused()
    keyboard.type("Ada\n")
    for number, key in enumerate(["ArrowLeft", "Shift+B", "e", "s", "a"], start=1):
        phone.is_at(number)
        keyboard.press(key)
    phone.is_at(6)
    keyboard.press("u")
    phone.is_at(5)
    phone.enter("Choose B")
    phone.is_at(6)
    # The focus has left the button, so Space does not answer a question that has not been read.
    expect(phone.page.get_by_role("heading", name="Which would you rather have?")).to_be_focused()
    keyboard.press("Space")
    phone.is_at(6)
    assert choices(session) == [("left", False), ("right", True), ("equal", False), ("skip", False), ("right", False)]


def test_a_wrong_code_is_named_and_can_be_corrected(stack, phone):
    session = stack.open(anonymous=True)
    phone.page.goto(f"{stack.url}/join#code=ZZZZZZZZ")
    expect(phone.page.get_by_role("alert")).to_contain_text("code")
    phone.field("The code on the screen").fill(session.join_code)
    phone.press("Continue")
    phone.sees("This session is anonymous")
    expect(phone.page.get_by_role("textbox")).to_have_count(0)
    phone.press("Start")
    phone.is_at(1)


def test_a_double_tap_never_answers_the_next_question(stack, phone):
    session = stack.open(**LONG)
    clock, tap = phone.page.clock, "document.querySelector('.side').click();"
    clock.pause_at(datetime.now() + timedelta(hours=1))
    phone.page.goto(f"{stack.url}/join#token={session.invite().token}")
    phone.sees("Which would you rather have?")
    clock.run_for(500)
    phone.is_at(1)
    # One more tap lands at once, and another just after the next question has appeared.
    phone.page.evaluate(tap * 2)
    phone.sees("Question 2")
    expect(phone.page.locator(".waiting-next")).to_have_count(0)
    clock.run_for(200)
    phone.page.evaluate(tap)
    clock.resume()
    phone.is_at(2)
    assert choices(session) == [("left", False)]


def test_an_answer_stands_in_its_place_until_a_new_one_replaces_it(stack, phone):
    session = stack.open(min_questions=3, max_questions=3)
    phone.join(session)
    first = phone.cards()
    for number in (2, 3):
        phone.press("Choose A")
        phone.is_at(number)
    assert progress(phone) == pytest.approx(2 / 3, abs=0.001)
    phone.press("Review your answers")
    phone.press("Change answer 1")
    assert phone.cards() == first
    phone.press("Cancel")
    expect(phone.button("Change answer 1")).to_be_focused()
    phone.press("Change answer 1")
    phone.page.context.set_offline(True)
    for _ in range(3):
        phone.press("Strongly B")
        phone.sees("The server cannot be reached")
    assert choices(session) == [("left", False)] * 2
    phone.page.context.set_offline(False)
    phone.press("Strongly B")
    phone.sees("1. You strongly preferred")
    phone.page.go_back()
    phone.is_at(3)
    assert choices(session) == [("right", True), ("left", False)]


def test_the_bar_follows_the_engines_estimate_and_moves_back_only_on_undo(stack, phone):
    estimates = [0, 0.5, 0.3, 0.7]

    def with_estimate(route):
        state = route.fetch().json()
        route.fulfill(json=state | {"progress": estimates[state["answered"]]})

    phone.page.route_web_socket("**/socket.io/**", lambda socket: socket.close())
    phone.page.route(re.compile(r"/api/v1/me\?"), with_estimate)
    phone.join(stack.open(**LONG))
    seen = []
    for reply, number in [("Choose A", 2), ("Choose A", 3), ("Choose A", 4), ("Undo", 3), ("Undo", 2), ("Undo", 1)]:
        phone.press(reply)
        phone.is_at(number)
        seen.append(progress(phone))
    assert seen == [0.5, 0.5, 0.7, 0.5, 0.5, 0]
    phone.page.unroute_all(behavior="ignoreErrors")


def test_the_end_counts_no_skips_can_be_undone_and_takes_a_comment(stack, phone):
    session = stack.open(min_questions=2, max_questions=2)
    phone.join(session).press("Skip")
    phone.is_at(2)
    phone.press("Skip")
    phone.sees("You skipped every question")
    expect(phone.page.get_by_text("Your own ranking")).to_have_count(0)
    phone.field("Anything to add? (optional)").fill("Ask about <b>parking</b>")
    phone.press("Undo your last answer")
    phone.is_at(2)
    phone.press("Choose A")
    phone.sees("We have saved your answer. You skipped 1 question.")
    phone.sees("rough estimate from a single answer")
    phone.press("Send the comment")
    phone.sees("Your comment is saved")
    assert session.get("/comments")["comments"] == [{"name": "Ada", "text": "Ask about <b>parking</b>"}]


def test_the_groups_result_is_pushed_to_a_phone_that_has_finished(stack, phone):
    session = stack.open(min_questions=8, max_questions=8, table_only=True)
    ada, ben, cy = (session.invite(name=name) for name in ("Ada", "Ben", "Cy"))
    ada.finish(9, 1, 1)
    cy.finish(9, 1, 1)
    ben.finish(1, 1, 9)
    phone.page.goto(f"{stack.url}/join#token={ada.token}")
    phone.sees("Your own ranking")
    expect(phone.choice).to_have_count(0)
    session.change(results_shown=True)
    expect(phone.choice).to_have_text("Alder")
    phone.sees("also draws on what the others answered")
    # No timer is left that could fetch it.
    phone.page.evaluate("for (let id = setTimeout(() => {}); id; id--) clearTimeout(id)")
    session.call("PATCH", f"/participants/{ben.id}", json={"weight": 100}).raise_for_status()
    expect(phone.choice).to_have_text("Cedar")


def test_someone_who_had_finished_is_told_why_there_is_another_question(stack, phone):
    session = stack.open(min_questions=1, max_questions=1)
    phone.join(session).finish()
    session.change(settings={"min_questions": 3, "max_questions": 3})
    phone.sees("another answer from you would help")
    phone.press("Choose A")
    phone.is_at(3)
    expect(phone.page.get_by_text("another answer from you")).to_have_count(0)


def test_an_edit_of_the_table_reaches_the_open_question(stack, phone):
    session = stack.open(what_if=False, **LONG)
    rows = session.get("/problem")["alternatives"]
    gone, _ = phone.join(session).names()
    rows = [row | {"withdrawn": row["name"] == gone} for row in rows]
    session.call("PATCH", "/problem", json={"alternatives": rows}).raise_for_status()
    expect(phone.page.locator(".cards")).not_to_contain_text(gone)
    rows = [row | {"values": [value + 0.25 for value in row["values"]]} for row in rows]
    session.call("PATCH", "/problem", json={"alternatives": rows}).raise_for_status()
    expect(phone.page.locator(".line-value").first).to_contain_text(".25")


def test_hidden_names_never_reach_the_browser(stack, phone):
    vans = VANS | {"alternatives": [van | {"name": f"Confidential {van['name']}"} for van in VANS["alternatives"]]}
    session = stack.open(vans, hide_names=True, what_if=False, min_questions=2, max_questions=2)
    frames, responses = [], []
    phone.page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
    phone.page.on("requestfinished", lambda request: "/api/" in request.url and responses.append(request.response()))
    phone.join(session).finish()
    session.change(results_shown=True)
    expect(phone.choice).to_contain_text("Option")
    phone.sees("Your own ranking")
    received = json.dumps(frames + [response.text() for response in responses])
    assert "Option" in received
    assert "Confidential" not in received


def test_the_page_is_under_100_kb_compressed(stack, new_phone):
    """In the longest language, and with gzip, since browsers ask for Brotli only over HTTPS."""
    phone, requests = new_phone(locale="fr", extra_http_headers={"Accept-Encoding": "gzip"}), []
    phone.page.on("requestfinished", lambda request: requests.append(request))
    phone.page.goto(f"{stack.url}/join#token={stack.open(min_questions=1, max_questions=1).invite().token}")
    phone.finish()
    phone.sees("Votre propre classement")
    assert 30_000 < sum(request.sizes()["responseBodySize"] for request in requests) < 100_000
