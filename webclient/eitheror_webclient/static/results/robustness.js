// How the alternatives fare over scenarios.
import { amount, rounded } from "../ui/format.js";
import { Scroller } from "../ui/scroller.js";
import { html } from "../ui/view.js";
import { Panel } from "./panel.js";
import { axis, Plot, shorten } from "./plot.js";

/** @typedef {import("./plot.js").Palette} Palette */

/** @param {{robustness: Api.Robustness, nameOf: (row: number) => string, unit: string}} props */
export function Robustness({ robustness, nameOf, unit }) {
  const { chosen, best_worst_case, best_mean, least_regret, alternatives } = robustness;
  const notable = new Set([chosen, best_worst_case, best_mean, least_regret]);
  const listed = alternatives.filter(({ row }, place) => place < 6 || notable.has(row));
  const plotted = alternatives.filter(({ row }, place) => place < 200 || notable.has(row));
  const figure = (/** @type {number} */ value) => amount(rounded(value), unit);
  /** @param {Palette} palette */
  const draw = (palette) => ({
    type: "scatter",
    data: {
      labels: plotted.map(({ row }) => shorten(nameOf(row), 40)),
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
        x: axis(palette, { title: "Worst case", ticks: { callback: figure, maxTicksLimit: 5 } }),
        y: axis(palette, { title: "Average", ticks: { callback: figure, maxTicksLimit: 5 } }),
      },
    },
  });
  /** @param {number} value @param {boolean} best */
  const entry = (value, best) =>
    html`<td class="figure ${best ? "top" : ""}">
      ${figure(value)} ${best && html`<span class="unseen">(the best)</span>`}
    </td>`;
  return html`
    <${Panel} wide title="If things go badly" sentence=${robustness.sentence}>
      <div class="halves">
        <${Scroller} label="Outcomes">
          <table class="lined">
            <thead>
              <tr>
                <th scope="col">Alternative</th>
                ${["Worst case", "Average", "Greatest regret"].map(
                  (name) => html`<th scope="col" class="figure">${name}</th>`,
                )}
              </tr>
            </thead>
            <tbody>
              ${listed.map(
                ({ row, worst, mean, greatest_regret }) => html`
                  <tr>
                    <th scope="row">${nameOf(row)}${row === chosen && html`<span class="badge">Chosen</span>`}</th>
                    ${entry(worst, row === best_worst_case)} ${entry(mean, row === best_mean)}
                    ${entry(greatest_regret, row === least_regret)}
                  </tr>
                `,
              )}
            </tbody>
          </table>
        <//>
        <${Plot}
          label="Each alternative’s worst case against its average, with the chosen one marked"
          height=${16}
          data=${plotted}
          draw=${draw} />
      </div>
      <small>
        The best of each column is in bold. Regret is how far an alternative falls behind the one that turns out best.
        The large dot is the chosen one.
      </small>
    <//>
  `;
}
