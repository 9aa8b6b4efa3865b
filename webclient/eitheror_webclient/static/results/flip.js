// The smallest change of priorities that would change the result.

import { percent } from "../ui/format.js";
import { t } from "../ui/language.js";
import { Panel } from "../ui/panel.js";
import { html } from "../ui/view.js";
import { axis, Plot, shorten } from "./plot.js";

/** @typedef {import("./plot.js").Palette} Palette */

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
        { ...bar, label: t("flip-now"), data: moves.map((move) => move.before), backgroundColor: palette.accent },
        { ...bar, label: t("flip-needed"), data: moves.map((move) => move.after), backgroundColor: palette.other },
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
  const spoken = moves.map(({ label, before, after }) =>
    t("flip-move", { label, before: percent(before), after: percent(after) }),
  );
  return html`
    <${Panel} title=${t("flip-title")} sentence=${flip.sentence}>
      ${
        flip.challenger !== null &&
        moves.length > 0 &&
        html`
          <${Plot} label=${spoken.join(", ")} height=${2.8 * moves.length + 2} data=${moves} draw=${draw} />
          <p class="legend">
            <span>${t("flip-now")}</span>
            <span class="other">${t("flip-needed")}</span>
          </p>
        `
      }
    <//>
  `;
}
