// The leaders' rows of the table, side by side. It needs the table, which only the facilitator has.
import { cell } from "../ui/format.js";
import { t } from "../ui/language.js";
import { html } from "../ui/view.js";
import { Panel } from "./panel.js";

/** @param {Api.Alternative} alternative @param {Api.Criterion} criterion @param {number} column */
function shown({ values, margins }, criterion, column) {
  const [value, margin] = [values[column], margins?.[column]];
  if (value === null) return t("comparison-unknown");
  if (!margin) return cell(value, criterion);
  return t("comparison-range", { low: cell(value - margin, criterion), high: cell(value + margin, criterion) });
}

/** @param {{problem: Api.ProblemSpec, leaders: Api.Place[]}} props */
export function Comparison({ problem: { alternatives, criteria, details }, leaders }) {
  const known = leaders.filter(({ index }) => alternatives[index]);
  if (!known.length || criteria.every(({ rated }) => rated)) return null;
  /** @param {string} name @param {(alternative: Api.Alternative) => string} text */
  const line = (name, text) => html`
    <tr>
      <th scope="row">${name}</th>
      ${known.map(({ index }) => html`<td>${text(alternatives[index])}</td>`)}
    </tr>
  `;
  return html`
    <${Panel} title=${t("comparison-title")}>
      <table class="lined comparison">
        <thead>
          <tr>
            <td />
            ${known.map(({ name }) => html`<th scope="col">${name}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${criteria.map((criterion, column) => criterion.rated || line(criterion.name, (row) => shown(row, criterion, column)))}
          ${details.map(
            ({ name, kind }, column) =>
              kind !== "picture" && line(t("comparison-detail", { name }), (row) => row.details[column]),
          )}
        </tbody>
      </table>
    <//>
  `;
}
