// Which levels people like, and where their ideals lie.
import { cell, percent, points, rounded } from "../ui/format.js";
import { t } from "../ui/language.js";
import { html } from "../ui/view.js";
import { Bars } from "./bars.js";
import { Panel } from "./panel.js";

/** @param {{title: string, sentence: string, rows: import("./bars.js").BarRow[]}} props */
function Column({ title, sentence, rows }) {
  return html`<div>
    <h3>${title}</h3>
    <p class="muted">${sentence}</p>
    <${Bars} rows=${rows} />
  </div>`;
}

/** @param {{levels: Api.LevelWorths[], criteria: Api.Criterion[]}} props */
export function Levels({ levels, criteria }) {
  if (!levels.length) return null;
  const top = Math.max(...levels.flatMap(({ high }) => high), 1e-9);
  return html`
    <${Panel} wide title=${t("levels-title")} sentence=${t("levels-key")}>
      <div class="halves">
        ${levels.map(({ column, criterion, worth, low, high, sentence }) => {
          const rows = worth.map((value, level) => ({
            label: cell(level, criteria[column]),
            text: points(value),
            to: value / top,
            low: low[level] / top,
            high: high[level] / top,
          }));
          return html`<${Column} title=${criterion} sentence=${sentence} rows=${rows} />`;
        })}
      </div>
    <//>
  `;
}

/** @param {{ideals: Api.Ideals[], criteria: Api.Criterion[]}} props */
export function Ideals({ ideals, criteria }) {
  if (!ideals.length) return null;
  return html`
    <${Panel} wide title=${t("ideals-title")} sentence=${t("ideals-key")}>
      <div class="halves">
        ${ideals.map(({ column, criterion, points: amounts, shares, sentence }) => {
          const rows = shares.map((share, point) => ({
            label: cell(rounded(amounts[point]), criteria[column]),
            text: percent(share),
            to: share,
          }));
          return html`<${Column} title=${criterion} sentence=${sentence} rows=${rows} />`;
        })}
      </div>
    <//>
  `;
}
