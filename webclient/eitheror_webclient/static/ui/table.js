import { html } from "./view.js";

/**
 * Lets a wide table scroll sideways, by keyboard too.
 * @param {{label: string, children: Children}} props
 */
export function Scroller({ label, children }) {
  return html`<div class="scroller" tabindex="0" role="group" aria-label=${label}>${children}</div>`;
}

/** @param {{label: string, look: string, headings: Children[], foot?: Children, children: Children}} props */
export function Table({ label, look, headings, foot, children }) {
  return html`
    <${Scroller} label=${label}>
      <table class="lined ${look}">
        <thead>
          <tr>
            ${headings.map((heading) => heading && html`<th scope="col">${heading}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${children}
        </tbody>
        ${foot}
      </table>
    <//>
  `;
}

/** The heading over a column of buttons, on the facilitator’s pages. */
export const ACTIONS = html`<span class="unseen">Actions</span>`;

/**
 * A column's name, and its unit unless the name has it already.
 * @param {{name: string, unit?: string}} column
 */
export function columnName({ name, unit }) {
  return html`${name} ${unit && !name.includes(`(${unit})`) && html`<small>(${unit})</small>`}`;
}
