"""From a table as people have it to the problem that the service stores."""

import io
import re

import openpyxl
import pytest
from PIL import Image
from playwright.sync_api import expect

from eitheror_service.messages.sessions import Settings
from tests.browser.people import Facilitator

MESSY = b"""Offices seen in March,,,
Site,Rent,Area,Light
Dock,"$2,150.00",120,dim
Mill,"$1,900.50",n/a,sunny
Tower,"$3,400.00",80 / 110,shaded
Yard,,95,dim
Loft,"$2,700.00",150,sunny
"""
CANDIDATES = [("Ash", 4, "€80–110k"), ("Elm", 2, "€70k"), ("Oak", 1, "")]


def table_of(session):
    return {row["name"]: row["values"] for row in session.get("/problem")["alternatives"]}


def directions_of(session):
    return [criterion["direction"] for criterion in session.get("/problem")["criteria"]]


def test_nothing_opens_until_every_gap_direction_and_order_is_settled(facilitator):
    facilitator.upload("offices.csv", MESSY)
    facilitator.step("Open")
    facilitator.sees("Yard, Rent: the cell has no value.")
    facilitator.sees("Say what is better in Rent and Area.")
    expect(facilitator.button("Open the session")).to_have_count(0)

    facilitator.button("Go to Cells").first.click()
    facilitator.group("Rent of Yard").get_by_role("button", name="Take the worst").click()
    facilitator.group("Area of Mill").get_by_label("Correct value").press_sequentially("100,05")
    facilitator.group("Area of Tower").get_by_role("button", name="Leave the row out").click()
    facilitator.press("Continue")
    facilitator.group("Rent").get_by_label("Less is better").check()
    facilitator.group("Area").get_by_label("More is better").check()
    expect(facilitator.group("Light").get_by_label("People differ")).to_be_checked()
    facilitator.tick("There is an order")
    facilitator.sees("Put the levels of Light in order")
    facilitator.press("Move sunny up")
    facilitator.press("Continue")
    facilitator.field("Add a must-have").select_option(label="Light")
    facilitator.group("Must-have on Light").get_by_label("dim").uncheck()
    facilitator.sees("It rules out Dock and Yard.")

    session = facilitator.open()
    problem = session.get("/problem")
    assert problem["criteria"][2]["levels"] == ["dim", "shaded", "sunny"]
    assert directions_of(session) == ["min", "max", "max"]
    assert problem["must_haves"] == [{"column": 2, "at_least": None, "at_most": None, "allowed": [1, 2]}]
    # The worst rent is the highest of the rows that stay.
    assert table_of(session) == {
        "Dock": [2150, 120, 0],
        "Mill": [1900.5, 100.05, 2],
        "Yard": [2700, 95, 0],
        "Loft": [2700, 150, 2],
    }


def test_a_doubtful_decimal_mark_and_suggested_directions_wait_for_the_facilitator(facilitator):
    facilitator.paste(["Part", "Price", "Quality"], ["A", "1,250", 3], ["B", "2,500", 8], ["C", "1,875", 5])
    facilitator.sees("Say how to read the numbers in Price.")
    facilitator.tick("1.25; 2.5; 1.875")
    facilitator.press("Continue")
    facilitator.sees("Say what is better in Price and Quality.")
    facilitator.press("Confirm 2 suggestions")
    session = facilitator.open()
    assert table_of(session) == {"A": [1.25, 3], "B": [2.5, 8], "C": [1.875, 5]}
    assert directions_of(session) == ["min", "max"]


def test_a_blank_among_yeses_never_becomes_a_yes(facilitator):
    facilitator.paste(["Flat", "Rent", "Garden"], ["Ash", 900, "Yes"], ["Bay", 700, ""], ["Cove", 950, "yes"])
    facilitator.press("Take the worst")
    facilitator.press("Continue")
    facilitator.tick("Less is better")
    facilitator.tick("“Yes” is better")
    assert table_of(facilitator.open()) == {"Ash": [900, 1], "Bay": [700, 0], "Cove": [950, 1]}


