// The cells that the facilitator must settle.

import { AmountInput } from "../editors/cell-input.js";
import { Button } from "../ui/button.js";
import { Select, Tiles } from "../ui/fields.js";
import { cell, count, number } from "../ui/format.js";
import { Notice } from "../ui/notice.js";
import { Heading, Panel } from "../ui/panel.js";
import { usePages } from "../ui/use-pages.js";
import { html } from "../ui/view.js";
import { changeColumns, changeRow, columnChoice, correctCell, faultAt, own, rowChoice, withEntry } from "./draft.js";

/** @typedef {import("./draft.js").Editing} Editing */
/** @typedef {Editing & {column: Api.ColumnPreview}} OfColumn */
/** @typedef {NonNullable<Api.ColumnChoice["gaps"]>} Gap */

/** @param {Api.Planned} plan @param {Api.ColumnPreview} column */
const openGaps = (plan, column) => column.empty_cells.filter(({ row, settled }) => !settled && plan.preview.kept[row]);

/** @param {string} label @param {() => void} onClick @param {boolean} [pressed] */
const button = (label, onClick, pressed) =>
  html`<${Button} look="small" aria-pressed=${pressed} onClick=${onClick}>${label}<//>`;

/** @param {Editing} props */
export function Doubts(props) {
  const needed = props.plan.preview.columns.filter((column) => column.needed);
  const cards = needed.map(
    (column) => html`
      ${column.readings.length > 0 && html`<${DecimalMark} key="mark ${column.key}" ...${props} column=${column} />`}
      ${column.empty_cells.length > 0 && html`<${Gaps} key="gaps ${column.key}" ...${props} column=${column} />`}
    `,
  );
  return html`<${AllGaps} ...${props} />${cards}`;
}

/** One decision for the gaps of several columns. @param {Editing} props */
function AllGaps({ plan, choose }) {
  const open = plan.preview.columns.filter((column) => openGaps(plan, column).length > 0);
  if (open.length < 2) return null;
  const rows = new Set(open.flatMap((column) => openGaps(plan, column).map(({ row }) => row)));
  const keys = open.map(({ key }) => key);
  const settle = (/** @type {Gap} */ gaps) => () => choose(changeColumns(keys, { gaps }));
  return html`
    <${Notice} tone="warn">
      ${count(rows.size, "row has", "rows have")} gaps, in ${count(open.length, "column")}.
      <div class="row">
        ${button("Leave them all unknown", settle("unknown"))} ${button("Take the worst everywhere", settle("worst"))}
        ${button("Keep only complete rows", settle("drop"))}
      </div>
    <//>
  `;
}

/** @param {OfColumn} props */
function DecimalMark({ plan, choices, choose, column: { key, name, readings } }) {
  const mark = columnChoice(choices, key).decimal_mark;
  const note = plan.notes.find(({ code, column }) => code === "ambiguous" && column === key);
  // Digits are not grouped here: "1,250" would be as much in doubt as the cell.
  const options = readings.map(([each, values]) => [each, values.map((value) => value ?? "no value").join("; ")]);
  return html`
    <${Panel} title=${marked(`${name}: which reading is right?`, Boolean(mark))} sentence=${note?.message}>
      <${Tiles}
        legend="How to read ${name}"
        value=${mark}
        options=${options}
        onChange=${(/** @type {typeof mark} */ decimal_mark) => choose(changeColumns([key], { decimal_mark }))} />
    <//>
  `;
}

/** @param {OfColumn} props */
function Gaps(props) {
  const { plan, choices, choose, column } = props;
  const { key, name, empty_cells: cells } = column;
  const [open, chosen] = [openGaps(plan, column), columnChoice(choices, key).gaps];
  const { shown, controls } = usePages(cells, ({ message }) => message, `notes on ${name}`, 4);
  /** @param {string} label @param {Gap} gaps */
  const forAll = (label, gaps) =>
    button(label, () => choose(changeColumns([key], { gaps: chosen === gaps ? null : gaps })), chosen === gaps);
  return html`
    <section class="card stack">
      <${Heading}
        title=${marked(`${name}: ${count(open.length || cells.length, "cell")} with no value`, !faultAt(plan, "gaps", key))}>
        ${
          (open.length > 1 || chosen) &&
          html`
            ${!choices.budget && forAll("Leave all unknown", "unknown")}
            ${column.direction !== "any" && forAll("Take the worst for all", "worst")}
            ${forAll(`Leave out these ${number(open.length || cells.length)} rows`, "drop")}
          `
        }
        ${
          open.length > 0 &&
          column.use === "judge" &&
          button("Leave out the column", () => choose(changeColumns([key], { use: "none" })))
        }
      <//>
      <ul class="gaps">
        ${shown.map((gap) => html`<${Gap} key=${gap.row} ...${props} gap=${gap} />`)}
      </ul>
      ${controls}
    </section>
  `;
}

/** @param {OfColumn & {gap: Api.EmptyCell}} props */
function Gap({ plan, choices, choose, column, gap: { row, message, suggestion } }) {
  const key = plan.preview.keys[row];
  const choice = rowChoice(choices, key);
  const typed = own(choice.cells, column.key);
  const chosen = String(typed ?? "").trim()
    ? null
    : (own(choice.gaps, column.key) ?? columnChoice(choices, column.key).gaps);
  const correct = (/** @type {string | number} */ text) => choose(correctCell(key, column.key, text));
  /** @param {string} label @param {Gap} gap */
  function option(label, gap) {
    const settle = changeRow(key, ({ cells, gaps }) => ({
      cells: column.cells[row].trim() && typed === "" ? cells : withEntry(cells, column.key, undefined),
      gaps: withEntry(gaps, column.key, chosen === gap ? undefined : gap),
    }));
    return button(label, () => choose(settle), chosen === gap);
  }
  const shared = { placeholder: "Correct it", "aria-label": "Correct value", onChange: correct };
  const read = { value: typed ? column.values[row] : null, fault: faultAt(plan, "cell", column.key, row) };
  return html`
    <li>
      <p>${message}</p>
      <div class="row" role="group" aria-label="${column.name} of ${plan.preview.names[row]}">
        <div>
          ${
            column.levels.length
              ? html`<${Select} options=${column.levels} value=${typed ?? null} ...${shared} />`
              : html`<${AmountInput}
                  text=${typed ?? ""}
                  unit=${column.unit}
                  read=${{ ...read, margin: column.margins?.[row] }}
                  ...${shared} />`
          }
        </div>
        ${suggestion !== null && button(`Use ${cell(suggestion, column)}`, () => correct(suggestion), typed === suggestion)}
        ${!choices.budget && option("Unknown", "unknown")}
        ${column.direction !== "any" && option("Take the worst", "worst")} ${option("Leave the row out", "drop")}
      </div>
    </li>
  `;
}

/** @param {string} title @param {boolean} settled */
const marked = (title, settled) =>
  html`${title} <span class="badge ${settled ? "good" : "warn"}">${settled ? "Settled" : "Needs you"}</span>`;
