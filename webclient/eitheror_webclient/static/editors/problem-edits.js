// Unsaved edits to a running session's table. Each knows the value that it replaces, so that two facilitators' edits
// merge unless they change the same thing.
import { call } from "../service/http.js";
import { locale } from "../ui/language.js";

/**
 * @typedef {{text: string, unit: string}} Typed An amount that the service has yet to read.
 * @typedef {{label: string, old: unknown, value: any}} Change Its value may hold typed amounts anywhere.
 * @typedef {{name: string, values: (Typed | number | null)[], details: string[], cost: Typed}} NewRow
 * @typedef {{changes?: Record<string, Change>, added?: NewRow[]}} Edits The changes are by JSON pointer.
 * @typedef {(typed: Typed) => Partial<Api.ReadCell>} Readings
 */

const PLAIN = new Intl.NumberFormat(locale, {
  maximumSignificantDigits: 15,
  useGrouping: false,
  numberingSystem: "latn",
});
const DECIMAL_MARK = PLAIN.format(0.5).includes(",") ? "," : ".";
export const UNKNOWN = "?";
const BATCH = 200; // the most cells that one call reads

/** A stored amount as it would be typed. @param {number | null | undefined} value */
export function asText(value, margin = 0, cut = (/** @type {number} */ end) => end) {
  if (value == null) return "";
  return (margin ? [value - margin, value + margin] : [value]).map((end) => PLAIN.format(cut(end))).join(" – ");
}

/** @param {any} document @param {string} path */
export const valueAt = (document, path) =>
  path
    .split("/")
    .slice(1)
    .reduce((part, key) => part?.[key], document);

/** @param {unknown} one @param {unknown} other */
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {any} value @returns {value is Typed} */
export const isTyped = (value) => typeof value?.text === "string";

/** @param {any} tree @returns {Typed[]} */
export function typedIn(tree) {
  if (isTyped(tree)) return ["", UNKNOWN].includes(tree.text.trim()) ? [] : [tree];
  return tree && typeof tree === "object" ? Object.values(tree).flatMap(typedIn) : [];
}

/** @param {Typed[]} cells @param {string} token @returns {Promise<Readings>} */
export async function readTyped(cells, token) {
  const read = new Map();
  for (let first = 0; first < cells.length; first += BATCH) {
    const body = { cells: cells.slice(first, first + BATCH), decimal_mark: DECIMAL_MARK };
    const reply = await call("POST", "/cells", { token, body });
    for (const [place, cell] of body.cells.entries()) read.set(JSON.stringify(cell), reply.cells[place]);
  }
  return (typed) => read.get(JSON.stringify(typed)) ?? {};
}

/** With numbers for the typed amounts. @param {any} tree @param {Readings} read @param {string} label @returns {any} */
function resolved(tree, read, label, { ranges = false } = {}) {
  if (isTyped(tree)) {
    const { value = null, margin, fault } = read(tree);
    if (fault) throw new Error(`${label}: ${fault}`);
    if (margin && !ranges) throw new Error(`${label} needs one value, not a range.`);
    return value;
  }
  if (!tree || typeof tree !== "object") return tree;
  const parts = Object.entries(tree).map(([key, part]) => [key, resolved(part, read, label, { ranges })]);
  return Array.isArray(tree) ? parts.map(([, part]) => part) : Object.fromEntries(parts);
}

/** @param {unknown} value @param {Readings} read */
const marginOf = (value, read) => (isTyped(value) && read(value).margin) || 0;

/**
 * The JSON Patch for the problem as it now stands, and the changes that clash with someone else's.
 * @param {Edits} edits @param {Api.ProblemSpec} stored @param {Readings} read
 */
export function patchOf({ changes = {}, added = [] }, stored, read) {
  /** @type {Map<string, unknown>} */
  const wanted = new Map();
  const clashes = [];
  for (const [path, { label, old, value: typed }] of Object.entries(changes)) {
    const [, row, column] = path.match(/^(\/alternatives\/\d+)\/values\/(\d+)$/) ?? [];
    const [now, value] = [valueAt(stored, path), resolved(typed, read, label, { ranges: Boolean(row) })];
    check(path, label, value);
    if (row) checkFilled(valueAt(stored, `${row}/name`), stored.criteria[Number(column)], typed);
    if (!same(now, old) && !same(now, value)) clashes.push(path);
    wanted.set(path, path === "/budget/exclusive" ? value.filter((/** @type {[]} */ set) => set.length > 1) : value);
    if (row) {
      const before = wanted.get(`${row}/margins`) ?? valueAt(stored, `${row}/margins`);
      const margins = stored.criteria.map((_, at) =>
        at === Number(column) ? marginOf(typed, read) : (before?.[at] ?? 0),
      );
      if (before || margins.some(Boolean)) wanted.set(`${row}/margins`, margins);
    }
  }
  const replacements = [...wanted].flatMap(([path, value]) => [
    { op: "test", path, value: valueAt(stored, path) },
    { op: "replace", path, value },
  ]);
  return { patch: [...replacements, ...added.flatMap((row) => additions(row, stored, read))], clashes };
}

/** @param {string} path @param {string} label @param {any} value */
function check(path, label, value) {
  if (/\/(name|limit|costs\/\d+)$/.test(path) && !String(value ?? "").trim()) throw new Error(`${label} is empty.`);
  const limited = (/** @type {Api.MustHave} */ must) =>
    must.at_least !== null || must.at_most !== null || must.allowed?.length;
  if (path === "/must_haves" && !value.every(limited)) {
    throw new Error("Give each must-have a limit, or a level that it allows.");
  }
}

/** A cell is unknown only if someone says so. @param {string} name @param {Api.Criterion} column @param {unknown} typed */
function checkFilled(name, column, typed) {
  if (isTyped(typed) && !typed.text.trim()) {
    throw new Error(`${name} needs a value for ${column.name}. If nobody knows it, enter “${UNKNOWN}”.`);
  }
}

/** @param {NewRow} row @param {Api.ProblemSpec} stored @param {Readings} read */
function additions({ name, values, details, cost }, stored, read) {
  check("/name", "The name of an added row", name);
  for (const [column, typed] of values.entries()) checkFilled(name, stored.criteria[column], typed);
  const alternative = {
    name: name.trim(),
    values: resolved(values, read, name, { ranges: true }),
    margins: values.some((value) => marginOf(value, read)) ? values.map((value) => marginOf(value, read)) : null,
    details,
  };
  const row = { op: "add", path: "/alternatives/-", value: alternative };
  if (!stored.budget) return [row];
  const value = resolved(cost, read, `The cost of ${name}`);
  check("/costs/0", `The cost of ${name}`, value);
  return [row, { op: "add", path: "/budget/costs/-", value }];
}
