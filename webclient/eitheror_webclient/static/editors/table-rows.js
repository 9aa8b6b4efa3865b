// The rows of a running session's table.

import { Button, IconButton } from "../ui/button.js";
import { Check, Select, TextInput } from "../ui/fields.js";
import { count, readable } from "../ui/format.js";
import { replaced } from "../ui/lists.js";
import { Panel } from "../ui/panel.js";
import { columnName, Table } from "../ui/table.js";
import { usePages } from "../ui/use-pages.js";
import { html, useMemo } from "../ui/view.js";
import { AmountInput } from "./cell-input.js";
import { PictureInput } from "./picture-input.js";
import { asText, isTyped, UNKNOWN } from "./problem-edits.js";

/** @typedef {import("./problem-edits.js").NewRow} NewRow */
/**
 * @typedef {object} Editing
 * @property {Api.ProblemSpec} problem As it is stored.
 * @property {(path: string) => any} at A part of it, with the edits.
 * @property {(path: string, label: string, value: unknown) => void} edit
 * @property {import("./problem-edits.js").Readings} read
 *
 * @typedef {Editing & {token: string, session: string}} Props
 */

const HOW =
  "Correct a value, add an alternative, or untick one to withdraw it. Every answer is kept, and nobody starts again.";

/** @param {Props & {added: NewRow[], setAdded: (rows: NewRow[]) => void, locked: boolean}} props */
export function Alternatives({ added, setAdded, locked, ...props }) {
  const { alternatives, criteria, details, budget } = props.problem;
  const rows = useMemo(() => [...alternatives.keys()], [alternatives.length]);
  const { shown, controls } = usePages(rows, (row) => alternatives[row].name, "alternatives", 15);
  const cost = { text: "", unit: budget?.unit ?? "" };
  const add = () =>
    setAdded([
      ...added,
      {
        name: "",
        values: criteria.map(({ rated, unit }) => (rated ? null : { text: "", unit })),
        details: details.map(() => ""),
        cost,
      },
    ]);
  const headings = [...(budget ? [{ name: "Cost", unit: budget.unit }] : []), ...criteria, ...details];
  return html`
    <${Panel} title=${count(alternatives.length + added.length, "alternative")} sentence=${!locked && HOW}>
      ${controls}
      <fieldset disabled=${locked}>
        <${Table} label="The table" look="grid" headings=${["Alternative", ...headings.map(columnName)]}>
          ${shown.map((row) => html`<${StoredRow} key=${row} ...${props} row=${row} />`)}
          ${added.map(
            (row, index) => html`
              <${AddedRow}
                ...${props}
                number=${alternatives.length + index + 1}
                row=${row}
                onChange=${(/** @type {NewRow[]} */ ...next) => setAdded(replaced(added, index, ...next))} />
            `,
          )}
        <//>
      </fieldset>
      ${locked || html`<div><${Button} look="small" icon="plus" onClick=${add}>Add an alternative<//></div>`}
    <//>
  `;
}

/** @param {Props & {row: number}} props */
function StoredRow({ row, ...props }) {
  const { problem, at, edit } = props;
  const [path, stored] = [`/alternatives/${row}`, problem.alternatives[row]];
  const [name, withdrawn, details] = [at(`${path}/name`), at(`${path}/withdrawn`), at(`${path}/details`)];
  /** @param {string} pointer @param {{name: string, unit: string}} column */
  const cell = (pointer, column, margin = 0) => html`
    <${Cell}
      ...${props}
      column=${column}
      of=${name || `row ${row + 1}`}
      value=${at(pointer)}
      margin=${margin}
      onChange=${(/** @type {unknown} */ value) => edit(pointer, `${column.name} of ${stored.name}`, value)} />
  `;
  return html`
    <tr class=${withdrawn ? "out" : ""}>
      <${Name}
        number=${row + 1}
        value=${name}
        onChange=${(/** @type {string} */ next) => edit(`${path}/name`, `The name of ${stored.name}`, next)}>
        <${Check}
          label=${html`<span class="unseen">${name || `Row ${row + 1}`} is in the running</span>`}
          checked=${!withdrawn}
          onChange=${(/** @type {boolean} */ kept) => edit(`${path}/withdrawn`, `Withdrawing ${stored.name}`, !kept)} />
      <//>
      ${problem.budget && cell(`/budget/costs/${row}`, { name: "Cost", unit: problem.budget.unit })}
      ${problem.criteria.map((criterion, column) => cell(`${path}/values/${column}`, criterion, stored.margins?.[column]))}
      <${Details}
        ...${props}
        of=${name}
        stored=${stored.details}
        value=${problem.details.map((_, column) => details[column] ?? "")}
        onChange=${(/** @type {string[]} */ next) => edit(`${path}/details`, `What is shown of ${stored.name}`, next)} />
    </tr>
  `;
}

/** @param {Props & {row: NewRow, number: number, onChange: (...replacement: NewRow[]) => void}} props */
function AddedRow({ row, number, onChange, ...props }) {
  const { criteria, budget } = props.problem;
  const of = row.name || `row ${number}`;
  /** @param {object} column @param {unknown} value @param {(value: any) => Partial<NewRow>} change */
  const cell = (column, value, change) => html`
    <${Cell}
      ...${props}
      column=${column}
      of=${of}
      value=${value}
      onChange=${(/** @type {unknown} */ next) => onChange({ ...row, ...change(next) })} />
  `;
  return html`
    <tr>
      <${Name}
        number=${number}
        value=${row.name}
        onChange=${(/** @type {string} */ name) => onChange({ ...row, name })}>
        <${IconButton} icon="close" label="Remove ${of}" onClick=${() => onChange()} />
      <//>
      ${budget && cell({ name: "Cost", unit: budget.unit }, row.cost, (cost) => ({ cost }))}
      ${criteria.map((criterion, column) =>
        cell(criterion, row.values[column], (value) => ({ values: replaced(row.values, column, value) })),
      )}
      <${Details}
        ...${props}
        of=${of}
        stored=${[]}
        value=${row.details}
        onChange=${(/** @type {string[]} */ details) => onChange({ ...row, details })} />
    </tr>
  `;
}

/** @param {{number: number, value: string, onChange: (name: string) => void, children: Children}} props */
function Name({ number, children, ...input }) {
  return html`
    <th scope="row">
      <div class="named">
        ${children}
        <${TextInput}
          aria-label="Name of row ${number}"
          maxlength="500"
          placeholder="Name"
          title=${input.value}
          ...${input} />
      </div>
    </th>
  `;
}

/** @param {Props & {column: Api.Criterion, of: string, value: any, margin?: number, onChange: (value: any) => void}} _ */
function Cell({ read, column: { name, unit, levels = [], rated }, of, value, margin, onChange }) {
  if (rated) return html`<td><small>rated by each person</small></td>`;
  const text = isTyped(value) ? value.text : asText(value, margin, readable) || UNKNOWN;
  const shared = { "aria-label": `${name} of ${of}`, placeholder: "" };
  return html`
    <td class=${text.trim() ? "" : "gap"}>
      ${
        levels.length
          ? html`<${Select}
              options=${[...levels.entries(), [null, UNKNOWN]]}
              value=${value}
              onChange=${onChange}
              ...${shared} />`
          : html`
              <${AmountInput}
                text=${text}
                unit=${unit}
                read=${isTyped(value) ? read(value) : {}}
                onChange=${(/** @type {string} */ next) => onChange({ text: next, unit })}
                ...${shared} />
            `
      }
    </td>
  `;
}

/** @param {Props & {of: string, stored: string[], value: string[], onChange: (value: string[]) => void}} props */
function Details({ problem, token, session, of, stored, value, onChange }) {
  return problem.details.map(({ name, kind }, column) => {
    const label = `${name} of ${of}`;
    const input = {
      value: value[column],
      onChange: (/** @type {string} */ next) => onChange(replaced(value, column, next)),
    };
    const holder = value[column] === stored[column] ? session : undefined;
    return html`
      <td>
        ${
          kind === "picture"
            ? html`<${PictureInput} label=${label} token=${token} session=${holder} ...${input} />`
            : html`<${TextInput} aria-label=${label} maxlength="2000" ...${input} />`
        }
      </td>
    `;
  });
}
