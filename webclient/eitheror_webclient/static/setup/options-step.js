// The title, what to choose, the conditions and the settings.

import { BudgetForm } from "../editors/budget-form.js";
import { MustHaves } from "../editors/must-haves.js";
import { SettingsForm, ShortlistField } from "../editors/settings-form.js";
import { Check, Field, Select, TextInput, Tiles } from "../ui/fields.js";
import { html, useMemo } from "../ui/view.js";
import { columnName, EMPTY_BUDGET, keptRows, withColumn } from "./draft.js";
import { criterionOf } from "./plan.js";

/** @typedef {import("./draft.js").Editing} Editing */

const AIMS = [
  ["winner", "One winner", "The single best alternative."],
  ["shortlist", "A shortlist", "The best few, or a full ranking."],
  ["portfolio", "A portfolio within a budget", "The best mix that the money can buy."],
];

/** @param {Editing} props */
export function OptionsStep({ draft, update }) {
  const { settings, budget } = draft;
  const rows = useMemo(() => keptRows(draft), [draft.table, draft.dropped]);
  const aim = budget ? "portfolio" : settings.shortlist === null ? "winner" : "shortlist";
  /** @param {string} next */
  const changeAim = (next) =>
    update({
      budget: next === "portfolio" ? EMPTY_BUDGET : null,
      settings: { ...settings, shortlist: next === "shortlist" ? Math.min(3, rows.length) : null },
      ...(budget?.column == null ? {} : withColumn(draft, budget.column, { used: true })),
    });
  return html`
    <section class="card stack">
      <${Field} label="Title" hint="Participants see it when they join.">
        <${TextInput}
          maxlength="200"
          placeholder="Which vendor should we choose?"
          value=${draft.title}
          onChange=${(/** @type {string} */ title) => update({ title })} />
      <//>
    </section>
    <section class="card stack">
      <h2>What do you want to end up with?</h2>
      <${Tiles} legend="What you want to end up with" value=${aim} options=${AIMS} onChange=${changeAim} />
      ${
        aim === "shortlist" &&
        html`
          <div class="fields">
            <${ShortlistField}
              most=${rows.length}
              hint="${rows.length} gives a full ranking."
              value=${settings.shortlist}
              onChange=${(/** @type {number | null} */ shortlist) => shortlist !== null && update({ settings: { ...settings, shortlist } })} />
          </div>
        `
      }
      ${budget && html`<${Budget} draft=${draft} update=${update} budget=${budget} rows=${rows} />`}
    </section>
    <${MustHaves}
      criteria=${draft.columns.map(({ used }, column) => (used ? criterionOf(draft, column) : null))}
      value=${draft.mustHaves}
      onChange=${(/** @type {Api.MustHave[]} */ mustHaves) => update({ mustHaves })} />
    <${SettingsForm}
      kind=${draft.kind}
      settings=${settings}
      onChange=${(/** @type {Partial<Api.Settings>} */ change) => update({ settings: { ...settings, ...change } })} />
  `;
}

/** @param {Editing & {budget: typeof EMPTY_BUDGET, rows: number[]}} props */
function Budget({ draft, update, budget, rows }) {
  const { columns, names } = draft.table;
  const { column } = budget;
  const change = (/** @type {Partial<typeof budget>} */ changed) => update({ budget: { ...budget, ...changed } });
  /** @param {number} next */
  function chooseCosts(next) {
    // The costs leave the comparison, and a column that held them before returns to it.
    const choices = draft.columns.map((choice, c) =>
      c === next || c === column ? { ...choice, used: c !== next } : choice,
    );
    update({ columns: choices, budget: { ...budget, column: next } });
  }
  const numeric = columns.flatMap(({ levels }, index) => (levels.length ? [] : [[index, columnName(draft, index)]]));
  const unit = column === null ? "" : draft.columns[column].unit;
  return html`
    <div class="fields">
      <${Field} label="Column with the costs">
        <${Select} value=${column} options=${numeric} onChange=${chooseCosts} />
      <//>
    </div>
    ${
      column !== null &&
      html`
        <${Check}
          label="Money left over has value too"
          hint="Portfolios are then also compared on what they cost."
          checked=${draft.columns[column].used}
          onChange=${(/** @type {boolean} */ used) => update(withColumn(draft, column, { used, direction: "min" }))} />
      `
    }
    <${BudgetForm} names=${names} rows=${rows} unit=${unit} value=${budget} onChange=${change} />
  `;
}
