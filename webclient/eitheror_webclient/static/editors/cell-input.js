// One value of a column. Amounts are typed freely and read by the service, as the cells of a table are.
import { TextInput } from "../ui/fields.js";
import { amount } from "../ui/format.js";
import { html } from "../ui/view.js";

const LONG = 11; // characters that a column of the grid has room for

/** @typedef {Partial<Api.ReadCell>} Read What the service made of a text. */

/**
 * Under the text stands how it was read, unless that is plain, or what is wrong with it.
 * @param {{text: string | number, unit?: string, read: Read, onChange: (text: string) => void}} props
 */
export function AmountInput({ text, unit = "", read: { value, margin, fault }, ...rest }) {
  const written = String(text).trim();
  const ends = value == null ? [] : margin ? [value - margin, value + margin] : [value];
  const meant = ends.map((end) => amount(end, unit)).join(" to ");
  const plain = written.replace("-", "−") === meant || written === String(value);
  return html`
    <${TextInput}
      class=${written.length > LONG ? "long" : ""}
      maxlength="60"
      autocomplete="off"
      aria-invalid=${Boolean(fault)}
      value=${text}
      ...${rest} />
    ${fault ? html`<small class="fault">${fault}</small>` : meant && !plain && html`<small class="read">= ${meant}</small>`}
  `;
}

/** With its label beside it. @param {{label: Children, look?: string}} props Others go to the input. */
export function AmountField({ label, look = "", ...input }) {
  return html`
    <label class="row amount ${look}">
      <span>${label}</span>
      <span><${AmountInput} ...${input} /></span>
    </label>
  `;
}
