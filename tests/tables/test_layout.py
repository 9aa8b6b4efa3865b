"""Finding the table in a file, and its names among its columns."""

import pytest

from eitheror import InputError
from eitheror.tables import read_table

BODY = "Ash,120,7.5\nElm,95,6\nOak,140,9\n"
PLAIN = "Name,Price,Score\n" + BODY
NAMES, VALUES = ["Ash", "Elm", "Oak"], {"Price": [120, 95, 140], "Score": [7.5, 6, 9]}


def read(text, **options):
    return read_table(text.encode(), **options)


def values(table):
    return {column.name: column.values for column in table.columns}


@pytest.mark.parametrize(
    ("text", "set_aside"),
    [
        ("Desks, spring\nPrices incl. VAT\n\n" + PLAIN, 2),
        ("Budget,5000\nOwner,Kim\n" + PLAIN, 2),
        ("# Exported: 2024-05-01\n" + PLAIN, 1),
        ("General,Figures,\n" + PLAIN, 1),
        (PLAIN + "Source: shop, 2024\n", 1),
        (PLAIN + "\nAll prices were checked in May,,\n", 1),
        (PLAIN + "Total,355,22.5\nAverage,118.3,7.5\n", 2),
        ("sep=,\n" + PLAIN, 0),
        ("```csv\n" + PLAIN + "```\n", 0),
        (",,,,\n,Name,,Price,Score\n,Ash,,120,7.5\n   \n,Elm,,95,6\n,Oak,,140,9\n,,,,\n", 0),
        ("Score,Price,Name\n7.5,120,Ash\n6,95,Elm\n9,140,Oak", 0),
        (",Price,Score\n" + BODY, 0),
        ('Name, Price, Score\nAsh, "120", 7.5,\nElm, 95, 6\nName, Price, Score\nOak, 140, 9', 0),
        ("| Name | Price | Score |\n|---|---|---|\n| Ash | 120 | 7.5 |\n| Elm | 95 | 6 |\n| Oak | 140 | 9 |", 0),
    ],
)
def test_the_table_is_found_among_other_lines(text, set_aside):
    table = read(text)
    assert (table.names, values(table)) == (NAMES, VALUES)
    assert [note.code for note in table.notes] == ["skipped"] * set_aside


@pytest.mark.parametrize(
    "row", ["Direction,min,max", ",Cost,Benefit", "Type,-1,1", "opt,-1,+1", ",-,+", "Goal,lower,higher", "x,↓,↑"]
)
@pytest.mark.parametrize("pattern", ["Name,Price,Score\n{row}\n" + BODY, PLAIN + "{row}\n"])
def test_a_row_of_directions_is_no_alternative(pattern, row):
    table = read(pattern.format(row=row))
    assert (table.names, values(table)) == (NAMES, VALUES)
    assert [column.direction for column in table.columns] == ["min", "max"]


@pytest.mark.parametrize(
    ("text", "weights"),
    [
        (PLAIN + "Weights,3,1\nType,min,max", [3, 1]),
        ("Name,Price,Score\nProbability,40%,60%\n" + BODY, [40, 60]),
        ("Weight,0.25,0.75\n" + PLAIN, [0.25, 0.75]),
        (PLAIN + ",0.125,0.875", [0.125, 0.875]),
    ],
)
def test_a_row_of_weights_is_no_alternative(text, weights):
    table = read(text)
    assert (table.names, values(table)) == (NAMES, VALUES)
    assert [column.weight for column in table.columns] == weights


def test_votes_of_plus_and_minus_one_are_not_directions():
    assert read("Plan,Ann,Bo\nA,1,-1\nB,0,1\nC,-1,1").names == ["A", "B", "C"]


@pytest.mark.parametrize("name", ["Total", "Max"])
def test_a_name_that_sounds_like_a_summary_stays(name):
    assert read(PLAIN + f"{name},101,8").names == [*NAMES, name]


@pytest.mark.parametrize("last", ["Yew,,", "Yew", "Yew,n/a,n/a"])
def test_an_alternative_with_no_values_stays_with_its_notes(last):
    table = read(PLAIN + last)
    assert table.names == [*NAMES, "Yew"]
    assert [(note.row, note.column) for note in table.notes] == [(3, "Price"), (3, "Score")]


