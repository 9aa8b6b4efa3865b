"""The participant's page."""

import json
import re
from datetime import datetime, timedelta

from playwright.sync_api import expect

from tests.stack import VANS

LONG = {"min_questions": 20}


def choices(session):
    return [(answer["choice"], answer["strong"]) for answer in session.get("/answers")["answers"]]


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


def test_the_cards_mark_the_better_side_in_the_tables_units_and_fold_what_is_equal(stack, phone):
    criteria = [
        {"name": "Price", "direction": "min", "unit": "$"},
        {"name": "Weight", "direction": "min", "unit": "kg"},
        {"name": "Screen", "direction": "max", "levels": ["Dim", "Bright"]},
        {"name": "Ports", "direction": "max"},
    ]
    laptops = [{"name": "Cheap", "values": [900, 1.3, 0, 4]}, {"name": "Light", "values": [12400.5, 1.1, 1, 4]}]
    phone.join(stack.open({"criteria": criteria, "alternatives": laptops}, what_if=False))
    expect(phone.page.locator(".side", has_text="Cheap").locator(".better")).to_have_text(
        [re.compile(r"Price\s+\$900\s+\$11,500.50 less")]
    )
    expect(phone.page.locator(".side", has_text="Light").locator(".better")).to_have_text(
        [re.compile(r"Weight\s+1.1 kg\s+0.2 kg less"), re.compile(r"Screen\s+Bright\s+better")]
    )
    assert "Ports" not in phone.cards()
    phone.sees("The same in both: Ports")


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


def test_the_end_shows_own_priorities_and_lets_an_answer_be_changed(stack, phone):
    session = stack.open(min_questions=2, max_questions=2)
    phone.join(session)
    first = phone.cards()
    phone.finish()
    phone.sees("What matters to you")
    expect(phone.choice).to_have_count(0)
    phone.page.get_by_text("Review your answers").click()
    phone.press("Change answer 1")
    phone.is_at(2)
    assert phone.cards() == first
    phone.press("Strongly B")
    phone.sees("That’s all, thank you")
    assert choices(session) == [("left", False), ("right", True)]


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


def test_the_page_is_under_100_kb_compressed(stack, phone):
    requests = []
    phone.page.on("requestfinished", lambda request: requests.append(request))
    phone.join(stack.open(min_questions=1, max_questions=1)).finish()
    phone.sees("Your own ranking")
    assert 30_000 < sum(request.sizes()["responseBodySize"] for request in requests) < 100_000