def test_the_back_button_goes_back_a_step_and_loses_nothing(facilitator):
    facilitator.take_example("helpdesk")
    facilitator.field("Integrations of Solvo").fill("81")
    facilitator.press("Continue")
    facilitator.sees("What do the columns mean?")
    facilitator.page.go_back()
    expect(facilitator.field("Integrations of Solvo")).to_have_value("81")


def test_a_draft_outlives_a_reload_until_it_is_opened_or_discarded(facilitator):
    def comes_back_to_no_draft():
        facilitator.sign_in()
        facilitator.page.reload()
        facilitator.follow("New session")
        facilitator.is_at("Table")
        expect(facilitator.button("Continue")).to_have_count(0)

    facilitator.take_example("helpdesk")
    facilitator.field("Integrations of Solvo").fill("81")
    facilitator.field("Kindline").uncheck()
    facilitator.field("Name of row 2").fill("Helpful")
    facilitator.press("Add a row")
    facilitator.press("Remove New row 1")
    facilitator.step("Options")
    facilitator.field("Title").fill("Kept")
    facilitator.sees("Draft saved")
    facilitator.page.reload()
    expect(facilitator.field("Title")).to_have_value("Kept")
    table = table_of(facilitator.open())
    assert 81 in table["Solvo"]
    assert list(table)[:4] == ["Brightdesk", "Helpful", "Ticketeer", "Northstar Service"]
    comes_back_to_no_draft()

    facilitator.take_example("bakery")
    facilitator.step("Table")
    facilitator.press("Discard the draft")
    facilitator.confirm("Discard")
    expect(facilitator.button("Continue")).to_have_count(0)
    comes_back_to_no_draft()


def test_an_example_that_is_slow_to_come_says_so(facilitator):
    facilitator.start()
    facilitator.page.route("**/helpdesk.csv", lambda route: None)
    facilitator.press("helpdesk")
    expect(facilitator.button("helpdesk")).to_contain_text("Loading…")


def test_a_draft_outlives_its_file(facilitator, tmp_path):
    file = tmp_path / "offices.csv"
    file.write_bytes(MESSY)
    facilitator.start()
    facilitator.page.get_by_label("Choose a file").set_input_files(file)
    facilitator.is_at("Cells")
    file.unlink()
    facilitator.field("Area of Dock").fill("125")
    facilitator.sees("Draft saved")
    facilitator.page.reload()
    expect(facilitator.field("Area of Dock")).to_have_value("125")


def test_a_browser_that_keeps_nothing_still_opens_a_session(facilitator):
    facilitator.page.add_init_script("indexedDB.open = () => { throw new DOMException('', 'SecurityError') }")
    facilitator.take_example("helpdesk")
    expect(facilitator.page.get_by_text("Draft saved")).to_be_hidden()
    assert "Solvo" in table_of(facilitator.open())


@pytest.mark.parametrize(
    ("button", "table"),
    [
        ("Take the worst everywhere", {"A": [1, 9], "B": [7, 5], "C": [7, 2], "D": [3, 2]}),
        ("Keep only complete rows", {"A": [1, 9], "C": [7, 2]}),
    ],
)
def test_one_press_settles_the_gaps_of_every_column(facilitator, button, table):
    rows = [["A", 1, 9], ["B", "n/a", 5], ["C", 7, 2], ["D", 3, "n/a"]]
    facilitator.paste(["Part", "Price", "Quality"], ["Direction", "min", "max"], *rows)
    facilitator.press(button)
    assert table_of(facilitator.open()) == table


def test_a_column_gets_a_plainer_name_and_a_unit(facilitator):
    facilitator.paste(["Van", "msrp", "kw"], ["Direction", "min", "max"], ["A", 20, 90], ["B", 30, 120])
    facilitator.step("Columns")
    facilitator.press("Details of msrp")
    facilitator.group("Wording of msrp").get_by_label("Name", exact=True).fill("List price")
    facilitator.group("Wording of msrp").get_by_label("Unit").fill("€")
    facilitator.sees("€20 to €30")
    criteria = facilitator.open().get()["criteria"]
    assert [(criterion["name"], criterion["unit"]) for criterion in criteria] == [("List price", "€"), ("kw", "")]


