// Which levels people like, and where their ideals lie.

import { cell, percent, points, rounded } from "../ui/format.js";
import { t } from "../ui/language.js";
import { Panel } from "../ui/panel.js";
import { html } from "../ui/view.js";
import { BarSets } from "./bars.js";

/** @param {{levels: Api.LevelWorths[], criteria: Api.Criterion[]}} props */
export function Levels({ levels, criteria }) {
  if (!levels.length) return null;
  const top = Math.max(...levels.flatMap(({ high }) => high), 1e-9);
  const sets = levels.map(({ column, criterion, worth, low, high, sentence }) => ({
    title: criterion,
    sentence,
    rows: worth.map((value, level) => ({
      label: cell(level, criteria[column]),
      text: points(value),
      to: value,
      low: low[level],
      high: high[level],
      top,
    })),
  }));
  return html`<${Panel} wide title=${t("levels-title")} sentence=${t("levels-key")}><${BarSets} sets=${sets} /><//>`;
}

/** @param {{ideals: Api.Ideals[], criteria: Api.Criterion[]}} props */
export function Ideals({ ideals, criteria }) {
  if (!ideals.length) return null;
  const sets = ideals.map(({ column, criterion, points: amounts, shares, sentence }) => ({
    title: criterion,
    sentence,
    rows: shares.map((to, point) => ({
      label: cell(rounded(amounts[point]), criteria[column]),
      text: percent(to),
      to,
    })),
  }));
  return html`<${Panel} wide title=${t("ideals-title")} sentence=${t("ideals-key")}><${BarSets} sets=${sets} /><//>`;
}
