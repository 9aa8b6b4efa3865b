"""`eitheror inspect` and `eitheror ask`, with keys that are piped or pressed."""

import json
import re
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from eitheror import InputError
from eitheror_service.cli import app
from eitheror_service.terminal import interview, preparation, screen

DESKS = """Desk,Price,Width,Finish,Cost
[red]Ash,$120,140 cm,Plain,3
Elm,$95,100 cm,Oiled,2
Oak,$240,180 cm,Waxed,4
Yew,n/a,160 cm,Plain,3
Fir,$150,150 cm,Oiled,2
"""
BOTH = ["--min", "price", "--max", "Width", "--missing", "drop"]


@pytest.fixture
def run(tmp_path):
    def run(command, *options, keys="", table=DESKS):
        (tmp_path / "desks.csv").write_text(table)
        arguments = [command, str(tmp_path / "desks.csv"), *options]
        return CliRunner().invoke(app, arguments, input=keys, catch_exceptions=False, env={"COLUMNS": "200"}).output

    return run


@pytest.fixture
def pressed(monkeypatch):
    def press(*keys):
        for module in (screen, preparation, interview):
            monkeypatch.setattr(module, "is_interactive", lambda: True)
        monkeypatch.setattr("typer.getchar", iter(keys).__next__)

    return press


def test_inspect_prints_json(run):
    table = json.loads(run("inspect", "--json"))
    price, _, finish, _ = table["columns"]
    assert table["names"][:2] == ["[red]Ash", "Elm"]
    assert (price["values"], price["unit"], price["direction"]) == ([120, 95, 240, None, 150], "$", None)
    assert finish["values"] == [None] * 5
    assert [(note["row"], note["column"]) for note in table["notes"]] == [(3, "Price"), (None, "Finish")]


def test_inspect_shows_names_as_they_are(run):
    shown = run("inspect")
    assert all(text in shown for text in ("[red]Ash", "$95 to $240", "Yew, Price"))


def test_piped_keys_lead_to_an_explained_result(run):
    shown = run("ask", *BOTH, keys="a b\nB e s u q")
    assert all(text in shown for text in ("Left out for their gaps (1): Yew", "Best choice:", "after 4 answers"))
    assert "Importance" in shown


def test_a_skip_is_no_answer(run):
    assert "after 1 answer and 2 skipped" in run("ask", *BOTH, keys="sas")


def test_undo_asks_the_same_question_again(run):
    first, _, again = run("ask", *BOTH, keys="au").split("Best choice")[0].split("Question")[1:]
    assert first.strip() == again.strip()


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ([*BOTH, "--shortlist", "2"], "Shortlist:"),
        ([*BOTH, "--max-questions", "1"], "after 1 answer"),
        (["--max", "Width", "--any", "Finish", "--must", "Price<=100", "--missing", "drop"], "Best choice: Elm"),
        (["--ideal", "Width=1,5 m", "--table-only"], "Best choice: Fir"),
        (["--max", "Finish", "--order", "Finish=plain<Oiled<Waxed", "--table-only"], "Best choice: Oak"),
        (["--max", "Width", "--cost", "Cost", "--budget", "6"], "Best portfolio: Oak, Fir\nIt costs 6 of 6."),
        (["--max", "Width", "--cost", "Cost", "--budget", "6", "--exclusive", "Oak|Fir"], "portfolio: Yew, Fir"),
    ],
)
def test_options(run, options, expected):
    assert expected in run("ask", *options, keys="aaa")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ([*BOTH, "--must", "Finish=Oiled|Waxd"], "Finish has no level “Waxd”"),
        ([], "--min COLUMN and --max COLUMN"),
        (["--min", "Price"], "Yew, Price.*--missing"),
        (["--max", "Height"], "no column “Height”"),
        (["--max", "Finish"], "--order"),
        (["--max", "Width", "--min", "Width"], "both"),
        (["--max", "Width", "--budget", "5"], "--cost"),
    ],
)
def test_nothing_is_guessed_where_nobody_can_be_asked(run, options, cause):
    with pytest.raises(InputError, match=cause):
        run("ask", *options)


def test_a_portfolio_shows_its_levels_as_counts(run):
    rows = [f"Plan {row},{'Yes' if row < 4 else 'No'},{row * row},1" for row in range(8)]
    options = ["--max", "Local", "--max", "Reach", "--cost", "Cost", "--budget", "4", "--no-what-if"]
    shown = run("ask", *options, keys="aaaaa", table="\n".join(["Name,Local,Reach,Cost", *rows]))
    assert re.search(r"Local +\d", shown)
    assert "Best portfolio" in shown


def test_at_a_keyboard_it_asks_what_the_file_leaves_open(run, pressed):
    pressed("\r", "m", "o", "2", "3", "x", "d", "q")
    shown = run("ask")
    assert all(text in shown for text in ("  less is better\n", "Oiled < Waxed < Plain", "Best choice"))


@pytest.mark.parametrize(("key", "typed", "best"), [("c", "80\n", "Yew"), ("w", "", "Elm"), ("d", "", "Elm")])
def test_at_a_keyboard_a_gap_is_corrected_or_dropped_or_takes_the_worst(run, pressed, key, typed, best):
    pressed(key, "q")
    shown = run("ask", "--min", "Price", keys=typed)
    assert f"Best choice: {best}" in shown
    assert ("Left out" in shown) == (key == "d")


def test_a_plain_list_is_asked_by_its_names(run):
    shown = run("ask", "--list", keys="a", table="Fish, chips\nPizza, salad\n")
    assert "Fish, chips" in shown.split("Best choice")[0]


def test_a_row_that_is_left_out_can_be_kept(run):
    table = "Name,Skill,Fit\nAda,3,2\nBen,4,4\nMax,4,4\n"
    assert [
        len(json.loads(run("inspect", "--json", *more, table=table))["names"]) for more in ([], ["--keep", "Max"])
    ] == [2, 3]


def test_scenarios_share_one_direction(run, pressed):
    pressed("m", "\x1b[D", "q")
    shown = run("ask", "--kind", "scenarios", table="Plan,Bust,Boom\nHold,100,100\nBuild,(40),260\nLease,70,150\n")
    assert "worst case" in shown


@pytest.mark.parametrize(("kind", "line"), [("scenarios", "Bust (20% likely)"), ("stakeholders", "Bust (counts 20%)")])
def test_a_card_says_how_much_each_column_weighs(run, kind, line):
    table = "Plan,Bust,Boom\nWeight,20%,80%\nHold,100,100\nBuild,-40,260\nLease,70,150\n"
    assert line in run("ask", "--kind", kind, "--max", "Bust", "--max", "Boom", table=table)


def test_no_chances_are_given_for_answers_that_may_be_random(run):
    result = run("ask", *BOTH, keys="aaaaaaaaaaaa").partition("cannot be told from random picks")[2]
    ranking = result.partition("Criterion")[0]
    assert "Elm" in ranking
    assert not re.search(r"\d%  ", ranking)


def test_the_commands_load_no_maths_until_they_run():
    modules = "eitheror_service.terminal.ask_alone, eitheror_service.terminal.inspect_table"
    subprocess.run([sys.executable, "-c", f"import sys, {modules}; assert 'numpy' not in sys.modules"], check=True)
