import csv
import io
import json
import re
from copy import deepcopy
from pathlib import Path

import openpyxl
import pytest

from benchmarks.cluster import eventually
from eitheror_workers.spreadsheets import files
from tests.service.samples import copy_of, rows_of
from tests.stack import VANS, error_of

FORMULA = "=1+1"


@pytest.fixture(scope="module")
def session(stack):
    problem = deepcopy(VANS)
    problem["alternatives"][0]["name"] = FORMULA
    problem["criteria"][1]["name"] = "{=A1}"
    session = stack.open(problem, max_questions=6, rule="fair", seed=3)
    session.invite(name="@SUM(A1)", external_id="u1", weight=2).finish(0.8, 0.1, 0.1)
    hesitant = session.join("<script>")
    hesitant.undo(hesitant.answer()["id"])
    hesitant.finish(0.7, 0.2, 0.1)
    session.join("Silent")
    session.change(status="closed")
    rows = [*problem["alternatives"], {"name": "Beyond the scale", "values": [-50, 10, 10]}]
    session.call("PATCH", "/problem", json={"alternatives": rows})
    return session


def test_an_export_imports_to_the_same_result(stack, session):
    copy = copy_of(session)
    for path in ("/result", "/explanation", "/answers", "/exports/session.json"):
        assert copy.get(path) == session.get(path)

    copy.change(status="open")
    returning = copy.invite(external_id="u1")
    earlier = returning.call("GET", "/answers").json()["answers"]
    returning.undo(earlier[0]["question_id"])
    question = returning.state()["question"]
    assert question["left"] == earlier[0]["left"]
    assert question["id"] not in {answer["question_id"] for answer in earlier}


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda archive: archive.update(format=3), "format"),
        (lambda archive: archive["participants"].pop(0), "does not list"),
        (lambda archive: archive["answers"].append(archive["answers"][0]), "twice"),
        (lambda archive: archive["answers"][0]["left"]["values"].pop(), "3 values"),
        (lambda archive: archive["answers"][0]["left"].update(index=99), "row"),
        (lambda archive: archive["pictures"].update(a="AAAA"), "picture"),
        (lambda archive: archive.update(final={"verdict": "{}"}), "best"),
        (lambda archive: archive["ratings"].append(archive["answers"][0] | {"row": 0}), "ratings"),
        (lambda archive: archive["settings"].update(anonymous=True), "anonymous"),
    ],
)
def test_a_damaged_export_is_refused(stack, session, damage, cause):
    archive = session.get("/exports/session.json")
    damage(archive)
    response = stack.call("POST", "/imports", stack.admin_key, json=archive)
    assert response.status_code in (400, 422)
    assert cause in response.json()["error"]["message"]


def test_csv_files_hold_the_result_and_keep_text_from_running(session):
    results, answers, result = rows_of(session, "results.csv"), rows_of(session, "answers.csv"), session.get("/result")
    assert (results[0]["Alternative"], results[0]["Chosen"]) == (f"'{FORMULA}", "True")
    assert float(results[0]["Score"]) == pytest.approx(100 * result["values"][0], abs=0.01)
    assert results[0]["Note"].startswith("People count unequally.")
    assert results[-1]["Range"] == "-50.0"
    assert len(answers) == result["answers_counted"]
    assert {answer["Name"] for answer in answers} == {"'@SUM(A1)", "<script>"}


def test_a_workbook_keeps_text_as_text(session):
    workbook = openpyxl.load_workbook(io.BytesIO(session.call("GET", "/exports/session.xlsx").content))
    cells = [cell for sheet in workbook for row in sheet.iter_rows() for cell in row]
    assert {FORMULA, "{=A1}", "@SUM(A1)"} <= {cell.value for cell in cells}
    assert "f" not in {cell.data_type for cell in cells}
    assert workbook["Answers"].max_row - 1 == session.get("/result")["answers_counted"]


def test_a_text_too_long_for_a_cell_does_not_cost_the_rest_of_its_row(stack):
    rows = [{"name": f"{row:0500}", "values": [row % 2, 1 - row % 2]} for row in range(80)]
    budget = {"costs": [1] * 80, "limit": 70, "min_count": 70}
    session = stack.open({"criteria": VANS["criteria"][:2], "alternatives": rows, "budget": budget}, what_if=False)
    session.join().answer("right")
    workbook = openpyxl.load_workbook(io.BytesIO(session.call("GET", "/exports/session.xlsx").content))
    answer = dict(zip(*workbook["Answers"].values, strict=True))
    assert (len(answer["Left"]), answer["Choice"]) == (32_767, "right")


def test_an_unknown_export_lists_the_known_ones(session):
    response = session.call("GET", "/exports/results.pdf")
    assert error_of(response) == (404, "not_found")
    assert "results.csv" in response.text


