// Limits that rule an alternative out, whatever else it offers.
import { ColumnName } from "../ui/column-name.js";
import { Select } from "../ui/fields.js";
import { IconButton } from "../ui/icon.js";
import { html } from "../ui/view.js";
import { CellInput } from "./cell-input.js";

/**
 * @param {{criteria: (Api.Criterion | null)[], value: Api.MustHave[], onChange: (value: Api.MustHave[]) => void}}
 *   props Null stands for a column not in use.
 */
export function MustHaves({ criteria, value, onChange }) {
  const offered = criteria.flatMap((criterion, column) => (criterion ? [[column, criterion.name]] : []));
  const add = (/** @type {number} */ column) => onChange([...value, { column, at_least: null, at_most: null }]);
  return html`
    <section class="card stack">
      <div>
        <h2>Must-haves</h2>
        <p class="muted">An alternative that misses one is out, whatever else it offers.</p>
      </div>
      ${value.map((must, index) => {
        const criterion = criteria[must.column];
        return (
          criterion &&
          html`
            <${MustHave}
              criterion=${criterion}
              must=${must}
              onChange=${(/** @type {Api.MustHave[]} */ ...next) =>
                onChange(value.flatMap((old, i) => (i === index ? next : old)))} />
          `
        );
      })}
      <${Select}
        key=${value.length}
        class="adder"
        aria-label="Add a must-have"
        placeholder="Add a must-have…"
        value=${null}
        options=${offered}
        onChange=${add} />
    </section>
  `;
}

/** @param {{criterion: Api.Criterion, must: Api.MustHave, onChange: (...replacement: Api.MustHave[]) => void}} props */
function MustHave({ criterion: { name, unit, levels, direction }, must, onChange }) {
  /** @param {"at_least" | "at_most"} bound @param {string} label */
  const limit = (bound, label) => html`
    <label class="row">
      ${label}
      <${CellInput}
        levels=${levels}
        value=${must[bound]}
        placeholder="Any"
        onChange=${(/** @type {number | null} */ next) => onChange({ ...must, [bound]: next })} />
    </label>
  `;
  // Nobody caps a level at its better end, but a size or a date may have to lie between two numbers.
  const offers = (/** @type {"at_least" | "at_most"} */ bound, /** @type {Api.Direction} */ fits) =>
    !levels.length || direction === fits || must[bound] !== null;
  return html`
    <div class="row must-have" role="group" aria-label="Must-have on ${name}">
      <b> <${ColumnName} column=${{ name, unit }} /> </b>
      ${offers("at_least", "max") && limit("at_least", "at least")}
      ${offers("at_most", "min") && limit("at_most", "at most")}
      <${IconButton} icon="close" label="Remove the must-have on ${name}" onClick=${() => onChange()} />
    </div>
  `;
}