def test_another_sheet_with_the_alternatives_in_columns_becomes_scenarios(facilitator):
    book, content = openpyxl.Workbook(), io.BytesIO()
    for row in [["Name", "Old", "Older"], ["x", 1, 2], ["y", 2, 1], ["z", 3, 0], ["w", 0, 5]]:
        book.active.append(row)
    losses = book.create_sheet("Losses")
    for row in [["Weather", "Dam", "Dyke", "Nothing"], ["Dry", 50, 20, 0], ["Wet", 55, 70, 200]]:
        losses.append(row)
    book.save(content)
    facilitator.upload("floods.xlsx", content.getvalue())
    facilitator.page.get_by_label("Sheet").select_option(label="Losses")
    facilitator.sees("2 alternatives, 3 columns")
    facilitator.page.get_by_label("The alternatives are in columns").click()
    facilitator.sees("3 alternatives, 2 columns")
    facilitator.press("Continue")
    facilitator.tick("Futures that may happen")
    facilitator.tick("Less is better")
    facilitator.page.get_by_label("Likelihood of Dry").fill("3")
    facilitator.sees("Give Wet a weight too")
    facilitator.page.get_by_label("Likelihood of Wet").fill("1")
    facilitator.step("Open")
    facilitator.sees("Dry (75% likely)")
    session = facilitator.open()
    assert table_of(session) == {"Dam": [50, 55], "Dyke": [20, 70], "Nothing": [0, 200]}
    assert (session.get()["kind"], directions_of(session)) == ("scenarios", ["min", "min"])


def test_a_typed_table_is_checked_and_tried_before_it_opens(facilitator):
    facilitator.start()
    facilitator.tick("Type")
    for column, heading in [(2, "Price"), (3, "Speed")]:
        facilitator.field(f"Heading of column {column}").fill(heading)
    for row, cells in enumerate([['The "One"', "$5", "9"], ["Slow", "$6", "2"], ["Dear", "$9", "8"]], start=1):
        for column, text in enumerate(cells, start=1):
            facilitator.field(f"Row {row}, column {column}").fill(text)
    facilitator.tick("Paste")
    facilitator.sees("Draft saved")
    facilitator.page.reload()
    facilitator.press("Read the table")
    facilitator.is_at("Cells")
    facilitator.press("Continue")
    facilitator.press("Confirm 2 suggestions")
    facilitator.step("Table")
    facilitator.field("Row 2, column 3").fill("4,2")
    facilitator.press("Continue")
    facilitator.is_at("Cells")
    facilitator.step("Open")
    expect(facilitator.page.locator(".notice.warn")).to_contain_text('The "One"')
    assert table_of(facilitator.open()) == {'The "One"': [5, 9], "Slow": [6, 4.2], "Dear": [9, 8]}


def test_a_file_that_is_no_table_is_refused_with_the_reason(stack, facilitator):
    picture = b"\x89PNG\r\n\x1a\n" + bytes(range(256))
    reason = stack.call("POST", "/tables?filename=a.csv", stack.admin_key, content=picture).json()["error"]["message"]
    facilitator.start()
    facilitator.page.get_by_label("Choose a file").set_input_files({"name": "a.csv", "mimeType": "", "buffer": picture})
    expect(facilitator.page.get_by_role("alert")).to_have_text(reason)


def test_the_options_reach_the_session(facilitator):
    facilitator.take_example("helpdesk")
    facilitator.step("Options")
    for option in ["A shortlist", "Protect the worst off", "Anonymous participants", "Hide the alternatives’ names"]:
        facilitator.tick(option)
    facilitator.field("Places on the shortlist").fill("0")
    expect(facilitator.page.get_by_role("alert")).to_contain_text("1")
    facilitator.field("Places on the shortlist").fill("2")
    facilitator.page.get_by_text("Introduction, question").click()
    facilitator.field("Introduction").fill("Think of our customers.")
    facilitator.field("Closing time").fill("2090-05-04T17:30")
    facilitator.field("Most questions for each person").fill("3")
    facilitator.page.get_by_text("Advanced options").click()
    facilitator.page.get_by_label("Model of preferences").select_option(label="Weighted sum")
    session = facilitator.open()
    wanted = {"shortlist": 2, "rule": "worst-off", "anonymous": True, "hide_names": True, "max_questions": 3}
    assert session.get()["settings"].items() >= (wanted | {"model": "sum"}).items()

    assert (session.get()["introduction"], session.get()["closes_at"][:9]) == ("Think of our customers.", "2090-05-0")

    session.join().finish(-1, -1, 1, 1, 1)
    facilitator.sees("Chance of being a right pick")
    expect(facilitator.page.get_by_text("Shortlisted", exact=True)).to_have_count(2)


