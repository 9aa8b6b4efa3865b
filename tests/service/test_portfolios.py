import re

import pytest

from tests.stack import VANS, error_of

NAMES = "|".join(alternative["name"] for alternative in VANS["alternatives"])
COSTS = [40, 40, 40, 50, 30, 30]
GRANTS = VANS | {"budget": {"costs": COSTS, "limit": 80, "unit": "€"}}


def test_a_portfolio_runs_through_the_service(stack):
    session = stack.open(GRANTS, hide_names=True, max_questions=10)
    participant = session.join()
    participant.finish(0.9, 0.05, 0.05)
    result = session.get("/result")
    assert sorted(result["selection"]) == [0, 4]
    assert result["optimality_gap"] == pytest.approx(0, abs=0.01)
    assert result["probability_selected"][0] > 0.8
    importances = session.get("/explanation")["aggregate"]["taste"]["priorities"]["importances"]
    assert max(importances, key=lambda importance: importance["share"])["criterion"] == "Range"

    sides = [
        answer[side] for answer in participant.call("GET", "/answers").json()["answers"] for side in ("left", "right")
    ]
    real = [side for side in sides if side["rows"]]
    assert real
    for side in real:
        assert side["row_names"] == [f"Option {row + 1}" for row in side["rows"]]
        assert side["values"][0] == sum(VANS["alternatives"][row]["values"][0] for row in side["rows"])
        assert sum(COSTS[row] for row in side["rows"]) <= 80
    assert not re.search(NAMES, participant.call("GET", "/result").text)

    copy = stack.session(stack.call("POST", "/imports", stack.admin_key, json=session.get("/exports/session.json")))
    assert copy.get("/result") == result
    assert copy.get("/problem")["budget"]["unit"] == "€"
    session.call("PATCH", "/problem", json={"budget": GRANTS["budget"] | {"excluded": [0]}})
    assert sorted(session.get("/result")["selection"]) == [3, 4]


def test_impossible_constraints_name_the_conflict(stack):
    problem = VANS | {"budget": GRANTS["budget"] | {"required": [0, 3]}}
    response = stack.call("POST", "/sessions", stack.admin_key, json={"problem": problem})
    assert error_of(response) == (422, "invalid_problem")
    assert "Alder" in response.text
    assert "Damson" in response.text
