"""What a sheet holds besides the alternatives and their criteria. The reader only suggests leaving it out."""

import pytest

from eitheror.tables import make_problem, read_table, review, review_table

HEAD, BODY = "Van,Price,Range,Seats\n", "Ash,900,12,3\nElm,1200,18,4\nOak,700,9,7\n"
NAMES, TITLES = ["Ash", "Elm", "Oak"], ["Price", "Range", "Seats"]


def read(text, **options):
    return read_table(text.encode(), **options)


def titles(table):
    return [column.name for column in table.columns]


@pytest.mark.parametrize(
    "below",
    [
        "w,0.5,0.3,0.2\np,300,20,10\nq,50,5,2\n",
        "Indifference threshold,50,1,0\nVeto,900,20,9\n",
        "Önem,0.5,0.3,0.2\n",
        "Waga,0.5,0.3,0.2\nPróg,100,1,1\n",
        "Belang,50,30,20\n",
        ",,,\nScaled,Price,Range,Seats\nAsh,0.6,0.33,0\nElm,0,1,0.25\nOak,1,0,1\n",
        "\nNormalised\nAsh,0.6,0.33,0\nElm,0,1,0.25\nOak,1,0,1\n",
        "\n" + HEAD + "Ash,0.6,0.33,0\nElm,0,1,0.25\nOak,1,0,1\n",
        "\nCriterion,Importance\nPrice,3\nRange,2\nSeats,1\n",
        "Max,1200,18,7\nMin,700,9,3\n",
    ],
)
def test_rows_that_are_no_alternatives_are_left_out_with_a_note_and_can_be_kept(below):
    table = read(HEAD + BODY + below)
    assert (table.names, titles(table), table.columns[0].values) == (NAMES, TITLES, [900, 1200, 700])
    assert "skipped" in [note.code for note in table.notes]
    kept = read(HEAD + BODY + below, keep_rows=[table.left_out_rows[-1].text])
    assert (len(kept.names), kept.left_out_rows[-1].kept) == (4, True)


def test_a_row_that_adds_up_as_weights_do_gives_the_weights_only_if_it_is_unlike_the_rest():
    table = read("Firma;A;B;C\nGewichtung;0,5;0,25;0,25\nAsh;3;4;2\nElm;5;2;4\nOak;2;5;3")
    assert (table.names, [column.weight for column in table.columns]) == (NAMES, [0.5, 0.25, 0.25])
    table = read("Firm,A,B,C\nAsh,30,40,30\nElm,25,45,20\nOak,35,35,40")
    assert (table.names, [note.code for note in table.notes]) == (NAMES, ["layout"])


def test_a_row_of_directions_can_say_that_people_differ():
    table = read(f"{HEAD}Direction,any,any,People differ\n{BODY}")
    assert [(each.name, each.direction) for each in make_problem(table).criteria] == [(t, "any") for t in TITLES]


def test_a_candidate_named_max_stays_though_best_in_most_columns():
    assert read("Name,Skill,Fit,Pace\nAda,3,2,5\nBen,4,4,1\nMax,4,4,2").names == ["Ada", "Ben", "Max"]


@pytest.mark.parametrize(
    ("row", "units", "suggested"),
    [
        ("Unit,€,min,min", ["€", "min", "min"], ["min", "max", None]),
        (",€,min,min", ["€", "min", "min"], ["min", "max", None]),
        (",,min,min", ["", "", ""], ["min", "min", "min"]),
        ("Richtung,min,niedrig,hoch", ["", "", ""], ["min", "max", None]),
        ("Yön,min,maks,maks", ["", "", ""], ["min", "max", None]),
    ],
)
def test_a_row_that_may_not_be_directions_confirms_none(row, units, suggested):
    table = read(f"{HEAD}{row}\n{BODY}")
    assert (table.names, titles(table), [column.unit for column in table.columns]) == (NAMES, TITLES, units)
    assert [(column.direction, column.suggested_direction) for column in table.columns] == [
        (None, direction) for direction in suggested
    ]


@pytest.mark.parametrize(
    ("head", "expected"),
    [
        ("Mass (min),Range (max),Seats", [("min", ""), ("max", ""), (None, "")]),
        ("Price (min),Commute (min),Seats", [("min", ""), (None, "min"), (None, "")]),
    ],
)
def test_min_in_a_header_is_a_direction_beside_a_max_or_after_a_price(head, expected):
    assert [(column.direction, column.unit) for column in read(f"Van,{head}\n{BODY}").columns] == expected


