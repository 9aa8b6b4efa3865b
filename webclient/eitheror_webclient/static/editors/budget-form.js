// A portfolio's budget, and what else it must obey.

import { Button } from "../ui/button.js";
import { Field, TextInput } from "../ui/fields.js";
import { Icon } from "../ui/icon.js";
import { replaced } from "../ui/lists.js";
import { html, useId, useState } from "../ui/view.js";
import { AmountInput } from "./cell-input.js";
import { CountField } from "./count-field.js";

const MATCHES = 8;

/** @typedef {string | number} Row */
/**
 * @typedef {Partial<{limit: string | number | null, min_count: number | null, max_count: number | null, required:
 *   Row[], excluded: Row[], exclusive: Row[][]}>} Terms
 */

/**
 * `rows` has the names of those on offer, and `read` is what the service made of the limit.
 * @param {{rows: Map<Row, string>, unit: string, value: Terms, read: import("./cell-input.js").Read, onChange:
 *   (change: Terms) => void}} props
 */
export function BudgetForm({ rows, unit, value, read, onChange }) {
  const { limit, required = [], excluded = [], exclusive = [] } = value;
  const id = useId();
  /** @param {"min_count" | "max_count"} name */
  const input = (name) => ({
    max: rows.size,
    placeholder: "Any",
    value: value[name] ?? null,
    onChange: (/** @type {number | null} */ next) => onChange({ [name]: next }),
  });
  /** @param {string} label @param {Row[]} picked @param {(rows: Row[]) => void} onPick */
  const picker = (label, picked, onPick) =>
    html`<${RowPicker} label=${label} rows=${rows} picked=${picked} onPick=${onPick} />`;
  // There is always one empty set more, to start the next one in.
  const sets = [...exclusive, []];
  return html`
    <div class="fields">
      <div class="field">
        <label for=${id}>${unit ? `Budget (${unit})` : "Budget"}</label>
        <${AmountInput}
          id=${id}
          text=${limit ?? ""}
          unit=${unit}
          read=${read}
          onChange=${(/** @type {string} */ text) => onChange({ limit: text })} />
      </div>
      <${CountField} label="Fewest items" min="0" ...${input("min_count")} />
      <${CountField} label="Most items" min="1" ...${input("max_count")} />
    </div>
    <div class="fields">
      ${picker("Always include", required, (picked) => onChange({ required: picked }))}
      ${picker("Never include", excluded, (picked) => onChange({ excluded: picked }))}
      ${sets.map((set, index) =>
        picker(index ? `At most one of (set ${index + 1})` : "At most one of", set, (picked) =>
          onChange({ exclusive: replaced(sets, index, picked).filter((kept) => kept.length) }),
        ),
      )}
    </div>
  `;
}

/** @param {{label: string, rows: Map<Row, string>, picked: Row[], onPick: (rows: Row[]) => void}} props */
function RowPicker({ label, rows, picked, onPick }) {
  const [query, setQuery] = useState("");
  const sought = query.trim().toLowerCase();
  const nameOf = (/** @type {Row} */ row) => rows.get(row) ?? String(row);
  const matches = sought
    ? [...rows.keys()].filter((row) => !picked.includes(row) && nameOf(row).toLowerCase().includes(sought))
    : [];
  /** @param {Row} row */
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
            <${Button}
              look="small chip"
              aria-label="Remove ${nameOf(row)}"
              onClick=${() => onPick(picked.filter((other) => other !== row))}>
              ${nameOf(row)} <${Icon} name="close" />
            <//>
          `,
        )}
        ${matches
          .slice(0, MATCHES)
          .map(
            (row) => html`
              <${Button} look="small" icon="plus" aria-label="Add ${nameOf(row)}" onClick=${() => add(row)}>
                ${nameOf(row)}
              <//>
            `,
          )}
        ${sought && !matches.length && html`<small>No alternative has that name.</small>`}
      </div>
    </div>
  `;
}
