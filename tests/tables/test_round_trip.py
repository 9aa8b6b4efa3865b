"""Random tables, written in random styles, read back equal."""

import csv
import io
import random
from dataclasses import replace
from importlib.resources import files

import openpyxl
import pytest
from odf import opendocument, table, text

from eitheror.tables import read_table

NAMES = ["Aster", "Birch 14", "São Bento", "Köhler", "Smith, Jones", "O'Neil", 'The "Ritz"', "A; B", "Plan B", "Crème"]
TITLES = ["Price", "Rent", "Area", "Range", "Staff", "Output", "Margin", "Cost, net", "Reach"]
SCALES = [["No", "Yes"], ["Low", "Medium", "High"], ["Poor", "Fair", "Good", "Excellent"]]
UNITS = [("", "{}"), ("", "{}"), ("$", "${}"), ("€", "{} €"), ("kg", "{} kg"), ("%", "{}%"), ("USD", "USD {}")]
NOTATIONS = [(".", ""), (".", ","), (",", ""), (",", "."), (",", " "), (",", "\u00a0"), (".", "'")]


def number_column(rng, count, notation, typed):
    decimal, group = notation
    places, (unit, pattern) = rng.choice([1, 2]), ("", "{}") if typed else rng.choice(UNITS)
    low, high = rng.choice([(1.1, 8), (100, 90_000), (-5_000, 5_000), (1e6, 9e7)])
    values = [round(rng.uniform(low, high), places) for _ in range(count)]
    minus = rng.choice(["-{}", "({})"])

    def written(value):
        digits = f"{abs(value):,.{places}f}".translate({ord(","): group, ord("."): decimal})
        return (minus if value < 0 else "{}").format(pattern.format(digits))

    return values, list(values) if typed else list(map(written, values)), unit


def level_column(rng, count):
    scale = rng.choice([scale for scale in SCALES if len(scale) <= count])
    values = [*range(len(scale)), *rng.choices(range(len(scale)), k=count - len(scale))]
    rng.shuffle(values)
    return values, [rng.choice([str, str.upper, str.lower])(scale[value]) for value in values], ""


def random_table(rng, typed):
    """The rows to write, and the names and columns that they mean."""
    count, notation = rng.randint(3, len(NAMES)), rng.choice(NOTATIONS)
    names, directed = rng.sample(NAMES, count), rng.random() < 0.3
    written, meant = [], {}
    for place, title in enumerate(rng.sample(TITLES, rng.randint(1, 6))):
        levels = place and rng.random() < 0.25
        values, cells, unit = level_column(rng, count) if levels else number_column(rng, count, notation, typed)
        if not levels and rng.random() < 0.2:
            gap = rng.randrange(count)
            values[gap], cells[gap] = None, rng.choice(["", "n/a", "-", "#N/A"])
        direction = rng.choice(["min", "max"]) if directed else None
        written.append([title, *[direction] * directed, *cells])
        meant[title] = (values, unit, direction)
    naming = [rng.choice(["Name", "Option", "Thing"]), *["Direction"] * directed, *names]
    written.insert(0 if directed else rng.randint(0, len(written)), naming)
    if rng.random() < 0.3:
        written.insert(0, ["ID", *[""] * directed, *map(str, rng.sample(range(100, 999), count))])
    return [list(row) for row in zip(*written, strict=True)], names, meant


def decorated(rng, rows):
    if rng.random() < 0.3:
        rows.insert(rng.randint(1, len(rows)), [])
    if rng.random() < 0.4:
        rows = [["Offers for the spring"], *[[]] * rng.randint(0, 2), *rows]
    if rng.random() < 0.3:
        rows += [[], ["Source: our own survey"]]
    if rng.random() < 0.2:
        rows = [["", *row] for row in rows]
    width = max(map(len, rows)) if rng.random() < 0.5 else 0
    return [row + [""] * (width - len(row)) for row in rows]


def as_text(rng, rows):
    file = io.StringIO()
    quoting = rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    ending = rng.choice(["\n", "\r\n", "\r"])
    csv.writer(file, delimiter=rng.choice(",;\t|"), quoting=quoting, lineterminator=ending).writerows(rows)
    return file.getvalue().encode(rng.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"]))


def as_xlsx(rng, rows):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(file)
    return file.getvalue()


def as_ods(rng, rows):
    book, sheet, file = opendocument.OpenDocumentSpreadsheet(), table.Table(name="Offers"), io.BytesIO()
    for row in rows:
        sheet.addElement(line := table.TableRow())
        for value in row:
            kind = {"valuetype": "string"} if isinstance(value, str) else {"valuetype": "float", "value": value}
            line.addElement(cell := table.TableCell(**kind))
            cell.addElement(text.P(text=str(value)))
    book.spreadsheet.addElement(sheet)
    book.write(file)
    return file.getvalue()


def round_trip(seed, write):
    rng = random.Random(seed)
    rows, names, meant = random_table(rng, typed=write is not as_text and rng.random() < 0.7)
    transpose = rng.random() < 0.15
    rows = [list(row) for row in zip(*rows, strict=True)] if transpose else rows
    data = write(rng, decorated(rng, rows))
    read = read_table(data, transpose=transpose)
    if any("text was read as" in note.message and "1252" not in note.message for note in read.notes):
        return False
    assert read.names == names, seed
    assert {column.name: (column.values, column.unit, column.direction) for column in read.columns} == meant, seed
    gaps = {(row, title) for title, (values, *_) in meant.items() for row, value in enumerate(values) if value is None}
    assert {(note.row, note.column) for note in read.notes if note.row is not None} == gaps, seed
    return True


@pytest.mark.parametrize(("write", "tables"), [(as_text, 600), (as_xlsx, 80), (as_ods, 60)])
def test_random_tables_read_back_equal(write, tables):
    # A few accents cannot always tell one legacy encoding from another. A wrong guess must be rare, and noted.
    assert sum(round_trip(seed, write) for seed in range(tables)) >= 0.99 * tables


EXAMPLES = [file for file in (files("eitheror_webclient") / "static/examples").iterdir() if file.name.endswith(".csv")]


@pytest.mark.parametrize("example", sorted(EXAMPLES, key=str), ids=lambda file: file.name)
def test_a_bundled_example_reads_the_same_however_it_is_saved(example):
    clean = read_table(example.read_bytes())
    assert clean.left_out == []
    for seed, write in enumerate([as_text] * 12 + [as_xlsx, as_ods]):
        rng, rows = random.Random(seed), list(csv.reader(example.read_text(encoding="utf-8").splitlines()))
        if seed % 3 == 0:
            rows = [[*row, "Remarks" if row is rows[0] else "checked" * (row[0] in clean.names)] for row in rows]
        table = read_table(write(rng, decorated(rng, rows)))
        assert meaning(table) == meaning(clean), seed


def meaning(table):
    """Under semicolons, "€1,150" also has its other reading on offer."""
    return table.names, [replace(column, other_values=None) for column in table.columns]
