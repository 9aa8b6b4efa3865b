// The reader's notes that the facilitator must settle.

import { CellInput } from "../editors/cell-input.js";
import { Tiles } from "../ui/fields.js";
import { cell, count, number } from "../ui/format.js";
import { Notice } from "../ui/notice.js";
import { usePages } from "../ui/use-pages.js";
import { html, useMemo } from "../ui/view.js";
import { gaps, neededColumns, withColumn, withDropped, withFix } from "./draft.js";

/** @typedef {import("./draft.js").Editing} Editing */

const CELL_CODES = ["missing", "missing_code", "several_values", "other_unit", "unreadable"];
export const DOUBT_CODES = [...CELL_CODES, "ambiguous", "level_order"];

/** @param {Editing} props */
export function Doubts({ draft, update }) {
  const { table } = draft;
  const byColumn = useMemo(
    () =>
      table.columns.map(({ name }) =>
        table.notes.filter((note) => note.column === name && CELL_CODES.includes(note.code)),
      ),
    [table],
  );
  const cards = neededColumns(draft).map(
    (column) => html`
      ${
        table.columns[column].other_values &&
        html`<${DecimalMark} key="mark ${column}" draft=${draft} update=${update} column=${column} />`
      }
      ${
        byColumn[column].length > 0 &&
        html`<${Gaps}
          key="gaps ${column}"
          draft=${draft}
          update=${update}
          column=${column}
          notes=${byColumn[column]} />`
      }
    `,
  );
  return html`<${AllGaps} draft=${draft} update=${update} />${cards}`;
}

/** One decision for the gaps of several columns. @param {Editing} props */
function AllGaps({ draft, update }) {
  const open = neededColumns(draft)
    .map((column) => ({ column, rows: gaps(draft, column) }))
    .filter(({ rows }) => rows.length > 0);
  if (open.length < 2) return null;
  const rows = [...new Set(open.flatMap(({ rows }) => rows))];
  function takeWorst() {
    let { columns } = draft;
    for (const gap of open) ({ columns } = withFix({ ...draft, columns }, gap.column, gap.rows, "worst"));
    update({ columns });
  }
  return html`
    <${Notice} tone="warn">
      <div class="row spread">
        ${count(rows.length, "row has", "rows have")} gaps, in ${count(open.length, "column")}.
        <div class="row">
          <button type="button" class="button small" onClick=${takeWorst}>Take the worst everywhere</button>
          <button type="button" class="button small" onClick=${() => update(withDropped(draft, rows, true))}>
            Keep only complete rows
          </button>
        </div>
      </div>
    <//>
  `;
}

/** @param {Editing & {column: number}} props */
function DecimalMark({ draft, update, column }) {
  const { name, values, other_values: others } = draft.table.columns[column];
  const note = draft.table.notes.find(({ code, column: about }) => code === "ambiguous" && about === name);
  const differing = [...values.keys()].filter((row) => values[row] !== others?.[row]).slice(0, 3);
  // Digits are not grouped here: "1,250" would be as much in doubt as the cell.
  const sample = (/** @type {(number | null)[]} */ reading) =>
    differing.map((row) => reading[row] ?? "no value").join("; ");
  const { reading } = draft.columns[column];
  return html`
    <section class="card stack">
      <div>
        <h2>${name}: which reading is right?<${Mark} settled=${reading !== null} /></h2>
        <p class="muted">${note?.message}</p>
      </div>
      <${Tiles}
        legend="How to read ${name}"
        value=${reading}
        options=${[
          ["values", sample(values)],
          ["other_values", sample(others ?? [])],
        ]}
        onChange=${(/** @type {typeof reading} */ next) => update(withColumn(draft, column, { reading: next }))} />
    </section>
  `;
}

/** @param {Editing & {column: number, notes: Api.Note[]}} props */
function Gaps({ draft, update, column, notes }) {
  const { name } = draft.table.columns[column];
  const open = gaps(draft, column);
  const { shown, controls } = usePages(notes, (note) => note.message, `notes on ${name}`, 4);
  return html`
    <section class="card stack">
      <div class="row spread">
        <h2>${name}: ${count(open.length || notes.length, "cell")} with no value<${Mark} settled=${!open.length} /></h2>
        <div class="row">
          ${
            open.length > 1 &&
            html`
              <button type="button" class="button small" onClick=${() => update(withFix(draft, column, open, "worst"))}>
                Take the worst for all
              </button>
              <button type="button" class="button small" onClick=${() => update(withDropped(draft, open, true))}>
                Leave out these ${number(open.length)} rows
              </button>
            `
          }
          ${
            open.length > 0 &&
            draft.columns[column].used &&
            html`
              <button
                type="button"
                class="button small"
                onClick=${() => update(withColumn(draft, column, { used: false }))}>
                Leave out the column
              </button>
            `
          }
        </div>
      </div>
      <ul class="gaps">
        ${shown.map(
          (note) => html`<${Gap} key=${note.row} draft=${draft} update=${update} column=${column} note=${note} />`,
        )}
      </ul>
      ${controls}
    </section>
  `;
}

/** @param {Editing & {column: number, note: Api.Note}} props */
function Gap({ draft, update, column, note }) {
  const row = /** @type {number} */ (note.row);
  const read = draft.table.columns[column];
  const fix = draft.columns[column].fixes[row];
  const dropped = draft.dropped.has(row);
  const set = (/** @type {number | "worst" | null} */ next) =>
    update({ ...withFix(draft, column, [row], next), ...withDropped(draft, [row], false) });
  return html`
    <li>
      <p>${note.message}</p>
      <div class="row" role="group" aria-label="${read.name} of ${draft.table.names[row]}">
        <${CellInput}
          levels=${read.levels}
          value=${typeof fix === "number" ? fix : null}
          placeholder="Correct it"
          aria-label="Correct value"
          onChange=${set} />
        ${
          note.suggestion !== null &&
          html`
            <button
              type="button"
              class="button small"
              aria-pressed=${!dropped && fix === note.suggestion}
              onClick=${() => set(note.suggestion)}>
              Use ${cell(note.suggestion, read)}
            </button>
          `
        }
        <button
          type="button"
          class="button small"
          aria-pressed=${!dropped && fix === "worst"}
          onClick=${() => set(!dropped && fix === "worst" ? null : "worst")}>
          Take the worst
        </button>
        <button
          type="button"
          class="button small"
          aria-pressed=${dropped}
          onClick=${() => update(withDropped(draft, [row], !dropped))}>
          Leave the row out
        </button>
      </div>
    </li>
  `;
}

/** @param {{settled: boolean}} props */
function Mark({ settled }) {
  return html`<span class="badge ${settled ? "good" : "warn"}">${settled ? "Settled" : "Needs you"}</span>`;
}
