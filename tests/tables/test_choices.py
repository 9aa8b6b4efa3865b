"""One record of choices makes one problem, through every interface."""

import json
from base64 import b64encode
from dataclasses import asdict
from unittest import mock

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from eitheror import Criterion, InputError, Problem
from eitheror.tables import apply_choices, read_cases, read_ratings, read_table
from eitheror.tables.choices import BudgetChoice, Choices, ColumnChoice, MustHaveChoice, RowChoice
from eitheror.tables.records import Table
from eitheror_service import problems
from eitheror_service.cli import app
from eitheror_service.messages.problems import ProblemSpec
from eitheror_workers.plans import make_plan

PROJECTS = read_table(
    b"Project,Cost,Reach,Risk\nDirection,min,max,min\n"
    b'Pool,"\xc2\xa328,000",900,High\nRink,"\xc2\xa312,000",300,Low\nPark,"\xc2\xa316,000",500,Medium\n'
)
BUDGET = BudgetChoice("Cost", "45k")


def doubts(table=PROJECTS, **choices):
    return [doubt.message for doubt in apply_choices(table, Choices(**choices)).preview.doubts]


def test_levels_keep_their_order_in_a_portfolio_so_that_risk_adds_up():
    problem = apply_choices(PROJECTS, Choices(budget=BUDGET)).problem()
    risk = problem.criteria[1]
    assert (risk.levels, risk.direction, problem.values[:, 1].tolist()) == (("Low", "Medium", "High"), "min", [2, 0, 1])
    assert (problem.budget.costs, problem.budget.limit) == ((28_000, 12_000, 16_000), 45_000)


@pytest.mark.parametrize("choices", [{}, {"budget": BUDGET}, {"columns": {"Cost": ColumnChoice("none")}}])
def test_a_must_have_holds_whatever_becomes_of_its_column(choices):
    plan = apply_choices(PROJECTS, Choices(must_haves=[MustHaveChoice("Cost", at_most="25000")], **choices))
    assert (plan.problem().candidates.tolist(), plan.preview.must_haves[0].ruled_out) == ([1, 2], [0])


@pytest.mark.parametrize(
    ("choices", "doubt"),
    [
        ({"must_haves": [MustHaveChoice("Travel", at_most=45)]}, "must-have on “Travel”"),
        ({"must_haves": [MustHaveChoice("Risk", allowed=[])]}, "a level that it allows"),
        ({"must_haves": [MustHaveChoice("Risk", allowed=["Low", "Medum"])]}, "no level “Medum”"),
        ({"must_haves": [MustHaveChoice("Cost", at_most="a lot")]}, "“a lot” is not a number"),
        ({"budget": BudgetChoice("Cost", 1, required=["Zoo"])}, "no alternative “Zoo”"),
        ({"budget": BUDGET, "columns": {"Reach": ColumnChoice(direction="any")}}, "cannot be added up"),
        ({"rows": {"Pool": RowChoice(name="Rink")}}, "“Rink” names two alternatives"),
        ({"rows": {"Zoo": RowChoice(added=True, cells={"Cost": 1, "Risk": "low"})}}, "Zoo, Reach: the cell has no"),
        ({"columns": {"Reach": ColumnChoice(weight=2)}}, "Give Cost and Risk a weight too"),
    ],
)
def test_nothing_lapses_or_is_assumed_in_silence(choices, doubt):
    [message] = doubts(**choices)
    assert doubt in message


def test_a_must_have_on_criteria_alone_rules_out_nothing():
    columns = {"Wait": ColumnChoice(added=True, direction="max", low=0, high=9)}
    plan = apply_choices(Table([], []), Choices(columns=columns, must_haves=[MustHaveChoice("Wait", 3)]))
    assert (plan.problem().criteria[0].bounds, plan.preview.must_haves[0].ruled_out) == ((0, 9), [])


def test_rows_that_are_only_numbered_have_no_appeal_beyond_the_table():
    table = read_table(b"A (max),B (min)\n1.5,7\n2.5,9\n4,3")
    assert [apply_choices(each, Choices()).problem().named for each in (table, PROJECTS)] == [False, True]


def test_scenarios_share_one_unit():
    table = read_table(b"Plan,A,B,C\nDirection,max,max,max\nAsh,$1,2 stars,7\nElm,$3,4 stars,5")
    assert doubts(table, kind="scenarios") == ["All scenarios share one scale, but these columns are in $ and stars."]
    plan = apply_choices(table, Choices(kind="scenarios", columns={"B": ColumnChoice("none")}))
    assert [criterion.unit for criterion in plan.problem().criteria] == ["$", "$"]


@pytest.mark.parametrize(
    ("typed", "value"),
    [("4,2", 4.2), ("2800,50", 2800.5), ("120k", 120_000), ("£1,250", 1250), (" 7 ", 7), (0.125, 0.125)],
)
def test_a_correction_is_read_as_a_cell_is_and_changes_no_other(typed, value):
    plan = apply_choices(PROJECTS, Choices(rows={"Rink": RowChoice(cells={"Cost": typed})}))
    assert plan.problem().values[:, 0].tolist() == [28_000, value, 16_000]


CELLS = {
    "Price": st.sampled_from(["$900", '"$1,200"', "$75.50", "$2k", "$800-950", "n/a"]),
    "Rooms": st.sampled_from(["1", "2", "4", "6"]),
    "Risk": st.sampled_from(["Low", "medium", "High", ""]),
    "Area": st.sampled_from(["North", "Docks", "Hills"]),
}


