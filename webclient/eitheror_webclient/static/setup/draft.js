// What the facilitator has entered and chosen. The choices are the service's record, and only the service applies them.

/**
 * @typedef {"table" | "list" | "panel" | "criteria"} Way What the facilitator starts from.
 * @typedef {"upload" | "paste" | "type" | "names"} Entry
 * @typedef {Required<Api.Choices>} Choices
 * @typedef {Partial<Api.ColumnChoice>} ColumnChoice
 * @typedef {Partial<Api.RowChoice>} RowChoice
 *
 * @typedef {object} Source Each entry keeps what was put into it, and the last one used is read.
 * @property {Entry | null} entry
 * @property {{name: string, content: Blob}} [upload]
 * @property {string} [paste]
 * @property {string[][]} [type]
 * @property {string} [names]
 *
 * @typedef {{source: Source, choices: Choices}} Work
 *
 * @typedef {object} Draft
 * @property {Way} way
 * @property {Record<Way, Work>} works A look at another way loses nothing.
 * @property {Partial<import("../editors/context-form.js").Context>} context
 * @property {Partial<Api.Settings>} settings Only those that were changed.
 *
 * @typedef {object} Editing What every step is given.
 * @property {Draft} draft
 * @property {Choices} choices
 * @property {Api.Planned} plan It may be a moment behind the choices.
 * @property {string} token
 * @property {(change: (draft: Draft) => Partial<Draft>) => void} update
 * @property {(change: (choices: Choices) => Partial<Choices>) => void} choose
 */

/** @type {Work} */
const NO_WORK = {
  source: { entry: null },
  choices: /** @type {Choices} */ ({
    reading: {},
    kind: "criteria",
    columns: {},
    rows: {},
    use_weights: null,
    must_haves: /** @type {Api.MustHaveChoice[]} */ ([]),
    budget: null,
    impossible: /** @type {Record<string, string>[]} */ ([]),
  }),
};

/** @type {Draft} */
export const NO_DRAFT = {
  way: "table",
  works: { table: NO_WORK, list: NO_WORK, panel: NO_WORK, criteria: NO_WORK },
  context: {},
  settings: {},
};

/** @param {Draft} draft */
export const workOf = (draft) => draft.works[draft.way];

/** @param {Draft} draft */
export const hasContent = ({ works }) =>
  Object.values(works).some(({ source, choices }) => source.entry || Object.keys(choices.columns).length > 0);

/** @param {Draft} draft @param {Partial<Work>} change */
export const withWork = (draft, change) => ({
  works: { ...draft.works, [draft.way]: { ...workOf(draft), ...change } },
});

/**
 * The keys are users' texts, and one such as "constructor" must not find what every object inherits.
 * @template T @param {Record<string, T> | undefined} record @param {string} key @returns {T | undefined}
 */
export const own = (record, key) => (record && Object.hasOwn(record, key) ? record[key] : undefined);

/**
 * Undefined takes the entry out.
 * @template T @param {Record<string, T> | undefined} record @param {string} key @param {T | undefined} value
 * @returns {Record<string, T>}
 */
export function withEntry(record, key, value) {
  if (value !== undefined) return { ...record, [key]: value };
  return Object.fromEntries(Object.entries(record ?? {}).filter(([other]) => other !== key));
}

/** @param {Choices} choices @param {string} key @returns {ColumnChoice} */
export const columnChoice = (choices, key) => own(choices.columns, key) ?? {};

/** @param {Choices} choices @param {string} key @returns {RowChoice} */
export const rowChoice = (choices, key) => own(choices.rows, key) ?? {};

/** @param {string[]} keys @param {ColumnChoice | ((key: string) => ColumnChoice)} change */
export const changeColumns = (keys, change) => (/** @type {Choices} */ choices) => {
  const changed = keys.map((key) => [
    key,
    { ...columnChoice(choices, key), ...(typeof change === "function" ? change(key) : change) },
  ]);
  return { columns: { ...choices.columns, ...Object.fromEntries(changed) } };
};

/** @param {string} key @param {(row: RowChoice) => RowChoice} change */
export const changeRow = (key, change) => (/** @type {Choices} */ choices) => {
  const row = rowChoice(choices, key);
  return { rows: withEntry(choices.rows, key, /** @type {Api.RowChoice} */ ({ ...row, ...change(row) })) };
};

/** Undefined goes back to the file's cell. @param {string} row @param {string} column @param {string | number} [text] */
export const correctCell = (row, column, text) =>
  changeRow(row, ({ cells, gaps }) => ({
    cells: withEntry(cells, column, text),
    gaps: withEntry(gaps, column, undefined),
  }));

/** @param {Partial<Api.Reading>} change */
export const changeReading = (change) => (/** @type {Choices} */ choices) => ({
  reading: { ...choices.reading, ...change },
});

/** "Criterion 1", or the next that is free. @param {string} noun @param {string[]} taken */
export function freshKey(noun, taken) {
  let number = 1;
  while (taken.includes(`${noun} ${number}`)) number += 1;
  return `${noun} ${number}`;
}

/** @param {string[]} taken The keys of the table's own columns. @param {ColumnChoice} choice */
export const addCriterion = (taken, choice) => (/** @type {Choices} */ choices) =>
  changeColumns([freshKey("Criterion", [...taken, ...Object.keys(choices.columns)])], { added: true, ...choice })(
    choices,
  );

/** The plan's columns, with the choices that it has not caught up with. @param {Pick<Editing, "plan" | "choices">} _ */
export function columnsOf({ plan, choices }) {
  return plan.preview.columns
    .filter(({ key, added }) => !added || own(choices.columns, key))
    .map((column) => {
      const { use, direction, levels } = columnChoice(choices, column.key);
      return {
        ...column,
        use: use ?? column.use,
        direction: direction ?? column.direction,
        levels: levels?.length === column.levels.length && column.use !== "rate" ? levels : column.levels,
        ordered: column.ordered || Boolean(levels),
      };
    });
}

/** @param {Pick<Api.ColumnPreview, "use">} column */
export const isCompared = ({ use }) => use === "judge" || use === "rate";

/** What is wrong with one field. @param {Api.Planned} plan @param {string} field @param {string} [column] @param {number} [row] */
export const faultAt = (plan, field, column, row) =>
  plan.preview.doubts?.find(
    (doubt) =>
      doubt.field === field && (!column || doubt.column === column) && (row === undefined || doubt.row === row),
  )?.message;
