// From a draft to what the service takes, and what still stands in the way.

import { consistent } from "../editors/settings-form.js";
import { count, list } from "../ui/format.js";
import { columnName, directionOf, gaps, keptRows, neededColumns, readValues, usedColumns } from "./draft.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {{step: "cells" | "columns" | "options", message: string}} Obstacle */

const MOST_COLUMNS = 50;

/**
 * What the facilitator must still settle. Nothing is assumed in its place.
 * @param {Draft} draft
 * @returns {Obstacle[]}
 */
export function obstacles(draft) {
  const { budget, table, columns } = draft;
  const [used, needed] = [usedColumns(draft), neededColumns(draft)];
  const named = (/** @type {number[]} */ some) =>
    list(
      some.map((column) => columnName(draft, column)),
      3,
    );
  const missing = needed.reduce((sum, column) => sum + gaps(draft, column).length, 0);
  const doubtful = needed.filter((column) => !columns[column].reading);
  const undirected = used.filter((column) => !directionOf(draft, column));
  const unweighted = used.filter((column) => columns[column].weight === null);
  const partlyWeighted = draft.kind !== "criteria" && unweighted.length > 0 && unweighted.length < used.length;
  const unbounded = draft.mustHaves.filter((m) => columns[m.column].used && m.at_least === null && m.at_most === null);
  /** @type {[Obstacle["step"], boolean, string][]} */
  const checks = [
    ["cells", table.names.length - draft.dropped.size < 2, "Keep at least two alternatives."],
    ["cells", missing > 0, `Settle ${count(missing, "cell")} with no value.`],
    ["cells", doubtful.length > 0, `Say how to read the numbers in ${named(doubtful)}.`],
    ["columns", used.length === 0, "Use at least one column."],
    ["columns", used.length > MOST_COLUMNS, `Use at most ${MOST_COLUMNS} columns, not ${used.length}.`],
    ["columns", undirected.length > 0, `Say what is better in ${named(undirected)}.`],
    ["columns", partlyWeighted, `Give ${named(unweighted)} a weight too, or clear the others.`],
    ["options", budget?.column === null, "Say which column holds the cost."],
    ["options", budget?.limit === null, "Enter the budget."],
    ["options", unbounded.length > 0, `Give the must-have on ${named(unbounded.map((m) => m.column))} a limit.`],
  ];
  return checks.filter(([, failed]) => failed).map(([step, , message]) => ({ step, message }));
}

/** @param {Draft} draft @param {number} column @returns {Api.Criterion} */
export function criterionOf(draft, column) {
  const { levels } = draft.table.columns[column];
  const { unit, order, weight } = draft.columns[column];
  return {
    name: columnName(draft, column),
    unit: unit.trim(),
    direction: directionOf(draft, column) ?? "max",
    levels: order.map((level) => levels[level]),
    weight: draft.kind === "criteria" ? null : weight,
  };
}

/** @param {Draft} draft @param {number} column @param {number[]} rows @param {Api.Direction} direction */
function settledValues(draft, column, rows, direction) {
  const { fixes, order } = draft.columns[column];
  const read = readValues(draft, column);
  const cells = rows.map((row) => {
    const value = fixes[row] ?? read[row];
    if (typeof value !== "number") return null;
    return order.length ? order.indexOf(value) : value;
  });
  // The worst level need not occur: among cells that say "Yes", a blank must not become one more.
  if (order.length) return cells.map((value) => value ?? 0);
  const known = cells.filter((value) => value !== null);
  const worst = known.reduce((a, b) => (direction === "max" ? Math.min(a, b) : Math.max(a, b)), known[0] ?? 0);
  return cells.map((value) => value ?? worst);
}

/** @param {Draft} draft @param {number[]} rows @returns {Api.Budget | null} */
function budgetOf(draft, rows) {
  if (draft.budget?.column == null || draft.budget.limit === null) return null;
  const { column, limit, min_count, max_count, required, excluded, exclusive } = draft.budget;
  const renumbered = (/** @type {number[]} */ some) => some.map((row) => rows.indexOf(row)).filter((row) => row >= 0);
  return {
    costs: settledValues(draft, column, rows, "min"),
    limit,
    unit: draft.columns[column].unit.trim(),
    min_count,
    max_count,
    required: renumbered(required),
    excluded: renumbered(excluded),
    exclusive: exclusive.map(renumbered).filter((set) => set.length > 1),
  };
}

/** For a draft with no obstacles. @param {Draft} draft @returns {Api.Plan} */
export function planOf(draft) {
  const [rows, used] = [keptRows(draft), usedColumns(draft)];
  const criteria = used.map((column) => criterionOf(draft, column));
  const columns = used.map((column, position) => settledValues(draft, column, rows, criteria[position].direction));
  const alternatives = rows.map((row, position) => ({
    name: draft.table.names[row],
    values: columns.map((values) => values[position]),
    withdrawn: false,
  }));
  const must_haves = draft.mustHaves
    .map((must) => ({ ...must, column: used.indexOf(must.column) }))
    .filter((must) => must.column >= 0);
  return {
    problem: { kind: draft.kind, criteria, alternatives, must_haves, budget: budgetOf(draft, rows) },
    settings: consistent(draft.settings),
  };
}