def test_a_budget_leads_to_portfolios_that_obey_it(facilitator, phone):
    facilitator.take_example("community fund")
    facilitator.field("Community kitchen").uncheck()
    facilitator.step("Options")
    facilitator.field("Most items").fill("4")
    for picker, project in [("Always include", "Allotments"), ("Never include", "Street trees")]:
        facilitator.group(picker).get_by_role("searchbox").fill(project[:4])
        facilitator.press(f"Add {project}")
    facilitator.field("Budget (£)").fill("1000")
    facilitator.step("Open")
    expect(facilitator.page.get_by_role("alert")).to_contain_text("Allotments")
    facilitator.press("Back")
    facilitator.field("Budget (£)").fill("100k")
    session = facilitator.open()

    phone.join(session)
    phone.is_at(1)
    phone.press("Choose A")
    facilitator.sees("1 answer in all")
    facilitator.page.get_by_text("How sure this is").click()
    facilitator.sees("The search ")
    facilitator.sees("of £100,000.")
    expect(facilitator.choice).to_contain_text("Allotments")
    problem, selection = session.get("/problem"), session.get("/result")["selection"]
    assert sum(problem["budget"]["costs"][row] for row in selection) <= 100000
    assert len(selection) <= 4
    assert [problem["alternatives"][row]["name"] for row in problem["budget"]["excluded"]] == ["Street trees"]


def test_reading_the_table_again_loses_no_choice(facilitator):
    rows = [["Site", "Colour", "Rent", "Travel"], ["Dokc", "Red", 5, 30], ["Mill", "Blue", 3, 50]]
    rows += [["Yard", "Teal", 6, 20], ["Loft", "Pink", 1, 10], ["Max", "", 6, 50]]
    facilitator.paste(*rows)
    facilitator.field("Rent of Dokc").fill("4,5")
    facilitator.field("Loft").uncheck()
    facilitator.tick("The row “Max, 6, 50”")
    facilitator.sees("4 alternatives")
    facilitator.step("Columns")
    facilitator.group("Rent").get_by_label("Less is better").check()
    facilitator.page.get_by_role("checkbox", name="Colour").uncheck()
    facilitator.step("Options")
    facilitator.field("Title").fill("Where next?")
    facilitator.tick("Anonymous participants")
    facilitator.field("Add a must-have").select_option(label="Travel")
    facilitator.group("Must-have on Travel").get_by_label("at most").fill("45")
    facilitator.sees("It rules out Mill and Max.")
    facilitator.step("Columns")
    facilitator.page.get_by_role("checkbox", name="Travel").uncheck()

    facilitator.step("Table")
    pasted = facilitator.page.get_by_label("Cells copied")
    pasted.fill(pasted.input_value().replace("Dokc", "Dock"))
    facilitator.press("Read the table")
    expect(facilitator.field("Rent of Dock")).to_have_value("4,5")
    for _ in range(2):
        facilitator.page.get_by_label("The alternatives are in columns").click()
        expect(facilitator.page.get_by_role("main")).to_have_attribute("aria-busy", "false")
    facilitator.sees("4 alternatives, 2 columns")
    session = facilitator.open()
    assert table_of(session) == {"Dock": [4.5], "Mill": [3], "Yard": [6], "Max": [6]}
    assert [row["withdrawn"] for row in session.get("/problem")["alternatives"]] == [False, True, False, True]
    assert (session.get()["title"], session.get()["settings"]["anonymous"]) == ("Where next?", True)


