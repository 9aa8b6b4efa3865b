// Doubt about the facts: where ratings diverge, and the cell most worth finding out.
import { t } from "../ui/language.js";
import { html } from "../ui/view.js";
import { Bars } from "./bars.js";
import { Panel } from "./panel.js";

/** @param {{ratings: Api.RatingDisagreement, names: string[], criteria: Api.Criterion[]}} props */
export function Ratings({ ratings: { cells, sentence }, names, criteria }) {
  const top = Math.max(...cells.flatMap(({ counts }) => counts), 1);
  return html`
    <${Panel} wide title=${t("ratings-title")} sentence=${sentence}>
      <div class="halves">
        ${cells.map(({ row, column, counts }) => {
          const { name, levels } = criteria[column];
          const rows = counts.map((count, level) => ({ label: levels[level], text: String(count), to: count / top }));
          return html`<div>
            <h3>${t("ratings-cell", { name: names[row], criterion: name })}</h3>
            <${Bars} rows=${rows} />
          </div>`;
        })}
      </div>
      ${cells.length > 0 && html`<small>${t("ratings-key")}</small>`}
    <//>
  `;
}

/** @param {{inquiry: Api.Inquiry}} props */
export function Inquiry({ inquiry }) {
  return html`<${Panel} title=${t("inquiry-title")}><p>${inquiry.sentence}</p><//>`;
}
