// Labelled bars in plain HTML: long names wrap, screen readers read them, and the participant's page needs no library.
import { html } from "../ui/view.js";

/** @param {number} share */
const along = (share) => `${Math.min(1, Math.max(0, share)) * 100}%`;

/**
 * A bar from `from` to `to` with its interval, all as shares of the track.
 * @param {{from?: number, to: number, low?: number, high?: number, tone?: string}} props
 */
export function Bar({ from = 0, to, low, high, tone = "" }) {
  return html`
    <span class="track ${tone}" aria-hidden="true">
      <span class="fill" style=${{ left: along(Math.min(from, to)), width: along(Math.abs(to - from)) }} />
      ${
        low !== undefined &&
        high !== undefined &&
        html`<span class="interval" style=${{ left: along(low), right: along(1 - high) }} />`
      }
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
