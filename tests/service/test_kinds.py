"""Lists, rated tables and criteria alone, through the API and its client."""

import io
import shutil
import subprocess

import numpy as np
import openpyxl
import pytest

from tests.service.samples import FORM, PANEL, TRIAGE, answer_by, client_of, copy_of, reason_of, rows_of
from tests.stack import VANS, error_of

TRUE_POINTS = [[0, 15, 50], [0, 30], [0, 5, 10, 15, 20]]


def test_a_plain_list_is_ranked(stack):
    ideas = ["Picnic", "Bowling", "Museum", "Karaoke"]
    session = stack.open({"alternatives": [{"name": name} for name in ideas]}, min_questions=6)
    for _ in range(3):
        answer_by(session.join(), lambda side: ideas.index(side.name))
    result = session.get("/result")
    assert result["ranking"][0] == 3
    assert "Karaoke" in session.get("/explanation")["aggregate"]["sentence"]
    assert [row["Alternative"] for row in rows_of(session, "results.csv")] == [ideas[row] for row in result["ranking"]]
    assert session.call("GET", "/exports/session.xlsx").is_success
    assert copy_of(session).get("/result") == result


def test_ranges_and_unknown_cells_reach_the_cards_and_the_files(stack):
    rows = [
        {"name": "Vague", "values": [95, None], "margins": [15, 0]},
        {"name": "Known", "values": [90, 3]},
        {"name": "Low", "values": [60, 9]},
    ]
    session = stack.open({"criteria": VANS["criteria"][:2], "alternatives": rows}, what_if=False, min_questions=3)
    answer_by(session.join(), lambda side: side.values[0])
    sides = [answer[side] for answer in session.get("/answers")["answers"] for side in ("left", "right")]
    vague = next(side for side in sides if side["name"] == "Vague")
    assert (vague["values"], vague["margins"]) == ([95, None], [15, 0])
    row = next(row for row in rows_of(session, "results.csv") if row["Alternative"] == "Vague")
    assert (row["Range"], row["Load"]) == ("80 – 110", "")
    assert copy_of(session).get("/result") == session.get("/result")


def test_a_panel_is_judged_by_its_own_ratings(stack):
    session = stack.open(PANEL, max_questions=4)
    person = session.join("Tam")
    with client_of(person) as own, client_of(session) as facilitator:
        assert [side.name for side in own.rating_sheet().alternatives] == ["Ada", "Bo", "Cy"]
        assert person.state()["status"] == "rating"
        own.rate({(0, 0): 2, (0, 1): 2, (1, 0): 0, (1, 1): None, (2, 0): 1, (2, 1): 0})
        answer_by(person, lambda side: sum(value or 0 for value in side.values))
        assert own.call("GET", "/me/result")["result"]["selection_names"] == ["Ada"]
        for _ in range(2):
            assert dict(facilitator.import_ratings(session.id, FORM)) == {"raters": 2, "ratings": 8}
        session.invite(name="Wen", ratings=[{"row": 1, "column": column, "level": 2} for column in (0, 1)])
        result = facilitator.result(session.id)
    assert (result.selection_names, result.members_counted) == (["Bo"], 4)
    assert len(session.get("/ratings")["ratings"]) == 16
    assert [row["Rating"] for row in rows_of(session, "ratings.csv")][2:4] == ["Weak", "Don't know"]
    copy = copy_of(session)
    assert (copy.get("/ratings"), copy.get("/result")) == (session.get("/ratings"), session.get("/result"))

    assert error_of(session.call("POST", "/ratings", content=FORM + b"Xi,Nobody,Weak,Weak\n")) == (422, "invalid_table")
    assert (
        session.call("POST", "/participants", json={"ratings": [{"row": 0, "column": 0, "level": 3}]}).status_code
        == 400
    )
    assert session.get()["turnout"]["joined"] == 4


def true_score(side):
    return TRUE_POINTS[0][int(side.values[0])] + TRUE_POINTS[1][int(side.values[1])] + side.values[2]