@st.composite
def files_and_choices(draw):
    """A file, and the same choices as a record and as the command's options."""
    rows = [["$500", "3", "Low", "North"], ["$650", "5", "High", "Docks"], ["$700", "2", "Medium", "Hills"]]
    rows += draw(st.lists(st.tuples(*CELLS.values()), max_size=3))
    lines = [f"Name,Cost,{','.join(CELLS)}", *(f"Flat {'ABCDEF'[n]},{9 - n},{','.join(r)}" for n, r in enumerate(rows))]
    gaps, portfolio = draw(st.sampled_from(["drop", "worst", "unknown"])), draw(st.booleans())
    options, columns = ["--missing", gaps], {"Cost": ColumnChoice("none")}
    for name in CELLS:
        way = draw(st.sampled_from(["min", "max", "min", "max", "any"] + [None, "ideal"] * (name == "Rooms")))
        levels = draw(st.permutations(["North", "Docks", "Hills"])) if name == "Area" and way != "any" else None
        columns[name] = ColumnChoice("judge" if way else "none", direction=way, ideal="3", levels=levels, gaps=gaps)
        options += [f"--{way}", "Rooms=3" if way == "ideal" else name] if way else []
        options += ["--order", f"Area={'<'.join(levels)}"] if levels else []
    musts = {"Rooms>=2": MustHaveChoice("Rooms", 2), "Cost<=8": MustHaveChoice("Cost", None, 8)}
    musts["Risk=Low|High"] = MustHaveChoice("Risk", allowed=["Low", "High"])
    chosen = draw(st.lists(st.sampled_from(list(musts)), unique=True, max_size=2))
    options += [word for text in chosen for word in ("--must", text)] + ["--cost", "Cost", "--budget", "17"] * portfolio
    budget = BudgetChoice("Cost", 17) if portfolio else None
    choices = Choices(columns=columns, must_haves=[musts[text] for text in chosen], budget=budget)
    return "\n".join(lines).encode(), choices, options


def in_the_library(data, choices):
    plan = apply_choices(read_table(data), choices)
    return plan.draft and problems.spec_of(plan.draft)


def for_the_browser(data, choices):
    reply = json.loads(make_plan(json.dumps({"file": b64encode(data).decode(), "choices": asdict(choices)}).encode()))
    return reply["problem"] and ProblemSpec.model_validate(reply["problem"])


def in_the_terminal(file, options):
    """Stops short of the solver and the questions."""
    with (
        mock.patch.object(Problem, "solved", lambda problem: problem),
        mock.patch("eitheror.Elicitation") as elicitation,
        mock.patch("eitheror_service.terminal.interview.interview"),
    ):
        try:
            CliRunner().invoke(app, ["ask", str(file), *options], catch_exceptions=False)
        except InputError:
            return None
    return problems.spec_of(elicitation.call_args.args[0])


def test_the_browser_the_terminal_and_the_library_make_the_same_problem(tmp_path):
    made = []

    @settings(max_examples=80, derandomize=True, deadline=None, database=None)
    @given(files_and_choices())
    def check(case):
        data, choices, options = case
        (tmp_path / "flats.csv").write_bytes(data)
        made.append(problem := in_the_library(data, choices))
        assert problem == for_the_browser(data, choices) == in_the_terminal(tmp_path / "flats.csv", options)

    check()
    assert sum(map(bool, made)) > 30
    assert any(problem and problem.budget for problem in made)


def test_a_shown_text_past_the_limit_is_refused_in_plain_words():
    choices = {"columns": {"Story": {"added": True, "use": "text"}}, "rows": {"Ash": {"cells": {"Story": "x" * 2001}}}}
    with pytest.raises(InputError, match="more characters than 2,000"):
        make_plan(json.dumps({"file": b64encode(b"Ash\nElm").decode(), "choices": choices}).encode())


TRIAGE = [Criterion("Pain", levels=("None", "Mild", "Severe")), Criterion("Wait", unit="days", bounds=(0, 90))]


def test_cases_are_read_by_their_headers():
    names, values = read_cases(b"March\nwait (days);Patient;PAIN\n3 weeks;P-1;severe\n2,5;P-2;None", TRIAGE)
    assert (names, values.tolist()) == (["P-1", "P-2"], [[2, 21], [0, 2.5]])
    assert np.array_equal(read_cases(b"Pain,Wait\nMild,4", TRIAGE)[1], [[1, 4]])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (b"Name,Pain\nAl,Mild", "no column “Wait”"),
        (b"Name,Pain,Wait\nAl,Bad,3", "Al, Pain: “Bad” is not one of None, Mild, Severe"),
        (b"Name,Pain,Wait\nAl,Mild,3\nBo,Mild,", "Bo, Wait"),
    ],
)
def test_a_case_that_cannot_be_scored_is_named(text, cause):
    with pytest.raises(InputError, match=f"cases.csv.*{cause}"):
        read_cases(text, TRIAGE, "cases.csv")


def test_ratings_are_matched_to_a_problems_rows_and_levels():
    problem = Problem([Criterion("Fit", levels=("1", "2", "3"), rated=True)], ["Ash", "Elm"], [[np.nan], [np.nan]])
    found = read_ratings(b"Time,Judge,Who,Fit\n9:00,Al,elm,3\n9:05,Al,Ash,\n9:10,Bo,Ash,1", problem)
    assert found == {"Al": {(1, 0): 2, (0, 0): None}, "Bo": {(0, 0): 0}}
    with pytest.raises(InputError, match="no alternative “Oak”"):
        read_ratings(b"Judge,Who,Fit\nAl,Elm,3\nAl,Oak,1", problem)


def test_cases_under_another_unit_than_their_criterions_are_refused():
    with pytest.raises(InputError, match=r"Wait \(weeks\)” must be in days"):
        read_cases(b"Pain,Wait (weeks)\nMild,4", TRIAGE)
