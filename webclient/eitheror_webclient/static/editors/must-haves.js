// Limits that rule an alternative out, whatever else it offers.

import { IconButton } from "../ui/button.js";
import { Check, Select } from "../ui/fields.js";
import { list } from "../ui/format.js";
import { replaced } from "../ui/lists.js";
import { Panel } from "../ui/panel.js";
import { columnName } from "../ui/table.js";
import { html } from "../ui/view.js";
import { AmountField } from "./cell-input.js";

/** @typedef {{key: string, name: string, unit: string, levels: string[]}} Column */
/** @typedef {Api.MustHaveChoice} Must */
/** @typedef {"at_least" | "at_most"} Bound */

const NAMES_SHOWN = 10;

/**
 * @param {{columns: Column[], value: Must[], ruledOut: (index: number) => string[] | undefined, read: (index: number,
 *   bound: Bound) => import("./cell-input.js").Read, onChange: (value: Must[]) => void}} props
 */
export function MustHaves({ columns, value, ruledOut, read, onChange }) {
  /** @param {Column} column */
  const add = ({ key, levels }) =>
    onChange([...value, { column: key, at_least: null, at_most: null, allowed: levels.length ? levels : null }]);
  return html`
    <${Panel} title="Must-haves" sentence="An alternative that misses one is out, whatever else it offers.">
      ${value.map(
        (must, index) => html`
          <${MustHave}
            column=${columns.find(({ key }) => key === must.column) ?? { name: must.column, unit: "", levels: [] }}
            must=${must}
            out=${ruledOut(index)}
            read=${(/** @type {Bound} */ bound) => read(index, bound)}
            onChange=${(/** @type {Must[]} */ ...next) => onChange(replaced(value, index, ...next))} />
        `,
      )}
      <${Select}
        key=${value.length}
        class="adder"
        aria-label="Add a must-have"
        placeholder="Add a must-have…"
        value=${null}
        options=${columns.map((column) => [column, column.name])}
        onChange=${add} />
    <//>
  `;
}

/**
 * @param {{column: Column, must: Must, out?: string[], read: (bound: Bound) => import("./cell-input.js").Read,
 *   onChange: (...replacement: Must[]) => void}} props
 */
function MustHave({ column: { name, unit, levels }, must, out, read, onChange }) {
  /** @param {Bound} bound @param {string} label */
  const limit = (bound, label) => html`
    <${AmountField}
      label=${label}
      text=${must[bound] ?? ""}
      unit=${unit}
      read=${read(bound)}
      placeholder="Any"
      onChange=${(/** @type {string} */ text) => onChange({ ...must, [bound]: text })} />
  `;
  const allows = (/** @type {string} */ level) => Boolean(must.allowed?.includes(level));
  /** @param {string} level */
  const tick = (level) => html`
    <${Check}
      label=${level}
      checked=${allows(level)}
      onChange=${(/** @type {boolean} */ allowed) =>
        onChange({ ...must, allowed: levels.filter((each) => (each === level ? allowed : allows(each))) })} />
  `;
  return html`
    <div role="group" aria-label="Must-have on ${name}">
      <div class="row must-have">
        <b> ${columnName({ name, unit })} </b>
        ${levels.length ? html`may be ${levels.map(tick)}` : [limit("at_least", "at least"), limit("at_most", "at most")]}
        <${IconButton} icon="close" label="Remove the must-have on ${name}" onClick=${() => onChange()} />
      </div>
      ${out && html`<small role="status">It rules out ${out.length ? list(out, NAMES_SHOWN) : "nothing"}.</small>`}
    </div>
  `;
}
