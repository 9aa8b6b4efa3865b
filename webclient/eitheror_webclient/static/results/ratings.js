// Doubt about the facts: where ratings diverge, and the cell most worth finding out.

import { t } from "../ui/language.js";
import { Panel } from "../ui/panel.js";
import { html } from "../ui/view.js";
import { BarSets } from "./bars.js";

/** @param {{ratings: Api.RatingDisagreement, names: string[], criteria: Api.Criterion[]}} props */
export function Ratings({ ratings: { cells, sentence }, names, criteria }) {
  const top = Math.max(...cells.flatMap(({ counts }) => counts), 1);
  const sets = cells.map(({ row, column, counts }) => ({
    title: t("ratings-cell", { name: names[row], criterion: criteria[column].name }),
    rows: counts.map((to, level) => ({ label: criteria[column].levels[level], text: String(to), to, top })),
  }));
  return html`<${Panel} wide title=${t("ratings-title")} sentence=${sentence}>
    <${BarSets} sets=${sets} />
    ${cells.length > 0 && html`<small>${t("ratings-key")}</small>`}
  <//>`;
}

/** @param {{inquiry: Api.Inquiry}} props */
export function Inquiry({ inquiry }) {
  return html`<${Panel} title=${t("inquiry-title")}><p>${inquiry.sentence}</p><//>`;
}