def test_neither_an_example_nor_an_older_tab_replaces_a_draft_unasked(facilitator):
    facilitator.take_example("helpdesk")
    facilitator.step("Options")
    newer = Facilitator(facilitator.server, facilitator.page.context.new_page())
    newer.sign_in()
    newer.follow("Continue the draft")
    newer.press("bakery")
    newer.confirm("Replace")
    newer.is_at("Cells")
    newer.sees("Draft saved")

    facilitator.field("Title").fill("From the older tab")
    facilitator.sees("Another tab has saved the draft “Which plan is best")
    facilitator.press("Take that one")
    expect(facilitator.field("Title")).to_have_value(re.compile("bakery"))


def test_a_pasted_list_has_only_its_own_steps(facilitator):
    facilitator.start()
    facilitator.tick("A list")
    facilitator.field("One name on each line").fill("- Fish, chips\n- Pizza\n\n- 3 curries\n- pizza")
    facilitator.press("Continue")
    facilitator.sees("“pizza” differs from “Pizza” only in its capitals")
    facilitator.tick("A full ranking")
    expect(facilitator.page.get_by_label("Steps").get_by_role("button")).to_have_count(3)
    session = facilitator.open()
    assert table_of(session) == {"Fish, chips": [], "Pizza": [], "3 curries": [], "pizza": []}
    assert session.get()["settings"]["shortlist"] == 4


def test_a_forms_export_opens_with_its_raters_and_published_weights(facilitator):
    lines = [["Rater", "Candidate", "Skill", "Salary"]]
    lines += [[who, name, skill + (who == "Bo"), pay] for who in ("Al", "Bo") for name, skill, pay in CANDIDATES]
    facilitator.paste(*lines)
    facilitator.press("Unknown")
    facilitator.press("Continue")
    facilitator.press("Confirm 2 suggestions")
    facilitator.page.get_by_text("Published weights").first.click()
    facilitator.tick("Fix them")
    facilitator.field("Weight of Skill").fill("70%")
    facilitator.field("Weight of Salary").fill("30%")
    session = facilitator.open()
    problem = session.get("/problem")
    assert [(each["rated"], each["weight"]) for each in problem["criteria"]] == [(True, 70), (False, 30)]
    assert table_of(session) == {"Ash": [None, 95_000], "Elm": [None, 70_000], "Oak": [None, None]}
    assert problem["alternatives"][0]["margins"] == [0, 15_000]
    assert sorted(rating["level"] for rating in session.get("/ratings")["ratings"]) == [0, 1, 1, 2, 3, 4]
    assert session.get()["settings"]["fixed_weights"]


def test_typed_criteria_open_a_session_that_finds_points(facilitator):
    facilitator.start()
    facilitator.tick("Only criteria")
    facilitator.press("Continue")
    for number, (name, levels) in enumerate(
        [("Pain", "None\nMild\nSevere"), ("Work", "Able\nUnable"), ("Wait", "")], 1
    ):
        facilitator.press("Add a criterion")
        criterion = facilitator.group(f"Criterion {number}").first
        criterion.get_by_label("Name").fill(name)
        if levels:
            criterion.get_by_label("Levels, from").fill(levels)
    criterion.get_by_label("A range of numbers").check()
    criterion.get_by_label("Lowest").fill("0")
    criterion.get_by_label("Highest").fill("1,5")
    facilitator.press("Rule out a combination")
    facilitator.group("Combination 1").get_by_label("Pain").select_option(label="None")
    facilitator.group("Combination 1").get_by_label("Work").select_option(label="Unable")
    facilitator.press("Continue")
    facilitator.page.get_by_text("Introduction, question").click()
    facilitator.press("Ask a question at joining")
    facilitator.field("Asked at joining").fill("Role")
    facilitator.field("Its answers").fill("Nurse\nDoctor\n")
    session = facilitator.open()
    problem = session.get("/problem")
    assert [(each["name"], each["levels"] or each["bounds"]) for each in problem["criteria"]] == [
        ("Pain", ["None", "Mild", "Severe"]),
        ("Work", ["Able", "Unable"]),
        ("Wait", [0, 1.5]),
    ]
    assert (problem["impossible"], session.get()["settings"]["goal"]) == ([[0, 1, None]], "weights")
    assert session.get()["segment_questions"] == [{"name": "Role", "options": ["Nurse", "Doctor"]}]
    facilitator.tab("Criteria")
    facilitator.group("Column Wait").get_by_label("Name").fill("Years waited")
    facilitator.press("Save changes")
    facilitator.sees("Everything is saved.")
    assert session.get()["criteria"][2]["name"] == "Years waited"


