import { html } from "../ui/view.js";

/** Large figures, each over its label. @param {{figures: string[][]}} props */
export function Figures({ figures }) {
  return html`<dl class="figures">
    ${figures.map(
      ([label, figure]) =>
        html`<div>
          <dt>${label}</dt>
          <dd>${figure}</dd>
        </div>`,
    )}
  </dl>`;
}
