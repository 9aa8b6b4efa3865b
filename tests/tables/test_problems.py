"""From a table to a problem, and what is pointed out about it."""

import numpy as np
import pytest

from eitheror import InputError, Problem
from eitheror.tables import make_problem, read_table, review, review_table

TABLE = read_table(b"Name,Price ($),Range,Plan\nAsh,120,,Plus\nElm,,300,Basic\nOak,140,500,Plus\nYew,90,200,Ultra")
BOTH = {"price": "min", "Range": "max"}


def test_a_gap_is_an_error_until_the_user_decides():
    with pytest.raises(InputError, match=r"Elm, Price.*no value"):
        make_problem(TABLE, BOTH)


def test_a_gap_can_take_the_worst_of_its_column():
    problem = make_problem(TABLE, BOTH, missing="worst")
    assert problem.values.tolist() == [[120, 200], [140, 300], [140, 500], [90, 200]]
    assert (problem.criteria[0].name, problem.criteria[0].unit) == ("Price", "$")


@pytest.mark.parametrize("tick", ["Yes", "x"])
def test_a_gap_among_ticks_does_not_count_as_a_tick(tick):
    table = read_table(f"Flat,Rent,Balcony\nAsh,5,{tick}\nElm,6,\n".encode())
    assert make_problem(table, {"Balcony": "max"}, missing="worst").values.tolist() == [[1], [0]]


def test_only_gaps_in_chosen_columns_drop_a_row():
    assert make_problem(TABLE, {"Range": "max"}, missing="drop").names == ("Elm", "Oak", "Yew")


def test_a_suggested_direction_is_not_taken_as_given():
    with pytest.raises(InputError, match="more or less is better"):
        make_problem(TABLE)


def test_unusual_levels_need_an_order():
    with pytest.raises(InputError, match="levels of Plan in order"):
        make_problem(TABLE, {"Plan": "max"})
    with pytest.raises(InputError, match="each level once"):
        make_problem(TABLE, {"Plan": "max"}, orders={"Plan": ["Basic", "Plus"]})
    problem = make_problem(TABLE, {"Plan": "max"}, orders={"Plan": ["basic", "Plus", "Ultra"]})
    assert (problem.criteria[0].levels, problem.values[:, 0].tolist()) == (("Basic", "Plus", "Ultra"), [1, 0, 1, 2])


def test_scenarios_cannot_mix_units():
    with pytest.raises(InputError, match="share one scale"):
        make_problem(read_table(b"Name,A,B\nAsh,$1,2 kg\nElm,$3,4 kg"), {"A": "max", "B": "max"}, kind="scenarios")


def found(notes):
    return [(note.code, note.row, note.column) for note in notes]


def test_each_pitfall_is_pointed_out():
    values = np.random.default_rng(0).random((12, 4))
    values[:, 1], values[:, 3] = 7, 2.2 * values[:, 0] + 0.01 * values[:, 2]
    values[5], values[8] = values[2], [1, 7, -1, 2.2]
    problem = Problem.from_array(values, directions=["max", "max", "min", "max"])
    assert found(review(problem)) == [
        ("constant_column", None, "Column 2"),
        ("duplicate_row", 5, None),
        ("similar_columns", None, "Column 4"),
        ("outright_winner", 8, None),
    ]
    assert len(review(problem.without(8).without(5))) == 2


def test_an_ordinary_problem_has_none():
    assert review(Problem.from_array(np.random.default_rng(0).random((12, 4)))) == []


def test_a_table_has_an_outright_winner_only_once_its_directions_are_known():
    text = b"Name,Price,Range\nAsh,90,500\nElm,120,300\nOak,120,300\n"
    assert found(review_table(read_table(text))) == [("duplicate_row", 2, None)]
    assert found(review_table(read_table(text + b"Type,min,max")))[1:] == [("outright_winner", 0, None)]