@pytest.mark.parametrize("first", ["Thing,Price,Score\nYew,free,8\n", "Name,Price,Score\nYew,free,ask Kim\n"])
def test_words_in_the_first_row_do_not_make_it_the_header(first):
    table = read(first + BODY)
    assert (table.names, list(values(table))) == (["Yew", *NAMES], ["Price", "Score"])


def test_a_possible_subtotal_among_the_rows_is_pointed_out():
    table = read(PLAIN + BODY * 2 + "Subtotal north,1065,67.5\n" + BODY * 3)
    assert [note.row for note in table.notes if note.code == "layout"] == [9]


def test_a_row_of_units_gives_the_units():
    table = read("Name,Price,Score\n,EUR,points\n" + BODY)
    assert (table.names, [column.unit for column in table.columns]) == (NAMES, ["EUR", "points"])


@pytest.mark.parametrize("header", ["Name,Cost,\n,net,gross\n", ",Cost,\nName,net,gross\n"])
def test_a_header_on_two_rows(header):
    table = read(header + BODY)
    assert table.names == NAMES
    assert [column.name.removeprefix("Cost ") for column in table.columns] == ["net", "gross"]


def test_years_can_be_headers():
    table = read("Forecast\nFirm,2030,2031\n" + BODY)
    assert (table.names, list(values(table))) == (NAMES, ["2030", "2031"])


def test_a_table_without_a_header_keeps_its_first_row_and_says_so():
    table = read(BODY)
    assert (table.names, [note.code for note in table.notes]) == (NAMES, ["layout"])


def test_ids_ranks_dates_and_free_text_are_not_criteria():
    table = read(
        ",code,Rank,Maker,name,Price,No. of seats,Seen,Notes\n"
        "0,A1,2,Nord,Ash,120,1,2024-05-01,fine\n1,A2,3,Nord,Elm,95,2,2 May 2024,so so\n2,A3,1,Sud,Oak,140,3,1-Jun-24,"
    )
    assert table.names == NAMES
    assert [column.name for column in table.columns if not column.needs_order] == ["Price", "No. of seats"]
    assert [other.name for other in table.left_out] == ["Column 1", "code", "Rank", "Seen", "Notes"]


@pytest.mark.parametrize("names", [["208", "308", "500"], ["3 Series", "12 High St", "5 Main Rd"], ["A", "B", "C"]])
def test_names_may_look_like_numbers_or_grades(names):
    table = read("Model,Price\n" + "".join(f"{name},{10 + row}\n" for row, name in enumerate(names)))
    assert (table.names, list(values(table))) == (names, ["Price"])


def test_the_name_column_can_be_chosen():
    assert read("Name,Town,Price\nAsh,Ely,1\nElm,Rye,2", name_column="Town").names == ["Ely", "Rye"]


def test_repeated_and_empty_names_stay_distinct():
    table = read("Name,Size,Size\nAsh,1,5\nAsh,2,6\nAsh (2),3,7\n,4,8")
    assert table.names == ["Ash", "Ash (3)", "Ash (2)", "Row 4"]
    assert list(values(table)) == ["Size", "Size (2)"]
    assert [note.row for note in table.notes] == [1, 3]


def test_names_that_differ_only_in_capitals_are_kept_with_a_note():
    table = read("Pizza\nSushi\npizza", plain_list=True)
    assert table.names == ["Pizza", "Sushi", "pizza"]
    assert [(note.row, "“Pizza”" in note.message) for note in table.notes] == [(2, True)]


def test_names_lose_control_characters_and_nothing_else():
    assert read('Name,Price\n"\x1b[31m<b>A</b>\n=1",1\nCafe\u0301\x07,2').names == ["<b>A</b> =1", "Café"]


def test_alternatives_in_columns():
    table = read("Desks\n,Ash,Elm,Oak\nPrice,120,95,140\nScore,7.5,6,9\nWeight,3,4,5\nSource: shop", transpose=True)
    assert (table.names, values(table)) == (NAMES, VALUES | {"Weight": [3, 4, 5]})


def test_an_unquoted_separator_never_shifts_cells_in_silence():
    with pytest.raises(InputError, match=r"Yew.*has 4 cells, but the header has 3"):
        read(PLAIN + "Yew,1,249,8\nFir,100,7")
