"""From a table and the choices about it to a `Problem`. The browser, the terminal and the library all come this way."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import compress

import numpy as np

from eitheror.errors import InputError
from eitheror.language import ENGLISH, listed
from eitheror.problem import MAX_COLUMNS, Criterion, Problem
from eitheror.tables.choices import Choices, ColumnChoice
from eitheror.tables.conditions import Conditions
from eitheror.tables.grid import quoted, tidy
from eitheror.tables.limits import MAX_NAME
from eitheror.tables.preview import ColumnPreview, Doubt, Preview
from eitheror.tables.records import Column, LeftOut, Note, Table
from eitheror.tables.settling import ColumnSettler, share_one_scale


@dataclass(frozen=True)
class Plan:
    preview: Preview
    draft: Problem | None  # None while there are doubts. A budget's portfolios are not searched for yet.

    def problem(self) -> Problem:
        """Raises InputError with the first doubt."""
        if self.draft is None:
            raise InputError(self.preview.doubts[0].message)
        return self.draft.solved() if self.draft.budget else self.draft


def apply_choices(table: Table, choices: Choices) -> Plan:
    """`table` is the file as `choices.reading` reads it, or an empty one where all is typed."""
    read = set(table.names)
    keys = table.names + [key for key, row in choices.rows.items() if row.added and key not in read]
    rows = {place: choices.rows[key] for place, key in enumerate(keys) if key in choices.rows}
    names, kept = list(keys), [True] * len(keys)
    for place, row in rows.items():
        names[place], kept[place] = tidy(row.name) or keys[place], row.keep

    notes: defaultdict[str | None, dict[int | None, Note]] = defaultdict(dict)
    for note in table.notes:
        notes[note.column].setdefault(note.row, note)
    settlers = _settlers(table, choices, names)
    for settler in settlers:
        settler.read_cells(rows, notes[settler.key])
        for place in settler.dropped:
            kept[place] = False
    weighted = choices.use_weights
    if weighted is None:
        weighted = any(settler.has_weight for settler in settlers if settler.compared)
    columns = [settler.preview(kept, weighted=weighted) for settler in settlers]
    named = bool(table.name_column) or not table.headings or names != keys
    preview = Preview(keys, names, kept, columns, weighted, named, lapsed=_lapsed(choices, keys, columns))
    conditions = Conditions(choices, preview, settlers)

    doubts = [*_row_doubts(preview), *(doubt for settler in settlers for doubt in settler.doubts)]
    doubts += [*_column_doubts(preview, choices), *conditions.doubts]
    problem = None
    if not doubts:
        try:
            problem = _problem(preview, choices, conditions)
        except InputError as error:
            doubts.append(Doubt("options" if choices.must_haves or choices.budget else "columns", str(error)))
    return Plan(replace(preview, must_haves=conditions.previews, limit=conditions.limit, doubts=doubts), problem)


def compared_columns(preview: Preview) -> list[ColumnPreview]:
    """Those that become the problem's criteria, in its order."""
    return [column for column in preview.columns if column.use in ("judge", "rate")]


def _settlers(table: Table, choices: Choices, names: list[str]) -> list[ColumnSettler]:
    sources: dict[str, Column | LeftOut] = {each.name: each for each in table.columns}
    sources |= {each.name: each for each in table.left_out}
    sources = {key: sources[key] for key in table.headings or sources}
    for key, choice in choices.columns.items():
        if choice.added:
            sources.setdefault(key, Column(key, [None] * len(table.names), [""] * len(table.names)))
    costs, bounded = choices.budget and choices.budget.column, {must.column for must in choices.must_haves}
    chosen = {key: choices.columns.get(key, ColumnChoice()) for key in sources}
    settlers = [
        ColumnSettler(source, chosen[key], names, costs=key == costs, bounded=key in bounded)
        for key, source in sources.items()
    ]
    compared = [settler for settler in settlers if settler.compared]
    uses = Counter(settler.name for settler in compared)
    for settler in compared:  # "Cost (€)" and "Cost (h)" need their units to tell them apart
        if uses[settler.name] > 1 and not chosen[settler.key].name:
            settler.name = settler.key
    if choices.kind != "criteria":
        share_one_scale(compared, [chosen[settler.key].direction for settler in compared])
    return settlers


