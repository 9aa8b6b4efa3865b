import { NumberInput, Select } from "../ui/fields.js";
import { html } from "../ui/view.js";

/**
 * A value of a column: a number, or one of its levels.
 * @param {{levels: string[], value: number | null, onChange: (value: number | null) => void}} props
 */
export function CellInput({ levels, ...rest }) {
  if (!levels.length) return html`<${NumberInput} ...${rest} />`;
  return html`<${Select} options=${levels.map((level, position) => [position, level])} ...${rest} />`;
}
