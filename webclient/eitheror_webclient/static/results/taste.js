// Every part of what matters to a person or to the group.

import { Button } from "../ui/button.js";
import { cell, percent, rounded } from "../ui/format.js";
import { t } from "../ui/language.js";
import { Panel } from "../ui/panel.js";
import { html, useState } from "../ui/view.js";
import { Bar } from "./bars.js";
import { axis, Plot } from "./plot.js";
import { Priorities, PriorityBars, Risk } from "./priorities.js";

/** @typedef {import("./plot.js").Palette} Palette */

const FIRST_CURVES = 5;

/** "Worst", "2nd worst", … "Best". @param {number} length */
export function outcomeRanks(length) {
  const name = (/** @type {number} */ rank) =>
    rank === 1 ? t("risk-worst") : rank === length ? t("risk-best") : t("risk-rank", { rank });
  return Array.from({ length }, (_, position) => name(position + 1));
}

/** @param {{taste: Api.Taste, kind: Api.Kind}} props */
export function Weighing({ taste: { priorities, risk }, kind }) {
  if (priorities) {
    const importances = priorities.groups.map(({ group, ...share }) => ({ criterion: group, ...share }));
    return html`
      <${Priorities} title=${t("priorities-title")} priorities=${priorities} />
      ${
        importances.length > 0 &&
        html`<${Panel} title=${t("priorities-groups-title")}><${PriorityBars} priorities=${{ importances }} /><//>`
      }
    `;
  }
  if (!risk) return null;
  const weights = risk.rank_weights;
  /** @param {Palette} palette */
  const draw = (palette) => ({
    type: "bar",
    data: {
      labels: outcomeRanks(weights.length),
      datasets: [{ data: weights, backgroundColor: palette.accent, borderRadius: 4, maxBarThickness: 56 }],
    },
    options: {
      scales: {
        x: axis(palette, { grid: false }),
        y: axis(palette, { title: t("risk-weight"), ticks: { callback: percent, maxTicksLimit: 4 } }),
      },
    },
  });
  return html`
    <${Risk} title=${t(kind === "scenarios" ? "risk-title" : "risk-inequality-title")} risk=${risk}>
      <${Plot}
        height=${10}
        data=${weights}
        draw=${draw}
        label=${t("risk-chart", { weights: weights.map(percent).join(", ") })} />
    <//>
  `;
}

/** @param {{interactions: Api.Interaction[]}} props */
export function Interactions({ interactions }) {
  if (!interactions.length) return null;
  const reach = 2 * Math.max(...interactions.flatMap(({ low, high }) => [-low, high]));
  return html`
    <${Panel} title=${t("interaction-title")}>
      ${interactions.map(
        ({ sentence, strength, low, high }) => html`
          <p>${sentence}</p>
          <div class="scale centred">
            <${Bar}
              from=${0.5}
              to=${0.5 + strength / reach}
              low=${0.5 + low / reach}
              high=${0.5 + high / reach}
              tone=${strength < 0 ? "other" : ""} />
            <small>${t("interaction-either")}</small>
            <b>${t("interaction-points", { count: Math.round(100 * Math.abs(strength)) })}</b>
            <small>${t("interaction-both")}</small>
          </div>
        `,
      )}
    <//>
  `;
}

/** @param {{curves: Api.ValueCurve[], criteria: Api.Criterion[], complete: boolean}} props */
export function Curves({ curves, criteria, complete }) {
  const [expanded, setExpanded] = useState(complete);
  if (!curves.length) return null;
  const bentFirst = [...curves].sort((a, b) => Number(a.shape === "straight") - Number(b.shape === "straight"));
  const shown = expanded ? bentFirst : bentFirst.slice(0, FIRST_CURVES);
  return html`
    <${Panel} wide title=${t("curve-title")} sentence=${t("curve-key")}>
      <div class="curves">
        ${shown.map(
          (curve) => html`<${Curve} key=${curve.column} curve=${curve} criterion=${criteria[curve.column]} />`,
        )}
      </div>
      ${
        shown.length < curves.length &&
        html`
          <${Button} look="more" onClick=${() => setExpanded(true)}>${t("curve-show-all", { count: curves.length })}<//>
        `
      }
    <//>
  `;
}

/** @param {{curve: Api.ValueCurve, criterion: Api.Criterion}} props */
function Curve({ curve, criterion }) {
  const [worst, best] = [curve.points[0], curve.points[curve.points.length - 1]];
  const line = (/** @type {number[]} */ values) => values.map((y, point) => ({ x: curve.points[point], y }));
  /** @param {Palette} palette */
  const draw = (palette) => ({
    type: "line",
    data: {
      datasets: [
        { data: line(curve.value), borderColor: palette.accent, borderWidth: 2.5 },
        { data: line(curve.low), borderWidth: 0 },
        { data: line(curve.high), borderWidth: 0, fill: "-1", backgroundColor: `${palette.accent}33` },
      ],
    },
    options: {
      events: [],
      elements: { point: { radius: 0 } },
      scales: {
        x: {
          type: "linear",
          display: false,
          reverse: worst > best,
          min: Math.min(worst, best),
          max: Math.max(worst, best),
        },
        y: axis(palette, { min: 0, max: 1, ticks: { display: false, count: 3 }, grid: false }),
      },
    },
  });
  return html`
    <figure>
      <h3>${curve.criterion}</h3>
      <${Plot} label=${curve.sentence} height=${6} data=${curve} draw=${draw} />
      <div class="ends">
        <small>${cell(rounded(worst), criterion)}</small>
        <small>${cell(rounded(best), criterion)}</small>
      </div>
      <figcaption class=${curve.shape === "straight" ? "muted" : ""}>
        ${curve.shape === "straight" ? t("curve-unclear") : curve.sentence}
      </figcaption>
    </figure>
  `;
}
