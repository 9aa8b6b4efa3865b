"""Running a session beside other facilitators, and keeping control of who is in it."""

import re
from datetime import UTC, datetime, timedelta
from urllib.parse import urlencode

from playwright.sync_api import expect

from tests.browser.people import Facilitator


def test_two_facilitators_keep_each_others_changes_and_see_what_is_in_force(stack, facilitator):
    session = stack.open()
    ada = session.invite(name="Ada")
    facilitator.sign_in()
    facilitator.page.locator(f"a[href$='{session.id}']").click()
    facilitator.tab("Share")
    old = facilitator.link("Observer link")
    fresh = session.call("DELETE", "/links/observer").json()["observer_url"]
    assert fresh != old
    expect(facilitator.page.get_by_role("textbox", name="Observer link")).to_have_value(fresh)

    facilitator.tab("Participants")
    weight = facilitator.field("Weight of Ada")
    weight.fill("0")
    weight.blur()
    facilitator.sees("so it was not changed")
    expect(weight).to_have_value("1")
    session.call("PATCH", f"/participants/{ada.id}", json={"weight": 3})
    expect(weight).to_have_value("3")

    facilitator.tab("Settings")
    facilitator.tick("Those who would lose more")
    session.change(title="Lorries", settings={"max_questions": 9})
    questions = []
    facilitator.page.on("dialog", lambda dialog: (questions.append(dialog.message), dialog.dismiss()))
    facilitator.follow("Sessions")
    facilitator.until(lambda: questions)
    assert "unsaved changes will be lost" in questions[0]
    facilitator.press("Save changes")
    facilitator.sees("Everything is saved.")
    saved = session.get()
    assert (saved["title"], saved["settings"]["max_questions"], saved["settings"]["rule"]) == ("Lorries", 9, "fair")


def test_a_burst_of_joins_is_seen_stopped_and_removed(stack, facilitator):
    session = stack.open()
    ada = session.invite(name="=Ada")
    ada.call("PUT", "/comment", json={"text": "Ask the drivers too."})
    facilitator.attend(session)
    facilitator.press("Read 1 comment")
    facilitator.sees("Ask the drivers too.")
    facilitator.press("Dismiss")
    for number in range(12):
        session.join(f"Bot {number}")
    facilitator.sees("joined with the code within ten seconds")
    facilitator.follow("the list of participants")
    facilitator.press("Replace the code")
    facilitator.confirm("Replace")
    assert session.get()["join_code"] != session.join_code
    facilitator.press("Stop new joiners")
    facilitator.sees("Only personal links admit new people.")
    expect(facilitator.page.get_by_role("checkbox")).to_have_count(13)
    facilitator.press("Tick all who joined by code")
    facilitator.press("Remove the 12 ticked")
    facilitator.confirm("Remove")
    (left,) = session.get("/participants")["participants"]
    facilitator.press("Links of those not done")
    expect(facilitator.field("Names and links")).to_have_value(f"'=Ada\t{left['url']}")

    facilitator.attend(stack.open(anonymous=True, personal_links_only=True))
    facilitator.follow("Make tickets")
    facilitator.field("Number of tickets").fill("2")
    facilitator.press("Make tickets")
    first, second = facilitator.field("Tickets").input_value().splitlines()
    assert first != second
    assert stack.call("POST", "/join", json={"join_code": first.split("=")[1]}).status_code == 201


def test_a_closing_time_is_typed_and_read_in_each_ones_zone_and_closes_every_page(stack, new_page, new_phone):
    session = stack.open()
    facilitator = Facilitator(stack, new_page(timezone_id="Europe/Paris"))
    phone = new_phone(timezone_id="Asia/Tokyo").join(session)
    facilitator.attend(session)
    facilitator.tab("Settings")
    facilitator.page.get_by_text("Introduction, question").click()
    facilitator.field("Closing time").fill("2001-07-01T14:00")
    facilitator.sees("This time has passed.")
    facilitator.field("Closing time").fill("2099-07-01T14:00")
    facilitator.press("Save changes")
    phone.sees(re.compile(r"Open until .*July 1.* 9:00.PM"))
    facilitator.tab("Results")
    facilitator.sees(re.compile(r"Closes on .*July 1.* 2:00.PM"))

    # A time that has passed is refused, as it may have on a busy machine.
    def close_soon():
        return session.call("PATCH", json={"closes_at": (datetime.now(UTC) + timedelta(seconds=1)).isoformat()})

    facilitator.until(lambda: close_soon().is_success)
    phone.sees("This session is closed")
    facilitator.press("Reopen")
    phone.is_at(1)
    expect(phone.page.get_by_text("Open until")).to_have_count(0)
    facilitator.page.get_by_text("Record of changes").click()
    facilitator.sees("The session, at its closing time")


def test_the_admin_issues_a_key_hands_its_sessions_over_and_revokes_it(stack, facilitator, new_page):
    stack.open()
    facilitator.sign_in()
    facilitator.follow("Keys")
    facilitator.field("Whose key is it?").fill("Noor")
    facilitator.press("Make a key")
    colleague = Facilitator(stack, new_page())
    colleague.page.goto(facilitator.link("Link for Noor"))
    colleague.sees("None yet.")
    expect(colleague.page.get_by_role("link", name="Keys")).to_have_count(0)
    key = colleague.page.evaluate("localStorage['eitheror.admin']")
    stack.call("POST", "/sessions", key, json={"problem": {"alternatives": [{"name": "Tea"}, {"name": "Coffee"}]}})

    facilitator.page.reload()
    facilitator.press("Hand over the sessions of Noor")
    facilitator.confirm("Hand over")
    assert stack.call("GET", "/sessions", key).json()["sessions"] == []
    facilitator.press("Revoke the key of Noor")
    facilitator.confirm("Revoke")
    colleague.page.reload()
    colleague.sees("That key is wrong, or has been revoked.")


def test_a_key_with_signs_that_addresses_escape_is_sent_as_it_is(stack, facilitator):
    key = "a^b%41+c&d%zz-long-enough"
    for sign_in in (
        lambda: facilitator.page.goto(f"{stack.url}/#{urlencode({'key': key})}"),
        lambda: (facilitator.field("Your key").fill(key), facilitator.press("Sign in")),
    ):
        with facilitator.page.expect_request("**/api/v1/sessions") as request:
            sign_in()
        assert request.value.headers["authorization"] == f"Bearer {key}"
        facilitator.sees("That key is wrong")


def test_the_table_shows_a_converted_value_without_its_endless_decimals(stack, facilitator):
    rows = [{"name": "Ash", "values": [10 / 7]}, {"name": "Elm", "values": [1234567.891]}]
    facilitator.attend(stack.open({"criteria": [{"name": "Wait", "unit": "weeks"}], "alternatives": rows}))
    facilitator.tab("Table")
    expect(facilitator.field("Wait of Ash")).to_have_value("1.43")
    expect(facilitator.field("Wait of Elm")).to_have_value("1234567.891")


def test_a_typed_case_beyond_a_range_scores_as_the_nearer_end(stack, facilitator):
    criteria = [{"name": name, "bounds": [0, 20]} for name in ("Wait", "Pain")]
    session = stack.open({"criteria": criteria}, goal="weights")
    session.join().answer()
    facilitator.attend(session)
    facilitator.tab("Score cases")
    for name in ("Wait", "Pain"):
        facilitator.field(name).fill("30")
    facilitator.press("Score the case")
    expect(facilitator.page.locator(".scores td:nth-child(3)")).to_have_text("100")
