// The leaders' rows of the table, side by side. It needs the table, which only the facilitator has.
import { cellText } from "../question/comparison.js";
import { t } from "../ui/language.js";
import { Panel } from "../ui/panel.js";
import { html } from "../ui/view.js";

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
          ${criteria.map((criterion, column) => criterion.rated || line(criterion.name, (row) => cellText(row, column, criterion)))}
          ${details.map(
            ({ name, kind }, column) =>
              kind !== "picture" && line(t("comparison-detail", { name }), (row) => row.details[column]),
          )}
        </tbody>
      </table>
    <//>
  `;
}