@pytest.mark.parametrize(("name", "selection"), [("1-named", [0]), ("1-anonymous-portfolio", [0, 4])])
def test_an_export_of_format_1_imports_whole(stack, name, selection):
    """Release 0.1.0 wrote these files, and chose these rows."""
    file = (Path(__file__).parent / "exports" / f"{name}.json").read_bytes()
    session = stack.session(stack.call("POST", "/imports", stack.admin_key, content=file))
    assert sorted(session.get("/result")["selection"]) == selection
    old = json.loads(file)
    del old["format"], old["scale"]
    assert within(old, session.get("/exports/session.json"))


def within(old, new):
    if isinstance(old, dict):
        return all(within(value, new[name]) for name, value in old.items())
    return len(old) == len(new) and all(map(within, old, new)) if isinstance(old, list) else old == new


def test_a_finished_demonstration_stays_as_it_was(stack):
    session = stack.open(max_questions=3, shortlist=2)
    session.call("POST", "/simulated", json={"count": 3})
    eventually(lambda: session.get()["finished"])
    session.change(results_shown=True)
    copy = copy_of(session)
    eventually(lambda: copy.get()["finished"])
    assert copy.get()["results_shown"]
    for path in ("/answers", "/result"):
        assert copy.get(path) == session.get(path)
    assert rows_of(copy, "results.csv")[0]["Note"].startswith("Simulated people are counted: 3 of 3.")


@pytest.mark.parametrize(
    "name", ["x;=1+1;", "\n=1+1", "\xa0=1+1", 'x;"=1+1"', "x\t@A1", "x\r\n -1+A1", "\u200b+A1", "＝1+1"]
)
@pytest.mark.parametrize("separator", ",;\t")
def test_no_separator_finds_a_formula_in_a_csv_file(name, separator):
    text = files.csv(iter([[1, name, -2.5], [name]])).decode("utf-8-sig")
    cells = [cell for row in csv.reader(io.StringIO(text, newline=""), delimiter=separator) for cell in row]
    assert [cell for cell in cells if cell != "-2.5" and re.match(r'[\s"\u200b]*[-=+@＝]', cell)] == []
    assert "-2.5" in text.replace("'-2.5", "")


@pytest.mark.parametrize(
    "text", [" <a> & b ", "bell\x07", "_x0041_", "</sheetData>", "two\nlines", "é😀", "<r>&\x07</r>"]
)
def test_any_text_survives_a_workbook(stack, text):
    rows = [{"name": text, "values": [1e-7, 2]}, {"name": "Other", "values": [1e22, -1]}]
    session = stack.open({"criteria": [{"name": text}, {"name": "Load"}], "alternatives": rows})
    file = session.call("GET", "/exports/session.xlsx").content
    sheet = openpyxl.load_workbook(io.BytesIO(file), read_only=True)["Results"]
    headings, *body = sheet.values
    read = text.replace("\x07", "_x0007_")  # which Excel turns back, and openpyxl does not
    assert {row[1]: row[headings.index(read)] for row in body} == {read: 1e-7, "Other": 1e22}
    assert sheet.max_row == 3


def test_a_workbook_keeps_columns_of_one_name_and_the_headings_of_an_empty_sheet(stack):
    session = stack.open(VANS | {"criteria": [{"name": name} for name in ("Rank", "Score", "Load")]})
    workbook = openpyxl.load_workbook(io.BytesIO(session.call("GET", "/exports/session.xlsx").content))
    headings, *body = workbook["Results"].values
    assert (headings[0], headings[-3:]) == ("Rank", ("Rank (2)", "Score (2)", "Load"))
    assert {row[1]: list(row[-3:]) for row in body} == {row["name"]: row["values"] for row in VANS["alternatives"]}
    assert workbook["Answers"]["A1"].value == "Participant"


def test_the_scoring_sheet_offers_the_levels_that_a_list_can_hold_and_keeps_them_text(stack):
    levels = {"Score": ["=A1", 'a "b"'], "<r>,</r>": ["No", "Yes, always"], "Long": ["a" * 130, "b" * 130]}
    criteria = [{"name": name, "levels": each} for name, each in levels.items()]
    session = stack.open({"criteria": criteria, "alternatives": []}, goal="weights")
    sheet = openpyxl.load_workbook(io.BytesIO(session.call("GET", "/exports/session.xlsx").content))["Score cases"]
    lists = {str(each.sqref): each.formula1 for each in sheet.data_validations.dataValidation}
    assert lists == {"B2:B201": '"=A1,a ""b"""'}
    assert (sheet.column_dimensions["B"].max, sheet.column_dimensions["B"].number_format) == (4, "@")
    assert sheet["E201"].value == '=IF(COUNT(F201:H201)<3,"",SUM(F201:H201))'