def test_columns_can_be_shown_and_not_judged(facilitator):
    rows = [["Ash", 900, "https://example.org/ash"], ["Bay", 700, "https://example.org/bay"]]
    facilitator.paste(["Flat", "Rent (lower is better)", "Link"], *rows)
    facilitator.tick("The column “Link”")
    facilitator.field("Add a column").select_option(label="Pictures")
    picture = io.BytesIO()
    Image.new("RGB", (40, 30), "teal").save(picture, "PNG")
    upload = {"name": "ash.png", "mimeType": "image/png", "buffer": picture.getvalue()}
    facilitator.page.get_by_label("Pictures of Ash").set_input_files(upload)
    expect(facilitator.page.get_by_alt_text("Pictures of Ash")).to_have_js_property("naturalWidth", 40)
    problem = facilitator.open().get("/problem")
    assert problem["details"] == [{"name": "Link", "kind": "link"}, {"name": "Pictures", "kind": "picture"}]
    assert [(row["details"][0], bool(row["details"][1])) for row in problem["alternatives"]] == [
        ("https://example.org/ash", True),
        ("https://example.org/bay", False),
    ]


def test_every_example_opens_as_it_stands(facilitator):
    facilitator.sign_in()
    sessions = facilitator.page.evaluate(
        """async (key) => {
            const { EXAMPLES, exampleSession } = await import("./static/setup/examples.js");
            return Promise.all(EXAMPLES.map((example) => exampleSession(example, key)));
        }""",
        facilitator.server.admin_key,
    )
    for session in sessions:
        assert facilitator.server.call("POST", "/sessions", facilitator.server.admin_key, json=session).is_success
    assert [session["problem"]["kind"] for session in sessions[2:4]] == ["scenarios", "stakeholders"]
    assert sessions[0]["settings"] == Settings().model_dump()
    flats = {each["name"]: (each["direction"], each["ideal"]) for each in sessions[1]["problem"]["criteria"]}
    assert (flats["Rooms"], flats["District"], flats["Floor"][1]) == (("any", None), ("any", None), 2)


def test_two_facilitators_edits_merge_unless_they_change_the_same_cell(stack, facilitator):
    rows = [{"name": name, "values": [price, 5]} for name, price in (("Ash", 10), ("Elm", 20), ("Oak", 30))]
    session = stack.open({"criteria": [{"name": "Price", "unit": "€"}, {"name": "Size"}], "alternatives": rows})

    def other_facilitator_sets(path, value):
        session.call("PATCH", "/problem", json={"patch": [{"op": "replace", "path": path, "value": value}]})

    facilitator.attend(session)
    facilitator.tab("Table")
    facilitator.field("Price of Ash").fill("2800,50")
    facilitator.field("Price of Elm").fill("80–110k")
    facilitator.field("Size of Elm").fill("large")
    facilitator.sees("“large” is not a number.")
    facilitator.field("Size of Elm").fill("?")
    facilitator.press("Add an alternative")
    facilitator.press("Remove row 4")
    other_facilitator_sets("/alternatives/2/withdrawn", True)
    other_facilitator_sets("/alternatives/0/values/0", 15)
    facilitator.press("Save changes")
    facilitator.sees("someone else has changed this too: Price of Ash (now 15)")
    assert table_of(session)["Ash"] == [15, 5]
    facilitator.press("Save changes")
    facilitator.sees("Everything is saved.")
    assert table_of(session) == {"Ash": [2800.5, 5], "Elm": [95_000, None], "Oak": [30, 5]}
    _, elm, oak = session.get("/problem")["alternatives"]
    assert (elm["margins"], oak["withdrawn"]) == ([15_000, 0], True)
