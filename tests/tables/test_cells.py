"""What the cells of one column mean."""

import pytest

from eitheror.tables import read_table


def read(cells, header="Amount", separator="\t"):
    lines = [f"Name{separator}{header}", *(f'Offer {row}{separator}"{cell}"' for row, cell in enumerate(cells))]
    table = read_table("\n".join(lines).encode())
    return table.columns[0], [(note.row, note.code) for note in table.notes]


@pytest.mark.parametrize(
    ("cells", "values", "unit"),
    [
        (["$1,249.00", "$899.00", "-$5.50"], [1249, 899, -5.5], "$"),
        (["12 400,50 €", "9\u202f980,00 €", "EUR 12"], [12400.5, 9980, 12], "€"),
        (["1.234,5", "1.200", "7"], [1234.5, 1200, 7], ""),
        (["1,721", "5,3042", "4"], [1.721, 5.3042, 4], ""),
        (["0,125", "1,250"], [0.125, 1.25], ""),
        (["1,234,567", "1,250"], [1234567, 1250], ""),
        (["CHF 1'250.50", "CHF 980.-"], [1250.5, 980], "CHF"),
        (["₹12,34,567", "₹5,000"], [1234567, 5000], "₹"),
        (["(40)", "85", "(1,200.50)"], [-40, 85, -1200.5], ""),
        (["$(40)", "($3)", "$7"], [-40, -3, 7], "$"),
        (["−3", "4-", "+5"], [-3, -4, 5], ""),
        (["96 %", "88%", "-2.5%"], [96, 88, -2.5], "%"),
        (["1.5e3", "2E-2", ".5"], [1500, 0.02, 0.5], ""),
        (["１２．５", "3"], [12.5, 3], ""),
        (["$1.2M", "$900k", "$50"], [1.2e6, 9e5, 50], "$"),
        (["$10/mo", "$25/mo"], [10, 25], "$/mo"),
        (["6.1 l/100km", "5 l/100km"], [6.1, 5], "l/100km"),
        (["80 m2", "95 m²", "70 m²"], [80, 95, 70], "m²"),
        (["2 years", "1 year", "3 years"], [2, 1, 3], "years"),
        (["16GB", "8 gb", "32GB"], [16, 8, 32], "GB"),
        (["4/5", "3.5/5", "5 / 5"], [4, 3.5, 5], "out of 5"),
        (["-1", "0", "1", "2"], [-1, 0, 1, 2], ""),
        (["$999", "$1299", "$499"], [999, 1299, 499], "$"),
    ],
)
def test_plain_numbers_need_no_note(cells, values, unit):
    column, notes = read(cells)
    assert (column.values, column.unit, column.cells, notes) == (values, unit, cells, [])


@pytest.mark.parametrize(
    ("cells", "code"),
    [
        *((["140", gap, "95"], "missing") for gap in ("", " ", "N/A", "NA", "nan", "-", "?", "#DIV/0!", "tbd")),
        (["140", "-1", "95"], "missing_code"),
        (["4", "-1", "6", "8"], "missing_code"),
        (["0.2", "-999", "0"], "missing_code"),
        (["140", "9999", "95"], "missing_code"),
        *((["140", cell, "95"], "several_values") for cell in ("80 / 110", "110-80", "80 or 110", "80; 90", "80 90")),
        *((["140", cell, "95"], "unreadable") for cell in ("about 90", "<5", "90+", "inf", "1e999", "1.2.3", "(9")),
        (["$140", "€90", "$95"], "other_unit"),
        (["$14/mo", "$90/yr", "$9/mo"], "other_unit"),
        (["5 kg", "3 m", "4 kg"], "other_unit"),
        (["50 m2", "30 m3", "40 m2"], "other_unit"),
        (["512", "2TB", "256"], "other_unit"),
        (["96%", "0.88", "91%"], "other_unit"),
    ],
)
def test_a_doubtful_cell_has_a_note_and_no_value(cells, code):
    column, notes = read(cells)
    assert [value is None for value in column.values] == [row == 1 for row in range(len(cells))]
    assert notes == [(1, code)]


@pytest.mark.parametrize(
    ("header", "cells", "value"),
    [
        ("Disk", ["512GB", "1TB", "256GB"], 1000),
        ("Weight (g)", ["900", "1.2 kg", "750"], 1200),
        ("Weight", ["2 kg", "3", "4 kg"], 3),
        ("Rent", ["2150.25", "870,5", "1980.50"], 870.5),
        ("Change", ["0", "-1", "4", "2"], -1),
    ],
)
def test_a_cell_unlike_its_column_is_read_with_a_note(header, cells, value):
    column, notes = read(cells, header)
    assert (column.values[1], notes) == (value, [(1, "converted")])


def test_the_note_of_a_conversion_gives_a_readable_amount():
    table = read_table(b"Van,Delivery\nAlder,6 weeks\nBirch,10 days\nCedar,2 weeks")
    assert table.notes[0].message.endswith("was converted to 1.42857 weeks.")


def test_one_decimal_comma_does_not_turn_thousands_into_fractions():
    column, notes = read(["USD 2,150", "USD 870,5", "USD 3,400"], separator=",")
    assert column.values == [2150, 870.5, 3400]
    assert (1, "converted") in notes


