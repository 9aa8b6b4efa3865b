"""Changes to a running session: merged, refused where they conflict, recorded, and at last locked."""

from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy

import pytest

from benchmarks.service.people import random_problem
from tests.service.samples import answer_by, client_of, copy_of, patch, reason_of, rows_of
from tests.stack import VANS, error_of


@pytest.mark.parametrize("rows", [100, 8_000])
def test_a_stale_etag_is_refused_also_after_compression(stack, rows):
    session = stack.open(random_problem(rows, 3))
    seen = session.call("GET", "/problem", headers={"Accept-Encoding": "gzip"})
    assert seen.headers["Content-Encoding"] == "gzip"
    first, second = deepcopy(seen.json()["alternatives"]), seen.json()["alternatives"]
    first[0]["withdrawn"], second[1]["name"] = True, "Corrected"

    def save(rows, etag):
        return session.call("PATCH", "/problem", json={"alternatives": rows}, headers={"If-Match": etag})

    saved = save(first, seen.headers["ETag"])
    assert error_of(save(second, seen.headers["ETag"])) == (409, "conflict")
    assert session.get("/problem")["alternatives"] == first
    session.change(title="The table is the same", settings={"rule": "fair"})
    assert save(first, saved.headers["ETag"]).headers["ETag"] == saved.headers["ETag"]
    assert save(second, saved.headers["ETag"]).status_code == 204


@pytest.mark.parametrize("rows", [6, 2_000], ids=["in the web tier", "by a worker"])
def test_patches_merge_unless_they_touch_the_same_cell(stack, rows):
    session = stack.open(random_problem(rows, 3))
    path, old = "/alternatives/1/values/2", session.get("/problem")["alternatives"][1]["values"][2]
    edits = [
        [("replace", "/alternatives/0/withdrawn", True)],
        [("add", "/alternatives/-", {"name": "New", "values": [1, None, 3]})],
        [("test", path, old), ("replace", path, 55)],
        [("test", path, old), ("replace", path, 66)],
    ]
    with ThreadPoolExecutor(4) as pool:
        statuses = list(pool.map(lambda steps: patch(session, *steps).status_code, edits))
    table = session.get("/problem")["alternatives"]
    assert (statuses[:2], sorted(statuses[2:])) == ([204, 204], [204, 409])
    assert (table[0]["withdrawn"], [row["name"] for row in table[rows:]]) == (True, ["New"])
    assert table[1]["values"][2] == (55 if statuses[2] == 204 else 66)


def test_no_change_of_title_settings_or_table_is_lost_beside_another(stack):
    session = stack.open()
    with ThreadPoolExecutor(4) as pool:
        for turn in range(1, 9):
            done = [
                pool.submit(session.change, title=f"Title {turn}"),
                pool.submit(session.change, settings={"max_questions": 30 + turn}),
                pool.submit(session.change, settings={"seed": turn}),
                pool.submit(patch, session, ("replace", "/must_haves", [{"column": 0, "at_least": turn}])),
            ]
            assert all(future.result() for future in done)
            now = session.get()
            found = (
                now["title"],
                now["settings"]["max_questions"],
                now["settings"]["seed"],
                now["must_haves"][0]["at_least"],
            )
            assert found == (f"Title {turn}", 30 + turn, turn, turn)


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        (("add", "/alternatives/0", {"name": "First", "values": [1, 1, 1]}), "at the end"),
        (("replace", "/alternatives/9/name", "Nobody"), "leads to nothing"),
        (("replace", "/alternatives/0/name/0/x", 1), "leads to nothing"),
        (("replace", "/alternatives/0/values/0", "many"), "valid number"),
        (("replace", "/alternatives/0/values/0", 5e-324), "too close to 0"),
        (("replace", "/alternatives/0/values", [1]), "ragged"),
        (("replace", "/criteria/0/levels", ["Near", "Far"]), "levels"),
        (("replace", "/kind", "scenarios"), "kind"),
        (("add", "/criteria/-", {"name": "More"}), "columns"),
    ],
)
def test_a_patch_that_would_change_what_the_answers_mean_is_refused(stack, step, cause):
    session = stack.open()
    before = session.get("/problem")
    response = patch(session, ("replace", "/alternatives/1/name", "Half done"), step)
    assert response.status_code in (400, 422)
    assert cause in response.json()["error"]["message"]
    assert session.get("/problem") == before


def test_a_corrected_table_gives_what_it_would_have_if_typed_right(stack):
    def result_after(typed):
        rows = zip("ABCD", [900, 1000, 1200, typed], [8, 12, 14, 7], strict=True)
        criteria = [{"name": "Price", "direction": "min"}, {"name": "Battery"}]
        session = stack.open({"criteria": criteria, "alternatives": [{"name": n, "values": v} for n, *v in rows]})
        with client_of(session) as client:
            client.set_cell(session.id, 3, 0, 1250)
        return session

    corrected, right = result_after(125_000), result_after(1250)
    assert corrected.get("/result") | {"version": 0} == right.get("/result") | {"version": 0}
    corrected.join().finish(-1, 80)
    result = corrected.get("/result")
    assert result["names"][result["best"]] == "B"
    assert 0 <= min(result["low"]) <= max(result["high"]) <= 1