@pytest.fixture(scope="module")
def triage(stack):
    session = stack.open(TRIAGE, goal="weights", max_questions=15)
    observer = session.get("/links")["observer"]
    assert error_of(session.call("PUT", "/points")) == (422, "invalid_problem")
    answer_by(session.invite(name="First", tags={"Role": "Nurse"}), true_score)
    session.get("/result")
    assert reason_of(session.call("GET", "/points", observer)) == (403, "too-few")
    session.call("PUT", "/points")
    for _ in range(2):
        answer_by(session.join(), true_score)
    assert session.get("/result", observer)["points"]
    assert reason_of(session.call("GET", "/points", observer)) == (403, "too-few")  # they are the first person's
    session.call("DELETE", "/points")
    assert session.get("/points", observer) == session.get("/points")
    return session


def test_points_are_found_frozen_and_used(triage):
    cases = {"Least": [0, 0, -3], "Most": [2, 1, 20], "Twin": [1, 0, 7.5], "Other twin": [1, 0, 7.5]}
    with client_of(triage) as client:
        points = client.freeze_points(triage.id)
        assert points.table == client.result(triage.id).points.table
        assert np.concatenate(points.table) == pytest.approx(np.concatenate(TRUE_POINTS), abs=12)
        assert sum(column[-1] for column in points.table) == pytest.approx(100)
        scores = client.score(triage.id, cases)
        assert [(case.name, case.rank) for case in scores.cases] == [
            ("Most", 1),
            ("Twin", 2),
            ("Other twin", 2),
            ("Least", 4),
        ]
        assert [scores.cases[0].score, scores.cases[3].score] == pytest.approx([100, 0], abs=1e-3)
        assert [case.chance_above_next for case in scores.cases[:2]] == [1, 0.5]
        assert scores.outranks[3][0] == 0
        [read] = client.score(triage.id, b"Patient;Wait (weeks);Risk;Pain\nTwin;7,5;Low;Moderate\n").cases
        assert read.score == scores.cases[1].score

        answer_by(triage.join(), lambda side: side.values[1])
        assert client.score(triage.id, cases) == scores
        assert copy_of(triage).get("/points") == triage.get("/points")
        triage.call("DELETE", "/points")
        assert client.points(triage.id).table != points.table
    for values in ([3, 0, 1], [0.5, 0, 1], [0, 0]):
        assert error_of(triage.call("POST", "/scores", json={"cases": [{"values": values}]})) == (
            422,
            "invalid_problem",
        )


def test_statisticians_get_a_row_for_each_person(triage):
    rows = rows_of(triage, "weights.csv")
    assert (len(rows), rows[0]["Role"]) == (triage.get("/result")["members_counted"], "Nurse")
    low, points, high = (float(rows[0][f"Pain: Severe*{end}"]) for end in (" low (5%)", "", " high (95%)"))
    assert 0 < low < points < high


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
def test_the_workbooks_formulas_score_as_the_server_does(triage, tmp_path):
    cases = {"A": [2, 1, 7.5], "B": [1, 0, 99], "C": [0, 1, -1]}
    with client_of(triage) as client:
        book = openpyxl.load_workbook(io.BytesIO(client.export(triage.id, "session.xlsx")))
        expected = {case.name: case.score for case in client.score(triage.id, cases).cases}
    pain, risk = (criterion["levels"] for criterion in TRIAGE["criteria"][:2])
    for row, (name, (first, second, wait)) in enumerate(cases.items(), 2):
        for column, cell in enumerate([name, pain[first], risk[second], wait], 1):
            book["Score cases"].cell(row, column, cell)
    book.save(tmp_path / "filled.xlsx")
    command = [
        "soffice",
        f"-env:UserInstallation={tmp_path.as_uri()}/profile",
        "--convert-to",
        "xlsx",
        "--outdir",
        "out",
    ]
    subprocess.run([*command, "filled.xlsx"], cwd=tmp_path, check=True, capture_output=True)
    rows = list(openpyxl.load_workbook(tmp_path / "out/filled.xlsx", data_only=True)["Score cases"].values)
    assert {row[0]: row[4] for row in rows[1:4]} == pytest.approx(expected, abs=0.01)
    assert not rows[4][4]
