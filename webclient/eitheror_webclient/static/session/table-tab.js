// Editing the table of a running session. The answers stay, and the result is worked out again.

import { BudgetForm } from "../editors/budget-form.js";
import { CellInput } from "../editors/cell-input.js";
import { MustHaves } from "../editors/must-haves.js";
import { ColumnName } from "../ui/column-name.js";
import { Check, TextInput } from "../ui/fields.js";
import { count } from "../ui/format.js";
import { Icon } from "../ui/icon.js";
import { Pending } from "../ui/notice.js";
import { Scroller } from "../ui/scroller.js";
import { usePages } from "../ui/use-pages.js";
import { useLoaded } from "../ui/use-request.js";
import { html, useMemo } from "../ui/view.js";
import { SaveBar } from "./save-bar.js";

/** @typedef {{problem: Api.ProblemSpec, edit: (change: Partial<Api.ProblemSpec>) => void}} Editing An empty cell holds NaN. */

/** @param {import("./page.js").Running & import("./page.js").Unsaved<Partial<Api.ProblemSpec>>} props */
export function TableTab({ session, api, edits, setEdits }) {
  const stored = useLoaded(() => /** @type {Promise<Api.ProblemSpec>} */ (api("GET", "/problem")), session.edition);

  if (!stored.value) return html`<${Pending} error=${stored.error} onRetry=${stored.reload} />`;

  const problem = { ...stored.value, ...edits };
  const { budget } = problem;
  const edit = (/** @type {Partial<Api.ProblemSpec>} */ change) => setEdits({ ...edits, ...change });
  async function save() {
    refuseGaps(problem);
    const exclusive = budget?.exclusive.filter((set) => set.length > 1);
    await api("PATCH", "/problem", edits.budget ? { ...edits, budget: { ...budget, exclusive } } : edits);
    await stored.reload();
    setEdits({});
  }
  return html`
    <${Alternatives} problem=${problem} edit=${edit} storedRows=${stored.value.alternatives.length} />
    ${
      budget &&
      html`
        <section class="card stack">
          <h2>Budget</h2>
          <${BudgetForm}
            unit=${budget.unit}
            names=${problem.alternatives.map(({ name }) => name)}
            rows=${[...problem.alternatives.keys()]}
            value=${budget}
            onChange=${(/** @type {Partial<Api.Budget>} */ change) => edit({ budget: { ...budget, ...change } })} />
        </section>
      `
    }
    <${MustHaves}
      criteria=${problem.criteria}
      value=${problem.must_haves}
      onChange=${(/** @type {Api.MustHave[]} */ must_haves) => edit({ must_haves })} />
    <${SaveBar} unsaved=${Object.keys(edits).length > 0} onSave=${save} onDiscard=${() => setEdits({})} />
  `;
}

/** @param {Api.ProblemSpec} problem */
function refuseGaps({ alternatives, criteria, budget }) {
  if (budget && budget.limit === null) throw new Error("Enter the budget.");
  for (const [row, { name, values }] of alternatives.entries()) {
    const column = values.findIndex(Number.isNaN);
    if (!name.trim()) throw new Error(`Row ${row + 1} needs a name.`);
    if (column >= 0) throw new Error(`${name} needs a value for ${criteria[column].name}.`);
    if (Number.isNaN(budget?.costs[row])) throw new Error(`${name} needs a cost.`);
  }
}

/** @template T @param {T[]} items @param {number} index @param {T} item */
const replaced = (items, index, item) => items.map((old, position) => (position === index ? item : old));

/** @param {Editing & {storedRows: number}} props */
function Alternatives({ problem, edit, storedRows }) {
  const { alternatives, criteria, budget } = problem;
  const rows = useMemo(() => [...Array(storedRows).keys()], [storedRows]);
  const { shown, controls } = usePages(rows, (row) => alternatives[row].name, "alternatives", 15);
  const added = [...alternatives.keys()].slice(storedRows);
  const add = () =>
    edit({
      alternatives: [...alternatives, { name: "", values: criteria.map(() => Number.NaN), withdrawn: false }],
      ...(budget && { budget: { ...budget, costs: [...budget.costs, Number.NaN] } }),
    });
  return html`
    <section class="card stack">
      <div>
        <h2>${count(alternatives.length, "alternative")}</h2>
        <p class="muted">
          Correct a value, add an alternative, or untick one to withdraw it. Every answer is kept, and nobody starts
          again.
        </p>
      </div>
      ${controls}
      <${Scroller} label="The table">
        <table class="lined grid">
          <thead>
            <tr>
              <th scope="col">Alternative</th>
              ${budget && html`<th scope="col"><${ColumnName} column=${{ name: "Cost", unit: budget.unit }} /></th>`}
              ${criteria.map((column) => html`<th scope="col"><${ColumnName} column=${column} /></th>`)}
            </tr>
          </thead>
          <tbody>
            ${[...shown, ...added].map((row) => html`<${Row} key=${row} problem=${problem} edit=${edit} row=${row} />`)}
          </tbody>
        </table>
      <//>
      <div>
        <button type="button" class="button small" onClick=${add}>
          <${Icon} name="plus" />
          Add an alternative
        </button>
      </div>
    </section>
  `;
}

/** @param {Editing & {row: number}} props */
function Row({ problem: { alternatives, criteria, budget }, edit, row }) {
  const alternative = alternatives[row];
  const { name, values, withdrawn } = alternative;
  const change = (/** @type {Partial<Api.Alternative>} */ changed) =>
    edit({ alternatives: replaced(alternatives, row, { ...alternative, ...changed }) });
  /** @param {string} label @param {string[]} levels @param {number} value @param {(value: number) => void} onChange */
  const cell = (label, levels, value, onChange) => html`
    <td class=${Number.isNaN(value) ? "gap" : ""}>
      <${CellInput}
        levels=${levels}
        value=${Number.isNaN(value) ? null : value}
        aria-label="${label} of ${name || `row ${row + 1}`}"
        onChange=${(/** @type {number | null} */ next) => onChange(next ?? Number.NaN)} />
    </td>
  `;
  return html`
    <tr class=${withdrawn ? "out" : ""}>
      <th scope="row">
        <div class="named">
          <${Check}
            label=${html`<span class="unseen">${name || `Row ${row + 1}`} is in the running</span>`}
            checked=${!withdrawn}
            onChange=${(/** @type {boolean} */ kept) => change({ withdrawn: !kept })} />
          <${TextInput}
            aria-label="Name of row ${row + 1}"
            placeholder="Name"
            title=${name}
            value=${name}
            onChange=${(/** @type {string} */ next) => change({ name: next })} />
        </div>
      </th>
      ${
        budget &&
        cell("Cost", [], budget.costs[row], (cost) =>
          edit({ budget: { ...budget, costs: replaced(budget.costs, row, cost) } }),
        )
      }
      ${criteria.map((criterion, column) =>
        cell(criterion.name, criterion.levels, values[column], (value) =>
          change({ values: replaced(values, column, value) }),
        ),
      )}
    </tr>
  `;
}
