"""Portfolios as the rows of an ordinary problem, so that questions, groups and explanations need no special case."""

from collections.abc import Sequence
from dataclasses import replace

from eitheror.errors import InputError
from eitheror.problem import Problem, Rows, Side


class PortfolioTable(Problem):
    """Row i stands for `contents[i]`, and holds the sums of those rows' values in `source`."""

    source: Problem
    contents: Sequence[Rows]

    def __init__(self, problem: Problem, contents: Sequence[Rows]) -> None:
        if not contents:
            raise InputError("None of the problem's portfolios meets its constraints: call `with_budget` again.")
        # A problem has two rows or more, so a lone portfolio gets a withdrawn copy.
        copies = 2 if len(contents) == 1 else 1
        super().__init__(
            [replace(criterion, levels=()) for criterion in problem.criteria],
            [f"A portfolio of {len(rows)}" for rows in contents] * copies,
            # Twelve digits keep 0.1 + 0.2 from being shown as 0.30000000000000004.
            [[float(f"{total:.12g}") for total in problem.values[list(rows)].sum(0)] for rows in contents] * copies,
            problem.kind,
            withdrawn=range(1, copies),
            scale=problem.scale,
            named=False,
        )
        vars(self).update(source=problem, contents=contents)

    def side(self, row: int) -> Side:
        return replace(super().side(row), index=None, rows=self.contents[row])

    def labels(self, names: Sequence[str]) -> list[str]:
        """Each portfolio by how it differs from the first, which is short however large the two are."""
        labels = [
            f"Portfolio {number}{_difference(rows, self.contents[0], names)}"
            for number, rows in enumerate(self.contents, 1)
        ]
        return labels * (len(self.names) // len(labels))


def listing(rows: Sequence[int], names: Sequence[str], most: int = 3) -> str:
    """ "A, B and 4 more"."""
    shown = [names[row] for row in rows[:most]]
    if len(rows) > most:
        shown[-1] = f"{len(rows) - most + 1} more"
    return " and ".join(filter(None, [", ".join(shown[:-1]), shown[-1]]))


def _difference(rows: Rows, chosen: Rows, names: Sequence[str]) -> str:
    added, removed = sorted({*rows} - {*chosen}), sorted({*chosen} - {*rows})
    if added and removed:
        return f" (with {listing(added, names)} in place of {listing(removed, names)})"
    if added or removed:
        return f" ({'with' if added else 'without'} {listing(added or removed, names)})"
    return ""
