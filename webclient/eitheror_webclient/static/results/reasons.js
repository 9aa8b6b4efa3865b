// Why the winner wins, and how firmly.
import { amount, cell, percent, points, rounded } from "../ui/format.js";
import { Scroller } from "../ui/scroller.js";
import { html } from "../ui/view.js";
import { Bars, Panel } from "./bars.js";
import { axis, Plot, shorten } from "./plot.js";

/** @typedef {import("./plot.js").Palette} Palette */

/** @param {{margin: Explained.Margin, nameOf: (row: number) => string, criteria: Api.Criterion[]}} props */
export function Margin({ margin, nameOf, criteria }) {
  const reach = 2 * Math.max(...margin.contributions.map((part) => Math.abs(part.amount)), 1e-9);
  const rows = [...margin.contributions]
    .sort((a, b) => b.amount - a.amount)
    .map((part) => ({
      label: part.criterion,
      note: [part.winner_value, part.runner_up_value].map((v) => cell(v, criteria[part.column])).join(" against "),
      text: `${part.amount >= 0.0005 ? "+" : ""}${points(part.amount, 1)}`.replace("-", "−"),
      from: 0.5,
      to: 0.5 + part.amount / reach,
      tone: part.amount < 0 ? "other" : "",
    }));

  return html`
    <${Panel} title="Why it comes out ahead" sentence=${margin.sentence}>
      <${Bars} centred rows=${rows} />
      <p class="legend">
        <span>Points for ${nameOf(margin.winner)}</span>
        <span class="other">Points for ${nameOf(margin.runner_up)}</span>
      </p>
    <//>
  `;
}

/** @param {{flip: Explained.Flip, labels: string[]}} props */
export function Flip({ flip, labels }) {
  const moves = labels
    .map((label, column) => ({ label, before: flip.before[column], after: flip.after[column] }))
    .filter(({ before, after }) => Math.abs(after - before) > flip.size / 50)
    .sort((a, b) => Math.abs(b.after - b.before) - Math.abs(a.after - a.before))
    .slice(0, 6);
  const bar = { borderRadius: 3, maxBarThickness: 14 };
  /** @param {Palette} palette */
  const draw = (palette) => ({
    type: "bar",
    data: {
      labels: moves.map((move) => shorten(move.label)),
      datasets: [
        { ...bar, label: "Now", data: moves.map((move) => move.before), backgroundColor: palette.accent },
        { ...bar, label: "Needed", data: moves.map((move) => move.after), backgroundColor: palette.other },
      ],
    },
    options: {
      indexAxis: "y",
      scales: {
        x: axis(palette, { ticks: { callback: percent, maxTicksLimit: 5 } }),
        y: axis(palette, { grid: false, ticks: { autoSkip: false } }),
      },
    },
  });
  const spoken = moves.map(({ label, before, after }) => `${label} from ${percent(before)} to ${percent(after)}`);
  return html`
    <${Panel} title="What would change the result" sentence=${flip.sentence}>
      ${
        flip.challenger !== null &&
        html`
          <${Plot} label=${spoken.join(", ")} height=${2.8 * moves.length + 2} data=${moves} draw=${draw} />
          <p class="legend">
            <span>Priorities now</span>
            <span class="other">Priorities that would change it</span>
          </p>
        `
      }
    <//>
  `;
}

/** @param {{robustness: Explained.Robustness, nameOf: (row: number) => string, unit: string}} props */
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
