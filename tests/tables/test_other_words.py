"""What the reader knows in one wording or layout, it knows in others."""

import pytest

from tests.tables.test_working import BODY, HEAD, NAMES, TITLES, read, titles


@pytest.mark.parametrize(
    ("above", "below"),
    [
        ("Seuil q,50,5,2\nSeuil p,300,20,10\n", ""),
        ("", "Gewichte,5,3,2\nPräferenzschwelle,800,10,5\n"),
        ("", "wj,0.5,0.3,0.2\npj,800,10,5\n"),
        ("Verso,minimo,massimo,massimo\n", ""),
        ("Цель,мин,макс,макс\n", ""),
        ("", "Jenis,cost,keuntungan,keuntungan\n"),
        ("", ",,,\nAsh,0.6,0.33,0.5\nElm,0,1,1\nOak,1,0,0\n"),
        ("", ",,,\nIdeal,Price,Range,Seats\nA+,700,18,7\n"),
    ],
)
def test_rows_that_are_no_alternatives_are_left_out_with_a_note(above, below):
    table = read(HEAD + above + BODY + below)
    assert (table.names, titles(table), table.columns[0].values) == (NAMES, TITLES, [900, 1200, 700])
    assert {note.code for note in table.notes} == {"skipped"}


def test_a_last_alternative_with_words_for_numbers_stays():
    assert read(HEAD + BODY + "Fleet,Custom,Unlimited,Unlimited\n").names == [*NAMES, "Fleet"]


def test_a_forms_export_may_have_a_gap_between_raters():
    table = read("Candidate,Rater,Skill,Drive\nAsh,Ana,1,2\nElm,Ana,3,4\n,,,\nAsh,Ben,3,2\nElm,Ben,5,4\n")
    assert (table.names, table.left_out_rows) == (["Ash", "Elm"], [])


@pytest.mark.parametrize(
    "text",
    ["Van,A,B\nWaga,60%,40%\nAsh,65,45\nElm,55,20\nOak,20,50", "Van,A,B\nBelang,60,40\nAsh,3,4\nElm,5,2\nOak,2,5"],
)
def test_shares_unlike_the_rest_are_weights_under_any_label(text):
    table = read(text)
    assert (table.names, [column.weight for column in table.columns]) == (NAMES, [60, 40])


@pytest.mark.parametrize("label", ["Unité", "Measured in"])
def test_a_row_of_minutes_gives_units(label):
    table = read(f"Dish,Prep,Cook\n{label},min,min\nSoup,10,30\nPie,25,45")
    assert [(column.unit, column.direction) for column in table.columns] == [("min", None)] * 2


def test_a_direction_in_a_header_is_no_unit():
    table = read('Van,"Price (€, min)","Range (km, max)",Seats (maximise)\n' + BODY)
    found = [(column.name, column.unit, column.direction) for column in table.columns]
    assert found == [("Price (€)", "€", "min"), ("Range (km)", "km", "max"), ("Seats", "", "max")]


@pytest.mark.parametrize(
    "text",
    [
        "Was;Ash;Elm\nPreis (€);9;12\nMasse (kg);1,2;1,8\nAkku (h);12;18",
        "Need,How much it counts,Ash,Elm\nComfort,40%,3,5\nUpkeep,35%,4,2\nLooks,25%,2,4",
        "Requirement,Priority,Ash,Elm\nComfort,5,3,5\nUpkeep,3,4,2\nLooks,1,2,4",
    ],
)
def test_criteria_in_rows_get_an_offer_to_transpose(text):
    assert "orientation" in [note.code for note in read(text).notes]


def test_scores_times_weights_are_working_under_any_heading():
    text = "Factor,Weight,Ash,A×,Elm,E×,Oak,O×\nComfort,5,3,15,5,25,2,10\nUpkeep,3,4,12,2,6,5,15\nLooks,2,2,4,4,8,3,6"
    table = read(text, transpose=True)
    assert (table.names, table.columns[0].values) == (NAMES, [3, 5, 2])


@pytest.mark.parametrize(
    "text",
    [
        "Idea,Suma,A,B,C\nAsh,9,3,4,2\nElm,11,5,2,4\nOak,10,2,5,3\nFir,8,1,3,4",
        "Idea,A,B,C,Wynik\nWeight,0.5,0.3,0.2,\nAsh,3,4,2,3.1\nElm,5,2,4,3.9\nOak,2,5,3,3.1",
    ],
)
def test_a_total_is_unticked_under_other_headings(text):
    assert titles(read(text)) == ["A", "B", "C"]


@pytest.mark.parametrize(
    "text",
    ["Site,Kosten,Jobs\nPool,28.000 €,3\nRink,45.000 €,1", "Site;Cost (GBP);Jobs\nPool;28,000;3\nRink;45,000;1"],
)
def test_money_has_no_third_decimal(text):
    cost = read(text).columns[0]
    assert (cost.values, cost.other_values) == ([28_000, 45_000], [28, 45])


def test_codes_that_look_like_ranges_are_names():
    names = ["737-800", "A320", "787-9", "220-300"]
    assert read("Typ,Preis\n" + "".join(f"{name},{7 * row}\n" for row, name in enumerate(names))).names == names
