"""People who bring more than their answers: a panel's ratings, and the segments of a study of weights."""

from playwright.sync_api import expect

from tests.browser.test_accessibility import audit
from tests.stack import Session, serving

SCALE = ["Poor", "Weak", "Fair", "Good", "Strong"]
UNKNOWN = "Don’t know"
HIRING = {
    "criteria": [{"name": name, "levels": SCALE, "rated": True} for name in ("Skill", "Teamwork")],
    "alternatives": [{"name": name, "values": [None, None]} for name in ("Kim", "Lee", "Max")],
}


def rate(phone, ratings):
    for name, levels in ratings.items():
        expect(phone.page.locator(".rating h2")).to_have_text(name)
        for criterion, level in zip(("Skill", "Teamwork"), levels, strict=True):
            phone.rate(criterion, level)
        if name != "Max":
            phone.press("Next")


def minding(skill, teamwork):
    def worth(card):
        level = {name: SCALE.index(word) if word in SCALE else 2 for name, word in card.items()}
        return skill * level.get("Skill", 0) + teamwork * level.get("Teamwork", 0)

    return lambda left, right: "A" if worth(left) >= worth(right) else "B"


def own_favourite(phone):
    return phone.page.locator("section", has_text="Your own ranking").locator(".ranked-name").first


def test_a_panel_rates_and_answers_across_a_restart_and_gets_what_its_ratings_and_tastes_give(tmp_path, new_phone):
    with serving(tmp_path, "--workers", "1") as server:
        session = server.open(HIRING, min_questions=5, max_questions=5, table_only=True)
        tokens = [session.invite(name=name).token for name in ("Ana", "Ben")]
        ana, ben = new_phone(server), new_phone(server)
        ana.page.goto(f"{server.url}/join#token={tokens[0]}")
        rate(ana, {"Kim": ("Strong", "Weak"), "Lee": ("Good", "Good"), "Max": ("Poor", UNKNOWN)})
        ana.sees("Saved")
        ana.page.set_viewport_size({"width": 360, "height": 300})
        ana.page.get_by_role("group", name="Teamwork").evaluate("scale => scale.scrollIntoView()")
        expect(ana.page.get_by_role("heading", name="Max")).to_be_in_viewport(ratio=1)
        audit(ana)
        ana.press("Go on to the questions")
        ana.is_at(1)
        ben.page.goto(f"{server.url}/join#token={tokens[1]}")
        ben.sees("1 of 3")
        ben.page.context.set_offline(True)
        rate(ben, {"Kim": ("Poor", "Poor")})
        ben.sees("Saving…")
        ben.page.context.set_offline(False)
        ben.until(lambda: len(session.get("/ratings")["ratings"]) == 8)

    with serving(tmp_path, "--workers", "1") as server:
        session = Session(server, session.id, session.token, session.join_code)
        for phone, token in zip((ana, ben), tokens, strict=True):
            phone.page.goto(f"{server.url}/join#token={token}")
        rate(ben, {"Lee": ("Good", "Good"), "Max": ("Weak", "Strong")})
        ben.press("Go on to the questions")
        ana.finish(minding(skill=9, teamwork=1))
        ben.finish(minding(skill=1, teamwork=9))
        expect(own_favourite(ana)).to_have_text("Kim")
        expect(own_favourite(ben)).to_have_text("Max")
        session.change(results_shown=True)
        expect(ana.choice).to_have_text("Lee")

        ana.press("Change your ratings")
        ana.page.get_by_role("combobox", name="Go to").select_option(index=2)
        expect(ana.page.get_by_role("group", name="Teamwork").get_by_label(UNKNOWN)).to_be_checked()
        rate(ana, {"Max": ("Strong", "Strong")})
        ana.press("Done")
        expect(own_favourite(ana)).to_have_text("Max")
        expect(ben.choice).to_have_text("Max")


def test_a_rating_that_was_changed_elsewhere_shows_on_coming_back(stack, phone):
    ana = stack.open(HIRING).invite()
    phone.page.goto(f"{stack.url}/join#token={ana.token}")
    phone.rate("Skill", "Good")
    phone.sees("Saved")
    ana.call("POST", "/ratings", json={"ratings": [{"row": 0, "column": 0, "level": 0}]}).raise_for_status()
    phone.page.evaluate("dispatchEvent(new Event('focus'))")
    expect(phone.page.get_by_role("group", name="Skill").get_by_label("Poor")).to_be_checked()


def test_a_study_of_weights_asks_for_a_segment_shows_cases_and_ends_with_points(stack, phone):
    criteria = [{"name": name, "levels": ["None", "Mild", "Severe"]} for name in ("Pain", "Risk", "Need")]
    session = stack.open({"criteria": criteria}, goal="weights", min_questions=2, max_questions=2)
    questions = [{"name": "Your role", "options": ["Nurse", "Doctor"]}, {"name": "Your site", "options": ["N", "S"]}]
    session.change(segment_questions=questions)
    phone.scan(session)
    phone.field("Your name").fill("Ada")
    phone.page.get_by_label("Your role").select_option(label="Nurse")
    phone.page.get_by_label("Your site").select_option(label="S")
    phone.page.get_by_label("Your site").select_option(label="I would rather not say")
    phone.press("Start")
    phone.sees("Which should rank higher?")
    assert phone.names() == ["Case A", "Case B"]
    assert "more points" in phone.cards()
    assert "better" not in phone.cards()
    assert session.get("/participants")["participants"][0]["tags"] == {"Your role": "Nurse"}
    phone.finish()
    phone.sees("Your own points")
    session.change(results_shown=True)
    phone.sees("The group’s points")
    expect(phone.page.get_by_text("ranking")).to_have_count(0)