@pytest.mark.parametrize(
    ("header", "weights"), [("Sum", (1, 1, 1)), ("Outcome", (0.5, 0.3, 0.2)), ("Average", (1 / 3,) * 3)]
)
def test_a_column_that_adds_up_others_is_left_out_and_can_be_used(header, weights):
    rows = [(3, 4, 2), (5, 2, 4), (2, 5, 3), (1, 3, 4), (5, 5, 1), (4, 1, 1)]
    lines = [f"Idea {a}{b},{a},{b},{c},{a * weights[0] + b * weights[1] + c * weights[2]:.2f}" for a, b, c in rows]
    table = read("\n".join([f"Idea,A,B,C,{header}", *lines]))
    assert (titles(table), [note.column for note in table.notes]) == (["A", "B", "C"], [header])
    assert make_problem(table, {header: "max"}).values.shape == (6, 1)


@pytest.mark.parametrize(
    "text",
    [
        "Criterion,Ash,Elm,Oak\nComfort,3,5,2\nUpkeep,4,2,5",
        "Thing,Weight,Ash,Elm,Oak\nComfort,0.6,3,5,2\nUpkeep,0.4,4,2,5",
        ",Ash,Elm,Oak\nLength,4 m,5 m,6 m\nLoad,900 kg,800 kg,700 kg\nFuel,Diesel,Petrol,Diesel",
        ",Ash,Elm,Oak\nC1,24000,31000,52000\nC2,3,5,2\nC3,180,330,400",
        ",Ash,Elm,Oak\nPrice,3,5,2\nQuality,4,2,5\nLooks,2,2,1",
    ],
)
def test_criteria_in_rows_get_an_offer_to_turn_the_table(text):
    assert "orientation" in [note.code for note in read(text).notes]
    assert read(text, transpose=True).names == NAMES


@pytest.mark.parametrize(
    ("head", "step"),
    [
        ("Ash,,Elm,,Oak,\n,," + "Mark,Weighted," * 3, 1),
        ("Ash,,Elm,,Oak,\n,," + "Points,Score," * 3, -1),
        ("Ash,Ash points,Elm,Elm points,Oak,Oak points", 1),
    ],
)
def test_points_beside_each_score_are_no_alternatives(head, step):
    lines = [f"Criterion,Weight,{head}"]
    for name, weight, scores in (("Fit", 0.6, (3, 5, 2)), ("Pace", 0.4, (4, 2, 5))):
        cells = [f"{cell:g}" for score in scores for cell in (score, weight * score)[::step]]
        lines.append(",".join([name, str(weight), *cells]))
    table = read("\n".join(lines), transpose=True)
    assert table.names == NAMES
    assert [(each.values, each.weight) for each in table.columns] == [([3, 5, 2], 0.6), ([4, 2, 5], 0.4)]


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("Open source", ["Yes", "No", "Yes"]),
        ("Phone", ["Yes", "No", "No"]),
        ("Clean code", ["2", "5", "4"]),
        ("Ranking", ["12", "85", "40"]),
        ("Support", ["Email", "Phone and email all day", "Forum"]),
    ],
)
def test_a_header_alone_leaves_no_column_out(header, cells):
    lines = [f"{name},{cell},{price}" for name, cell, price in zip(NAMES, cells, (5, 9, 7), strict=True)]
    assert titles(read("\n".join([f"Name,{header},Price", *lines]))) == [header, "Price"]


def test_ranks_and_dates_are_on_offer():
    table = read("Name,Rank,Due,Price\nAsh,2,13/01/2027,5\nElm,1,2/2/2027,9\nOak,3,23/01/2027,7")
    problem = make_problem(table, {"Rank": "min", "Due": "min"})
    assert (titles(table), problem.values.tolist()) == (["Price"], [[2, 0], [1, 20], [3, 10]])
    assert problem.criteria[1].unit == "days after 13 Jan 2027"


def test_a_total_may_come_first_or_beside_a_gap():
    assert titles(read("Idea,Total,A,B\nAsh,6,4,2\nElm,7,2,5\nOak,9,5,4\nFir,3,,3")) == ["A", "B"]


