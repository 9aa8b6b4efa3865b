"""Each kind of session, from a newcomer's first screen to what the dashboard makes of the answers."""

import csv
import re

import pytest
from playwright.sync_api import expect

from eitheror_service.client import Agent
from tests.browser.test_results import unfold
from tests.service.samples import FORM, PANEL

IDEAS = ["Picnic", "Bowling", "Museum", "Karaoke", "Hike", "Cinema", "Pottery", "Boat trip", "Quiz", "Zoo"]
PEOPLE = ["Ada", "Bo", "Cy", "Di", "Ed"]


def all_answer(phone, session, worth):
    """One on a phone and the rest through the API, which costs far less. `worth` gets a card's name and its lines."""
    criteria = session.get()["criteria"]

    def on_screen(*cards):
        left, right = map(worth, phone.names(), cards)
        return "A" if left > right else "B"

    def sent(side):
        cells = zip(criteria, side.values, strict=True)
        return worth(side.name, {each["name"]: each["levels"][int(at)] if each["levels"] else at for each, at in cells})

    phone.join(session, PEOPLE[0]).finish(on_screen)
    for name in PEOPLE[1:]:
        agent = Agent(session.server.url, session.join(name).token)
        agent.run(lambda question: "left" if sent(question.left) > sent(question.right) else "right")


def test_ten_pasted_ideas_are_ranked_by_five_people(facilitator, phone):
    facilitator.start()
    facilitator.tick("A list")
    facilitator.field("One name on each line").fill("\n".join(IDEAS))
    facilitator.press("Continue")
    facilitator.tick("A full ranking")
    facilitator.field("Most questions for each person").fill("9")
    session = facilitator.open()
    # With fewer answers, the order of neighbours would depend on which pairs are drawn.
    session.change(settings={"min_questions": 9})
    all_answer(phone, session, lambda idea, _: IDEAS.index(idea))
    facilitator.sees("5 people")
    expect(facilitator.choice).to_have_text("Zoo comes first")
    ranked = facilitator.page.locator(".ranked-name").all_inner_texts()
    assert {*ranked[:3]} <= {*IDEAS[-4:]}
    assert {*ranked[-3:]} <= {*IDEAS[:4]}
    expect(facilitator.page.locator(".why")).to_contain_text("Zoo")
    facilitator.tab("Report")
    facilitator.sees("how much the group likes an option beside the others on this list")
    assert not re.search("criteri|column|NaN|undefined", facilitator.page.locator(".paper").inner_text())


def test_five_people_who_want_four_rooms_in_the_docks_get_that_flat(facilitator, phone):
    flats = [[f"{district} {rooms}", rooms, district] for rooms in (2, 4, 6) for district in ("Hill", "Docks", "Park")]
    facilitator.paste(["Flat", "Rooms", "District"], *flats)
    facilitator.step("Columns")
    facilitator.group("Rooms").get_by_label("People differ").check()
    facilitator.step("Options")
    facilitator.field("Most questions for each person").fill("6")
    session = facilitator.open()

    def worth(title, card):
        rooms, district = card.get("Rooms", "4"), card.get("District")
        return (district == "Docks") - abs(float(rooms) - 4) * 0.7

    all_answer(phone, session, worth)
    facilitator.sees("5 people")
    expect(facilitator.choice).to_have_text("Docks 4")
    unfold(facilitator, "What matters most")
    for title, label in [("What each level is worth", "Docks"), ("What people would like best", "4")]:
        bars = facilitator.page.locator(".panel", has_text=title).get_by_role("listitem")
        bars.first.wait_for()
        figures = [text.split("\n") for text in bars.all_inner_texts()]
        assert max(figures, key=lambda bar: float(bar[-1].rstrip("%")))[0] == label


def test_one_press_lets_people_differ_on_a_direction_that_they_do_not_share(stack, facilitator):
    rows = [{"name": f"{rooms} rooms", "values": [rooms, 10 - abs(rooms - 3)]} for rooms in range(1, 8)]
    session = stack.open({"criteria": [{"name": "Rooms"}, {"name": "Light"}], "alternatives": rows}, max_questions=10)
    for name in PEOPLE[:3]:
        session.join(name).finish(-3, 1)
    facilitator.attend(session)
    facilitator.press("Let people differ on Rooms")
    expect(facilitator.button("Let people differ on Rooms")).to_have_count(0)
    unfold(facilitator, "Record of changes")
    change = facilitator.page.get_by_role("row", name="Which end of Rooms is better")
    expect(change.get_by_role("cell")).to_contain_text(["More is better", "People differ"])
    expect(facilitator.choice).to_have_text("1 rooms")


