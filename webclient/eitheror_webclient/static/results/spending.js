// What the chosen portfolio costs and brings. It needs the table, which only the facilitator has.
import { ColumnName } from "../ui/column-name.js";
import { amount, cell } from "../ui/format.js";
import { t } from "../ui/language.js";
import { Scroller } from "../ui/scroller.js";
import { html } from "../ui/view.js";
import { comparedColumns } from "./aim.js";
import { Bar } from "./bars.js";
import { Panel } from "./panel.js";

/** @param {{problem: Api.ProblemSpec, selection: number[]}} props */
export function Spending({ problem: { alternatives, criteria, budget }, selection }) {
  if (!budget) return null;
  const rows = selection.filter((row) => row < alternatives.length);
  const total = (/** @type {(row: number) => number} */ of) => rows.reduce((sum, row) => sum + of(row), 0);
  const valueAt = (/** @type {number} */ row, /** @type {number} */ column) => alternatives[row].values[column] ?? 0;
  const summed = comparedColumns({ criteria, portfolio: true });
  const spent = total((row) => budget.costs[row]);
  /** @param {string} name @param {number} cost @param {(column: number) => string} valueIn */
  const line = (name, cost, valueIn) => html`
    <tr>
      <th scope="row">${name}</th>
      <td class="figure">${amount(cost, budget.unit)}</td>
      ${criteria.map((_, column) => html`<td class="figure">${valueIn(column)}</td>`)}
    </tr>
  `;
  return html`
    <${Panel}
      title=${t("spending-title")}
      sentence=${t("spending-total", { spent: amount(spent, budget.unit), limit: amount(budget.limit, budget.unit) })}>
      <${Bar} to=${spent / budget.limit} />
      <${Scroller} label=${t("spending-title")}>
        <table class="lined">
          <thead>
            <tr>
              <th scope="col">${t("spending-item")}</th>
              <th scope="col" class="figure">${t("spending-cost")}</th>
              ${summed.map((column) => html`<th scope="col" class="figure"><${ColumnName} column=${column} /></th>`)}
            </tr>
          </thead>
          <tbody>
            ${rows.map((row) =>
              line(alternatives[row].name, budget.costs[row], (column) => cell(valueAt(row, column), criteria[column])),
            )}
          </tbody>
          <tfoot>
            ${line(t("spending-sum"), spent, (column) =>
              cell(
                total((row) => valueAt(row, column)),
                summed[column],
              ),
            )}
          </tfoot>
        </table>
      <//>
    <//>
  `;
}
