// What the chosen portfolio costs and brings. It needs the table, which only the facilitator has.

import { amount, cell } from "../ui/format.js";
import { t } from "../ui/language.js";
import { Panel } from "../ui/panel.js";
import { columnName, Table } from "../ui/table.js";
import { html } from "../ui/view.js";
import { comparedColumns } from "./aim.js";
import { Bar } from "./bars.js";

/** @param {{problem: Api.ProblemSpec, selection: number[]}} props */
export function Spending({ problem: { alternatives, criteria, budget }, selection }) {
  if (!budget) return null;
  const rows = selection.filter((row) => row < alternatives.length);
  const total = (/** @type {(row: number) => number} */ of) => rows.reduce((sum, row) => sum + of(row), 0);
  const valueAt = (/** @type {number} */ row, /** @type {number} */ column) => alternatives[row].values[column] ?? 0;
  const summed = comparedColumns({ criteria, portfolio: true });
  const spent = total((row) => budget.costs[row]);
  const sumOf = (/** @type {number} */ column) =>
    cell(
      total((row) => valueAt(row, column)),
      summed[column],
    );
  /** @param {string} name @param {number} cost @param {(column: number) => string} valueIn */
  const line = (name, cost, valueIn) => html`
    <tr>
      <th scope="row">${name}</th>
      <td>${amount(cost, budget.unit)}</td>
      ${criteria.map((_, column) => html`<td>${valueIn(column)}</td>`)}
    </tr>
  `;
  return html`
    <${Panel}
      title=${t("spending-title")}
      sentence=${t("spending-total", { spent: amount(spent, budget.unit), limit: amount(budget.limit, budget.unit) })}>
      <${Bar} to=${spent / budget.limit} />
      <${Table}
        label=${t("spending-title")}
        look="numeric"
        headings=${[t("spending-item"), t("spending-cost"), ...summed.map(columnName)]}
        foot=${html`<tfoot>
          ${line(t("spending-sum"), spent, sumOf)}
        </tfoot>`}>
        ${rows.map((row) =>
          line(alternatives[row].name, budget.costs[row], (column) => cell(valueAt(row, column), criteria[column])),
        )}
      <//>
    <//>
  `;
}
