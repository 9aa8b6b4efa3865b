// Choices are filed under names. When a row or a column is renamed in the table itself, its choices follow it.

/** @typedef {import("./draft.js").Choices} Choices */

/**
 * The change of the choices, if any. What stands in the same place with the same cells is the same row or column.
 * @param {Api.Preview} before @param {Api.Preview} after
 */
export function carriedOver(before, after) {
  const lapsed = new Set(after.lapsed);
  const old = new Map(before.columns.map(({ key, cells }) => [key, cells]));
  const shared = after.columns.filter(({ key, use }) => old.has(key) && ["judge", "none"].includes(use));
  const rows = renamings(before.keys, after.keys, lapsed, (row) => {
    return shared.length > 0 && shared.every(({ key, cells }) => cells[row] === old.get(key)?.[row]);
  });
  const [oldKeys, newKeys] = [before, after].map(({ columns }) => columns.map(({ key }) => key));
  const columns = renamings(oldKeys, newKeys, lapsed, (column) => {
    return String(before.columns[column].cells) === String(after.columns[column].cells);
  });
  if (!rows.size && !columns.size) return null;

  const row = (/** @type {string} */ key) => rows.get(key) ?? key;
  const column = (/** @type {string} */ key) => columns.get(key) ?? key;
  return (/** @type {Choices} */ { budget, ...choices }) => ({
    columns: rekeyed(choices.columns, column),
    rows: rekeyed(choices.rows, row, (choice) => ({
      ...choice,
      cells: rekeyed(choice.cells ?? {}, column),
      gaps: rekeyed(choice.gaps ?? {}, column),
    })),
    must_haves: choices.must_haves.map((must) => ({ ...must, column: column(must.column) })),
    budget: budget && {
      ...budget,
      column: budget.column && column(budget.column),
      required: budget.required?.map(row),
      excluded: budget.excluded?.map(row),
      exclusive: budget.exclusive?.map((set) => set.map(row)),
    },
  });
}

/** @param {string[]} old @param {string[]} now @param {Set<string>} lapsed @param {(place: number) => boolean} same */
function renamings(old, now, lapsed, same) {
  const known = new Set(old);
  const moved = [...old.keys()].filter((at) => lapsed.has(old[at]) && at < now.length && !known.has(now[at]));
  return new Map(moved.filter(same).map((at) => [old[at], now[at]]));
}

/** @template T @param {Record<string, T>} record @param {(key: string) => string} key @param {(value: T) => T} value */
const rekeyed = (record, key, value = (same) => same) =>
  Object.fromEntries(Object.entries(record).map(([old, entry]) => [key(old), value(entry)]));