def test_names_in_a_list_may_hold_commas():
    assert read("Fish, chips\nPicnic\nBowling").names == ["Fish, chips", "Picnic", "Bowling"]


def test_codes_can_be_names():
    assert read("Part,price\n10-20,5\n10-30,9\n11-45,7").names == ["10-20", "10-30", "11-45"]
    assert read("set_num,price\n7001-1,5\n7002-1,9\n7140-2,7").names == ["7001-1", "7002-1", "7140-2"]


@pytest.mark.parametrize(
    ("header", "cells", "are_names"),
    [
        ("Lot", ["12/345", "12/346", "13/001"], True),
        ("Lot", ["737-800", "787-9", "220-300"], True),
        ("Lot", ["00123", "00456", "10789"], True),
        ("Model", ["10-20", "10-30", "11-45"], True),
        ("Model", ["2015", "2018", "2021"], False),
        ("Seats", ["10-20", "10-30", "11-45"], False),
        ("Taste", ["4/5", "3/5", "2/5"], False),
    ],
)
def test_codes_are_names_in_any_column_but_ranges_and_ratings_are_not(header, cells, are_names):
    table = read(f"Price,{header}\n" + "".join(f"{120 - 7 * row},{cell}\n" for row, cell in enumerate(cells)))
    assert (table.names == cells, len(table.columns)) == (are_names, 2 - are_names)


def test_names_under_headings_wait_for_their_cells():
    table = read("Name,Skill,Fit\nAsh,,\nElm,,\nOak,,")
    assert (table.names, [other.name for other in table.left_out]) == (NAMES, ["Skill", "Fit"])


@pytest.mark.parametrize(
    "text", ["Ash\nElm\nOak", "Ideas\nAsh\n\nElm\nOak", "Our trees:\n1. Ash\n2. Elm\n3. Oak", "• Ash\r\n• Elm\r\n• Oak"]
)
def test_one_column_is_a_plain_list(text):
    problem = make_problem(read(text))
    assert (list(problem.names), problem.criteria) == (NAMES, ())


@pytest.mark.parametrize("top", [",Money,Use,\n" + HEAD, HEAD + "Group,Money,Use,Use\n"])
def test_groups_of_criteria(top):
    table = read(top + BODY)
    assert [(column.name, column.group) for column in table.columns] == [
        ("Price", "Money"),
        ("Range", "Use"),
        ("Seats", "Use"),
    ]


def test_a_forms_export_has_one_row_for_each_alternative():
    lines = ["Timestamp,Your name,Candidate,Skill,Fit,Years"]
    lines += ["2027-01-05 10:00,Al,Ash,4,3 - Good,7", "2027-01-05 10:02,Al,Elm,2,1 - Poor,3"]
    lines += ["2027-01-06 09:00,Bo,Elm,,2 - Fair,3", "2027-01-06 09:04,Bo,Ash,5,3 - Good,7"]
    table = read("\n".join(lines))
    assert (table.names, table.rater_column) == (["Ash", "Elm"], "Your name")
    assert [(each.rated, each.levels or each.values) for each in table.columns] == [
        (True, ["1", "2", "3", "4", "5"]),
        (True, ["1 - Poor", "2 - Fair", "3 - Good"]),
        (False, [7, 3]),
    ]
    skill = [(each.rater, each.row, each.level) for each in table.ratings if each.column == "Skill"]
    assert skill == [("Al", 0, "4"), ("Al", 1, "2"), ("Bo", 0, "5")]
    assert len(read("\n".join(lines), rater_column="").names) == 4


def test_columns_that_pull_against_each_other_are_no_repeat():
    lines = [f"Plan {n},{100 + 10 * n},{900 - 70 * n},{50 + 5 * n}" for n in range(6)]
    table = read("\n".join(["Plan,Slump,Boom,Cost", "Direction,max,max,min", *lines]))
    for notes in (review_table(table), review(make_problem(table))):
        assert [note.message.split(".")[0] for note in notes] == ["Cost nearly repeats Boom"]


def test_bare_numbers_that_make_a_whole_above_amounts_with_a_unit_are_weights():
    table = read("Bus,Rail,Car\n40,25,35\n22 min,28 min,55 min\n46 min,24 min,38 min\n18 min,44 min,48 min")
    assert (len(table.names), [column.weight for column in table.columns]) == (3, [40, 25, 35])
