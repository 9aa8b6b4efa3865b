// How each cell was read, beside what was written.

import { AmountInput } from "../editors/cell-input.js";
import { PictureInput } from "../editors/picture-input.js";
import { Button, IconButton } from "../ui/button.js";
import { Check, Field, Select, TextInput } from "../ui/fields.js";
import { count, list } from "../ui/format.js";
import { Notice } from "../ui/notice.js";
import { Heading } from "../ui/panel.js";
import { columnName, Table } from "../ui/table.js";
import { usePages } from "../ui/use-pages.js";
import { html, useMemo } from "../ui/view.js";
import { Doubts } from "./doubts.js";
import {
  changeColumns,
  changeReading,
  changeRow,
  columnChoice,
  columnsOf,
  correctCell,
  faultAt,
  freshKey,
  own,
  rowChoice,
  withEntry,
} from "./draft.js";
import { Remarks } from "./remarks.js";

/** @typedef {import("./draft.js").Editing} Editing */

const NEW_COLUMNS = [
  ["picture", "Pictures"],
  ["text", "Text"],
  ["link", "Link"],
  ["judge", "Numbers"],
];

/** @param {Editing} props */
export function CellsStep(props) {
  const { plan, choices, choose } = props;
  const { keys, names, kept, columns } = plan.preview;
  const isAdded = (/** @type {number} */ row) => rowChoice(choices, keys[row]).added;
  const read = useMemo(() => [...keys.keys()].filter((row) => !isAdded(row)), [keys]);
  const { shown, controls } = usePages(read, (row) => names[row], "alternatives", 15);
  const visible = columnsOf(props).filter(({ use, needed }) => needed || use !== "none");
  const addRow = () =>
    choose((now) => changeRow(freshKey("New row", [...keys, ...Object.keys(now.rows)]), () => ({ added: true }))(now));
  /** @param {NonNullable<Api.ColumnChoice["use"]>} use */
  function addColumn(use) {
    const [noun, taken] = [NEW_COLUMNS.find(([key]) => key === use)?.[1] ?? "", columns.map(({ key }) => key)];
    choose(changeColumns([taken.includes(noun) ? freshKey(noun, taken) : noun], { added: true, use }));
  }
  return html`
    <${Warnings} ...${props} />
    <${Doubts} ...${props} />
    <section class="card stack">
      <${Heading}
        title="${count(kept.filter(Boolean).length, "alternative")}, ${count(visible.length, "column")}"
        sentence="You can correct any name or value, or untick a row to leave it out.">
        <${Reading} ...${props} />
      <//>
      ${controls}
      <${Table}
        label="The table as it was read"
        look="grid"
        headings=${[plan.name_column ?? "Alternative", ...visible.map(columnName)]}>
        ${[...shown, ...[...keys.keys()].slice(read.length)].map(
          (row) => html`<${Row} key=${keys[row]} ...${props} row=${row} columns=${visible} />`,
        )}
      <//>
      <div class="row">
        <${Button} look="small" icon="plus" onClick=${addRow}>Add a row<//>
        <${Select}
          key=${Object.keys(choices.columns).length}
          class="adder small"
          aria-label="Add a column"
          placeholder="Add a column…"
          value=${null}
          options=${NEW_COLUMNS}
          onChange=${addColumn} />
      </div>
    </section>
    <${Remarks} ...${props} />
  `;
}

/** @param {Editing} props */
function Warnings({ plan, choose }) {
  const turned = plan.notes.find(({ code }) => code === "orientation");
  const lapsed = plan.preview.lapsed ?? [];
  return html`
    ${
      turned &&
      html`
        <${Notice} tone="warn">
          ${turned.message}
          <${Button} look="small" onClick=${() => choose(changeReading({ transpose: true, name_column: null }))}>
            Take the alternatives from the columns
          <//>
        <//>
      `
    }
    ${
      lapsed.length > 0 &&
      html`
        <${Notice} tone="warn">
          As it is read now, the table has no ${list(lapsed.map((key) => `“${key}”`))}. Your choices about
          ${lapsed.length > 1 ? "them" : "it"} are kept, and have no effect.
        <//>
      `
    }
  `;
}

