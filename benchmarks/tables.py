"""The reader's CPU time and memory, beside pandas reading the same file as text cells: python -m benchmarks.tables"""

import csv
import io
import random
import time
import tracemalloc
from collections.abc import Callable
from functools import partial

import pandas
import xlsxwriter

from eitheror.tables import apply_choices, read_table
from eitheror.tables.choices import Choices, ColumnChoice

Cell = Callable[[random.Random], str | float]

PLAIN: list[Cell] = [lambda rng: round(rng.uniform(0, 1000), 2), lambda rng: rng.randrange(100), random.Random.random]
DECORATED: list[Cell] = [
    lambda rng: f"${rng.uniform(100, 90_000):,.2f}",
    lambda rng: f"{rng.uniform(0, 9):.2f} kg".replace(".", ","),
    lambda rng: f"{rng.randrange(100)} %",
    lambda rng: rng.choice(["Poor", "fair", "Good", "EXCELLENT"]),
    lambda rng: rng.choice(["({})", "{}", "{}", "{}"]).format(rng.randrange(2, 500)),
    lambda rng: "n/a" if rng.random() < 0.02 else rng.randrange(5000),
]


def table(count: int, cells: list[Cell]) -> list[list[str | float]]:
    rng, columns = random.Random(0), [cells[place % len(cells)] for place in range(12)]
    header: list[str | float] = ["Name", *(f"Criterion {place}" for place in range(12))]
    return [header, *([f"Offer {row}", *(cell(rng) for cell in columns)] for row in range(count))]


def as_csv(rows: list[list[str | float]]) -> bytes:
    file = io.StringIO()
    csv.writer(file).writerows(rows)
    return file.getvalue().encode()


def as_xlsx(rows: list[list[str | float]]) -> bytes:
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        sheet = book.add_worksheet()
        for place, row in enumerate(rows):
            sheet.write_row(place, 0, row)
    return file.getvalue()


def pandas_cells(data: bytes) -> object:
    if data.startswith(b"PK"):
        return pandas.read_excel(io.BytesIO(data), dtype=str, engine="calamine")
    return pandas.read_csv(io.BytesIO(data), dtype=str, keep_default_na=False)


def seconds(job: Callable[[], object]) -> float:
    """The least CPU time of three runs."""
    times = []
    for _ in range(3):
        start = time.process_time()
        job()
        times.append(time.process_time() - start)
    return min(times)


def peak_megabytes(job: Callable[[], object]) -> float:
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def main() -> None:
    print("| File | Rows | Reader, s | pandas, s | Ratio | Peak, MB | Applying choices, s |\n" + "|---" * 7 + "|")
    files = {"CSV, plain": (as_csv, PLAIN), "CSV, units and levels": (as_csv, DECORATED), "xlsx": (as_xlsx, PLAIN)}
    for label, (write, cells) in files.items():
        for count in (5_000, 50_000):
            data = write(table(count, cells))
            read = partial(read_table, data)
            own, peer, peak = seconds(read), seconds(partial(pandas_cells, data)), peak_megabytes(read)
            found = read()
            choice = ColumnChoice(direction="max", gaps="worst", decimal_mark=".")
            applying = seconds(partial(apply_choices, found, Choices(columns=dict.fromkeys(found.headings, choice))))
            print(f"| {label} | {count:,} | {own:.3f} | {peer:.3f} | {own / peer:.1f} | {peak:.0f} | {applying:.3f} |")


if __name__ == "__main__":
    main()
