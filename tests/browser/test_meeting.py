"""Whole meetings, as the facilitator and the room go through them."""

import csv
from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect

from tests.browser.people import Person, by_weights
from tests.stack import VANS

MARKUP = "<img src=x onerror=alert(1)><script>alert(1)</script>"


def test_two_browsers_and_three_agents_reach_the_choice_that_their_tastes_favour(stack, facilitator, new_phone):
    # Someone who stops short of the cap may be asked again after their phone is put down.
    session = stack.open(min_questions=8, max_questions=8)
    facilitator.attend(session)
    phones = [new_phone().join(session, name) for name in ("Ada", "Bo")]
    # Four of the five care most for the load, which Beech has.
    with ThreadPoolExecutor() as pool:
        agents = [pool.submit(session.join().finish, *taste) for taste in [(1, 6, 1), (2, 6, 1), (1, 1, 3)]]
        phones[0].finish(by_weights(Range=1, Load=7, Comfort=2))
        phones[1].finish(by_weights(Range=1, Load=5, Comfort=1))
        for agent in agents:
            agent.result()
    facilitator.sees(f"{len(session.get('/answers')['answers'])} answers in all")
    facilitator.sees("5 people")
    expect(facilitator.choice).to_have_text("Beech")
    assert session.get()["turnout"]["finished"] == 5


def test_a_newcomer_sees_a_simulated_group_decide_in_one_click_and_removes_it_in_one(facilitator):
    facilitator.sign_in()
    facilitator.press("Watch a simulated group")
    facilitator.sees("This result includes 8 simulated participants")
    facilitator.sees("What matters most")
    assert "key" not in facilitator.page.url
    facilitator.tab("Participants")
    expect(facilitator.page.get_by_role("cell", name="finished")).to_have_count(8)
    expect(facilitator.page.locator(".badge", has_text="Simulated")).to_have_count(8)
    facilitator.press("Remove simulated participants")
    facilitator.sees("Nobody has joined yet")


def test_a_meeting_from_the_table_to_the_report(stack, facilitator, new_page, new_phone):
    rows = [[van["name"], *van["values"]] for van in VANS["alternatives"]]
    facilitator.paste(["Van", "Range", "Load", "Comfort"], ["Direction", "max", "max", "max"], *rows)
    facilitator.step("Options")
    facilitator.field("Title").fill("Our next van")
    facilitator.press("Continue")
    facilitator.press("Choose A")
    facilitator.sees("Question 2. These answers are not kept.")
    session = facilitator.open()
    facilitator.sees("Phones cannot reach")
    facilitator.press("Copy Link to join")
    facilitator.sees("Copied")

    projector = Person(stack, new_page())
    projector.page.goto(facilitator.page.get_by_role("link", name="Projector").evaluate("link => link.href"))
    projector.sees(f"{session.join_code[:4]} {session.join_code[4:]}")
    expect(projector.page.get_by_role("img", name="QR code")).to_have_js_property("complete", True)

    # Someone who stops short of the cap may be asked again, and would be a second straggler.
    session.change(settings={"min_questions": 6, "max_questions": 6})
    straggler = new_phone().join(session, "Slow Sam")
    for name in ("Ada", "Bo", "Cy"):
        session.join(name).finish(1, 1, 6)
    expect(facilitator.choice).to_have_text("Cedar")
    expect(projector.page.locator(".turnout dd").first).to_have_text("4")
    assert "Cedar" not in projector.page.content()

    facilitator.press("Close session")
    facilitator.sees("1 person is still answering")
    facilitator.confirm("Close anyway")
    straggler.sees("This session is closed")
    expect(straggler.choice).to_have_count(0)
    facilitator.press("Show results")
    expect(projector.choice).to_have_text("Cedar")
    expect(straggler.choice).to_have_text("Cedar")

    facilitator.tab("Share")
    observer = Person(stack, new_page())
    observer.page.goto(facilitator.link("Observer link"))
    observer.sees("Why it comes out ahead")
    assert "Ada" not in observer.page.content()
    facilitator.press("Replace the observer link")
    facilitator.confirm("Replace")
    observer.sees("This link no longer works")

    facilitator.tab("Report")
    facilitator.sees("3 of the 4 people who joined")
    facilitator.page.emulate_media(media="print")
    expect(facilitator.choice).to_be_visible()
    expect(facilitator.page.get_by_role("button")).to_have_count(0)
    facilitator.page.emulate_media(media="screen")
    facilitator.press("Reopen")
    straggler.is_at(1)


def test_a_session_is_taken_away_imported_duplicated_and_deleted(stack, facilitator):
    session = stack.open()
    session.join().finish(6, 1, 1)
    facilitator.sign_in()
    facilitator.page.locator(f"a[href$='{session.id}']").click()
    facilitator.tab("Share")
    assert facilitator.download("Excel workbook").read_bytes().startswith(b"PK")
    with facilitator.download("Results as CSV").open(encoding="utf-8-sig") as results:
        assert "Alder" in list(csv.reader(results))[1]
    archive = facilitator.download("Whole session as JSON")

    facilitator.follow("Sessions")
    cut_short = {"name": "session.json", "mimeType": "", "buffer": archive.read_bytes()[:100]}
    facilitator.page.get_by_label("Import a session").set_input_files(cut_short)
    facilitator.sees("This file cannot be imported")
    facilitator.page.get_by_label("Import a session").set_input_files(archive)
    expect(facilitator.choice).to_have_text("Alder")
    imported = facilitator.session()
    assert imported.id != session.id
    assert imported.get("/result")["values"] == session.get("/result")["values"]

    facilitator.tab("Settings")
    facilitator.press("Duplicate")
    facilitator.sees("Waiting for the first answer")
    copy = facilitator.session()
    facilitator.tab("Settings")
    facilitator.press("Delete session")
    facilitator.confirm("Delete for good")
    facilitator.sees("What does your group have to decide?")
    assert copy.call("GET").status_code == 404


