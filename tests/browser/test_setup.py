"""From a table as people have it to the problem that the service stores."""

import io

import openpyxl
import pytest
from playwright.sync_api import expect

from eitheror_service.messages.sessions import Settings

MESSY = b"""Offices seen in March,,,
Site,Rent,Area,Light
Dock,"$2,150.00",120,dim
Mill,"$1,900.50",n/a,sunny
Tower,"$3,400.00",80 / 110,shaded
Yard,,95,dim
Loft,"$2,700.00",150,sunny
"""


def table_of(session):
    return {row["name"]: row["values"] for row in session.get("/problem")["alternatives"]}


def directions_of(session):
    return [criterion["direction"] for criterion in session.get("/problem")["criteria"]]


def test_nothing_opens_until_every_gap_direction_and_order_is_settled(facilitator):
    facilitator.upload("offices.csv", MESSY)
    facilitator.step("Open")
    facilitator.sees("Settle 3 cells with no value.")
    facilitator.sees("Say what is better in Rent, Area and Light.")
    expect(facilitator.button("Open the session")).to_have_count(0)

    facilitator.press("Go to cells")
    facilitator.group("Rent of Yard").get_by_role("button", name="Take the worst").click()
    facilitator.group("Area of Mill").get_by_label("Correct value").press_sequentially("100.05")
    facilitator.group("Area of Tower").get_by_role("button", name="Leave the row out").click()
    facilitator.press("Continue")
    facilitator.group("Rent").get_by_label("Less is better").check()
    facilitator.group("Area").get_by_label("More is better").check()
    facilitator.press("Move sunny up")
    facilitator.tick("This order is right")
    facilitator.press("Continue")
    facilitator.field("Add a must-have").select_option(label="Light")
    facilitator.group("Must-have on Light").get_by_label("at least").select_option(label="shaded")

    session = facilitator.open()
    problem = session.get("/problem")
    assert problem["criteria"][2]["levels"] == ["dim", "shaded", "sunny"]
    assert directions_of(session) == ["min", "max", "max"]
    assert problem["must_haves"] == [{"column": 2, "at_least": 1, "at_most": None}]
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
    facilitator.step("Options")
    facilitator.field("Title").fill("Kept")
    facilitator.sees("Draft saved")
    facilitator.page.reload()
    expect(facilitator.field("Title")).to_have_value("Kept")
    table = table_of(facilitator.open())
    assert 81 in table["Solvo"]
    assert "Kindline" not in table
    comes_back_to_no_draft()

    facilitator.take_example("bakery")
    facilitator.step("Table")
    facilitator.press("Discard the draft")
    expect(facilitator.button("Continue")).to_have_count(0)
    comes_back_to_no_draft()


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
    facilitator.press("Name and unit of msrp")
    facilitator.group("Wording of msrp").get_by_label("Name").fill("List price")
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
    facilitator.press("Read the table")
    facilitator.press("Continue")
    facilitator.press("Confirm 2 suggestions")
    facilitator.step("Open")
    expect(facilitator.page.locator(".notice.warn")).to_contain_text('The "One"')
    assert table_of(facilitator.open()) == {'The "One"': [5, 9], "Slow": [6, 2], "Dear": [9, 8]}


def test_a_file_that_is_no_table_is_refused_with_the_reason(stack, facilitator):
    picture = b"\x89PNG\r\n\x1a\n" + bytes(range(256))
    reason = stack.call("POST", "/tables?filename=a.csv", stack.admin_key, content=picture).json()["error"]["message"]
    facilitator.start()
    facilitator.page.get_by_label("Choose a file").set_input_files({"name": "a.csv", "mimeType": "", "buffer": picture})
    expect(facilitator.page.get_by_role("alert")).to_have_text(reason)


@pytest.mark.parametrize(("title", "kind"), [("bakery", "scenarios"), ("office", "stakeholders")])
def test_an_example_opens_as_it_stands_with_the_services_defaults(facilitator, title, kind):
    facilitator.take_example(title)
    session = facilitator.open().get()
    assert (session["kind"], session["settings"]) == (kind, Settings().model_dump())


def test_the_options_reach_the_session(facilitator):
    facilitator.take_example("helpdesk")
    facilitator.step("Options")
    for option in ["A shortlist", "Protect the worst off", "Anonymous participants", "Hide the alternatives’ names"]:
        facilitator.tick(option)
    facilitator.field("Places on the shortlist").fill("2")
    facilitator.field("Most questions for each person").fill("3")
    facilitator.page.get_by_text("Advanced options").click()
    facilitator.page.get_by_label("Model of preferences").select_option(label="Weighted sum")
    session = facilitator.open()
    wanted = {"shortlist": 2, "rule": "worst-off", "anonymous": True, "hide_names": True, "max_questions": 3}
    assert session.get()["settings"].items() >= (wanted | {"model": "sum"}).items()

    session.join().finish(-1, -1, 1, 1, 1)
    facilitator.sees("Chance of belonging")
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
    facilitator.field("Budget (£)").fill("100000")
    session = facilitator.open()

    phone.join(session)
    phone.is_at(1)
    phone.press("Choose A")
    facilitator.sees("From 1 answer")
    facilitator.sees("optimality gap")
    facilitator.sees("of £100,000.")
    expect(facilitator.choice).to_contain_text("Allotments")
    problem, selection = session.get("/problem"), session.get("/result")["selection"]
    assert sum(problem["budget"]["costs"][row] for row in selection) <= 100000
    assert len(selection) <= 4
    assert [problem["alternatives"][row]["name"] for row in problem["budget"]["excluded"]] == ["Street trees"]
