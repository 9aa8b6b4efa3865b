// How each cell was read, beside what was written.

import { CellInput } from "../editors/cell-input.js";
import { ColumnName } from "../ui/column-name.js";
import { Check, Field, Select } from "../ui/fields.js";
import { count } from "../ui/format.js";
import { Failure, Waiting } from "../ui/notice.js";
import { Scroller } from "../ui/scroller.js";
import { usePages } from "../ui/use-pages.js";
import { useAction } from "../ui/use-request.js";
import { html, useMemo } from "../ui/view.js";
import { Doubts } from "./doubts.js";
import { readDraft, readValues, withDropped, withFix } from "./draft.js";
import { Remarks } from "./remarks.js";

/** @typedef {import("./draft.js").Editing} Editing */

/** @param {Editing & {adminKey: string, onRead: (draft: import("./draft.js").Draft) => void}} props */
export function CellsStep({ draft, update, adminKey, onRead }) {
  const { table, source } = draft;
  const { busy, error, run } = useAction();
  const rows = useMemo(() => [...table.names.keys()], [table]);
  const { shown, controls } = usePages(rows, (row) => table.names[row], "alternatives", 15);
  const headings = [table.name_column ?? [], [...table.left_out, ...table.columns].map(({ name }) => name)].flat();
  /** @param {Partial<typeof source>} change */
  const reread = (change) =>
    run(async () => onRead(await readDraft({ ...source, sheet: table.sheet, nameColumn: null, ...change }, adminKey)));
  return html`
    <${Doubts} draft=${draft} update=${update} />
    <section class="card stack">
      <div class="row spread">
        <div>
          <h2>${count(rows.length - draft.dropped.size, "alternative")}, ${count(table.columns.length, "column")}</h2>
          <p class="muted">You can correct any value, or untick a row to leave it out.</p>
        </div>
        <div class="row reading">
          ${
            table.sheets.length > 1 &&
            html`
              <${Field} label="Sheet">
                <${Select}
                  value=${table.sheet}
                  options=${table.sheets.map((sheet) => [sheet, sheet])}
                  onChange=${(/** @type {string} */ sheet) => reread({ sheet })} />
              <//>
            `
          }
          <${Field} label="Names from">
            <${Select}
              value=${table.name_column}
              placeholder="Row numbers"
              options=${headings.map((name) => [name, name])}
              onChange=${(/** @type {string} */ nameColumn) => reread({ nameColumn })} />
          <//>
          <${Check}
            label="The alternatives are in columns"
            checked=${Boolean(source.transpose)}
            onChange=${(/** @type {boolean} */ transpose) => reread({ transpose })} />
        </div>
      </div>
      <${Failure} error=${error} />
      ${
        busy
          ? html`<${Waiting}>Reading the table…<//>`
          : html`
              ${controls}
              <${Grid} draft=${draft} update=${update} rows=${shown} />
            `
      }
    </section>
    <${Remarks} table=${table} />
  `;
}

/** @param {Editing & {rows: number[]}} props */
function Grid({ draft, update, rows }) {
  const { names, columns, name_column } = draft.table;
  return html`
    <${Scroller} label="The table as it was read">
      <table class="lined grid">
        <thead>
          <tr>
            <th scope="col">${name_column ?? "Alternative"}</th>
            ${columns.map((column) => html`<th scope="col"><${ColumnName} column=${column} /></th>`)}
          </tr>
        </thead>
        <tbody>
          ${rows.map(
            (row) => html`
              <tr key=${row} class=${draft.dropped.has(row) ? "out" : ""}>
                <th scope="row">
                  <${Check}
                    label=${names[row]}
                    checked=${!draft.dropped.has(row)}
                    onChange=${(/** @type {boolean} */ kept) => update(withDropped(draft, [row], !kept))} />
                </th>
                ${columns.map(
                  (_, column) => html`<${Cell} draft=${draft} update=${update} row=${row} column=${column} />`,
                )}
              </tr>
            `,
          )}
        </tbody>
      </table>
    <//>
  `;
}

/** @param {Editing & {row: number, column: number}} props */
function Cell({ draft, update, row, column }) {
  const { name, levels, cells } = draft.table.columns[column];
  const fix = draft.columns[column].fixes[row];
  const value = fix === "worst" ? null : (fix ?? readValues(draft, column)[row]);
  const written = cells[row].trim();
  const plain = value !== null && (levels.length ? written === levels[value] : Number(written) === value);
  return html`
    <td class=${fix !== undefined ? "changed" : value === null ? "gap" : ""}>
      <${CellInput}
        levels=${levels}
        value=${value}
        placeholder=${fix === "worst" ? "the worst" : "no value"}
        aria-label="${name} of ${draft.table.names[row]}"
        onChange=${(/** @type {number | null} */ next) => update(withFix(draft, column, [row], next))} />
      ${!plain && written && html`<small title=${written}>“${written}”</small>`}
    </td>
  `;
}
