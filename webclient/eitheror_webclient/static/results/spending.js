// What the chosen portfolio costs and brings. It needs the table, which only the facilitator has.
import { ColumnName } from "../ui/column-name.js";
import { amount, number } from "../ui/format.js";
import { Scroller } from "../ui/scroller.js";
import { html } from "../ui/view.js";
import { Bar } from "./bars.js";
import { Panel } from "./panel.js";

/** @param {{problem: Api.ProblemSpec, selection: number[]}} props */
export function Spending({ problem: { alternatives, criteria, budget }, selection }) {
  if (!budget) return null;
  const rows = selection.filter((row) => row < alternatives.length);
  const total = (/** @type {(row: number) => number} */ of) => rows.reduce((sum, row) => sum + of(row), 0);
  const spent = total((row) => budget.costs[row]);
  /** @param {string} name @param {number} cost @param {(column: number) => number} valueIn */
  const line = (name, cost, valueIn) => html`
    <tr>
      <th scope="row">${name}</th>
      <td class="figure">${amount(cost, budget.unit)}</td>
      ${criteria.map((_, column) => html`<td class="figure">${number(valueIn(column))}</td>`)}
    </tr>
  `;
  return html`
    <${Panel}
      title="What the budget buys"
      sentence="The portfolio spends ${amount(spent, budget.unit)} of ${amount(budget.limit, budget.unit)}.">
      <${Bar} to=${spent / budget.limit} />
      <${Scroller} label="The portfolio">
        <table class="lined">
          <thead>
            <tr>
              <th scope="col">Item</th>
              <th scope="col" class="figure">Cost</th>
              ${criteria.map((column) => html`<th scope="col" class="figure"><${ColumnName} column=${column} /></th>`)}
            </tr>
          </thead>
          <tbody>
            ${rows.map((row) =>
              line(alternatives[row].name, budget.costs[row], (column) => alternatives[row].values[column]),
            )}
          </tbody>
          <tfoot>
            ${line("Total", spent, (column) => total((row) => alternatives[row].values[column]))}
          </tfoot>
        </table>
      <//>
    <//>
  `;
}
