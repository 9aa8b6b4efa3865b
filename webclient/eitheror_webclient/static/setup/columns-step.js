// What kind the columns are, which of them count, and what is better in each.

import { AmountField } from "../editors/cell-input.js";
import { directionsOf } from "../editors/directions.js";
import { Button, IconButton } from "../ui/button.js";
import { Check, Tiles } from "../ui/fields.js";
import { amount, count } from "../ui/format.js";
import { Heading, Panel } from "../ui/panel.js";
import { html, useMemo, useState } from "../ui/view.js";
import { ColumnDetails, RemoveColumn } from "./column-details.js";
import { Direction } from "./direction.js";
import { addCriterion, changeColumns, columnChoice, columnsOf, faultAt, isCompared } from "./draft.js";
import { roleOnceTicked } from "./remarks.js";

/** @typedef {import("./draft.js").Editing} Editing */

const MANY = 8;
const KINDS = [
  ["criteria", "Different things that matter", "Criteria such as price, speed and quality, each in its own unit."],
  ["scenarios", "Futures that may happen", "Scenarios: one measure, such as profit, in each possible future."],
  ["stakeholders", "People who are affected", "Stakeholders: one measure, such as travel time, for each party."],
];
const WEIGHTS = [
  ["none", "No weights", "People’s answers alone say what matters."],
  ["start", "Start from them", "People’s answers can move them."],
  ["fixed", "Fix them", "They hold whatever people answer, as a tender may require."],
];
const how = (/** @type {boolean} */ ratable) =>
  `Untick a column that should play no part. The pencil renames or describes one, ${ratable ? "has people rate it, " : ""}or only shows it.`;
const NO_COLUMNS = "Add what people should rate, such as skill. Without that, they compare the names alone.";
const SHOWN = { text: "Shown as text", link: "Shown as a link", id: "Shown as an id", picture: "Shown as a picture" };

