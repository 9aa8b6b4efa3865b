// The points that each level of each criterion earns.

import { cell, number, rounded } from "../ui/format.js";
import { t } from "../ui/language.js";
import { Notice } from "../ui/notice.js";
import { html } from "../ui/view.js";
import { BarSets } from "./bars.js";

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
        to: earned,
        low: least,
        high: most,
        top,
      };
    });
  return html`
    ${additive || html`<${Notice} tone="warn">${t("result-not-additive")}<//>`}
    <${BarSets} sets=${criteria.map(({ name }, column) => ({ title: name, rows: rows(column) }))} />
    <small>${t("result-points-key")}</small>
  `;
}
