// What participants are told, what to choose, the conditions and the settings.

import { BudgetForm } from "../editors/budget-form.js";
import { ContextForm } from "../editors/context-form.js";
import { MustHaves } from "../editors/must-haves.js";
import { SettingsForm, ShortlistField } from "../editors/settings-form.js";
import { Check, Field, Select, Tiles } from "../ui/fields.js";
import { count, list } from "../ui/format.js";
import { Panel } from "../ui/panel.js";
import { html, useMemo, useRef } from "../ui/view.js";
import { changeColumns, columnChoice, columnsOf, faultAt, isCompared, workOf } from "./draft.js";
import { settingsOf } from "./planning.js";
import { Remarks } from "./remarks.js";

/** @typedef {import("./draft.js").Editing} Editing */

const AIMS = [
  ["winner", "One winner", "The single best alternative."],
  ["shortlist", "A shortlist", "The best few."],
  ["ranking", "A full ranking", "All in order. It takes more questions."],
  ["portfolio", "A portfolio within a budget", "The best mix that the money can buy."],
];
const ALL = Number.POSITIVE_INFINITY; // places, however many rows are kept later

/** @param {Editing} props */
export function OptionsStep(props) {
  const { draft, plan, choices, update, choose } = props;
  const { names, kept, must_haves = [] } = plan.preview;
  const columns = columnsOf(props);
  const limitable = columns.filter(({ use, comparable, values }) => {
    return comparable && use !== "rate" && values.some((value) => value !== null);
  });
  /** @param {Partial<Api.Settings>} change */
  const changeSettings = (change) => update(({ settings }) => ({ settings: { ...settings, ...change } }));
  return html`
    ${
      workOf(draft).source.entry === "names" &&
      html`
        <p class="muted">${count(names.length, "alternative")}: ${list(names, 12)}.</p>
        <${Remarks} ...${props} />
      `
    }
    <${ContextForm}
      value=${draft.context}
      onChange=${(/** @type {object} */ change) => update(({ context }) => ({ context: { ...context, ...change } }))} />
    ${kept.length > 0 && html`<${Aim} ...${props} onSettings=${changeSettings} />`}
    ${
      (limitable.length > 0 || choices.must_haves.length > 0) &&
      html`
        <${MustHaves}
          columns=${limitable}
          value=${choices.must_haves}
          ruledOut=${(/** @type {number} */ index) => must_haves[index]?.ruled_out.map((row) => names[row])}
          read=${(/** @type {number} */ index, /** @type {"at_least" | "at_most"} */ bound) => ({
            value: must_haves[index]?.[bound],
            fault: faultAt(plan, `must_haves.${index}.${bound}`),
          })}
          onChange=${(/** @type {Api.MustHaveChoice[]} */ must_haves) => choose(() => ({ must_haves }))} />
      `
    }
    <${SettingsForm}
      kind=${choices.kind}
      criteria=${columns.filter(isCompared)}
      settings=${{ ...settingsOf(draft, plan), min_questions: draft.settings.min_questions ?? plan.defaults.min_questions }}
      onChange=${changeSettings} />
  `;
}

/** @param {Editing & {onSettings: (change: Partial<Api.Settings>) => void}} props */
function Aim({ onSettings, ...props }) {
  const { draft, plan, choices, choose } = props;
  const { shortlist = null } = draft.settings;
  const rows = plan.preview.kept.filter(Boolean).length;
  const aim = choices.budget
    ? "portfolio"
    : shortlist === null
      ? "winner"
      : shortlist === ALL
        ? "ranking"
        : "shortlist";
  const lastBudget = useRef(/** @type {Api.BudgetChoice} */ ({}));
  lastBudget.current = choices.budget ?? lastBudget.current;
  /** @param {string} next */
  function changeAim(next) {
    choose(() => ({ budget: next === "portfolio" ? lastBudget.current : null }));
    onSettings({ shortlist: { shortlist: Math.min(3, rows), ranking: ALL }[next] ?? null });
    if (choices.budget?.column) choose(changeColumns([choices.budget.column], { use: null }));
  }
  const summable = choices.budget || (draft.way === "table" && plan.preview.columns.length > 1);
  return html`
    <${Panel} title="What do you want to end up with?">
      <${Tiles}
        legend="What you want to end up with"
        value=${aim}
        options=${summable ? AIMS : AIMS.slice(0, -1)}
        onChange=${changeAim} />
      ${
        aim === "shortlist" &&
        html`
          <div class="fields">
            <${ShortlistField}
              required
              most=${rows}
              value=${Math.min(shortlist ?? 1, rows)}
              onChange=${(/** @type {number} */ places) => onSettings({ shortlist: places })} />
          </div>
        `
      }
      ${choices.budget && html`<${Budget} ...${props} budget=${choices.budget} />`}
    <//>
  `;
}

/** @param {Editing & {budget: Api.BudgetChoice}} props */
function Budget({ budget, ...props }) {
  const { plan, choices, choose } = props;
  const { keys, names, kept, limit } = plan.preview;
  const columns = columnsOf(props);
  const rows = useMemo(() => new Map(keys.flatMap((key, row) => (kept[row] ? [[key, names[row]]] : []))), [keys]);
  /** @param {Partial<Api.BudgetChoice>} changed */
  const change = (changed) => choose((now) => ({ budget: { ...budget, ...now.budget, ...changed } }));
  /** The costs leave the comparison, and a column that held them before returns to it. @param {string} column */
  function chooseCosts(column) {
    choose(changeColumns([column, budget.column ?? column], { use: null }));
    change({ column });
  }
  const numeric = columns.filter(({ levels, comparable }) => comparable && !levels.length);
  const costs = numeric.find(({ key }) => key === budget.column);
  const counted = columns.filter((column) => isCompared(column) && column.levels.length > 0);
  return html`
    <div class="fields">
      <${Field} label="Column with the costs">
        <${Select}
          value=${budget.column}
          options=${numeric.map(({ key, name }) => [key, name])}
          onChange=${chooseCosts} />
      <//>
    </div>
    ${
      costs &&
      html`
        <${Check}
          label="Money left over has value too"
          hint="Portfolios are then also compared on what they cost."
          checked=${columnChoice(choices, costs.key).use === "judge"}
          onChange=${(/** @type {boolean} */ used) =>
            choose(changeColumns([costs.key], used ? { use: "judge", direction: "min" } : { use: null }))} />
      `
    }
    <${BudgetForm}
      rows=${rows}
      unit=${costs?.unit ?? ""}
      value=${budget}
      read=${{ value: limit, fault: budget.limit ? faultAt(plan, "budget.limit") : "" }}
      onChange=${change} />
    ${counted.map(
      ({ name, levels, direction }) => html`
        <small>
          ${name} is added up as points: ${levels.map((level, points) => `${level} ${points}`).join(", ")}.
          ${{ max: "A higher total is better.", min: "A lower total is better." }[String(direction)]}
        </small>
      `,
    )}
  `;
}