@pytest.mark.parametrize(
    ("separator", "cells", "values", "other"),
    [
        ("\t", ["1,250", "2,500"], [1250, 2500], [1.25, 2.5]),
        (";", ["1,250", "2,500"], [1.25, 2.5], [1250, 2500]),
        (";", ["1.250", "980"], [1250, 980], [1.25, 980]),
        (",", ["1.250", "980"], [1.25, 980], [1250, 980]),
    ],
)
def test_an_unsettled_decimal_mark_is_noted_with_both_readings(separator, cells, values, other):
    column, notes = read(cells, separator=separator)
    assert (column.values, column.other_values, notes) == (values, other, [(0, "ambiguous")])


def test_other_columns_settle_a_decimal_mark():
    table = read_table(b"Name\tBattery\tWeight\nA\t5,200\t1.19\nB\t4,100\t1.4")
    assert (table.columns[0].values, table.notes) == ([5200, 4100], [])


def test_a_note_names_the_row_the_column_and_the_cell():
    (note,) = read_table(b"Site,Area\nHarbour,140\nCampus,about 90\nMarket,80").notes
    assert (note.column, note.suggestion) == ("Area", 90)
    assert note.message == "Campus, Area: “about 90” is not a number."


@pytest.mark.parametrize(
    ("cells", "levels", "values"),
    [
        (["Yes", "no", "YES", "n"], ["No", "Yes"], [1, 0, 1, 0]),
        (["TRUE", "TRUE"], ["No", "Yes"], [1, 1]),
        (["Good", "fair", "Excellent", "POOR", "good"], ["Poor", "Fair", "Good", "Excellent"], [2, 1, 3, 0, 2]),
        (["High", "None", "Low", "n/a"], ["None", "Low", "High"], [2, 0, 1, None]),
        (["+", "-", "++", "o"], ["-", "o", "+", "++"], [2, 0, 3, 1]),
        (["B", "A+", "C"], ["C", "B", "A+"], [1, 2, 0]),
    ],
)
def test_usual_levels_are_put_in_order(cells, levels, values):
    column, _ = read(cells)
    assert (column.levels, column.values, column.needs_order, column.direction) == (levels, values, False, None)


@pytest.mark.parametrize("cells", [["Plus", "Basic", "plus", "Ultra"], ["L", "M", "L"]])
def test_other_levels_are_asked_for(cells):
    column, notes = read(cells)
    assert column.needs_order
    assert notes == [(None, "level_order")]


@pytest.mark.parametrize(
    ("header", "direction", "suggested"),
    [
        ("Price", None, "min"),
        ("Battery life", None, "max"),
        ("Perceptions of corruption", None, None),
        ("Commute (min)", None, "min"),
        ("Price (higher is better)", "max", None),
    ],
)
def test_a_header_only_suggests_a_direction_unless_it_states_one(header, direction, suggested):
    column, _ = read(["3", "4"], header)
    assert (column.direction, column.suggested_direction) == (direction, suggested)


@pytest.mark.parametrize(
    ("header", "cells", "values"),
    [
        ("Trip", ["2h 30m", "45m", "1h", "1 hour 5 minutes"], [150, 45, 60, 65]),
        ("Trip", ["1:45", "0:50", "12:00:30"], [105, 50, 720.5]),
        ("Lap (min)", ["1:45", "2:30"], [1.75, 2.5]),
    ],
)
def test_durations_are_minutes(header, cells, values):
    column, _ = read(cells, header)
    assert (column.values, column.unit) == (values, "min")


@pytest.mark.parametrize(
    ("cells", "value", "margin", "unit"),
    [
        (["70k", "80–110k"], 95_000, 15_000, ""),
        (["€60–70k", "€80k - €110k"], 95_000, 15_000, "€"),
        (["$900", "$1,000 to $1,500"], 1250, 250, "$"),
        (["4 weeks", "2-3 weeks"], 2.5, 0.5, "weeks"),
        (["7,5", "9,5 ± 1,5"], 9.5, 1.5, ""),
    ],
)
def test_a_range_is_its_middle_and_a_margin(cells, value, margin, unit):
    column, notes = read(cells)
    assert (column.values[1], column.margins[1], column.unit, notes[-1]) == (value, margin, unit, (1, "converted"))


@pytest.mark.parametrize(("separator", "notes"), [("\t", []), (";", [(0, "ambiguous")])])
def test_pounds_and_dollars_have_no_third_decimal(separator, notes):
    column, found = read(["£28,000", "£1,200"], separator=separator)
    assert (column.values, found) == ([28_000, 1200], notes)


def test_what_looks_the_same_is_the_same():
    assert read(["0.3", "0.30000000000000004", "0.7"])[0].values == [0.3, 0.3, 0.7]
    assert read(["Ｇｏｏｄ", "Poor", "good"])[0].levels == ["Poor", "Good"]


def test_the_note_on_a_range_writes_its_ends_as_amounts():
    table = read_table("Name,Salary\nAsh,€70–80k\nElm,€65k".encode())
    assert table.notes[0].message.endswith("from €70,000 to €80,000.")
