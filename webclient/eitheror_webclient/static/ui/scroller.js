import { html } from "./view.js";

/**
 * Lets a wide table scroll sideways, by keyboard too.
 * @param {{label: string, children: Children}} props
 */
export function Scroller({ label, children }) {
  return html`<div class="scroller" tabindex="0" role="group" aria-label=${label}>${children}</div>`;
}