def test_one_call_lets_people_differ_on_a_column(stack):
    rows = [{"name": f"Flat {rooms}", "values": [rooms, 1000 + 10 * (rooms % 3)]} for rooms in (1, 4, 7, 10)]
    flats = {"criteria": [{"name": "Rooms"}, {"name": "Rent", "direction": "min"}], "alternatives": rows}
    session = stack.open(flats, table_only=True)
    with client_of(session) as client:
        client.let_people_differ(session.id, 0)
    person = session.join()
    answer_by(person, lambda side: -abs(side.values[0] - 4))
    assert person.call("GET", "/session").json()["criteria"][0]["direction"] == "any"
    assert session.get("/result")["selection_names"] == ["Flat 4"]


@pytest.fixture(scope="module")
def changed(stack):
    session = stack.open(hide_names=True, max_questions=4)
    people = [session.invite(name=name) for name in ("Ana", "Ben", "Cem", "Ottoline")]
    for person in people:
        person.finish(0.8, 0.1, 0.1)
    patch(session, ("replace", "/alternatives/1/values/0", 25), ("replace", "/alternatives/2/withdrawn", True))
    patch(session, ("replace", "/alternatives/3/name", "Damask"))
    for person in (people[0], people[3]):
        session.call("PATCH", f"/participants/{person.id}", json={"weight": 1.5})
    session.call("DELETE", f"/participants/{people[3].id}")
    session.change(settings={"rule": "fair"})
    session.people = people
    return session


def test_each_change_is_recorded_with_its_old_and_new_value(changed):
    changes = changed.get("/changes")["changes"][:7]
    assert [tuple(change[name] for name in ("kind", "subject", "field", "old", "new")) for change in changes] == [
        ("cell", "Beech", "Range", 20, 25),
        ("withdrawn", "Cedar", "", False, True),
        ("name", "Damask", "", "Damson", "Damask"),
        ("weight", "Ana", "", 1, 1.5),
        ("weight", "", "", 1, 1.5),
        ("removal", "", "", 4, None),
        ("setting", "", "rule", "mean", "fair"),
    ]
    assert all(change["at"] for change in changes)
    assert [row["Of"] for row in rows_of(changed, "changes.csv")][3:5] == ["Ana", "A removed participant"]
    assert "Ottoline" not in changed.call("GET", "/exports/session.json").text


def test_the_record_names_no_person_and_no_hidden_row_to_others(changed):
    seen = changed.call("GET", "/changes", changed.get("/links")["observer"]).text
    assert "Option 2" in seen
    assert not any(name in seen for name in ("Ana", "Beech", "Damask", "Damson", changed.people[0].id))
    report = changed.call("GET", "/changes?public=true").text
    assert "Beech" in report
    assert "Ana" not in report


def test_an_anonymous_sessions_record_has_no_times(stack):
    session = stack.open(anonymous=True)
    session.call("DELETE", f"/participants/{session.join().id}")
    patch(session, ("replace", "/alternatives/1/values/0", 25))
    session.change(status="closed")
    assert [change["at"] for change in session.get("/changes")["changes"]] == [None] * 3


def test_finalising_locks_the_session_and_stores_its_result(stack, changed):
    final = changed.call("POST", "/finalise").json()
    assert (final["finalised"], final["status"], final["finished"]) == (True, "closed", True)
    result, ana = changed.get("/result"), changed.people[0]
    refused = [
        changed.call("PATCH", json={"status": "open"}),
        changed.call("PATCH", json={"settings": {"rule": "mean"}}),
        patch(changed, ("replace", "/alternatives/0/withdrawn", True)),
        changed.call("PATCH", f"/participants/{ana.id}", json={"weight": 9}),
        changed.call("DELETE", f"/participants/{ana.id}"),
        ana.call("PUT", "/comment", json={"text": "Late"}),
    ]
    assert set(map(reason_of, refused)) == {(409, "finalised")}
    assert error_of(ana.undo(ana.state()["last_question_id"])) == (409, "session_closed")
    changed.change(results_shown=True)
    assert changed.get("/result") == result == copy_of(changed).get("/result")

    # Without its answers, whatever is computed again comes out otherwise, as it might in a later release.
    archive = changed.get("/exports/session.json") | {"answers": []}
    copy = stack.session(stack.call("POST", "/imports", stack.admin_key, json=archive))
    for path in ("/result", "/explanation", "/explanation?public=true", "/breakdown?row=4"):
        assert copy.get(path) == changed.get(path)
    assert copy.get()["finalised"]


def test_adding_a_row_to_a_portfolio_takes_its_cost(stack):
    session = stack.open(VANS | {"budget": {"costs": [40] * 6, "limit": 80, "unit": "€"}})
    with client_of(session) as client:
        client.add_alternative(session.id, "Gum", [99, 99, 99], cost=30)
        result = client.result(session.id)
    assert ("Gum" in result.selection_names, result.cost) == (True, 70)
    assert rows_of(session, "results.csv")[0]["Cost (€)"] == "30.0"