def test_edits_to_the_table_and_the_settings_keep_the_answers(stack, facilitator):
    session = stack.open()
    session.join().finish(6, 1, 1)
    answers = session.get("/answers")
    facilitator.attend(session)
    facilitator.tab("Table")
    facilitator.field("Alder is in the running").uncheck()
    facilitator.field("Range of Fir").fill("12")
    facilitator.tab("Share")
    facilitator.tab("Table Unsaved")
    facilitator.press("Add an alternative")
    facilitator.field("Name of row 7").fill("Gum")
    facilitator.press("Save changes")
    facilitator.sees("Gum needs a value for Range.")
    for criterion in ("Range", "Load", "Comfort"):
        facilitator.field(f"{criterion} of Gum").fill("90")
    facilitator.press("Save changes")
    facilitator.sees("Everything is saved.")
    facilitator.tab("Settings")
    facilitator.tick("Those who would lose more")
    facilitator.press("Save changes")
    facilitator.sees("Everything is saved.")
    facilitator.tab("Results")
    expect(facilitator.choice).to_have_text("Gum")
    expect(facilitator.page.locator(".ranked-name", has_text="Alder")).to_have_count(0)
    assert session.get("/problem")["alternatives"][5]["values"] == [12, 60, 70]
    assert session.get()["settings"]["rule"] == "fair"
    assert session.get("/answers") == answers


def test_a_personal_link_admits_someone_who_is_weighted_and_then_removed(stack, facilitator, phone):
    session = stack.open(personal_links_only=True)
    facilitator.attend(session)
    facilitator.follow("Make personal links")
    facilitator.field("Names, one to a line").fill("Ada\n\n Bo \n")
    facilitator.press("Make links")
    assert facilitator.link("Link for Ada") != facilitator.link("Link for Bo")
    facilitator.sees("2 participants")
    phone.page.goto(facilitator.link("Link for Ada"))
    phone.press("Choose A")
    facilitator.sees("1 answer")
    with facilitator.page.expect_response(lambda response: response.request.method == "PATCH"):
        facilitator.field("Weight of Ada").fill("2.5")
        facilitator.page.keyboard.press("Tab")
    weights = {each["name"]: each["weight"] for each in session.get("/participants")["participants"]}
    assert weights == {"Ada": 2.5, "Bo": 1}
    facilitator.press("Remove Ada")
    facilitator.confirm("Remove")
    phone.sees("You were removed from this session")


def test_the_keyboard_alone_opens_and_closes_a_session(stack, facilitator):
    facilitator.page.goto(stack.url)
    facilitator.tab_to("Sign in")
    facilitator.page.keyboard.press("Shift+Tab")
    facilitator.page.keyboard.type(f"{stack.admin_key}\n")
    steps = ["Table", "Cells", "Columns", "Options", "Open"]
    for name, step in zip(["New session", "Choose a helpdesk vendor Eight", *["Continue"] * 3], steps, strict=True):
        facilitator.enter(name)
        facilitator.is_at(step)
    facilitator.enter("Open the session")
    facilitator.session().join()
    facilitator.page.locator(".turnout dd", has_text="1").wait_for()
    facilitator.enter("Close session")
    facilitator.enter("Close anyway")
    expect(facilitator.button("Reopen")).to_be_focused()


def test_markup_in_a_name_stays_text(stack, facilitator, phone):
    criteria = [{"name": f"{MARKUP} {column}", "direction": "max"} for column in range(2)]
    rows = [{"name": f"{MARKUP} {values}", "values": values} for values in ([1, 9], [9, 1])]
    session = stack.open({"criteria": criteria, "alternatives": rows}, what_if=False, min_questions=1, max_questions=1)
    session.change(title=MARKUP)
    phone.join(session, MARKUP).finish()
    facilitator.attend(session)
    expect(facilitator.choice).to_contain_text(MARKUP)
    facilitator.page.get_by_text("What matters most").click()
    facilitator.sees("Importance of each criterion")
    phone.sees("What matters to you")
    for page in (facilitator.page, phone.page):
        expect(page.locator("body script, img[src=x]")).to_have_count(0)


def test_a_wrong_key_is_named_and_signing_out_forgets_every_secret(stack, facilitator):
    facilitator.page.goto(f"{stack.url}/#key=wrong")
    expect(facilitator.field("Your key")).to_be_visible()
    expect(facilitator.page.get_by_role("alert")).to_contain_text("That key is wrong")
    facilitator.take_example("helpdesk")
    facilitator.sees("Draft saved")
    facilitator.attend(stack.open())
    facilitator.sees("Invite people")
    facilitator.press("Sign out")
    facilitator.sees("Your key")
    assert facilitator.page.evaluate("localStorage.length") == 0
    facilitator.page.reload()
    facilitator.start()
    facilitator.sees("What do you have?")
    expect(facilitator.button("Continue")).to_have_count(0)