def test_a_panel_sees_where_its_ratings_diverge_and_its_published_weights(stack, facilitator):
    criteria = [
        each | {"weight": weight, "group": "Work"} for each, weight in zip(PANEL["criteria"], (3, 1), strict=True)
    ]
    session = stack.open(PANEL | {"criteria": criteria}, fixed_weights=True, min_questions=2, max_questions=2)
    form = FORM + b"Vic,Ada,Strong,Fair\nWes,Ada,Weak,Fair\nWes,Bo,Strong,Fair\n"
    assert session.call("POST", "/ratings?filename=form.csv", content=form).is_success
    facilitator.attend(session)
    unfold(facilitator, "Why it comes out ahead")
    for rival, note in [("Cy", "Too few ratings"), ("Ada", "On average, roughly Strong against Fair")]:
        facilitator.page.get_by_label("Compare with").select_option(label=rival)
        facilitator.sees(note)
    unfold(facilitator, "Where people agree and differ")
    divergent = facilitator.page.locator(".halves > div", has_text="Ada: Skill")
    expect(divergent.locator(".bar-figure")).to_have_text(["2", "0", "1"])
    facilitator.tab("Report")
    facilitator.sees("The published weights were fixed, so the answers could not move them: Skill 75% and Fit 25%.")
    facilitator.sees("Importance of each group of criteria")
    facilitator.sees(re.compile(r"Of the missing ratings, “\w+” for \w+ could change the choice most"))


def test_typed_criteria_give_points_that_score_a_new_case(stack, facilitator):
    facilitator.start()
    facilitator.tick("Only criteria")
    facilitator.press("Continue")
    for number, (name, levels) in enumerate([("Pain", "None\nMild\nSevere"), ("Work", "Able\nUnable")], 1):
        facilitator.press("Add a criterion")
        criterion = facilitator.group(f"Criterion {number}").first
        criterion.get_by_label("Name").fill(name)
        criterion.get_by_label("Levels, from").fill(levels)
    session = facilitator.open()
    session.change(settings={"max_questions": 5})
    for name, role in zip([*PEOPLE, "Fay"], ["Nurse", "Doctor"] * 3, strict=True):
        session.invite(name=name, tags={"Role": role}).finish(3, 1)
    facilitator.sees("6 people")
    expect(facilitator.choice).to_have_text("Pain carries the most points")
    unfold(facilitator, "Segments")
    facilitator.sees("Nurse: 3 people")

    facilitator.tab("Score cases")
    facilitator.press("Freeze the points")
    facilitator.sees("The points are frozen")
    facilitator.field("Name of the case").fill("Mr Grey")
    facilitator.page.get_by_label("Pain").select_option(label="Severe")
    facilitator.page.get_by_label("Work").select_option(label="Able")
    facilitator.press("Score the case")
    severe = session.get("/points")["table"][0][2]
    cells = facilitator.page.get_by_role("row", name="Mr Grey").get_by_role("cell")
    expect(cells).to_contain_text(["1", "Mr Grey", f"{round(severe, 1):g}"])
    file = {"name": "cases.csv", "mimeType": "", "buffer": b"Name,Pain,Work\nMs Ash,Severe,Unable\nMr Oak,None,Able\n"}
    facilitator.page.get_by_label("Upload cases").set_input_files(file)
    expect(facilitator.page.locator(".scores td:nth-child(2)")).to_have_text(["Ms Ash", "Mr Grey", "Mr Oak"])
    expect(facilitator.page.locator(".scores td:nth-child(3)").first).to_have_text("100")

    facilitator.field("Name of the case").fill('=1;+2, "Jr"')
    facilitator.page.get_by_label("Pain").select_option(label="Mild")
    facilitator.page.get_by_label("Work").select_option(label="Able")
    facilitator.press("Score the case")
    facilitator.sees("4 cases")
    saved = facilitator.download("Download the scores").read_bytes()
    rows = {row["Case"]: row for row in csv.DictReader(saved.decode("utf-8-sig").splitlines())}
    assert rows.keys() == {"Ms Ash", "Mr Grey", "Mr Oak", "'=1;'+2, \"Jr\""}
    assert (rows["Mr Grey"]["Pain"], float(rows["Mr Grey"]["Score"])) == ("Severe", pytest.approx(severe, abs=0.001))
    facilitator.page.get_by_label("Upload cases").set_input_files(file | {"buffer": saved})
    facilitator.sees("8 cases")
