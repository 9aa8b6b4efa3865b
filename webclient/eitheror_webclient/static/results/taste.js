// Every part of what matters to a person or to the group.
import { cell, count, percent, points, rounded } from "../ui/format.js";
import { html, useState } from "../ui/view.js";
import { Bar } from "./bars.js";
import { Panel } from "./panel.js";
import { axis, Plot } from "./plot.js";
import { Priorities, Risk } from "./priorities.js";

/** @typedef {import("./plot.js").Palette} Palette */

const FIRST_CURVES = 5;

/** "Worst", "2nd worst", … "Best". @param {number} length */
export function outcomeRanks(length) {
  const rules = new Intl.PluralRules("en", { type: "ordinal" });
  /** @type {Record<string, string>} */
  const suffixes = { one: "st", two: "nd", few: "rd", other: "th" };
  const middle = (/** @type {number} */ rank) => `${rank}${suffixes[rules.select(rank)]} worst`;
  return Array.from({ length }, (_, rank) => (rank === 0 ? "Worst" : rank === length - 1 ? "Best" : middle(rank + 1)));
}

/** @param {{taste: Api.Taste, kind: Api.Kind}} props */
export function Weighing({ taste: { priorities, risk }, kind }) {
  if (priorities) return html`<${Priorities} title="What matters most" priorities=${priorities} />`;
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
        y: axis(palette, { title: "Weight", ticks: { callback: percent, maxTicksLimit: 4 } }),
      },
    },
  });
  return html`
    <${Risk} title=${kind === "scenarios" ? "Attitude to risk" : "Attitude to inequality"} risk=${risk}>
      <${Plot}
        height=${10}
        data=${weights}
        draw=${draw}
        label="Weights on the outcomes, from the worst to the best: ${weights.map(percent).join(", ")}" />
    <//>
  `;
}

/** @param {{interactions: Api.Interaction[]}} props */
export function Interactions({ interactions }) {
  if (!interactions.length) return null;
  const reach = 2 * Math.max(...interactions.flatMap(({ low, high }) => [-low, high]));
  return html`
    <${Panel} title="Criteria that do not simply add up">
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
            <small>Either will do</small>
            <b>${points(Math.abs(strength))} points</b>
            <small>Both are needed</small>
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
    <${Panel}
      wide
      title="What each step is worth"
      sentence="Value from the worst amount to the best, with its likely range. On a straight line, every step counts alike.">
      <div class="curves">
        ${shown.map(
          (curve) => html`<${Curve} key=${curve.column} curve=${curve} criterion=${criteria[curve.column]} />`,
        )}
      </div>
      ${
        shown.length < curves.length &&
        html`
          <button type="button" class="button more" onClick=${() => setExpanded(true)}>
            Show all ${count(curves.length, "criterion", "criteria")}
          </button>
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
      <${Plot} label="A ${curve.shape} curve" height=${6} data=${curve} draw=${draw} />
      <div class="ends">
        <small>${cell(rounded(worst), criterion)}</small>
        <small>${cell(rounded(best), criterion)}</small>
      </div>
      <figcaption class=${curve.shape === "straight" ? "muted" : ""}>
        ${curve.shape === "straight" ? "About even." : curve.sentence}
      </figcaption>
    </figure>
  `;
}
