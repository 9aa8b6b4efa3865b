// Labelled bars in plain HTML: long names wrap, screen readers read them, and the participant's page needs no library.
import { html } from "../ui/view.js";

/**
 * A bar from `from` to `to` with its interval, on a track from 0 to `top`.
 * @param {{from?: number, to: number, low?: number, high?: number, top?: number, tone?: string}} props
 */
export function Bar({ from = 0, to, low = 0, high = 0, top = 1, tone = "" }) {
  const along = (/** @type {number} */ value) => `${Math.min(1, Math.max(0, value / top)) * 100}%`;
  return html`
    <span class="track ${tone}" aria-hidden="true">
      <span class="fill" style=${{ left: along(Math.min(from, to)), width: along(Math.abs(to - from)) }} />
      ${high > low && html`<span class="interval" style=${{ left: along(low), right: along(top - high) }} />`}
    </span>
  `;
}

/** @typedef {{label: string, note?: string, text: string} & Parameters<typeof Bar>[0]} BarRow */

/** @param {{rows: BarRow[], centred?: boolean}} props */
export function Bars({ rows, centred = false }) {
  return html`
    <ul class="bars ${centred ? "centred" : ""}">
      ${rows.map(
        ({ label, note, text, ...bar }) => html`
          <li>
            <span class="bar-label"> ${label}${note && html`<small>${note}</small>`} </span>
            <${Bar} ...${bar} />
            <span class="bar-figure">${text}</span>
          </li>
        `,
      )}
    </ul>
  `;
}

/** Several sets of bars, side by side where there is room. @param {{sets: {title: string, sentence?: string, rows: BarRow[]}[]}} props */
export function BarSets({ sets }) {
  return html`<div class="halves">
    ${sets.map(
      ({ title, sentence, rows }) =>
        html`<div>
          <h3>${title}</h3>
          ${sentence && html`<p class="muted">${sentence}</p>`}<${Bars} rows=${rows} />
        </div>`,
    )}
  </div>`;
}
