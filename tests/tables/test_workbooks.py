"""A workbook reads as its sheet looks, whichever program saved it. Tiny ones that would fill the memory are refused."""

import io
import re
import subprocess
import tracemalloc
import zipfile
from datetime import date, time

import openpyxl
import pytest
import xlsxwriter

from eitheror import InputError
from eitheror.tables import read_table

FORMATS = ["General", "[$€-407]#,##0.00", "0.0%", "0.0", '0 "kg"', "h:mm", "yyyy-mm-dd", "General"]
ROWS = [
    ["Van", "Price", "Uptime", "Score", "Load", "Charge", "Due", "Margin"],
    ["Ash", 1249, 0.995, 10 / 3, 900, time(2, 30), date(2027, 1, 13), 11],
    ["Elm", 980.5, 0.97, 0.25, 1200, time(1, 45), date(2027, 1, 23), 27],
    ["Old", 10, 0.5, 9, 1, time(1), date(2027, 1, 1), 3],
    ["Oak", -15, 1, 7, 750, time(0, 50), date(2027, 2, 2), 14],
]


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    """The same sheet from openpyxl, and as LibreOffice saves it in each format."""
    folder, book = tmp_path_factory.mktemp("workbooks"), openpyxl.Workbook()
    sheet = book.active
    sheet.title = "Offers "
    for row, values in enumerate(ROWS, 3):
        for column, (value, code) in enumerate(zip(values, FORMATS, strict=True), 2):
            sheet.cell(row, column, value).number_format = code
    sheet.row_dimensions[6].hidden = sheet.column_dimensions["I"].hidden = True
    legend = book.create_sheet("Hidden", 0)
    legend.sheet_state, book.active = "hidden", sheet
    for row in ROWS:
        legend.append(row[:2])
    book.save(source := folder / "offers.xlsx")
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    files = {"openpyxl": source}
    for kind in ("xlsx", "ods", "xls"):
        command = ["soffice", profile, "--headless", "--convert-to", kind, "--outdir", folder / kind, source]
        subprocess.run(command, check=True, capture_output=True)
        files[kind] = folder / kind / f"offers.{kind}"
    return files


@pytest.mark.parametrize("kind", ["openpyxl", "xlsx", "ods", "xls"])
def test_numbers_read_as_they_are_shown_and_hidden_cells_are_left_out(saved, kind):
    table = read_table(saved[kind], sheet="Offers")
    assert table.names == ["Ash", "Elm", "Oak"]
    assert {column.name: (column.values, column.unit) for column in table.columns} == {
        "Price": ([1249, 980.5, -15], "€"),
        "Uptime": ([99.5, 97, 100], "%"),
        "Score": ([3.3, 0.3, 7], ""),
        "Load": ([900, 1200, 750], "kg"),
        "Charge": ([150, 105, 50], "min"),
    }
    assert {other.name: other.column.values for other in table.left_out} == {"Due": [0, 10, 20], "Margin": [11, 27, 14]}
    assert sum("hidden" in note.message for note in table.notes) == 2
    assert read_table(saved[kind], keep_rows=[table.left_out_rows[0].text]).names == ["Ash", "Elm", "Old", "Oak"]


@pytest.mark.parametrize("kind", ["openpyxl", "xlsx", "ods", "xls"])
def test_a_hidden_sheet_is_not_the_first_choice(saved, kind):
    assert read_table(saved[kind]).sheets == ["Offers ", "Hidden"]


def test_an_ods_with_a_password_says_so(saved):
    entry = b"<manifest:file-entry><manifest:encryption-data/></manifest:file-entry></manifest:manifest>"
    data = saved["ods"].read_bytes()
    data = rewritten(data, "META-INF/manifest.xml", lambda xml: xml.replace(b"</manifest:manifest>", entry))
    with pytest.raises(InputError, match="password"):
        read_table(rewritten(data, "content.xml", lambda xml: xml[::-1]))


SPELLINGS = {
    "as written": lambda xml: xml,
    "no addresses": lambda xml: re.sub(rb' r="\w+"', b"", xml),
    "the style first": lambda xml: re.sub(rb'<c (r="\w+") (s="\d+")', rb"<c\n \2 \1", xml).replace(b'"', b"'"),
    "a prefix": lambda xml: re.sub(rb"<(/?)(?=\w)", rb"<\1x:", xml).replace(b"xmlns=", b"xmlns:x="),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_every_row_has_its_own_number_format_however_the_xml_is_spelt(spelling):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        sheet = book.add_worksheet()
        kilos, grams = (book.add_format({"num_format": f'0.00 "{unit}"'}) for unit in ("kg", "g"))
        sheet.write_row(0, 0, ["Name", "Mass"])
        for row in range(1, 401):
            sheet.write(row, 0, f"Part {row}")
            sheet.write(row, 1, *((2.675, kilos) if row < 400 else (500, grams)))
        sheet.set_row(2, options={"hidden": True})
    table = read_table(rewritten(file.getvalue(), "xl/worksheets/sheet1.xml", SPELLINGS[spelling]))
    assert (table.names[:2], table.columns[0].values) == (["Part 1", "Part 3"], [2.68] * 398 + [0.5])


def rewritten(data, name, change):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as new:
        for entry in old.namelist():
            new.writestr(entry, change(old.read(entry)) if entry == name else old.read(entry))
    return file.getvalue()


def xlsx(cells):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        sheet = book.add_worksheet()
        for address, value in cells.items():
            sheet.write(address, value)
    return file.getvalue()


def far_cell_and_no_dimension(_):
    data = xlsx({"A1": "near", "ALL100000": "far"})
    return rewritten(data, "xl/worksheets/sheet1.xml", lambda xml: re.sub(rb"<dimension[^>]*>", b"", xml))


def far_cell_in_a_near_row(_):
    data = xlsx({"A1": "near", "B1": "far"})
    return rewritten(data, "xl/worksheets/sheet1.xml", lambda xml: xml.replace(b'r="B1"', b'r="ALL100000"'))


def one_string_in_many_cells(_):
    row = b"<row>" + b'<c t="s"><v>0</v></c>' * 100 + b"</row>"
    fill = lambda xml: re.sub(rb"<sheetData>.*</sheetData>", b"<sheetData>%s</sheetData>" % (row * 1000), xml)  # noqa: E731
    return rewritten(xlsx({"A1": "x" * 32_000}), "xl/worksheets/sheet1.xml", fill)


def one_cell_repeated(saved):
    row = b"""<table:table-row table:number-rows-repeated="90000"><table:table-cell table:number-columns-repeated="1000"
        office:value-type="string"><text:p>x</text:p></table:table-cell></table:table-row></table:table>"""
    return rewritten(saved["ods"].read_bytes(), "content.xml", lambda xml: xml.replace(b"</table:table>", row))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (far_cell_and_no_dimension, "ALL100000"),
        (far_cell_in_a_near_row, "ALL100000"),
        (one_string_in_many_cells, "characters"),
        (one_cell_repeated, "limit"),
    ],
)
def test_a_tiny_workbook_that_would_fill_the_memory_is_refused_first(saved, make, cause):
    data = make(saved)
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match=cause):
            read_table(data)
        assert tracemalloc.get_traced_memory()[1] < 50e6
    finally:
        tracemalloc.stop()