/** @param {Editing} props */
export function ColumnsStep(props) {
  const { draft, choices, choose, update } = props;
  const columns = columnsOf(props);
  const compared = columns.filter(isCompared);
  const suggested = new Map(
    compared.flatMap(({ key, direction, suggested_direction: to }) => (!direction && to ? [[key, to]] : [])),
  );
  const ordinary = columns.filter(({ left_out_because }) => !left_out_because);
  const keysOf = (/** @type {Api.ColumnPreview[]} */ some) => some.map(({ key }) => key);
  const confirmAll = () => choose(changeColumns([...suggested.keys()], (key) => ({ direction: suggested.get(key) })));
  const addRated = () => choose(addCriterion(keysOf(columns), { use: "rate" }));
  /** @param {Api.Kind} kind */
  function changeKind(kind) {
    choose(() => ({ kind, use_weights: null }));
    update(({ settings: { model: _, ...settings } }) => ({ settings }));
  }
  const directions = new Set(compared.map(({ direction }) => direction));
  return html`
    ${
      draft.way === "table" &&
      columns.length > 0 &&
      html`
        <${Panel} title="The columns are…">
          <${Tiles} legend="The columns are" value=${choices.kind} options=${KINDS} onChange=${changeKind} />
        <//>
      `
    }
    <section class="card stack">
      <${Heading}
        title=${columns.length ? "What is better?" : "No criteria yet"}
        sentence=${columns.length ? how(choices.kind === "criteria") : NO_COLUMNS}>
        ${
          choices.kind === "criteria"
            ? suggested.size > 1 &&
              html`<${Button} icon="check" onClick=${confirmAll}>Confirm ${count(suggested.size, "suggestion")}<//>`
            : html`
                <${Tiles}
                  compact
                  legend="In every column"
                  value=${directions.size === 1 ? [...directions][0] : null}
                  options=${directionsOf([])}
                  onChange=${(/** @type {Api.Direction} */ direction) =>
                    choose(changeColumns(keysOf(compared), { direction }))} />
              `
        }
      <//>
      ${
        ordinary.length > MANY &&
        html`
          <${Check}
            label="Use all ${ordinary.length} columns"
            checked=${ordinary.every(({ use }) => use !== "none")}
            onChange=${(/** @type {boolean} */ all) =>
              choose(changeColumns(keysOf(ordinary), { use: all ? "judge" : "none" }))} />
        `
      }
      <ul class="columns">
        ${columns.map((column) => html`<${Column} key=${column.key} ...${props} column=${column} />`)}
      </ul>
      ${
        choices.kind === "criteria" &&
        html`
          <div>
            <${Button} look="small ${draft.way === "panel" ? "primary" : ""}" icon="plus" onClick=${addRated}>
              Add a criterion for people to rate
            <//>
          </div>
        `
      }
    </section>
    ${choices.kind === "criteria" && compared.length > 1 && html`<${PublishedWeights} ...${props} />`}
  `;
}

/** @param {Editing} props */
function PublishedWeights(props) {
  const { draft, plan, choices, choose, update } = props;
  const used = choices.use_weights ?? plan.preview.use_weights;
  const [open] = useState(used);
  /** @param {string} how */
  function change(how) {
    choose(() => ({ use_weights: how !== "none" }));
    update(({ settings }) => ({ settings: { ...settings, fixed_weights: how === "fixed" } }));
  }
  return html`
    <details class="card" open=${open}>
      <summary>Published weights</summary>
      <div class="stack">
        <${Tiles}
          legend="Published weights"
          value=${used ? (draft.settings.fixed_weights ? "fixed" : "start") : "none"}
          options=${WEIGHTS}
          onChange=${change} />
        ${
          used &&
          html`
            <div class="fields">
              ${columnsOf(props)
                .filter(isCompared)
                .map((column) => html`<${Weight} ...${props} column=${column} />`)}
            </div>
          `
        }
      </div>
    </details>
  `;
}

/** @param {Editing & {column: Api.ColumnPreview}} props */
function Weight({ plan, choices, choose, column: { key, name, weight } }) {
  const published = choices.kind === "criteria";
  const noun = choices.kind === "scenarios" ? "Likelihood" : "Weight";
  return html`<${AmountField}
    look=${published ? "spread" : ""}
    label=${html`${noun} <span class=${published ? "" : "unseen"}>of ${name}</span>`}
    placeholder=${published ? "" : "Equal"}
    text=${columnChoice(choices, key).weight ?? weight ?? ""}
    read=${{ fault: faultAt(plan, "weight", key) }}
    onChange=${(/** @type {string} */ text) => choose(changeColumns([key], { weight: text }))} />`;
}

/** @param {Editing & {column: Api.ColumnPreview}} props */
function Column(props) {
  const { choices, choose, column } = props;
  const { key, name, use, added, group, left_out_because: reason } = column;
  const [detailed, setDetailed] = useState(added && /^Criterion \d+$/.test(name));
  const range = useMemo(() => describe(column), [column.values, column.unit, use]);
  const notes = [
    SHOWN[/** @type {keyof SHOWN} */ (use)] ?? (use === "none" && reason ? `Left out because ${reason}` : range),
    key === choices.budget?.column && "counts against the budget",
    group && `in “${group}”`,
  ];
  const rated = column.values.every((value) => value === null) && column.levels.length > 0;
  /** @param {boolean} used */
  const tick = (used) =>
    choose(changeColumns([key], { use: used ? (rated ? "rate" : roleOnceTicked(column)) : "none" }));
  return html`
    <li class=${isCompared(column) && !column.direction && choices.kind === "criteria" ? "open" : ""}>
      <div class="column-name">
        <${Check} label=${name} hint=${notes.filter(Boolean).join("; ")} checked=${use !== "none"} onChange=${tick} />
        <div class="row tight">
          <${IconButton}
            icon="edit"
            label="Details of ${key}"
            aria-expanded=${detailed}
            onClick=${() => setDetailed(!detailed)} />
          ${added && html`<${RemoveColumn} ...${props} />`}
        </div>
      </div>
      ${isCompared(column) && html`<${Direction} ...${props} />`}
      ${isCompared(column) && choices.kind !== "criteria" && html`<${Weight} ...${props} />`}
      ${detailed && html`<${ColumnDetails} ...${props} />`}
    </li>
  `;
}

/** @param {Api.ColumnPreview} column */
function describe({ use, levels, unit, values, margins }) {
  if (use === "rate") return `Rated by each person, from “${levels[0]}” to “${levels.at(-1)}”`;
  if (levels.length) return count(levels.length, "level");
  const ends = values.flatMap((value, row) =>
    value === null ? [] : [-1, 1].map((side) => value + side * (margins?.[row] ?? 0)),
  );
  const known = Float64Array.from(ends).sort();
  return known.length ? `${amount(known[0], unit)} to ${amount(known[known.length - 1], unit)}` : "No values";
}