def _lapsed(choices: Choices, keys: list[str], columns: list[ColumnPreview]) -> list[str]:
    rows, known = set(keys), {column.key for column in columns}
    return [key for key in choices.rows if key not in rows] + [key for key in choices.columns if key not in known]


def _row_doubts(preview: Preview) -> Iterator[Doubt]:
    if preview.keys and sum(preview.kept) < 2:
        yield Doubt("cells", "Keep at least two alternatives.")
    seen: set[str] = set()
    for row, name in compress(enumerate(preview.names), preview.kept):
        if name in seen or len(name) > MAX_NAME:
            fault = "names two alternatives" if name in seen else f"is longer than {MAX_NAME} characters"
            yield Doubt("cells", f"{quoted(name)} {fault}.", "name", row=row)
        seen.add(name)


def _column_doubts(preview: Preview, choices: Choices) -> Iterator[Doubt]:
    columns = compared_columns(preview)
    if not columns and (not preview.keys or choices.kind != "criteria" or choices.budget):
        yield Doubt("columns", "Use at least one column." if preview.keys else "Add a criterion.")
    if len(columns) > MAX_COLUMNS:
        yield Doubt("columns", f"Use at most {MAX_COLUMNS} columns, not {len(columns)}.")
    if repeated := [name for name, count in Counter(column.name for column in columns).items() if count > 1]:
        yield Doubt("columns", f"{quoted(repeated[0])} names two columns.")
    if undirected := [column.name for column in columns if not column.direction]:
        yield Doubt("columns", f"Say what is better in {_listing(undirected)}.", "direction")
    unweighted = [column.name for column in columns if column.weight is None]
    if preview.use_weights and unweighted:
        yield Doubt("columns", f"Give {_listing(unweighted)} a weight too, or use no weights.", "weights")
    if choices.kind != "criteria":
        shared = f"All {choices.kind} share one scale, but these columns"
        if len({tuple(map(str.casefold, column.levels)) for column in columns}) > 1:
            yield Doubt("columns", f"{shared} have different levels.")
        if len(units := sorted({column.unit for column in columns} - {""})) > 1:
            yield Doubt("columns", f"{shared} are in {_listing(units)}.")


def _listing(names: Sequence[str], most: int = 3) -> str:
    shown = [*names[: most - 1], f"{len(names) - most + 1} more"] if len(names) > most else names
    return listed(ENGLISH, shown)


def _problem(preview: Preview, choices: Choices, conditions: Conditions) -> Problem:
    columns = compared_columns(preview)
    criteria = [_criterion(column, preview.use_weights) for column in columns]
    if not preview.keys:
        return Problem.from_criteria(criteria, conditions.impossible)
    shape, kept = (len(columns), len(preview.keys)), np.array(preview.kept)
    values = np.array([column.values for column in columns], float).reshape(shape).T[kept]
    margins = np.array([column.margins or [0.0] * shape[1] for column in columns]).reshape(shape).T[kept]
    return Problem(
        criteria,
        compress(preview.names, preview.kept),
        values,
        choices.kind,
        withdrawn=conditions.withdrawn,
        must_haves=conditions.must_haves,
        budget=conditions.budget(),
        margins=margins,
        named=preview.named or not criteria,
        allow_unknown=bool(np.isnan(values).any()),
    )


def _criterion(column: ColumnPreview, weighted: bool) -> Criterion:
    return Criterion(
        column.name,
        "max" if column.direction in (None, "ideal") else column.direction,
        column.unit,
        tuple(column.levels),
        weight=column.weight if weighted else None,
        ideal=column.ideal,
        rated=column.use == "rate",
        group=column.group,
        bounds=None if column.low is None or column.high is None else (column.low, column.high),
    )
