"""From a file, or from what a person types, to numbers."""

from eitheror.errors import InputError
from eitheror.tables.cells import read_cell
from eitheror_service.messages.plans import ReadCell, ReadCells, TypedCell, TypedCells
from eitheror_service.usecases.service import Call


def make_plan(call: Call, upload: bytes) -> bytes:
    """Apply a record of choices to a file, and get the problem or what still stands in its way."""
    return call.service.workers.ask("slow", "make_plan", upload)


def read_cells(call: Call, body: TypedCells) -> ReadCells:
    """Read typed amounts such as "2800,50", "120k" or "80–110" as the cells of a table are read."""
    return ReadCells(cells=[_read(cell, body.decimal_mark) for cell in body.cells])


def _read(cell: TypedCell, mark: str) -> ReadCell:
    try:
        value, margin = read_cell(cell.text, cell.unit, mark=mark)
    except InputError as error:
        return ReadCell(fault=str(error))
    return ReadCell(value=value, margin=margin)
