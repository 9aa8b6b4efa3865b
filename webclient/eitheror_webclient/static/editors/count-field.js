import { Field, NumberInput } from "../ui/fields.js";
import { html } from "../ui/view.js";

/**
 * A number that is checked where it is typed. One that fails is not handed over, and gives way to the last good one.
 * @param {{label: string, hint?: string, value: number | null, onChange: (value: any) => void}} props Others, such as
 *   `min` and `required`, go to the input.
 */
export function CountField({ label, hint, value, onChange, ...rest }) {
  /** @param {FieldEvent} event */
  function typed({ currentTarget: { validity, valueAsNumber } }) {
    if (validity.valid) onChange(Number.isNaN(valueAsNumber) ? null : valueAsNumber);
  }
  // Once the good value is back in the input, the field's complaint has to go.
  const recheck = (/** @type {FieldEvent} */ { target }) =>
    target?.dispatchEvent(new Event("input", { bubbles: true }));
  return html`
    <${Field} label=${label} hint=${hint}>
      <${NumberInput} step="1" value=${value} onInput=${typed} onfocusout=${recheck} ...${rest} />
    <//>
  `;
}
