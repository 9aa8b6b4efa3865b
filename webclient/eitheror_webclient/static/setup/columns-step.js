// What kind the columns are, which of them count, and what is better in each.
import { Check, Field, NumberInput, TextInput, Tiles } from "../ui/fields.js";
import { amount, count } from "../ui/format.js";
import { Icon, IconButton } from "../ui/icon.js";
import { html, useMemo, useState } from "../ui/view.js";
import { columnName, readValues, usedColumns, withColumn, withUnit } from "./draft.js";
import { Levels } from "./levels.js";

/** @typedef {import("./draft.js").Editing} Editing */

const MANY = 8;
const KINDS = [
  ["criteria", "Different things that matter", "Criteria such as price, speed and quality, each in its own unit."],
  ["scenarios", "Futures that may happen", "Scenarios: one measure, such as profit, in each possible future."],
  ["stakeholders", "People who are affected", "Stakeholders: one measure, such as travel time, for each party."],
];
const DIRECTIONS = [
  ["min", "Less is better"],
  ["max", "More is better"],
];

/** @param {Editing} props */
export function ColumnsStep({ draft, update }) {
  const { kind, table, columns } = draft;
  const suggested = usedColumns(draft).filter(
    (column) => !columns[column].direction && suggestion(table.columns[column]),
  );
  const confirmAll = () =>
    update({
      columns: columns.map((choice, c) =>
        suggested.includes(c) ? { ...choice, direction: suggestion(table.columns[c]) } : choice,
      ),
    });
  const tickAll = (/** @type {boolean} */ used) => update({ columns: columns.map((choice) => ({ ...choice, used })) });
  /** @param {Api.Kind} next */
  const changeKind = (next) => update({ kind: next, settings: { ...draft.settings, model: "auto" } });
  return html`
    <section class="card stack">
      <h2>The columns are…</h2>
      <${Tiles} legend="The columns are" value=${kind} options=${KINDS} onChange=${changeKind} />
    </section>
    <section class="card stack">
      <div class="row spread">
        <div>
          <h2>What is better?</h2>
          <p class="muted">
            Untick a column that should play no part. Use the pencil to give one a plainer name or a unit.
          </p>
        </div>
        ${
          kind === "criteria"
            ? suggested.length > 1 &&
              html`
                <button type="button" class="button" onClick=${confirmAll}>
                  <${Icon} name="check" />
                  Confirm ${count(suggested.length, "suggestion")}
                </button>
              `
            : html`
                <${Tiles}
                  compact
                  legend="In every column"
                  value=${draft.sharedDirection}
                  options=${DIRECTIONS}
                  onChange=${(/** @type {Api.Direction} */ sharedDirection) => update({ sharedDirection })} />
              `
        }
      </div>
      ${columns.length > MANY && html`<${Check} label="Use all ${columns.length} columns" checked=${columns.every(({ used }) => used)} onChange=${tickAll} />`}
      <ul class="columns">
        ${columns.map((_, column) => html`<${Column} draft=${draft} update=${update} column=${column} />`)}
      </ul>
    </section>
  `;
}

/**
 * What the facilitator is offered to confirm. Levels in a usual order are already shown that way.
 * @param {Api.Column} column
 */
function suggestion({ levels, needs_order, suggested_direction }) {
  if (levels.length) return needs_order || !suggested_direction ? null : "max";
  return suggested_direction;
}

/** @param {Editing & {column: number}} props */
function Column({ draft, update, column }) {
  const read = draft.table.columns[column];
  const choice = draft.columns[column];
  const change = (/** @type {Partial<typeof choice>} */ changed) => update(withColumn(draft, column, changed));
  const values = readValues(draft, column);
  const range = useMemo(() => describe(read.levels, choice.unit, values), [values, choice.unit]);
  const name = columnName(draft, column);
  const [naming, setNaming] = useState(false);
  const suggested = !choice.direction && suggestion(read);

  function control() {
    if (read.levels.length)
      return html`<${Levels} draft=${draft} update=${update} column=${column} suggested=${Boolean(suggested)} />`;
    if (draft.kind !== "criteria") return null;
    const options = DIRECTIONS.map(([direction, label]) => [
      direction,
      label,
      direction === suggested ? "Suggested" : "",
    ]);
    return html`
      <${Tiles}
        compact
        legend=${name}
        value=${choice.direction}
        options=${options}
        onChange=${(/** @type {Api.Direction} */ direction) => change({ direction })} />
    `;
  }
  const open = choice.used && !choice.direction && (draft.kind === "criteria" || read.levels.length > 0);
  return html`
    <li class=${open ? "open" : ""}>
      <div class="column-name">
        <${Check}
          label=${name}
          hint=${column === draft.budget?.column ? `${range}; counts against the budget` : range}
          checked=${choice.used}
          onChange=${(/** @type {boolean} */ used) => change({ used })} />
        <${IconButton}
          icon="edit"
          label="Name and unit of ${read.name}"
          aria-expanded=${naming}
          onClick=${() => setNaming(!naming)} />
        ${naming && html`<${Naming} draft=${draft} update=${update} column=${column} />`}
      </div>
      ${choice.used && control()}
      ${
        choice.used &&
        draft.kind !== "criteria" &&
        html`
          <label class="row weight">
            ${draft.kind === "scenarios" ? "Likelihood" : "Weight"}
            <span class="unseen">of ${name}</span>
            <${NumberInput}
              min="0"
              placeholder="Equal"
              value=${choice.weight}
              onChange=${(/** @type {number | null} */ weight) => change({ weight })} />
          </label>
        `
      }
    </li>
  `;
}

/** @param {Editing & {column: number}} props */
function Naming({ draft, update, column }) {
  const { name: heading, levels } = draft.table.columns[column];
  const { name, unit } = draft.columns[column];
  return html`
    <div class="naming" role="group" aria-label="Wording of ${heading}">
      <${Field} label="Name">
        <${TextInput}
          maxlength="200"
          placeholder=${heading}
          value=${name}
          onChange=${(/** @type {string} */ next) => update(withColumn(draft, column, { name: next }))} />
      <//>
      ${
        levels.length === 0 &&
        html`<${Field} label="Unit">
          <${TextInput}
            maxlength="30"
            placeholder="€, kg, %"
            value=${unit}
            onChange=${(/** @type {string} */ next) => update(withUnit(draft, column, next))} />
        <//>`
      }
    </div>
  `;
}

/** @param {string[]} levels @param {string} unit @param {(number | null)[]} values */
function describe(levels, unit, values) {
  if (levels.length) return count(levels.length, "level");
  const known = Float64Array.from(values.filter((value) => value !== null)).sort();
  return known.length ? `${amount(known[0], unit)} to ${amount(known[known.length - 1], unit)}` : "No values";
}
