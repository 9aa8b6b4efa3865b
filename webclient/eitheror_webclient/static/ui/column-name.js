import { html } from "./view.js";

/**
 * A column's name, and its unit unless the name has it already.
 * @param {{column: {name: string, unit: string}}} props
 */
export function ColumnName({ column: { name, unit } }) {
  return html`${name} ${unit && !name.includes(`(${unit})`) && html`<small>(${unit})</small>`}`;
}