/** @param {Editing} props */
function Reading({ draft, plan, choices: { reading }, choose }) {
  const read = plan.preview.columns.filter(({ added }) => !added).map(({ key }) => key);
  const headings = [plan.name_column ?? [], plan.rater_column ?? [], read].flat();
  const afresh = { name_column: null, rater_column: null };
  return html`
    <div class="row reading">
      ${
        plan.sheets.length > 1 &&
        html`
          <${Field} label="Sheet">
            <${Select}
              value=${reading.sheet ?? plan.sheet}
              options=${plan.sheets}
              onChange=${(/** @type {string} */ sheet) => choose(changeReading({ ...afresh, sheet }))} />
          <//>
        `
      }
      <${Field} label="Names from">
        <${Select}
          value=${reading.name_column ?? plan.name_column}
          placeholder="Row numbers"
          options=${headings}
          onChange=${(/** @type {string} */ name_column) => choose(changeReading({ name_column }))} />
      <//>
      ${
        (draft.way === "panel" || plan.rater_column || reading.rater_column === "") &&
        html`
          <${Field} label="Raters from">
            <${Select}
              value=${reading.rater_column ?? plan.rater_column ?? ""}
              options=${[["", "No column"], ...headings]}
              onChange=${(/** @type {string} */ rater_column) => choose(changeReading({ ...afresh, rater_column }))} />
          <//>
        `
      }
      <${Check}
        label="The alternatives are in columns"
        checked=${Boolean(reading.transpose)}
        onChange=${(/** @type {boolean} */ transpose) =>
          choose(changeReading({ ...afresh, sheet: reading.sheet ?? plan.sheet, transpose }))} />
    </div>
  `;
}

/** @param {Editing & {row: number, columns: Api.ColumnPreview[]}} props */
function Row({ columns, ...props }) {
  const { plan, choices, choose, row } = props;
  const [key, name] = [plan.preview.keys[row], plan.preview.names[row]];
  const choice = rowChoice(choices, key);
  const dropping = columns.filter(({ empty_cells }) =>
    empty_cells.some((at) => at.row === row && at.settled === "drop"),
  );
  const kept = (choice.keep ?? true) && !dropping.length;
  const fault = faultAt(plan, "name", undefined, row);
  /** Ticking a row that its gaps had dropped leaves them to be settled in another way. @param {boolean} keep */
  const tick = (keep) =>
    choose(
      changeRow(key, ({ gaps }) => ({
        keep,
        gaps: { ...gaps, ...Object.fromEntries(dropping.map((column) => [column.key, "unknown"])) },
      })),
    );
  return html`
    <tr class=${kept ? "" : "out"}>
      <th scope="row">
        <div class="named">
          ${
            choice.added
              ? html`
                  <${IconButton}
                    icon="close"
                    label="Remove ${name}"
                    onClick=${() => choose(({ rows }) => ({ rows: withEntry(rows, key, undefined) }))} />
                `
              : html`<${Check} label=${html`<span class="unseen">${name}</span>`} checked=${kept} onChange=${tick} />`
          }
          <${TextInput}
            aria-label="Name of row ${row + 1}"
            aria-invalid=${Boolean(fault)}
            maxlength="500"
            placeholder=${key}
            title=${name}
            value=${choice.name ?? (choice.added ? "" : key)}
            onChange=${(/** @type {string} */ next) => choose(changeRow(key, () => ({ name: next })))} />
        </div>
        ${fault && html`<small class="fault">${fault}</small>`}
      </th>
      ${columns.map((column) => html`<${Cell} ...${props} column=${column} />`)}
    </tr>
  `;
}

/** @param {Editing & {row: number, column: Api.ColumnPreview}} props */
function Cell({ plan, choices, token, choose, row, column }) {
  const key = plan.preview.keys[row];
  const typed = own(rowChoice(choices, key).cells, column.key);
  const [value, written] = [column.values[row], column.cells[row]];
  const label = `${column.name} of ${plan.preview.names[row]}`;
  const correct = (/** @type {string | undefined} */ text) => choose(correctCell(key, column.key, text));
  const gap = own(rowChoice(choices, key).gaps, column.key) ?? columnChoice(choices, column.key).gaps;
  const placeholder = gap === "unknown" ? "unknown" : "no value";

  function input() {
    if (column.use === "rate") return html`<small>${plan.rater_column ? "from each rater" : "to be rated"}</small>`;
    if (column.use === "picture") {
      return html`<${PictureInput} label=${label} token=${token} value=${typed ?? ""} onChange=${correct} />`;
    }
    if (!column.needed) {
      return html`<${TextInput} aria-label=${label} maxlength="2000" value=${typed ?? written} onChange=${correct} />`;
    }
    if (column.levels.length) {
      // The values count in the plan's own order of levels, which the choices may be ahead of.
      const read = plan.preview.columns.find((each) => each.key === column.key)?.levels[value ?? -1];
      const level = typed ?? read ?? null;
      return html`
        <${Select}
          aria-label=${label}
          options=${column.levels}
          placeholder=${placeholder}
          value=${level}
          onChange=${correct} />
        ${written.trim() && written.trim() !== level && html`<small title=${written}>“${written}”</small>`}
      `;
    }
    return html`
      <${AmountInput}
        aria-label=${label}
        placeholder=${placeholder}
        text=${typed ?? written}
        unit=${column.unit}
        read=${{ value, margin: column.margins?.[row], fault: faultAt(plan, "cell", column.key, row) }}
        onChange=${(/** @type {string} */ text) => correct(text === written ? undefined : text)} />
    `;
  }
  const open = column.needed && value === null && !gap;
  return html`<td class=${typed !== undefined ? "changed" : open ? "gap" : ""}>${input()}</td>`;
}
