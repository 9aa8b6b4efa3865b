// A table as it was read, with everything that the facilitator has said about it. Rows and columns count as in the table.
import { call } from "../service/http.js";

/**
 * @typedef {object} Source
 * @property {Blob} content
 * @property {string} [filename]
 * @property {string | null} [sheet]
 * @property {boolean} [transpose]
 * @property {string | null} [nameColumn]
 * @property {string} [pasted] What was pasted, to go back to.
 * @property {string[][]} [typed] What was typed, to go back to.
 *
 * @typedef {object} ColumnChoice
 * @property {boolean} used
 * @property {string} name What participants read. Blank stands for the heading.
 * @property {string} unit
 * @property {Api.Direction | null} direction Null until the file or the user gives it. For levels, "max" confirms `order`.
 * @property {number[]} order The column's levels, from the worst to the best.
 * @property {"values" | "other_values" | null} reading Null while the decimal mark is in doubt.
 * @property {number | null} weight
 * @property {Record<number, number | "worst">} fixes By row: what replaces the cell.
 *
 * @typedef {object} Draft
 * @property {Source} source
 * @property {Api.Table} table
 * @property {string} title
 * @property {Api.Kind} kind
 * @property {ColumnChoice[]} columns
 * @property {Api.Direction | null} sharedDirection For scenarios and stakeholders, which have one direction.
 * @property {Set<number>} dropped
 * @property {Api.MustHave[]} mustHaves A bound on levels is a position in the column's `order`.
 * @property {(Api.Constraints & {column: number | null, limit: number | null}) | null} budget
 * @property {Api.Settings} settings
 *
 * @typedef {{draft: Draft, update: (change: Partial<Draft>) => void}} Editing What every step is given.
 */

/** @type {Api.Settings} */
const SETTINGS = {
  min_questions: 5,
  max_questions: 25,
  tolerance: 0.01,
  what_if: true,
  rule: "mean",
  goal: "group",
  model: "auto",
  method: "default",
  shortlist: null,
  seed: 0,
  anonymous: false,
  hide_names: false,
  personal_links_only: false,
};

/** @type {NonNullable<Draft["budget"]>} */
export const EMPTY_BUDGET = {
  column: null,
  limit: null,
  min_count: null,
  max_count: null,
  required: [],
  excluded: [],
  exclusive: [],
};

/** A chosen file becomes unreadable once it changes on disk, so a draft holds a copy. @param {Source} source */
export const copyOf = async (source) => ({ ...source, content: new Blob([await source.content.arrayBuffer()]) });

/**
 * Has the service read a table.
 * @param {Source} source
 * @param {string} token
 * @returns {Promise<Draft>}
 */
export async function readDraft(source, token) {
  const { content, filename, sheet, nameColumn, transpose = false } = source;
  const query = new URLSearchParams({
    transpose: String(transpose),
    ...(filename && { filename }),
    ...(sheet && { sheet }),
    ...(nameColumn && { name_column: nameColumn }),
  });
  const body = new Blob([content], { type: "application/octet-stream" });
  /** @type {Api.Table} */
  const table = await call("POST", `/tables?${query}`, { token, body });
  const directions = new Set(table.columns.map((column) => column.direction));
  return {
    source: await copyOf(source),
    table,
    title:
      filename
        ?.replace(/\.\w+$/, "")
        .replace(/[_-]+/g, " ")
        .replace(/^./, (first) => first.toUpperCase()) ?? "",
    kind: "criteria",
    columns: table.columns.map(firstChoice),
    sharedDirection: directions.size === 1 ? [...directions][0] : null,
    dropped: new Set(),
    mustHaves: [],
    budget: null,
    settings: SETTINGS,
  };
}

/** @param {Api.Column} column @returns {ColumnChoice} */
function firstChoice({ name, unit, levels, direction, suggested_direction, needs_order, other_values, weight }) {
  const order = [...levels.keys()];
  if ((direction ?? suggested_direction) === "min") order.reverse();
  const ordered = direction && !needs_order ? "max" : null;
  return {
    used: true,
    name,
    unit,
    direction: levels.length ? ordered : direction,
    order,
    reading: other_values ? null : "values",
    weight,
    fixes: {},
  };
}

/** @param {Draft} draft @param {number} column @param {Partial<ColumnChoice>} change */
export function withColumn(draft, column, change) {
  return { columns: draft.columns.map((choice, index) => (index === column ? { ...choice, ...change } : choice)) };
}

/**
 * Null takes the fixes back.
 * @param {Draft} draft
 * @param {number} column
 * @param {number[]} rows
 * @param {number | "worst" | null} fix
 */
export function withFix(draft, column, rows, fix) {
  const fixes = { ...draft.columns[column].fixes };
  for (const row of rows) {
    if (fix === null) delete fixes[row];
    else fixes[row] = fix;
  }
  return withColumn(draft, column, { fixes });
}

/** @param {Draft} draft @param {number[]} rows @param {boolean} dropping */
export function withDropped(draft, rows, dropping) {
  const dropped = new Set(draft.dropped);
  for (const row of rows) dropped[dropping ? "add" : "delete"](row);
  return { dropped };
}

/**
 * A must-have stays with its level when the levels move.
 * @param {Draft} draft
 * @param {number} column
 * @param {number[]} order
 */
export function withOrder(draft, column, order) {
  const moved = (/** @type {number | null} */ bound) =>
    bound === null ? null : order.indexOf(draft.columns[column].order[bound]);
  const mustHaves = draft.mustHaves.map((must) =>
    must.column === column ? { column, at_least: moved(must.at_least), at_most: moved(must.at_most) } : must,
  );
  return { ...withColumn(draft, column, { order }), mustHaves };
}

/** @param {Draft} draft @param {number} column */
export const columnName = (draft, column) => draft.columns[column].name.trim() || draft.table.columns[column].name;

/**
 * Scenarios and stakeholders share one measure, and so one unit.
 * @param {Draft} draft @param {number} column @param {string} unit
 */
export function withUnit(draft, column, unit) {
  if (draft.kind === "criteria") return withColumn(draft, column, { unit });
  return { columns: draft.columns.map((choice) => ({ ...choice, unit })) };
}

/** A column's cells as they were read. @param {Draft} draft @param {number} column */
export function readValues(draft, column) {
  const read = draft.table.columns[column];
  return read[draft.columns[column].reading ?? "values"] ?? read.values;
}

/** @param {Draft} draft */
export const keptRows = (draft) => [...draft.table.names.keys()].filter((row) => !draft.dropped.has(row));

/** @param {Draft} draft */
export const usedColumns = (draft) => [...draft.columns.keys()].filter((column) => draft.columns[column].used);

/** The columns whose cells must all be settled. @param {Draft} draft */
export function neededColumns(draft) {
  return [...draft.columns.keys()].filter((column) => draft.columns[column].used || column === draft.budget?.column);
}

/** The rows that still have no value in a column. @param {Draft} draft @param {number} column */
export function gaps(draft, column) {
  const { fixes } = draft.columns[column];
  return readValues(draft, column).flatMap((value, row) =>
    value === null && !(row in fixes) && !draft.dropped.has(row) ? row : [],
  );
}

/** @param {Draft} draft @param {number} column */
export function directionOf(draft, column) {
  const own = draft.columns[column].direction;
  if (draft.kind === "criteria") return own;
  // Levels are ordered from the worst to the best, which leaves no direction to share.
  return draft.table.columns[column].levels.length ? own : draft.sharedDirection;
}
