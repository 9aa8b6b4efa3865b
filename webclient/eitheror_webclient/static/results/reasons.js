// Why the winner wins, and how firmly.
import { cell, percent, points } from "../ui/format.js";
import { html } from "../ui/view.js";
import { Bars } from "./bars.js";
import { Panel } from "./panel.js";
import { axis, Plot, shorten } from "./plot.js";

/** @typedef {import("./plot.js").Palette} Palette */

/** @param {{margin: Api.Margin, nameOf: (row: number) => string, criteria: Api.Criterion[]}} props */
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

/** @param {{flip: Api.Flip, labels: string[]}} props */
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
        moves.length > 0 &&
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
