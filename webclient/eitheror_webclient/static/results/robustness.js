// How the alternatives fare over scenarios.

import { amount, rounded } from "../ui/format.js";
import { t } from "../ui/language.js";
import { Panel } from "../ui/panel.js";
import { Table } from "../ui/table.js";
import { html } from "../ui/view.js";
import { axis, Plot, shorten } from "./plot.js";

/** @typedef {import("./plot.js").Palette} Palette */

/** @param {{robustness: Api.Robustness, unit: string}} props */
export function Robustness({ robustness, unit }) {
  const { chosen, best_worst_case, best_mean, least_regret, alternatives } = robustness;
  const notable = new Set([chosen, best_worst_case, best_mean, least_regret]);
  const listed = alternatives.filter(({ row }, place) => place < 6 || notable.has(row));
  const plotted = alternatives.filter(({ row }, place) => place < 200 || notable.has(row));
  const figure = (/** @type {number} */ value) => amount(rounded(value), unit);
  /** @param {Palette} palette */
  const draw = (palette) => ({
    type: "scatter",
    data: {
      labels: plotted.map(({ name }) => shorten(name, 40)),
      datasets: [
        {
          data: plotted.map(({ worst, mean }) => ({ x: worst, y: mean })),
          backgroundColor: plotted.map(({ row }) => (row === chosen ? palette.accent : palette.faint)),
          pointRadius: plotted.map(({ row }) => (row === chosen ? 9 : 5)),
          pointHoverRadius: 9,
          borderWidth: 0,
        },
      ],
    },
    options: {
      scales: {
        x: axis(palette, { title: t("outcomes-worst"), ticks: { callback: figure, maxTicksLimit: 5 } }),
        y: axis(palette, { title: t("outcomes-mean"), ticks: { callback: figure, maxTicksLimit: 5 } }),
      },
    },
  });
  const headings = [t("outcomes-alternative"), t("outcomes-worst"), t("outcomes-mean"), t("outcomes-regret")];
  /** @param {Api.Outcomes} outcomes @param {"worst" | "mean" | "greatest_regret"} merit @param {number} leader */
  function entry(outcomes, merit, leader) {
    const best = outcomes[merit] === listed.find(({ row }) => row === leader)?.[merit];
    return html`<td class=${best ? "top" : ""}>
      ${figure(outcomes[merit])} ${best && html`<span class="unseen">${t("outcomes-best")}</span>`}
    </td>`;
  }
  return html`
    <${Panel} wide title=${t("outcomes-title")} sentence=${robustness.sentence}>
      <${Table} label=${t("outcomes-title")} look="numeric" headings=${headings}>
        ${listed.map(
          (each) => html`
            <tr>
              <th scope="row">
                ${each.name} ${each.row === chosen && html`<span class="badge">${t("outcomes-chosen")}</span>`}
              </th>
              ${entry(each, "worst", best_worst_case)} ${entry(each, "mean", best_mean)}
              ${entry(each, "greatest_regret", least_regret)}
            </tr>
          `,
        )}
      <//>
      <${Plot} label=${t("outcomes-chart")} height=${16} data=${plotted} draw=${draw} />
      <small>${t("outcomes-key")}</small>
    <//>
  `;
}
