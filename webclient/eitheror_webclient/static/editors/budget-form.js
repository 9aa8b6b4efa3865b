// A portfolio's budget, and what else it must obey.
import { Field, NumberInput, TextInput } from "../ui/fields.js";
import { Icon } from "../ui/icon.js";
import { html, useState } from "../ui/view.js";

const MATCHES = 8;

/** @typedef {Api.Constraints & {limit: number | null}} Terms */

/**
 * @param {{names: string[], rows: number[], unit: string, value: Terms, onChange: (change: Partial<Terms>) => void}}
 *   props
 */
export function BudgetForm({ names, rows, unit, value, onChange }) {
  const { required, excluded, exclusive } = value;
  /** @param {"limit" | "min_count" | "max_count"} name */
  const input = (name) => ({
    value: value[name],
    onChange: (/** @type {number | null} */ next) => onChange({ [name]: next }),
  });
  /** @param {string} label @param {number[]} picked @param {(rows: number[]) => void} onPick */
  const picker = (label, picked, onPick) =>
    html`<${RowPicker} label=${label} names=${names} rows=${rows} picked=${picked} onPick=${onPick} />`;
  // There is always one empty set more, to start the next one in.
  const sets = [...exclusive, []];
  return html`
    <div class="fields">
      <${Field} label=${unit ? `Budget (${unit})` : "Budget"}><${NumberInput} ...${input("limit")} /><//>
      <${Field} label="Fewest items"><${NumberInput} min="0" step="1" placeholder="Any" ...${input("min_count")} /><//>
      <${Field} label="Most items"><${NumberInput} min="1" step="1" placeholder="Any" ...${input("max_count")} /><//>
    </div>
    <div class="fields">
      ${picker("Always include", required, (picked) => onChange({ required: picked }))}
      ${picker("Never include", excluded, (picked) => onChange({ excluded: picked }))}
      ${sets.map((set, index) =>
        picker(index ? `At most one of (set ${index + 1})` : "At most one of", set, (picked) =>
          onChange({ exclusive: sets.map((old, i) => (i === index ? picked : old)).filter((kept) => kept.length) }),
        ),
      )}
    </div>
  `;
}

/**
 * @param {{label: string, names: string[], rows: number[], picked: number[], onPick: (rows: number[]) => void}} props
 */
function RowPicker({ label, names, rows, picked, onPick }) {
  const [query, setQuery] = useState("");
  const sought = query.trim().toLowerCase();
  const matches = sought
    ? rows.filter((row) => !picked.includes(row) && names[row].toLowerCase().includes(sought))
    : [];
  /** @param {number} row */
  function add(row) {
    onPick([...picked, row]);
    setQuery("");
  }
  return html`
    <div class="picker" role="group" aria-label=${label}>
      <${Field} label=${label}>
        <${TextInput} type="search" placeholder="Type a name" value=${query} onChange=${setQuery} />
      <//>
      <div class="row">
        ${picked.map(
          (row) => html`
            <button
              type="button"
              class="button small chip"
              aria-label="Remove ${names[row]}"
              onClick=${() => onPick(picked.filter((other) => other !== row))}>
              ${names[row]}
              <${Icon} name="close" />
            </button>
          `,
        )}
        ${matches.slice(0, MATCHES).map(
          (row) => html`
            <button type="button" class="button small" aria-label="Add ${names[row]}" onClick=${() => add(row)}>
              <${Icon} name="plus" />
              ${names[row]}
            </button>
          `,
        )}
        ${sought && !matches.length && html`<small>No alternative has that name.</small>`}
      </div>
    </div>
  `;
}
