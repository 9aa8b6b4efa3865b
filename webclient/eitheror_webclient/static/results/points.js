// The points that each level of each criterion earns.
import { cell, number, rounded } from "../ui/format.js";
import { t } from "../ui/language.js";
import { Notice } from "../ui/notice.js";
import { html } from "../ui/view.js";
import { Bars } from "./bars.js";

/** Points are given to a tenth, which is finer than any range. @param {number} value */
export const tenths = (value) => number(Number(value.toFixed(1)) + 0);

/** @param {{points: Api.Points, criteria: Api.Criterion[]}} props */
export function PointsTable({ points: { values, table, low, high, additive }, criteria }) {
  const top = Math.max(...high.flat(), 1e-9);
  /** @param {number} column */
  const rows = (column) =>
    table[column].map((earned, level) => {
      const [least, most] = [low[column][level], high[column][level]];
      return {
        label: cell(rounded(values[column][level]), criteria[column]),
        note: most > least ? t("result-points-range", { low: tenths(least), high: tenths(most) }) : "",
        text: tenths(earned),
        to: earned / top,
        ...(most > least && { low: least / top, high: most / top }),
      };
    });
  return html`
    ${additive || html`<${Notice} tone="warn">${t("result-not-additive")}<//>`}
    <div class="points">
      ${criteria.map(
        ({ name }, column) =>
          html`<div>
            <h3>${name}</h3>
            <${Bars} rows=${rows(column)} />
          </div>`,
      )}
    </div>
    <small>${t("result-points-key")}</small>
  `;
}
