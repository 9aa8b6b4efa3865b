"""Encodings, workbooks and the limits of size."""

import io
import random
import zipfile

import openpyxl
import pytest

from eitheror import InputError
from eitheror.tables import limits, read_table

OFFERS = [["Name", "Price"], ["Ash", 120], ["Elm", 95]]


def workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        *((encoding, "São Bento") for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")),
        ("cp1251", "Москва и область"),
        ("cp932", "東京タワー"),
    ],
)
def test_encodings(encoding, name):
    table = read_table(f"Name;Price\r\n{name};12,5\r\nOther;7\r\n".encode(encoding))
    assert (table.name_column, table.names[0], table.columns[0].values) == ("Name", name, [12.5, 7])


def test_a_pound_sign_is_enough_to_tell_a_western_file():
    assert read_table("Name,Price\nA,£5\nB,£6\n".encode("cp1252")).columns[0].unit == "£"


def test_a_stored_number_is_never_ambiguous():
    table = read_table(workbook(Offers=[["Name", "Size"], ["A", 1.234], ["B", "2,5"], ["C", 0.1 + 0.2], ["D", "#N/A"]]))
    assert table.columns[0].values == [1.234, 2.5, 0.3, None]
    assert [note.row for note in table.notes] == [3]


def test_the_first_sheet_with_a_table_is_read_unless_one_is_chosen():
    data = workbook(Cover=[["Read me"]], Offers=OFFERS, Older=[["Name", "Price"], ["Fir", 1], ["Yew", 2]])
    table = read_table(data)
    assert (table.sheet, table.sheets, table.names) == ("Offers", ["Cover", "Offers", "Older"], ["Ash", "Elm"])
    assert "Older" in table.notes[0].message
    assert read_table(data, sheet="Older").names == ["Fir", "Yew"]
    with pytest.raises(InputError, match="Cover, Offers, Older"):
        read_table(data, sheet="Newer")


def test_a_path_is_read_whatever_its_extension(tmp_path):
    (tmp_path / "offers.csv").write_bytes(workbook(Offers=OFFERS))
    assert read_table(str(tmp_path / "offers.csv")).names == ["Ash", "Elm"]
    with pytest.raises(InputError, match="cannot be opened"):
        read_table(tmp_path / "other.csv")


def archive(name, chunk, times=1):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as packed, packed.open(name, "w") as entry:
        for _ in range(times):
            entry.write(chunk)
    return file.getvalue()


def far_cell():
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active["A1"], book.active["CA1000000"] = "near", "far"
    book.save(file)
    return file.getvalue()


def rows(count):
    return b"Name,Price\n" + b"".join(b"Offer %d,%d\n" % (row, row % 70) for row in range(count))


REFUSED = {
    "empty": lambda: b" \n",
    "larger than 20 MB": lambda: b"1" * (limits.MAX_BYTES + 1),
    "more than 50,000 alternatives": lambda: rows(50_001),
    "unpacks to more than": lambda: archive("xl/sharedStrings.xml", bytes(2**20), 251),
    "as far as cell CA1000000": far_cell,
    "not a workbook": lambda: archive("word/document.xml", b"<p/>"),
    "damaged": lambda: workbook(Offers=OFFERS)[:900],
    "is not a table": lambda: random.Random(0).randbytes(5000),
    "at least two alternatives": lambda: b"Name,Price\nAsh,3\n",
    "never closed": lambda: b'Name,Price\n"Ash,3\n' + rows(20_000),
    "before “Elm,4 Oak,5” is never": lambda: b'Name,Price\nAsh,3\nFir,2\n"Elm,4\nOak,5',
    "not a table. Save": lambda: b'{"a": [1,2,3],\n "b": [4,5,6],\n "c": [7,8,9]}',
    "1,000 columns": lambda: (b"1," * 2000 + b"\n") * 3,
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_the_file_and_the_cause(cause):
    with pytest.raises(InputError, match=f"upload.bin.*{cause}"):
        read_table(REFUSED[cause](), filename="upload.bin")


def test_the_most_alternatives_are_read():
    assert len(read_table(rows(50_000)).names) == 50_000


def test_mangled_files_are_read_or_refused_and_every_gap_has_a_note():
    rng = random.Random(0)
    text = b'Title\nNo.,Name,Price,Fit\n,Type,min,max\n1,Ash,"$1,249.00",Good\n2,Elm,(40),poor\n3,Oak,5 kg,\nTotal,,9,'
    read = 0
    for original in [text] * 600 + [workbook(Offers=OFFERS)] * 100:
        data = bytearray(original)
        for _ in range(rng.randint(1, 8)):
            at = rng.randrange(len(data))
            data[at : at + rng.randint(0, 6)] = rng.choices(b',,;\t\n\n"-.()19e \xe9\0', k=rng.randint(0, 3))
        try:
            table = read_table(bytes(data), transpose=rng.random() < 0.2)
        except InputError:
            continue
        read += 1
        noted = {(note.row, note.column) for note in table.notes}
        for column in table.columns:
            assert len(column.values) == len(column.cells) == len(table.names)
            assert all(value is not None or (row, column.name) in noted for row, value in enumerate(column.values))
    assert read > 200


def test_a_list_copied_from_a_terminal_loses_its_colours():
    assert read_table(b"Ash\n\x1b[32mElm\x1b[0m\nOak").names == ["Ash", "Elm", "Oak"]
